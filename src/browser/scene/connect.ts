import type { Chooser } from '../../core/api.ts'
import { cancellation, ToolError } from '../../core/errors.ts'
import type { Permission } from '../../core/permission.ts'
import type { Subject } from '../../core/policy.ts'
import type { BrowserConfig, Mode } from '../config.ts'
import type { Connection } from '../connection/connection.ts'
import type { BrowserPool } from '../connection/pool.ts'
import type { Watching } from '../connection/watch.ts'
import { watched } from '../connection/watch.ts'
import type { Browsing } from './browsing.ts'

const MODES = [
  ['isolated', 'askBrowserIsolated'],
  ['user', 'askBrowserUser'],
  ['off', 'askBrowserOff'],
] as const
const BROWSER: Subject = { id: 'browser', kind: 'browser', label: 'a browser', names: [] }
/** Starting has a deadline of its own, which this only backs up. */
const CONNECT_LIMIT_MS = 130_000

export interface Connecting extends Watching {
  readonly config: Watching['config'] & Pick<BrowserConfig, 'browser'>
  readonly pool: BrowserPool
  readonly browsing: Browsing
  readonly permission: Permission
  readonly choose: Chooser | undefined
  readonly hostPort: number | undefined
}

export async function modeOf(context: Connecting): Promise<Mode> {
  const mode =
    context.config.browser === 'ask' ? (context.browsing.chosen ?? (await askForMode(context))) : context.config.browser
  if (mode !== 'off') return mode
  context.permission.noteRejection(BROWSER, () => {
    context.browsing.chosen = undefined
  })
  throw new ToolError('APP_DENIED', 'the user chose to use no browser in this conversation', {
    next: 'ask the user how to go on; do not look for another way',
  })
}

export async function connect(context: Connecting): Promise<Connection> {
  const mode = await modeOf(context)
  return watched(context, undefined, () => context.pool.connect(mode, context.hostPort), CONNECT_LIMIT_MS)
}

async function askForMode(context: Connecting): Promise<Mode | 'off'> {
  const { t } = context.permission
  const answer = await context.choose?.(
    t('askBrowser'),
    MODES.map(([, label]) => t(label)),
    context.signal,
  )
  if (context.signal.aborted) throw cancellation(context.signal)
  context.browsing.chosen = MODES.find(([, label]) => t(label) === answer)?.[0]
  if (context.browsing.chosen) return context.browsing.chosen
  throw new ToolError('APPROVAL_REQUIRED', 'the user must choose a browser, and gave no answer or cannot be asked', {
    next: 'ask the user to set the browser config to isolated or user',
  })
}
