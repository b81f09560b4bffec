import { quote } from '../../../view/quote.ts'
import type { CellRange } from '../../../view/target.ts'
import { headerAt, tableOf } from '../header.ts'
import type { Table } from '../table.ts'
import { columnKey, TableFault } from '../table.ts'
import { Archive } from './archive.ts'
import type { Book } from './book.ts'
import { readBook } from './book.ts'
import { requireSheetWithinLimits } from './extent.ts'
import type { SheetRow } from './sheet.ts'
import { put, SheetReader } from './sheet.ts'

/** Without a name, the first sheet that is shown and not empty. */
export async function readXlsx(bytes: Buffer, name: string | undefined, wanted: readonly string[]): Promise<Table> {
  try {
    const archive = await Archive.of(bytes)
    const book = await readBook(archive)
    const sheets = name === undefined ? book.sheets.filter(({ hidden }) => !hidden) : [sheetNamed(book, name)]
    let strings: readonly string[] | undefined
    for (const sheet of sheets) {
      await requireSheetWithinLimits(await archive.bytesOf(sheet.part))
      strings ??= await book.readStrings()
      const reader = new SheetReader(book, strings)
      await archive.visit(sheet.part, reader)
      if (reader.rows.length > 0) return { ...tableIn(reader, wanted), sheet: sheet.name }
    }
    return { columns: [], rows: [], sheet: sheets[0]?.name }
  } catch (error) {
    if (error instanceof TableFault) throw error
    throw new TableFault(`is damaged (${quote((error as Error).message, 80)}); open it in Excel and save it again`)
  }
}

function sheetNamed({ sheets }: Book, name: string): Book['sheets'][number] {
  const alike = sheets.filter((sheet) => columnKey(sheet.name) === columnKey(name))
  const sheet = sheets.find((other) => other.name === name) ?? (alike.length === 1 ? alike[0] : undefined)
  if (sheet) return sheet
  const names = sheets.filter(({ hidden }) => !hidden).map((other) => quote(other.name, 40))
  throw new TableFault(`has no sheet ${quote(name, 40)}; its sheets are ${names.join(', ')}`)
}

function tableIn({ rows, hiddenRows, merged }: SheetReader, wanted: readonly string[]): Table {
  const table = rows.slice(headerAt(rows, wanted))
  const body = table.slice(1)
  const hidden = body.filter(({ number }) => hiddenRows.has(number)).map(({ number }) => number)
  if (hidden.length > 0)
    throw new TableFault(
      `has rows that are hidden or filtered out (${hidden.slice(0, 5).join(', ')}${hidden.length > 5 ? ', …' : ''}), which may or may not be meant; show them, or copy the others to a sheet of their own`,
    )
  fillMerged(body, merged)
  return tableOf(table)
}

/** A cell that is merged downwards shows its value beside each of those rows. */
function fillMerged(rows: readonly SheetRow[], merged: readonly CellRange[]): void {
  if (merged.length === 0) return
  const positions = new Map(rows.map(({ number }, position) => [number - 1, position]))
  for (const { first, last } of merged) {
    const { column } = first
    const start = positions.get(first.row) ?? rows.length
    const { cells = [], plain, faults } = rows[start] ?? {}
    const shown = { text: cells[column] ?? '', plain: plain?.[column], fault: faults?.[column] }
    for (let at = start + 1, row = rows[at]; row && row.number <= last.row + 1; row = rows[++at])
      put(row, column, shown)
  }
}
