import { ToolError } from '../../core/errors.ts'
import type { Watching } from '../connection/watch.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Ready } from './ready.ts'

/** Playwright first waits for the element to stand still. A failure during that wait has sent nothing, and says so. */
export async function clickOn(context: Watching, item: Item, { id, offset }: Ready, clickCount: number): Promise<void> {
  let clicking: Promise<void> | undefined
  try {
    await item.document.withElement(context, id, (element, signal) => {
      clicking = element.click({ position: offset, clickCount, noWaitAfter: true, timeout: 0, signal })
      return clicking
    })
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    const log = await clicking?.then(() => '', String)
    // Only a log that shows the wait, and no click, is proof.
    const unsent = log === undefined || (/waiting for element/.test(log) && !/performing click action/.test(log))
    if (!unsent) throw error
    const moving = error.code === 'TIMEOUT' && /not stable/.test(log ?? '')
    const message = moving ? `${labelOf(item)} keeps moving` : error.message
    const next = moving ? 'repeat once it stands still, or use press with its ref and Enter' : error.details.next
    throw new ToolError(error.code, message, { next, dispatch: 'not_sent' })
  }
}
