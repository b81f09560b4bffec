import type { HelperClient } from '../helper/client.ts'
import { HelperError } from '../helper/helper-error.ts'
import type { Ask, Rule } from '../helper/methods.ts'
import { ruleOf } from '../helper/methods.ts'
import type { Conditions, Desktop, InputScript } from '../helper/protocol.ts'
import { windowLabel } from '../view/lines.ts'
import { findWindow } from '../view/windows.ts'
import type { Timer } from './clock.ts'
import type { Dispatch } from './errors.ts'
import { callStep, cancellation, repeatStep, ToolError } from './errors.ts'
import type { Lease } from './lease.ts'
import { awaitPause } from './lease.ts'
import type { Permission } from './permission.ts'
import type { Secrets } from './secrets.ts'
import type { Stop } from './stop.ts'

/** What all the steps of one call share. */
export interface Link {
  readonly helper: Pick<HelperClient, 'request' | 'running'>
  readonly signal: AbortSignal
  readonly secrets: Secrets
  readonly permission: Permission
  readonly stop: Stop
  readonly lease: Lease
  readonly timer: Timer
  /** What the screen says while the call has the lease. */
  readonly notice: string
}

export interface GatewayOptions {
  /** The call means to change something. */
  readonly changes?: boolean | undefined
  readonly background?: boolean | undefined
  /** It may come to take the keyboard or the foreground, so it looks at nothing until the user pauses in their typing. */
  readonly yieldsToTyping?: boolean | undefined
  /** Every change needs the lease, since real input will follow. */
  readonly takesInput?: boolean | undefined
  /** The windows that are known not to be elevated, and need not be asked about before each reading. */
  readonly readable?: { has(window: number): boolean; add(window: number): void } | undefined
  /** Hears of each request that may change an app, just before it goes. */
  readonly onChange?: (() => void) | undefined
}

/** The one door from a tool call to the helper. It permits and records each request by its row in the method table. */
export class Gateway {
  /** Whether something that may have run a command has gone out. */
  dispatch: Dispatch = 'not_sent'
  /** Whether something in an app has been scrolled, opened or selected. */
  adjusted = false
  private changed = false
  private asked = false

  constructor(
    private readonly link: Link,
    private readonly options: GatewayOptions = {},
  ) {}

  get background(): boolean {
    return this.options.background ?? false
  }

  /** Failures arrive as ToolErrors, and secrets as their placeholders. */
  readonly ask: Ask = async (method, args, extraMs) => {
    const rule = ruleOf(method, args)
    if (rule.onlyFor) throw new ToolError('INTERNAL', `a tool call may not ask the helper for ${method}`)
    // The user's stop comes before any other complaint about the desktop, and before asking them about an app.
    if (this.options.changes && !this.asked) await this.begin()
    this.asked = true
    await this.admit(rule, windowsIn(args))
    if (rule.takes === 'pointer' && movesPointer(args)) this.link.lease.notePointerMove()
    if (method === 'tree') await this.requireReadable(windowsIn(args))
    const result = await this.request(method, args, extraMs)
    if (rule.impact === 'acts') this.dispatch = 'possibly_sent'
    if (rule.impact === 'adjusts' && !rule.onlyAims) this.adjusted = true
    return result
  }

  /** For a refusal before the first of several requests. */
  refuseInBackground(what: NonNullable<Rule['takes']>): void {
    if (!this.background) return
    throw new ToolError(
      'FOREGROUND_DENIED',
      `this needs the ${what === 'raise' ? 'foreground' : what}, which background forbids`,
      {
        next: `${repeatStep({ background: false })} if the user may be interrupted`,
      },
    )
  }

  /** It starts a helper if none runs, and so one is there to hear the stop key. */
  async requireNoUserStop(): Promise<void> {
    if ((await this.request('conditions', { windows: [] })).stopped) throw this.link.stop.byUser()
  }

  private async begin(): Promise<void> {
    const { stopped, typing } = await this.request('conditions', { windows: [] })
    if (stopped) throw this.link.stop.byUser()
    if (typing && this.options.yieldsToTyping && !this.background) await awaitPause(this.request, this.link.timer)
  }

  /** Input that is already aimed cannot wait, since the user's keys may have changed what it was aimed at. */
  private async takeLease(isAimed: boolean): Promise<void> {
    const { lease, notice, timer } = this.link
    if (await lease.take(this.request, notice)) return
    if (!isAimed) {
      await awaitPause(this.request, timer)
      await this.requireNoUserStop()
      if (await lease.take(this.request, notice)) return
    }
    throw new ToolError('DESKTOP_BUSY', 'the user has begun to type', {
      next: 'look at what the window holds now, then repeat, which waits for a pause',
    })
  }

  private async admit({ impact, takes, needsScreen }: Rule, windows: readonly number[]): Promise<void> {
    const { permission, stop } = this.link
    const changes = impact !== 'reads'
    if (changes) {
      stop.requireNone()
      permission.requireWritable(impact === 'adjusts' ? 'bringing it into view' : 'this')
    }
    if (takes) this.refuseInBackground(takes)
    if (!changes && !needsScreen) return

    // Windows reports success for input that a locked desktop or an elevated app never gets, so both are checked first.
    const targets = changes ? windows : []
    const conditions = await this.request('conditions', { windows: targets })
    if (changes && conditions.stopped) throw stop.byUser()
    const beforeInput = changes && this.options.takesInput
    requireDesktop(conditions, Boolean(needsScreen || beforeInput))
    await this.requireRights(targets, conditions)
    if (!changes) return
    if (takes || beforeInput) await this.takeLease(takes === 'pointer' || (impact === 'acts' && needsScreen === true))
    this.changed = true
    this.options.onChange?.()
  }

  /** An elevated window's tree only looks empty. One that the action opened does not make the action a failure. */
  private async requireReadable(windows: readonly number[]): Promise<void> {
    const { readable } = this.options
    if (this.changed || windows.every((id) => readable?.has(id))) return
    await this.requireRights(windows, await this.request('conditions', { windows }))
    for (const id of windows) readable?.add(id)
  }

  private async requireRights(windows: readonly number[], { integrity, windowIntegrity }: Conditions): Promise<void> {
    const elevated = windows.find((_, position) => integrity >= 0 && (windowIntegrity[position] ?? -1) > integrity)
    if (elevated === undefined) return
    const window = findWindow(await this.listWindows(), elevated)
    throw new ToolError(
      'ELEVATED_TARGET',
      `${window ? windowLabel(window) : 'the app'} runs above this tool's ${integrityName(integrity)} integrity level, so Windows hides its elements and drops input to it`,
    )
  }

  private readonly request: Ask = async (method, args, extraMs = 0) => {
    const { helper, secrets, signal } = this.link
    try {
      return secrets.hideIn(await helper.request(method, args, { signal, extraMs }))
    } catch (error) {
      throw error instanceof HelperError ? await this.explain(error) : error
    }
  }

  private async explain(error: HelperError): Promise<ToolError> {
    const { secrets, signal, stop } = this.link
    const { windows, cover, stoppedBy, progress, possiblySent, next } = error.details
    const dispatch = possiblySent ? 'possibly_sent' : undefined
    if (stoppedBy === 'stopKey' || stoppedBy === 'host') {
      const cause = stoppedBy === 'stopKey' ? stop.byUser() : cancellation(signal)
      return cause.with({ dispatch }, progress === undefined ? cause.message : `${cause.message}, after ${progress}`)
    }
    const desktop = windows ? await this.listWindows() : NO_WINDOWS
    const message = error.describe((id) => {
      const window = findWindow(desktop, id)
      return window && windowLabel(window)
    })
    const uncover =
      findWindow(desktop, cover)?.kind === 'normal'
        ? `${callStep({ action: 'window', op: 'minimize', window_id: cover })}, then repeat`
        : undefined
    // An app's own error message may repeat what it was given.
    return new ToolError(error.code, secrets.hideIn(message), { next: next ?? uncover, dispatch }, { cause: error })
  }

  /** For naming a window in a failure, which must be reported even if this fails too. */
  private async listWindows(): Promise<Desktop> {
    const { helper, secrets } = this.link
    return secrets.hideIn(await helper.request('windows', {}).catch(() => NO_WINDOWS))
  }
}

const NO_WINDOWS: Desktop = { windows: [], foreground: 0 }

/** The windows and controls that a request touches. */
function windowsIn(args: unknown): number[] {
  const { window = 0, hwnd = 0, steps = [] } = args as Partial<InputScript> & { hwnd?: number }
  const pointedAt = steps.flatMap((step) => ('over' in step && step.over) || [])
  return [...new Set([window, hwnd, ...pointedAt])].filter((id) => id !== 0)
}

function movesPointer(args: unknown): boolean {
  return (args as InputScript).steps.some(({ kind }) => kind === 'move')
}

function requireDesktop({ desktop }: Conditions, needsScreen: boolean): void {
  if (desktop === 'locked')
    throw new ToolError('DESKTOP_LOCKED', 'the desktop is locked', { next: 'ask the user to unlock it' })
  if (desktop === 'secure')
    throw new ToolError('DESKTOP_LOCKED', 'another desktop is showing, such as a UAC prompt or a screen saver', {
      next: 'ask the user to answer or close it, then repeat',
    })
  if (desktop === 'disconnected' && needsScreen)
    throw new ToolError('DESKTOP_LOCKED', 'the session is disconnected, so it has no screen, pointer or keyboard', {
      next: 'use observe, find and read, which may still work; or ask the user to reconnect',
    })
}

const LEVELS = ['untrusted', 'low', 'medium', 'high', 'system']

export function integrityName(level: number): string {
  return level < 0 ? 'unknown' : (LEVELS[level >> 12] ?? 'protected')
}
