import { expect, onTestFinished, test } from 'vitest'
import { instantClock } from '../support/clocks.ts'
import { scriptedComputer } from './support/scripted-desktop.ts'
import { node } from './support/trees.ts'

const rows = Array.from({ length: 10_000 }, (_, row) => [`Item ${row + 1}`])

async function look(target: string, lists: string[], clock = instantClock()): Promise<string> {
  const tops = lists.map((name) => node('list', name, { rowCount: rows.length, moreRows: true }))
  const computer = scriptedComputer({ title: 'Lists', tops, rows }, clock)
  onTestFinished(() => computer.dispose())
  return (await computer.conversation().call({ action: 'observe', window_id: 1, target })).text
}

test('a target that is in no list ends the search early, and says how to search the rest', async () => {
  const answer = await look('Itme 7', ['Orders', 'Stock'])
  expect(answer).toMatch(/^TARGET_NOT_FOUND/)
  expect(answer).toContain('list "Orders" was not searched beyond row 5000; the target "Orders > Itme 7" searches all')
  expect(answer).toContain('list "Stock" was not searched beyond row 5000')
})

test('a search of slow lists ends when its time is up, and says how far it came', async () => {
  let time = 0
  const slow = { ...instantClock(), now: () => (time += 20_000) }
  expect(await look('Item 4000', ['Orders', 'Stock'], slow)).toMatch(
    /^TARGET_NOT_FOUND.*"Orders" was not searched beyond row 2000/s,
  )
})

test.each([
  ['that is named', 'Stock > Itme 7', ['Orders', 'Stock']],
  ['that is the only one', 'Itme 7', ['Stock']],
])('a list %s is searched to its end', async (_, target, lists) => {
  expect(await look(target, lists)).toMatch(/^TARGET_NOT_FOUND(?!.*not searched)/s)
})

test('after a first hit the search goes on, since the row must be unique', async () => {
  expect(await look('Item 4000', ['Orders', 'Stock'])).toMatch(/^AMBIGUOUS_TARGET.*"Orders".*"Stock"/s)
})
