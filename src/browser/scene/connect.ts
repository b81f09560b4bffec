import type { Chooser } from '../../core/api.ts'
import { cancellation, ToolError } from '../../core/errors.ts'
import type { BrowserConfig, Mode } from '../config.ts'
import type { Connection } from '../connection/connection.ts'
import type { BrowserPool } from '../connection/pool.ts'
import type { Watching } from '../connection/watch.ts'
import { watched } from '../connection/watch.ts'
import type { Browsing } from './browsing.ts'

const MODES = {
  'A separate profile, without my logins': 'isolated',
  'My own browser, with my logins': 'user',
  'No browser': 'off',
} as const
/** Starting has a deadline of its own, which this only backs up. */
const CONNECT_LIMIT_MS = 130_000

export interface Connecting extends Watching {
  readonly config: Watching['config'] & Pick<BrowserConfig, 'browser'>
  readonly pool: BrowserPool
  readonly browsing: Browsing
  readonly choose: Chooser | undefined
  readonly hostPort: number | undefined
}

export async function modeOf(context: Connecting): Promise<Mode> {
  const mode =
    context.config.browser === 'ask' ? (context.browsing.chosen ?? (await askForMode(context))) : context.config.browser
  if (mode !== 'off') return mode
  throw new ToolError('APP_DENIED', 'the user chose to use no browser in this conversation', {
    next: 'ask the user how to go on; do not look for another way',
  })
}

export async function connect(context: Connecting): Promise<Connection> {
  const mode = await modeOf(context)
  return watched(context, undefined, () => context.pool.connect(mode, context.hostPort), CONNECT_LIMIT_MS)
}

async function askForMode(context: Connecting): Promise<Mode | 'off'> {
  const answer = await context.choose?.(
    'Which browser may the agent use in this conversation?',
    Object.keys(MODES),
    context.signal,
  )
  if (context.signal.aborted) throw cancellation(context.signal)
  context.browsing.chosen = Object.entries(MODES).find(([label]) => label === answer)?.[1]
  if (context.browsing.chosen) return context.browsing.chosen
  throw new ToolError('APPROVAL_REQUIRED', 'the user must choose a browser, and gave no answer or cannot be asked', {
    next: 'ask the user to set the browser config to isolated or user',
  })
}
