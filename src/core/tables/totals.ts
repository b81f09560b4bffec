import { readingsOf } from '../../view/numbers.ts'
import type { TableRow } from './table.ts'
import { asNoRecord } from './table.ts'

const TOTAL = /^\s*((grand |sub)?totals?|totale|sum|summe|gesamt|合\s*计|总\s*计|合計|總計)\s*[:：]?\s*$/i
const FAULT = 'is in a last row that adds up the others (delete that row, or leave it out with limit)'

/** A closing row of totals is no record. A firm may be called Total, so one of its numbers must be its column's sum. */
export function markTotals(rows: readonly TableRow[]): readonly TableRow[] {
  const last = rows.at(-1)
  if (!last || rows.length < 3 || !last.cells.some((cell) => TOTAL.test(cell))) return rows
  const amountIn = ({ cells, plain }: TableRow, column: number): number =>
    readingsOf(plain?.[column] ?? cells[column] ?? '')[0] ?? 0
  const isSum = (column: number): boolean => {
    const total = amountIn(last, column)
    return total !== 0 && Math.abs(rows.reduce((sum, row) => sum + amountIn(row, column), 0) - 2 * total) < 0.011
  }
  if (!last.cells.some((_, column) => isSum(column))) return rows
  return rows.with(-1, asNoRecord(last, FAULT))
}
