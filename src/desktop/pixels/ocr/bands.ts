// Reads again only the band of a window that has changed. That is quicker, and the rest keeps the spelling that it had.

import type { Box } from '../../../helper/protocol.ts'
import { centre, intersect } from '../../../view/geometry.ts'
import type { OcrLine } from './lines.ts'
import { inReadingOrder } from './lines.ts'

const STRIP_HEIGHT = 16
/** Lets OCR see the whole of the lines at a band's edges. */
export const BAND_MARGIN = 16

export function stripsOf(frame: Box): Box[] {
  return Array.from({ length: Math.ceil(frame.height / STRIP_HEIGHT) }, (_, position) => {
    const top = position * STRIP_HEIGHT
    return { ...frame, y: frame.y + top, height: Math.min(STRIP_HEIGHT, frame.height - top) }
  })
}

/** From the first strip whose signature differs to the last, with the lines that reach into those. */
export function changedBand(
  frame: Box,
  before: readonly string[],
  after: readonly string[],
  lines: readonly OcrLine[],
): Box {
  const changed = stripsOf(frame).filter((_, position) => !after[position] || before[position] !== after[position])
  if (changed.length === 0) return frame
  const touched = lines.map(({ bounds }) => bounds).filter((line) => changed.some((strip) => intersect(strip, line)))
  const y = Math.min(...[...changed, ...touched].map((box) => box.y))
  return { ...frame, y, height: Math.max(...[...changed, ...touched].map((box) => box.y + box.height)) - y }
}

export function withBand(old: readonly OcrLine[], band: Box, fresh: readonly OcrLine[]): OcrLine[] {
  const isInside = ({ bounds }: OcrLine): boolean =>
    centre(bounds).y >= band.y && centre(bounds).y < band.y + band.height
  return inReadingOrder([...old.filter((line) => !isInside(line)), ...fresh.filter(isInside)])
}
