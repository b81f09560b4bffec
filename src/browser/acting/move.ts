import type { Frame, Request } from 'playwright-core'
import type { Timer } from '../../core/clock.ts'
import type { Tab } from '../connection/tab.ts'
import { causeOf } from '../connection/watch.ts'

const ABORTED = 'net::ERR_ABORTED'
/** How long after the end of an earlier load the move's own may begin. */
const BEGIN_MS = 2000

export type Move = 'goBack' | 'goForward' | 'reload'

/**
 * Resolves when the tab shows the page that the move leads to, and gives up when `signal` aborts. Playwright takes the
 * end of any load for that of the move, also of one that the move itself has cut short.
 */
export async function moveTab(timer: Timer, tab: Tab, move: Move, signal: AbortSignal): Promise<void> {
  const { page } = tab
  let arrived = false
  let lastLoad: Request | undefined
  const noteArrival = (frame: Frame): void => {
    arrived ||= frame === page.mainFrame()
  }
  const noteLoad = (request: Request): void => {
    if (tab.isLoad(request)) lastLoad = request
  }
  page.on('framenavigated', noteArrival).on('request', noteLoad)
  try {
    await page[move]({ waitUntil: 'commit', timeout: 0 })
  } catch (error) {
    if (!causeOf(error).includes(ABORTED)) throw error
    const isLoading = (): boolean => lastLoad !== undefined && lastLoad.failure()?.errorText !== ABORTED
    await timer.poll(BEGIN_MS, async () => arrived || isLoading() || undefined)
    await timer.poll(Number.POSITIVE_INFINITY, async () => arrived || signal.aborted || !isLoading() || undefined)
    if (!arrived) throw error
  } finally {
    page.off('framenavigated', noteArrival).off('request', noteLoad)
  }
}
