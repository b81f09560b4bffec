// Tables in files. The paths come from `Files`, which has had them approved. Libraries load when they are first needed.

import { readFile, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { invalid } from '../errors.ts'
import { createFile, fileFault, quotePath, replaceFile, unquoted } from '../files.ts'
import type { Table } from './table.ts'
import { TableFault, tableLimits, tooLarge } from './table.ts'

export type { Table, TableRow } from './table.ts'
export { addressOf, cellOf, columnOf, tableLimits } from './table.ts'

type Rows = readonly (readonly string[])[]

const DELIMITERS: Readonly<Record<string, string>> = { '.csv': ',', '.tsv': '\t', '.txt': '\t' }
const ZIP = '504b0304'
/** What holds an XLS workbook, and an XLSX one that has a password. */
const COMPOUND_FILE = 'd0cf11e0'

/** `book.xlsx#Sheet2` names a sheet. A `#` anywhere else is part of the path. */
export function splitSheet(file: string): { file: string; sheet?: string } {
  const [, book, sheet] = /^(.*\.xls[xm]"?)#([^\\/]+)$/i.exec(unquoted(file)) ?? []
  return book === undefined ? { file } : { file: book, sheet }
}

/** `wanted` are the names of the columns that will be used. They help to tell the header from a title above it. */
export async function readTable(path: string, sheet?: string, wanted: readonly string[] = []): Promise<Table> {
  try {
    if ((await stat(path)).size > tableLimits.fileBytes) throw tooLarge('fileBytes')
    const bytes = await readFile(path)
    const signature = bytes.toString('hex', 0, 4)
    if (signature === ZIP) return await (await import('./xlsx/read.ts')).readXlsx(bytes, sheet, wanted)
    if (signature === COMPOUND_FILE)
      throw new TableFault('is an old XLS workbook, or has a password; save it as XLSX or CSV, without one')
    if (sheet !== undefined || /\.xls[xm]$/i.test(path))
      throw new TableFault('is not an XLSX workbook; if it is text, give it the ending .csv')
    return (await import('./delimited.ts')).readDelimited(bytes, wanted)
  } catch (error) {
    throw worded(path, 'read', error)
  }
}

/** Lets a call refuse a name before it does the work whose result goes there. */
export function requireTableName(path: string, field = 'file'): void {
  const ending = extname(path).toLowerCase()
  if (ending !== '.xlsx' && !DELIMITERS[ending])
    throw invalid(field, `${quotePath(path)} must end in .csv, .xlsx, .tsv or .txt`)
}

/** In the format that the name's ending says. It never overwrites. */
export async function writeTable(path: string, columns: readonly string[], rows: Rows): Promise<void> {
  await writeRecords(path, withHeader(columns, rows))
}

/** The same for cells that bring their own header, or need none. */
export async function writeRecords(path: string, records: Rows): Promise<void> {
  await createFile(path, await tableFile(path, records))
}

/** Only for a table that `writeTable` has made. */
export async function rewriteTable(path: string, columns: readonly string[], rows: Rows): Promise<void> {
  await replaceFile(path, await tableFile(path, withHeader(columns, rows)))
}

function withHeader(columns: readonly string[], rows: Rows): Rows {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), columns.length)
  // A header with gaps would be taken for a title.
  const header = Array.from({ length: width }, (_, at) => (columns[at]?.trim() ? columns[at] : `Column ${at + 1}`))
  return [header, ...rows.map((cells) => header.map((_, at) => cells[at] ?? ''))]
}

async function tableFile(path: string, records: Rows): Promise<string | Uint8Array> {
  requireTableName(path)
  const delimiter = DELIMITERS[extname(path).toLowerCase()]
  try {
    if (delimiter) return (await import('./delimited.ts')).delimitedFile(records, delimiter)
    return await (await import('./xlsx/write.ts')).xlsxFile(records)
  } catch (error) {
    throw worded(path, 'written', error)
  }
}

function worded(path: string, verb: 'read' | 'written', error: unknown): unknown {
  if (error instanceof TableFault) return invalid('file', `${quotePath(path)} ${error.message}`)
  return fileFault(path, verb, error)
}
