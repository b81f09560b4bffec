// Controls that the tree has, but whose text only their pixels have.

import type { Element } from './element.ts'
import { descendants, isRow, textOf, visibleBounds } from './element.ts'

/** A .NET list that draws its rows names them after their class. */
const NO_TEXT = /^$|^[A-Z]\w*(?:[.+][A-Z]\w*)+$/
/** A button with just an icon is about square. */
const CAPTION_SHAPE = 1.3

const known = new WeakMap<readonly Element[], Element[]>()

/** An open popup menu that lists no items, as an owner-drawn one may. */
export function isMuteMenu(element: Element): boolean {
  return element.role === 'menu' && isEmptyPopup(element)
}

/** A list, tree, menu or tab strip whose app draws all the items. */
export function isMuteList({ role, children }: Element): boolean {
  if (!['list', 'tree', 'menu', 'menubar', 'menuitem', 'tabs', 'combobox'].includes(role)) return false
  const items = children.filter(isItem)
  const [first] = items
  if (!first || !NO_TEXT.test(textOf(first))) return false
  const saysMore = (part: Element): boolean => !isItem(part) && textOf(part) !== ''
  return items.every((item) => textOf(item) === textOf(first) && !item.value && !descendants(item).some(saysMore))
}

/** Those in view: the items of mute lists, and buttons without a name such as Tk's. */
export function muteControls(elements: readonly Element[]): readonly Element[] {
  const found =
    known.get(elements) ??
    elements
      .flatMap((element) => (isMuteList(element) ? itemsIn(element) : isMuteButton(element) ? [element] : []))
      .filter((element) => visibleBounds(element))
  known.set(elements, found)
  return found
}

export function hasMuteParts(elements: readonly Element[]): boolean {
  return muteControls(elements).length > 0 || elements.some(isEmptyPopup)
}

export function isItem(element: Element): boolean {
  return isRow(element) || element.role === 'menuitem' || element.role === 'tab'
}

function itemsIn({ children }: Element): Element[] {
  return children.filter(isItem).flatMap((item) => [item, ...(item.role === 'treeitem' ? itemsIn(item) : [])])
}

function isEmptyPopup({ role, parent, children, name }: Element): boolean {
  return !parent && children.length === 0 && (role === 'menu' || (role !== 'tooltip' && !name))
}

function isMuteButton({ role, name, hwnd, bounds }: Element): boolean {
  const isButton = role === 'button' || role === 'checkbox' || role === 'radio'
  return isButton && !name && hwnd !== undefined && !!bounds && bounds.width >= CAPTION_SHAPE * bounds.height
}
