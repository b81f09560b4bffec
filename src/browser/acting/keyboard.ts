import * as z from 'zod'
import { ToolError } from '../../core/errors.ts'
import type { Tab } from '../connection/tab.ts'
import type { Watching } from '../connection/watch.ts'
import { watched } from '../connection/watch.ts'
import type { Found } from '../find/locate.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import { focusOf } from '../scene/scene.ts'
import { addressOf, permitSite } from '../sites.ts'

/** Longer text is inserted at once, as a paste is. */
const MAX_KEYSTROKES = 100

/** Keys go wherever the focus is, so it is checked that the element took it. */
export async function giveFocus(context: Watching, { item }: Found, caret?: 'end' | 'all'): Promise<void> {
  const took = await item.document.ask(
    context,
    z.boolean(),
    (reader, arg) => {
      const element = reader.elementOf(arg.id) as HTMLElement | undefined
      element?.focus()
      if (!element || reader.focused() !== element) return false
      if (!arg.caret) return true
      if (reader.isField(element)) element.select()
      else getSelection()?.selectAllChildren(element)
      // Some kinds of field refuse setSelectionRange.
      if (arg.caret === 'end') getSelection()?.modify('move', 'forward', 'documentboundary')
      return true
    },
    { id: item.node.id, caret },
  )
  if (!took) throw new ToolError('NOT_SETTABLE', `${labelOf(item)} does not take the keyboard`)
}

/** Returns what has the keyboard, if its site may be operated. */
export async function permitFocus(context: Reading, tab: Tab): Promise<Found | undefined> {
  const scene = await readScene(context, tab)
  const item = focusOf(scene)
  if (item?.withheld) {
    throw new ToolError('APP_DENIED', `the focus is in ${labelOf(item)}, which is ${item.withheld}`, {
      next: 'repeat with the ref of an element outside it',
    })
  }
  if (item) await permitSite(context, addressOf(tab, item.document.frame))
  return item && { scene, item }
}

export function pressChord(context: Watching, tab: Tab, name: string): Promise<void> {
  return watched(context, tab, () => tab.page.keyboard.press(name))
}

/** Key by key, since suggestion lists and code boxes listen for keys. A stop halts it between two of them. */
export async function typeText(context: Watching, tab: Tab, text: string): Promise<void> {
  const { keyboard } = tab.page
  if (text.length > MAX_KEYSTROKES) return watched(context, tab, () => keyboard.insertText(text))
  for (const character of text) {
    // As keys, these would send a half-written message or leave the field.
    const asText = character === '\n' || character === '\t'
    await watched(context, tab, () => (asText ? keyboard.insertText(character) : keyboard.type(character)))
  }
}
