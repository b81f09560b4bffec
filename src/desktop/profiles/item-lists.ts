// How the lists and drop-downs of some toolkits choose their items.

import type { RawNode } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { isEditedInPlace } from '../../view/element.ts'
import { profileOf } from './index.ts'
import { wpf } from './wpf.ts'
import { isClassName } from './wpf-names.ts'

/** Typing in such a combo box chooses the first item that starts with the text, even if another has it whole. */
export function hidesItemsWhileClosed(element: Element): boolean {
  return element.role === 'combobox' && profileOf(element) === wpf && !isEditedInPlace(element)
}

/** An item that stands for one of the app's objects, which no text can replace. */
export function isRecord(nodes: readonly RawNode[], item: Element): boolean {
  const ownName = nodes.find(({ key }) => key === item.key)?.name ?? ''
  return isClassName(ownName) || item.children.filter(({ role }) => role === 'text').length > 1
}

/** Whether a click may leave other items selected. WPF does not tell a list's SelectionMode. */
export function mayAddToSelection(list: Element): boolean {
  const isListBox = profileOf(list) === wpf && ['list', 'grid'].includes(list.role) && list.className !== 'DataGrid'
  return isListBox || list.selectedRows !== undefined
}
