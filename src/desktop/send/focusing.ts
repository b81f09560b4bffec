// Giving a control the focus, before keys or a click go to it.

import { ToolError, unless } from '../../core/errors.ts'
import { can, closest, editorOf, holdsFocus, isRow, isStringList, rowNumbers } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { profileOf } from '../profiles/index.ts'
import type { Place } from '../read/scene.ts'
import type { Hands } from './hands.ts'

export const FOCUS_MS = 500

/** A list view may scroll back to its current row as it gets the focus, and a click that gave it the focus would hit another row. */
export async function focusScrolledList(hands: Hands, place: Place, args: PlaceArgs): Promise<Place> {
  const list = place.element && closest(place.element, isRow)?.parent
  const isListView = list?.role === 'list' && list.hwnd !== undefined && !isStringList(list)
  if (!isListView || !rowNumbers(list)[0] || holdsFocus(list)) return place
  await unless(['PATTERN_UNAVAILABLE'], hands.perform({ ...place, element: list }, { kind: 'focus' }))
  return hands.relocate(place, args)
}

/** A placeholder or icon may lie over a field, and then the focus goes there as by Tab. */
export async function clickIn(hands: Hands, place: Place): Promise<Place> {
  const { element } = place
  if (!element || holdsFocus(element)) return place
  const clicked = await unless(
    ['OBSCURED'],
    hands.click({ ...place, element: editorOf(element) }).then(() => true),
  )
  return (clicked && (await hands.until(place, FOCUS_MS, holdsFocus))) || hands.focus(place)
}

export async function giveFocus(hands: Hands, place: Place): Promise<Place> {
  const { element } = place
  if (!element || element.pixels || holdsFocus(element)) return place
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
