import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import Attachments from '@deepseek-ai/dsh-attachment-local'
import Llm, { CallId, type LlmAdapter } from '@deepseek-ai/dsh-llm'
import Skills from '@deepseek-ai/dsh-skill'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import { onTestFinished } from 'vitest'

export interface HostOptions {
  readonly optionalServices?: boolean
  /** Serves the provider `test` through the real llm service, in place of the stand-in catalogue. */
  readonly adapter?: LlmAdapter
  /** With `both`, there is `run_code` too. */
  readonly toolMode?: 'native' | 'both'
}

export interface CallOptions {
  readonly name?: string
  readonly agent?: Agent
  readonly signal?: AbortSignal
}

/** DSH's real registries in this process, ended with the test. Only the agents and the model catalogue are stand-ins. */
export async function createHost({ optionalServices = true, adapter, toolMode = 'native' }: HostOptions = {}) {
  const dshHome = await mkdtemp(join(tmpdir(), 'dsh-home-'))
  const ctx = new Context()
  onTestFinished(async () => {
    await ctx.fiber.dispose()
    await rm(dshHome, { recursive: true, force: true })
  })
  await ctx.plugin(SystemPrompt, {})
  await ctx.plugin(Tools, { mode: toolMode })
  if (optionalServices) {
    await ctx.plugin(Attachments, { dshHome })
    await ctx.plugin(Skills, {})
  }
  if (adapter === undefined) ctx.provide('llm', { resolveModelInfo })
  else {
    await ctx.plugin(Llm)
    ctx.llm.registerAdapter(['test'], adapter)
  }

  const call = (args: unknown, { name = 'computer', agent, signal = new AbortController().signal }: CallOptions = {}) =>
    ctx.tools.execute({ callId: CallId('call'), name, arguments: args, agent, signal })
  return { ctx, call }
}

export function agentOn(model: 'vision' | 'text-only' | 'undeclared' | 'unknown', header: object = {}): Agent {
  const session = { header, requestHeader: () => ({ config: { provider: 'test', model } }) }
  return { options: {}, session } as unknown as Agent
}

async function resolveModelInfo(_provider: string, model: string) {
  if (model === 'unknown') throw new Error('no such model')
  if (model === 'undeclared') return {}
  return { inputModalities: model === 'vision' ? ['text', 'image'] : ['text'] }
}
