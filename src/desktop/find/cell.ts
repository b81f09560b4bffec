import type { Element } from '../../view/element.ts'
import { closest } from '../../view/element.ts'

/** The cell at the same address of the same grid in a later reading. An index would not do, since it follows the row's text. */
export function cellInPlaceOf(elements: readonly Element[], cell: Element): Element | undefined {
  const gridOf = (part: Element): string | undefined => closest(part, ({ rowCount }) => rowCount !== undefined)?.key
  return elements.find(
    (other) => other.row === cell.row && other.column === cell.column && gridOf(other) === gridOf(cell),
  )
}
