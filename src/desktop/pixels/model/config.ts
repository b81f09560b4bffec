import * as z from 'zod'

export const DEFAULT_TIMEOUT_MS = 60_000

const model = z.string().min(1)
/** For all the questions that one search puts to this model. */
const timeoutMs = z.int().min(100).max(600_000).optional()

const hostEntry = z.strictObject({ provider: z.string().min(1), model, timeoutMs })
const endpointEntry = z.strictObject({
  baseUrl: z
    .url({ protocol: /^https?$/ })
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'must hold no user name or password; use apiKeyEnv'),
  model,
  apiKeyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable, not the key')
    .optional(),
  timeoutMs,
})
const entry = z.union([hostEntry, endpointEntry], 'must be { provider, model } or { baseUrl, model, apiKeyEnv }')

export type EndpointConfig = z.output<typeof endpointEntry>
export type VisionModelConfig = z.output<typeof entry>

export const visionModelConfig = {
  visionModels: z
    .array(entry)
    .max(8)
    .default([])
    .describe(
      'Models that are sent pictures of a window to find what nothing else can, tried in order: `{ provider, model }` ' +
        "for one of DSH's, or `{ baseUrl, model, apiKeyEnv }` for an OpenAI-compatible endpoint. Empty means off.",
    ),
}
