// One change to the stored settings, and what it would open up.

import * as z from 'zod'
import { isListed } from '../core/policy.ts'
import type { StopKeys } from '../core/stop.ts'
import { type Adjustable, type BrowserMode, isWider } from './combine.ts'
import { appName, browserMode, type Stored } from './stored.ts'

const list = z.enum(['allowApps', 'denyApps'])
const chord = z.string().regex(/^[\w+]{1,60}$/)

/** A change is a difference, so that one which waits to be confirmed cannot undo another that was made meanwhile. */
export const changeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('add'), list, app: appName }),
  z.strictObject({ kind: z.literal('remove'), list, app: appName }),
  z.strictObject({ kind: z.literal('readOnly'), on: z.boolean() }),
  z.strictObject({ kind: z.literal('browser'), mode: browserMode }),
  z.strictObject({ kind: z.literal('keys'), keys: z.strictObject({ stopKey: chord, resumeKey: chord }) }),
])

export type Change = z.output<typeof changeSchema>

export type Widening =
  | { readonly kind: 'allow' | 'undeny'; readonly app: string }
  | { readonly kind: 'write' }
  | { readonly kind: 'browser'; readonly mode: BrowserMode }
  | { readonly kind: 'keys'; readonly keys: StopKeys }

export function changed(stored: Stored, change: Change): Stored {
  switch (change.kind) {
    case 'add': {
      const apps = stored[change.list]
      return isListed(apps, [change.app]) ? stored : { ...stored, [change.list]: [...apps, change.app] }
    }
    case 'remove':
      return { ...stored, [change.list]: stored[change.list].filter((app) => app !== change.app) }
    case 'readOnly':
      return { ...stored, readOnly: change.on }
    case 'browser':
      return { ...stored, browser: change.mode }
    case 'keys':
      return { ...stored, keys: change.keys }
  }
}

/** Goes by the stored values where it can: a restriction that this host's config repeats still binds the other hosts. */
export function widenings(before: Stored, after: Stored, holding: Adjustable): Widening[] {
  const onlyIn = (apps: readonly string[], others: readonly string[]): string[] =>
    apps.filter((app) => !others.includes(app))
  const { browser: mode, keys } = after
  const found: (Widening | false | undefined)[] = [
    ...onlyIn(after.allowApps, before.allowApps).map((app) => ({ kind: 'allow', app }) as const),
    ...onlyIn(before.denyApps, after.denyApps).map((app) => ({ kind: 'undeny', app }) as const),
    before.readOnly && !after.readOnly && { kind: 'write' },
    mode && mode !== before.browser && opensBrowser(mode, holding.browser) && { kind: 'browser', mode },
    keys && JSON.stringify(keys) !== JSON.stringify(before.keys) && { kind: 'keys', keys },
  ]
  return found.filter((widening) => !!widening)
}

/** Going from `ask` to `isolated` would get round the answer "No browser". */
function opensBrowser(mode: BrowserMode, from: BrowserMode): boolean {
  return isWider(mode, from) || (from === 'ask' && mode === 'isolated')
}
