import type { Page } from 'playwright-core'
import type { Mode } from '../config.ts'
import { type Download, Downloads } from './downloads.ts'
import type { OpenBrowser } from './open.ts'
import { Tab } from './tab.ts'
import { causeOf } from './watch.ts'

/** A browser keeps few processes in reserve, so a tab that dies more often has another cause. */
const OPEN_ATTEMPTS = 3

/** One running browser and its tabs. */
export class Connection {
  /** Why it can no longer be used. */
  ended: string | undefined
  private readonly byPage = new WeakMap<Page, Tab>()
  private downloads: Downloads | undefined
  private spare: Page | undefined

  constructor(
    readonly mode: Mode,
    private readonly browser: OpenBrowser,
    private readonly newId: () => number,
  ) {
    const { context } = browser
    this.spare = browser.started ? context.pages().find((page) => page.url() === 'about:blank') : undefined
    for (const page of context.pages()) this.tabOf(page)
    context.on('page', (page) => this.tabOf(page))
    context.on('close', () => {
      this.ended ??= 'the browser was closed, or crashed'
    })
    // Without a listener Playwright would dismiss every dialog, in the user's other tabs too.
    context.on('dialog', (dialog) => {
      const page = dialog.page()
      if (page) this.tabOf(page).showDialog(dialog)
      else dialog.dismiss().catch(() => {})
    })
  }

  get tabs(): Tab[] {
    return this.browser.context.pages().map((page) => this.tabOf(page))
  }

  /** It must have resolved before any input is sent. */
  async followDownloads(): Promise<void> {
    const browser = this.browser.context.browser()
    if (!browser) return
    const deliver = async (download: Download, frameIds: readonly string[]): Promise<void> => {
      const taken = await Promise.all(this.tabs.map((tab) => tab.offer(download, frameIds).catch(() => false)))
      // The browser then shows it as cancelled, and not as a file that the user has.
      if (!taken.includes(true)) await download.discard()
    }
    // Some programs that can be joined have no downloads to tell of.
    this.downloads = await Downloads.follow(browser, this.browser.started, deliver).catch(() => undefined)
  }

  tabOf(page: Page): Tab {
    const tab = this.byPage.get(page) ?? new Tab(this.newId(), page, this)
    this.byPage.set(page, tab)
    return tab
  }

  /** A tab that has answered once. The browser may give a new tab a process whose end it has not noticed yet. */
  async newTab(): Promise<Tab> {
    for (let attempt = 1; ; attempt++) {
      let page: Page | undefined
      try {
        page = await this.blankPage()
        await page.evaluate('0')
        return this.tabOf(page)
      } catch (error) {
        await page?.close().catch(() => {})
        if (this.ended || attempt === OPEN_ATTEMPTS || !/crashed|has been closed/.test(causeOf(error))) throw error
      }
    }
  }

  async close(why: string): Promise<void> {
    this.ended ??= why
    await this.browser.close().catch(() => {})
    await this.downloads?.dispose()
  }

  /** The first one is the blank tab that the browser started with. */
  private async blankPage(): Promise<Page> {
    const { spare } = this
    this.spare = undefined
    return spare && !spare.isClosed() && spare.url() === 'about:blank' ? spare : this.browser.context.newPage()
  }
}
