// In a run of clicks, a window's pixels say which of its controls need reading again.

import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, descendants } from '../../view/element.ts'
import { area, intersect } from '../../view/geometry.ts'
import { factId, factsOf } from '../read/facts.ts'
import type { Scene } from '../read/scene.ts'

const MAX_CONTROLS = 4
/** With more of a window than this, one reading of it all is as quick. */
const MAX_SHARE = 0.25

/** The few controls that hold all these boxes. Undefined where the whole window has to be read. */
export function repaintedControls({ root, elements }: Scene, boxes: readonly Box[]): Element[] | undefined {
  const all = new Set(boxes.flatMap((box) => holdersOf(box, root)))
  const outermost = [...all].filter((control) => !ancestors(control).some((outer) => all.has(outer)))
  const size = outermost.reduce((sum, control) => sum + 1 + descendants(control).length, 0)
  const isFew = outermost.length > 0 && outermost.length <= MAX_CONTROLS && size <= elements.length * MAX_SHARE
  return isFew && !all.has(root) ? outermost : undefined
}

function holdersOf(box: Box, container: Element): Element[] {
  const touched = container.children.filter(({ hwnd, bounds }) => hwnd !== undefined && bounds && overlap(bounds, box))
  const isHeld = touched.some((control) => overlap(control.bounds, box) === area(box) && !isBackdrop(control))
  return isHeld ? touched.flatMap((control) => holdersOf(box, control)) : [container]
}

/** A Win32 group box or tab control lies behind its siblings, so a control that appears on it is not its child. */
function isBackdrop({ role, children }: Element): boolean {
  return ['group', 'pane', 'tabs', 'image'].includes(role) && children.every(({ hwnd }) => hwnd === undefined)
}

function overlap(bounds: Box | undefined, box: Box): number {
  return area(bounds && intersect(bounds, box))
}

/** Whether something that differs between two readings lies in these boxes, and so cannot be from before they were painted. */
export function differsWithin(before: Scene, after: Scene, boxes: readonly Box[]): boolean {
  const [old, facts] = [factsOf([before]), factsOf([after])]
  return [...before.elements, ...after.elements].some(
    (element) =>
      old.get(factId(element))?.print !== facts.get(factId(element))?.print &&
      boxes.some((box) => overlap(element.bounds, box) > 0),
  )
}
