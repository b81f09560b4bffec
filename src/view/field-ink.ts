// What is drawn inside a text field: its text, and the caret.

import type { Pixels } from './ink.ts'

/** For each column of pixels, the rows that differ from the field's background, from the top down. */
export type FieldInk = readonly (readonly number[])[]

export interface Caret {
  readonly height: number
}

const CONTRAST = 48
const [CARET_WIDTH, MIN_CARET_HEIGHT] = [3, 8]

/** A line that runs all the way across is the field's border, which may thicken with the focus. */
export function inkOf({ width, height, data }: Pixels): FieldInk {
  const colourAt = (pixel: number): number[] => [0, 1, 2].map((channel) => data[pixel * 4 + channel] ?? 0)
  const counts = new Map<string, number>()
  const colours = Array.from({ length: width * height }, (_, pixel) => colourAt(pixel))
  for (const colour of colours) counts.set(colour.join(), (counts.get(colour.join()) ?? 0) + 1)
  const [commonest = ''] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? []
  const background = commonest.split(',').map(Number)
  const isInk = (x: number, y: number): boolean =>
    colours[y * width + x]?.some((value, channel) => Math.abs(value - (background[channel] ?? 0)) >= CONTRAST) ?? false
  const columns = Array.from({ length: width }, (_, x) => x)
  const rows = Array.from({ length: height }, (_, y) => y).filter((y) => !columns.every((x) => isInk(x, y)))
  const ink = columns.map((x) => rows.filter((y) => isInk(x, y)))
  const hasSides = ink[0]?.length === rows.length && ink.at(-1)?.length === rows.length
  return hasSides ? ink.map((column, x) => (x === 0 || x === width - 1 ? [] : column)) : ink
}

/** The caret, if all that differs between two pictures is that it has blinked or moved. */
export function caretBetween(before: FieldInk, after: FieldInk): Caret | undefined {
  const changed = after.map((column, x) => {
    const old = before[x] ?? []
    return [...column.filter((y) => !old.includes(y)), ...old.filter((y) => !column.includes(y))]
  })
  const bars = runsOf(changed.map((column) => column.length > 0)).map(({ start, end }) => {
    const rows = changed.slice(start, end).flat()
    return { width: end - start, top: Math.min(...rows), bottom: Math.max(...rows) }
  })
  const [first] = bars
  const isCaret = ({ width, top, bottom }: (typeof bars)[number]): boolean =>
    width <= CARET_WIDTH && bottom - top + 1 >= MIN_CARET_HEIGHT
  return first && bars.length <= 2 && bars.every(isCaret) ? { height: first.bottom - first.top + 1 } : undefined
}

export function withoutCaret(ink: FieldInk, { height }: Caret): FieldInk {
  const spans = ink.map((column) => column.some((y, position) => column[position + height - 1] === y + height - 1))
  const bars = runsOf(spans).filter(({ start, end }) => end - start <= CARET_WIDTH)
  return ink.map((column, x) => (bars.some(({ start, end }) => x >= start && x < end) ? [] : column))
}

/** Whether the ink ends in a bar that is all there is, or reaches below the letters as no "l" does. */
export function endsInCaret(ink: FieldInk): boolean {
  const end = extentOf(ink)?.end ?? 0
  const bar = ink[end - 1] ?? []
  const [top = 0, bottom = 0] = [bar[0], bar.at(-1)]
  const rest = withoutCaret(ink, { height: bar.length }).flat()
  const isBar = bar.length >= MIN_CARET_HEIGHT && bar.length > bottom - top
  return isBar && rest.every((y) => y >= top) && rest.filter((y) => y >= bottom - 1).length <= rest.length / 12
}

/** The columns from the first ink to the last. Undefined for none. */
export function extentOf(ink: FieldInk): { start: number; end: number } | undefined {
  const start = ink.findIndex((column) => column.length > 0)
  return start < 0 ? undefined : { start, end: ink.findLastIndex((column) => column.length > 0) + 1 }
}

/** How many dots or stars stand for a password. Undefined where the field shows anything else. */
export function maskLength(ink: FieldInk): number | undefined {
  const marks = runsOf(ink.map((column) => column.length > 0)).map(({ start, end }) => ink.slice(start, end))
  const [first] = marks
  if (!first || marks.some((mark) => JSON.stringify(mark) !== JSON.stringify(first))) return undefined
  const rows = first.flat()
  return Math.abs(Math.max(...rows) - Math.min(...rows) + 1 - first.length) <= 1 ? marks.length : undefined
}

function runsOf(flags: readonly boolean[]): { start: number; end: number }[] {
  return flags.flatMap((flag, start) => {
    if (!flag || flags[start - 1]) return []
    const end = flags.indexOf(false, start)
    return [{ start, end: end < 0 ? flags.length : end }]
  })
}
