import type { Ability, Box, RawNode, State } from '../helper/protocol.ts'
import { area, centre, contains, intersect } from './geometry.ts'
import type { Role } from './roles.ts'

export interface Element extends RawNode {
  /** The number that the agent knows it by; 0 until an IndexTable has given it one. */
  index: number
  role: Role
  name?: string
  /** Its app gives it no name, though a profile may have. */
  readonly unnamed?: boolean
  value?: string
  /** An id that a profile gives it, which is the same in every version of the window. */
  knownAs?: string
  /** The top-level window that it is in, which may be a popup. */
  readonly window: number
  readonly parent: Element | undefined
  readonly children: Element[]
  /** The part that takes a click for it, such as a tree item's text. Like `opener`, it may have been left out of the tree. */
  face?: Element | undefined
  /** A face or opener that is only a place on its element, and so is clicked exactly there or not at all. */
  readonly isSpot?: boolean
  /** The button that expands and collapses it. */
  opener?: Element | undefined
  /** Of a date picker that is typed into: the date that it has taken, as its app writes it. */
  readonly pickedDate?: string
  /** What OCR has read in a combo box that tells no value. Only some readings have it, so it is never compared. */
  seenValue?: string | undefined
  /** What stands on the panel that the app has laid over this element. */
  veil?: Element | undefined
  /** In a view: a list that is read by OCR has rows that cannot be seen. */
  hidesDrawnRows?: boolean
  /** Set for what was found in pixels. `place` is where, as in `@0.42,0.81`. `control` is the tree's element that shows this text. */
  readonly pixels?: { readonly source: 'ocr' | 'box' | 'model'; readonly place?: string; readonly control?: Element }
}

const ROWS: ReadonlySet<Role> = new Set(['row', 'listitem', 'item', 'treeitem'])
const CONTROLS: ReadonlySet<Role> = new Set([
  'button',
  'checkbox',
  'combobox',
  'edit',
  'link',
  'listitem',
  'menuitem',
  'radio',
  'slider',
  'spinner',
  'splitbutton',
  'tab',
  'treeitem',
  'document',
])

export function is(element: Element, state: State): boolean {
  return element.states.includes(state)
}

export function can(element: Element, ...abilities: Ability[]): boolean {
  return abilities.some((ability) => element.can.includes(ability))
}

export function isRow(element: Element): boolean {
  return ROWS.has(element.role)
}

export function takesText({ role }: Pick<Element, 'role'>): boolean {
  return ['edit', 'document', 'combobox', 'spinner'].includes(role)
}

export function isActionable(element: Element): boolean {
  if (CONTROLS.has(element.role) || can(element, 'invoke', 'toggle', 'select', 'expand')) return true
  return can(element, 'value', 'range') && !is(element, 'readonly')
}

/** The text box of a numeric box, which holds its value. Actions on the numeric box reach it. */
export function spinnerEditor(element: Element | undefined): Element | undefined {
  return element?.role === 'spinner' ? element.children.find(({ role }) => role === 'edit') : undefined
}

export function scrolls(element: Element): boolean {
  return element.scrollX !== undefined || element.scrollY !== undefined
}

/** Whether a list or grid has rows that were not read with it. */
export function hasUnreadRows(element: Element): boolean {
  if (element.rowCount === undefined) return element.moreRows === true
  return (element.moreRows === true || element.control !== undefined) && rowNumbers(element).length < element.rowCount
}

/** The rows that were read, from 0 and in order. */
export function rowNumbers(list: Element): number[] {
  return [...new Set(descendants(list).flatMap(({ row }) => row ?? []))].sort((a, b) => a - b)
}

/** A cell with a value is usually named after its position. */
export function textOf(element: Element): string {
  return (element.column === undefined ? element.name : (element.value ?? element.name)) ?? ''
}

/** In document order. */
export function descendants(element: Element): Element[] {
  const found: Element[] = []
  const visit = (child: Element): void => {
    found.push(child)
    child.children.forEach(visit)
  }
  element.children.forEach(visit)
  return found
}

/** From the parent up. */
export function ancestors(element: Element): Element[] {
  return element.parent ? [element.parent, ...ancestors(element.parent)] : []
}

export function closest(element: Element, test: (candidate: Element) => boolean): Element | undefined {
  return test(element) ? element : element.parent && closest(element.parent, test)
}

/** The part that its window and its scrolling or native containers leave in view. */
export function visibleBounds(element: Element): Box | undefined {
  if (is(element, 'offscreen')) return undefined
  // A menu's items lie outside the item that opened it, and a combo box's rows outside the box.
  const clips = ancestors(element).filter((parent) => parent.hwnd !== undefined || scrolls(parent) || !parent.parent)
  const open = closest(element, ({ role }) => role === 'menu' || role === 'menuitem')
  if (element.parent?.role === 'combobox' && isRow(element)) return element.bounds
  return (open ? [] : clips).reduce<Box | undefined>(
    (box, { bounds }) => (box && bounds ? intersect(box, bounds) : box),
    element.bounds,
  )
}

/** The nearest element that is a window of its own. */
export function hostOf(element: Element): Element | undefined {
  return closest(element, ({ hwnd }) => hwnd !== undefined)
}

export function holdsFocus(element: Element): boolean {
  return [element, ...descendants(element)].some((candidate) => is(candidate, 'focused'))
}

/** The text box inside a numeric box or combo box, or else the element itself. */
export function editorOf(element: Element): Element {
  const holdsEditor = element.role === 'spinner' || element.role === 'combobox'
  return (holdsEditor && descendants(element).find(({ role }) => role === 'edit')) || element
}

/** What takes the focus for this element: for a row, its list. */
export function fieldOf(element: Element): Element {
  return (isRow(element) && element.parent) || element
}

export function isToggle(element: Element): boolean {
  return element.role === 'checkbox' || can(element, 'toggle')
}

/** Whether its middle can be seen, or it is too large for that and a part can. */
export function isInView(element: Element): boolean {
  const visible = visibleBounds(element)
  if (!visible || !element.bounds) return false
  return contains(visible, centre(element.bounds)) || area(visible) > 100 * 100
}

/** A standard list box or combo box, whose rows the helper reaches by number. */
export function isStringList({ control, hwnd }: Element): boolean {
  return hwnd !== undefined && (control === 'listbox' || control === 'combobox')
}

/** A cell or row that shows a value, and gets an editor only while it is being changed. */
export function isEditedInPlace(element: Element): boolean {
  return element.hwnd === undefined && (element.column !== undefined || isRow(element)) && can(element, 'value')
}

const TAB_STOPS: ReadonlySet<Role> = new Set([
  'edit',
  'document',
  'button',
  'checkbox',
  'combobox',
  'list',
  'tree',
  'grid',
  'slider',
  'tabs',
])

/** Where the focus can go from a field without setting anything, or leaving the field's own form. A radio button would check itself. */
export function nextStop(field: Element): Element | undefined {
  const form = ancestors(field).find(({ role, parent }) => role === 'window' || !parent)
  const isPart = (element: Element): boolean =>
    ancestors(element).some(({ role }) =>
      [
        'titlebar',
        'toolbar',
        'menubar',
        'statusbar',
        'scrollbar',
        'combobox',
        'list',
        'tree',
        'grid',
        'slider',
      ].includes(role),
    ) ||
    (element.role === 'button' && ancestors(element).some(({ role }) => role === 'spinner'))
  const all = form ? descendants(form) : []
  const own = new Set([field, ...ancestors(field), ...descendants(field)])
  const position = all.indexOf(field)
  return [...all.slice(position + 1), ...all.slice(0, position)].find(
    (element) =>
      TAB_STOPS.has(element.role) &&
      !own.has(element) &&
      !is(element, 'disabled') &&
      !is(element, 'offscreen') &&
      !isPart(element),
  )
}

/** The box in which a list, tree or grid lets an item be edited. Leaving it would end the editing. */
export function isItemEditor(element: Element): boolean {
  return (
    ancestors(element).some((parent) => ['list', 'tree', 'grid', 'table'].includes(parent.role)) &&
    element.hwnd !== undefined
  )
}
