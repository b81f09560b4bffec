import { setMaxListeners } from 'node:events'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { BrowserPool, browserActions, browserDescription, browserParameters } from '../browser/index.ts'
import { systemClock } from '../core/clock.ts'
import { HelperClient } from '../helper/client.ts'
import { createRuntime } from '../helper/runtimes/index.ts'
import { Secrets } from '../safety/secrets.ts'
import { Ocr } from '../vision/ocr/index.ts'
import { Places } from '../vision/places.ts'
import { actions } from './actions/index.ts'
import type { Computer, ComputerOptions, Tool } from './api.ts'
import { publishSchema } from './call/published-schema.ts'
import { type Config, configShape } from './config.ts'
import { AgentConversation } from './conversation.ts'
import { Desk } from './desk/index.ts'
import { checkKeysDiffer, chordsOf } from './guard/control-config.ts'
import { toolDescription } from './prompts.ts'

export { failure } from './answer.ts'
export type { Config, ConfigInput } from './config.ts'
export { announcement, skill, toolDescription } from './prompts.ts'

export const toolParameters: Record<string, unknown> = publishSchema(actions)

/** A misspelt action must not pass for one that needs no approval. */
export const configSchema = z
  .strictObject({
    ...configShape,
    requireApprovalFor: z
      .array(z.enum([...new Set([...actions, ...browserActions].map(({ name }) => name))]))
      .default([])
      .describe(configShape.requireApprovalFor.description ?? ''),
  })
  .superRefine(checkKeysDiffer)
  .refine(({ browser, browserToolName, toolName }) => browser === 'off' || browserToolName !== toolName, {
    path: ['browserToolName'],
    message: 'it must differ from toolName',
  })
  .prefault({})

/** The tools that a host should offer, `computer` first. */
export function toolsFor(config: Config): readonly [Tool, ...Tool[]] {
  const computer: Tool = {
    name: config.toolName,
    description: toolDescription,
    parameters: toolParameters,
    call: (conversation, args, context) => conversation.call(args, context),
  }
  const browser: Tool = {
    name: config.browserToolName,
    description: browserDescription,
    parameters: browserParameters,
    call: (conversation, args, context) => conversation.browse(args, context),
  }
  return config.browser === 'off' ? [computer] : [computer, browser]
}

export function defaultDataDir(): string {
  return join(process.env.DSH_HOME || join(homedir(), '.dsh'), 'plugin-data', 'dsh-computer')
}

/** Starts nothing until the first call, or `warm`. Throws if the config is invalid. */
export function createComputer(options: ComputerOptions = {}): Computer {
  const config = configSchema.parse(options.config)
  const dataDir = options.dataDir ?? defaultDataDir()
  const vision = { ocr: new Ocr(config), places: new Places(dataDir) }
  const runtime = options.runtime ?? createRuntime({ ...config, dataDir })
  const helper = new HelperClient(runtime, { ...config, chords: chordsOf(config) })
  const clock = options.clock ?? systemClock
  const secrets = new Secrets(config.secrets, process.env)
  const pool = new BrowserPool({ config, dataDir })
  const disposal = new AbortController()
  // Every open call of every conversation listens.
  setMaxListeners(0, disposal.signal)
  return {
    conversation: () =>
      new AgentConversation({ config, runtime, clock, helper, vision, secrets, pool, disposed: disposal.signal }),
    desk: new Desk(helper),
    async warm() {
      await helper.request('status', {}).catch(() => {})
    },
    async dispose() {
      disposal.abort()
      await Promise.all([helper.dispose(), pool.dispose()])
      if (!options.runtime) await runtime.dispose()
    },
  }
}
