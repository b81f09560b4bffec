import type { InstalledApp } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, hasUnreadRows, is, scrolls } from '../../view/element.ts'
import type { Profile } from './profile.ts'

/** What opens a folder for which no app is named. */
export const EXPLORER: InstalledApp = { name: 'File Explorer', command: 'explorer.exe' }

/** The shell's view of a folder, in Explorer and in the Open and Save dialogs. */
export const explorer: Profile = {
  tidy(element) {
    if (isItemsView(element)) tidyFiles(element)
    else if (element.role === 'list' && element.parent?.className === 'SHELLDLL_DefView') tidyListView(element)
    // The address bar lies in the bar that fills while a folder loads.
    else if (element.role === 'progressbar' && element.parent?.className === 'Address Band Root')
      Object.assign(element, { role: 'pane', name: undefined, value: undefined, can: [] })
    // Nearly all of the shell's elements claim a value that can be set.
    if (element.framework === 'DirectUI' && !['edit', 'combobox', 'listitem', 'spinner'].includes(element.role))
      Object.assign(element, { can: element.can.filter((ability) => ability !== 'value') })
  },
}

/** It holds only the files in view, and finds the others by their name. */
export function isItemsView(element: Element): boolean {
  return element.className === 'UIItemsView' && can(element, 'items')
}

export function listOfFile(element: Element): Element | undefined {
  return element.role === 'listitem' ? closest(element, ({ knownAs }) => knownAs === 'files') : undefined
}

export function isFile(element: Element): boolean {
  return listOfFile(element) !== undefined && can(element, 'value')
}

/** Delete and F2 act on all the selected files, also on those in another group or out of view. */
export function mayShareSelection(file: Element): boolean {
  const list = is(file, 'selected') ? listOfFile(file) : undefined
  return list !== undefined && (hasUnreadRows(list) || selectedFiles(list).length > 1)
}

export function selectedFiles(list: Element): Element[] {
  return descendants(list).filter((part) => part.role === 'listitem' && is(part, 'selected'))
}

/** The desktop and the dialogs of old programs have a standard list view. F2 renames a file there too. */
function tidyListView(list: Element): void {
  list.knownAs = 'files'
  for (const file of list.children.filter((child) => child.role === 'listitem' && !can(child, 'value')))
    Object.assign(file, { can: [...file.can, 'value'], value: file.name })
}

function tidyFiles(list: Element): void {
  list.knownAs = 'files'
  // Its grid counts lines of icons, or groups, and not files.
  const abilities = list.can.filter((ability) => ability !== 'grid')
  Object.assign(list, { can: abilities, rowCount: undefined, moreRows: scrolls(list) || undefined })
  for (const element of descendants(list)) {
    const { className } = element
    if (className === 'UIItem') Object.assign(element, { row: undefined, column: undefined })
    if (className === 'UIProperty' && closest(element, (item) => item.className === 'UIItem')) makePlainCell(element)
  }
}

/** It poses as a text field, but keys that are sent to it jump to another file, and Enter opens that. */
function makePlainCell(cell: Element): void {
  const column =
    cell.column ?? cell.parent?.children.filter(({ className }) => className === 'UIProperty').indexOf(cell)
  Object.assign(cell, { role: 'cell', name: cell.value, can: [], row: undefined, column })
}
