import { fitting, type Outcome, PAGE_CHARS, receipt } from '../../core/answer.ts'
import { invalid, ToolError, unless } from '../../core/errors.ts'
import { judge } from '../../core/judge.ts'
import { plural, quote } from '../../view/quote.ts'
import { wholeView } from '../acting/changes.ts'
import type { Tab } from '../connection/tab.ts'
import { lossOf, watched } from '../connection/watch.ts'
import { currentTab } from '../scene/browsing.ts'
import { connect } from '../scene/connect.ts'
import { readScene } from '../scene/read.ts'
import { addressOf, isOffLimits, originOf, permitSite } from '../sites.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

export const tabs = defineAction({
  name: 'tabs',
  summary: 'Lists the tabs, switches to one, or closes one (by default the current one).',
  changes: ({ op }) => op === 'close',
  optional: ['op', 'tab'],
  check({ op, tab }) {
    if (op === 'switch' && tab === undefined) throw invalid('tab', 'it is required with op switch')
  },
  async run(context, { tab: id, op = id === undefined ? 'list' : 'switch' }) {
    const { tabs: open } = await connect(context)
    if (op === 'list') return { lines: await listing(context, open) }
    const tab =
      id === undefined ? (context.browsing.tab ?? currentTab(context.browsing)) : open.find((other) => other.id === id)
    if (!tab || !open.includes(tab))
      throw new ToolError('WINDOW_NOT_FOUND', `there is no tab ${id ?? tab?.id}`, {
        lines: await listing(context, open),
      })
    await permitSite(context, addressOf(tab), await titleOf(context, tab))
    return op === 'switch' ? switchTo(context, tab) : close(context, tab)
  },
})

async function switchTo(context: BrowserContext, tab: Tab): Promise<Outcome> {
  context.browsing.tab = tab
  await watched(context, undefined, () => tab.page.bringToFront())
  return { lines: [`ok switched to tab ${tab.id}`, ...wholeView(context, await readScene(context, tab), 'now')] }
}

async function close(context: BrowserContext, tab: Tab): Promise<Outcome> {
  const { connection, opener } = tab
  context.progress.dispatch = 'possibly_sent'
  await watched(context, undefined, () => tab.page.close())
  if (context.browsing.tab === tab) context.browsing.tab = opener && !lossOf(opener.tab) ? opener.tab : undefined
  const rest = await listing(context, connection.tabs)
  return { lines: [receipt(`close tab ${tab.id}`, 'browser', judge({ sent: true, readBack: 'holds' })), ...rest] }
}

/** Like the titles of windows, this needs no approval, so it gives the site and not the whole address. */
async function listing(context: BrowserContext, open: readonly Tab[]): Promise<string[]> {
  const lines = await Promise.all(
    open.map(async (tab) => {
      const address = addressOf(tab)
      const title = isOffLimits(context, address) ? '' : await titleOf(context, tab)
      const site = context.secrets.hideIn(
        originOf(address) === 'null' ? address.replace(/(?<=:)\/.*/, '') : originOf(address),
      )
      const what = isOffLimits(context, address, title) ? '(off limits)' : `${quote(title, 100)} ${quote(site)}`
      const states = [tab === context.browsing.tab && 'current', tab.dialog && 'dialog', tab.crashed && 'crashed']
      return [`tab ${tab.id} ${what}`, ...states].filter(Boolean).join(' ')
    }),
  )
  const shown = fitting(lines, PAGE_CHARS)
  const cut = lines.length - shown.length
  return lines.length === 0 ? ['(no tabs)'] : [...shown, ...(cut > 0 ? [`(${plural(cut, 'more tab')})`] : [])]
}

/** Empty for a tab that cannot answer. */
async function titleOf(context: BrowserContext, tab: Tab): Promise<string> {
  const asking = watched(context, tab, () => tab.page.title(), context.config.timeoutMs / 3)
  const mute = ['TIMEOUT', 'MODAL_BLOCKED', 'BROWSER_LOST', 'WINDOW_NOT_FOUND', 'ELEMENT_UNAVAILABLE']
  return context.secrets.hideIn((await unless(mute, asking)) ?? '')
}
