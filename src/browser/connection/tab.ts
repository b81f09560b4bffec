import type { CDPSession, Dialog, FileChooser, Frame, Page, Request } from 'playwright-core'
import type { Download } from './downloads.ts'

const AWAITED_REQUESTS = ['document', 'xhr', 'fetch', 'script', 'stylesheet']

interface FrameTree {
  readonly frame: { readonly id: string }
  readonly childFrames?: FrameTree[]
}

/** What a tab has done since an action began, beyond what its page shows. */
export class Activity {
  readonly requests = new Set<Request>()
  readonly popups: Tab[] = []
  downloads = 0
  /** A new tab is announced long before it can be used. */
  announcedPopups = 0
  requested = false
  /** The HTTP status of the last page loaded. */
  status: number | undefined
}

/** What a tab knows of its browser. */
export interface TabOwner {
  readonly ended: string | undefined
  readonly tabs: Tab[]
  tabOf(page: Page): Tab
}

/** One tab, with what its events have told. */
export class Tab {
  dialog: Dialog | undefined
  crashed = false
  /** The file chooser that the last input opened, until it is answered. */
  chooser: FileChooser | undefined
  catchesChoosers = false
  /** A script's own file dialog has no input to give a file to. After one was refused, the next input may open it. */
  refusedPicker = false
  /** Set by the conversation that last sent input here. */
  onDownload: ((download: Download) => void) | undefined
  /** A blank tab belongs to the site that opened it. */
  opener: { readonly tab: Tab; readonly url: string } | undefined
  /** What the browser's own error page stands for. */
  failedLoad: { readonly url: string; readonly error: string } | undefined
  /** Called when work on the page can no longer finish. */
  readonly interruptions = new Set<() => void>()
  private activity: Activity | undefined
  /** The address of the last tab that this one opened. */
  private announced: string | undefined
  private session: Promise<CDPSession> | undefined

  constructor(
    readonly id: number,
    readonly page: Page,
    readonly connection: TabOwner,
  ) {
    page.on('dialogclosed', (dialog) => this.forgetDialog(dialog))
    page.on('close', () => this.interrupt())
    page.on('crash', () => {
      this.crashed = true
      this.interrupt()
    })
    page.on('popup', (popup) => {
      const tab = connection.tabOf(popup)
      tab.opener = { tab: this, url: page.url() === 'about:blank' ? (this.opener?.url ?? page.url()) : page.url() }
      // Its first load was over before anyone could listen.
      if (this.announced) tab.failedLoad = { url: this.announced, error: 'the browser shows its error page' }
      this.activity?.popups.push(tab)
    })
    this.followRequests()
  }

  showDialog(dialog: Dialog): void {
    this.dialog = dialog
    this.interrupt()
  }

  forgetDialog(dialog: Dialog): void {
    if (this.dialog === dialog) this.dialog = undefined
  }

  /** Starts a new record, in place of the last. */
  record(): Activity {
    this.activity = new Activity()
    return this.activity
  }

  /** Whether the request loads a new page into this tab. */
  isLoad(request: Request): boolean {
    return request.isNavigationRequest() && request.frame() === this.page.mainFrame()
  }

  /** A line to the tab for what Playwright does not offer. */
  devtools(): Promise<CDPSession> {
    this.session ??= this.openSession().catch((error) => {
      this.session = undefined
      throw error
    })
    return this.session
  }

  /** Takes a download that began in one of these frames, if that is in this tab. */
  async offer(download: Download, frameIds: readonly string[]): Promise<boolean> {
    if (!this.onDownload) return false
    const { targetInfo } = await (await this.devtools()).send('Target.getTargetInfo')
    const isOwn = async (frame: Frame): Promise<boolean> =>
      (await this.idsBelow(frame)).some((id) => frameIds.includes(id))
    if (!frameIds.includes(targetInfo.targetId) && !(await Promise.all(this.page.frames().map(isOwn))).includes(true))
      return false
    if (this.activity) this.activity.downloads++
    this.onDownload(download)
    return true
  }

  /** Empty for a frame that runs in its parent's process, and so is among that one's. */
  private async idsBelow(frame: Frame): Promise<string[]> {
    const session = await this.page
      .context()
      .newCDPSession(frame)
      .catch(() => undefined)
    const answer = await session?.send('Page.getFrameTree').catch(() => undefined)
    session?.detach().catch(() => {})
    const idsIn = ({ frame: { id }, childFrames = [] }: FrameTree): string[] => [id, ...childFrames.flatMap(idsIn)]
    return answer ? idsIn(answer.frameTree) : []
  }

  private async openSession(): Promise<CDPSession> {
    const session = await this.page.context().newCDPSession(this.page)
    session.on('Page.windowOpen', ({ url }) => {
      this.announced = url
      if (this.activity) this.activity.announcedPopups++
    })
    session.on('Page.fileChooserOpened', ({ backendNodeId }) => {
      if (this.catchesChoosers && !backendNodeId) this.refusedPicker = true
    })
    await session.send('Page.enable', { enableFileChooserOpenedEvent: true })
    return session
  }

  private followRequests(): void {
    this.page.on('request', (request) => {
      if (!this.activity || !AWAITED_REQUESTS.includes(request.resourceType())) return
      this.activity.requested = true
      this.activity.requests.add(request)
    })
    this.page.on('response', (response) => {
      if (this.activity && this.isLoad(response.request())) this.activity.status = response.status()
    })
    this.page.on('requestfinished', (request) => this.activity?.requests.delete(request))
    this.page.on('requestfailed', (request) => {
      this.activity?.requests.delete(request)
      const error = request.failure()?.errorText ?? 'net::ERR_FAILED'
      if (this.isLoad(request) && error !== 'net::ERR_ABORTED') this.failedLoad = { url: request.url(), error }
    })
  }

  private interrupt(): void {
    for (const listener of this.interruptions) listener()
  }
}
