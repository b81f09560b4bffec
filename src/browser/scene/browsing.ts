import { ToolError } from '../../core/errors.ts'

import { RecentMap } from '../../view/recent.ts'
import type { Facts } from '../../view/rhythm.ts'
import { Rhythms } from '../../view/rhythm.ts'
import type { Mode } from '../config.ts'
import type { Tab } from '../connection/tab.ts'
import { lossOf } from '../connection/watch.ts'
import { Inbox } from './downloads.ts'
import { Refs } from './refs.ts'
import type { Scene } from './scene.ts'

const MAX_ENTRIES = 200

/** One conversation's state in the browser. */
export class Browsing {
  readonly refs = new Refs()
  /** What the agent last knew of each tab. The next change is told against it. */
  readonly baselines = new WeakMap<Tab, Scene>()
  readonly inbox = new Inbox()
  readonly rhythms = new Rhythms()
  /** What the tool typed into each field, by its ref. */
  readonly entries = new RecentMap<number, string>(MAX_ENTRIES)
  /** For each ref that a call has named, how to name it on another day. The page is taken as it was at that call. */
  readonly durable = new RecentMap<number, string | undefined>(MAX_ENTRIES)
  /** When the last action that showed no effect ended, and how it left the page. Its effect may yet come. */
  unanswered: { readonly facts: Facts; readonly at: number } | undefined
  tab: Tab | undefined
  /** What the user answered, where the config leaves the mode to them. */
  chosen: Mode | 'off' | undefined
}

/** A popup that has closed hands back to its opener. Any other tab hands back to none, so input never strays. */
export function currentTab(browsing: Browsing): Tab {
  if (!browsing.tab) throw new ToolError('WINDOW_NOT_FOUND', 'this conversation has no tab yet')
  const { tab } = browsing
  const loss = lossOf(tab)
  if (!loss) return tab
  if (loss.code !== 'WINDOW_NOT_FOUND' || !tab.opener || lossOf(tab.opener.tab)) throw loss
  browsing.tab = tab.opener.tab
  throw new ToolError(loss.code, `${loss.message}, and tab ${browsing.tab.id} has taken over`, {
    next: 'call {"action":"snapshot"}',
  })
}
