import { createHash } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { HelperClient } from '../helper/client.ts'
import type { ClipboardPicture, UserState } from '../helper/protocol.ts'
import type { Language } from '../words/index.ts'
import { Confirmations } from './confirmation.ts'

export interface UserStatus {
  /** Another program has put an image on the clipboard, and the user has not taken it yet. */
  readonly clipboardImage: boolean
  /** Set while the clipboard holds an image that the user has taken or snipped, and may take again. */
  readonly takenImage?: true | undefined
  /** The user's stop holds. */
  readonly stopped: boolean
}

export type Snip =
  { readonly outcome: 'taken'; readonly base64: string } | { readonly outcome: 'cancelled' | 'unavailable' }

/** What the user does in person, through a host's own interface. No tool call may lead here. Images are PNGs. */
export class UserControls {
  private readonly offer: ClipboardOffer
  private readonly confirmations: Confirmations
  private last: UserStatus = { clipboardImage: false, stopped: false }
  private looking: Promise<unknown> = Promise.resolve()
  private snipping: 'opening' | 'open' | undefined

  /** `reachable`: a person can see the helper's desktop, and their mouse and keyboard reach it. */
  constructor(
    private readonly helper: HelperClient,
    reachable = true,
  ) {
    this.confirmations = new Confirmations(helper, reachable)
    this.offer = new ClipboardOffer(() => helper.peek('clipboardImage', {}))
  }

  /** Never rejects. It does not put off the helper's idle exit, and starts a helper only with `wake`. */
  async status({ wake = false } = {}): Promise<UserStatus> {
    if (wake && !this.helper.running) await this.helper.request('userState', {}).catch(() => {})
    // Looks take turns, so that a slow one cannot overwrite a later one.
    const look = this.looking.then(() => this.look())
    this.looking = look
    return look
  }

  /** Until the returned function is called, `listener` hears when the status may have changed. */
  onChange(listener: () => void): () => void {
    return this.helper.onUserStateChange(listener)
  }

  /** Lets the user choose a region in the system's own snip. */
  async snip(signal: AbortSignal): Promise<Snip> {
    if (this.snipping) throw new Error(`a snip is ${this.snipping} already`)
    this.snipping = 'opening'
    try {
      // Where no helper can run there is no snip either. Any later failure is worth reporting.
      if (!(await this.helper.request('userState', {}, { signal }).catch(() => {}))) return { outcome: 'unavailable' }
      const end = await runSnip(this.helper, signal, () => {
        this.snipping = 'open'
      })
      if (end !== 'copied') return { outcome: end }
      const picture = await this.helper.request('clipboardImage', {}, { signal })
      if (picture.base64 === undefined) throw new Error('the snip left no image on the clipboard')
      this.offer.markSnipped(picture)
      return { outcome: 'taken', base64: picture.base64 }
    } finally {
      this.snipping = undefined
      this.helper.announceUserStateChange()
    }
  }

  /** Undefined unless `status` offers an image. */
  async takeClipboardImage(signal: AbortSignal): Promise<string | undefined> {
    try {
      const { clipboardImage, takenImage } = await this.status({ wake: true })
      if (!clipboardImage && !takenImage) return undefined
      const picture = await this.helper.request('clipboardImage', {}, { signal })
      this.offer.markTaken(picture)
      return picture.base64
    } finally {
      this.helper.announceUserStateChange()
    }
  }

  /**
   * True only after real input in a window of the helper's; false on Cancel, a time-out or an abort. Where it cannot ask, it rejects
   * with the reason in `language`. The caller composes `question`, and must not take it from a request.
   */
  confirm(question: string, language: Language, signal: AbortSignal): Promise<boolean> {
    return this.confirmations.ask(question, language, signal)
  }

  /** The same as the stop key. */
  stop(): Promise<void> {
    return this.helper.imposeUserStop()
  }

  /** The same as the resume key. */
  async resume(): Promise<void> {
    await this.helper.request('userStop', { stopped: false })
  }

  private async look(): Promise<UserStatus> {
    const state = await this.helper.peek('userState', {})
    if (state === undefined) return this.last
    const clipboardImage = this.snipping ? this.last.clipboardImage : await this.offer.isNews(state)
    this.last = {
      clipboardImage,
      ...(state.hasImage && !clipboardImage && { takenImage: true }),
      stopped: state.stopped,
    }
    return this.last
  }
}

const LOOK_MS = 50
/** A cold start of the Snipping Tool takes seconds. */
const APPEAR_MS = 10_000
/** The snip leaves the screen first, and copies afterwards. */
const COPY_MS = 2000
const CHOOSE_MS = 240_000

type SnipEnd = 'copied' | 'cancelled' | 'unavailable'

/** Opens the system's snip and waits for its end. The waiting is done here, so that it holds up no lane of the helper. */
async function runSnip(helper: HelperClient, signal: AbortSignal, onShowing: () => void): Promise<SnipEnd> {
  if (!(await helper.request('openSnip', {}, { signal })).opened) return 'unavailable'
  const openedAt = performance.now()
  let appeared = false
  let closedAt: number | undefined
  for (;;) {
    const now = performance.now()
    const { showing, copied } = await helper.request('snipState', {}, { signal })
    if (copied) return 'copied'
    if (showing) onShowing()
    appeared ||= showing
    if (!appeared && now - openedAt > APPEAR_MS) return 'unavailable'
    closedAt = appeared && !showing ? (closedAt ?? performance.now()) : undefined
    if (now - (closedAt ?? now) > COPY_MS || now - openedAt > CHOOSE_MS) return 'cancelled'
    await delay(LOOK_MS, undefined, { signal })
  }
}

/** Decides whether the clipboard's image is news: neither the user's own snip, nor one that they have taken already. */
class ClipboardOffer {
  private takenSequence: number | undefined
  private snipDigest: string | undefined

  constructor(private readonly readImage: () => Promise<ClipboardPicture | undefined>) {}

  markTaken({ sequence }: ClipboardPicture): void {
    this.takenSequence = sequence
  }

  markSnipped(picture: ClipboardPicture): void {
    this.markTaken(picture)
    this.snipDigest = digest(picture)
  }

  async isNews({ hasImage, sequence }: UserState): Promise<boolean> {
    if (!hasImage || sequence === this.takenSequence) return false
    if (this.snipDigest === undefined) return true
    // A snip may be written more than once, by its own program or by a clipboard manager.
    const picture = await this.readImage()
    if (picture?.base64 === undefined) return false
    const ownSnip = digest(picture) === this.snipDigest
    if (ownSnip) this.markTaken(picture)
    else this.snipDigest = undefined
    return !ownSnip
  }
}

function digest({ base64 = '' }: ClipboardPicture): string {
  return createHash('sha256').update(base64).digest('hex')
}
