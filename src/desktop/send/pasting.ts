// Pasting, and waiting for an app that takes its time over it.

import { ToolError, unless } from '../../core/errors.ts'
import type { Ask } from '../../helper/methods.ts'
import type { ClipboardContent } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, is } from '../../view/element.ts'
import { label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { sameValue } from '../../view/values.ts'
import { profileOfWindow } from '../profiles/index.ts'
import type { Scene } from '../read/scene.ts'
import { focusedIn } from '../read/scene.ts'
import type { Hands } from './hands.ts'

const ARRIVE_MS = 3000
/** After the app has read the clipboard, where nothing can show that the text is in its field. */
const UNSEEN_MS = 500
const CLIPBOARD_NOTES = {
  restored: [],
  partly: ['note: part of what the user had copied could not be put back on the clipboard'],
  superseded: [],
  pending: ['note: the clipboard is busy; what the user had copied is put back as soon as it is free'],
} as const

/** Returns notes for the answer. In a chat, an Enter that came before the text would send something else. */
export async function paste(hands: Hands, ask: Ask, scene: Scene, content: ClipboardContent): Promise<string[]> {
  const { window } = scene
  const arrival = profileOfWindow(window).pastesLate ? await watchArrival(hands, ask, scene, content.text) : undefined
  const { read, clipboard } = await ask('paste', { window: window.id, content })
  const missing = await arrival?.(read)
  if (missing) {
    throw new ToolError('EXPECTATION_FAILED', `${missing}, so nothing was sent after the paste`, {
      dispatch: 'sent',
      next: 'look at what the field holds before you go on',
      lines: CLIPBOARD_NOTES[clipboard],
    })
  }
  return [...(read ? [] : ['note: the app was not seen to read the clipboard']), ...CLIPBOARD_NOTES[clipboard]]
}

/** The function that it returns waits, and then says what is amiss. */
async function watchArrival(
  { reader, timer }: Hands,
  ask: Ask,
  scene: Scene,
  text: string | undefined,
): Promise<(read: boolean) => Promise<string | undefined>> {
  const field = focusedIn(await reader.reread(scene))
  if (text !== undefined && field && can(field, 'value', 'text') && !is(field, 'password')) {
    const contentOf = async (now: Element | undefined): Promise<string> => (now && (await reader.wholeValue(now))) ?? ''
    const before = await contentOf(field)
    return async (read) => {
      let after = before
      const holdsText = (): boolean => letters(after).includes(letters(text))
      await timer.poll(ARRIVE_MS, async () => {
        after = await contentOf(await reader.element(field))
        return (after !== before && holdsText()) || undefined
      })
      // The text may have replaced a selection that was the same. A draft that merely holds it proves nothing.
      const isReplaced = read && (sameValue(after, text, true) || field.selectedChars === text.length)
      return holdsText() && after !== '' && (after !== before || isReplaced)
        ? undefined
        : `the text did not arrive in ${label(field)}`
    }
  }
  const pixels = async (): Promise<string | undefined> =>
    (await unless(['SCREENSHOT_UNAVAILABLE'], ask('glance', { window: scene.window.id })))?.hash
  const before = await pixels()
  return async (read) => {
    if (!read) return `${windowLabel(scene.window)} did not read the clipboard`
    const changed = before && (await timer.poll(ARRIVE_MS, async () => (await pixels()) !== before || undefined))
    if (before && !changed) return `nothing showed in ${windowLabel(scene.window)}`
    // Something else may have changed the pixels, such as a caret that the app draws itself.
    await timer.pause(UNSEEN_MS)
    return undefined
  }
}

/** A chat turns emoji into pictures, and a mask adds punctuation. */
function letters(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '')
}
