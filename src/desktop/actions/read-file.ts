// What `read` does with `file`. All of the content is read before anything is written.

import { extname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Outcome } from '../../core/answer.ts'
import { phrase } from '../../core/consent/wording.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { createFile, quotePath } from '../../core/files.ts'
import { requireTableName, tableLimits, writeRecords, writeTable } from '../../core/tables/index.ts'
import type { Look } from '../../helper/methods.ts'
import { onSheet, overlap, rangeName, sizeOf } from '../../view/addresses.ts'
import type { Element } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { oneLine, plural, quote, startOf } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import type { Fields } from '../call/fields.ts'
import type { CellsPlace } from '../find/cells.ts'
import { walkMs } from '../read/rows.ts'
import { handleOf } from '../read/scene.ts'
import { usedRange, Workbook } from '../read/workbook.ts'
import type { Uses } from './action.ts'
import { partsOf } from './read-cells.ts'

const ROWS_PER_REQUEST = 2000
const ROWS_READ_AGAIN = 20
/** Well below what the helper gives at most, since hiding secrets changes a text's length. */
const MAX_TEXT_CHARS = 4_000_000
const TEXT_ENDINGS = ['.txt', '.md', '.log']
const PREVIEW = { rows: 3, columns: 12, cellChars: 40, lineChars: 120 }

type Part = Fields<'offset' | 'limit'>
type Rows = readonly (readonly string[])[]

/** What a `read` is of. */
export type Content =
  | { readonly kind: 'cells'; readonly place: CellsPlace }
  | { readonly kind: 'rows'; readonly list: Element; readonly range?: CellRange; readonly notes: readonly string[] }
  | {
      readonly kind: 'text'
      readonly source: string
      readonly text: string
      readonly notes: readonly string[]
      /** Why there may be more than this. */
      readonly gap?: string | undefined
    }

export async function readToFile(
  { files, gateway }: Uses<'files' | 'gateway'>,
  content: Content,
  file: string,
  part: Part,
): Promise<Outcome> {
  const isText = content.kind === 'text' && TEXT_ENDINGS.includes(extname(files.resolve(file)).toLowerCase())
  if (!isText) requireTableName(files.resolve(file))
  const approved = (source: string): Promise<string> => files.toCreate(file, phrase('fileForContent', { source }))
  const wrote = (amount: string, source: string, path: string): string =>
    `wrote ${amount} of ${source} to ${quotePath(path)}`

  if (content.kind === 'cells') {
    const book = await Workbook.of(gateway.ask, content.place.scene.window)
    const { sheet, range } = usedPart(book, content.place, part)
    const source = `cells ${quote(onSheet(sheet, rangeName(range)))}`
    const path = await approved(source)
    const records = await cellsIn(book, sheet, range)
    await writeRecords(path, records)
    return { lines: [wrote(plural(records.length, 'row'), source, path), ...preview(records, range.first.row)] }
  }
  if (content.kind === 'rows') {
    const path = await approved(label(content.list))
    const { columns, rows, first } = await rowsIn(gateway.ask, content.list, content.range, part)
    await writeTable(path, columns, rows)
    const heading = columns.length > 0 ? [previewLine('#', columns)] : []
    return {
      lines: [wrote(plural(rows.length, 'row'), label(content.list), path), ...heading, ...preview(rows, first)],
    }
  }
  const text = textIn(content, part)
  const path = await approved(content.source)
  const lines = text.split(/\r\n|[\r\n]/)
  const rows = lines.map((line) => [line])
  // A rich edit control ends its lines with a bare CR, which few programs take for a line break.
  await (isText ? createFile(path, text.replace(/\r(?!\n)/g, '\r\n')) : writeTable(path, ['Text'], rows))
  const start = lines.slice(0, PREVIEW.rows).map((line) => `|${shortened(line, PREVIEW.lineChars)}`)
  const amount = `${plural(text.length, 'character')} in ${plural(lines.length, 'line')}`
  return { lines: [wrote(amount, content.source, path), ...start] }
}

function textIn({ source, text, gap }: Extract<Content, { kind: 'text' }>, { offset = 0, limit }: Part): string {
  if (gap) throw notWritten(`${source} cannot be read whole: ${gap}`, 'name the list, grid or document with target')
  const end = Math.min(text.length, offset + (limit ?? text.length))
  if (end > MAX_TEXT_CHARS)
    throw notWritten(`${source} has more than ${MAX_TEXT_CHARS} characters`, 'save it from its app')
  return text.slice(offset, end)
}

async function rowsIn(
  ask: Look,
  list: Element,
  range: CellRange | undefined,
  { offset = 0, limit = Number.POSITIVE_INFINITY }: Part,
): Promise<{ columns: readonly string[]; rows: Rows; first: number }> {
  const first = Math.max(offset, range?.first.row ?? 0)
  const wantedEnd = Math.min(first + limit, (range?.last.row ?? Number.POSITIVE_INFINITY) + 1)
  const inRange = (cells: readonly string[]): string[] =>
    cells.slice(range?.first.column, range && range.last.column + 1)
  const pageAt = (from: number, most = ROWS_PER_REQUEST) => {
    const count = Math.max(1, Math.min(most, wantedEnd - from))
    return ask('rows', { ...handleOf(list), offset: from, limit: count, whole: true }, walkMs(list))
  }
  const { total, headers, rows: start } = await pageAt(first)
  const count = Math.max(0, Math.min(total, wantedEnd) - first)
  requireWithinLimits(label(list), count, inRange(headers).length)
  const rows = start.slice(0, count).map(inRange)
  const changed = (): ToolError =>
    notWritten(`${label(list)} changed while it was read`, 'wait until it is still, then repeat')
  const rowsAt = async (position: number, most?: number): Promise<string[][]> => {
    const page = await pageAt(first + position, most)
    if (page.total !== total || page.rows.length === 0) throw changed()
    return page.rows.map(inRange)
  }
  const seams = count > 0 ? [0] : []
  while (rows.length < count) {
    seams.push(rows.length)
    rows.push(...(await rowsAt(rows.length)))
  }
  // Sorting keeps the length. It shows at the start, and a single row that moves shifts those at a seam that it crosses.
  for (const position of new Set(seams.map((seam) => Math.max(0, seam - ROWS_READ_AGAIN / 2)))) {
    const again = await rowsAt(position, ROWS_READ_AGAIN)
    if (!isDeepStrictEqual(again, rows.slice(position, position + again.length))) throw changed()
  }
  // A grid ends with a blank row for adding one.
  if (first + count === total && headers.length > 0 && rows.at(-1)?.every((cell) => cell === '')) rows.pop()
  const isPlainList = headers.length === 0 && rows.every(({ length }) => length <= 1)
  return { columns: isPlainList ? [list.name || 'Item'] : inRange(headers), rows, first }
}

function usedPart(
  book: Workbook,
  { reference }: CellsPlace,
  { offset = 0, limit = Number.POSITIVE_INFINITY }: Part,
): { sheet: string; range: CellRange } {
  const sheet = book.sheet(reference.sheet)
  const { first, last } = reference.range
  const used = overlap({ first: { ...first, row: Math.max(first.row, offset) }, last }, usedRange(sheet))
  if (!used) throw invalid('target', `sheet ${quote(sheet.name)} has nothing there; its cells are in ${sheet.used}`)
  const range = { ...used, last: { ...used.last, row: Math.min(used.last.row, used.first.row + limit - 1) } }
  requireWithinLimits(`sheet ${quote(sheet.name)}`, sizeOf(range).rows, sizeOf(range).columns)
  return { sheet: sheet.name, range }
}

async function cellsIn(book: Workbook, sheet: string, range: CellRange): Promise<Rows> {
  const { rows, columns } = sizeOf(range)
  const records = Array.from({ length: rows }, () => new Array<string>(columns).fill(''))
  for (const part of partsOf(range))
    for (const { row, column, value } of await book.cells(sheet, part))
      records[row - range.first.row]?.splice(column - range.first.column, 1, value)
  return records
}

function requireWithinLimits(source: string, rows: number, columns: number): void {
  if (rows <= tableLimits.rows && rows * columns <= tableLimits.cells) return
  const problem = `${source} is over the limit of ${tableLimits.rows} rows or ${tableLimits.cells} cells`
  throw new ToolError('INVALID_ARGUMENT', problem, { next: 'write it to several files, with offset and limit' })
}

function notWritten(why: string, next: string): ToolError {
  return new ToolError('PATTERN_UNAVAILABLE', `${why}; no file was written`, { next })
}

function preview(rows: Rows, first: number): string[] {
  return rows.slice(0, PREVIEW.rows).map((cells, position) => previewLine(String(first + position + 1), cells))
}

function previewLine(start: string, cells: readonly string[]): string {
  const shown = cells.slice(0, PREVIEW.columns).map((cell) => shortened(cell, PREVIEW.cellChars))
  return [start, ...shown, ...(cells.length > shown.length ? ['…'] : [])].join('\t')
}

function shortened(text: string, chars: number): string {
  return oneLine(startOf(text, chars)) + (text.length > chars ? '…' : '')
}
