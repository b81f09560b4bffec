import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest, is } from '../../view/element.ts'
import type { Profile } from './profile.ts'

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

export function isNotepad({ app }: WindowInfo): boolean {
  return app.aumid?.startsWith('Microsoft.WindowsNotepad_') ?? false
}

export function isEditor({ className, role }: Element): boolean {
  return className === 'RichEditD2DPT' || role === 'document'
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
