// Opening and leaving editors, so that an app takes a value as it would from a person.

import { ToolError, unless } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { InputStep } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, closest, holdsFocus, is, isEditedInPlace, isRow, nextStop } from '../../view/element.ts'
import { intersect } from '../../view/geometry.ts'
import { label } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { findWindow } from '../../view/windows.ts'
import { profileOf } from '../profiles/index.ts'
import type { Found, Scene } from '../read/scene.ts'
import { elementAt, handleOf } from '../read/scene.ts'
import { byPattern, chords } from '../routes/route.ts'
import { replaceSteps } from '../routes/text.ts'
import { chooseItem, clickItem } from './choosing.ts'
import { FOCUS_MS } from './focusing.ts'
import type { Hands } from './hands.ts'

const MOVE_ON_MS = 300
const EDITOR_MS = 1500
const TALLEST_LINE = 44
const ARROWS = [
  { key: 'Down', right: 0, down: 1 },
  { key: 'Right', right: 1, down: 0 },
  { key: 'Left', right: -1, down: 0 },
  { key: 'Up', right: 0, down: -1 },
]

/** An app that completes "Ann" to "Annabel" leaves its addition selected. */
export async function dropSuggestion(hands: Hands, ask: Look, place: Found, typed: string): Promise<void> {
  const isSuggested = async (): Promise<boolean | undefined> => {
    const request = ask('selection', { ...handleOf(place.element), limit: 1 })
    const { text, before } =
      (await unless(['PATTERN_UNAVAILABLE', 'ELEMENT_UNAVAILABLE', 'WINDOW_NOT_FOUND'], request)) ?? {}
    if (!text || !before) return false
    // A suggestion for only the start of the text shows that the app has keys still to take.
    return fold(typed).endsWith(fold(before)) || undefined
  }
  if (!(await hands.timer.poll(MOVE_ON_MS, isSuggested))) return
  const now = await hands.reader.element(place.element)
  if (now && holdsFocus(now)) await hands.press(place, chords('Delete'))
}

/** Deleting a suggestion leaves its item chosen, and no key takes that back. Text that is set whole chooses no item that it only starts. */
export async function dropItem(hands: Hands, place: Found, typed: string): Promise<void> {
  // Text that a key filter has changed stays so.
  if (!(await hands.until(place, EDITOR_MS, ({ value = '' }) => fold(value) === fold(typed)))) return
  for (const text of ['', typed]) await hands.send(byPattern(place.element, { op: 'setValue', text }), place)
}

/** Validation and data binding run when a field loses the focus. An app that rejects the value keeps the focus there. */
export async function leave(hands: Hands, place: Found): Promise<boolean> {
  const { reader, timer } = hands
  const field = place.element
  const next = nextStop(field)
  const comesTo = async (focused: boolean): Promise<boolean> => {
    const look = async (): Promise<true | undefined> => {
      const now = await reader.element(field)
      return (now !== undefined && holdsFocus(now)) === focused || undefined
    }
    return (await timer.poll(MOVE_ON_MS, look)) ?? false
  }
  const isOpen = async (): Promise<boolean> =>
    findWindow(await reader.desktop(), place.scene.window.id)?.enabled ?? false
  // The app may have moved the focus on by itself, or brought up a dialog.
  const { barsShareFocus, takesMessages } = profileOf(field)
  if (!(next || barsShareFocus) || !(await comesTo(true)) || !(await isOpen())) return false
  if (isLeftByTab(field, next)) {
    await hands.press(place, chords('Tab'))
    const hasLeft = await comesTo(false)
    if (!(await isOpen())) return hasLeft
    if (hasLeft && !(barsShareFocus && (await isInAnotherBar(hands, place)))) return true
    if (!hasLeft && !takesMessages && (await reader.element(field))?.value?.endsWith('\t'))
      await hands.press(place, chords('BackSpace'))
  }
  // Not every window moves the focus on Tab. With nowhere to go, it returns to the field, which has not been left.
  await unless(['PATTERN_UNAVAILABLE'], hands.perform({ ...place, element: next ?? field }, { kind: 'focus' }))
  return next !== undefined && comesTo(false)
}

function isLeftByTab(field: Element, next: Element | undefined): boolean {
  // A field of several lines may take the Tab as text.
  if (field.multiline || field.role === 'document') return false
  // Left by Tab, a WinForms spinner is validated before it reads its text, so a binding never gets the value.
  if (profileOf(field).takesMessages) return !closest(field, ({ role }) => role === 'spinner')
  // Other toolkits do not say how many lines a field has, and their trees select the item that a Tab arrives at.
  const isTall = field.role === 'edit' && (field.bounds?.height ?? 0) > TALLEST_LINE
  return next === undefined || !(isTall || next.role === 'tree')
}

async function isInAnotherBar({ reader }: Hands, { scene, element: field }: Found): Promise<boolean> {
  const bars = scene.elements.filter(({ role }) => role === 'toolbar' || role === 'menubar')
  for (const bar of bars.filter((other) => !ancestors(field).includes(other))) {
    const now = await reader.element(bar)
    if (now && holdsFocus(now)) return true
  }
  return false
}

export async function leaveAndReturn(hands: Hands, place: Found): Promise<void> {
  if (!(await leave(hands, place))) return
  // Leaving may have brought up a dialog, which the read-back reports.
  if (findWindow(await hands.reader.desktop(), place.scene.window.id)?.enabled)
    await hands.perform(place, { kind: 'focus' })
}

/** Given the focus directly, a WinForms grid raises SelectionChanged while the old cell is still the current one. */
export async function arrowToCell(hands: Hands, place: Found): Promise<void> {
  const { scene, element: cell } = place
  if (holdsFocus(cell)) return
  const focus = (element: Element): Promise<string[]> => hands.send(byPattern(element, { op: 'focus' }), place)
  const cells = cell.parent?.parent?.children.flatMap((row) => row.children) ?? []
  // From above or from the left comes first, since the row below may be the one that adds a record.
  const neighbours = ARROWS.flatMap(({ key, right, down }) =>
    cells
      .filter(({ row = Number.NaN, column = Number.NaN }) => row + down === cell.row && column + right === cell.column)
      .map((element) => ({ key, element })),
  )
  const from = neighbours.find(({ element }) => holdsFocus(element)) ?? neighbours[0]
  if (from) {
    if (!holdsFocus(from.element)) await focus(from.element)
    const there = await hands.until({ scene, element: from.element }, FOCUS_MS, holdsFocus)
    // An open editor would take the key, and might change its value.
    if (there && !editorOver(there.scene, from.element)) {
      await hands.press(place, chords(from.key))
      if (await hands.until(place, FOCUS_MS, holdsFocus)) return
    }
  }
  await focus(cell)
}

/** For a grid's cell, a property's row or a file's name. */
export async function editInPlace(hands: Hands, place: Found, text: string): Promise<void> {
  const { scene, element } = place
  const isCell = element.column !== undefined && !isRow(element)
  // Ctrl+Enter commits a cell without leaving it.
  const commit = chords(isCell ? 'ctrl+Return' : 'Return')
  if (isCell) await hands.focus(place)
  else if (!is(element, 'selected') || !is(element, 'focused')) await hands.click(place)
  if (isCell && element.role !== 'combobox' && !profileOf(element).takesMessages && !/[\r\n\t]/.test(text)) {
    // Typing replaces what a cell holds, and not every grid shows its editor.
    const typed: InputStep[] =
      text === '' ? chords('BackSpace') : [{ kind: 'text', text, ms: hands.typing.typeDelayMs }]
    return hands.press(place, [...typed, ...commit])
  }

  await hands.press(place, chords('F2'))
  const editor = await hands.timer.poll(EDITOR_MS, async () => editorOver(await hands.reader.reread(scene), element))
  if (!editor) throw new ToolError('NOT_SETTABLE', `${label(element)} opened no editor`)
  try {
    await fill(hands, editor, text)
  } catch (error) {
    if (error instanceof ToolError && error.code.includes('TARGET')) await hands.press(place, chords('Escape'))
    throw error
  }
  const stillEditing = editorOver(await hands.reader.reread(scene), element)
  if (stillEditing?.scene.window.enabled) await hands.press(place, commit)
}

async function fill(hands: Hands, editor: Found, text: string): Promise<void> {
  const { scene, element } = editor
  if (element.role === 'combobox' && element.editor === undefined)
    return chooseItem(hands, editor, { kind: 'chooseItem', name: text })
  if (!is(element, 'readonly'))
    return void (await hands.send({ steps: replaceSteps(scene.window, element, text, false, hands.typing) }, editor))
  // A property with a fixed set of values shows a box that takes no text, and drops a list down.
  await hands.press(editor, chords('F4'))
  await clickItem(hands, editor, text)
}

/** The focused editor that lies on an item. */
function editorOver(scene: Scene, { index }: Element): Found | undefined {
  const item = elementAt(scene, index)
  const element = scene.elements.find(
    (other) =>
      other !== item &&
      (other.role === 'edit' || other.role === 'combobox') &&
      !isEditedInPlace(other) &&
      holdsFocus(other) &&
      other.bounds &&
      (!item?.bounds || intersect(other.bounds, item.bounds)),
  )
  return element && { scene, element }
}
