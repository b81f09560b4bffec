import { atMostOne, exactlyOne } from '../../core/action.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { isDrawnCheckBox, isDrawnField } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, editorOf, is, isEditedInPlace, isStringList, isToggle } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { DecimalSign } from '../../view/numbers.ts'
import { decimalSignOf, parseNumber, readingsOf, readNumber } from '../../view/numbers.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { actingFields, elementFields, requiredElement } from '../call/fields.ts'
import { cellsAt } from '../find/cells.ts'
import { requireFitField, secretFor } from '../permit.ts'
import { mirrorsActiveCell } from '../profiles/excel.ts'
import { isFile } from '../profiles/explorer.ts'
import { isFileNameBox } from '../profiles/file-dialog.ts'
import { hidesItemsWhileClosed } from '../profiles/item-lists.ts'
import { isEditor } from '../profiles/notepad.ts'
import { findRows } from '../read/rows.ts'
import type { Place } from '../read/scene.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { cellPlan, locateCells, setCells } from './cells.ts'
import { choicePlan, hasChoices, parseBoolean, selectPlan, togglePlan } from './choice.ts'
import { momentFor } from './date-value.ts'
import { drawnTogglePlan } from './drawn-toggle.ts'
import { drawnValuePlan } from './drawn-value.ts'
import { itemOrTextPlan } from './drop-down.ts'
import { answerFileDialog } from './file-dialog.ts'
import { soleChoicePlan } from './list-value.ts'
import { requireOwnTab } from './own-tab.ts'
import { renamePlan } from './rename.ts'
import { takenValue } from './taken-value.ts'
import { holdsNow, textPlan } from './text-value.ts'
import { typedDatePlan } from './typed-date.ts'

type Setting = Uses<'gateway' | 'sender' | 'finder' | 'reader' | 'secrets' | 'batch' | 'drawn' | 'camera'>

export const setValue = defineAction({
  name: 'set_value',
  summary:
    "Replaces a field's text, number, date, time or state, or chooses an item by name; then reads it back. With `file`, answers an Open or Save dialog.",
  changes: true,
  optional: [...elementFields, ...actingFields, 'value', 'secret', 'file'],
  check(args) {
    if (args.file !== undefined) {
      atMostOne(args, 'element_index', 'target')
      atMostOne({ ...args, value: args.value || undefined }, 'value', 'secret', 'file')
      return
    }
    requiredElement(args)
    exactlyOne({ ...args, value: args.secret === undefined ? args.value : args.value || undefined }, 'value', 'secret')
  },
  async run(context, args) {
    const { value = '', secret, file } = args
    if (file !== undefined) return answerFileDialog(context, args, file, (box, path) => textPlan(context, box, path))
    const cells = await locateCells(context, args, true)
    if (cells && secret !== undefined) throw new ToolError('NOT_SETTABLE', 'a secret goes only into a text field')
    if (cells) return setCells(context, args, cells, value)
    const plan = async (place: Place): Promise<Plan> => {
      const { element } = place
      if (element && isDrawnField(element)) return drawnValuePlan(context, { ...place, element }, value, secret)
      if (element && isDrawnCheckBox(element) && secret === undefined)
        return drawnTogglePlan(context, { ...place, element }, parseBoolean(value))
      if (element && isEditor(element)) await requireOwnTab(context, place)
      return secret === undefined ? valuePlan(context, place, value) : secretPlan(context, place, secret)
    }
    return context.actor.act(args, { verb: 'set_value', suits: isSettable, mayBeRefused: true, plan })
  },
})

function secretPlan(context: Setting & Uses<'memory'>, place: Place, name: string): Plan {
  const secret = secretFor(context.secrets, name, place.scene.window)
  requireFitField(secret, place.element)
  // Any other kind of field would quote the value in its refusals.
  if (place.element?.role !== 'edit' && place.element?.role !== 'document')
    throw new ToolError('NOT_SETTABLE', 'a secret goes only into a text field')
  context.memory.secretFields.set(place.element.index, secret.placeholder)
  requireTextField(place.element)
  const intent = { kind: 'setSecret', text: secret.value } as const
  return { ...textPlan(context, place.element, secret.value), intent, respellings: undefined }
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
  const cells = cellsAt(place)
  if (cells) return cellPlan(context, cells, value)
  const control = controlIn(element)
  if (control) return { item: control, ...(await valuePlan(context, { ...place, element: control }, value)) }
  if (isFile(element)) return renamePlan(context, element, value)
  if (mirrorsActiveCell(element)) {
    const next = 'give set_value or select an address as the target, such as "B3"'
    throw new ToolError('NOT_SETTABLE', `${label(element)} only shows the active cell`, { next })
  }
  // A workbook knows the date or number behind what its cell shows.
  const plain = context.batch?.row?.plainValue() ?? value
  if (element.control === 'datepicker') return momentPlan(element, plain)
  if (element.pickedDate !== undefined) return typedDatePlan(element, plain)
  if (element.role === 'radio') {
    if (!parseBoolean(value)) throw invalid('value', 'a radio button is cleared by selecting another one')
    return selectPlan(element)
  }
  if (isToggle(element)) return togglePlan(element, parseBoolean(value))
  if (!isEditedInPlace(element) && !isFileNameBox(element) && hasChoices(element)) {
    // Choosing an item tells the app more than typing its name would. Part of a name is just other text here.
    const isItem = async (): Promise<boolean> =>
      isStringList(element) && (await findRows(context.gateway.ask, element, (item) => item === value, 1)).length > 0
    if (!takesAnyText(element) || (await isItem()))
      return soleChoicePlan(await choicePlan(context, place, element, value))
    if (hidesItemsWhileClosed(element))
      return itemOrTextPlan(context.sender, element, value, textPlan(context, element, value))
  }
  if (is(editorOf(element), 'readonly')) throw new ToolError('NOT_SETTABLE', `${label(element)} is read-only`)
  if (can(element, 'range') || element.role === 'spinner' || isNumericCell(element, plain))
    return numberPlan(element, plain)
  requireTextField(element)
  return textPlan(context, element, value)
}

/** The one field of a cell that has no value of its own. */
function controlIn(cell: Element): Element | undefined {
  if (cell.column === undefined || isSettable(cell)) return undefined
  const [control, ...others] = cell.children.filter(isSettable)
  if (control && is(control, 'disabled')) throw new ToolError('DISABLED', `${label(control)} is disabled`)
  return others.length === 0 ? control : undefined
}

/** Selecting all and typing would wipe a drawing, or whatever else is no text field. */
function requireTextField(element: Element): void {
  const isDocument = element.role === 'document' && (can(element, 'value', 'text') || element.control === 'edit')
  if (element.role === 'edit' || isDocument || takesAnyText(element) || isEditedInPlace(element)) return
  throw new ToolError('NOT_SETTABLE', `${label(element)} has no value to set`)
}

/** What the cells of its column show, or a row by itself. */
function neighbours(cell: Element): string[] {
  const grid = cell.column === undefined ? undefined : closest(cell, ({ rowCount }) => rowCount !== undefined)
  const cells = grid ? descendants(grid).filter(({ column }) => column === cell.column) : [editorOf(cell)]
  return cells.flatMap(({ value }) => value || [])
}

/** Only a fraction or a grouped number depends on the locale. Any other value is entered as it is written. */
function isNumericCell(element: Element, value: string): boolean {
  if (!isEditedInPlace(element) || !/[.,]/.test(value) || parseNumber(value) === undefined) return false
  const shown = neighbours(element)
  return shown.length > 0 && shown.every((text) => readingsOf(text).length > 0)
}

function numberPlan(element: Element, value: string, undoes = true): Plan {
  const number = parseNumber(value)
  if (number === 'ambiguous') {
    const [first, second] = readingsOf(value)
    throw invalid('value', `${quote(value, 40)} could be ${first} or ${second}; write it without the comma`)
  }
  if (number === undefined)
    throw invalid('value', `${label(element)} takes a number such as 12.5, not ${quote(value, 40)}`)
  const { min, max } = element
  if (min !== undefined && max !== undefined && min < max && (number < min || number > max)) {
    throw invalid('value', `${label(element)} runs from ${min} to ${max}`)
  }
  // A range's own value always has a point.
  const shown = can(editorOf(element), 'range') ? undefined : decimalSignOf(neighbours(element))
  const usual: DecimalSign = (0.5).toLocaleString().includes(',') ? ',' : '.'
  const holds = (now: Element): boolean => {
    const text = editorOf(now).value ?? now.value ?? ''
    return (shown ? [readNumber(text, shown)] : readingsOf(text)).includes(number)
  }
  const oldText = editorOf(element).value ?? ''
  const [old, ...others] = shown ? [readNumber(oldText, shown)] : readingsOf(oldText)
  return {
    intent: {
      kind: 'setNumber',
      number,
      signs: shown ? [shown] : [usual, usual === '.' ? ',' : '.'],
      restores: !undoes,
    },
    readBack: takenValue(element, holds, holdsNow),
    undo:
      undoes && old !== undefined && others.length === 0
        ? numberPlan({ ...element, min: undefined }, String(old), false)
        : undefined,
  }
}

/** For a standard date or time picker. The parts that are left out stay as they are. */
function momentPlan(element: Element, value: string, undoes = true): Plan {
  const { date, time } = momentFor(element, value, 'a date such as 2025-03-31, a time such as 14:30, or both')
  // A picker that shows no seconds keeps its own.
  const shownTime =
    time?.slice(5) === ':00' && !/\d[:.]\d\d[:.]\d\d(?!\d)/.test(element.value ?? '') ? time.slice(0, 5) : time
  const holds = ({ moment }: Element): boolean | undefined =>
    moment === undefined ? undefined : moment.startsWith(date ?? '') && moment.slice(11).startsWith(shownTime || '')
  const old = [date && element.moment?.slice(0, 10), time && element.moment?.slice(11, 11 + time.length)]
    .filter(Boolean)
    .join('T')
  return {
    intent: { kind: 'setDate', text: [date, time].filter(Boolean).join('T') },
    readBack: takenValue(element, holds, (now) => `${holdsNow(now)}; the value may be outside its range`),
    undo: undoes && old ? momentPlan(element, old, false) : undefined,
  }
}
