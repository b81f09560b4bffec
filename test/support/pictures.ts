import { PNG } from 'pngjs'
import type { Box } from '../../src/helper/protocol.ts'

/** The middle of the pixels that have this colour, or undefined if there are none. */
export function findColour(image: { data: Uint8Array }, colour: number[]): { x: number; y: number } | undefined {
  const { width, data } = PNG.sync.read(Buffer.from(image.data))
  const found = { x: 0, y: 0, count: 0 }
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (colour.some((channel, position) => Math.abs(data[pixel * 4 + position] - channel) > 8)) continue
    found.x += pixel % width
    found.y += Math.floor(pixel / width)
    found.count++
  }
  return found.count > 0 ? { x: Math.round(found.x / found.count), y: Math.round(found.y / found.count) } : undefined
}

/** Whether this part of a picture is all of the grey that hides things. */
export function isPaintedOver(image: { data: Uint8Array }, area: Box): boolean {
  const { width, data } = PNG.sync.read(Buffer.from(image.data))
  const rows = Array.from({ length: area.height }, (_, row) => ((area.y + row) * width + area.x) * 4)
  return rows.every((start) => data.subarray(start, start + area.width * 4).every((v, at) => at % 4 === 3 || v === 128))
}
