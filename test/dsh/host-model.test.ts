import { type GenerateOptions, LlmAdapter, ReasoningEffortId, type StreamChunk } from '@deepseek-ai/dsh-llm'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import type { CallContext } from '../../src/core/api.ts'
import { createTool } from '../../src/hosts/dsh/tool.ts'
import { configSchema, toolsFor } from '../../src/index.ts'
import { createHost } from './support/in-process.ts'

const picture = { data: PNG.sync.write(new PNG({ width: 4, height: 3 })), mediaType: 'image/png' } as const
const STOP: StreamChunk = { type: 'finish', reason: { kind: 'stop' } }

class ScriptedAdapter extends LlmAdapter {
  readonly requests: GenerateOptions[] = []

  constructor(private readonly chunks: StreamChunk[]) {
    super()
  }

  override async resolveModel(provider: string, id: string) {
    const inputModalities = id.startsWith('vision') ? (['text', 'image'] as const) : (['text'] as const)
    const efforts = id
      .split(' ')
      .slice(1)
      .map((effort) => ({ id: ReasoningEffortId(effort), name: effort }))
    const reasoning = { efforts, defaultEffort: efforts[0]?.id }
    return {
      provider,
      id,
      name: id,
      ...(id !== 'undeclared' && { inputModalities }),
      ...(efforts.length > 0 && { reasoning }),
    }
  }

  async *stream(options: GenerateOptions): AsyncIterable<StreamChunk> {
    this.requests.push(options)
    yield* this.chunks
  }
}

/** Takes the host model as the core gets it: from the context of a call. */
async function setUp(chunks: StreamChunk[], optionalServices = true) {
  const adapter = new ScriptedAdapter(chunks)
  const { ctx, call } = await createHost({ adapter, optionalServices })
  let context: CallContext | undefined
  const conversation = {
    async call(_args: unknown, given?: CallContext) {
      context = given
      return { ok: true, text: 'ok' }
    },
  }
  ctx.tools.register(createTool(ctx, toolsFor(configSchema.parse({}))[0], () => conversation))
  await call({})
  const ask = (model: string, signal = new AbortController().signal) =>
    context?.hostModel?.({ provider: 'test', model, prompt: 'Where?', picture, signal })
  return { ask, requests: adapter.requests }
}

test('it sends the picture and the prompt, and returns the text without the reasoning', async () => {
  const { ask, requests } = await setUp([
    { type: 'reasoning-delta', index: 0, text: 'Perhaps A1.' },
    { type: 'text-delta', index: 1, text: '{"cell":' },
    { type: 'text-delta', index: 1, text: '"B2"}' },
    STOP,
  ])
  const controller = new AbortController()

  expect(await ask('vision', controller.signal)).toBe('{"cell":"B2"}')
  const content = [
    { type: 'image', attachment: { width: 4, height: 3 } },
    { type: 'text', text: 'Where?' },
  ]
  expect(requests).toMatchObject([
    { model: 'vision', messages: [{ source: { kind: 'plugin:dsh-computer' }, content }] },
  ])
  controller.abort()
  expect(requests[0].signal?.aborted).toBe(true)
})

test.for(['error', 'aborted'] as const)("an %s finish rejects, without the provider's words", async (kind) => {
  const failure = { code: 'AUTH', status: 401, message: 'Wrong key sk-secret' }
  const { ask } = await setUp([
    { type: 'text-delta', index: 0, text: '{"hit":true}' },
    { type: 'finish', reason: { kind, failure } },
  ])
  await expect(ask('vision')).rejects.toThrow(/^the request failed \(AUTH, HTTP 401\)$/)
})

test.for([
  ['vision high low off', 'off'],
  ['vision high low', 'low'],
  ['vision high max', 'high'],
  ['vision', undefined],
])('the model "%s" is asked with the effort %s', async ([model, effort]) => {
  const { ask, requests } = await setUp([STOP])
  await ask(model)

  expect(requests.map(({ reasoningEffort }) => reasoningEffort)).toEqual([effort])
})

test('a reply that ends at the token limit is no answer, even if a part of it reads like one', async () => {
  const { ask } = await setUp([
    { type: 'text-delta', index: 0, text: 'Perhaps {"cell":"B2"}, but on second' },
    { type: 'finish', reason: { kind: 'max-tokens' } },
  ])
  await expect(ask('vision')).rejects.toThrow('ran out of tokens')
})

test.for(['text-only', 'undeclared'])('the %s model is never asked', async (model) => {
  const { ask, requests } = await setUp([STOP])
  await expect(ask(model)).rejects.toThrow('taking images')
  expect(requests).toEqual([])
})

test('a profile with no attachment store says so', async () => {
  const { ask } = await setUp([STOP], false)
  await expect(ask('vision')).rejects.toThrow('cannot send a model a picture')
})
