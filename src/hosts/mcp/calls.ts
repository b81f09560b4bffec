// From protocol 2026-07-28 on, a question ends the request, and the client sends the call again with the answer.
// Running it again would send its earlier steps twice. So the call stays where it is, and the retry takes it up.

import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import {
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
} from '@modelcontextprotocol/server'
import { failure } from '../../core/answer.ts'
import type { Answer } from '../../core/api.ts'
import { type OpenRequest, type Question, RunningCall, type Start } from './running-call.ts'

export interface CallRequest extends OpenRequest {
  /** The tool's name and arguments. */
  readonly what: unknown
  /** On a retry, the id of the question. */
  readonly state?: unknown
  readonly responses?: Record<string, unknown> | undefined
}

interface Paused {
  readonly what: unknown
  readonly call: RunningCall
  readonly question: Question
  /** The calls that were given up for this one, whose answers the model has yet to read. */
  readonly abandoned: readonly Promise<Answer>[]
}

const NOT_OPEN = failure('APPROVAL_REQUIRED', 'this answer is not to an open question of this call, and was not used', {
  next: 'look at the present state before you repeat the call, since its earlier steps may have run',
})

/** The calls of one client. */
export class Calls {
  /** By the id of the question, which cannot be guessed and is good for one retry. */
  private readonly paused = new Map<unknown, Paused>()

  async serve(request: CallRequest, start: Start): Promise<CallToolResult | InputRequiredResult> {
    const { what, state, responses } = request
    // A client that has lost the question, or is tired of being asked, leaves its model to send the same call anew.
    const [id, paused] =
      [...this.paused].find(([id, paused]) => (state ?? id) === id && isDeepStrictEqual(paused.what, what)) ?? []
    if (state !== undefined && !paused) return resultOf(NOT_OPEN, [])
    this.paused.delete(id)
    const reply = typeof state === 'string' ? inputResponse(responses, state) : undefined
    if (reply?.kind === 'elicit') paused?.question.close(reply)

    const abandoned = paused?.abandoned ?? this.abandonAll()
    const call = paused?.call ?? new RunningCall(start)
    const reached = await call.follow(request)
    if (!('form' in reached)) return resultOf(reached, await Promise.all(abandoned))
    const requestState = randomUUID()
    this.paused.set(requestState, { what, call, question: reached, abandoned })
    return inputRequired({ requestState, inputRequests: { [requestState]: inputRequired.elicit(reached.form) } })
  }

  /** A client never says that it has dropped a question, and a new call would wait behind it. */
  private abandonAll(): Promise<Answer>[] {
    const answers = [...this.paused.values()].flatMap(({ call, abandoned }) => [...abandoned, call.abandon()])
    this.paused.clear()
    return answers
  }
}

function resultOf({ ok, text, image }: Answer, abandoned: readonly Answer[]): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text }]
  if (image)
    content.push({ type: 'image', data: Buffer.from(image.data).toString('base64'), mimeType: image.mediaType })
  for (const earlier of abandoned)
    content.push({ type: 'text', text: `note: an earlier call was left at a question, and ended so:\n${earlier.text}` })
  return { content, isError: !ok }
}
