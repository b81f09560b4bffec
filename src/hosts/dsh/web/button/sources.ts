import { LabelledError } from '../../../../words/index.ts'
import type { AskHost } from '../host.ts'
import { captureInBrowser } from './browser-capture.ts'

/** Gives a PNG, or undefined if the user cancelled. */
export type ImageSource = (ask: AskHost, signal: AbortSignal) => Promise<Blob | undefined>

let skipSystemSnip = false

export const takeScreenshot: ImageSource = async (ask, signal) => {
  if (skipSystemSnip) return captureInBrowser()
  const snip = await ask('snip', {}, signal)
  if (snip.outcome === 'taken') return pngFrom(snip.base64)
  if (snip.outcome === 'cancelled') return undefined
  if (navigator.userActivation?.isActive ?? true) return captureInBrowser()
  // A browser captures only just after a click, and finding out took longer than that.
  skipSystemSnip = true
  throw new LabelledError('clickAgain')
}

export const takeClipboardImage: ImageSource = async (ask, signal) => {
  const { base64 } = await ask('clipboardImage', {}, signal)
  if (base64 === undefined) throw new LabelledError('noCopiedImage')
  return pngFrom(base64)
}

function pngFrom(base64: string): Blob {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length).map((_, position) => text.charCodeAt(position))
  return new Blob([bytes], { type: 'image/png' })
}
