// How a setting's value is named, in the page and in the question that confirms it.

import type { Label, Translate } from '../../../../words/index.ts'
import type { AppChoice, BrowserMode } from './contract.ts'

export const BROWSER_MODES: Record<BrowserMode, Label> = {
  off: 'modeOff',
  isolated: 'modeIsolated',
  ask: 'modeAsk',
  user: 'modeUser',
}

/** The entries of a list that are no app. */
export const SPECIAL_ENTRIES: ReadonlyMap<string, Label> = new Map<string, Label>([
  ['*', 'entryAll'],
  ['screen', 'entryScreen'],
  ['clipboard', 'entryClipboard'],
])

/** An app chooses its own name, so the entry is always shown too. */
export function appLabel(entry: string, apps: readonly AppChoice[], t: Translate): string {
  const special = SPECIAL_ENTRIES.get(entry.toLowerCase())
  if (special) return t(special)
  const name = apps.find((app) => app.entry.toLowerCase() === entry.toLowerCase())?.name
  return name && name !== entry ? `${name} (${entry})` : entry
}

/** The entries that a typed or pasted text may stand for. A list knows a site by its host, and a path without quotes. */
export function entriesTyped(typed: string): string[] {
  const text = typed.trim().replace(/^["“](.*)["”]$/, '$1')
  const host = /^(?:https?:\/\/(?:[^/@]*@)?([^/?#\s]+)|([\w.-]+\.[a-z]+(?::\d+)?)\/)/i.exec(text)?.slice(1).join('')
  if (host) return [host]
  const parts = text.includes('\\') ? [] : text.split(/[，、；,;]/).map((part) => part.trim())
  // A name may hold a comma, but not a Chinese separator.
  return [...new Set([...parts, ...(/[，、；]/.test(text) && parts.length > 0 ? [] : [text])])].filter(Boolean)
}

/** As on a keyboard: `Ctrl+Alt+Q`. */
export function keyCaps(chord: string): string {
  return chord.replace(/\s*\+\s*/g, '+').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
}

export interface KeyPress {
  readonly code: string
  readonly keyCode: number
  readonly ctrlKey: boolean
  readonly altKey: boolean
  readonly shiftKey: boolean
  readonly metaKey: boolean
}

const NAMED_KEY = /^(F\d+|Pause|ScrollLock|Escape|Space|Home|End|Insert|Delete|Page(Up|Down)|Arrow\w+|Backspace)$/

/** Undefined while only modifiers are down, and for a key that moves with the layout. */
export function chordOf({ code, keyCode, ctrlKey, altKey, shiftKey, metaKey }: KeyPress): string | undefined {
  // `keyCode` is the virtual key that the helper will hear. An input method hides it, and then the key's place must do.
  const character = keyCode === 229 ? /^(?:Key|Digit)(.)$/.exec(code)?.[1] : String.fromCharCode(keyCode)
  const key = NAMED_KEY.test(code) ? code : /^[A-Z\d]$/.exec(character ?? '')?.[0]
  const modifiers = [ctrlKey && 'ctrl', altKey && 'alt', shiftKey && 'shift', metaKey && 'win'].filter(Boolean)
  return key && [...modifiers, key.toLowerCase()].join('+')
}
