import { columnName } from '../../view/addresses.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { invalid, ToolError } from '../errors.ts'

const MB = 1024 * 1024
const MAX_COLUMNS_TOLD = 40

export const tableLimits = { rows: 250_000, cells: 10_000_000, fileBytes: 100 * MB, unpackedBytes: 800 * MB } as const

export interface TableRow {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number
  /** What each cell shows. */
  readonly cells: readonly string[]
  /** By column, for a true date, time or formatted number of a workbook: its value in a form that has one reading. */
  readonly plain?: Readonly<Record<number, string>>
  /** By column, why a cell holds no value to enter. `cellOf` refuses such a cell. */
  readonly faults?: Readonly<Record<number, string>>
}

export interface Table {
  /** A name may be empty, or occur twice. `columnOf` refuses the latter. */
  readonly columns: readonly string[]
  /** Without empty rows. Each has a cell for every column. */
  readonly rows: readonly TableRow[]
  readonly sheet?: string
}

/** What is wrong with a file's content, worded to follow its path. */
export class TableFault extends Error {}

export function tooLarge(what: keyof typeof tableLimits): TableFault {
  const limit = tableLimits[what]
  const excess = {
    rows: `has more than ${limit} rows`,
    cells: `has more than ${limit} cells`,
    fileBytes: `is larger than ${limit / MB} MB`,
    unpackedBytes: `unpacks to more than ${limit / MB} MB`,
  }[what]
  return new TableFault(`${excess}, which is the limit; split it`)
}

/** Spaces, letter case and full-width forms do not tell columns apart. */
export function columnKey(name: string): string {
  return fold(name).replace(/[\s\p{Cf}]+/gu, '')
}

/** The position of the one column with this name. One that is spelt exactly so wins. */
export function columnOf({ columns }: Pick<Table, 'columns'>, name: string): number {
  const where = (test: (column: string) => boolean): number[] =>
    columns.flatMap((column, position) => (column !== '' && test(column) ? position : []))
  const exact = where((column) => column === name)
  const [first, ...others] = exact.length > 0 ? exact : where((column) => columnKey(column) === columnKey(name))
  if (first === undefined) {
    const names = columns.filter(Boolean).map((column) => quote(column, 60))
    const list = [...names.slice(0, MAX_COLUMNS_TOLD), ...(names.length > MAX_COLUMNS_TOLD ? ['…'] : [])].join(', ')
    throw invalid('steps', `there is no column ${quote(name, 60)}; the columns are ${list || 'none'}`)
  }
  if (others.length === 0) return first
  const letters = [first, ...others].map(columnName).join(' and ')
  throw new ToolError('INVALID_ARGUMENT', `file: columns ${letters} are each called ${quote(name, 60)}`, {
    next: 'give them different names in the file, then repeat',
  })
}

/** Such as `C7`. */
export function addressOf({ number }: Pick<TableRow, 'number'>, column: number): string {
  return `${columnName(column)}${number}`
}

export function cellOf(row: TableRow, column: number): string {
  const fault = row.faults?.[column]
  if (fault === undefined) return row.cells[column] ?? ''
  throw new ToolError('INVALID_ARGUMENT', `file: cell ${addressOf(row, column)} ${fault}`, {
    next: 'ask the user to correct it and save the file, then repeat',
  })
}

/** `cellOf` then refuses each of its cells. */
export function asNoRecord(row: TableRow, fault: string): TableRow {
  return { ...row, faults: Object.fromEntries(row.cells.map((_, column) => [column, fault])) }
}

export function isBlank(cell: string): boolean {
  return cell.trim() === ''
}
