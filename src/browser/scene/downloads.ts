import type { Secrets } from '../../core/secrets.ts'
import { plural, quote } from '../../view/quote.ts'
import type { Download } from '../connection/downloads.ts'
import type { Tab } from '../connection/tab.ts'

const MAX_UNSAVED = 20
const MAX_NOTES = 3

/** The downloads that one conversation's pages have started, and that it has not saved. */
export class Inbox {
  unsaved: Download[] = []
  /** Those of them that began after the last input. */
  latest: Download[] = []
  private untold: Download[] = []

  /** Input is about to go to this tab. */
  expectFrom(tab: Tab): void {
    // The answer to a dialog is part of the input that opened it.
    if (!tab.dialog) this.latest = []
    tab.onDownload = (download) => {
      // A tab and the one that opened it may both claim it.
      if (this.unsaved.includes(download)) return
      for (const list of [this.unsaved, this.latest, this.untold]) if (list.push(download) > MAX_UNSAVED) list.shift()
    }
  }

  remove(download: Download): void {
    const others = (list: Download[]): Download[] => list.filter((other) => other !== download)
    ;[this.unsaved, this.latest, this.untold] = [others(this.unsaved), others(this.latest), others(this.untold)]
  }

  /** Tells of each download once, in whichever answer comes next. */
  notes(secrets: Secrets): string[] {
    const untold = this.untold.splice(0)
    const more = untold.length - MAX_NOTES
    return [
      ...untold
        .slice(0, MAX_NOTES)
        .map((download) => `note: the download of ${nameOf(secrets, download)} ${fateOf(download)}`),
      ...(more > 0 ? [`note: ${plural(more, 'more download')} began`] : []),
    ]
  }
}

export function nameOf(secrets: Secrets, { name }: Download): string {
  return quote(secrets.hideIn(name))
}

function fateOf({ state, isHeld }: Download): string {
  if (state !== 'arriving' && state !== 'whole') return 'has failed'
  return isHeld
    ? 'is not saved yet; to keep it, call download with a folder as file, and no element'
    : "went to the browser's own folder; download with a folder as file, and no element, copies it"
}
