import type { WindowInfo } from '../helper/protocol.ts'
import { inTitleBar } from './drawn.ts'
import type { Element } from './element.ts'
import { closest, is, isActionable } from './element.ts'
import { isDialog } from './lines.ts'
import { errorOf } from './mentions.ts'
import type { Role } from './roles.ts'

const COMMANDS: ReadonlySet<Role> = new Set(['button', 'splitbutton', 'menuitem', 'link', 'checkbox', 'radio', 'tab'])
const MAX_MESSAGE_BOX_ELEMENTS = 40

/** A command, or the text on one. */
export function isCaption(element: Element): boolean {
  const command = element.role === 'text' ? element.parent : element
  return command !== undefined && COMMANDS.has(command.role)
}

function isMessage(element: Element): boolean {
  const isText = element.role === 'text' || (['edit', 'document'].includes(element.role) && is(element, 'readonly'))
  return isText && !isCaption(element) && !inTitleBar(element) && !closest(element, ({ role }) => role === 'tooltip')
}

/** The parts of a dialog that say something, without the labels of its fields. */
export function messageParts(elements: readonly Element[]): Element[] {
  const isLabel = ({ name }: Element): boolean =>
    !/[?？]/.test(name ?? '') &&
    elements.some((other) => other.name === name && isActionable(other) && !isMessage(other))
  return elements.filter((element) => isMessage(element) && messageText(element) !== '' && !isLabel(element))
}

export function messageText({ role, name, value }: Element): string {
  return (role === 'text' ? name : value) ?? ''
}

/** It has words and buttons, but nothing to fill in. */
export function isMessageBox(elements: readonly Element[]): boolean {
  const isField = (element: Element): boolean =>
    isActionable(element) && !isCaption(element) && !isMessage(element) && !inTitleBar(element)
  return elements.length <= MAX_MESSAGE_BOX_ELEMENTS && !elements.some(isField)
}

/** All that a box says, if it reports an error. `drawn` is the part of its message that only its pixels have. */
export function errorInBox(title: string, elements: readonly Element[], drawn = ''): string | undefined {
  const message = [...messageParts(elements).map(messageText), drawn].filter(Boolean).join('\n')
  return isMessageBox(elements) ? errorOf(title, message) : undefined
}

export function errorInWindow(window: WindowInfo, elements: readonly Element[], drawn = ''): string | undefined {
  return isDialog(window) ? errorInBox(window.title, elements, drawn) : undefined
}
