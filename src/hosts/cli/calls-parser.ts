import { isMisdecoded } from '../../core/text-file.ts'

/** A call, or why what starts on this line is none. */
export type Entry = { readonly line: number } & ({ readonly call: unknown } | { readonly problem: string })

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g

/**
 * Gathers lines until their brackets close and no comma or colon asks for more, and only then parses them. So a step
 * of a batch is never taken for a call, not even when the batch around it is broken.
 */
export async function* parseCalls(lines: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Entry> {
  let gathered: string[] = []
  let depth = 0
  let number = 0
  for await (const raw of lines) {
    number++
    // Trimming also takes off a byte order mark.
    const line = raw.trim()
    if (line === '' && gathered.length === 0) continue
    gathered.push(line)
    depth = Math.max(0, depth + opened(line))
    if (depth > 0 || line === '' || /[,:]$/.test(line)) continue
    yield* entriesOf(gathered.join('\n'), number - gathered.length + 1)
    gathered = []
  }
  if (gathered.length > 0) yield* entriesOf(gathered.join('\n'), number - gathered.length + 1)
}

/** How many more brackets the line opens than it closes. Where a string is left open, there is no telling what is in it. */
function opened(line: string): number {
  const outsideStrings = line.replace(STRING, '')
  const counted = outsideStrings.includes('"') ? line : outsideStrings
  return counted.replace(/[^[{]/g, '').length - counted.replace(/[^\]}]/g, '').length
}

function entriesOf(text: string, line: number): Entry[] {
  // Typing what another encoding became would put wrong text into an app.
  if (isMisdecoded(text)) return [{ line, problem: 'it is not UTF-8; send it as UTF-8' }]
  try {
    return [JSON.parse(text)].flat().map((call) => ({ line, call }))
  } catch (error) {
    const advice = /\b[a-z]:\\(?!\\)/i.test(text)
      ? 'double each backslash of a path'
      : 'start each call on a new line, or put them all in one list'
    return [{ line, problem: `it is not JSON (${(error as Error).message}); ${advice}` }]
  }
}
