import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { PNG } from 'pngjs'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import type { Answer, Conversation } from '../../src/core/api.ts'
import { announcement, skill } from '../../src/desktop/prompts.ts'
import * as plugin from '../../src/hosts/dsh/plugin.ts'
import type { Computer } from '../../src/index.ts'
import * as core from '../../src/index.ts'
import { createComputer } from '../../src/index.ts'
import { agentOn, createHost } from './support/in-process.ts'

const png = PNG.sync.write(new PNG({ width: 4, height: 3 }))
const withPicture: Answer = {
  ok: true,
  text: 'A view',
  image: { data: png, mediaType: 'image/png', width: 4, height: 3 },
}

const answer = vi.fn<Conversation['call']>()
const computer = {
  conversation: vi.fn<Computer['conversation']>(),
  warm: vi.fn<Computer['warm']>(),
  dispose: vi.fn<Computer['dispose']>(),
}
let warnings: string[]

beforeEach(() => {
  // The core is replaced so that it can be made to fail. The other files in this folder use the real one.
  vi.spyOn(core, 'createComputer').mockReset().mockReturnValue(computer)
  answer.mockReset().mockResolvedValue({ ok: true, text: 'An answer' })
  computer.conversation.mockReset().mockImplementation(() => ({ call: answer }))
  computer.warm.mockReset().mockResolvedValue()
  computer.dispose.mockReset().mockResolvedValue()
  warnings = []
  vi.spyOn(console, 'warn').mockImplementation((message) => warnings.push(message))
})

afterEach(() => {
  vi.mocked(console.warn).mockRestore()
})

async function load(config?: unknown, hostOptions?: Parameters<typeof createHost>[0]) {
  const host = await createHost(hostOptions)
  return { ...host, fiber: await host.ctx.plugin(plugin, config) }
}

type Host = Awaited<ReturnType<typeof createHost>>
const toolNames = ({ ctx }: Host) => ctx.tools.schemas().map((tool) => tool.name)
const skillNames = async ({ ctx }: Host) => (await ctx.skills.list()).map(({ name }) => name)
const prompt = async ({ ctx }: Host) => renderPrompt(await ctx.systemPrompt.assemble())

describe('loading', () => {
  test.for([[undefined], [null], [{}]])(
    'config %j gives the tool, the skill and the announcement',
    async ([config]) => {
      const host = await load(config)

      expect(toolNames(host)).toEqual(['computer'])
      await expect.poll(() => skillNames(host)).toEqual([skill.name])
      expect(await prompt(host)).toContain(announcement('computer'))
      expect(warnings).toEqual([])
    },
  )

  test('toolName renames the tool, in the announcement too', async () => {
    const host = await load({ toolName: 'desktop' })

    expect(toolNames(host)).toEqual(['desktop'])
    await expect.poll(() => prompt(host)).toContain(announcement('desktop'))
  })

  test('announceToAgent: false leaves the system prompt alone', async () => {
    const host = await load({ announceToAgent: false })

    await expect.poll(() => skillNames(host)).toEqual([skill.name])
    expect(await prompt(host)).not.toContain(announcement('computer'))
  })

  test.for([{ enabled: false }, { enabled: false, maxNodes: 'many' }])('%j starts nothing', async (config) => {
    const host = await load(config)

    expect(toolNames(host)).toEqual([])
    expect(createComputer).not.toHaveBeenCalled()
  })

  test('it does not wait for the helper to warm up', async () => {
    computer.warm.mockReturnValue(new Promise(() => {}))
    const host = await load()

    expect(computer.warm).toHaveBeenCalledOnce()
    expect((await host.call({})).isError).toBe(false)
  })

  test('unloading removes everything, and waits for the helper to end', async () => {
    let ended = false
    computer.dispose.mockImplementation(async () => {
      await new Promise(setImmediate)
      ended = true
    })
    const host = await load()
    await expect.poll(() => skillNames(host)).toEqual([skill.name])
    await host.fiber.dispose()

    expect(ended).toBe(true)
    expect(toolNames(host)).toEqual([])
    expect(await skillNames(host)).toEqual([])
    expect(await prompt(host)).not.toContain(announcement('computer'))
  })

  test('unloaded before the other plugins have loaded, it never starts', async () => {
    const { ctx } = await createHost()
    let finishLoading = () => {}
    const loaded = new Promise<void>((resolve) => {
      finishLoading = resolve
    })
    ctx.provide('loader', { await: () => loaded })
    await (await ctx.plugin(plugin)).dispose()
    finishLoading()
    await loaded

    expect(createComputer).not.toHaveBeenCalled()
    expect(warnings).toEqual([])
  })
})

describe('calls', () => {
  test('the arguments reach the core as written, and its text comes back', async () => {
    const args = { action: 'CLICK', element_index: '[12]', target: null }
    const result = await (await load()).call(args)

    expect(answer).toHaveBeenCalledWith(args, expect.anything())
    expect(result).toMatchObject({ value: { text: 'An answer' }, content: [{ type: 'text', text: 'An answer' }] })
  })

  test('a failed answer is a tool error with the same text', async () => {
    answer.mockResolvedValue({ ok: false, code: 'DISABLED', text: 'DISABLED: it is. Next: wait' })
    const result = await (await load()).call({})

    expect(result).toMatchObject({ isError: true, content: [{ text: 'Error: DISABLED: it is. Next: wait' }] })
  })

  test('each agent keeps its own conversation', async () => {
    computer.conversation.mockImplementation(() => {
      let calls = 0
      return { call: async () => ({ ok: true, text: `call ${++calls}` }) }
    })
    const { call } = await load()
    const [first, second] = [agentOn('vision'), agentOn('vision')]
    const values = []
    for (const agent of [first, second, first, undefined, undefined]) values.push((await call({}, { agent })).value)

    expect(values).toEqual([1, 1, 2, 1, 2].map((count) => ({ text: `call ${count}` })))
  })

  test.for([{ origin: 'subagent' }, { delegationDepth: 2 }])('an agent with %j is denied', async (header) => {
    const result = await (await load()).call({ action: 'apps' }, { agent: agentOn('vision', header) })

    expect(result.error?.message).toMatch(/^SUBAGENT_DENIED: .*Next: /)
    expect(answer).not.toHaveBeenCalled()
  })

  test('a forked conversation is not taken for a subagent', async () => {
    const result = await (await load()).call({}, { agent: agentOn('vision', { parentSession: 'earlier' }) })

    expect(result.isError).toBe(false)
  })

  test('cancelling reaches the core', async () => {
    const cancel = new AbortController()
    let aborted: boolean | undefined
    answer.mockImplementation(async (_args, context) => {
      cancel.abort()
      aborted = context?.signal?.aborted
      return { ok: false, code: 'STOPPED', text: 'STOPPED' }
    })
    await (await load()).call({}, { signal: cancel.signal })

    expect(aborted).toBe(true)
  })
})

describe('pictures', () => {
  test.for([
    ['vision', true],
    ['text-only', false],
    ['undeclared', false],
    ['unknown', false],
  ] as const)('for the %s model, acceptsImages is %s', async ([model, acceptsImages]) => {
    await (await load()).call({}, { agent: agentOn(model) })

    expect(answer).toHaveBeenCalledWith({}, expect.objectContaining({ acceptsImages }))
  })

  test.for([true, false])('one is stored unchanged and follows the text (ok: %s)', async (ok) => {
    answer.mockResolvedValue({ ...withPicture, ok })
    const { ctx, call } = await load()
    const { content, isError } = await call({}, { agent: agentOn('vision') })

    expect(isError).toBe(!ok)
    expect(content.map((block) => block.type)).toEqual(['text', 'image'])
    expect(Buffer.from((await ctx.attachments.readImage(content[1].attachment)).data)).toEqual(png)
  })

  test('when the store fails, the text still arrives and says so', async () => {
    answer.mockResolvedValue({ ...withPicture, image: { ...withPicture.image, data: Buffer.from('not a PNG') } })
    const result = await (await load()).call({}, { agent: agentOn('vision') })

    expect(result.isError).toBe(false)
    expect(result.content).toEqual([{ type: 'text', text: expect.stringMatching(/^A view\nThe picture could not be/) }])
  })

  test('a profile without a store or skills still has the tool', async () => {
    answer.mockResolvedValue(withPicture)
    const result = await (await load({}, { optionalServices: false })).call({}, { agent: agentOn('vision') })

    expect(result.value).toEqual({
      text: 'A view\nThe picture could not be attached (this profile has no attachment store). Work from the text.',
    })
  })
})

describe('DSH keeps running', () => {
  test('when the tool name is taken: nothing is announced or started', async () => {
    const host = await createHost()
    const output = { schema: {}, render: () => [] }
    host.ctx.tools.register({ name: 'computer', description: '', parameters: {}, output, execute: async () => 'rival' })
    await host.ctx.plugin(plugin)

    expect((await host.call({})).value).toBe('rival')
    expect(warnings).toEqual([expect.stringContaining('set toolName')])
    expect(await skillNames(host)).toEqual([])
    expect(await prompt(host)).not.toContain(announcement('computer'))
    expect(computer.warm).not.toHaveBeenCalled()
  })

  test.for([
    { config: { maxNodes: 'many' }, name: 'computer', cause: 'maxNodes' },
    { config: { toolName: 'desktop', timeoutMs: -1 }, name: 'desktop', cause: 'timeoutMs' },
    { config: { toolName: 'not a name' }, name: 'computer', cause: 'toolName' },
    { config: { maxNode: 10 }, name: 'computer', cause: 'maxNode' },
    { config: 'yes', name: 'computer', cause: 'object' },
  ])('when the config is $config: the tool answers with the cause', async ({ config, name, cause }) => {
    const result = await (await load(config)).call({ action: 'apps' }, { name })

    expect(result.error?.message).toMatch(new RegExp(`^INVALID_ARGUMENT: .*${cause}.*Next: ask the user`))
    expect(warnings).toEqual([expect.stringContaining(cause)])
    expect(computer.conversation).not.toHaveBeenCalled()
    expect(computer.warm).not.toHaveBeenCalled()
  })

  test('when the core cannot be created', async () => {
    vi.mocked(createComputer).mockImplementation(() => {
      throw new Error('no core')
    })

    expect(toolNames(await load())).toEqual([])
    expect(warnings).toEqual([expect.stringContaining('no core')])
  })

  test('when warming up, a call and disposing all reject', async () => {
    computer.warm.mockRejectedValue(new Error('cold'))
    answer.mockRejectedValue(new Error('broken'))
    computer.dispose.mockRejectedValue(new Error('stuck'))
    const host = await load()

    expect((await host.call({})).error?.message).toBe('broken')
    await host.fiber.dispose()
    expect(warnings).toEqual([expect.stringContaining('cold'), expect.stringContaining('stuck')])
  })
})
