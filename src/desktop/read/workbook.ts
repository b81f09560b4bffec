import { callStep, invalid, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import type { Cell, CellCursor, RangeFacts, Sheet, WorkbookInfo } from '../../helper/workbook-protocol.ts'
import { parseRange, rangeName, rangeOf, sizeOf, WHOLE_SHEET } from '../../view/addresses.ts'
import type { CellValue } from '../../view/cell-values.ts'
import { holdsValue } from '../../view/cell-values.ts'
import { quote } from '../../view/quote.ts'
import type { CellAddress, CellRange } from '../../view/target.ts'

export const CELLS_PER_REQUEST = 20_000

/** Reads the workbook of one Excel window through its object model, whatever is in view. */
export class Workbook {
  private constructor(
    private readonly ask: Look,
    private readonly window: number,
    readonly info: WorkbookInfo,
  ) {}

  static async of(ask: Look, { id }: WindowInfo): Promise<Workbook> {
    return new Workbook(ask, id, await advising(ask('workbook', { window: id })))
  }

  /** What the user has hidden is left alone. */
  get sheets(): Sheet[] {
    return this.info.sheets.filter(({ hidden }) => !hidden)
  }

  /** Without a name, the active one. */
  sheet(name = this.info.activeSheet): Sheet {
    const sheet = this.info.sheets.find((other) => other.name.toLowerCase() === name.toLowerCase())
    if (sheet && !sheet.hidden) return sheet
    const problem = sheet ? `the sheet ${quote(name)} is hidden` : `there is no worksheet ${quote(name)}`
    throw new ToolError('TARGET_NOT_FOUND', problem, {
      next: 'name one of these, as in Sheet1!B3',
      lines: this.sheets.map((other) => `sheet ${quote(other.name)}`),
    })
  }

  cursor(): Promise<CellCursor> {
    return advising(this.ask('cellCursor', { window: this.window }))
  }

  facts(sheet: string, range: CellRange): Promise<RangeFacts> {
    return advising(this.ask('rangeFacts', { window: this.window, sheet, range: rangeName(range) }))
  }

  /** Those that are not empty, row by row. */
  async cells(sheet: string, range: CellRange): Promise<Cell[]> {
    if (sizeOf(range).cells > CELLS_PER_REQUEST)
      throw invalid('target', `the limit is ${CELLS_PER_REQUEST} cells; name a smaller range`)
    return (await advising(this.ask('cells', { window: this.window, sheet, range: rangeName(range) }))).cells
  }

  async cell(sheet: string, address: CellAddress): Promise<Cell | undefined> {
    return (await this.cells(sheet, rangeOf(address)))[0]
  }

  /** A number that has stayed text is right only in a cell that is formatted as text. */
  async holds(sheet: string, cell: Cell | undefined, value: CellValue): Promise<boolean> {
    if (holdsValue(cell, value)) return true
    if (cell?.kind !== 'text' || cell.value !== value.written) return false
    return holdsValue(cell, value, (await this.facts(sheet, rangeOf(cell))).format)
  }
}

export function usedRange({ used }: Sheet): CellRange {
  return parseRange(used) ?? WHOLE_SHEET
}

/** The usual next steps of these codes would lead astray here. */
async function advising<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    if (error.code === 'PATTERN_UNAVAILABLE')
      throw error.with({
        next: `${callStep({ action: 'observe' })}; editing a protected file is for the user to allow`,
      })
    if (error.code !== 'DISABLED') throw error
    throw error.with({ next: 'if the entry is yours, key Return keeps it and Escape drops it; otherwise ask the user' })
  }
}
