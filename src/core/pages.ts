// How either tool's `read` gives a long text or table, a page at a time.

import { oneLine } from '../view/quote.ts'
import { fitting, PAGE_CHARS } from './answer.ts'

export const ROWS_PER_PAGE = 500
const MAX_CELL_CHARS = 300
/** The headings and one row must fit on a page, however many columns there are. */
const MAX_ROW_CHARS = 2400

export interface Page {
  readonly offset?: number | undefined
  readonly limit?: number | undefined
}

/** Each line starts with `|`, so that none can pass for a line of ours. `total` is the length as the answer states it. */
export function pageOfText(
  source: string,
  text: string,
  { offset = 0, limit = PAGE_CHARS }: Page,
  total = String(text.length),
): string[] {
  const render = (end: number): string[] =>
    text
      .slice(offset, end)
      .split(/\r\n|[\r\n]/)
      .map((line) => `|${line.split('\t').map(oneLine).join('\t')}`)
  let end = Math.min(text.length, offset + Math.min(limit, PAGE_CHARS))
  for (let excess = 1; excess > 0; end -= Math.max(0, Math.ceil(excess / 6)))
    excess = render(end).join('\n').length - PAGE_CHARS
  // A page does not end inside a line break or a surrogate pair.
  if (/^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(end - 1, end + 1))) end++
  if (offset >= text.length) return [`${source} has ${total} characters`]
  return [
    `${source} characters ${offset}-${end} of ${total}`,
    ...render(end),
    ...(end < text.length ? [`(use offset ${end} for more)`] : []),
  ]
}

/** `rows` start at `offset`, and the last that is wanted is `last`. Each starts with its number, for the same reason. */
export function pageOfRows(
  source: string,
  { headers, rows, total }: { headers: readonly string[]; rows: readonly (readonly string[])[]; total: number },
  offset: number,
  last = total,
): string[] {
  const heading = headers.length > 0 ? [rowLine('#', headers)] : []
  const shown = fitting(
    rows.map((cells, position) => rowLine(String(offset + position + 1), cells)),
    PAGE_CHARS - heading.join('').length,
  )
  if (shown.length === 0) return [`${source} has ${total} rows`, ...heading]
  const end = offset + shown.length
  const more = end < Math.min(total, last) ? [`(use offset ${end} for more)`] : []
  return [`${source} rows ${offset + 1}-${end} of ${total}`, ...heading, ...shown, ...more]
}

export function rowLine(first: string, cells: readonly string[]): string {
  const crowded = cells.reduce((sum, cell) => sum + Math.min(cell.length, MAX_CELL_CHARS), 0) > MAX_ROW_CHARS
  const chars = crowded ? Math.floor(MAX_ROW_CHARS / cells.length) : MAX_CELL_CHARS
  const shown = cells.map(
    (cell) => oneLine(cell.slice(0, chars)) + (cell.length > chars ? `(+${cell.length - chars} chars)` : ''),
  )
  return [first, ...shown].join('\t')
}
