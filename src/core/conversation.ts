import type { HelperClient } from '../helper/client.ts'
import type { Runtime } from '../helper/runtime.ts'
import { systemLanguage } from '../words/language.ts'
import type { Outcome } from './answer.ts'
import { failure, success } from './answer.ts'
import type { Answer, CallContext } from './api.ts'
import type { Clock } from './clock.ts'
import { Timer } from './clock.ts'
import type { Approvals, Consents } from './consent/consents.ts'
import { Deadline } from './deadline.ts'
import { cancellation, ToolError } from './errors.ts'
import { Files } from './files.ts'
import type { Link } from './gateway.ts'
import { Lease, noticeOf } from './lease.ts'
import { Permission } from './permission.ts'
import type { PolicyConfig } from './policy.ts'
import type { Secrets } from './secrets.ts'
import type { Pass } from './steps.ts'
import type { StopKeys } from './stop.ts'
import { Stop } from './stop.ts'
import { Wakefulness } from './wakefulness.ts'

const MAX_WAITING_CALLS = 50

/** What a tool is given for one call. */
export interface CallScope {
  readonly host: CallContext
  readonly timer: Timer
  readonly link: Link
  readonly files: Files
  readonly deadline?: Deadline | undefined
  readonly pass?: Pass | undefined
}

/** A valid call, with the work of answering it. */
export interface Job {
  readonly call: {
    readonly action: { readonly name: string }
    readonly args: { readonly resume?: boolean | undefined }
  }
  perform(scope: CallScope): Promise<Outcome>
}

/** One tool's side of a conversation. */
export interface Handler {
  parse(raw: unknown): Job
}

/** What all the conversations of one Computer share. */
export interface Shared {
  readonly config: PolicyConfig & StopKeys
  readonly helper: HelperClient
  readonly runtime: Pick<Runtime, 'toHostPath'>
  readonly secrets: Secrets
  readonly consents: Consents
  readonly clock: Clock
  /** Aborts when the Computer is disposed. */
  readonly disposed: AbortSignal
}

/** Runs the calls of one conversation in turn. Both tools share its stop, its approvals and its lease. */
export class CallQueue {
  private readonly approvals: Approvals
  private readonly open = new Set<AbortController>()
  private readonly stop: Stop
  private readonly lease: Lease
  private turn: Promise<unknown> = Promise.resolve()

  constructor(private readonly shared: Shared) {
    this.approvals = shared.consents.forConversation()
    this.stop = new Stop(shared.config)
    this.lease = new Lease(shared.helper)
  }

  /** Never rejects. */
  async answer(handler: Handler, raw: unknown, host: CallContext = {}): Promise<Answer> {
    try {
      return success(await this.enqueue(handler.parse(raw), host))
    } catch (error) {
      if (error instanceof ToolError) return failure(error.code, error.message, error.details)
      return failure('INTERNAL', String(error), { dispatch: 'possibly_sent' })
    }
  }

  /** Calls take turns, except that a stop halts those before it. */
  private async enqueue({ call, perform }: Job, host: CallContext): Promise<Outcome> {
    if (call.action.name === 'stop' && !call.args.resume) for (const earlier of this.open) earlier.abort(cancellation())
    else if (this.open.size >= MAX_WAITING_CALLS)
      throw new ToolError('HELPER_BUSY', `${MAX_WAITING_CALLS} calls are waiting already`)

    const controller = new AbortController()
    const abort = (): void => controller.abort(cancellation())
    const causes = [host.signal, this.shared.disposed].flatMap((signal) => signal ?? [])
    for (const cause of causes) cause.aborted ? abort() : cause.addEventListener('abort', abort)
    this.open.add(controller)
    const stopListening = this.shared.helper.onUserStop(() => controller.abort(this.stop.byUser()))
    const deadline = host.timeLimit && new Deadline(this.shared.clock, host.timeLimit, controller)
    const awake = new Wakefulness(this.shared.helper)
    const { approve, choose } = host
    const asking = {
      ...host,
      approve: approve && awake.exceptDuring(approve),
      choose: choose && awake.exceptDuring(choose),
    }
    const outcome = this.turn
      // A stop shows nothing, and must work whatever else is broken.
      .then(() => (call.action.name === 'stop' ? undefined : this.shared.secrets.refresh(host.credentials)))
      .then(() =>
        awake.during(call.action.name, () => perform({ ...this.scopeOf(asking, controller.signal), deadline })),
      )
      .finally(() => this.lease.leave())
    this.turn = outcome.catch(() => {})
    try {
      return await outcome
    } catch (error) {
      throw deadline?.explain(error) ?? error
    } finally {
      deadline?.dispose()
      this.open.delete(controller)
      stopListening()
      for (const cause of causes) cause.removeEventListener('abort', abort)
    }
  }

  private scopeOf(host: CallContext, signal: AbortSignal): CallScope {
    const { config, helper, runtime, secrets, clock } = this.shared
    const permission = new Permission(config, this.approvals, host, signal)
    const timer = new Timer(clock, signal)
    const notice = noticeOf(config.stopKey, host.language ?? systemLanguage())
    return {
      host,
      timer,
      link: { helper, signal, secrets, permission, stop: this.stop, lease: this.lease, timer, notice },
      files: new Files(permission, host.workspace, runtime, this.shared.consents.dataDir),
    }
  }
}
