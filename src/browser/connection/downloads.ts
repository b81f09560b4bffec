import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser, CDPSession } from 'playwright-core'

export const MAX_DOWNLOAD_BYTES = 2 * 1024 ** 3
/** A page may start any number of them, unasked. */
const MAX_HELD = 10
const MAX_OPENERS = 100

/** A file that a page has handed to the browser. */
export interface Download {
  readonly url: string
  /** As the site suggests it. */
  readonly name: string
  /** It is in our temporary folder, and goes when the browser ends. Otherwise the browser has put it where it puts all. */
  readonly isHeld: boolean
  state: 'arriving' | 'whole' | 'broken' | 'too large' | 'dropped'
  bytes: number
  path: string | undefined
  /** Removes a held one. */
  discard(): Promise<void>
}

/** Is told of a download, with the id of its frame and then those of the tabs that opened that one. */
type Recipient = (download: Download, frameIds: readonly string[]) => Promise<void>

/**
 * Follows a browser's downloads. One that was started here holds them in a private folder until they are saved.
 * One that was joined is only listened to, so that the user's own downloads go where they always do.
 */
export class Downloads {
  private readonly byGuid = new Map<string, Download>()
  private readonly openers = new Map<string, string>()

  private constructor(
    private readonly session: CDPSession,
    private readonly folder: string | undefined,
    recipient: Recipient,
  ) {
    session.on('Target.targetCreated', ({ targetInfo: { targetId, openerId } }) => {
      if (openerId) this.openers.set(targetId, openerId)
      for (const old of [...this.openers.keys()].slice(0, -MAX_OPENERS)) this.openers.delete(old)
    })
    session.on('Browser.downloadWillBegin', ({ guid, url, suggestedFilename, frameId }) =>
      recipient(this.begin(guid, url, suggestedFilename), this.lineOf(frameId)),
    )
    session.on('Browser.downloadProgress', ({ guid, state, receivedBytes, totalBytes, filePath }) => {
      const download = this.byGuid.get(guid)
      if (download?.state !== 'arriving') return
      download.bytes = receivedBytes
      download.path ??= filePath
      if (download.isHeld && Math.max(receivedBytes, totalBytes) > MAX_DOWNLOAD_BYTES) void this.drop(guid, 'too large')
      else if (state !== 'inProgress') download.state = state === 'completed' ? 'whole' : 'broken'
    })
  }

  static async follow(browser: Browser, holds: boolean, recipient: Recipient): Promise<Downloads> {
    const session = await browser.newBrowserCDPSession()
    const folder = holds ? await mkdtemp(join(tmpdir(), 'dsh-downloads-')) : undefined
    const downloads = new Downloads(session, folder, recipient)
    await session.send('Target.setDiscoverTargets', { discover: true })
    const behavior = holds ? 'allowAndName' : 'default'
    await session.send('Browser.setDownloadBehavior', { behavior, downloadPath: folder, eventsEnabled: true })
    return downloads
  }

  async dispose(): Promise<void> {
    if (this.folder) await rm(this.folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {})
  }

  private begin(guid: string, url: string, name: string): Download {
    const path = this.folder && join(this.folder, guid)
    const discard = (): Promise<void> => this.drop(guid, 'dropped')
    const download: Download = { url, name, path, discard, isHeld: path !== undefined, state: 'arriving', bytes: 0 }
    this.byGuid.set(guid, download)
    for (const old of [...this.byGuid.keys()].slice(0, -MAX_HELD)) void this.drop(old, 'dropped')
    return download
  }

  private async drop(guid: string, state: Download['state']): Promise<void> {
    const download = this.byGuid.get(guid)
    this.byGuid.delete(guid)
    if (!download) return
    download.state = state
    if (!download.isHeld || !download.path) return
    await this.session.send('Browser.cancelDownload', { guid }).catch(() => {})
    await rm(download.path, { force: true }).catch(() => {})
  }

  private lineOf(frameId: string): string[] {
    const opener = this.openers.get(frameId)
    return [frameId, ...(opener ? this.lineOf(opener) : [])]
  }
}
