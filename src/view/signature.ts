// Compares the thumbnails that helper/Pixels/Signatures.cs makes.

const HEADER = 6
const CONTRAST = 5
/** Noise averages out within a cell, while one changed stroke moves it by far more. */
const CELL_NOISE = 6
const PIXEL_NOISE = 12

function decode(signature: string): Buffer | undefined {
  const bytes = Buffer.from(signature, 'base64')
  return bytes.length > HEADER && bytes.length === HEADER + bytes.readUInt8(0) * bytes.readUInt8(1) ? bytes : undefined
}

/** Whether two regions show the same thing. An empty or damaged signature is like nothing. */
export function looksSame(a: string, b: string): boolean {
  const [first, second] = [decode(a), decode(b)]
  if (!first || !second || first[0] !== second[0] || first[1] !== second[1]) return false
  return first.every((value, index) => index === CONTRAST || Math.abs(value - second.readUInt8(index)) <= CELL_NOISE)
}

/** Whether a region is of one colour, so that a match proves nothing. The same goes for an empty signature. */
export function isFeatureless(signature: string): boolean {
  return (decode(signature)?.[CONTRAST] ?? 0) <= PIXEL_NOISE
}
