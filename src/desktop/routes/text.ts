// The routes by which text, numbers and keys reach an app.

import { parseKeys } from '../../core/keys.ts'
import type { InputStep, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, editorOf } from '../../view/element.ts'
import { windowsLines } from '../../view/values.ts'
import { profileOf, profileOfWindow } from '../profiles/index.ts'
import type { Intent, Route, Step } from './route.ts'
import { byKeyboard, byMessage, byPattern, holding } from './route.ts'

const CHORD_GAP_MS = 50

export interface Typing {
  readonly typing: 'unicode' | 'clipboard'
  readonly typeDelayMs: number
}

export function setTextRoutes(element: Element, text: string, { typeDelayMs }: Typing): Route[] {
  if (element.editor !== undefined) return [byMessage(element.editor, { op: 'replaceText', text })]
  const editor = editorOf(element)
  if (editor.hwnd !== undefined && editor.control === 'edit') {
    // A standard text box starts a new line only at CR LF.
    const replace = { op: 'replaceText', text: windowsLines(text) } as const
    const numeric = editor.parent?.role === 'spinner' || element.role === 'spinner'
    return [byMessage(editor.hwnd, replace, ...(numeric ? [{ op: 'commit' } as const] : []))]
  }
  const retype = retypeRoutes(text, typeDelayMs)
  if (!can(editor, 'value')) return retype
  const set = byPattern(editor, { op: 'setValue', text }, 'value')
  if (!profileOf(editor).commitsOnFocusLoss) return [set, ...retype]
  return [
    { ...set, needs: 'foreground', first: 'focus' },
    ...retype,
    { ...set, caveat: 'the app may take this value only after the field has had the focus' },
  ]
}

/** Not for text with a new line or tab, which as keys could submit the form or leave the field. */
function retypeRoutes(text: string, ms: number): Route[] {
  if (/[\r\n\t]/.test(text)) return []
  const clear = parseKeys(text === '' ? 'ctrl+a Delete' : 'ctrl+a').map((keys): InputStep => ({ kind: 'chord', keys }))
  return [byKeyboard([...clear, { kind: 'text', text, ms }])]
}

/** Undefined where the number has to go in as text. */
export function setNumberRoutes(element: Element, number: number): Route[] | undefined {
  if (editorOf(element).control === 'edit' || !can(element, 'range')) return undefined
  return element.hwnd !== undefined && element.control === 'trackbar'
    ? [byMessage(element.hwnd, { op: 'slide', value: Math.round(number) })]
    : [byPattern(element, { op: 'setRange', number }, 'range')]
}

export function typeRoute(window: WindowInfo, text: string, { typing, typeDelayMs }: Typing): Route {
  const keystrokes = (part: string): Route => byKeyboard([{ kind: 'text', text: part, ms: typeDelayMs }])
  if (typing === 'unicode' && !profileOfWindow(window).garblesKeystrokes) return keystrokes(text)
  const steps = (text.match(/[\r\n\t]+|[^\r\n\t]+/g) ?? []).flatMap((part): readonly Step[] =>
    /[\r\n\t]/.test(part) ? keystrokes(part).steps : [{ kind: 'paste', content: { text: part } }],
  )
  return { via: 'clipboard', needs: 'foreground', first: 'focus', steps }
}

export function keysRoute({ chords, repeat, holdMs }: Extract<Intent, { kind: 'keys' }>): Route {
  // A chord may open a menu or dialog, which must be there before the next one comes.
  const gap: InputStep[] = chords.length > 1 ? [{ kind: 'pause', ms: CHORD_GAP_MS }] : []
  const once = chords.flatMap((keys): InputStep[] => [
    ...(holdMs ? holding(keys, [{ kind: 'pause', ms: holdMs }]) : [{ kind: 'chord', keys } as const]),
    ...gap,
  ])
  return byKeyboard(Array(repeat).fill(once).flat())
}
