// Which cells of an Excel workbook a call means.

import { isDeepStrictEqual } from 'node:util'
import { ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Reference } from '../../view/addresses.ts'
import { parseReference, rangeOf, sizeOf, WHOLE_SHEET } from '../../view/addresses.ts'
import type { CellWork } from '../../view/cell-values.ts'
import { isActionable } from '../../view/element.ts'
import { quote } from '../../view/quote.ts'
import type { CellAddress } from '../../view/target.ts'
import { matchTarget, splitPath } from '../../view/target.ts'
import { addressOfCell, inSheet, isSheet, isWorkbook, nameBoxIn } from '../profiles/excel.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { Workbook } from '../read/workbook.ts'

export interface CellsPlace {
  readonly scene: Scene
  readonly reference: Reference
}

/** The address at the end of a target, as in `B3` or `Grid > B3`. */
export function referenceIn(target: string | undefined): Reference | undefined {
  return target === undefined ? undefined : (parseReference(target) ?? parseReference(splitPath(target).at(-1) ?? ''))
}

/** An address wins over a cell that shows the same text, such as Q1, but not over a control, such as the paper size A4. */
export function cellsNamed(scene: Scene, target: string | undefined): CellsPlace | undefined {
  const reference = isWorkbook(scene.window) ? referenceIn(target) : undefined
  if (!reference || target === undefined) return undefined
  const controls = scene.elements.filter(
    (element) => !inSheet(element) && isActionable(element) && element.role !== 'tab',
  )
  return matchTarget(controls, target).length > 0 ? undefined : { scene, reference }
}

/** For a cell or the grid that was found in the tree. */
export function cellsAt({ scene, element }: Place): CellsPlace | undefined {
  const address = element && addressOfCell(element)
  const range = address ? rangeOf(address) : element && isSheet(element) ? WHOLE_SHEET : undefined
  return range && { scene, reference: { sheet: undefined, range } }
}

/** All of the active sheet, unless something like the File page has taken its place. */
export function sheetShown(scene: Scene): CellsPlace | undefined {
  const isShown = isWorkbook(scene.window) && (scene.elements.some(isSheet) || nameBoxIn(scene.elements))
  return isShown ? { scene, reference: { sheet: undefined, range: WHOLE_SHEET } } : undefined
}

/** What brings a cell into the tree, for an action that needs its element. */
export async function wayToCell(
  ask: Look,
  scene: Scene,
  target: string,
): Promise<Extract<CellWork, { op: 'select' }> | undefined> {
  const { sheet, range } = cellsNamed(scene, target)?.reference ?? {}
  if (!range) return undefined
  if (sizeOf(range).cells > 1) {
    throw new ToolError('AMBIGUOUS_TARGET', `${quote(target)} is several cells`, {
      next: 'name one cell, or select the range and repeat without a target',
    })
  }
  return { op: 'select', sheet: (await Workbook.of(ask, scene.window)).sheet(sheet).name, range }
}

export function cellInView(scene: Scene, address: CellAddress): Found | undefined {
  const element = scene.elements.find((candidate) => isDeepStrictEqual(addressOfCell(candidate), address))
  return element && { scene, element }
}
