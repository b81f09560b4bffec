// The data of the helper's methods on pixels. Frames stay in the helper, and every position is in screen pixels.

import type { Box, Point } from './protocol.ts'

export interface Frame {
  /** The helper keeps the last few frames; an older one gives STALE_STATE. */
  readonly frame: number
  readonly bounds: Box
  readonly method: string
  /** The window had to be shown for a moment, and was put back. */
  readonly raised: boolean
  /** False when the window was covered, where an app may stop drawing. */
  readonly live: boolean
  /** All one colour. */
  readonly blank: boolean
  /** Equal for equal pixels. */
  readonly hash: string
}

export interface GrabRequest {
  /** 0 for all monitors. */
  readonly window: number
  /** From back to front. */
  readonly popups: readonly number[]
  readonly mayRaise: boolean
  /** For all monitors: the windows that may be seen. Any other is painted out, also one that has only just opened. */
  readonly shown?: readonly number[] | undefined
  /** Only other lasting frames push it out of the helper. */
  readonly lasting?: boolean | undefined
}

export interface EncodeRequest {
  readonly frame: number
  readonly region?: Box | undefined
  /** Enlarges by this factor, as far as the limits allow. Default 1. */
  readonly scale?: number | undefined
  readonly maxPixels: number
  readonly maxSide: number
  readonly format: 'png' | 'jpeg'
  /** Outlines with labels, drawn after scaling so that they stay legible. */
  readonly marks?: readonly { readonly label: string; readonly bounds: Box }[] | undefined
  /** For OCR: redrawn dark on white, without borders and solid icons. */
  readonly textOnly?: boolean | undefined
  /** With `textOnly`: widens it by this factor, and makes thin strokes bolder. */
  readonly stretch?: number | undefined
  readonly crosshair?: Point | undefined
}

export interface Encoded {
  readonly base64: string
  readonly width: number
  readonly height: number
  /** The part of the screen that it shows. */
  readonly bounds: Box
}

export interface Word {
  readonly text: string
  readonly bounds: Box
}

export interface Shapes {
  /** Outlined or filled shapes of about a button's size. */
  readonly boxes: Box[]
  /** The insides of those that are plain, and outlined or white, as a text field is. */
  readonly wells: Box[]
  /** Thin lines that stand alone. */
  readonly underlines?: Box[]
  /** Small squares that are empty, or hold a tick or a cross. */
  readonly ticks?: TickBox[]
}

export interface TickBox {
  readonly bounds: Box
  readonly isChecked: boolean
}

export interface PixelChange {
  /** The share of the compared area that differs, from 0 to 1. A blinking caret does not count. */
  readonly share: number
  /** Around all that differs; absent when nothing does. */
  readonly bounds?: Box
}
