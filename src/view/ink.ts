// Compares two pictures of one place by their edges, which a highlight or a change of colour leaves where they are.

import type { Box, Point } from '../helper/protocol.ts'
import { contains } from './geometry.ts'

/** Four bytes a pixel, row by row. */
export interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array
}

/** Counts of edge pixels. */
export interface InkChange {
  readonly kept: number
  readonly lost: number
  readonly gained: number
}

const SHARP = 64
const FAINT = 24
/** Edges that run on for this long are a border, a focus rectangle or a caret. */
const [LINE_WIDTH, LINE_HEIGHT] = [20, 13]

export function inkChange(before: Pixels, after: Pixels, ignored: readonly Box[] = []): InkChange {
  const [old, now] = [edgesOf(before), edgesOf(after)]
  const lines = new Set([...linesIn(old, before), ...linesIn(now, after)])
  const change = { kept: 0, lost: 0, gained: 0 }
  old.forEach((was, pixel) => {
    const is = now[pixel] ?? 0
    if (Math.max(was, is) < SHARP || lines.has(pixel)) return
    const point = { x: pixel % before.width, y: Math.floor(pixel / before.width) }
    if (!ignored.some((box) => contains(box, point))) change[is < FAINT ? 'lost' : was < FAINT ? 'gained' : 'kept']++
  })
  return change
}

export function isRecoloured(before: Pixels, after: Pixels, { x, y }: Point): boolean {
  const pixel = y * before.width + x
  return contrast(before, pixel, after, pixel) >= SHARP
}

function contrast(a: Pixels, inA: number, b: Pixels, inB: number): number {
  const inChannel = (channel: number): number =>
    Math.abs((a.data[inA * 4 + channel] ?? 0) - (b.data[inB * 4 + channel] ?? 0))
  return Math.max(inChannel(0), inChannel(1), inChannel(2))
}

/** How much each pixel differs from the one to its right or the one below. */
function edgesOf(pixels: Pixels): number[] {
  const { width, height } = pixels
  return Array.from({ length: width * height }, (_, pixel) => {
    const right = (pixel + 1) % width === 0 ? pixel : pixel + 1
    const below = pixel + width < width * height ? pixel + width : pixel
    return Math.max(contrast(pixels, pixel, pixels, right), contrast(pixels, pixel, pixels, below))
  })
}

function linesIn(edges: readonly number[], { width, height }: Pixels): number[] {
  const found: number[] = []
  const walk = (first: number, step: number, length: number, least: number): void => {
    let run: number[] = []
    for (let position = 0; position <= length; position++) {
      const pixel = first + position * step
      if (position < length && (edges[pixel] ?? 0) >= SHARP) run.push(pixel)
      else {
        if (run.length >= least) found.push(...run)
        run = []
      }
    }
  }
  for (let y = 0; y < height; y++) walk(y * width, 1, width, LINE_WIDTH)
  for (let x = 0; x < width; x++) walk(x, width, height, LINE_HEIGHT)
  return found
}
