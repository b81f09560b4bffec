import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffViews } from '../../src/view/diff.ts'
import { IndexTable } from '../../src/view/identity.ts'
import { indent, viewOf } from '../../src/view/view.ts'
import { check, histories } from './support/arbitraries.ts'
import { node, reading, type Sketch } from './support/trees.ts'

interface Line {
  text: string
  depth: number
}

/** What a reader does who has only the text of a view and the text of its change. */
function apply(view: string[], change: string[]): string[] {
  const parse = (line: string): Line => ({ text: line.trimStart(), depth: line.search(/\S/) / 2 })
  const lines = view.map(parse)
  const at = (index: string | undefined): number => {
    const position = lines.findIndex(({ text }) => text.startsWith(`[${index}] `))
    if (position < 0) throw new Error(`the change mentions [${index}], which is not in the view`)
    return position
  }
  const depthAt = (position: number): number => lines[position]?.depth ?? -1
  const endOf = (position: number): number => {
    let end = position + 1
    while (depthAt(end) > depthAt(position)) end++
    return end
  }
  let [cursor, depth] = [0, 0]
  for (const line of change) {
    if (line.startsWith('- ')) {
      const named = /^- (\[\d+\] ?)+$/.test(line) ? line : line.slice(0, line.indexOf(']'))
      for (const index of named.match(/\d+/g) ?? []) lines.splice(at(index), endOf(at(index)) - at(index))
    } else if (line.startsWith('~ ')) {
      Object.assign(lines[at(/\d+/.exec(line)?.[0])] ?? {}, {
        text: line.slice(2).replace(/ \(no longer [^"]*\)$/, ''),
      })
    } else if (line.startsWith('+ ')) {
      const [place = '', after, parent] = / \((?:after (\d+)|first in (\d+)|first)\)$/.exec(line) ?? []
      if (after) [cursor, depth] = [endOf(at(after)), depthAt(at(after))]
      else if (parent) [cursor, depth] = [at(parent) + 1, depthAt(at(parent)) + 1]
      else if (place) [cursor, depth] = [0, 0]
      lines.splice(cursor++, 0, { text: line.slice(2, line.length - place.length), depth })
    } else {
      lines.splice(cursor++, 0, { ...parse(line), depth: depth + parse(line).depth })
    }
  }
  return lines.map((line) => '  '.repeat(line.depth) + line.text)
}

function changeBetween(before: Sketch[], after: Sketch[]): string[] {
  const table = new IndexTable()
  return diffViews(viewOf(reading(before, table).tops), viewOf(reading(after, table).tops))
}

const button = (name: string): Sketch => node('button', name, { key: name })

test('a view plus its change equals the next view, in order and nesting', () => {
  const marks = new Set<string | undefined>()
  check(
    fc.property(histories, (history) => {
      const table = new IndexTable()
      const [first = [], ...later] = history.map((tops) => viewOf(reading(tops, table).tops))
      let [previous, known] = [first, first.map((line) => indent(line))]
      for (const view of later) {
        const change = diffViews(previous, view)
        for (const line of change) marks.add(line[0])
        known = apply(known, change)
        expect(known).toEqual(view.map((line) => indent(line)))
        expect(diffViews(view, view)).toEqual([])
        previous = view
      }
    }),
    500,
  )
  expect(marks).toEqual(new Set(['+', '-', '~', ' ']))
})

test('a change names what went, what came and where, and what differs', () => {
  const status = (text: string): Sketch => node('text', text, { key: 'status' })
  const group = node('group', 'More', { key: 'more', children: [button('Inner')] })

  expect(
    changeBetween([button('A'), button('B'), status('Ready')], [button('A'), group, button('C'), status('Done')]),
  ).toEqual([
    '- [2] button "B"',
    '+ [4] group "More" (after 1)',
    '  [5] button "Inner"',
    '+ [6] button "C"',
    '~ [3] text "Done"',
  ])
})

test.each<[Partial<Sketch>, Partial<Sketch>, string]>([
  [{ states: ['focused'] }, {}, '(no longer focused)'],
  [{ states: ['checked', 'disabled'] }, {}, '(no longer checked, disabled)'],
  [{ states: ['selected', 'focused'] }, { states: ['focused'] }, 'focused (no longer selected)'],
  [{ value: 'Ada' }, { value: '' }, '(no longer filled)'],
  [{ scrollY: 40 }, { scrollY: 0 }, '(no longer scrolled)'],
  [{ states: ['collapsed'] }, { states: ['expanded'] }, 'expanded'],
  [{ value: 'A', states: ['focused'] }, { value: 'B' }, 'value="B"'],
])('a state that went away is named: %j to %j', (before, after, told) => {
  expect(changeBetween([node('list', 'Rooms', before)], [node('list', 'Rooms', after)])).toEqual([
    `~ [1] list "Rooms" ${told}`,
  ])
})

test('many removals take one line', () => {
  expect(changeBetween([...'ABCDE'].map(button), [button('E')])).toEqual(['- [1] [2] [3] [4]'])
})

test.each([
  ['EABCD', ['- [5] button "E"', '+ [5] button "E" (first)']],
  ['BCDEA', ['- [1] button "A"', '+ [1] button "A" (after 5)']],
])('only the element that moved is told when ABCDE becomes %s', (order, change) => {
  expect(changeBetween([...'ABCDE'].map(button), [...order].map(button))).toEqual(change)
})
