// A dialog that XAML or a web page shows inside its window. The window stays enabled, so only its tree tells.

import type { Element } from './element.ts'
import { closest, is } from './element.ts'
import { roleOfType } from './roles.ts'

/** The one on top. */
export function innerDialog(elements: readonly Element[]): Element | undefined {
  return elements.findLast(isInnerDialog)
}

export function isInnerDialog(element: Element): boolean {
  return element.modal === true && element.parent !== undefined && !is(element, 'offscreen')
}

/** Whether the dialog keeps input from the element. The title bar, and the popups that open over the dialog, still work. */
export function isBeneath(element: Element, dialog: Element): boolean {
  const isPopup = ({ role, type }: Element): boolean => role === 'menu' && roleOfType(type) === 'window'
  const isAbove = (other: Element): boolean => other === dialog || other.role === 'titlebar' || isPopup(other)
  return element.window === dialog.window && !closest(element, isAbove)
}
