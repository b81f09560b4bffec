import { expect, it } from 'vitest'
import type { RecordedNode } from '../../src/helper/recording.ts'
import { pattern, replay, uia } from '../support/replay/index.ts'

/** A menu bar whose items exist only while their menu is open. */
function editor() {
  const contents = new Map<RecordedNode, RecordedNode[]>()
  const menu = (name: string, ...items: RecordedNode[]) => {
    const node = uia('MenuItem', name, { Patterns: { ExpandCollapse: { ExpandCollapseState: 0 } } })
    contents.set(node, items)
    return node
  }
  const item = (name: string) => uia('MenuItem', name)
  const tops = [
    menu('File', item('Print')),
    item('Run now'),
    menu('View', menu('Zoom', item('In')), menu('Page', item('Print Preview...\tCtrl+F2'))),
  ]
  const started = replay(uia('Window', 'Editor', [uia('MenuBar', '', tops)]))
  const isOpen = (node: RecordedNode) => pattern(node, 'ExpandCollapse')?.ExpandCollapseState === 1
  for (const [node, items] of contents)
    started.app.onClick(node, () => Object.assign(node, { Children: isOpen(node) ? [] : items }))
  return {
    ...started,
    ran: () => started.app.clicked.filter((node) => !contents.has(node)),
    open: () => tops.filter(isOpen),
  }
}

it.each(['File > Print Preview', 'Print Preview', 'Tools > Print Preview'])(
  '%s names where the item really is, runs nothing and leaves no menu open',
  async (target) => {
    const { call, ran, open } = editor()
    expect(await call({ action: 'menu', target })).toMatch(
      /^TARGET_NOT_FOUND.*not_sent.*\{"target":"View > Page > Print Preview\.\.\."\}/,
    )
    expect([ran(), open()]).toEqual([[], []])
  },
)

it('an item that is nowhere gets the list of the menu that was named', async () => {
  expect(await editor().call({ action: 'menu', target: 'File > Export' })).toMatch(
    /has no item "Export".*\nmenuitem "Print"$/,
  )
})

it('in the background no menu is opened to look for it', async () => {
  const { app, call } = editor()
  expect(await call({ action: 'menu', target: 'Print Preview', background: true })).toMatch(/^TARGET_NOT_FOUND/)
  expect(app.clicked).toEqual([])
})

it.each([
  [1, 'checked'],
  [0, 'not checked'],
])('an item with a check mark tells how that was before: %i', async (ToggleState, was) => {
  const item = uia('MenuItem', 'Word wrap', { Patterns: { Toggle: { ToggleState } } })
  const { call } = replay(uia('Window', 'Editor', [uia('MenuBar', '', [item])]))
  expect(await call({ action: 'menu', target: 'Word wrap' })).toContain(`note: that item was ${was} before this`)
})
