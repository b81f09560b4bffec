import { isRecord } from '../../core/action.ts'
import { failure } from '../../core/answer.ts'
import type { Answer, CallContext, Conversation, Tool } from '../../core/api.ts'
import { type Config, createComputer, toolsFor } from '../../index.ts'
import { openCalls } from './calls-input.ts'
import type { Entry } from './calls-parser.ts'
import { printAnswer } from './output.ts'
import { pictureSaver } from './pictures.ts'
import { ProgressBar } from './progress.ts'

const MAX_CALL_CHARS = 1_000_000

export interface RunOptions {
  /** Left out, the calls come from stdin. */
  readonly file: string | undefined
  readonly json: boolean
  readonly keepGoing: boolean
}

/** Answers each call in turn, all in one conversation. Returns the exit code. */
export async function runCalls(
  config: Config,
  { file, json, keepGoing }: RunOptions,
  signal: AbortSignal,
): Promise<number> {
  const entries = await openCalls(file, signal)
  const computer = createComputer({ config })
  const conversation = computer.conversation()
  const save = pictureSaver()
  // Whoever writes to stdin sees each answer, and can decide. A file's next call would save a half-filled form.
  const stopsAtFailure = !keepGoing && file !== undefined && file !== '-'
  let failed = false
  try {
    for await (const entry of entries) {
      if (signal.aborted) break
      const bar = new ProgressBar()
      const answer = await answerEntry(conversation, toolsFor(config), entry, { signal, onProgress: bar.show })
      bar.end()
      failed ||= !answer.ok
      await printAnswer(answer, json, save)
      if (!failed || !stopsAtFailure) continue
      if (!signal.aborted && !(Array.isArray(entries) && entry === entries.at(-1)))
        console.error(`Stopped at the call on line ${entry.line}. No later call was sent; --keep-going sends them.`)
      break
    }
  } finally {
    await computer.dispose()
  }
  return failed ? 1 : 0
}

async function answerEntry(
  conversation: Conversation,
  tools: readonly Tool[],
  entry: Entry,
  context: CallContext,
): Promise<Answer> {
  const refuse = (why: string): Answer => failure('INVALID_ARGUMENT', `line ${entry.line}: ${why}`)
  if ('problem' in entry) return refuse(entry.problem)
  const { call } = entry
  if (JSON.stringify(call).length > MAX_CALL_CHARS) return refuse(`the limit is ${MAX_CALL_CHARS} characters`)
  if (!isRecord(call) || !Object.hasOwn(call, 'tool')) return conversation.call(call, context)
  const { tool: name, ...args } = call
  const tool = tools.find((candidate) => candidate.name === (name ?? tools[0]?.name))
  if (tool) return tool.call(conversation, args, context)
  const hint = tools.length > 1 ? '' : '; the browser config turns the browser tool on'
  return refuse(`tool must be ${tools.map((known) => known.name).join(' or ')}${hint}`)
}
