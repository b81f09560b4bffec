import { inflateSync } from 'node:zlib'
import type { Box } from '../../helper/protocol.ts'
import type { FixtureState } from '../fixture/state.ts'

export const MARKERS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255] } as const
export type Marker = keyof typeof MARKERS

/** A small square, in screen pixels, inside one of the canvas's coloured markers. */
export function markerRegion({ controls: { canvas } }: FixtureState, marker: Marker): Box {
  if (!canvas?.markers) throw new Error('the test window has no canvas')
  const { x, y } = canvas.markers[marker]
  return { x: canvas.bounds.x + x - 4, y: canvas.bounds.y + y - 4, width: 8, height: 8 }
}

/** Looks at the first pixel of a true-colour PNG, which every row filter leaves as it is. */
export function showsMarker(data: Uint8Array, marker: Marker): boolean {
  const png = Buffer.from(data)
  const parts: Buffer[] = []
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)))
  }
  const row = inflateSync(Buffer.concat(parts))
  // Colour management may shift a channel.
  return MARKERS[marker].every((channel, index) => Math.abs(row.readUInt8(index + 1) - channel) < 100)
}
