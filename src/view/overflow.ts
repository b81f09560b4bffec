// The commands for which a toolbar has no room. They are behind a button at its end.

import type { Element } from './element.ts'
import { is } from './element.ts'
import { label } from './lines.ts'

/** WinForms keeps such a command in the tree. */
export function isOverflowed(command: Element): boolean {
  const opener = command.parent?.role === 'toolbar' ? command.parent.children.at(-1) : undefined
  return is(command, 'offscreen') && opener?.role === 'menuitem' && !is(opener, 'offscreen')
}

export function overflowOpeners(elements: readonly Element[]): Element[] {
  const openers = elements.flatMap((element) => {
    if (isOverflowed(element)) return element.parent?.children.at(-1) ?? []
    return element.automationId === 'OverflowButton' && !is(element, 'checked') ? element : []
  })
  return [...new Set(openers)]
}

export function overflowNotes(elements: readonly Element[]): string[] {
  return overflowOpeners(elements).map((opener) => `note: a click on ${label(opener)} shows more of its toolbar`)
}
