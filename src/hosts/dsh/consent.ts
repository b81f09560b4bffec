import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Approver, CallContext, Chooser } from '../../core/api.ts'
import { describeError, PLUGIN_NAME, warn } from './services.ts'

const nobody: Approver = async () => 'unavailable'

/** What the session's permission mode means for one call. The user can change the mode between calls. */
export function consentFor(ctx: Context, exec: ToolExecution): Pick<CallContext, 'approve' | 'readOnly'> {
  try {
    const mode = ctx.get('sandboxPolicy')?.resolve({ session: exec.agent?.session }).mode
    // Full access alone is not enough: auto-review has it too, and there the user still expects to be asked.
    if (mode === 'danger-full-access' && exec.agent !== undefined && asksNobody(ctx, exec.agent))
      return { readOnly: false }
    return { approve: approverFor(ctx, exec), readOnly: mode === 'read-only' }
  } catch (error) {
    warn(ctx, `could not read the permission mode, so this call may only read: ${describeError(error)}`)
    return { approve: nobody, readOnly: true }
  }
}

export function chooserFor(ctx: Context, { agent }: ToolExecution): Chooser {
  return async (question, options, signal) => {
    if (agent === undefined) return undefined
    const questions = [{ id: PLUGIN_NAME, question, options: options.map((label) => ({ label })) }]
    try {
      return (await ctx.get('userQuestions')?.ask({ agent, signal, questions }))?.answers[0]?.selected[0]
    } catch {
      // It throws in a profile with no page, and when the user closes the question.
      return undefined
    }
  }
}

function asksNobody(ctx: Context, { session }: NonNullable<ToolExecution['agent']>): boolean {
  const approval = ctx.get('approval')
  return (approval?.overrideOf(session) ?? approval?.config?.policy) === 'never'
}

function approverFor(ctx: Context, { agent, name: toolName, callId }: ToolExecution): Approver {
  return async (reason, signal) => {
    try {
      const approval = ctx.get('approval')
      if (agent === undefined || approval === undefined) return 'unavailable'
      // DSH would answer `rejected`, which would be remembered and reported as the user's own refusal.
      if (asksNobody(ctx, agent)) return 'unavailable'
      const outcome = await approval.request({ agent, toolName, callId, reason, signal })
      if (outcome === 'allowed-once') return 'allowed'
      return outcome === 'rejected' ? 'rejected' : 'unavailable'
    } catch (error) {
      warn(ctx, `could not ask for approval: ${describeError(error)}`)
      return 'unavailable'
    }
  }
}
