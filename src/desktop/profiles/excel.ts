import type { WindowInfo } from '../../helper/protocol.ts'
import { parseRange } from '../../view/addresses.ts'
import type { Element } from '../../view/element.ts'
import { closest } from '../../view/element.ts'
import type { CellAddress } from '../../view/target.ts'
import type { Profile } from './profile.ts'

/** Its tree has only the cells in view, and SetValue on one recalculates nothing. So cells go by their address. */
export const excel: Profile = {
  fits: isWorkbook,
  tidy(element) {
    // These count the rows and columns in view, with the headings, and would pass for the sheet's own.
    if (isSheet(element)) {
      const can = element.can.filter((ability) => ability !== 'grid')
      Object.assign(element, { can, rowCount: undefined, moreRows: undefined })
    } else if (element.parent && isSheet(element.parent)) {
      const { row, column } = addressOfCell(element) ?? {}
      Object.assign(element, { row, column, role: row === undefined ? element.role : 'cell' })
    }
  },
}

export function isWorkbook({ className }: WindowInfo): boolean {
  return className === 'XLMAIN'
}

export function isSheet({ className }: Element): boolean {
  return className === 'XLSpreadsheetGrid'
}

export function inSheet(element: Element): boolean {
  return closest(element, isSheet) !== undefined
}

export function addressOfCell({ className, automationId, name }: Element): CellAddress | undefined {
  return className === 'XLSpreadsheetCell' ? parseRange(automationId ?? name ?? '')?.first : undefined
}

/** These show the active cell's address and formula, and leaving one moves on to another cell. */
export function mirrorsActiveCell(element: Element): boolean {
  return closest(element, ({ className }) => className === 'EXCEL;' || className === 'XLFormulaBarEditor') !== undefined
}

/** The text box left of the formula bar, which goes to the address that is typed into it. */
export function nameBoxIn(elements: readonly Element[]): Element | undefined {
  const inBar = elements.filter((element) => closest(element, ({ className }) => className === 'EXCEL;'))
  return inBar.find(({ automationId }) => automationId === '1001') ?? inBar.find(({ role }) => role === 'combobox')
}
