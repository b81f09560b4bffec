// A DataGrid closes a cell's editor and shows the new value even if its app then refuses the row.

import { ToolError, unless } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { closest, descendants, holdsFocus, is, isEditedInPlace, isInView } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { BatchLog } from '../read/memory.ts'
import type { Found, Place } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { chords } from '../routes/route.ts'
import type { CellEdit } from './cell-editing.ts'
import {
  cancelEdit,
  cellNow,
  EDITOR_MS,
  editorIn,
  flipCell,
  isEditing,
  showSame,
  typeIntoCell,
} from './cell-editing.ts'
import type { Hands } from './hands.ts'

/** A row that is still being edited, since its app has not taken it. */
interface OpenRow {
  /** The cell that was set last. */
  readonly cell: Found
  /** Each cell that was set, as it was before. */
  readonly earlier: readonly Element[]
  /** Whether the row's error mark is what shows it. */
  readonly byMark: boolean
}

/** A row may be valid only once several cells are set, so a batch's next step gets the chance. */
const openRows = new WeakMap<BatchLog, OpenRow>()

/** Without a text, it flips the cell's check box. Returns notes for the answer. */
export async function editInsideCell(hands: Hands, place: Found, text?: string): Promise<string[]> {
  const earlier = [...(takeOpenRow(hands)?.earlier ?? []), place.element]
  const edit = await (text === undefined ? flipCell(hands, place) : typeIntoCell(hands, place, text))
  if (!edit.after) return []
  const isTaken = mayProbe(edit, edit.after) ? await hasNoOpenRow(hands, edit.after) : undefined
  const isNewlyMarked = isMarked(edit.after.element) && (earlier.length > 1 || !isMarked(edit.before))
  if (isTaken ?? !isNewlyMarked) return []
  const row = { cell: edit.after, earlier, byMark: isTaken === undefined }
  if (!hands.batch?.entryFollows) return abandon(hands, row)
  openRows.set(hands.batch, row)
  return ['note: the app had not taken the row yet after this step']
}

/** Fails a batch's step that does not go on with the row which the step before has left open. */
export async function requireRowTaken(hands: Hands, { element }: Place, intent: Intent | undefined): Promise<void> {
  const row = hands.batch && openRows.get(hands.batch)
  if (!row) return
  const isInRow = element?.parent?.key === row.cell.element.parent?.key
  const commits = intent ? element && isEditedInPlace(element) && !element.face : hands.batch?.entryFollows
  if (isInRow && commits) return
  takeOpenRow(hands)
  await abandon(hands, row)
}

function takeOpenRow({ batch }: Hands): OpenRow | undefined {
  const row = batch && openRows.get(batch)
  if (batch) openRows.delete(batch)
  return row
}

function isMarked({ parent }: Element): boolean {
  return parent !== undefined && is(parent, 'invalid')
}

function gridOf(cell: Element): Element | undefined {
  return closest(cell, ({ rowCount }) => rowCount !== undefined)
}

/** Not in an app that would start to edit the next row, or that gives Enter a meaning of its own, such as Tab's. */
function mayProbe({ editsOnFocus }: CellEdit, after: Found): boolean {
  return !editsOnFocus && holdsFocus(after.element) && !isEditing(after)
}

/**
 * UI Automation does not say whether a row is open, but Enter moves to the next row only if none is. So the focus is put on
 * a neighbour, from where Enter leads back. That leaves the selection alone. Undefined without a neighbour.
 */
async function hasNoOpenRow(hands: Hands, place: Found): Promise<boolean | undefined> {
  const { element: cell } = place
  const { row = Number.NaN } = cell
  const column = descendants(gridOf(cell) ?? cell).filter((other) => other.column === cell.column && other.bounds)
  // From below comes first, since fewer apps have a command on Shift+Enter.
  const neighbours = [row + 1, row - 1].flatMap((number) => column.find((other) => other.row === number) ?? [])
  const neighbour = neighbours.find(isInView) ?? neighbours[0]
  if (!neighbour) return undefined
  const hasArrived = await focusCell(hands, { ...place, element: neighbour })
  if (hasArrived) await hands.press(place, chords(neighbour.row === row + 1 ? 'shift+Return' : 'Return'))
  if (hasArrived && (await getsFocus(hands, cell))) return true
  if (!(await cellNow(hands, place))) return undefined
  await focusCell(hands, place)
  return hasArrived ? false : undefined
}

async function focusCell(hands: Hands, place: Found): Promise<boolean> {
  await unless(['PATTERN_UNAVAILABLE', 'ELEMENT_UNAVAILABLE', 'DISABLED'], hands.perform(place, { kind: 'focus' }))
  return getsFocus(hands, place.element)
}

async function getsFocus({ reader, timer }: Hands, cell: Element): Promise<boolean> {
  const look = async (): Promise<true | undefined> => {
    const now = await reader.element(cell)
    return (now && holdsFocus(now)) || undefined
  }
  return (await timer.poll(EDITOR_MS, look)) ?? false
}

/** Cancels the row's edit and fails. It returns only where Enter turns out never to move in this grid, and so has told nothing. */
async function abandon(hands: Hands, row: OpenRow): Promise<string[]> {
  const { cell, earlier } = row
  const isCancelled = await cancelRow(hands, cell)
  const now = isCancelled ? await cellNow(hands, cell) : undefined
  const isKept = now?.element.key === cell.element.key && showSame(now.element, cell.element)
  if (isKept && !row.byMark && !isMarked(cell.element) && (await hasNoOpenRow(hands, now)) === false)
    return ['note: this grid does not show whether its app has taken the row']
  if (now) await restore(hands, now, earlier)
  throw new ToolError(
    'EXPECTATION_FAILED',
    `the app refused ${label(cell.element.parent ?? cell.element)}${reasonFor(row)}`,
    {
      dispatch: 'sent',
      lines: [
        isCancelled ? "note: the row's edit was cancelled" : 'note: the row is still being edited; Escape cancels that',
      ],
      next: 'enter values that fit the rest of the row; cells that must change together go in consecutive steps of one batch',
    },
  )
}

/** The editor is opened first, so that both Escapes are sure to be used up in the grid. */
async function cancelRow(hands: Hands, place: Found): Promise<boolean> {
  if (!(await focusCell(hands, place))) return false
  await hands.press(place, chords('F2'))
  const isOpen = await hands.timer.poll(EDITOR_MS, async () => {
    const now = await cellNow(hands, place)
    return (now && (isEditing(now) || editorIn(now))) || undefined
  })
  if (!isOpen) return false
  await cancelEdit(hands, place)
  await hands.timer.poll(EDITOR_MS, async () => {
    const now = await cellNow(hands, place)
    return !now || !showSame(now.element, place.element) || undefined
  })
  return true
}

/** An item that cannot undo an edit keeps what its bindings have handed over. */
async function restore(hands: Hands, { scene }: Found, earlier: readonly Element[]): Promise<void> {
  for (const old of earlier.toReversed()) {
    const now = await cellNow(hands, { scene, element: old })
    if (now?.element.key !== old.key || showSame(now.element, old) || old.valueLength !== undefined) continue
    const entry = old.role === 'checkbox' ? flipCell(hands, now) : typeIntoCell(hands, now, old.value ?? '')
    await unless(['EXPECTATION_FAILED', 'NOT_SETTABLE', 'INVALID_ARGUMENT', 'TARGET_NOT_FOUND'], entry)
  }
}

/** The row's tooltip, or else a text that has appeared outside the grid. */
function reasonFor({ cell: { scene, element: cell }, earlier: [first = cell] }: OpenRow): string {
  const known = new Set(descendants(closest(first, ({ parent }) => !parent) ?? first).map(({ name }) => name))
  const news = scene.elements.find(
    (text) => text.role === 'text' && text.name && !known.has(text.name) && !gridOf(text),
  )
  const said = cell.parent?.problem ?? news?.name
  if (said) return `, and says ${quote(said)}`
  return isMarked(cell) ? ', and marks it as invalid' : ''
}
