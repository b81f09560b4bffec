import type { Clock } from '../core/clock.ts'
import type { Ask } from '../helper/client.ts'
import type { Desktop, WindowInfo } from '../helper/protocol.ts'
import type { Runtime } from '../helper/runtime.ts'
import type { Secrets } from '../safety/secrets.ts'
import type { HostModel } from '../vision/model/index.ts'
import type { Ocr } from '../vision/ocr/index.ts'
import type { Places } from '../vision/places.ts'
import type { Approver } from './api.ts'
import type { Config } from './config.ts'
import { ToolError } from './errors.ts'
import type { DesktopLease } from './guard/control-lease.ts'
import type { Memory } from './memory.ts'
import type { Scene } from './scene/scene.ts'

/** What the steps of a batch leave for its one combined change. */
export interface BatchLog {
  readonly touched: Map<number, WindowInfo>
  /** The dialog that the last step opened: a window, or an element inside one. */
  dialog?: { readonly window: WindowInfo; readonly element?: number; readonly expected: boolean } | undefined
  /** The reading on which the last step came to rest, until anything else is sent. */
  settled?: { readonly scene: Scene; readonly at: number } | undefined
}

export interface Vision {
  readonly ocr: Ocr
  readonly places: Places
}

/** Everything that one call works with. */
export interface Run {
  readonly config: Config
  readonly runtime: Runtime
  readonly clock: Clock
  readonly memory: Memory
  readonly lease: DesktopLease
  readonly signal: AbortSignal
  readonly acceptsImages: boolean
  readonly approve: Approver | undefined
  readonly hostIsReadOnly: boolean
  readonly secrets: Secrets
  readonly vision: Vision
  readonly hostModel: HostModel | undefined
  readonly batch?: BatchLog
  /** Asks the helper. Its failures arrive as ToolErrors. */
  readonly ask: Ask
}

export async function readDesktop(run: Run): Promise<Desktop> {
  run.memory.desktop = await run.ask('windows', {})
  return run.memory.desktop
}

export async function pause(run: Run, ms: number): Promise<void> {
  await run.clock.sleep(ms, run.signal).catch(() => {
    throw new ToolError('STOPPED', 'the call was cancelled')
  })
}

/** Looks until it finds something. The last look starts after the time is up, so nothing inside the limit is missed. */
export async function poll<Found>(
  run: Run,
  limitMs: number,
  look: () => Promise<Found | undefined>,
  intervalMs = 30,
): Promise<Found | undefined> {
  const deadline = run.clock.now() + limitMs
  for (;;) {
    const last = run.clock.now() >= deadline
    const found = await look()
    if (found !== undefined || last) return found
    await pause(run, Math.min(intervalMs, Math.max(0, deadline - run.clock.now())))
  }
}

/** Undefined in place of these failures. */
export async function unless<Result>(codes: readonly string[], work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (error instanceof ToolError && codes.includes(error.code)) return undefined
    throw error
  }
}
