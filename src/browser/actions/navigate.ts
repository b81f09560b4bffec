import { isIP } from 'node:net'
import { invalid, ToolError } from '../../core/errors.ts'

import { quote } from '../../view/quote.ts'
import { type Move, moveTab } from '../acting/move.ts'
import { carryOut, type Sent } from '../acting/outcome.ts'
import type { Tab } from '../connection/tab.ts'
import { causeOf, lossOf, watched } from '../connection/watch.ts'
import { currentTab } from '../scene/browsing.ts'
import { connect, modeOf } from '../scene/connect.ts'
import { addressOf, ERROR_PAGE, isLocal, isOffLimits, permitSite } from '../sites.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const MOVES = { back: 'goBack', forward: 'goForward', reload: 'reload' } as const
/** A server gets longer than a page does. */
const LOAD_FACTOR = 3

export const navigate = defineAction({
  name: 'navigate',
  summary: 'Opens an address, starting the browser if need be, or goes `back`, `forward` or does a `reload`.',
  changes: true,
  required: ['url'],
  optional: ['new_tab', 'expect'],
  check({ url, new_tab }) {
    if (!moveOf(url)) fullAddress(url)
    else if (new_tab) throw invalid('new_tab', `a new tab cannot go ${url}`)
  },
  async run(context, { url, new_tab, expect }) {
    const move = moveOf(url)
    const tab = move ? currentTab(context.browsing) : await tabFor(context, fullAddress(url), new_tab ?? false)
    if (move === 'reload') await permitSite(context, addressOf(tab))
    // This refuses a tab with a dialog before anything is sent.
    const session = await watched(context, tab, () => tab.devtools())
    if (move && move !== 'reload') {
      const { currentIndex, entries } = await watched(context, tab, () => session.send('Page.getNavigationHistory'))
      const entry = entries[currentIndex + (move === 'goBack' ? -1 : 1)]
      if (!entry) throw invalid('url', `tab ${tab.id} has no page to go ${url} to`)
      await permitSite(context, entry.url)
    }
    const go = (signal: AbortSignal): Promise<unknown> =>
      move
        ? moveTab(context.timer, tab, move, signal)
        : tab.page.goto(fullAddress(url), { waitUntil: 'commit', timeout: 0 })
    const what = `navigate ${quote(move ? url : fullAddress(url))}`
    return carryOut(context, tab, {
      what,
      via: 'browser',
      expect,
      unread: true,
      blind: true,
      send: () => load(context, tab, go),
    })
  },
})

export function moveOf(url: string): Move | undefined {
  return Object.entries(MOVES).find(([word]) => word === url.trim().toLowerCase())?.[1]
}

/** Adds the scheme that a person would leave out. */
function fullAddress(written: string): string {
  const text = written.trim()
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text)
  const guess = hasScheme ? text : `https://${text}`
  if (!URL.canParse(guess) || /^[/\\.]/.test(text))
    throw invalid('url', `${quote(text)} is not a full address, such as https://example.com/page`)
  const { hostname, href } = new URL(guess)
  return !hasScheme && (isLocal(hostname) || isIP(hostname)) ? new URL(`http://${text}`).href : href
}

/** A tab that shows something off limits is left as it is: in the user's browser, it may be DSH's page. */
async function tabFor(context: BrowserContext, address: string, wantsNew: boolean): Promise<Tab> {
  await modeOf(context)
  await permitSite(context, address)
  const connection = await connect(context)
  const { tab } = context.browsing
  if (tab && !wantsNew && !lossOf(tab) && !isOffLimits(context, addressOf(tab))) return tab
  context.browsing.tab = await watched(
    context,
    undefined,
    () => connection.newTab(),
    LOAD_FACTOR * context.config.timeoutMs,
  )
  return context.browsing.tab
}

async function load(
  context: BrowserContext,
  tab: Tab,
  go: (signal: AbortSignal) => Promise<unknown>,
): Promise<Sent | undefined> {
  tab.failedLoad = undefined
  const attempt = (signal: AbortSignal): Promise<string | undefined> =>
    go(signal).then(
      () => undefined,
      (error) => {
        // A page that moves on at once, or a download, is no failure: what follows is reported.
        if (/interrupted by another navigation|Download is starting/.test(causeOf(error))) return undefined
        const [code] = /net::\w+/.exec(causeOf(error)) ?? []
        if (!code) throw error
        return code
      },
    )
  const failure = await watched(context, tab, attempt, LOAD_FACTOR * context.config.timeoutMs)
  if (failure === undefined) return undefined
  // The error page comes a moment later, and would interrupt the next navigation.
  if (failure !== 'net::ERR_ABORTED')
    await context.timer.poll(2000, async () => tab.page.url() === ERROR_PAGE || undefined)
  const address = addressOf(tab)
  context.progress.dispatch = 'sent'
  if (isOffLimits(context, address)) await permitSite(context, address)
  throw new ToolError('NAVIGATION_FAILED', `the page did not load: ${failure}`)
}
