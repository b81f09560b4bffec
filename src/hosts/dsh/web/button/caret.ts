import type { MouseEvent } from 'react'

const MESSAGE_BOX = 'textarea, [contenteditable="true"]'

/** After a press by pointer the user goes on typing. A press by key must not do this: a held Enter would send the message. */
export function keepCaretInMessage(event: MouseEvent): void {
  event.preventDefault()
  const composer = event.currentTarget.closest(`:has(${MESSAGE_BOX})`)
  composer?.querySelector<HTMLElement>(MESSAGE_BOX)?.focus({ preventScroll: true })
}
