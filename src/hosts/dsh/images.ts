import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Answer } from '../../core/api.ts'
import { describeError } from './services.ts'

/** An answer as DSH keeps it. In code mode this is what the model's program receives. */
export interface StoredAnswer {
  readonly text: string
  readonly image?: ImageAttachmentRef
}

export function modelOf({ agent }: ToolExecution): { provider: string; model: string } | undefined {
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {}
  return provider === undefined || model === undefined ? undefined : { provider, model }
}

/** In doubt, no: an image sent to a text-only model fails this turn and, from the history, every later one. */
export async function modelAcceptsImages(ctx: Context, exec: ToolExecution): Promise<boolean> {
  try {
    const route = modelOf(exec)
    const info = route && (await ctx.get('llm')?.resolveModelInfo(route.provider, route.model, exec.signal))
    return info?.inputModalities?.includes('image') ?? false
  } catch {
    return false
  }
}

/** Never rejects: the action has already happened, and an error would invite the model to repeat it. */
export async function storeAnswer(ctx: Context, { text, image }: Answer): Promise<StoredAnswer> {
  if (image === undefined) return { text }
  try {
    const store = ctx.get('attachments')
    if (store === undefined) throw new Error('this profile has no attachment store')
    const reference = await store.saveImage({ data: image.data, mediaType: image.mediaType, name: 'screenshot' })
    // DSH rejects a value that has an undefined property.
    return { text, image: JSON.parse(JSON.stringify(reference)) }
  } catch (error) {
    return { text: `${text}\nThe picture could not be attached (${describeError(error)}). Work from the text.` }
  }
}
