// A status line that says "Saved" after every row proves nothing, so the form itself must show that the row went in.

import type { Element } from '../../view/element.ts'
import { closest, editorOf, isRow, textOf } from '../../view/element.ts'
import { says } from '../../view/mentions.ts'
import { fold } from '../../view/names.ts'
import { hasNewErrorIcon } from '../profiles/winforms.ts'
import { elementAt } from '../read/scene.ts'
import type { ScreenText } from './screen-text.ts'
import type { Snapshot } from './snapshot.ts'
import { differs } from './snapshot.ts'

/**
 * Call it before an action, and what it returns once that has changed something. `entered` has what the row put into each
 * field, by its index. A message that merely appears may be a refusal, and in pixels a caret or a highlight is a change too.
 */
export async function watchRow(
  screenText: Pick<ScreenText, 'drawnText'>,
  before: Snapshot,
  entered: ReadonlyMap<number, string>,
): Promise<(after: Snapshot) => Promise<boolean>> {
  const [old] = before.scenes
  if (!old?.drawn.some(({ index }) => entered.has(index))) return async (after) => showsRowTaken(before, after, entered)
  const earlier = await screenText.drawnText(old, undefined)
  return async ({ scenes, closed }) => {
    const now = scenes.find(({ window }) => window.id === old.window.id)
    if (!now) return closed.some(({ id }) => id === old.window.id)
    const text = await screenText.drawnText(now, undefined)
    return earlier !== undefined && text !== undefined && textShowsRowTaken(earlier, text, [...entered.values()])
  }
}

/** The same for a drawn window outside a run over rows, where any other words or a change in the tree will do. */
export async function watchWords(
  screenText: Pick<ScreenText, 'drawnText'>,
  before: Snapshot,
): Promise<(after: Snapshot) => Promise<boolean>> {
  // OCR takes a caret for an l or an I.
  const wordsIn = async ({ scenes: [scene] }: Snapshot): Promise<string | undefined> =>
    (scene && (await screenText.drawnText(scene, undefined)))?.replace(/[^\p{L}\p{N}]|[lI]/gu, '')
  const earlier = await wordsIn(before)
  return async (after) => differs(before, { ...after, pixels: undefined }) || (await wordsIn(after)) !== earlier
}

/** By OCR: a value has left its line or come into another, or a count has changed. */
export function textShowsRowTaken(before: string, after: string, values: readonly string[]): boolean {
  const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')
  const [old, now] = [before.split('\n'), after.split('\n')]
  // Only whether a label comes before it counts, since a caret or a border may be read as a letter.
  const places = (lines: readonly string[], value: string): string =>
    lines
      .map(letters)
      .flatMap((line) => (line.includes(value) ? `${line.indexOf(value) > 1}` : []))
      .sort()
      .join()
  const wanted = values.map(letters).filter(Boolean)
  const isOther = (line: string): boolean => !wanted.some((value) => letters(line).includes(value))
  const gone = old.filter((line) => isOther(line) && !now.includes(line))
  return (
    wanted.some((value) => places(old, value) !== places(now, value)) ||
    gone.some((line) => now.some((other) => !old.includes(other) && isCountedOn(line, other)))
  )
}

function showsRowTaken(before: Snapshot, after: Snapshot, entered: ReadonlyMap<number, string>): boolean {
  const [old] = before.scenes
  const now = after.scenes.find(({ window }) => window.id === old?.window.id)
  if (!old || !now) return after.closed.some(({ id }) => id === old?.window.id)
  const values = [...entered.values()].filter((value) => value.trim() !== '')
  const earlier = new Map(old.elements.map((element) => [element.index, element]))
  const isListed = (element: Element, was: Element | undefined): boolean =>
    (closest(element, isRow) !== undefined || element.multiline === true) &&
    contentOf(element) !== (was && contentOf(was)) &&
    values.some((value) => says(contentOf(element), value))
  const hasGrown = (element: Element, was: Element | undefined): boolean =>
    was !== undefined &&
    ((element.rowCount ?? 0) > (was.rowCount ?? Number.POSITIVE_INFINITY) ||
      rowsIn(element) > rowsIn(was) ||
      (!entered.has(element.index) && isCountedOn(contentOf(was), contentOf(element))))
  const filled = [...entered.keys()].flatMap((index) => earlier.get(index) ?? []).filter((field) => heldBy(field))
  // Of fields that were in another window, nothing more can be known than that something changed.
  if (filled.length === 0) return true
  if (filled.some((field) => hasNewErrorIcon(field, elementAt(now, field.index) ?? field))) return false
  const texts = filled.filter(({ role }) => role === 'edit' || role === 'document')
  const isReset = (field: Element): boolean => {
    const same = elementAt(now, field.index)
    return !same || heldBy(same) !== heldBy(field)
  }
  // An app may empty only the field that it refuses, and one that took the row may keep a date or a default.
  const fields = texts.length > 0 ? texts : filled
  const reset = fields.filter(isReset).length
  return (
    reset > 1 ||
    (reset === 1 && fields.length === 1) ||
    (reset === 1 && !now.elements.some((element) => isNewMessage(element, earlier.get(element.index)))) ||
    now.elements.some((element) => {
      const was = earlier.get(element.index)
      return hasGrown(element, was) || (!entered.has(element.index) && isListed(element, was))
    })
  )
}

function heldBy(field: Element): string | number | undefined {
  const { value, passwordLength } = editorOf(field)
  return passwordLength ?? value
}

function contentOf(element: Element): string {
  return element.value ?? textOf(element)
}

function rowsIn({ children }: Element): number {
  return children.filter(isRow).length
}

function isNewMessage(element: Element, was: Element | undefined): boolean {
  return element.role === 'text' && textOf(element) !== '' && textOf(element) !== (was && textOf(was))
}

/** As "12 orders" becomes "13 orders". A time is no count. */
function isCountedOn(old: string, now: string): boolean {
  const wording = (text: string): string => text.replace(/\d[\d.,]*/g, '#').replace(/s\b/g, '')
  return old !== now && /\d/.test(old) && wording(old) === wording(now) && !/\d:\d\d/.test(now)
}
