// A range of a spreadsheet as text.

import type { Cell } from '../helper/workbook-protocol.ts'
import { columnName, rangeName, sizeOf } from './addresses.ts'
import { writtenOf } from './cell-values.ts'
import { oneLine, quote, startOf } from './quote.ts'
import type { CellRange } from './target.ts'

const MAX_CELL_CHARS = 300
const MAX_ROW_CHARS = 2400
/** The share of a page that formulas may take. */
const FORMULA_SHARE = 0.4

export interface CellTable {
  readonly lines: readonly string[]
  /** The last row that it covers, from 0. */
  readonly lastRow: number
}

/** TSV under the columns' letters, without the empty rows, then the formulas. It covers as many rows as fit. */
export function cellTable(cells: readonly Cell[], range: CellRange, budget: number): CellTable {
  const { columns } = sizeOf(range)
  const heading = ['#', ...Array.from({ length: columns }, (_, at) => columnName(range.first.column + at))].join('\t')
  const rows = new Map<number, Cell[]>()
  for (const cell of cells) rows.set(cell.row, [...(rows.get(cell.row) ?? []), cell])

  const lines: string[] = []
  const runs = new FormulaRuns()
  let length = heading.length
  let lastRow = range.last.row
  for (const [row, own] of rows) {
    const line = rowLine(row, own, range)
    length += line.length + 1 + runs.costOf(own)
    if (length > budget && lines.length > 0) {
      lastRow = row - 1
      break
    }
    lines.push(line)
    runs.add(own)
  }
  return { lines: [heading, ...lines, ...runs.lines(lines.length === 1 ? budget * FORMULA_SHARE : budget)], lastRow }
}

function rowLine(row: number, cells: readonly Cell[], { first }: CellRange): string {
  const crowded = cells.reduce((sum, { value }) => sum + Math.min(value.length, MAX_CELL_CHARS), 0) > MAX_ROW_CHARS
  const chars = crowded ? Math.floor(MAX_ROW_CHARS / cells.length) : MAX_CELL_CHARS
  const texts: string[] = []
  for (const cell of cells) {
    const text = writtenOf(cell)
    const shown = startOf(text, chars)
    texts[cell.column - first.column] =
      oneLine(shown) + (shown === text ? '' : `(+${text.length - shown.length} chars)`)
  }
  return [row + 1, ...texts].join('\t')
}

interface Run {
  readonly first: Cell
  last: Cell
}

/** A formula that was filled down a column is told once. */
class FormulaRuns {
  private readonly all: Run[] = []
  private readonly open = new Map<number, Run>()

  costOf(row: readonly Cell[]): number {
    const fresh = row.filter((cell) => cell.formula !== undefined && !this.runAbove(cell))
    return fresh.reduce(
      (sum, cell) => sum + runLine({ first: cell, last: { ...cell, row: cell.row + 1 } }).length + 3,
      0,
    )
  }

  add(row: readonly Cell[]): void {
    for (const cell of row.filter(({ formula }) => formula !== undefined)) {
      const run = this.runAbove(cell) ?? { first: cell, last: cell }
      run.last = cell
      if (run.first === cell) this.all.push(run)
      this.open.set(cell.column, run)
    }
  }

  lines(budget: number): string[] {
    let length = 0
    const shown = this.all.map(runLine).filter((line) => {
      length += line.length
      return length <= budget
    })
    const rest = this.all.length - shown.length
    return rest > 0 ? [...shown, `(${rest} more formulas; read fewer columns)`] : shown
  }

  private runAbove({ row, column, relative }: Cell): Run | undefined {
    const run = this.open.get(column)
    return relative !== undefined && run?.last.row === row - 1 && run.last.relative === relative ? run : undefined
  }
}

function runLine({ first, last }: Run): string {
  return `formula ${rangeName({ first, last })} ${quote(first.formula ?? '', 500)}${first === last ? '' : ' filled down'}`
}
