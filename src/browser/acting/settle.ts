import { ToolError } from '../../core/errors.ts'

import type { Activity, Tab } from '../connection/tab.ts'
import { lossOf } from '../connection/watch.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { focusOf, type Scene } from '../scene/scene.ts'
import { headerOf } from '../scene/view.ts'

const LOOK_INTERVAL_MS = 20
/** A page that animates, counts or keeps setting timers is never still. */
const STILLNESS_LIMIT_MS = 1000
/** A request may be one that the server holds open. */
const REQUEST_LIMIT_MS = 3000

/** Where things stand after an action. `tab` is another one when the action opened a tab, or closed a popup. */
export interface Settled {
  readonly tab: Tab
  /** Absent while a dialog shows, and when the tab has closed. */
  readonly scene?: Scene
  /** A page or request was still awaited when time ran out. */
  readonly loading: boolean
}

/** Equal for two readings that the agent could not tell apart. */
function printOf(scene: Scene): string {
  const items = scene.items.map(({ ref, node, withheld }) => [ref, node, withheld])
  return JSON.stringify([headerOf(scene), items, focusOf(scene)?.ref, scene.main.reading.scrolled])
}

/**
 * Returns once what was awaited has arrived, two readings agree, and the timers and requests that the action set off
 * are done; or when `patienceMs` has passed without it.
 */
export async function settle(
  context: Reading,
  origin: Tab,
  activity: Activity,
  hasArrived: (scene: Scene) => boolean,
  patienceMs: (scene: Scene) => number,
): Promise<Settled> {
  const started = context.timer.now()
  let current = { tab: origin, activity }
  let previous: string | undefined
  for (;;) {
    const elapsed = context.timer.now() - started
    const tab = successorOf(origin, activity)
    if (tab !== current.tab) current = { tab, activity: tab === origin ? activity : tab.record() }
    context.browsing.tab = tab
    const awaited = awaitedFor(context, current.tab, current.activity)
    const scene = await readUnlessInterrupted(context, tab)
    if (!scene) {
      if (successorOf(origin, activity) === tab) return { tab, loading: false }
      continue
    }
    const print = printOf(scene)
    const loadLimit = Math.max(awaited, awaitedFor(context, tab, current.activity), loadingLimit(context, scene))
    const restless = print !== previous || scene.parts.some(({ reading }) => reading.timersPending)
    const limit = Math.max(hasArrived(scene) ? 0 : patienceMs(scene), restless ? STILLNESS_LIMIT_MS : 0, loadLimit)
    if (elapsed >= limit && successorOf(origin, activity) === tab) return { tab, scene, loading: loadLimit > 0 }
    previous = print
    await context.timer.pause(LOOK_INTERVAL_MS)
  }
}

function successorOf(origin: Tab, { popups }: Activity): Tab {
  const popup = popups.findLast(({ page }) => !page.isClosed())
  const opener = origin.page.isClosed() ? origin.opener?.tab : undefined
  return popup ?? (opener && !lossOf(opener) ? opener : origin)
}

async function readUnlessInterrupted(context: Reading, tab: Tab): Promise<Scene | undefined> {
  try {
    return await readScene(context, tab)
  } catch (error) {
    if (error instanceof ToolError && ['MODAL_BLOCKED', 'WINDOW_NOT_FOUND'].includes(error.code)) return undefined
    throw error
  }
}

/** How long what is under way is worth waiting for. */
function awaitedFor(context: Reading, tab: Tab, { requests, popups, announcedPopups, downloads }: Activity): number {
  const opening = announcedPopups > popups.length + downloads
  if (opening || [...requests].some((request) => tab.isLoad(request))) return context.config.timeoutMs
  return requests.size > 0 ? REQUEST_LIMIT_MS : 0
}

function loadingLimit(context: Reading, { main }: Scene): number {
  return main.reading.readyState === 'loading' ? context.config.timeoutMs : 0
}
