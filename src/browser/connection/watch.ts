import { stripVTControlCharacters } from 'node:util'
import type { CoreConfig } from '../../core/config.ts'
import { callStep, cancellation, ToolError } from '../../core/errors.ts'
import type { Secrets } from '../../core/secrets.ts'
import type { Tab } from './tab.ts'

const DOCUMENT_GONE =
  /context was destroyed|Cannot find context|frame (was|got|has been) detached|not attached to the DOM|JSHandle is disposed|only in the context they were created|navigated or closed|Not attached to an active page/i

export interface Watching {
  readonly signal: AbortSignal
  readonly secrets: Secrets
  readonly config: Pick<CoreConfig, 'timeoutMs'>
}

/** The first line of a failure. Playwright's log below it may repeat what was typed. */
export function causeOf(error: unknown): string {
  const message = stripVTControlCharacters(error instanceof Error ? error.message : String(error))
  return (message.split('\n')[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, '')
}

/** Why nothing can be done in the tab any more. */
export function lossOf(tab: Tab): ToolError | undefined {
  if (tab.connection.ended) return new ToolError('BROWSER_LOST', tab.connection.ended)
  if (tab.crashed) return new ToolError('BROWSER_LOST', `tab ${tab.id} has crashed`)
  return tab.page.isClosed() ? new ToolError('WINDOW_NOT_FOUND', `tab ${tab.id} was closed`) : undefined
}

/**
 * Work on a page never returns while the page is frozen or shows a dialog, so all of it goes through here. The signal
 * that `work` gets aborts as soon as nobody waits for it, so that it cannot act later.
 */
export async function watched<Result>(
  context: Watching,
  tab: Tab | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
  limitMs = context.config.timeoutMs,
): Promise<Result> {
  const hindrance = (): ToolError | undefined => {
    if (context.signal.aborted) return cancellation(context.signal)
    return tab && (lossOf(tab) ?? (tab.dialog && new ToolError('MODAL_BLOCKED', `tab ${tab.id} shows a dialog`)))
  }
  const atStart = hindrance()
  if (atStart) throw atStart
  const controller = new AbortController()
  const interrupt = (): void => controller.abort()
  const interrupted = new Promise<never>((_, reject) => controller.signal.addEventListener('abort', reject))
  const timer = setTimeout(interrupt, limitMs)
  context.signal.addEventListener('abort', interrupt)
  tab?.interruptions.add(interrupt)
  try {
    return await Promise.race([interrupted, work(controller.signal)])
  } catch (error) {
    const expired = controller.signal.aborted
    // A dying browser fails its requests, and closes its tabs, just before it reports its own end.
    if (tab && (tab.page.isClosed() || /has been closed|crashed/.test(causeOf(error)))) await settleLoss(tab)
    throw hindrance() ?? (expired ? timeout(tab, limitMs) : explain(context, error))
  } finally {
    clearTimeout(timer)
    context.signal.removeEventListener('abort', interrupt)
    tab?.interruptions.delete(interrupt)
  }
}

/** A round trip to the browser, after which its events have arrived. */
async function settleLoss({ page }: Tab): Promise<void> {
  await page
    .context()
    .cookies('http://none.invalid')
    .catch(() => {})
}

function timeout(tab: Tab | undefined, limitMs: number): ToolError {
  const what = `${tab ? `tab ${tab.id}` : 'the browser'} did not answer within ${limitMs} ms`
  return new ToolError('TIMEOUT', what, tab ? {} : { next: callStep({ action: 'tabs' }) })
}

function explain(context: Watching, error: unknown): ToolError {
  if (error instanceof ToolError) return error
  const cause = context.secrets.hideIn(causeOf(error))
  if (DOCUMENT_GONE.test(cause)) return new ToolError('ELEMENT_UNAVAILABLE', 'the page changed during the call')
  return new ToolError(/has been closed|crashed/.test(cause) ? 'BROWSER_LOST' : 'INTERNAL', cause)
}
