import { describe, expect, onTestFinished, test } from 'vitest'
import { instantClock } from '../support/clocks.ts'
import { scriptedComputer } from './support/scripted-desktop.ts'
import { node } from './support/trees.ts'

const itemsUpTo = (length: number): string[][] => Array.from({ length }, (_, row) => [`Item ${row + 1}`])
const rows = itemsUpTo(10_000)
/** With these a window is not taken for a drawn one. */
const BUTTONS = ['New', 'Open', 'Print', 'Close', 'Help', 'Delete 7'].map((name) => node('button', name))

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

describe('a name that is a letter or two off one in view', () => {
  async function miss(action: string, target: string, rowCount: number): Promise<string> {
    const tops = [...BUTTONS, node('list', 'Stock', { rowCount, moreRows: true })]
    const computer = scriptedComputer({ title: 'Lists', tops, rows: itemsUpTo(rowCount) })
    onTestFinished(() => computer.dispose())
    return (await computer.conversation().call({ action, window_id: 1, target })).text
  }

  test('beside very many rows is refused after a few of them, without OCR, and the answer says both', async () => {
    const answer = await miss('click', 'Deltee 7', 20_000)
    expect(answer).toMatch(/^TARGET_NOT_FOUND.*button "Delete 7"/s)
    expect(answer).toContain('not searched beyond row 500;')
    expect(answer).toContain('the pixels were not searched')
  })

  test('beside rows that one search covers is looked for in all of them', async () => {
    expect(await miss('observe', 'Deltee 7', 10_000)).toMatch(/^TARGET_NOT_FOUND(?!.*not searched)/s)
  })

  test.each(['Delete 8', 'Archive 7', 'Deltee 7*'])('is not what %s is taken for', async (target) => {
    expect(await miss('observe', target, 20_000)).toContain('not searched beyond row 10000;')
  })
})

describe('find in a very long list', () => {
  async function find(text: string, msPerGlance: number, more = {}, rowCount = 30_000): Promise<string> {
    let time = 0
    const clock = { ...instantClock(), now: () => (time += msPerGlance) }
    const tops = [...BUTTONS, node('list', 'Stock', { rowCount, moreRows: true })]
    const computer = scriptedComputer({ title: 'Lists', tops, rows: itemsUpTo(rowCount) }, clock)
    onTestFinished(() => computer.dispose())
    return (await computer.conversation().call({ action: 'find', window_id: 1, target: 'Stock', text, ...more })).text
  }
  const [QUICK, SLOW] = [0, 2000]
  const rowsIn = (answer: string): number[] => [...answer.matchAll(/^row (\d+)/gm)].map(([, row]) => Number(row))
  const ALL = [2999, 12_999, 22_999, ...Array.from({ length: 10 }, (_, digit) => 29_990 + digit)]

  test('that is slow stops after a match, and says which rows it has left out', async () => {
    const answer = await find('2999', SLOW)
    expect(answer).toMatch(
      /at least 10 matches\nnote: rows 2001-29500 of .* were not searched; repeat with {"full":true}/,
    )
    expect(rowsIn(answer)).toEqual(ALL.slice(3))
  })

  test.each([
    ['is quick', QUICK, {}],
    ['is slow, with full,', SLOW, { full: true }],
  ])('that %s gives every match, in order', async (_, speed, more) => {
    const answer = await find('2999', speed, more)
    expect(rowsIn(answer)).toEqual(ALL)
    expect(answer).toMatch(/: 13 matches(?!.*note)/s)
  })

  test('never stops before it has a match', async () => {
    expect(rowsIn(await find('tem 29500', SLOW))).toEqual([29_500])
    expect(await find('Itme', SLOW)).toMatch(/: 0 matches$/)
  })

  test('gives the first matches of a common text, not the last', async () => {
    const answer = await find('Item', SLOW, { limit: 3 })
    expect(answer).toContain('the first 3 matches; there are more')
    expect(rowsIn(answer)).toEqual([1, 2, 3])
  })

  test('is one of over 10,000 rows', async () => {
    expect(rowsIn(await find('000', SLOW, {}, 10_000))).toHaveLength(10)
  })
})
