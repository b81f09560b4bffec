// What `read` and `find` do in an Excel workbook.

import { PAGE_CHARS } from '../../core/answer.ts'
import { callStep, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Sheet } from '../../helper/workbook-protocol.ts'
import { cellName, columnName, onSheet, overlap, rangeName, sizeOf } from '../../view/addresses.ts'
import { cellTable } from '../../view/cell-table.ts'
import { describeCell } from '../../view/cell-values.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import type { Fields } from '../call/fields.ts'
import type { CellsPlace } from '../find/cells.ts'
import type { Scene } from '../read/scene.ts'
import { CELLS_PER_REQUEST, usedRange, Workbook } from '../read/workbook.ts'

const MAX_COLUMNS = 100
/** More than a page can show, unless most are empty. */
const CELLS_PER_PAGE = 5000
const MAX_TEXT_CHARS = 4000
const MAX_SHEETS_TOLD = 20
const MAX_CELLS_SEARCHED = 500_000

type Page = Fields<'offset' | 'limit'>

export async function readCells(ask: Look, { scene, reference }: CellsPlace, page: Page): Promise<string[]> {
  const book = await Workbook.of(ask, scene.window)
  const sheet = book.sheet(reference.sheet)
  const { cells } = sizeOf(reference.range)
  if (cells === 1) return oneCell(book, sheet.name, reference.range, page)

  const others = book.sheets.filter((other) => other !== sheet).slice(0, MAX_SHEETS_TOLD)
  const isWholeSheet = !Number.isFinite(reference.range.last.row) && !Number.isFinite(reference.range.last.column)
  const names = others.map(({ name, used }) => quote(onSheet(name, used)))
  const more = isWholeSheet && !page.offset && names.length > 0 ? [`(other sheets: ${names.join(', ')})`] : []
  return [...(await rowPage(book, sheet, reference.range, page, PAGE_CHARS - more.join().length)), ...more]
}

async function oneCell(book: Workbook, sheet: string, range: CellRange, page: Page): Promise<string[]> {
  const cell = await book.cell(sheet, range.first)
  const name = `cell ${quote(onSheet(sheet, rangeName(range)))}`
  if (cell?.kind === 'text' && cell.value.length > 200) {
    const { offset = 0, limit = MAX_TEXT_CHARS } = page
    return [`${name} holds, from offset ${offset}, ${quote(cell.value.slice(offset), Math.min(limit, MAX_TEXT_CHARS))}`]
  }
  const { shown } = cell ? await book.facts(sheet, range) : { shown: undefined }
  return [`${name} holds ${describeCell(cell)}${shown && shown !== cell?.value ? `, shown as ${quote(shown)}` : ''}`]
}

async function rowPage(book: Workbook, sheet: Sheet, asked: CellRange, page: Page, budget: number): Promise<string[]> {
  const { offset = 0, limit = CELLS_PER_PAGE } = page
  const from = { ...asked, first: { ...asked.first, row: Math.max(asked.first.row, offset) } }
  const rest = overlap(from, usedRange(sheet))
  const title = `sheet ${quote(sheet.name)}`
  if (!rest) return [`${title} has nothing there; its cells are in ${sheet.used}`]

  const columns = Math.min(sizeOf(rest).columns, MAX_COLUMNS)
  const rows = Math.min(sizeOf(rest).rows, limit, Math.floor(CELLS_PER_PAGE / columns))
  const { first } = rest
  const last = { row: first.row + rows - 1, column: first.column + columns - 1 }
  const { lines, lastRow } = cellTable(await book.cells(sheet.name, { first, last }), { first, last }, budget)
  const right = onSheet(sheet.name, `${columnName(last.column + 1)}:${columnName(rest.last.column)}`)
  return [
    `${title} ${rangeName({ first, last: { ...last, row: lastRow } })} of ${sheet.used}`,
    ...lines,
    ...(lastRow < rest.last.row ? [`(use offset ${lastRow + 1} for more)`] : []),
    ...(last.column < rest.last.column ? [`(${callStep({ action: 'read', target: right })} for more columns)`] : []),
  ]
}

export interface CellSearch {
  readonly isRead: boolean
  readonly matches: readonly string[]
  readonly notes: readonly string[]
}

/** The rest of the window can be searched even while Excel keeps its cells back. */
export async function findInWorkbook(ask: Look, scene: Scene, text: string, limit: number): Promise<CellSearch> {
  try {
    return await findCells(ask, { scene }, text, limit)
  } catch (error) {
    if (!(error instanceof ToolError) || !['PATTERN_UNAVAILABLE', 'DISABLED', 'MODAL_BLOCKED'].includes(error.code))
      throw error
    return { isRead: false, matches: [], notes: [`note: cells out of view were not searched: ${error.message}`] }
  }
}

/** Searches values and formulas. Without a range, in every sheet, the active one first. */
export async function findCells(
  ask: Look,
  { scene, reference }: Pick<CellsPlace, 'scene'> & Partial<CellsPlace>,
  text: string,
  limit: number,
): Promise<CellSearch> {
  const book = await Workbook.of(ask, scene.window)
  const isActive = ({ name }: Sheet): number => Number(name === book.info.activeSheet)
  const sheets = reference ? [book.sheet(reference.sheet)] : book.sheets.toSorted((a, b) => isActive(b) - isActive(a))
  const wanted = fold(text)
  const matches: string[] = []
  let searched = 0
  for (const sheet of sheets) {
    for (const part of partsOf(overlap(reference?.range ?? usedRange(sheet), usedRange(sheet)))) {
      if (searched >= MAX_CELLS_SEARCHED) {
        const end = quote(onSheet(sheet.name, cellName(part.first)))
        return {
          isRead: true,
          matches,
          notes: [`note: the search ended before ${end}; name a range as the target to search on`],
        }
      }
      searched += sizeOf(part).cells
      for (const cell of await book.cells(sheet.name, part)) {
        if (![cell.value, cell.formula ?? ''].some((candidate) => fold(candidate).includes(wanted))) continue
        const line = `cell ${quote(onSheet(sheet.name, cellName(cell)))} holds ${describeCell(cell)}`
        if (matches.push(line) === limit) return { isRead: true, matches, notes: [] }
      }
    }
  }
  return { isRead: true, matches, notes: [] }
}

export function* partsOf(range: CellRange | undefined): Generator<CellRange> {
  if (!range) return
  const { first, last } = range
  const rows = Math.floor(CELLS_PER_REQUEST / sizeOf(range).columns)
  for (let row = first.row; row <= last.row; row += rows)
    yield { first: { ...first, row }, last: { ...last, row: Math.min(last.row, row + rows - 1) } }
}
