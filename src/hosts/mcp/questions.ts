// Puts a call's questions to the user as elicitation forms, in whichever way the protocol carries them.

import type { ClientCapabilities, ElicitRequestFormParams } from '@modelcontextprotocol/server'
import type { CallContext } from '../../core/api.ts'
import { ToolError } from '../../core/errors.ts'

/** A call that waits holds up the later ones, and may hold the mouse and keyboard. */
export const ANSWER_MINUTES = 10

export type Form = Pick<ElicitRequestFormParams, 'message' | 'requestedSchema'>

export interface Reply {
  readonly action: 'accept' | 'decline' | 'cancel'
  readonly content?: Readonly<Record<string, unknown>> | undefined
}

/** Resolves to undefined if no answer came before `signal` aborted, or if none can come any more. */
export type Elicit = (form: Form, signal: AbortSignal) => Promise<Reply | undefined>

/** A client that names no mode means forms, the only mode that there was at first. */
export function showsForms(capabilities: ClientCapabilities | undefined): boolean {
  const modes = capabilities?.elicitation
  return modes !== undefined && (modes.form !== undefined || modes.url === undefined)
}

/** Only Decline is a refusal. A question that was closed or left alone fails the call, and may be asked again. */
export function askingBy(elicit: Elicit): Pick<CallContext, 'approve' | 'choose'> {
  return {
    async approve(message, signal) {
      const reply = await decision(elicit, { message, requestedSchema: { type: 'object', properties: {} } }, signal)
      return reply?.action === 'accept' ? 'allowed' : reply ? 'rejected' : 'unavailable'
    },
    async choose(message, options, signal) {
      const choice = { type: 'string' as const, title: message, enum: [...options] }
      const requestedSchema = { type: 'object' as const, properties: { choice }, required: ['choice'] }
      const reply = await decision(elicit, { message, requestedSchema }, signal)
      return reply?.action === 'accept' ? options.find((option) => option === reply.content?.choice) : undefined
    },
  }
}

/** Undefined only for a call that was halted meanwhile, which says so itself. */
async function decision(elicit: Elicit, form: Form, signal: AbortSignal): Promise<Reply | undefined> {
  if (signal.aborted) return undefined
  const withdrawal = new AbortController()
  const withdraw = (): void => withdrawal.abort()
  const deadline = setTimeout(withdraw, ANSWER_MINUTES * 60_000)
  signal.addEventListener('abort', withdraw)
  const reply = await elicit(form, withdrawal.signal).finally(() => {
    clearTimeout(deadline)
    signal.removeEventListener('abort', withdraw)
  })
  if (signal.aborted) return undefined
  if (reply && reply.action !== 'cancel') return reply
  const cause = reply ? 'the user closed the question without deciding' : 'the question got no answer'
  throw new ToolError('APPROVAL_REQUIRED', `this needs the user's consent, and ${cause}`, {
    next: 'ask the user whether to go on; they are asked again when you try what is left',
  })
}
