import type { Stats } from 'node:fs'
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, parse } from 'node:path'
import type { Timer } from '../../core/clock.ts'

/** How long a file must stay as it is. An app may create it some time before it writes to it. */
const STILL_MS = { filled: 150, empty: 1000 }
/** What browsers and editors call a file that they are still writing, or keep beside it. */
const BY_PRODUCT = /\.(tmp|part|partial|crdownload|download|lock|bak)$/i

export interface SavedFile {
  readonly path: string
  readonly bytes: number
  readonly replaced: boolean
}

/** Watches for the file that a Save dialog was given. The dialog may add the ending of its chosen type, or put it in place of another. */
export class SaveWatch {
  private readonly before: ReadonlyMap<string, string>
  private seen: { readonly state: string; readonly since: number } | undefined

  constructor(
    private readonly path: string,
    private readonly timer: Pick<Timer, 'now'>,
  ) {
    this.before = new Map(this.candidates().map(({ path, state }) => [path, state]))
  }

  /** The file, once it has been written and is still. */
  look(): SavedFile | undefined {
    const [file] = this.written()
    if (!file) return undefined
    if (this.seen?.state !== file.state) this.seen = { state: file.state, since: this.timer.now() }
    const isStill = this.timer.now() - this.seen.since >= STILL_MS[file.bytes === 0 ? 'empty' : 'filled']
    return isStill ? { path: file.path, bytes: file.bytes, replaced: this.before.has(file.path) } : undefined
  }

  get hasBegun(): boolean {
    return this.written().length > 0
  }

  private written(): ReturnType<SaveWatch['candidates']> {
    return this.candidates().filter(({ path, state }) => this.before.get(path) !== state)
  }

  /** The very name comes first. */
  private candidates(): { path: string; bytes: number; state: string }[] {
    const folder = dirname(this.path)
    const given = basename(this.path).toLowerCase()
    const isGiven = (name: string): boolean => name.toLowerCase() === given
    const isRenamed = (name: string): boolean =>
      [given, parse(given).name].includes(parse(name).name.toLowerCase()) && !isGiven(name) && !BY_PRODUCT.test(name)
    const names = namesIn(folder)
    return [...names.filter(isGiven), ...names.filter(isRenamed)].flatMap((name) => {
      const path = join(folder, name)
      const stats = statsOf(path)
      return stats?.isFile() ? { path, bytes: stats.size, state: `${name} ${stats.size} ${stats.mtimeMs}` } : []
    })
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** Windows refuses a look at a file that is being deleted. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}
