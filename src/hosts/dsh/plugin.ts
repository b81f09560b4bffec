import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { failure } from '../../core/answer.ts'
import type { Conversation } from '../../core/api.ts'
import { announcement, skill } from '../../desktop/prompts.ts'
import type { Computer } from '../../index.ts'
import { type Config as ComputerConfig, createComputer, defaultDataDir, toolsFor } from '../../index.ts'
import { Settings } from '../../settings/settings.ts'
import { BrowserOffer } from './browser-offer.ts'
import { watchPrograms } from './code-mode.ts'
import { consentEndpoints } from './consent-endpoints.ts'
import { withHostContext } from './host-context.ts'
import { reportOtherProviders } from './other-providers.ts'
import { Page } from './page.ts'
import { pageEndpoints } from './page-endpoints.ts'
import { describeError, PLUGIN_NAME, warn, withService } from './services.ts'
import { type RowConfig, readRowConfig } from './settings/config.ts'
import { serveSettings } from './settings/serve.ts'
import { conversationsBy, createTool, type Runs } from './tool.ts'
import type { Sentence } from './web/settings/contract.ts'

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
  const row = readRowConfig(config)
  if (!row.config.enabled) return

  let unloaded = false
  ctx.effect(() => () => {
    unloaded = true
  })
  const startSafely = (): void => {
    try {
      if (!unloaded) start(ctx, row)
    } catch (error) {
      warn(ctx, `not started: ${describeError(error)}`)
    }
  }

  // Of two plugins with one tool name, the second throws and so stops DSH. Going last makes that ours to catch.
  const loader = ctx.get('loader')
  if (loader === undefined) startSafely()
  else loader.await().then(startSafely, startSafely)
}

/** Whatever is wrong with the config, the page is served, since that is where the person reads of it. */
function start(ctx: Context, { config, leeway, problems, cause }: RowConfig): void {
  const dataDir = ctx.get('dshHomePath')?.('plugin-data', PLUGIN_NAME) ?? defaultDataDir()
  const settings = new Settings(config, dataDir, leeway)
  const computer = createComputer({ config, dataDir, settings })
  ctx.effect(() => () => dispose(ctx, computer))
  const page = new Page(ctx)
  if (cause !== undefined) warn(ctx, `invalid config: ${cause}`)
  // Running on defaults could drop a restriction that the user meant to set.
  const conversations = conversationsBy(() =>
    cause === undefined ? withHostContext(computer.conversation(), page) : misconfigured(cause),
  )
  const runs: Runs = new Map()
  const isOffered = offer(ctx, createTool(ctx, toolsFor(config)[0], conversations, runs))
  const toolNames = isOffered ? [config.toolName] : []
  const browser = new BrowserOffer(ctx, settings, toolNames, (tool) => createTool(ctx, tool, conversations, runs))
  const taken = (key: 'toolName' | 'browserToolName'): Sentence => ({
    label: 'configNameTaken',
    blanks: { key, name: config[key] },
  })
  const allProblems = (): Sentence[] => [
    ...problems,
    ...(isOffered ? [] : [taken('toolName')]),
    ...(browser.state === 'refused' ? [taken('browserToolName')] : []),
  ]
  page.serve(pageEndpoints(ctx, computer.userControls, toolNames, runs))
  serveSettings(ctx, page, { computer, settings, dataDir, cause, problems: allProblems })
  page.serve(consentEndpoints(computer, page, settings.config))
  reportOtherProviders(ctx, page, () => browser.state === 'offered')
  if (!isOffered || cause !== undefined) return
  browser.start()
  watchPrograms(ctx)
  introduce(ctx, config)
  computer.warm().catch((error) => warn(ctx, `could not start the helper: ${describeError(error)}`))
}

function offer(ctx: Context, tool: ToolDefinition): boolean {
  try {
    ctx.tools.register(tool)
    return true
  } catch (error) {
    warn(ctx, `not started: ${describeError(error)}. If the tool's name is taken, set toolName in the config.`)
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
