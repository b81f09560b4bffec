import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { readTextFile } from '../../core/text-file.ts'
import type { Entry } from './calls-parser.ts'
import { parseCalls } from './calls-parser.ts'
import { UsageError } from './options.ts'

/** A pipe gives each call as it arrives. A file is parsed whole first, so that a fault in it leaves nothing half done. */
export async function openCalls(
  file: string | undefined,
  signal: AbortSignal,
): Promise<AsyncIterable<Entry> | Entry[]> {
  if (file === undefined || file === '-') return piped(process.stdin, signal)
  try {
    if ((await stat(file)).isFIFO()) return piped(createReadStream(file), signal)
    const entries: Entry[] = []
    for await (const entry of parseCalls((await readTextFile(file)).split(/\r\n?|\n/))) {
      if ('problem' in entry) throw new Error(`line ${entry.line}: ${entry.problem}`)
      entries.push(entry)
    }
    return entries
  } catch (error) {
    throw new UsageError(`The calls file ${file} cannot be read: ${(error as Error).message}`)
  }
}

async function* piped(input: Readable, signal: AbortSignal): AsyncGenerator<Entry> {
  try {
    yield* parseCalls(createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY, signal }))
  } finally {
    input.destroy()
  }
}
