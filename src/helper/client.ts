import { blockedError } from './build/blocked.ts'
import { Connection, ConnectionLost } from './connection.ts'
import { HelperError } from './helper-error.ts'
import { laneOf, type MethodName, type Methods, ruleOf } from './methods.ts'
import type { Conditions, InputScript, StopChords } from './protocol.ts'
import type { Runtime } from './runtime.ts'

/** A first start may be held up by an antivirus scan. */
const START_TIMEOUT_MS = 30_000
/** A peek may queue in the helper behind the longest request, and giving up on it would end the helper. */
const PEEK_TIMEOUT_MS = 1_200_000
const FIRST_BACKOFF_MS = 1000
const MAX_BACKOFF_MS = 60_000
/** A paste waits this long for the clipboard's owner and for a slow app, on top of its deadline. */
const PASTE_MS = 15_000
const PASTE_KEYS = [{ vk: 17 }, { vk: 86 }]

export interface ClientOptions {
  readonly timeoutMs: number
  readonly idleMs: number
  /** Left out, the helper does not listen for the stop key. */
  readonly chords?: StopChords
}

export interface RequestOptions {
  readonly signal?: AbortSignal | undefined
  /** Time that the request is meant to take, on top of its deadline. */
  readonly extraMs?: number
}

interface Request extends RequestOptions {
  readonly method: MethodName
  readonly args: unknown
  /** Whether a helper has been given it. */
  written?: boolean
}

/** Keeps one helper running while it is needed, and starts another when it has gone. */
export class HelperClient {
  private connection: Connection | undefined
  private connecting: Promise<Connection> | undefined
  private readonly turns: Promise<unknown>[] = []
  private readonly stopListeners = new Set<() => void>()
  private readonly userStateListeners = new Set<() => void>()
  private unanswered = 0
  private stopsUnderWay = 0
  private idleTimer: NodeJS.Timeout | undefined
  private failedStart: { error: HelperError; retryAt: number; backoffMs: number } | undefined
  private disposed = false

  constructor(
    private readonly runtime: Runtime,
    private options: ClientOptions,
  ) {}

  /** Also true while one is being started for the user's stop, so that nobody takes that stop for absent. */
  get running(): boolean {
    return this.connection?.open === true || this.stopsUnderWay > 0
  }

  /** Requests take turns in their lane, so each one's deadline starts when the helper gets it. */
  request<Name extends MethodName>(
    method: Name,
    args: Methods[Name]['args'],
    options: RequestOptions = {},
  ): Promise<Methods[Name]['result']> {
    const request: Request = { ...options, method, args }
    const lane = laneOf(method)
    this.unanswered++
    const answer = (this.turns[lane] ?? Promise.resolve()).then(() => this.send(request))
    this.turns[lane] = answer
      .catch(() => {})
      .then(() => {
        this.unanswered--
        this.scheduleIdleExit()
      })
    return unlessCancelledInQueue(request, answer) as Promise<Methods[Name]['result']>
  }

  /** Until the returned function is called, `listener` hears the stop key, and the helper does not idle out. */
  onUserStop(listener: () => void): () => void {
    this.stopListeners.add(listener)
    return () => void this.stopListeners.delete(listener)
  }

  /** Changes the stop and resume keys. Never rejects: a helper that does not take them is ended, and the next one does. */
  async listenFor(chords: StopChords): Promise<void> {
    this.options = { ...this.options, chords }
    if (this.connecting || this.connection?.open)
      await this.request('listen', chords).catch(() => this.connection?.close())
  }

  /** Does what the stop key does. Listeners hear it without waiting for the helper, which may have yet to start. */
  async imposeUserStop(): Promise<void> {
    this.stopsUnderWay++
    const imposed = this.request('userStop', { stopped: true }).finally(() => this.stopsUnderWay--)
    this.announceUserStop()
    await imposed
  }

  /** `listener` hears of changes to the clipboard and the user's stop, and of a new helper. It keeps no helper alive. */
  onUserStateChange(listener: () => void): () => void {
    this.userStateListeners.add(listener)
    return () => void this.userStateListeners.delete(listener)
  }

  announceUserStateChange(): void {
    for (const listener of this.userStateListeners) listener()
  }

  /** Asks a helper that is running anyway, and does not count as use. Undefined if there is none, or if it fails. */
  async peek<Name extends MethodName>(
    method: Name,
    args: Methods[Name]['args'],
  ): Promise<Methods[Name]['result'] | undefined> {
    if (!this.connection?.open) return undefined
    const answer = this.connection.exchange(method, args, PEEK_TIMEOUT_MS)
    return answer.catch(() => undefined) as Promise<Methods[Name]['result'] | undefined>
  }

  async dispose(): Promise<void> {
    this.disposed = true
    clearTimeout(this.idleTimer)
    await this.connection?.close()
  }

  private async send(request: Request, retry = true): Promise<unknown> {
    const { method, args, signal, extraMs = 0 } = request
    const timeoutMs = this.options.timeoutMs + extraMs + (method === 'paste' ? PASTE_MS : 0)
    this.throwIfStopped(signal)
    const connection = await this.connect()
    this.throwIfStopped(signal)
    try {
      request.written = true
      return await connection.exchange(method, args, timeoutMs, signal)
    } catch (error) {
      if (!(error instanceof ConnectionLost)) throw error
      const reading = ruleOf(method, args).impact === 'reads'
      if (reading && retry) return this.send(request, false)
      // A killed process runs no clean-up, so its successor lets go of what it held, and gives the clipboard back.
      const script = scriptOf(request)
      if (script) await this.send({ method: 'release', args: script }, false).catch(() => {})
      throw new HelperError('INTERNAL', `the helper was lost: ${error.message}`, { possiblySent: !reading })
    }
  }

  private announceUserStop(): void {
    for (const listener of this.stopListeners) listener()
  }

  private throwIfStopped(signal?: AbortSignal): void {
    if (this.disposed || signal?.aborted) throw cancelled()
  }

  private async connect(): Promise<Connection> {
    if (this.connecting) return this.connecting
    if (this.connection?.open) return this.connection
    if (this.failedStart && performance.now() < this.failedStart.retryAt) throw this.failedStart.error
    this.connecting = this.start().finally(() => {
      this.connecting = undefined
    })
    return this.connecting
  }

  private async start(): Promise<Connection> {
    await this.connection?.close()
    try {
      // The helper's own idle limit is a backstop: ours comes first, so that it never exits under a request.
      const program = await this.runtime.start('helper', ['--idle-ms', String(this.options.idleMs + 60_000)])
      this.connection = new Connection(
        program,
        () => this.announceUserStop(),
        () => this.announceUserStateChange(),
      )
      if (this.disposed) await this.connection.close()
      this.throwIfStopped()
      await Promise.all([
        this.options.chords && this.connection.exchange('listen', this.options.chords, START_TIMEOUT_MS),
        this.connection.exchange('windows', {}, START_TIMEOUT_MS),
      ])
      this.failedStart = undefined
      this.announceUserStateChange()
      return this.connection
    } catch (cause) {
      // A helper that cannot hear the stop key must not be used.
      await this.connection?.close()
      const backoffMs = Math.min(this.failedStart ? this.failedStart.backoffMs * 2 : FIRST_BACKOFF_MS, MAX_BACKOFF_MS)
      const error = startFailure(cause, backoffMs)
      this.failedStart = { error, backoffMs, retryAt: performance.now() + backoffMs }
      throw error
    }
  }

  private scheduleIdleExit(): void {
    clearTimeout(this.idleTimer)
    if (!this.disposed) this.idleTimer = setTimeout(() => void this.exitIfIdle(), this.options.idleMs).unref()
  }

  /** A long wait needs a helper to hear the stop key, and a stopped desktop needs one to hear the resume key. */
  private async exitIfIdle(): Promise<void> {
    const { connection } = this
    if (!connection?.open || this.unanswered > 0) return
    // Asking also puts off the helper's own idle exit.
    const conditions = await connection.exchange('conditions', { windows: [] }, START_TIMEOUT_MS).catch(() => {})
    const needed = (conditions as Conditions | undefined)?.stopped || this.stopListeners.size + this.unanswered > 0
    if (needed) this.scheduleIdleExit()
    else await connection.close()
  }
}

function cancelled(): HelperError {
  return new HelperError('STOPPED', 'the call was cancelled', { stoppedBy: 'host' })
}

/** A cancelled request does not wait for its turn. Once written it awaits the helper, who knows what was sent. */
function unlessCancelledInQueue(request: Request, answer: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => {
      if (!request.written) reject(cancelled())
    }
    if (request.signal?.aborted) onAbort()
    request.signal?.addEventListener('abort', onAbort)
    void answer.then(resolve, reject).finally(() => request.signal?.removeEventListener('abort', onAbort))
  })
}

/** The input that a request plays, if any. */
function scriptOf({ method, args }: Request): InputScript | undefined {
  const script = args as InputScript
  if (method === 'paste') return { window: script.window, steps: [{ kind: 'chord', keys: PASTE_KEYS }] }
  return method === 'input' ? script : undefined
}

function startFailure(cause: unknown, backoffMs: number): HelperError {
  if (cause instanceof HelperError) return cause
  const blocked = cause instanceof ConnectionLost ? blockedError('the helper', cause) : undefined
  const pause = `it is not tried again for ${backoffMs / 1000} s`
  return (
    blocked ?? new HelperError('HELPER_BLOCKED', `the helper does not start: ${(cause as Error).message}; ${pause}`)
  )
}
