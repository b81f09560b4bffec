// Tells the header from a title above it.

import type { Table, TableRow } from './table.ts'
import { asNoRecord, columnKey, isBlank, tableLimits, tooLarge } from './table.ts'
import { markTotals } from './totals.ts'

/** How many rows that are not empty are looked at. */
export const TOP_ROWS = 50
const REPEATED_HEADER = 'is in a row that repeats the header (delete that row, or skip it)'

function filled({ cells }: TableRow): number {
  return cells.filter((cell) => !isBlank(cell)).length
}

export function namesAll({ cells }: TableRow, wanted: readonly string[]): boolean {
  const keys = new Set(cells.map(columnKey))
  return wanted.every((name) => keys.has(columnKey(name)))
}

/** The header's position among rows that are not empty. A title or a note fills far fewer cells than the table does. */
export function headerAt(rows: readonly TableRow[], wanted: readonly string[]): number {
  const top = rows.slice(0, TOP_ROWS)
  const widths = top.map(filled)
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0
  const isWide = (width: number): boolean => width > usual / 2
  /** Notes such as "Printed:, 31 March" stand apart, and the table starts wider than any of them. */
  const startsTable = (row: TableRow, position: number): boolean =>
    position > 0 &&
    row.number > (top[position - 1]?.number ?? 0) + 1 &&
    widths.slice(0, position).every((width) => width < filled(row) && width <= 2) &&
    !row.cells.some((cell) => /^[\d\s.,/-]*\d[\d\s.,/-]*$/.test(cell))
  const apart = top.findIndex((row, position) => isWide(filled(row)) && startsTable(row, position))
  const likely = Math.max(apart, widths.findIndex(isWide), 0)
  if (wanted.length === 0 || (top[likely] && namesAll(top[likely], wanted))) return likely
  // Further down, a name may be a mere value, so a row counts only if it has several, or all above it could be a title.
  const named = top.findIndex(
    (row, position) =>
      namesAll(row, wanted) &&
      (position < likely ||
        new Set(wanted.map(columnKey)).size > 1 ||
        row.number > (top[position - 1]?.number ?? 0) + 1 ||
        widths.slice(0, position).every((width) => width < Math.max(2, filled(row)))),
  )
  return named < 0 ? likely : named
}

/** `rows` start with the header. */
export function tableOf([header, ...rows]: readonly TableRow[]): Table {
  if (!header) return { columns: [], rows: [] }
  const extent = ({ cells }: TableRow): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1
  const width = rows.reduce((widest, row) => Math.max(widest, extent(row)), extent(header))
  if (rows.length > tableLimits.rows) throw tooLarge('rows')
  if (rows.length * width > tableLimits.cells) throw tooLarge('cells')
  const fitted = (cells: readonly string[]): string[] => Array.from({ length: width }, (_, at) => cells[at] ?? '')
  const columns = fitted(header.cells).map((name) => name.trim())
  const even = rows.map((row) => (row.cells.length === width ? row : { ...row, cells: fitted(row.cells) }))
  // Joined exports and printed reports have their header again further down.
  const isHeader = ({ cells }: TableRow): boolean => width > 1 && cells.every((cell, at) => cell.trim() === columns[at])
  return { columns, rows: markTotals(even.map((row) => (isHeader(row) ? asNoRecord(row, REPEATED_HEADER) : row))) }
}
