// How the stored settings and a host's config make the values that hold.

import type { BrowserConfig } from '../browser/config.ts'
import type { PolicyConfig } from '../core/policy.ts'
import type { StopKeys } from '../core/stop.ts'
import type { Stored } from './stored.ts'

export type BrowserMode = BrowserConfig['browser']

/** The config keys that the page can change. */
export type Adjustable = Pick<PolicyConfig, 'allowApps' | 'denyApps' | 'readOnly'> &
  StopKeys & { readonly browser: BrowserMode }

/** Only the host that has the page gives this. Every other takes just the restrictions and the keys. */
export interface Leeway {
  readonly widestBrowser: BrowserMode
}

const NARROWEST_FIRST: readonly BrowserMode[] = ['off', 'isolated', 'ask', 'user']

export function isWider(mode: BrowserMode, than: BrowserMode): boolean {
  return NARROWEST_FIRST.indexOf(mode) > NARROWEST_FIRST.indexOf(than)
}

export function modesUpTo(widest: BrowserMode): BrowserMode[] {
  return NARROWEST_FIRST.filter((mode) => !isWider(mode, widest))
}

/** Neither source can lift a restriction of the other. */
export function combine(config: Adjustable, stored: Stored, leeway: Leeway | undefined): Adjustable {
  const widest = leeway?.widestBrowser ?? config.browser
  const chosen = stored.browser ?? config.browser
  const { stopKey, resumeKey } = stored.keys ?? config
  return {
    allowApps: [...config.allowApps, ...(leeway ? stored.allowApps : [])],
    denyApps: [...config.denyApps, ...stored.denyApps],
    readOnly: config.readOnly || stored.readOnly,
    browser: isWider(chosen, widest) ? widest : chosen,
    stopKey,
    resumeKey,
  }
}
