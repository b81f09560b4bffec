import { isRecord } from '../../core/action.ts'
import { failure } from '../../core/answer.ts'
import type { Answer, Conversation, Tool } from '../../core/api.ts'
import { type Config, createComputer, toolsFor } from '../../index.ts'
import { openCalls } from './calls-input.ts'
import type { Entry } from './calls-parser.ts'
import { print } from './output.ts'
import { pictureSaver } from './pictures.ts'

const MAX_CALL_CHARS = 1_000_000

/** Answers each call in turn, all in one conversation. Returns the exit code. */
export async function runCalls(
  config: Config,
  file: string | undefined,
  json: boolean,
  signal: AbortSignal,
): Promise<number> {
  const entries = await openCalls(file, signal)
  const computer = createComputer({ config })
  const conversation = computer.conversation()
  const save = pictureSaver()
  let failed = false
  try {
    for await (const entry of entries) {
      if (signal.aborted) break
      const { ok, text, code, image } = await answerEntry(conversation, toolsFor(config), entry, signal)
      const path = image && (await save(image))
      failed ||= !ok
      await print(json ? JSON.stringify({ ok, text, code, image: path }) : `${text}\n${path ? `saved ${path}\n` : ''}`)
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
  signal: AbortSignal,
): Promise<Answer> {
  const refuse = (why: string): Answer => failure('INVALID_ARGUMENT', `line ${entry.line}: ${why}`)
  if ('problem' in entry) return refuse(entry.problem)
  const { call } = entry
  if (JSON.stringify(call).length > MAX_CALL_CHARS) return refuse(`the limit is ${MAX_CALL_CHARS} characters`)
  if (!isRecord(call) || !Object.hasOwn(call, 'tool')) return conversation.call(call, { signal })
  const { tool: name, ...args } = call
  const tool = tools.find((candidate) => candidate.name === (name ?? tools[0]?.name))
  if (tool) return tool.call(conversation, args, { signal })
  const hint = tools.length > 1 ? '' : '; the browser config turns the browser tool on'
  return refuse(`tool must be ${tools.map((known) => known.name).join(' or ')}${hint}`)
}
