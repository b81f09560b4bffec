import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { LlmFailure, Message } from '@deepseek-ai/dsh-llm'
import type { HostModel } from '../../core/api.ts'
import { PLUGIN_NAME } from './services.ts'

/** Room for a full list of objects, or for a model that cannot be kept from thinking. */
const MAX_TOKENS = 4096
/** Best first. DSH's default is to think hard, which uses up the tokens; and it refuses an effort that a model lacks. */
const LEAST_EFFORTS = ['off', 'minimal', 'low']
const MAX_REPLY = 200_000

/** Asks a model with the user's own provider settings, outside the conversation and its history. */
export function createHostModel(ctx: Context): HostModel {
  return async ({ provider, model, prompt, picture, signal }) => {
    const llm = ctx.get('llm')
    const store = ctx.get('attachments')
    if (llm === undefined || store === undefined) throw new Error('this DSH profile cannot send a model a picture')
    // Later versions of DSH swap the picture for a placeholder, and the model would then make up an answer.
    const { inputModalities, reasoning } = await llm.resolveModelInfo(provider, model, signal)
    if (!inputModalities?.includes('image')) throw new Error('DSH does not list it as taking images')

    const attachment = await store.saveImage({ ...picture, name: 'screenshot' })
    const message: Message = {
      id: randomUUID() as Message['id'],
      role: 'user',
      // Every version of DSH takes this form, while later ones refuse the plain 'plugin' that the types ask for.
      source: { kind: `plugin:${PLUGIN_NAME}` } as unknown as Message['source'],
      content: [
        { type: 'image', attachment },
        { type: 'text', text: prompt },
      ],
    }
    const [effort] = LEAST_EFFORTS.flatMap((least) => reasoning?.efforts.filter(({ id }) => id === least) ?? [])
    const limits = { maxTokens: MAX_TOKENS, ...(effort && { reasoningEffort: effort.id }) }
    let reply = ''
    for await (const chunk of llm.stream({ provider, model, messages: [message], ...limits, signal })) {
      if (chunk.type === 'text-delta') reply += chunk.text
      if (chunk.type === 'finish' && 'failure' in chunk.reason) throw requestFailed(chunk.reason.failure)
      if (chunk.type === 'finish' && chunk.reason.kind === 'max-tokens')
        throw new Error('ran out of tokens before it had answered')
      if (reply.length > MAX_REPLY) throw new Error('sent too long a reply')
    }
    return reply
  }
}

/** Without the provider's own words, which may repeat the key. */
function requestFailed({ code, status }: LlmFailure): Error {
  return new Error(`the request failed (${code}${status === undefined ? '' : `, HTTP ${status}`})`)
}
