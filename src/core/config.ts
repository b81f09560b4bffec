import * as z from 'zod'
import type { PolicyConfig } from './policy.ts'

/** The config keys that both tools read, apart from the policy and the stop keys. */
export const limitsConfig = {
  maxNodes: z.int().min(10).max(5000).default(300).describe('Elements in one view.'),
  timeoutMs: z.int().min(500).max(600_000).default(10_000).describe('How long an app gets to answer one request.'),
}

export const pictureConfig = {
  screenshotAfterAction: z
    .boolean()
    .default(false)
    .describe('Attaches a picture of the window to the answer of every action.'),
  maxPicturePixels: z
    .int()
    .min(10_000)
    .max(4_000_000)
    .optional()
    .describe(
      'Pictures are shrunk to this. Left out, it is what DSH says that the model gets unscaled, or else 640,000.',
    ),
}

export type CoreConfig = z.output<z.ZodObject<typeof limitsConfig & typeof pictureConfig>> & PolicyConfig
