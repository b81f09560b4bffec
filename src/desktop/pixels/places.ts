// Where targets were last found. It only saves work, so no trouble with the file ever fails a call.

import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import * as z from 'zod'
import type { Box } from '../../helper/protocol.ts'
import { fold } from '../../view/names.ts'

export interface RememberedPlace {
  /** Relative to the window's corner. */
  readonly bounds: Box
  readonly windowSize: { readonly width: number; readonly height: number }
  readonly signature: string
  readonly name: string
}

const VERSION = 1
const MAX_PLACES = 500
const LOCK_WAIT_MS = 2000
const LOCK_POLL_MS = 10
/** A write takes milliseconds, so a lock this old was left by a process that died. */
const LOCK_STALE_MS = 10_000

const text = z.string().max(500)
const size = z.object({ width: z.number().positive(), height: z.number().positive() })
const entrySchema = z.object({
  app: text,
  target: text,
  place: z.object({
    bounds: z.object({ x: z.number(), y: z.number(), ...size.shape }),
    windowSize: size,
    signature: z.string().min(1).max(4096),
    name: text,
  }),
})
/** `places` runs from the least to the most recently used. */
const fileSchema = z.object({ version: z.literal(VERSION), places: z.array(entrySchema) })
const newerSchema = z.object({ version: z.int().gt(VERSION) })

type Entry = z.output<typeof entrySchema>

export class Places {
  private readonly path: string
  private turn: Promise<void> = Promise.resolve()

  constructor(dataDir: string) {
    this.path = join(dataDir, 'places.json')
  }

  async recall(app: string, target: string): Promise<RememberedPlace | undefined> {
    await this.turn
    const entries = await read(this.path)
    if (typeof entries === 'string') return undefined
    const wanted = isFor(app, target)
    const found = entries.find(wanted)
    if (found !== undefined && found !== entries.at(-1)) {
      await this.update((now) => [...now.filter((entry) => !wanted(entry)), ...now.filter(wanted)])
    }
    return found?.place
  }

  async remember(app: string, target: string, place: RememberedPlace): Promise<void> {
    // An entry that could not be read back would cost the whole file.
    const added = entrySchema.safeParse({ app, target, place }).data
    if (added === undefined) return this.forget(app, target)
    const replaced = isFor(app, target)
    await this.update((now) => [...now.filter((entry) => !replaced(entry)), added])
  }

  forget(app: string, target: string): Promise<void> {
    const unwanted = isFor(app, target)
    return this.update((now) => (now.some(unwanted) ? now.filter((entry) => !unwanted(entry)) : undefined))
  }

  /** Reads afresh under the lock, because another process may have written since. */
  private update(change: (entries: Entry[]) => Entry[] | undefined): Promise<void> {
    const rewrite = async (): Promise<void> => {
      const entries = await read(this.path)
      if (entries === 'unusable') return
      if (entries === 'damaged') await rename(this.path, `${this.path}.damaged`)
      const changed = change(entries === 'damaged' ? [] : entries)
      if (changed !== undefined) await write(this.path, changed.slice(-MAX_PLACES))
    }
    this.turn = this.turn.then(() => withLock(`${this.path}.lock`, rewrite)).catch(() => {})
    return this.turn
  }
}

function isFor(app: string, target: string): (entry: Entry) => boolean {
  const [wantedApp, wantedTarget] = [fold(app), fold(target)]
  return (entry) => fold(entry.app) === wantedApp && fold(entry.target) === wantedTarget
}

/** An `unusable` file may be sound, as a newer release's is, and so must not be replaced. */
async function read(path: string): Promise<Entry[] | 'damaged' | 'unusable'> {
  try {
    const content: unknown = JSON.parse((await readFile(path, 'utf8')).replace(/^\ufeff/, ''))
    if (newerSchema.safeParse(content).success) return 'unusable'
    return fileSchema.safeParse(content).data?.places ?? 'damaged'
  } catch (error) {
    if (error instanceof SyntaxError) return 'damaged'
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? [] : 'unusable'
  }
}

async function write(path: string, places: readonly Entry[]): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`
  try {
    await writeFile(draft, `${JSON.stringify({ version: VERSION, places })}\n`, { mode: 0o600, flush: true })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}

async function withLock(lock: string, work: () => Promise<void>): Promise<void> {
  await mkdir(dirname(lock), { recursive: true, mode: 0o700 })
  const deadline = performance.now() + LOCK_WAIT_MS
  for (;;) {
    try {
      await writeFile(lock, '', { flag: 'wx', mode: 0o600 })
      break
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST' || performance.now() > deadline) throw error
      const held = await stat(lock).catch(() => undefined)
      if (held && Math.abs(Date.now() - held.mtimeMs) > LOCK_STALE_MS) await rm(lock, { force: true })
      else await delay(LOCK_POLL_MS)
    }
  }
  try {
    await work()
  } finally {
    await rm(lock, { force: true })
  }
}
