// Giving a control the focus, before keys or a click go to it.

import { callStep, ToolError, unless } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, editorOf, holdsFocus, isInView, isRow, isStringList, rowNumbers } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { profileOf } from '../profiles/index.ts'
import { hasPopups } from '../read/facts.ts'
import type { Place } from '../read/scene.ts'
import { Covered, hides, isPlaceholder, requireUnveiled, sharingItsPlace } from './covers.ts'
import type { Hands } from './hands.ts'

export const FOCUS_MS = 500

/** A list view may scroll back to its current row as it gets the focus, and a click that gave it the focus would hit another row. */
export async function focusScrolledList(hands: Hands, place: Place, args: PlaceArgs): Promise<Place> {
  const list = place.element && closest(place.element, isRow)?.parent
  const isListView = list?.role === 'list' && list.hwnd !== undefined && !isStringList(list)
  if (!isListView || holdsFocus(list)) return place
  if (!rowNumbers(list)[0] && !list.scrollY && place.element && isInView(place.element)) return place
  await unless(['PATTERN_UNAVAILABLE'], hands.perform({ ...place, element: list }, { kind: 'focus' }))
  return hands.relocate(place, args)
}

/** Where a placeholder, an icon or another window lies over the field, the focus goes there as by Tab. */
export async function clickIn(hands: Hands, place: Place): Promise<Place> {
  const { element } = place
  if (!element || holdsFocus(element)) return giveFocus(hands, place)
  const editor = { ...place, element: editorOf(element) }
  requireUnveiled(element)
  if (!(await unlessCoveredHarmlessly(element, hands.click(editor)))) return hands.focus(place)
  const focused = await hands.until(place, FOCUS_MS, holdsFocus)
  if (focused) return focused
  // A click may also have only closed a popup, or hit a placeholder.
  const isExplained = hasPopups(place.scene) || sharingItsPlace(editor).some((other) => isPlaceholder(other, element))
  if (isExplained || !profileOf(element).hidesPanels) return hands.focus(place)
  throw new ToolError('OBSCURED', `a click on ${label(element)} did not reach it, so something lies over it`, {
    dispatch: 'possibly_sent',
    next: `${callStep({ action: 'screenshot' })} to see what does, and answer or close that`,
  })
}

/** False if the pointer could not get to the field, but the keyboard may. A panel that hides it is a failure. */
async function unlessCoveredHarmlessly(field: Element, pointing: Promise<unknown>): Promise<boolean> {
  try {
    await pointing
    return true
  } catch (error) {
    const isHidden = error instanceof Covered && hides(error.cover, field)
    if (isHidden || !(error instanceof ToolError) || error.code !== 'OBSCURED') throw error
    return false
  }
}

export async function giveFocus(hands: Hands, place: Place): Promise<Place> {
  const { element } = place
  requireUnveiled(element)
  if (!element || element.pixels) return place
  const hasHitTest = element.hwnd !== undefined || editorOf(element).role === 'edit' || element.role === 'combobox'
  if (hasHitTest && sharingItsPlace({ ...place, element }).some((other) => hides(other, element)))
    await unlessCoveredHarmlessly(element, hands.perform(place, { kind: 'hover', ms: 0 }))
  if (holdsFocus(element)) return place
  const focused = (): Promise<Place | undefined> => hands.until(place, FOCUS_MS, holdsFocus)
  const next = 'click it, then repeat without naming an element'
  // SetFocus would succeed, and the keys would be lost. A link has a child or can be invoked.
  const isLabel = element.role === 'text' && element.children.length === 0 && !can(element, 'invoke')
  if (isLabel && profileOf(element).takesMessages)
    throw new ToolError('PATTERN_UNAVAILABLE', `${label(element)} is a label, which takes no keys`, { next })

  await unless(['PATTERN_UNAVAILABLE'], hands.perform(place, { kind: 'focus' }))
  let result = await focused()
  // Clicking anything else could press it.
  if (!result && ['edit', 'document'].includes(element.role)) {
    await hands.click(place)
    result = await focused()
  }
  if (result) return result
  throw new ToolError('PATTERN_UNAVAILABLE', `${label(element)} did not take the keyboard focus`, { next })
}
