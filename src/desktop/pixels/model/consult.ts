// Gives one job to each model in turn, until one of them does it.

import type { CredentialStore, HostModel } from '../../../core/api.ts'
import { USUAL_PICTURE_PIXELS } from '../../../core/picture-limits.ts'
import type { Look } from '../../../helper/methods.ts'
import type { EncodeRequest, Frame } from '../../../helper/pixel-protocol.ts'
import type { Box } from '../../../helper/protocol.ts'
import { oneLine, quote, startOf } from '../../../view/quote.ts'
import { DEFAULT_TIMEOUT_MS, type VisionModelConfig } from './config.ts'
import { askEndpoint } from './endpoint.ts'

export interface VisionRequest {
  readonly ask: Look
  readonly frame: Frame
  readonly models: readonly VisionModelConfig[]
  readonly hostModel?: HostModel | undefined
  readonly credentials?: CredentialStore | undefined
  readonly signal: AbortSignal
}

export type Framing = Pick<EncodeRequest, 'region' | 'scale' | 'marks' | 'crosshair'>

/** Shows the model a picture of the frame. `shown` is the part of the screen that was in it. */
export type Show = (picture: Framing, prompt: string) => Promise<{ reply: string; shown: Box }>

/** This model did not do the job, but the next one may. */
export class ModelProblem extends Error {}

/** DSH may shrink anything larger, and labels with it. */
const LIMITS = { maxPixels: USUAL_PICTURE_PIXELS, maxSide: 2000, format: 'png' } as const

export function unreadable(reply: string): ModelProblem {
  return new ModelProblem(reply.trim() ? `gave no usable answer: ${quote(reply.trim(), 80)}` : 'gave an empty answer')
}

/** Rejects only when the call is aborted or the helper fails. */
export async function consult<Result>(
  request: VisionRequest,
  job: (show: Show) => Promise<Result>,
): Promise<{ result?: Result; problems: string[] }> {
  if (request.models.length > 0 && request.frame.blank) return { problems: ['the picture is all one colour'] }
  const problems: string[] = []
  for (const model of request.models) {
    request.signal.throwIfAborted()
    try {
      return { result: await withinDeadline(request, model, job), problems }
    } catch (error) {
      request.signal.throwIfAborted()
      if (!(error instanceof ModelProblem)) throw error
      problems.push(oneLine(`${startOf(model.model, 80)}: ${startOf(error.message, 200)}`))
    }
  }
  return { problems }
}

async function withinDeadline<Result>(
  request: VisionRequest,
  model: VisionModelConfig,
  job: (show: Show) => Promise<Result>,
): Promise<Result> {
  const send = sender(model, request)
  const timeoutMs = model.timeoutMs ?? DEFAULT_TIMEOUT_MS
  const controller = new AbortController()
  const { signal } = controller
  const abort = (): void => controller.abort(request.signal.reason)
  const timer = setTimeout(() => controller.abort(new Error(`did not finish in ${timeoutMs} ms`)), timeoutMs)
  request.signal.addEventListener('abort', abort)
  // A host's model may ignore the signal.
  const aborted = new Promise<string>((resolve) => signal.addEventListener('abort', () => resolve('')))
  try {
    return await job(async (picture, prompt) => {
      const { base64, bounds } = await request.ask('encode', { frame: request.frame.frame, ...picture, ...LIMITS })
      try {
        signal.throwIfAborted()
        const reply = await Promise.race([send(prompt, base64, signal), aborted])
        signal.throwIfAborted()
        return { reply, shown: bounds }
      } catch (error) {
        const cause: unknown = signal.aborted ? signal.reason : error
        throw new ModelProblem(cause instanceof Error ? cause.message : String(cause))
      }
    })
  } finally {
    clearTimeout(timer)
    request.signal.removeEventListener('abort', abort)
  }
}

function sender(
  entry: VisionModelConfig,
  { hostModel, credentials }: VisionRequest,
): (prompt: string, pngBase64: string, signal: AbortSignal) => Promise<string> {
  if ('baseUrl' in entry)
    return (prompt, pngBase64, signal) => askEndpoint(entry, prompt, pngBase64, signal, credentials)
  if (hostModel === undefined) throw new ModelProblem('a provider works only inside DSH; here it needs a baseUrl')
  const { provider, model } = entry
  return (prompt, pngBase64, signal) => {
    const picture = { data: Buffer.from(pngBase64, 'base64'), mediaType: 'image/png' } as const
    return hostModel({ provider, model, prompt, picture, signal })
  }
}
