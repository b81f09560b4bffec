// A job's progress on disk: a line with the whole state, and then a line before and after each row. docs/tables.md has the format.

import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import { mkdir, open, readFile, rename } from 'node:fs/promises'
import type { Server } from 'node:net'
import { createServer } from 'node:net'
import { basename, dirname, join, resolve } from 'node:path'
import * as z from 'zod'
import { ToolError } from '../core/errors.ts'
import { replaceFile } from '../core/files.ts'
import { quote } from '../view/quote.ts'

const VERSION = 1

const mark = z.object({ key: z.string(), row: z.int() })
const entry = mark.extend({ skipped: z.boolean().optional(), results: z.array(z.string()).optional() })
const state = z.object({
  finished: z.boolean(),
  /** The keys of the table's rows, as it was last read. */
  table: z.array(z.string()),
  /** The digests of its whole rows, where the steps use only some columns. */
  wholes: z.array(z.string()).optional(),
  done: z.array(entry),
  /** What was done of the tables that had this path before. */
  earlier: z.array(entry),
  /** The row that was begun and not ended. */
  open: mark.extend({ failed: z.boolean().optional() }).optional(),
  /** The table of results that this job wrote. It has no digest while it is being written. */
  out: z.object({ path: z.string(), digest: z.string().optional() }).optional(),
})
const link = z.object({ version: z.literal(VERSION), job: z.string().regex(/^[\da-f]+$/) })
const event = z.union([z.strictObject({ begin: mark }), z.strictObject({ end: entry })])

export type Entry = z.output<typeof entry>
export type JobState = z.output<typeof state>
export type RowEvent = z.output<typeof event>

/** Stands for content that is not stored. */
export function digestOf(content: unknown): string {
  const hash = createHash('sha256').update(content instanceof Uint8Array ? content : JSON.stringify(content))
  return hash.digest('hex').slice(0, 24)
}

export function applyEvent(job: JobState, happened: RowEvent): void {
  job.open = 'begin' in happened ? happened.begin : undefined
  if ('end' in happened) job.done.push(happened.end)
}

/** Held by one call at a time, across processes. */
export class Journal {
  private file: FileHandle | undefined

  private constructor(
    private readonly path: string,
    private readonly lock: Server,
  ) {}

  /** A job may go by several identities. The first that has progress is taken, or else the first. From now on `alias` leads to it too. */
  static async open(dataDir: string, identities: readonly unknown[], alias?: unknown): Promise<Journal> {
    const folder = resolve(dataDir, 'progress')
    const fileOf = (identity: unknown, ending: string): string => join(folder, digestOf(identity) + ending)
    const paths: string[] = []
    for (const identity of identities) {
      paths.push(fileOf(identity, '.jsonl'))
      const named = fileOf(identity, '.alias')
      if (existsSync(named))
        paths.push(join(folder, `${parsed(named, link, await readFile(named, 'utf8'), 1).job}.jsonl`))
    }
    const path = paths.find((candidate) => existsSync(candidate)) ?? paths[0] ?? ''
    if (alias !== undefined && fileOf(alias, '.jsonl') !== path) {
      await mkdir(folder, { recursive: true, mode: 0o700 })
      await replaceFile(fileOf(alias, '.alias'), JSON.stringify({ version: VERSION, job: basename(path, '.jsonl') }))
    }
    return new Journal(path, await lockOn(path))
  }

  async read(): Promise<JobState | undefined> {
    if (!existsSync(this.path)) return undefined
    // What follows the last line break was cut short by a crash, so nothing was sent on the strength of it.
    const [first = '', ...events] = (await readFile(this.path, 'utf8')).split('\n').slice(0, -1)
    const { version } = parsed(this.path, z.object({ version: z.int() }), first, 1)
    if (version !== VERSION) throw unreadable(this.path, `has version ${version}, and this program reads ${VERSION}`)
    const job = parsed(this.path, state, first, 1)
    for (const [position, line] of events.entries()) applyEvent(job, parsed(this.path, event, line, position + 2))
    return job
  }

  /** Replaces the file in one step. */
  async save(job: JobState): Promise<void> {
    await this.closeFile()
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 })
    const draft = `${this.path}.new`
    this.file = await open(draft, 'w', 0o600)
    await this.writeLine({ version: VERSION, ...job })
    await this.closeFile()
    await rename(draft, this.path)
  }

  /** Resolves once it is on the disk. */
  async append(happened: RowEvent): Promise<void> {
    this.file ??= await open(this.path, 'a')
    await this.writeLine(happened)
  }

  async close(): Promise<void> {
    await this.closeFile().finally(() => new Promise((closed) => this.lock.close(closed)))
  }

  private async writeLine(content: object): Promise<void> {
    await this.file?.appendFile(`${JSON.stringify(content)}\n`)
    await this.file?.sync()
  }

  private async closeFile(): Promise<void> {
    await this.file?.close()
    this.file = undefined
  }
}

function parsed<Shape>(path: string, schema: z.ZodType<Shape>, line: string, number: number): Shape {
  try {
    return schema.parse(JSON.parse(line))
  } catch {
    throw unreadable(path, `is damaged in line ${number}`)
  }
}

function unreadable(path: string, problem: string): ToolError {
  return new ToolError('INTERNAL', `the progress in ${quote(path, 1000)} ${problem}`, {
    dispatch: 'not_sent',
    next: 'ask the user which rows the app has, and to delete that file; then choose the others with offset and limit',
  })
}

/** A pipe's name has one owner, and the system frees it when that process ends, however it ends. Nothing is served on it. */
function lockOn(path: string): Promise<Server> {
  const name = `dsh-computer-${digestOf(path)}`
  const server = createServer((socket) => socket.destroy()).unref()
  const busy = new ToolError('DESKTOP_BUSY', 'another conversation or process is running these steps over this table', {
    dispatch: 'not_sent',
    next: 'wait until it has ended, then repeat',
  })
  return new Promise((locked, refused) => {
    server.once('error', (error: NodeJS.ErrnoException) => refused(error.code === 'EADDRINUSE' ? busy : error))
    const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`
    server.listen({ path: address, exclusive: true }, () => locked(server))
  })
}
