// Editing a cell whose editor appears inside it, as in WPF's DataGrid.

import { invalid, ToolError } from '../../core/errors.ts'
import { momentsIn } from '../../view/dates.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, holdsFocus, is } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { cellInPlaceOf } from '../find/cell.ts'
import type { Found, Scene } from '../read/scene.ts'
import { chords } from '../routes/route.ts'
import { replaceSteps } from '../routes/text.ts'
import { chooseItem } from './choosing.ts'
import type { Hands } from './hands.ts'

export const EDITOR_MS = 1500

/** A cell that was given a value. Its row may not have been taken. */
export interface CellEdit {
  readonly before: Element
  /** The cell at the same address afterwards. Absent if a dialog has opened, or the grid no longer shows one there. */
  readonly after: Found | undefined
  /** Whether the app opens a cell's editor as soon as the cell has the focus. */
  readonly editsOnFocus: boolean
}

export async function typeIntoCell(hands: Hands, place: Found, text: string): Promise<CellEdit> {
  const { element: cell } = place
  const editsOnFocus = isEditing(await enterCell(hands, place))
  await hands.press(place, chords('F2'))
  const editor = await hands.timer.poll(EDITOR_MS, async () => editorIn(await cellNow(hands, place)))
  if (!editor) {
    throw new ToolError('NOT_SETTABLE', `${label(cell)} opened no editor`, {
      next: 'if the app has refused another row, correct that row or press Escape in it; otherwise this cell is locked',
    })
  }
  try {
    await fill(hands, editor, text)
  } catch (error) {
    if (error instanceof ToolError && /TARGET|INVALID_ARGUMENT/.test(error.code)) await cancelEdit(hands, place)
    throw error
  }
  // Ctrl+Enter commits the row without leaving the cell.
  await hands.press(place, chords('ctrl+Return'))
  let after: Found | undefined
  const hasClosed = await hands.timer.poll(EDITOR_MS, async () => {
    after = await cellNow(hands, place)
    return !(after && isEditing(after)) || undefined
  })
  if (hasClosed) return { before: cell, after, editsOnFocus }
  await cancelEdit(hands, place)
  const problem = editorIn(after)?.element.problem
  const said = problem ? `, and says ${quote(problem)}` : ''
  throw new ToolError('EXPECTATION_FAILED', `the app refused ${quote(text)} for ${label(cell)}${said}`, {
    dispatch: 'sent',
    lines: ['note: the edit was cancelled'],
    next: 'enter a value that the column takes',
  })
}

/** For a check box column, whose box takes no click until its cell is being edited. */
export async function flipCell(hands: Hands, place: Found): Promise<CellEdit> {
  const { element: cell } = place
  const editsOnFocus = isEditing(await enterCell(hands, place))
  await hands.press(place, chords('space ctrl+Return'))
  let after: Found | undefined
  await hands.timer.poll(EDITOR_MS, async () => {
    after = await cellNow(hands, place)
    return !after || (!showSame(after.element, cell) && !isEditing(after)) || undefined
  })
  return { before: cell, after, editsOnFocus }
}

export function showSame(one: Element, other: Element): boolean {
  return one.value === other.value && (['checked', 'mixed'] as const).every((mark) => is(one, mark) === is(other, mark))
}

/** The cell at the same address. Undefined while a dialog is open. */
export async function cellNow({ reader }: Hands, place: Found): Promise<Found | undefined> {
  const scene = await reader.reread(place.scene)
  return scene.window.enabled ? cellIn(scene, place.element) : undefined
}

/** The first Escape cancels the cell's edit and the second the row's. One more would reach the dialog's Cancel button. */
export async function cancelEdit(hands: Hands, place: Found): Promise<void> {
  if ((await hands.reader.reread(place.scene)).window.enabled) await hands.press(place, chords('Escape', 2))
}

/** Whether the focus is on something inside the cell. A check box cell shows its box's focus as its own. */
export function isEditing({ scene, element: cell }: Found): boolean {
  return holdsFocus(cell) && !scene.nodes.some(({ key, states }) => key === cell.key && states.includes('focused'))
}

export function editorIn(cell: Found | undefined): Found | undefined {
  const element = cell && descendants(cell.element).find(isEditor)
  return element && { scene: cell.scene, element }
}

function cellIn(scene: Scene, cell: Element): Found | undefined {
  const element = cellInPlaceOf(scene.elements, cell)
  return element && { scene, element }
}

/** The focus alone would leave another row selected, and the app's commands with it. A click on a control would work it. */
async function enterCell(hands: Hands, place: Found): Promise<Found> {
  const { element: cell } = place
  const row = cell.parent
  if (row?.face && can(row, 'select') && !is(row, 'selected')) await hands.click({ ...place, element: row })
  else if (can(cell, 'select') && !is(cell, 'selected')) await hands.perform(place, { kind: 'select' })
  const { scene, element = cell } = await hands.focus(await hands.relocate(place))
  return { scene, element }
}

function isEditor(part: Element): boolean {
  return (part.role === 'edit' || part.role === 'combobox') && !is(part, 'readonly') && !is(part, 'disabled')
}

/** The editor of a template column does not take the focus by itself. */
async function fill(hands: Hands, editor: Found, text: string): Promise<void> {
  const { element } = editor
  if (element.role === 'combobox' && !element.children.some(isEditor))
    return chooseItem(hands, editor, { kind: 'chooseItem', name: text })
  return element.pickedDate === undefined ? retype(hands, editor, text) : pickDate(hands, editor, text)
}

async function retype(hands: Hands, editor: Found, text: string): Promise<void> {
  await hands.focus(editor)
  await hands.send({ steps: replaceSteps(editor.scene.window, editor.element, text, false, hands.typing) }, editor)
}

/** A picker reads 2025-03-31 in any locale. It keeps every Enter for itself, so the focus goes back to its cell. */
async function pickDate(hands: Hands, picker: Found, text: string): Promise<void> {
  const [moment, other] = momentsIn(text)
  if (other)
    throw invalid('value', `${quote(text, 40)} could be ${moment?.date} or ${other.date}; write it as one of these`)
  if (!moment?.date && text.trim() !== '')
    throw invalid('value', `this cell takes a date such as 2025-03-31, not ${quote(text, 40)}`)
  const date = moment?.date ?? ''
  await retype(hands, picker, date)
  // The focus would move before the app has had the keys.
  await hands.until(picker, EDITOR_MS, ({ value = '' }) => value === date)
  const cell = closest(picker.element, ({ column }) => column !== undefined)
  await hands.perform({ scene: picker.scene, element: cell }, { kind: 'focus' })
}
