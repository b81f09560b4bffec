import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest } from '../../view/element.ts'
import { isSplash } from '../../view/launching.ts'
import { chromium } from './chromium.ts'
import { excel } from './excel.ts'
import { explorer } from './explorer.ts'
import { fileDialog } from './file-dialog.ts'
import { notepad } from './notepad.ts'
import { officeSplash } from './office-splash.ts'
import type { Profile } from './profile.ts'
import { qt } from './qt.ts'
import { ribbon } from './ribbon.ts'
import { storeFrame } from './store.ts'
import { weChat } from './wechat.ts'
import { win32 } from './win32.ts'
import { winForms } from './winforms.ts'
import { word } from './word.ts'
import { wpf } from './wpf.ts'
import { xaml } from './xaml.ts'

const PROFILES: readonly Profile[] = [
  win32,
  winForms,
  wpf,
  xaml,
  storeFrame,
  chromium,
  qt,
  ribbon,
  officeSplash,
  notepad,
  excel,
  word,
  explorer,
  fileDialog,
  weChat,
]

/** Empty for a toolkit of which nothing is known. */
export function profileOf(element: Element): Profile {
  // Windows names a framework only for the classic controls that are windows, not for their items and parts.
  const framework = closest(element, (candidate) => candidate.framework !== undefined)?.framework
  return PROFILES.find((profile) => framework !== undefined && profile.framework === framework) ?? {}
}

/** The facts of all the profiles that fit, such as an app's and its toolkit's. A later one overrides an earlier. */
export function profileOfWindow(window: WindowInfo): Profile {
  return Object.assign({}, ...PROFILES.filter((profile) => profile.fits?.(window)))
}

/** Each profile knows the elements that it mends by their shape, since they may name no framework. */
export function tidy(element: Element): void {
  for (const profile of PROFILES) profile.tidy?.(element)
}

/** Every profile is asked, since a toolkit may lie inside another's window. */
export function sleeps(window: WindowInfo, root: Element): boolean {
  return PROFILES.some((profile) => profile.isAsleep?.(window, root))
}

export function showsSplash(window: WindowInfo, elements: readonly Element[]): boolean {
  return profileOfWindow(window).isSplash ?? isSplash(window, elements)
}
