// Puts the two tools together. Beneath this file, only routines/ knows both.

import { setMaxListeners } from 'node:events'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import * as z from 'zod'
import { browserActions } from './browser/actions/index.ts'
import { browserConfig } from './browser/config.ts'
import { BrowserPool } from './browser/connection/pool.ts'
import { browserDescription } from './browser/prompts.ts'
import { BrowserTool, browserParameters } from './browser/tool.ts'
import type { Answer, CallContext, Conversation, Tool } from './core/api.ts'
import type { Clock } from './core/clock.ts'
import { systemClock } from './core/clock.ts'
import { limitsConfig, pictureConfig } from './core/config.ts'
import { Consents } from './core/consent/consents.ts'
import { CallQueue } from './core/conversation.ts'
import { policyConfig } from './core/policy.ts'
import { Secrets } from './core/secrets.ts'
import { checkKeysDiffer, chordsOf, stopConfig } from './core/stop.ts'
import { Trail } from './core/trail.ts'
import { actions } from './desktop/actions/index.ts'
import { desktopConfig } from './desktop/config.ts'
import { Ocr } from './desktop/pixels/ocr/index.ts'
import { Places } from './desktop/pixels/places.ts'
import { toolDescription } from './desktop/prompts.ts'
import { Recorder } from './desktop/recorder.ts'
import { DesktopTool, toolParameters } from './desktop/tool.ts'
import { UserControls } from './desktop/user-controls.ts'
import { HelperClient } from './helper/client.ts'
import type { Recording } from './helper/recording.ts'
import type { Runtime } from './helper/runtime.ts'
import { createRuntime } from './helper/runtimes/index.ts'
import { RunHandler } from './routines/handler.ts'
import type { Routine } from './routines/saved/format.ts'
import { RoutineHandler } from './routines/saved/handler.ts'
import { Routines } from './routines/saved/routines.ts'
import { type AppChoice, appChoices } from './settings/app-choices.ts'
import { isWider } from './settings/combine.ts'
import { underSettings } from './settings/guard.ts'
import { Settings } from './settings/settings.ts'
import { mended } from './settings/spelling.ts'

export const configShape = {
  enabled: z.boolean().default(true).describe('Registers the tool.'),
  announceToAgent: z.boolean().default(true).describe('Adds a few lines on the tool to the system prompt.'),
  toolName: z
    .string()
    .regex(/^[a-zA-Z][\w-]{0,63}$/)
    .default('computer')
    .describe('Change it if another plugin has taken the name.'),
  ...limitsConfig,
  idleMs: z.int().min(100).max(86_400_000).default(600_000).describe('The helper exits after this long unused.'),
  ...stopConfig,
  ...policyConfig,
  ...pictureConfig,
  ...desktopConfig,
  ...browserConfig,
  helperPath: z
    .string()
    .refine(isAbsolute, 'must be a full path')
    .optional()
    .describe('A helper exe that you built or signed, started in place of the compiled one.'),
  wineDesktop: z
    .strictObject({ prefix: z.string().min(1), display: z.string().min(1) })
    .optional()
    .describe('Linux: a Wine prefix and X display to use in place of a private desktop.'),
}

export type Config = z.output<z.ZodObject<typeof configShape>>
export type ConfigInput = z.input<z.ZodObject<typeof configShape>>

export interface Computer {
  conversation(): Conversation
  /** @internal For the user's own buttons: the snip, the clipboard's image, and their stop. */
  readonly userControls: UserControls
  /** @internal What the user has allowed and rejected, for them to see and change. */
  readonly consents: Consents
  /** @internal Records the tree of the window that `app` or `window_id` names. Without a recording, the answer says why. */
  record(window: object, withText: boolean, context?: CallContext): Promise<Answer & { recording?: Recording }>
  /** @internal Makes a `routine` call in a conversation of its own, with these steps in place of those in the file. */
  runRoutine(routine: Routine, call: object, context: CallContext): Promise<Answer>
  /** @internal For the user to pick from. */
  listApps(signal: AbortSignal): Promise<AppChoice[]>
  /** Builds and starts the helper ahead of the first call. Never rejects: that call reports any failure. */
  warm(): Promise<void>
  /** Resolves when the work has stopped and the helper and any browser that was started have ended. */
  dispose(): Promise<void>
}

export interface ComputerOptions {
  readonly config?: ConfigInput
  /** Default: `$DSH_HOME/plugin-data/dsh-computer`. */
  readonly dataDir?: string
  /** @internal Given by a host that lets the user change them. They replace `config`. */
  readonly settings?: Settings<Config>
  /** @internal Runs the helper here, and leaves disposing of it to the caller. */
  readonly runtime?: Runtime
  /** @internal Times every wait of a call. */
  readonly clock?: Clock
}

/** A misspelt action must not pass for one that needs no approval. */
const strictConfig = z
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

export const configSchema = z.preprocess((input) => mended(strictConfig, input ?? {}), strictConfig)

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
  const dataDir = options.dataDir ?? defaultDataDir()
  const settings = options.settings ?? new Settings(configSchema.parse(options.config), dataDir)
  const { config } = settings
  const runtime = options.runtime ?? createRuntime({ ...config, dataDir })
  const helper = new HelperClient(runtime, { ...config, chords: chordsOf(config) })
  const clock = options.clock ?? systemClock
  const secrets = new Secrets(config.secrets, process.env)
  const desktop = { config, runtime, ocr: new Ocr(config), places: new Places(dataDir) }
  const pool = new BrowserPool({ config, dataDir })
  // No keyboard reaches a private Wine desktop.
  const helperHearsUser = runtime.kind !== 'wine' || config.wineDesktop !== undefined
  const consents = new Consents(dataDir)
  const disposal = new AbortController()
  // Every open call of every conversation listens.
  setMaxListeners(0, disposal.signal)
  const newQueue = (): CallQueue =>
    new CallQueue({ config, helper, runtime, secrets, consents, clock, disposed: disposal.signal })
  const newConversation = (routine?: Routine): Conversation => {
    const queue = newQueue()
    const trail = new Trail()
    const computer = new DesktopTool(desktop, trail, (scope, args) => routines.perform(scope, args))
    const browser = new BrowserTool(config, pool, helperHearsUser, trail)
    const setup = { computer, browser, dataDir }
    const routines: Routines = new Routines(setup, trail, routine)
    const runs = new RoutineHandler(new RunHandler(setup, 'computer'), setup, trail)
    const browserRuns = new RoutineHandler(new RunHandler(setup, 'browser'), setup, trail)
    return {
      call: (args, context) => underSettings(settings, () => queue.answer(runs, args, context)),
      browse: (args, context) => underSettings(settings, () => queue.answer(browserRuns, args, context)),
    }
  }
  const stopFollowing = settings.onChange((before) => {
    if (before.stopKey !== config.stopKey || before.resumeKey !== config.resumeKey)
      void helper.listenFor(chordsOf(config))
    if (isWider(before.browser, config.browser)) pool.close('the user changed the browser setting').catch(() => {})
  })
  return {
    conversation: () => newConversation(),
    record: (window, withText, context) =>
      underSettings(settings, async () => {
        const recorder = new Recorder(config, withText)
        const answer = await newQueue().answer(recorder, window, context)
        return { ...answer, recording: recorder.recording }
      }),
    runRoutine: (routine, call, context) => newConversation(routine).call(call, context),
    async listApps(signal) {
      const desktop = await helper.request('windows', {}, { signal })
      return appChoices(
        desktop,
        (await helper.request('installedApps', { exes: [], registered: true }, { signal })).apps,
      )
    },
    consents,
    userControls: new UserControls(helper, helperHearsUser),
    async warm() {
      await helper.request('status', {}).catch(() => {})
    },
    async dispose() {
      disposal.abort()
      stopFollowing()
      await Promise.all([helper.dispose(), pool.dispose()])
      if (!options.runtime) await runtime.dispose()
    },
  }
}
