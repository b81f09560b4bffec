import { expect, it } from 'vitest'
import type { RecordedNode } from '../../../src/helper/recording.ts'
import { replay, uia } from '../../support/replay/index.ts'

const clickable = (name: string, children: RecordedNode[]) =>
  uia('Group', name, { FrameworkId: 'Chrome', Patterns: { Invoke: {} } }, children)
const icon = (ClassName = '') => uia('Image', '', { FrameworkId: 'Chrome', ClassName })

function electron() {
  const note = clickable('New note', [icon()])
  const panel = clickable('', [
    note,
    clickable('', [icon('svg lucide-trash-2')]),
    clickable('', [uia('Text', 'Vault')]),
  ])
  const view = uia('Pane', '', { FrameworkId: 'Chrome' }, [])
  const started = replay(uia('Window', 'Notes', { ClassName: 'Chrome_WidgetWin_1' }, [view]))
  return { ...started, note, wake: () => view.Children?.push(uia('Document', 'Notes', [panel])) }
}

it('lists the groups that are buttons, and not the panels around them', async () => {
  const { call, wake } = electron()
  wake()
  const view = await call({ action: 'observe' })
  expect(view.match(/(button|group).*/g)).toEqual(['button "New note"', 'button "trash 2 icon"', 'button "Vault"'])
  expect(view).not.toContain('not described')
  expect(await call({ action: 'click', target: 'group' })).toMatch(/^AMBIGUOUS_TARGET/)
  for (const target of ['button:New note', 'group:New note'])
    expect(await call({ action: 'click', target })).toMatch(/^ok click \[\d+\] button "New note"/)
})

it('never calls a sleeping window empty', async () => {
  const { call } = electron()
  for (const args of [
    { action: 'observe' },
    { action: 'read' },
    { action: 'observe', query: 'note' },
    { action: 'click', target: 'New note' },
  ]) {
    const answer = await call(args)
    expect(answer).toContain('has not described its page yet')
    expect(answer).not.toContain('no elements')
  }
  expect(await call({ action: 'wait', until: 'gone', target: 'New note', timeout_ms: 0 })).not.toMatch(/^ok/)
})

it('brings a covered window to the front, and waits for its page', async () => {
  const { app, call, after, wake, note, now } = electron()
  app.open(uia('Window', 'Cover'), { thread: 2, app: { pid: 9, name: 'Other', path: 'C:\\other.exe' } })
  const wakeInFront = () => (app.windows[0].info.id === 1 ? after(4000, wake) : after(100, wakeInFront))
  wakeInFront()
  expect(await call({ action: 'click', target: 'New note' })).toMatch(/^ok click/)
  expect(app.clicked).toEqual([note])
  expect(now()).toBeGreaterThan(4000)
})

const box = (width: number, height: number) => ({ BoundingRectangle: [0, 0, width, height] }) as RecordedNode

it.each([
  ['another app that embeds a page', 'TeamsWebView', 0, box(800, 560), true],
  ['a child window of an Electron app', 'Chrome_WidgetWin_1', 5, box(800, 560), true],
  ['an app with a small view at its side', 'OpusApp', 0, box(200, 560), false],
])('%s', async (_, ClassName, owner, size, sleeps) => {
  const view = uia('Pane', '', { ClassName: 'Chrome_RenderWidgetHostHWND', ...size })
  const tree = uia('Window', 'App', { ClassName, ...box(800, 600) }, [uia('Button', 'Close'), view])
  const { call } = replay(tree, { window: { owner } })
  expect((await call({ action: 'observe' })).includes('has not described its page')).toBe(sleeps)
  expect(/^ok/.test(await call({ action: 'wait', until: 'gone', target: 'Send', timeout_ms: 0 }))).toBe(!sleeps)
})

it('menu waits for a page that draws the menu bar, and does not say that it has no such item', async () => {
  const { app, after, call } = electron()
  expect(await call({ action: 'menu', target: 'Help' })).toMatch(/^TARGET_NOT_FOUND.*has not described its page/s)
  const help = uia('MenuItem', 'Help')
  after(3000, () => app.windows[0].tree.Children?.push(uia('Document', '', [uia('MenuBar', '', [help])])))
  await call({ action: 'menu', target: 'Help' })
  expect(app.clicked).toEqual([help])
})
