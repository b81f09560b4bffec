import { createInterface } from 'node:readline'
import { isRecord } from '../../core/action.ts'
import { failure } from '../../core/answer.ts'
import type { Answer, Conversation, Tool } from '../../core/api.ts'
import { type Config, createComputer, toolsFor } from '../../index.ts'
import { openCalls } from './calls-input.ts'
import { print } from './output.ts'
import { pictureSaver } from './pictures.ts'

const MAX_LINE_CHARS = 1_000_000

/** Answers each line as it arrives, all in one conversation. Returns the exit code. */
export async function runCalls(
  config: Config,
  file: string | undefined,
  json: boolean,
  signal: AbortSignal,
): Promise<number> {
  const input = await openCalls(file)
  const computer = createComputer({ config })
  const conversation = computer.conversation()
  const save = pictureSaver()
  let failed = false
  let lineNumber = 0
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY, signal })) {
      if (signal.aborted) break
      lineNumber++
      // Trimming also takes off a byte order mark.
      if (line.trim() === '') continue
      const { ok, text, code, image } = await answerLine(
        conversation,
        toolsFor(config),
        line.trim(),
        lineNumber,
        signal,
      )
      const path = image && (await save(image))
      failed ||= !ok
      await print(json ? JSON.stringify({ ok, text, code, image: path }) : `${text}\n${path ? `saved ${path}\n` : ''}`)
    }
  } finally {
    input.destroy()
    await computer.dispose()
  }
  return failed ? 1 : 0
}

async function answerLine(
  conversation: Conversation,
  tools: readonly Tool[],
  line: string,
  number: number,
  signal: AbortSignal,
): Promise<Answer> {
  const refuse = (why: string): Answer => failure('INVALID_ARGUMENT', `line ${number}: ${why}`)
  if (line.length > MAX_LINE_CHARS) return refuse(`the limit is ${MAX_LINE_CHARS} characters`)
  // Typing what another encoding became would put wrong text into an app.
  if (line.includes('\ufffd') || line.includes('\0')) return refuse('it is not UTF-8; send it as UTF-8')
  let call: unknown
  try {
    call = JSON.parse(line)
  } catch (error) {
    const advice = /\b[a-z]:\\(?!\\)/i.test(line) ? 'double each backslash of a path' : 'write each call on one line'
    return refuse(`it is not JSON (${(error as Error).message}); ${advice}`)
  }
  if (!isRecord(call) || !Object.hasOwn(call, 'tool')) return conversation.call(call, { signal })
  const { tool: name, ...args } = call
  const tool = tools.find((candidate) => candidate.name === (name ?? tools[0]?.name))
  if (tool) return tool.call(conversation, args, { signal })
  const hint = tools.length > 1 ? '' : '; the browser config turns the browser tool on'
  return refuse(`tool must be ${tools.map((known) => known.name).join(' or ')}${hint}`)
}
