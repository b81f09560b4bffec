// A closed WPF combo box that shows its item through a template tells nothing of it, until its list has been open.

import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { is, isInView, visibleBounds } from '../../view/element.ts'

const BORDER = 2
/** The arrow is about as wide as the box is high, unless the box has several lines. */
const MAX_ARROW_WIDTH = 24

export function hidesItsChoice(element: Element): boolean {
  const isChosen = (element.chosen?.length ?? 0) > 0
  return isChosen && element.value === undefined && !is(element, 'expanded') && isInView(element)
}

/** The part of such a box that shows its item. */
export function faceOf(combo: Element): Box | undefined {
  const box = visibleBounds(combo)
  if (!box) return undefined
  const width = box.width - BORDER - Math.min(box.height, MAX_ARROW_WIDTH)
  const height = box.height - 2 * BORDER
  return width > 0 && height > 0 ? { x: box.x + BORDER, y: box.y + BORDER, width, height } : undefined
}
