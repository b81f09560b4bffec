// Editing a cell whose editor appears inside it, as in WPF's DataGrid.

import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants, holdsFocus, is } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { cellInPlaceOf } from '../find/cell.ts'
import type { Found } from '../read/scene.ts'
import { chords } from '../routes/route.ts'
import { replaceSteps } from '../routes/text.ts'
import { chooseItem } from './choosing.ts'
import type { Hands } from './hands.ts'

const EDITOR_MS = 1500

export async function editInsideCell(hands: Hands, place: Found, text: string): Promise<void> {
  const { scene, element: cell } = place
  const editorNow = async (): Promise<Found | undefined> => {
    const now = await hands.reader.reread(scene)
    const same = cellInPlaceOf(now.elements, cell)
    const element = same && descendants(same).find(isEditor)
    return element && { scene: now, element }
  }
  await enterCell(hands, place)
  await hands.press(place, chords('F2'))
  const editor = await hands.timer.poll(EDITOR_MS, editorNow)
  if (!editor) throw new ToolError('NOT_SETTABLE', `${label(cell)} opened no editor`)
  const cancel = async (): Promise<void> => {
    // The first cancels the cell's edit and the second the row's. One more would reach the dialog's Cancel button.
    if ((await hands.reader.reread(scene)).window.enabled) await hands.press(place, chords('Escape', 2))
  }
  try {
    await fill(hands, editor, text)
  } catch (error) {
    if (error instanceof ToolError && error.code.includes('TARGET')) await cancel()
    throw error
  }
  // Ctrl+Enter commits the row without leaving the cell.
  await hands.press(place, chords('ctrl+Return'))
  let stuck: Found | undefined
  const hasClosed = await hands.timer.poll(EDITOR_MS, async () => {
    stuck = await editorNow()
    return !stuck?.scene.window.enabled || !holdsFocus(stuck.element) || undefined
  })
  if (hasClosed) return
  await cancel()
  const said = stuck?.element.problem ? `, and says ${quote(stuck.element.problem)}` : ''
  throw new ToolError('EXPECTATION_FAILED', `the app refused ${quote(text)} for ${label(cell)}${said}`, {
    dispatch: 'sent',
    lines: ['note: the edit was cancelled'],
    next: 'enter a value that the column takes',
  })
}

/** The focus alone would leave another row selected, and the app's commands with it. A click on a control would work it. */
export async function enterCell(hands: Hands, place: Found): Promise<void> {
  const { element: cell } = place
  const row = cell.parent
  if (row?.face && can(row, 'select') && !is(row, 'selected')) await hands.click({ ...place, element: row })
  else if (can(cell, 'select') && !is(cell, 'selected')) await hands.perform(place, { kind: 'select' })
  await hands.focus(await hands.relocate(place))
}

function isEditor(part: Element): boolean {
  return (part.role === 'edit' || part.role === 'combobox') && !is(part, 'readonly') && !is(part, 'disabled')
}

/** The editor of a template column does not take the focus by itself. */
async function fill(hands: Hands, editor: Found, text: string): Promise<void> {
  const { scene, element } = editor
  if (element.role === 'combobox' && !element.children.some(isEditor))
    return chooseItem(hands, editor, { kind: 'chooseItem', name: text })
  await hands.focus(editor)
  await hands.send({ steps: replaceSteps(scene.window, element, text, false, hands.typing) }, editor)
}
