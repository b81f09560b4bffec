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
