import type { Context } from '@deepseek-ai/cordis'
import { failure } from '../../core/answer.ts'
import type { Conversation, Tool } from '../../core/api.ts'
import { announcement, skill } from '../../desktop/prompts.ts'
import type { Computer } from '../../index.ts'
import { type Config as ComputerConfig, createComputer, toolsFor } from '../../index.ts'
import { watchPrograms } from './code-mode.ts'
import { consentEndpoints } from './consent-endpoints.ts'
import { withHostContext } from './host-context.ts'
import { reportOtherProviders } from './other-providers.ts'
import { Page } from './page.ts'
import { pageEndpoints } from './page-endpoints.ts'
import { describeError, PLUGIN_NAME, warn, withService } from './services.ts'
import { readSettings, type Settings } from './settings.ts'
import { stopKeysEndpoint } from './stop-keys.ts'
import { type Conversations, conversationsBy, createTool, type Runs } from './tool.ts'

/** The place that later versions of DSH keep for computer use. In all versions it is after their own instructions on tools. */
const ANNOUNCEMENT_ORDER = 3000

export const name = PLUGIN_NAME

/** Everything else is optional, because a profile that lacks a service named here does not boot. */
export const inject = ['tools']

/** A Standard Schema that accepts anything: a config rejected here would stop all of DSH, so `apply` judges it. */
export const Config = {
  '~standard': { version: 1, vendor: PLUGIN_NAME, validate: (value: unknown) => ({ value }) },
} as const

export function apply(ctx: Context, config?: unknown): void {
  const settings = readSettings(config)
  if (!settings.config.enabled) return

  let unloaded = false
  ctx.effect(() => () => {
    unloaded = true
  })
  const startSafely = (): void => {
    try {
      if (!unloaded) start(ctx, settings)
    } catch (error) {
      warn(ctx, `not started: ${describeError(error)}. If the tool's name is taken, set toolName in the config.`)
    }
  }

  // Of two plugins with one tool name, the second throws and so stops DSH. Going last makes that ours to catch.
  const loader = ctx.get('loader')
  if (loader === undefined) startSafely()
  else loader.await().then(startSafely, startSafely)
}

function start(ctx: Context, { config, problem }: Settings): void {
  const [computerTool, browserTool] = toolsFor(config)
  const page = new Page(ctx)
  if (problem !== undefined) {
    // Running on defaults could drop a restriction that the user meant to set.
    warn(ctx, `invalid config: ${problem}`)
    ctx.tools.register(createTool(ctx, computerTool, () => misconfigured(problem)))
    return
  }

  const computer = createComputer({ config, dataDir: ctx.get('dshHomePath')?.('plugin-data', PLUGIN_NAME) })
  ctx.effect(() => () => dispose(ctx, computer))
  const conversations = conversationsBy(() => withHostContext(computer.conversation(), page))
  const runs: Runs = new Map()
  ctx.tools.register(createTool(ctx, computerTool, conversations, runs))
  const browserNames = browserTool && offerBrowser(ctx, browserTool, conversations, runs) ? [browserTool.name] : []
  page.serve(pageEndpoints(ctx, computer.userControls, [computerTool.name, ...browserNames], runs))
  page.serve(consentEndpoints(computer, page))
  watchPrograms(ctx)
  reportOtherProviders(ctx, page, () => browserNames.length > 0)
  page.serve(stopKeysEndpoint(config))
  introduce(ctx, config)
  computer.warm().catch((error) => warn(ctx, `could not start the helper: ${describeError(error)}`))
}

function offerBrowser(ctx: Context, tool: Tool, conversations: Conversations, runs: Runs): boolean {
  try {
    ctx.tools.register(createTool(ctx, tool, conversations, runs))
    return true
  } catch (error) {
    warn(ctx, `no browser tool: ${describeError(error)}. If its name is taken, set browserToolName in the config.`)
    return false
  }
}

function introduce(ctx: Context, { announceToAgent, toolName }: ComputerConfig): void {
  withService(ctx, 'skills', (child) => child.skills.register({ ...skill, source: 'runtime' }))
  if (announceToAgent) {
    const section = { name: PLUGIN_NAME, order: ANNOUNCEMENT_ORDER, text: announcement(toolName) }
    withService(ctx, 'systemPrompt', (child) => child.systemPrompt.section(section))
  }
}

function misconfigured(problem: string): Conversation {
  const answer = failure('INVALID_ARGUMENT', `the config of ${PLUGIN_NAME} is invalid (${problem})`, {
    next: `ask the user to correct the ${PLUGIN_NAME} row of their cordis.patch.yml; no call works until then`,
  })
  return { call: async () => answer, browse: async () => answer }
}

function dispose(ctx: Context, computer: Computer): Promise<void> {
  return computer.dispose().catch((error) => warn(ctx, `could not stop the helper: ${describeError(error)}`))
}
