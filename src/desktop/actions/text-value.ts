// Replacing the text of a field, so that it ends with that text or with its earlier one.

import { momentsIn } from '../../view/dates.ts'
import type { Element } from '../../view/element.ts'
import { can, editorOf, is, isEditedInPlace, isItemEditor } from '../../view/element.ts'
import { byName } from '../../view/names.ts'
import { plural, quote } from '../../view/quote.ts'
import { hasLostPoint, isScrambled, showsAsPercent, showsWithUnit, unitSpellings } from '../../view/spellings.ts'
import { isFormattingOf, sameValue } from '../../view/values.ts'
import type { Plan, Respelling } from '../actor.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf } from '../verify/verifier.ts'
import type { Uses } from './action.ts'
import { takenValue, withNote } from './taken-value.ts'

/** A longer text is not entered again after a failure. */
const MAX_UNDO_CHARS = 1000

/** With `restores`, the text is what the field held before. */
export function textPlan(context: Uses<'reader' | 'secrets'>, field: Element, text: string, restores = false): Plan {
  const wanted = context.secrets.hideIn(text)
  const { value: old = '', valueLength = 0, passwordLength } = editorOf(field)
  let asPercent: string | undefined
  const holds = async (now: Element): Promise<boolean | undefined> => {
    const editor = editorOf(now)
    if (is(editor, 'password'))
      return editor.passwordLength === undefined ? undefined : editor.passwordLength === text.length
    const whole = await context.reader.wholeValue(editor)
    if (whole === undefined && !can(editor, 'value')) return undefined
    const actual = whole ?? ''
    if (isEditedInPlace(now) && isDateShownAs(wanted, actual))
      return actual === field.value && momentsIn(actual).length > 1 ? undefined : true
    // A cell may show a choice in its own spelling, as it does True for true.
    if (isEditedInPlace(now)) return sameValue(actual, wanted, false) || byName([actual], wanted, String).length > 0
    asPercent = actual !== old && showsAsPercent(actual, wanted) ? `the app shows that as ${quote(actual)}` : undefined
    if (asPercent || sameValue(actual, wanted, true)) return true
    return isFormattingOf(actual, wanted) || showsWithUnit(actual, wanted, old)
  }
  const readBack = withNote(readBackFor(field, holds, restores), () => asPercent, true)
  const isKnown = is(editorOf(field), 'password')
    ? passwordLength === 0
    : !hasOnlyText(editorOf(field)) && valueLength <= MAX_UNDO_CHARS && !old.includes('<secret:')
  const isPlainField =
    field.role === 'edit' && !is(field, 'password') && !isEditedInPlace(field) && !isItemEditor(field)
  return {
    intent: { kind: 'setText', text },
    readBack,
    respellings:
      isPlainField && wanted === text
        ? ({ value = '' }) =>
            respellingsOf(text, old, value, restores).map((entry) => ({ ...entry, readBack, blind: true }))
        : undefined,
    undo: !restores && isKnown ? textPlan(context, field, old, true) : undefined,
    blind: true,
  }
}

function readBackFor(
  field: Element,
  holds: (now: Element) => Promise<boolean | undefined>,
  restores: boolean,
): ReadBack {
  // The editor of an item hands its text over only on Enter.
  if (isItemEditor(field))
    return readBackOf(field, async (now) => ((await holds(now)) === false ? false : undefined), holdsNow)
  // A value that was invalid before is so again.
  const wasInvalid = is(field, 'invalid') || is(editorOf(field), 'invalid')
  return (restores && wasInvalid ? readBackOf : takenValue)(field, holds, holdsNow)
}

/** Pasting passes a key filter by, so it is kept for what no such filter does, and for what the field held already. */
function respellingsOf(text: string, old: string, shown: string, restores: boolean): Respelling[] {
  const pasted = (spelling: string): Respelling => ({
    intent: { kind: 'setText', text: spelling, manner: 'pasted' },
    how: `pasted as ${quote(spelling)}`,
  })
  const inUnits = unitSpellings(text, [old, shown])
  const isRewritten = shown !== text && shown !== old && text !== '' && (restores || isScrambled(shown, text))
  if (hasLostPoint(shown, text) && !restores)
    return [{ intent: { kind: 'setText', text, manner: 'pointLast' }, how: 'typed with its decimal sign last' }]
  return [...inUnits, ...(isRewritten ? [text] : [])].map(pasted)
}

/** A cell writes a date in its own way. Where that could be two days, only 2025-03-04 is sure to have been read rightly. */
function isDateShownAs(wanted: string, shown: string): boolean {
  const [moment, other] = momentsIn(wanted)
  const readings = momentsIn(shown)
  if (!moment?.date || moment.time || other || wanted === shown) return false
  return (readings.length === 1 || wanted === moment.date) && readings.some(({ date }) => date === moment.date)
}

/** The tree does not have what such a document holds. Putting its "value" back would empty it. */
function hasOnlyText(field: Element): boolean {
  return field.value === undefined && can(field, 'text')
}

export function holdsNow(field: Element): string {
  if (hasOnlyText(editorOf(field)) && !is(editorOf(field), 'password'))
    return 'it holds other text; read it, and ctrl+z undoes the entry'
  const { value = field.value ?? '', valueLength, passwordLength } = editorOf(field)
  return passwordLength === undefined
    ? `it holds ${quote(value, 200, valueLength)}`
    : `it holds ${plural(passwordLength, 'character')}`
}
