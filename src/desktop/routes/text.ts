// The routes by which text, numbers and keys reach an app.

import type { InputStep, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, can, editorOf, isActionable, isEditedInPlace, isItemEditor, isRow } from '../../view/element.ts'
import { writeNumber } from '../../view/numbers.ts'
import { windowsLines } from '../../view/values.ts'
import { profileOf, profileOfWindow } from '../profiles/index.ts'
import type { Place } from '../read/scene.ts'
import { focusedIn } from '../read/scene.ts'
import type { Intent, Manner, Route, Step } from './route.ts'
import { byKeyboard, byMessage, byPattern, chords, holding, thenLeave } from './route.ts'

const CHORD_GAP_MS = 50
/** A person would paste more than this. */
const MAX_RETYPED_CHARS = 300

export interface Typing {
  readonly typing: 'unicode' | 'clipboard'
  readonly typeDelayMs: number
}

export function setTextRoute(
  { scene, element = scene.root }: Place,
  text: string,
  isSecret: boolean,
  typing: Typing,
  manner?: Manner,
): Route {
  const isInside = element.column !== undefined && !isRow(element) && profileOf(element).editsInsideCells
  if (isEditedInPlace(element))
    return { via: 'keyboard', needs: 'pointer', steps: [{ kind: isInside ? 'editInsideCell' : 'editInPlace', text }] }
  const steps = replaceSteps(scene.window, element, text, isSecret, typing, manner)
  if (manner === 'noItem' && text !== '') steps.push({ kind: 'dropItem', text })
  const via = steps.some(({ kind }) => kind === 'paste') ? 'clipboard' : 'keyboard'
  // In a document a click could follow a link, and on a combo box it could open the list.
  const route: Route = {
    via,
    needs: 'foreground',
    first: editorOf(element).role === 'edit' ? 'clickIn' : 'focus',
    steps,
  }
  return isItemEditor(element) ? route : thenLeave(route)
}

/** For a text field that has the focus: selects all that it holds, and enters the text in its place. */
export function replaceSteps(
  window: WindowInfo,
  field: Element,
  text: string,
  isSecret: boolean,
  { typing, typeDelayMs }: Typing,
  manner?: Manner,
): Step[] {
  const editor = editorOf(field)
  // A standard text box may ignore Ctrl+A, or its app may have given that key another use.
  const hwnd = field.editor ?? (editor.control === 'edit' ? editor.hwnd : undefined)
  const selectAll: Step =
    hwnd === undefined
      ? { kind: 'keyboard', input: chords('ctrl+a'), stay: true }
      : { kind: 'message', hwnd, operation: { op: 'selectAll' } }
  if (text === '') return [selectAll, { kind: 'keyboard', input: chords('BackSpace'), stay: true }]
  // As keys, a new line or tab could submit the form or leave the field. Other programs watch the clipboard for secrets.
  const pastes =
    manner === 'pasted' ||
    /[\r\n\t]/.test(text) ||
    text.length > MAX_RETYPED_CHARS ||
    typing === 'clipboard' ||
    profileOfWindow(window).garblesKeystrokes
  if (pastes && !isSecret) return [selectAll, { kind: 'paste', content: { text: windowsLines(text) } }]
  if (manner === 'pointLast') return [selectAll, { kind: 'keyboard', input: pointLast(text, typeDelayMs), stay: true }]
  const typed: InputStep = { kind: 'text', text, ms: typeDelayMs }
  // A combo box may have added a suggestion, which is selected. A text box is asked first, since it may have passed the focus on.
  if (field.role === 'combobox')
    return [selectAll, { kind: 'keyboard', input: [typed, ...chords('Delete')], stay: true }]
  const dropSuggestion: Step[] = field.role === 'edit' && !isSecret ? [{ kind: 'dropSuggestion', field, text }] : []
  return [selectAll, { kind: 'keyboard', input: [typed], stay: true }, ...dropSuggestion]
}

/** A field that rewrites its number at every key turns "12." into "12", and "00" into "0". These keys pass through neither. */
function pointLast(number: string, ms: number): InputStep[] {
  const [whole = '', point = '', fraction = ''] = number.split(/([.,])/)
  const typed = (text: string): InputStep => ({ kind: 'text', text, ms })
  const isBelowOne = /^-?0$/.test(whole)
  return [
    typed((isBelowOne ? whole.replace('0', '1') : whole) + fraction),
    ...chords('Left', fraction.length),
    typed(point),
    ...(isBelowOne ? [...chords('Left shift+Left'), typed('0')] : []),
  ]
}

/** Where it is typed, there is a route for each decimal sign that the app may want. */
export function setNumberRoutes(
  place: Place,
  { number, signs, restores }: Extract<Intent, { kind: 'setNumber' }>,
  typing: Typing,
): Route[] {
  const element = place.element ?? place.scene.root
  if (element.role === 'spinner' || editorOf(element).role === 'edit' || isEditedInPlace(element)) {
    const texts = new Set(signs.map((sign) => writeNumber(number, sign)))
    return [...texts].map((text) => setTextRoute(place, text, false, typing))
  }
  // No number of key presses is known to reach a value on any other slider.
  const set =
    element.hwnd !== undefined && element.control === 'trackbar'
      ? byMessage(element.hwnd, { op: 'slide', value: Math.round(number) })
      : byPattern(element, { op: 'setRange', number }, 'range')
  const snap: Step[] = profileOf(element).setsBetweenTicks && !restores ? [{ kind: 'snapToTick', number }] : []
  if (element.role !== 'scrollbar') return [thenLeave({ ...set, first: 'focus', steps: [...set.steps, ...snap] })]
  // Dragging the thumb gives it no focus, but makes its document the active one.
  const document = ancestors(element).find(({ role, parent }) => role === 'window' && parent)?.hwnd
  if (document === undefined) return [set]
  return [{ ...set, needs: 'foreground', steps: [...byMessage(document, { op: 'focus' }).steps, ...set.steps] }]
}

export function setDateRoute({ hwnd = 0 }: Element, text: string): Route {
  return thenLeave({ ...byMessage(hwnd, { op: 'setDate', text }), via: 'keyboard', first: 'focus' })
}

export function selectTextRoute(
  element: Element,
  { start, end, first, last }: Extract<Intent, { kind: 'selectText' }>,
): Route {
  const route =
    element.control !== 'edit' || element.hwnd === undefined
      ? byPattern(element, { op: 'selectText', first, last })
      : byMessage(element.hwnd, { op: 'selectText', start, end })
  return { ...route, needs: 'foreground', first: 'focus' }
}

export function typeRoute(
  { scene, element = focusedIn(scene) }: Place,
  text: string,
  { typing, typeDelayMs }: Typing,
): Route {
  const keystrokes = (part: string): Route => byKeyboard([{ kind: 'text', text: part, ms: typeDelayMs }])
  // In a list, letters jump to an item, and Ctrl+V is a command.
  const wantsKeys = element && !element.pixels && isActionable(element) && !can(element, 'value', 'text')
  if (typing === 'unicode' && (wantsKeys || !profileOfWindow(scene.window).garblesKeystrokes)) return keystrokes(text)
  const steps = (text.match(/[\r\n\t]+|[^\r\n\t]+/g) ?? []).flatMap((part): readonly Step[] =>
    /[\r\n\t]/.test(part) ? keystrokes(part).steps : [{ kind: 'paste', content: { text: part } }],
  )
  return { via: 'clipboard', needs: 'foreground', first: 'focus', steps }
}

export function keysRoute({ chords: sequence, repeat, holdMs }: Extract<Intent, { kind: 'keys' }>): Route {
  // A chord may open a menu or dialog, which must be there before the next one comes.
  const gap: InputStep[] = sequence.length > 1 ? [{ kind: 'pause', ms: CHORD_GAP_MS }] : []
  const once = sequence.flatMap((keys): InputStep[] => [
    ...(holdMs ? holding(keys, [{ kind: 'pause', ms: holdMs }]) : [{ kind: 'chord', keys } as const]),
    ...gap,
  ])
  return byKeyboard(Array(repeat).fill(once).flat())
}
