// What lies over an element inside its own window.

import type { ErrorDetails } from '../../core/errors.ts'
import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, closest, descendants, isActionable, takesText, visibleBounds } from '../../view/element.ts'
import { area, centre, contains, grow, intersect } from '../../view/geometry.ts'
import { label } from '../../view/lines.ts'
import { profileOf } from '../profiles/index.ts'
import type { Found } from '../read/scene.ts'

/** A placeholder's own padding may reach past its field. */
const PLACEHOLDER_SLACK = 6
/** These lie around their controls as siblings, and let clicks through. */
const FRAME_ROLES = ['group', 'tabs']

export class Covered extends ToolError {
  constructor(
    readonly cover: Element,
    message: string,
    details?: ErrorDetails,
  ) {
    super('OBSCURED', message, details)
  }
}

export function requireUnveiled(element: Element | undefined): void {
  if (!element?.veil) return
  throw new ToolError('OBSCURED', `${label(element)} lies beneath a panel that shows ${label(element.veil)}`, {
    next: 'answer or close that panel, or wait until it has gone, then repeat',
  })
}

/** A hint, an icon or a button inside a field, which is no reason to leave the field alone. */
export function isPlaceholder(cover: Element, field: Element): boolean {
  const inside =
    field.bounds && cover.bounds && intersect(grow(field.bounds, PLACEHOLDER_SLACK, PLACEHOLDER_SLACK), cover.bounds)
  return takesText(field) && !!inside && area(inside) === area(cover.bounds)
}

/** A hit test that goes by rectangles cannot tell that a hint or a watermark lets clicks through. */
export function mayLetClicksThrough(cover: Element, field: Element): boolean {
  const isPassive = ['text', 'image'].includes(cover.role) && !isActionable(cover)
  return isPassive && takesText(field) && (profileOf(field).hidesPanels || isPlaceholder(cover, field))
}

/** Another document's window does not hide a field, since the focus brings the field's own forward. */
export function hides(cover: Element, field: Element): boolean {
  const documentOf = (element: Element): Element | undefined => closest(element, ({ role }) => role === 'window')
  return documentOf(cover)?.key === documentOf(field)?.key && !isPlaceholder(cover, field)
}

/** The others whose rectangles hold the element's middle. Only a hit test can tell whether they lie above it. */
export function sharingItsPlace({ scene, element }: Found): Element[] {
  const box = visibleBounds(element)
  const related = new Set([element, ...ancestors(element), ...descendants(element)])
  return scene.elements.filter(
    (other) =>
      box &&
      other.bounds &&
      other.window === element.window &&
      contains(other.bounds, centre(box)) &&
      !related.has(other) &&
      !FRAME_ROLES.includes(other.role) &&
      visibleBounds(other),
  )
}
