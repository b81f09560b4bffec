// Tells a mistyped name, for which the slow searches of a large window are not worth their time.

import { distance } from 'fastest-levenshtein'
import { textOf } from '../../view/element.ts'
import { normalName } from '../../view/names.ts'
import { opaquePart } from '../../view/opaque.ts'
import { parseSelector, splitPath } from '../../view/target.ts'
import { exceedOneSearch } from '../read/rows.ts'
import type { Scene } from '../read/scene.ts'
import { isDrawn } from '../read/scene.ts'

const LETTERS_PER_SLIP = 3
const MAX_SLIPS = 2

/** Whether a target is a letter or two off a name in the tree, in a window with more rows than one search reads. */
export function isSlipAmongManyRows({ elements }: Scene, target: string): boolean {
  const name = normalName(parseSelector(target).name ?? '')
  if (splitPath(target).length > 1 || name.includes('*') || !exceedOneSearch(elements)) return false
  const slips = Math.min(MAX_SLIPS, Math.floor(name.length / LETTERS_PER_SLIP))
  return elements.some((element) => {
    const known = normalName(textOf(element))
    // Another number names another row.
    return known !== name && numbersIn(known) === numbersIn(name) && distance(known, name) <= slips
  })
}

/** Whether it is such a target in a window with no part that is only drawn, so that OCR can be spared. */
export function isSlipInTree(scene: Scene, target: string): boolean {
  return !isDrawn(scene) && !opaquePart(scene.window, scene.elements) && isSlipAmongManyRows(scene, target)
}

function numbersIn(name: string): string {
  return name.match(/\p{N}+/gu)?.join() ?? ''
}
