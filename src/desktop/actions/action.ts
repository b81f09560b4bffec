import type { ActionOf, CallOf } from '../../core/action.ts'
import { actionDefiner } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import type { Timer } from '../../core/clock.ts'
import type { Files } from '../../core/files.ts'
import type { Gateway } from '../../core/gateway.ts'
import type { Permission } from '../../core/permission.ts'
import type { Secrets } from '../../core/secrets.ts'
import type { Pass } from '../../core/steps.ts'
import type { Stop } from '../../core/stop.ts'
import type { Runtime } from '../../helper/runtime.ts'
import type { Actor } from '../actor.ts'
import { fields } from '../call/fields.ts'
import type { DesktopConfig } from '../config.ts'
import type { Finder } from '../find/finder.ts'
import type { Camera } from '../pixels/camera.ts'
import type { DrawnReader } from '../pixels/drawn-reader.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Sender } from '../send/sender.ts'
import type { Crashes } from '../verify/crashes.ts'
import type { Reporter } from '../verify/reporter.ts'
import type { ScreenText } from '../verify/screen-text.ts'
import type { Observer } from '../verify/snapshot.ts'

/** What an action can draw on. Each takes the few parts that it uses. */
export interface Context {
  readonly actor: Actor
  readonly sender: Sender
  readonly finder: Finder
  readonly reporter: Reporter
  readonly observer: Observer
  readonly screenText: ScreenText
  readonly crashes: Crashes
  readonly drawn: DrawnReader
  readonly camera: Camera
  readonly reader: Reader
  readonly gateway: Gateway
  readonly memory: Memory
  readonly permission: Permission
  readonly files: Files
  readonly secrets: Secrets
  readonly stop: Stop
  readonly timer: Timer
  readonly config: DesktopConfig
  readonly runtime: Pick<Runtime, 'kind' | 'toWindowsPath'>
  /** Set for a step of a batch. */
  readonly batch: BatchLog | undefined
  readonly pass: Pass | undefined
  performStep(step: Call, batch: BatchLog): Promise<Outcome>
  /** Routines have steps of both tools, so they are kept and run above this one. */
  performRoutine(args: Call['args']): Promise<Outcome>
}

export type Uses<Part extends keyof Context> = Pick<Context, Part>
export type Action = ActionOf<typeof fields, Context>
export type Call = CallOf<typeof fields, Context>

export const defineAction = actionDefiner<typeof fields, Context>(fields)
