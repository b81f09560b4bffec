import type { State, WindowInfo } from '../helper/protocol.ts'
import {
  closest,
  type Element,
  hasUnreadRows,
  is,
  isActionable,
  isRow,
  rowNumbers,
  spinnerEditor,
  textOf,
} from './element.ts'
import { formatBox } from './geometry.ts'
import { plural, quote, startOf, word } from './quote.ts'

const STATE_ORDER: readonly State[] = [
  'checked',
  'mixed',
  'selected',
  'expanded',
  'collapsed',
  'disabled',
  'readonly',
  'password',
  'invalid',
  'focused',
  'offscreen',
]

export const FORMATS: readonly State[] = ['bold', 'italic', 'underlined']
export const SELECTING = 'selecting text'

/** As much of a name or value as the helper sends. */
export const QUESTION_CHARS = 1000

export interface LineOptions {
  readonly bounds?: boolean | undefined
  /** Adds automation ids, and leaves a row's cells and a numeric box's text to lines of their own. */
  readonly full?: boolean | undefined
  /** States that would only be noise here. */
  readonly without?: readonly State[]
  /** The text is a dialog's question, and so is not cut. */
  readonly wholeText?: boolean | undefined
}

export function label({ index, role, name }: Pick<Element, 'index' | 'name'> & { role: string }): string {
  return name ? `[${index}] ${role} ${quote(name)}` : `[${index}] ${role}`
}

/** Cells that can only be read, which their row's line carries. */
export function isPlainCell(element: Element): boolean {
  const inRow = element.parent !== undefined && isRow(element.parent) && element.column !== undefined
  return inRow && !isActionable(element) && element.children.length === 0
}

export function elementLine(element: Element, options: LineOptions = {}): string {
  const { name, min, max, bounds, automationId } = element
  const editor = valueHolder(element, options)
  const value = editor.value ?? element.value
  const cells = options.full ? [] : element.children.filter(isPlainCell).map(textOf)
  if (cells[0] === name) cells.shift()
  // WinUI shows a dialog inside the window.
  const asks = options.wholeText || closest(element, ({ role, parent }) => role === 'window' && parent !== undefined)
  const valueChars = asks && is(element, 'readonly') ? QUESTION_CHARS : 200
  const parts = [
    asks && element.role === 'text' && name ? `[${element.index}] text ${quote(name, QUESTION_CHARS)}` : label(element),
    value && value !== name && `value=${quote(value, valueChars, editor.valueLength)}`,
    excerpt(element),
    min !== undefined && max !== undefined && element.role === 'slider' && `(${min}-${max})`,
    cells.length > 0 && `cells=${cells.map((cell) => quote(cell, 80)).join(',')}`,
    ...shownStates(element, options),
    element.problem && `problem=${quote(element.problem, 200)}`,
    selection(element),
    extent(element),
    element.pixels?.place,
    element.cut && '(not all read; observe this element)',
    element.failed && '(its app failed to list what it holds)',
    options.full && automationId && `#${word(automationId)}`,
    options.bounds && bounds && `bounds=${formatBox(bounds)}`,
  ]
  return parts.filter(Boolean).join(' ')
}

/** What an element's line says that a later line could leave unsaid. */
export function statesInLine(element: Element, options: LineOptions): string[] {
  return [
    ...shownStates(element, options),
    ...((valueHolder(element, options).value ?? element.value) ? ['filled'] : []),
    ...(element.problem ? ['a problem'] : []),
    ...(element.selectedChars ? [SELECTING, ...formatsOf(element)] : []),
    ...(element.scrollX || element.scrollY ? ['scrolled'] : []),
  ]
}

function valueHolder(element: Element, { full }: LineOptions): Element {
  return (full ? undefined : spinnerEditor(element)) ?? element
}

function shownStates(element: Element, options: LineOptions): State[] {
  const editor = valueHolder(element, options)
  return STATE_ORDER.filter(
    (state) => showsState(editor, state) || (state !== 'readonly' && showsState(element, state)),
  ).filter((state) => !options.without?.includes(state))
}

export function exeOf(window: WindowInfo): string {
  return window.app.path.split('\\').at(-1) ?? ''
}

export function isDialog(window: WindowInfo): boolean {
  return window.kind === 'normal' && (window.owner !== 0 || window.dialogBox === true)
}

export function windowLabel(window: WindowInfo): string {
  return `${isDialog(window) ? 'dialog' : 'window'} ${window.id} ${quote(window.title)}`
}

export function windowLine(window: WindowInfo, foreground?: number): string {
  const { width, height } = window.bounds
  const parts = [
    windowLabel(window),
    exeOf(window) && word(exeOf(window)),
    window.minimized ? 'minimized' : `${width}x${height}`,
    window.maximized && 'maximized',
    window.id === foreground && 'foreground',
  ]
  return parts.filter(Boolean).join(' ')
}

function showsState(element: Element, state: State): boolean {
  // Every closed menu and drop-down is collapsed, and only a field is expected to be writable.
  if (state === 'collapsed' && (element.role === 'menuitem' || element.role === 'combobox')) return false
  if (state === 'readonly' && !['edit', 'spinner', 'slider'].includes(element.role)) return false
  return is(element, state)
}

/** A field that has got a secret counts as a password field. */
function excerpt(element: Element): string | undefined {
  const text = is(element, 'password') ? '' : (element.excerpt?.trimEnd() ?? '')
  const shown = startOf(text, 200)
  return text ? `${shown === text ? 'text' : 'starts'}=${quote(shown)}` : undefined
}

function formatsOf(element: Element): State[] {
  return FORMATS.filter((state) => is(element, state))
}

/** The text itself is left out, since it could be a piece of a secret. */
function selection(element: Element): string | undefined {
  const { selectedChars = 0 } = element
  const count = selectedChars < QUESTION_CHARS ? plural(selectedChars, 'char') : `${selectedChars}+ chars`
  return selectedChars > 0 ? `(${[`${count} selected`, ...formatsOf(element)].join(', ')})` : undefined
}

function extent(element: Element): string | undefined {
  if (element.hidesDrawnRows) return '(more rows are out of view; scroll to read them)'
  if (hasUnreadRows(element)) {
    const rows = rowNumbers(element)
    const shown = rows.length > 0 ? `rows ${(rows[0] ?? 0) + 1}-${(rows.at(-1) ?? 0) + 1}` : 'rows in view'
    return `(${shown}${element.rowCount === undefined ? '' : ` of ${element.rowCount}`}; use read or find)`
  }
  const positions = Object.entries({ down: element.scrollY, right: element.scrollX })
    .filter(([, percent]) => percent)
    .map(([direction, percent]) => `${Math.round(percent ?? 0)}% ${direction}`)
  return positions.length > 0 ? `(scrolled ${positions.join(', ')})` : undefined
}
