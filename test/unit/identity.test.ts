import fc from 'fast-check'
import { expect, test } from 'vitest'
import { IndexTable } from '../../src/view/identity.ts'
import { check, histories } from './support/arbitraries.ts'
import { node, reading, type Sketch } from './support/trees.ts'

function numberer(): (tops: Sketch[], window?: number) => number[] {
  const table = new IndexTable()
  return (tops, window) => reading(tops, table, window).elements.map(({ index }) => index)
}

test('an index is never given to another element', () => {
  check(
    fc.property(histories, (history) => {
      const table = new IndexTable()
      const owners = new Map<number, string>()
      for (const [position, tops] of [...history, ...history].entries()) {
        const window = position % 3 === 2 ? 2 : 1
        const { elements } = reading(tops, table, window)
        const highest = Math.max(0, ...owners.keys())
        expect(new Set(elements.map(({ index }) => index)).size).toBe(elements.length)
        for (const { index, role, name } of elements) {
          const owner = JSON.stringify([window, role, name])
          if (owners.has(index)) expect(owner).toBe(owners.get(index))
          else expect(index).toBeGreaterThan(highest)
          owners.set(index, owner)
        }
      }
    }),
  )
})

test('an unchanged element keeps its index, whatever comes and goes beside it', () => {
  check(
    fc.property(histories, histories, ([steady = []], others) => {
      const number = numberer()
      const rekey = (sketch: Sketch): Sketch => ({
        ...sketch,
        key: `other ${sketch.key}`,
        children: sketch.children?.map(rekey),
      })
      const first = number(steady)
      for (const tops of others) expect(number([...steady, ...tops.map(rekey)]).slice(0, first.length)).toEqual(first)
    }),
  )
})

test('a re-created control is found again only when the match is unique', () => {
  const names = fc.array(fc.constantFrom(...'ABCD'), { maxLength: 6 })
  check(
    fc.property(names, names, (before, after) => {
      const number = numberer()
      const [old = [], now = []] = [before, after].map((all, generation) =>
        number(all.map((name, at) => node('button', name, { key: `${generation}.${at}` }))),
      )
      for (const [at, name] of after.entries()) {
        const unique = [before, after].every((all) => all.filter((other) => other === name).length === 1)
        if (unique) expect(now[at]).toBe(old[before.indexOf(name)])
        else expect(old).not.toContain(now[at])
      }
    }),
  )
})

test('ancestors and automation ids tell re-created controls apart', () => {
  const number = numberer()
  const group = (name: string, key: string): Sketch =>
    node('group', name, { key: name, children: [node('button', 'Clear', { key })] })
  const edit = (automationId: string, key: string): Sketch => node('edit', undefined, { automationId, key })

  expect(number([group('Billing', 'a'), group('Shipping', 'b'), edit('x', 'c'), edit('y', 'd')])).toEqual([
    1, 2, 3, 4, 5, 6,
  ])
  expect(number([group('Shipping', 'e'), group('Billing', 'f'), edit('y', 'g'), edit('x', 'h')])).toEqual([
    3, 4, 1, 2, 6, 5,
  ])
})

test('a recycled row never inherits an index, even when rows share their text', () => {
  const names = fc.array(fc.constantFrom('Ada', 'Bob', 'Cy'), { minLength: 12, maxLength: 12 })
  check(
    fc.property(names, fc.array(fc.nat(8), { minLength: 2 }), (data, scrolls) => {
      const table = new IndexTable()
      const rowOfIndex = new Map<number, number | undefined>()
      for (const top of scrolls) {
        const children = data
          .slice(top, top + 4)
          .map((name, slot) => node('listitem', name, { row: top + slot, children: [node('button', 'Delete')] }))
        const { elements } = reading([node('list', 'People', { rowCount: 12, moreRows: true, children })], table)
        for (const { index, row, parent } of elements.slice(1)) {
          expect(rowOfIndex.get(index) ?? row ?? parent?.row).toBe(row ?? parent?.row)
          rowOfIndex.set(index, row ?? parent?.row)
        }
      }
    }),
  )
})

test('a row keeps its index when one is inserted above it', () => {
  const number = numberer()
  const list = (...names: string[]): Sketch[] => [
    node(
      'list',
      'Parts',
      names.map((name, row) => node('listitem', name, { row })),
    ),
  ]

  expect(number(list('Bolt', 'Nut'))).toEqual([1, 2, 3])
  expect(number(list('Axle', 'Bolt', 'Nut'))).toEqual([1, 4, 2, 3])
})

test('20,000 elements are kept, the longest unseen go first, and their numbers do not come back', () => {
  const table = new IndexTable()
  const page = (at: number): Sketch[] => [
    node('button', 'Stays'),
    ...Array.from({ length: 5000 }, (_, n) => node('button', `${at}.${n}`, { key: `${at}.${n}` })),
  ]
  for (let at = 0; at < 5; at++) reading(page(at), table)

  expect(table.size).toBe(20_000)
  expect(table.lookup(1)?.name).toBe('Stays')
  expect([table.lookup(2), table.wasIssued(2)]).toEqual([undefined, true])
  expect(reading(page(0), table).elements[1]?.index).toBe(25_002)
  expect(table.size).toBe(20_000)
})

test('the 32 windows last used are kept', () => {
  check(
    fc.property(fc.array(fc.nat(60), { minLength: 80, maxLength: 150 }), (visits) => {
      const table = new IndexTable()
      let recent: { window: number; index: number | undefined }[] = []
      let issued = 0
      for (const window of visits) {
        const index = reading([node('button', 'OK')], table, window).elements[0]?.index
        expect(index).toBe(recent.find((visit) => visit.window === window)?.index ?? ++issued)
        recent = [...recent.filter((visit) => visit.window !== window), { window, index }].slice(-32)
        expect(table.size).toBe(recent.length)
      }
    }),
    20,
  )
})

const box = (x: number, row: number) => ({ x, y: row * 30, width: 80, height: 20 })
const rowOf = (name: string, row: number) => [
  node('text', name, { key: `label ${row}`, bounds: box(0, row) }),
  node('button', 'Remove', { key: `button ${row}`, bounds: box(100, row) }),
]

test.each([
  ['side by side', (names: string[]) => names.flatMap(rowOf)],
  ['in a panel each', (names: string[]) => names.map((name, row) => node('pane', undefined, rowOf(name, row)))],
  [
    'of check boxes',
    (names: string[]) => names.map((name, row) => node('checkbox', name, { key: `box ${row}`, bounds: box(0, row) })),
  ],
])('when rows %s are sorted, an index goes unless its row has stayed', (_, rows) => {
  const table = new IndexTable()
  const controls = (names: string[]) =>
    reading(rows(names), table)
      .elements.filter(({ role }) => role === 'button' || role === 'checkbox')
      .map(({ index }) => index)
  const before = controls(['Pears', 'Figs', 'Apples'])
  const after = controls(['Apples', 'Figs', 'Pears'])
  expect(after.map((index) => before.includes(index))).toEqual([false, true, false])
  expect(controls(['Apples', 'Figs', 'Pears'])).toEqual(after)
})
