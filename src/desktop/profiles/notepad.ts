import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest, is } from '../../view/element.ts'
import type { Profile } from './profile.ts'

const EDITOR_CLASS = 'RichEditD2DPT'

/** The Notepad of Windows 11. It opens with the tabs of its last session, and they may hold unsaved work. */
export const notepad: Profile = {
  fits: isNotepad,
  garblesKeystrokes: true,
}

/** The keys that leave a tab and its text as they are. */
export const HARMLESS_KEYS = [
  'ctrl+n ctrl+t ctrl+shift+n ctrl+o ctrl+Tab ctrl+shift+Tab ctrl+f ctrl+a ctrl+c alt+F4 Escape F3',
  'Up Down Left Right Home End ctrl+Home ctrl+End Page_Up Page_Down',
].join(' ')

/** These act on the tab wherever the focus is. */
export const TAB_KEYS = 'ctrl+w ctrl+F4 ctrl+s ctrl+alt+s'

/** The keys after which another tab is in front. */
export const LEAVING_KEYS = [
  'ctrl+w ctrl+F4 ctrl+Tab ctrl+shift+Tab',
  ...Array.from({ length: 9 }, (_, position) => `ctrl+${position + 1}`),
].join(' ')

/** By its editor too, since a process may not tell its app id. */
export function showsNotepad(window: WindowInfo, elements: readonly Element[]): boolean {
  const isNewEditor = ({ className }: Element): boolean => className === EDITOR_CLASS
  return isNotepad(window) ? elements.some(isEditor) : window.className === 'Notepad' && elements.some(isNewEditor)
}

/** It is the second, in any language. */
export function isEditMenu(item: Element): boolean {
  return item.parent?.role === 'menubar' && item.parent.children.filter(({ role }) => role === 'menuitem')[1] === item
}

export function isNotepad({ app }: WindowInfo): boolean {
  return app.aumid?.startsWith('Microsoft.WindowsNotepad_') ?? false
}

export function isEditor({ className, role }: Element): boolean {
  return className === EDITOR_CLASS || role === 'document'
}

export function tabsIn(elements: readonly Element[]): Element[] {
  return elements.filter(
    (element) => element.role === 'tab' && closest(element, ({ automationId }) => automationId === 'TabListView'),
  )
}

export function selectedTabIn(elements: readonly Element[]): Element | undefined {
  const tabs = tabsIn(elements)
  return tabs.length === 1 ? tabs[0] : tabs.find((tab) => is(tab, 'selected'))
}

export function newTabButtonIn(elements: readonly Element[]): Element | undefined {
  return elements.find(({ automationId }) => automationId === 'AddButton')
}

/** A tab without a file is titled by a word for Untitled, or by its first line. */
export function showsFile({ title }: WindowInfo): boolean {
  return /\.\w+ - /.test(title)
}

export function hasUnsavedChanges({ title }: WindowInfo): boolean {
  return title.startsWith('*')
}

export function tabTitleOf({ title }: WindowInfo): string {
  return title.replace(/^\*/, '').replace(/^(.*) - .*$/, '$1')
}
