import { exactlyOne } from '../../core/action.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, editorOf, is, isToggle } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { sameValue } from '../../view/values.ts'
import type { Plan } from '../actor.ts'
import { actingFields, elementFields, requiredElement } from '../call/fields.ts'
import { requireFitField, secretFor } from '../permit.ts'
import { findRows } from '../read/rows.ts'
import type { Place } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf } from '../verify/verifier.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { choicePlan, hasChoices, parseBoolean, selectPlan, togglePlan } from './choice.ts'

const TIME_OF_DAY = /\d{1,2}:\d\d(:\d\d)?/

type Setting = Uses<'gateway' | 'sender' | 'finder' | 'reader' | 'secrets'>

export const setValue = defineAction({
  name: 'set_value',
  summary: "Replaces a field's text, number, date or state, or chooses an item by name; then reads it back.",
  changes: true,
  optional: [...elementFields, ...actingFields, 'value', 'secret'],
  check(args) {
    requiredElement(args)
    exactlyOne({ ...args, value: args.secret === undefined ? args.value : args.value || undefined }, 'value', 'secret')
  },
  run(context, args) {
    const { value = '', secret } = args
    const plan = (place: Place): Promise<Plan> =>
      secret === undefined ? valuePlan(context, place, value) : secretPlan(context, place, secret)
    return context.actor.act(args, { verb: 'set_value', suits: isSettable, plan })
  },
})

function secretPlan(context: Setting & Uses<'memory'>, place: Place, name: string): Promise<Plan> {
  const secret = secretFor(context.secrets, name, place.scene.window)
  requireFitField(secret, place.element)
  // Any other kind of field would quote the value in its refusals.
  if (place.element?.role !== 'edit' && place.element?.role !== 'document')
    throw new ToolError('NOT_SETTABLE', 'a secret goes only into a text field')
  context.memory.secretFields.set(place.element.index, secret.placeholder)
  return valuePlan(context, place, secret.value)
}

function isSettable(element: Element): boolean {
  if (element.control === 'datepicker') return true
  const writable = can(editorOf(element), 'value', 'range') && !is(element, 'readonly')
  return writable || isToggle(element) || hasChoices(element) || ['radio', 'edit', 'document'].includes(element.role)
}

/** A file name box or a search field with suggestions, as opposed to a fixed list. */
function takesAnyText(element: Element): boolean {
  return (
    element.role === 'combobox' &&
    (element.editor !== undefined || editorOf(element) !== element || can(element, 'text'))
  )
}

async function valuePlan(context: Setting, place: Place, value: string): Promise<Plan> {
  const element = place.element ?? place.scene.root
  const editor = editorOf(element)
  if (element.control === 'datepicker') return datePlan(element, value)
  if (element.role === 'radio') {
    if (!parseBoolean(value)) throw invalid('value', 'a radio button is cleared by selecting another one')
    return selectPlan(element)
  }
  if (isToggle(element)) return togglePlan(element, parseBoolean(value))
  if (hasChoices(element) && !takesAnyText(element)) return choicePlan(context, place, element, value)
  if (element.editor !== undefined) {
    // Choosing an item tells the app more than typing its name would. Part of a name is just other text here.
    if ((await findRows(context.gateway.ask, element, (item) => item === value, 1)).length > 0)
      return choicePlan(context, place, element, value)
    return {
      intent: { kind: 'setText', text: value },
      readBack: valueReadBack(context, element, value),
    }
  }
  if (!isSettable(element) || is(editor, 'readonly')) {
    throw new ToolError(
      'NOT_SETTABLE',
      `${label(element)} ${is(editor, 'readonly') ? 'is read-only' : 'has no value to set'}`,
    )
  }

  const readBack = is(editor, 'password') ? undefined : valueReadBack(context, editor, value)
  const numeric = can(element, 'range') || element.role === 'spinner'
  const intent: Intent = numeric
    ? { kind: 'setNumber', number: parseNumber(element, value), text: value }
    : { kind: 'setText', text: value }
  return { intent, readBack, blind: editor.control === 'edit' || !can(element, 'range') }
}

function valueReadBack({ reader, secrets }: Uses<'reader' | 'secrets'>, editor: Element, value: string): ReadBack {
  const holds = async (now: Element): Promise<boolean | undefined> => {
    const actual = await reader.wholeValue(now)
    return actual === undefined && !can(now, 'value')
      ? undefined
      : sameValue(actual ?? '', secrets.hideIn(value), now.role === 'edit' && now.parent?.role !== 'spinner')
  }
  return readBackOf(editor, holds, (now) => `it holds ${quote(now.value ?? '', 200, now.valueLength)}`)
}

function parseNumber(element: Element, value: string): number {
  const number = value.trim() === '' ? Number.NaN : Number(value.normalize('NFKC'))
  if (!Number.isFinite(number))
    throw invalid('value', `${label(element)} takes a number such as 12.5, not ${quote(value, 40)}`)
  const { min, max } = element
  if (min !== undefined && max !== undefined && min < max && (number < min || number > max)) {
    throw invalid('value', `${label(element)} runs from ${min} to ${max}`)
  }
  return number
}

/** For a standard date picker, which has no pattern that sets it. */
function datePlan(element: Element, value: string): Plan {
  const date = value.normalize('NFKC').trim()
  // Date rolls February 30 over into March, so only a real date survives the trip.
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !new Date(date).toJSON()?.startsWith(date)) {
    throw invalid('value', `${label(element)} takes a date such as 2025-03-31, not ${quote(value, 40)}`)
  }
  return {
    intent: { kind: 'setDate', text: date },
    readBack: readBackOf(
      element,
      (now) => sameValue((now.value ?? '').replace(TIME_OF_DAY, ''), date, false),
      (now) => `it holds ${quote(now.value ?? '')}; the date may be outside its range`,
    ),
  }
}
