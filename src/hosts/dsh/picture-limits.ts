// DSH rescales a large picture when it stores it, and again for the model. The model's x and y would then be wrong.

import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { MAX_PICTURE_SIDE } from '../../core/answer.ts'
import type { PictureLimits } from '../../core/api.ts'
import { USUAL_PICTURE_PIXELS } from '../../core/picture-limits.ts'
import { modelOf } from './images.ts'

/** Later versions of DSH work out what a picture would cost, with the line that tells the model the size it is sent at. */
interface Pricing {
  imageRequestPricing?(
    provider: string,
    model: string,
  ): { priceImages(images: readonly object[]): readonly { text: string }[] } | undefined
}

interface Normalising {
  readonly normalizationPolicy?: { readonly maxPixels?: number; readonly maxDimension?: number }
}

/** DeepSeek's 1,024 tokens hold this many in every shape that we send. */
const MOST_PIXELS = 1_600_000
const WIDTH_STEP = 40

export function pictureLimitsFor(ctx: Context, exec: ToolExecution): Partial<PictureLimits> {
  const store = ctx.get('attachments')
  const { maxPixels = Infinity, maxDimension = Infinity } = (store as Normalising)?.normalizationPolicy ?? {}
  const storedPixels = Math.min(maxPixels, store?.imageLimits.maxImagePixels ?? Infinity)
  const maxSide = Math.min(MAX_PICTURE_SIDE, maxDimension, store?.imageLimits.maxImageDimension ?? Infinity)
  const sentPixels = pixelsSentUnchanged(ctx, exec)
  if (sentPixels === undefined && storedPixels >= USUAL_PICTURE_PIXELS) return { maxSide }
  return { maxSide, maxPixels: Math.min(storedPixels, sentPixels ?? Infinity) }
}

/** Undefined where DSH does not say. */
function pixelsSentUnchanged(ctx: Context, exec: ToolExecution): number | undefined {
  try {
    const route = modelOf(exec)
    const pricing = route && (ctx.get('llm') as Pricing)?.imageRequestPricing?.(route.provider, route.model)
    if (!pricing) return undefined
    const pixelsSent = (width: number, height: number): number => {
      const [price] = pricing.priceImages([sampleImage(width, height)])
      const [, sentWidth, sentHeight] = /request preview (\d+)x(\d+)px/.exec(price?.text ?? '') ?? []
      return Number(sentWidth) * Number(sentHeight)
    }
    // Where DSH shrinks nothing, the provider may do so unseen.
    if (!(pixelsSent(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE) < MAX_PICTURE_SIDE ** 2)) return undefined
    let limit = MOST_PIXELS
    for (let width = MOST_PIXELS / MAX_PICTURE_SIDE; width <= MAX_PICTURE_SIDE; width += WIDTH_STEP) {
      const height = Math.floor(MOST_PIXELS / width)
      const sent = pixelsSent(width, height)
      if (sent !== width * height) limit = Math.min(limit, sent)
    }
    return limit > 0 ? limit : undefined
  } catch {
    // Another plugin's adapter may lack the method that DSH calls.
    return undefined
  }
}

/** Some versions take the reference to a picture, and others the block that holds it. This is both. */
function sampleImage(width: number, height: number): object {
  const attachment = { attachmentId: `sha256:${'0'.repeat(64)}`, mediaType: 'image/png', bytes: 1, width, height }
  return { ...attachment, type: 'image', attachment }
}
