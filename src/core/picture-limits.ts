import { MAX_PICTURE_SIDE } from './answer.ts'
import type { PictureLimits } from './api.ts'

/** Every version of DSH, as it comes, sends a model this many unchanged. */
export const USUAL_PICTURE_PIXELS = 640_000

/** The config never outweighs the host: a picture that is rescaled on its way has the wrong coordinates. */
export function pictureLimits(configured: number | undefined, host: Partial<PictureLimits> = {}): PictureLimits {
  const wanted = configured ?? host.maxPixels ?? USUAL_PICTURE_PIXELS
  return {
    maxPixels: Math.min(wanted, host.maxPixels ?? wanted),
    maxSide: Math.min(MAX_PICTURE_SIDE, host.maxSide ?? MAX_PICTURE_SIDE),
  }
}
