import type { Outcome } from '../../core/answer.ts'
import type { ErrorCode } from '../../core/errors.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { exeOf, windowLabel } from '../../view/lines.ts'
import { word } from '../../view/quote.ts'
import { windowsOfApp } from '../../view/windows.ts'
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

/** An exception's code, -1 for a process that was killed, or that of `abort`. An app may end in good order with 1 or 2. */
export function isCrash(exitCode: number): boolean {
  return exitCode >>> 0 >= LOWEST_EXCEPTION || exitCode === ABORT
}

export function crashed(app: string, exitCode: number): ToolError {
  const code = exitCode === ABORT ? ABORT : `0x${(exitCode >>> 0).toString(16).toUpperCase()}`
  return new ToolError('APP_CRASHED', `${app} crashed or was killed, with exit code ${code}`)
}

/** Tells an app that has crashed from one that has closed. */
export class Crashes {
  constructor(
    private readonly ask: Look,
    private readonly reader: Reader,
    private readonly memory: Memory,
  ) {}

  /** Runs a call, and fails it if its app has crashed. */
  async guard({ action, args }: Guarded, run: () => Promise<Outcome>): Promise<Outcome> {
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
      Promise.reject(isBatch ? error : await this.explain(error, used(true))),
    )
    // A wait is about the app in use even if it reads nothing.
    const waits = action.name === 'wait'
    const windows = used(waits)
    const exit = await this.exitOf(
      windows,
      waits && windows.length > 0 ? await this.reader.desktop() : this.memory.desktop,
    )
    if (exit && isCrash(exit.code)) {
      const dispatch = timeline.hasSent && !waits ? 'sent' : undefined
      throw this.report(exit).with({ dispatch, lines: isBatch ? outcome.lines.slice(1) : [] })
    }
    return exit && !isBatch ? { ...outcome, lines: [...outcome.lines, noteOn(exit)] } : outcome
  }

  /** The crash that lies behind a failure, or else that failure. */
  private async explain(error: unknown, windows: readonly WindowInfo[]): Promise<unknown> {
    if (!(error instanceof ToolError) || !SYMPTOMS.includes(error.code) || windows.length === 0) return error
    const desktop = await unless(['INTERNAL', 'TIMEOUT'], this.reader.desktop())
    const exit = desktop && (await this.exitOf(windows, desktop))
    if (!exit) return error
    const { dispatch, lines = [] } = error.details
    return isCrash(exit.code) ? this.report(exit).with({ dispatch }) : error.with({ lines: [...lines, noteOn(exit)] })
  }

  /** For a wait, which need not go on after a crash. */
  async requireNone(window: WindowInfo, desktop: Desktop): Promise<void> {
    const exit = await this.exitOf([window], desktop, 0)
    if (exit && isCrash(exit.code)) throw this.report(exit)
  }

  /** Undefined unless one of these windows' apps has ended with another code than 0. */
  private async exitOf(windows: readonly WindowInfo[], desktop: Desktop, waitMs = EXIT_MS): Promise<Exit | undefined> {
    const running = new Set(desktop.windows.filter(({ kind }) => kind !== 'popup').map(({ app }) => app.pid))
    for (const window of new Map(windows.map((each) => [each.app.pid, each])).values()) {
      if (running.has(window.app.pid)) continue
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
}

interface Guarded {
  readonly action: { readonly name: string }
  readonly args: WindowArgs
}

interface Exit {
  readonly window: WindowInfo
  readonly code: number
}

function noteOn({ window, code }: Exit): string {
  return `note: ${word(exeOf(window))} has ended with exit code ${code}, which may mean that it failed`
}

function isMeant(window: WindowInfo, { app, pid = window.app.pid, window_id = window.id }: WindowArgs): boolean {
  const isNamed = app === undefined || windowsOfApp({ windows: [window], foreground: 0 }, app).length > 0
  return isNamed && pid === window.app.pid && window_id === window.id
}
