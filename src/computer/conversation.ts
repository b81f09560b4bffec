import { type BrowserPool, Browsing, parseBrowserCall, performInBrowser } from '../browser/index.ts'
import type { Clock } from '../core/clock.ts'
import type { Ask, HelperClient } from '../helper/client.ts'
import type { Runtime } from '../helper/runtime.ts'
import type { Secrets } from '../safety/secrets.ts'
import { actions } from './actions/index.ts'
import { failure, type Outcome, success } from './answer.ts'
import type { Answer, CallContext, Conversation } from './api.ts'
import { normalise } from './call/normalise.ts'
import { parseCall } from './call/parse.ts'
import type { Config } from './config.ts'
import { ToolError } from './errors.ts'
import { USER_STOP } from './guard/control-conditions.ts'
import { DesktopLease } from './guard/control-lease.ts'
import { explainHelperFailure } from './helper-failure.ts'
import { Memory } from './memory.ts'
import { perform } from './perform.ts'
import type { Run, Vision } from './run.ts'

const MAX_WAITING_CALLS = 50

interface AnyCall {
  readonly action: { readonly name: string }
  readonly args: { readonly resume?: boolean | undefined }
}

/** What all the conversations of one Computer share. */
export interface Shared {
  readonly config: Config
  readonly runtime: Runtime
  readonly clock: Clock
  readonly helper: HelperClient
  readonly vision: Vision
  readonly secrets: Secrets
  readonly pool: BrowserPool
  /** Aborts when the Computer is disposed. */
  readonly disposed: AbortSignal
}

export class AgentConversation implements Conversation {
  private readonly memory = new Memory()
  private readonly browsing = new Browsing()
  private readonly open = new Set<AbortController>()
  private turn: Promise<unknown> = Promise.resolve()
  private readonly lease: DesktopLease

  constructor(private readonly shared: Shared) {
    this.lease = new DesktopLease(shared.helper)
  }

  call(args: unknown, context: CallContext = {}): Promise<Answer> {
    return answer(() => {
      const call = parseCall(normalise(args), actions)
      return this.enqueue(call, context, (run) => perform(run, call))
    })
  }

  browse(args: unknown, context: CallContext = {}): Promise<Answer> {
    const { config, pool, helper } = this.shared
    return answer(() => {
      if (config.browser === 'off')
        throw new ToolError('BROWSER_UNAVAILABLE', 'the browser tool is off', {
          next: 'ask the user to set the browser config to isolated, user or ask',
        })
      const call = parseBrowserCall(args)
      const own = {
        pool,
        browsing: this.browsing,
        choose: context.choose,
        hostPort: context.hostPort ?? inheritedPort(),
      }
      const helperIsRunning = (): boolean => helper.running
      return this.enqueue(call, context, (run) =>
        performInBrowser({ ...run, ...own, helperIsRunning, progress: { dispatch: 'not_sent' } }, call),
      )
    })
  }

  /** The calls of both tools take turns, except that a stop halts those before it. */
  private async enqueue(call: AnyCall, context: CallContext, work: (run: Run) => Promise<Outcome>): Promise<Outcome> {
    if (call.action.name === 'stop' && !call.args.resume) for (const earlier of this.open) earlier.abort()
    else if (this.open.size >= MAX_WAITING_CALLS)
      throw new ToolError('HELPER_BUSY', `${MAX_WAITING_CALLS} calls are waiting already`)

    const controller = new AbortController()
    const abort = (): void => controller.abort()
    const causes = [context.signal, this.shared.disposed].flatMap((signal) => signal ?? [])
    for (const cause of causes) cause.aborted ? abort() : cause.addEventListener('abort', abort)
    this.open.add(controller)
    const stopListening = this.shared.helper.onUserStop(() => controller.abort(USER_STOP))
    const outcome = this.turn
      .then(() => work(this.createRun(controller.signal, context)))
      .finally(() => this.lease.leave())
    this.turn = outcome.catch(() => {})
    try {
      return await outcome
    } finally {
      this.open.delete(controller)
      stopListening()
      for (const cause of causes) cause.removeEventListener('abort', abort)
    }
  }

  private createRun(signal: AbortSignal, context: CallContext): Run {
    const { config, runtime, clock, helper, vision, secrets } = this.shared
    const { acceptsImages = true, hostModel, approve, readOnly = false } = context
    const ask: Ask = async (method, args, extraMs = 0) => {
      try {
        return secrets.hideIn(await helper.request(method, args, { signal, extraMs }))
      } catch (error) {
        // An app's own error message may repeat what it was given.
        if (error instanceof Error) error.message = secrets.hideIn(error.message)
        throw await explainHelperFailure(error, async () => secrets.hideIn(await helper.request('windows', {})))
      }
    }
    return {
      config,
      runtime,
      clock,
      vision,
      secrets,
      signal,
      ask,
      acceptsImages,
      hostModel,
      approve,
      hostIsReadOnly: readOnly,
      memory: this.memory,
      lease: this.lease,
    }
  }
}

async function answer(work: () => Promise<Outcome>): Promise<Answer> {
  try {
    return success(await work())
  } catch (error) {
    if (error instanceof ToolError) return failure(error.code, error.message, error.details)
    return failure('INTERNAL', String(error), { dispatch: 'possibly_sent' })
  }
}

/** DSH gives the address of its page to the commands that it runs. */
function inheritedPort(): number | undefined {
  const address = process.env.DSH_WEB_URL ?? ''
  return URL.canParse(address) ? Number(new URL(address).port || 80) : undefined
}
