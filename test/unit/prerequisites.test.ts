import { expect, test } from 'vitest'
import { scriptedComputer } from './support/scripted-desktop.ts'
import { node } from './support/trees.ts'

const rows = Array.from({ length: 50 }, (_, row) => [`Item ${row}`])
const listShowing = (row: number) => [
  node('list', 'Stock', {
    rowCount: rows.length,
    moreRows: true,
    hwnd: 2,
    children: [node('listitem', `Item ${row}`, { row, can: ['select'] })],
  }),
]

function stock() {
  const sent = []
  const computer = scriptedComputer({ title: 'Depot', tops: listShowing(0), next: listShowing(40), rows, sent })
  return { conversation: computer.conversation(), sent }
}
const LOOK = { action: 'observe', app: 'Depot', target: 'Item 40' }

test('a scroll on the way to an element is sent and reported', async () => {
  const { conversation, sent } = stock()
  expect((await conversation.call(LOOK)).text).toMatch(/"Item 40"\nnote: scrolled \[1\] list "Stock" to row 41 first$/)
  expect(sent).toEqual(['revealRow'])
})

test('under readOnly it is refused, and the row can still be found', async () => {
  const { conversation, sent } = stock()
  expect((await conversation.call(LOOK, { readOnly: true })).code).toBe('APP_DENIED')
  const found = await conversation.call({ action: 'find', app: 'Depot', text: 'Item 40' }, { readOnly: true })
  expect(found.text).toContain('row 41 of [1] list "Stock"')
  expect(sent).toEqual([])
})

test('after a stop it is refused', async () => {
  const { conversation, sent } = stock()
  await conversation.call({ action: 'stop' })
  expect((await conversation.call(LOOK)).code).toBe('STOPPED')
  expect(sent).toEqual([])
})
