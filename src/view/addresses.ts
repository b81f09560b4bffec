// The addresses of a workbook's cells.

import type { CellAddress, CellRange } from './target.ts'

/** What a target such as `Sheet2!B3:C9` names. An open side, as in `B:B`, runs to infinity. */
export interface Reference {
  readonly sheet: string | undefined
  readonly range: CellRange
}

const LAST = { row: 1_048_575, column: 16_383 }
const CORNER = /^\$?([a-z]{1,3})?\$?([1-9]\d{0,6})?$/i

export const WHOLE_SHEET: CellRange = {
  first: { row: 0, column: 0 },
  last: { row: Number.POSITIVE_INFINITY, column: Number.POSITIVE_INFINITY },
}

/** `B3`, `$B$3:D9`, `B:D` or `3:9`, with or without a sheet before it; or just `Sheet2!`. */
export function parseReference(target: string): Reference | undefined {
  const [, quoted, plain, address = ''] = /^(?:'(.+)'!|([^:\\/?*[\]]+)!)?([^!]*)$/s.exec(target.trim()) ?? []
  const sheet = quoted?.replaceAll("''", "'") ?? plain
  const range = sheet !== undefined && address === '' ? WHOLE_SHEET : parseRange(address)
  return range && { sheet, range }
}

export function parseRange(address: string): CellRange | undefined {
  const corners = address.split(':').map((corner) => CORNER.exec(corner.trim()))
  if (corners.length > 2 || corners.includes(null)) return undefined
  const letters = corners.flatMap((corner) => corner?.[1] ?? [])
  const columns = letters.map(
    (name) => [...name].reduce((sum, char) => sum * 26 + Number.parseInt(char, 36) - 9, 0) - 1,
  )
  const rows = corners.flatMap((corner) => corner?.[2] ?? []).map((digits) => Number(digits) - 1)
  const counts = [rows.length, columns.length].toSorted().join()
  if (counts !== `${corners.length},${corners.length}` && counts !== '0,2') return undefined
  if (Math.max(...rows) > LAST.row || Math.max(...columns) > LAST.column) return undefined
  const ends = (numbers: number[]): [number, number] =>
    numbers.length > 0 ? [Math.min(...numbers), Math.max(...numbers)] : [0, Number.POSITIVE_INFINITY]
  const [[top, bottom], [left, right]] = [ends(rows), ends(columns)]
  return { first: { row: top, column: left }, last: { row: bottom, column: right } }
}

export function columnName(column: number): string {
  return (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
}

export function cellName({ row, column }: CellAddress): string {
  return `${columnName(column)}${row + 1}`
}

/** As Excel writes it. */
export function rangeName({ first, last }: CellRange): string {
  if (last.row > LAST.row && last.column <= LAST.column) return `${columnName(first.column)}:${columnName(last.column)}`
  if (last.column > LAST.column) return `${first.row + 1}:${Math.min(last.row, LAST.row) + 1}`
  return [...new Set([first, last].map(cellName))].join(':')
}

export function onSheet(sheet: string, address: string): string {
  return `${/^[\p{L}\p{N}_]+$/u.test(sheet) ? sheet : quotedSheet(sheet)}!${address}`
}

export function quotedSheet(sheet: string): string {
  return `'${sheet.replaceAll("'", "''")}'`
}

export function rangeOf(cell: CellAddress): CellRange {
  return { first: cell, last: cell }
}

export function sizeOf({ first, last }: CellRange): { rows: number; columns: number; cells: number } {
  const [rows, columns] = [last.row - first.row + 1, last.column - first.column + 1]
  return { rows, columns, cells: rows * columns }
}

export function overlap(one: CellRange, other: CellRange): CellRange | undefined {
  const corner = (pick: typeof Math.min, a: CellAddress, b: CellAddress): CellAddress => ({
    row: pick(a.row, b.row),
    column: pick(a.column, b.column),
  })
  const [first, last] = [corner(Math.max, one.first, other.first), corner(Math.min, one.last, other.last)]
  return first.row <= last.row && first.column <= last.column ? { first, last } : undefined
}

/** Row by row. */
export function cellsOf(range: CellRange): CellAddress[] {
  const { columns, cells } = sizeOf(range)
  return Array.from({ length: cells }, (_, at) => ({
    row: range.first.row + Math.floor(at / columns),
    column: range.first.column + (at % columns),
  }))
}
