import type { Outcome } from '../../core/answer.ts'
import type { ErrorCode } from '../../core/errors.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { exeOf, windowLabel } from '../../view/lines.ts'
import { word } from '../../view/quote.ts'
import { windowsOfApp } from '../../view/windows.ts'
import { asksToEnd } from '../../view/wording.ts'
import type { WindowArgs } from '../call/fields.ts'
import type { Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'

/** A process ends a moment after its windows have gone. */
const EXIT_MS = 300
const ABORT = 3
const LOWEST_EXCEPTION = 0x4000_0000
/** How a call fails when its app is no longer there. */
const SYMPTOMS: readonly ErrorCode[] = [
  'APP_NOT_FOUND',
  'WINDOW_NOT_FOUND',
  'TARGET_NOT_FOUND',
  'ELEMENT_UNAVAILABLE',
  'PATTERN_UNAVAILABLE',
  'EXPECTATION_FAILED',
  'FOREGROUND_DENIED',
  'OBSCURED',
  'TIMEOUT',
  'INTERNAL',
]

/** An exception's code, -1 for a process that was killed, or that of `abort`. One that is cancelled may end with 1 or 2. */
export function isCrash(exitCode: number): boolean {
  return exitCode >>> 0 >= LOWEST_EXCEPTION || exitCode === ABORT
}

export function crashed(app: string, exitCode: number): ToolError {
  const code = exitCode >>> 0 < LOWEST_EXCEPTION ? exitCode : `0x${(exitCode >>> 0).toString(16).toUpperCase()}`
  const how = isCrash(exitCode) ? 'crashed or was killed' : 'failed, was cancelled or was killed'
  return new ToolError('APP_CRASHED', `${app} ${how}, with exit code ${code}`)
}

/** Python and Java end with 1 after an uncaught exception, so no code but 0 is in order unless the end was asked for. */
function hasFailed({ code }: Exit, { action, args }: Guarded): boolean {
  const asked = action.name === 'window' || args.until === 'gone' || asksToEnd(args.target ?? '')
  return isCrash(code) || !asked
}

/** Tells an app that has crashed from one that has closed. */
export class Crashes {
  constructor(
    private readonly ask: Look,
    private readonly reader: Reader,
    private readonly memory: Memory,
  ) {}

  /** Runs a call, and fails it if its app has crashed. */
  async guard(call: Guarded, run: () => Promise<Outcome>): Promise<Outcome> {
    const { action, args } = call
    const { timeline } = this.memory
    const { inUse, uses } = timeline
    const last = inUse && isMeant(inUse, args) ? [inUse] : []
    // A batch may have closed other windows in its earlier steps.
    const earlier = new Set(timeline.found.keys())
    const used = (orLast: boolean): WindowInfo[] => {
      const read = [...timeline.found.values()].map(({ window }) => window).filter(({ id }) => !earlier.has(id))
      const windows = timeline.inUse && timeline.uses !== uses ? [timeline.inUse, ...read] : read
      return windows.length === 0 && orLast && timeline.inUse ? last : windows
    }
    // A batch's steps have each been through here, and have said all but a crash after the last of them.
    const isBatch = action.name === 'batch'
    const outcome = await run().catch(async (error) =>
      Promise.reject(isBatch ? error : await this.explain(call, error, used(true))),
    )
    // A wait is about the app in use even if it reads nothing.
    const waits = action.name === 'wait'
    const windows = used(waits)
    const exit = await this.exitOf(
      windows,
      waits && windows.length > 0 ? await this.reader.desktop() : this.memory.desktop,
    )
    if (exit && hasFailed(exit, call)) {
      const dispatch = timeline.hasSent && !waits ? 'sent' : undefined
      throw this.report(exit).with({ dispatch, lines: isBatch ? outcome.lines.slice(1) : [] })
    }
    return exit ? { ...outcome, lines: [...outcome.lines, this.noteOn(exit)] } : outcome
  }

  /** The crash that lies behind a failure, or else that failure. */
  private async explain(call: Guarded, error: unknown, windows: readonly WindowInfo[]): Promise<unknown> {
    if (!(error instanceof ToolError) || !SYMPTOMS.includes(error.code) || windows.length === 0) return error
    const desktop = await unless(['INTERNAL', 'TIMEOUT'], this.reader.desktop())
    const exit = desktop && (await this.exitOf(windows, desktop))
    if (!exit) return error
    const { dispatch, lines = [] } = error.details
    return hasFailed(exit, call)
      ? this.report(exit).with({ dispatch })
      : error.with({ lines: [...lines, this.noteOn(exit)] })
  }

  /** For a wait, which need not go on after a crash. */
  async requireNone(window: WindowInfo, desktop: Desktop, args: Guarded['args']): Promise<void> {
    const exit = await this.exitOf([window], desktop, 0)
    if (exit && hasFailed(exit, { action: { name: 'wait' }, args })) throw this.report(exit)
  }

  /** Undefined unless one of these windows' apps has ended with another code than 0. */
  private async exitOf(windows: readonly WindowInfo[], desktop: Desktop, waitMs = EXIT_MS): Promise<Exit | undefined> {
    const running = new Set(desktop.windows.filter(({ kind }) => kind !== 'popup').map(({ app }) => app.pid))
    for (const window of new Map(windows.map((each) => [each.app.pid, each])).values()) {
      if (running.has(window.app.pid) || this.memory.timeline.endsTold.has(window.id)) continue
      const { code } = await this.ask('exitCode', { pid: window.app.pid, waitMs })
      if (code) return { window, code }
    }
    return undefined
  }

  /** A crash is told once. */
  private report({ window, code }: Exit): ToolError {
    this.memory.timeline.inUse = undefined
    return crashed(`${word(exeOf(window))}, the app of ${windowLabel(window)},`, code)
  }

  private noteOn({ window, code }: Exit): string {
    this.memory.timeline.endsTold.add(window.id)
    return `note: ${word(exeOf(window))} has ended with exit code ${code}, which may mean that it failed`
  }
}

interface Guarded {
  readonly action: { readonly name: string }
  readonly args: WindowArgs & { readonly until?: string | undefined; readonly target?: string | undefined }
}

interface Exit {
  readonly window: WindowInfo
  readonly code: number
}

function isMeant(window: WindowInfo, { app, pid = window.app.pid, window_id = window.id }: WindowArgs): boolean {
  const isNamed = app === undefined || windowsOfApp({ windows: [window], foreground: 0 }, app).length > 0
  return isNamed && pid === window.app.pid && window_id === window.id
}
