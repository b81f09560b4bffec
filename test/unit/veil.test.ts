// What counts as a panel over the page. test/covers runs it on real pixels.
import { expect, test } from 'vitest'
import { Veils } from '../../src/view/veil.ts'
import type { Sketch } from './support/trees.ts'
import { node, reading } from './support/trees.ts'

const NAMES = ['One', 'Two', 'Three', 'Four']
const control = (name: string, row: number, contrast: number | undefined, rest = {}): Sketch =>
  node('button', name, {
    key: name,
    contrast,
    paper: contrast && Math.abs(contrast),
    bounds: { x: 0, y: row * 30, width: 80, height: 20 },
    ...rest,
  })
const page = (contrast: number | undefined, rest = {}) => NAMES.map((name, row) => control(name, row, contrast, rest))
const question = control('Sure?', 9, -250)

/** The names of what lies beneath a veil in the last reading. Each is given with its time. */
function veiled(...readings: [number, Sketch[]][]): (string | undefined)[] {
  const veils = new Veils()
  const marked = readings.map(([at, sketches]) => {
    const { elements } = reading(sketches)
    veils.mark(1, elements, at)
    return elements
  })
  return (marked.at(-1) ?? []).filter(({ veil }) => veil).map(({ name }) => name)
}

// biome-ignore format: a table
test.each<[string, string[], ...[number, Sketch[]][]]>([
  ['a page that dims as something new shows', NAMES, [5000, [...page(-120), question]]],
  ['one that dims just after', NAMES, [5000, [...page(-250), question]], [5200, [...page(-120), question]]],
  ['one that another window then hides', NAMES, [5000, [...page(-120), question]], [9000, [...page(undefined), question]]],
  ['one whose question has gone before its paint', [], [5000, [...page(-120), question]], [6000, page(-120)]],
  ['one that is clear again', [], [5000, [...page(-120), question]], [6000, [...page(-250), question]]],
  ['a softer theme', [], [2000, [...page(-250), question]], [5000, [...page(-250), question]], [6000, [...page(-180), question]]],
  ['a dark theme, with a message', [], [5000, [...page(170), question]]],
  ['controls that are greyed out', [], [5000, [...page(-100, { states: ['disabled'] }), question]]],
  ['controls that fade, with a message beside them', [], [5000, [...page(-100, { paper: 250 }), question]]],
  ['a white panel with its message on top', NAMES, [5000, [...page(-100, { paper: 250 }), control('Wait', 1.7, -250)]]],
  ['a softer theme with a message on top', [], [5000, [...page(-150, { paper: 245 }), control('Done', 1.7, -250)]]],
  ['only two that dim', [], [5000, [...page(-120).slice(0, 2), ...page(-250).slice(2), question]]],
  ['a panel over a part', NAMES.slice(0, 3), [5000, [...page(-120).slice(0, 3), ...page(-250).slice(3), question]]],
])('%s', (_, beneath, ...later) => {
  expect(veiled([0, page(-250)], ...later)).toEqual(beneath)
})
