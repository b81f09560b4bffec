import type { ActionOf, CallOf } from '../../core/action.ts'
import { actionDefiner } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import type { PictureLimits } from '../../core/api.ts'
import type { CoreConfig } from '../../core/config.ts'
import type { Files } from '../../core/files.ts'
import type { Stop } from '../../core/stop.ts'
import type { Acting } from '../acting/outcome.ts'
import { fields } from '../call/fields.ts'
import type { BrowserConfig } from '../config.ts'
import type { Recording } from '../find/durable.ts'
import type { Connecting } from '../scene/connect.ts'

/** What an action of the browser tool can draw on. The code beneath the actions names only the parts that it uses. */
export interface BrowserContext extends Acting, Connecting, Recording {
  readonly config: BrowserConfig & CoreConfig
  readonly acceptsImages: boolean
  readonly pictureLimits: PictureLimits
  readonly files: Files
  readonly stop: Stop
  requireNoUserStop(): Promise<void>
  /** Runs one step of a batch, with all the checks of a call. */
  performStep(step: BrowserCall): Promise<Outcome>
}

export type BrowserAction = ActionOf<typeof fields, BrowserContext>
export type BrowserCall = CallOf<typeof fields, BrowserContext>

export const defineAction = actionDefiner<typeof fields, BrowserContext>(fields)
