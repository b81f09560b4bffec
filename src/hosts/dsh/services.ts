import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
// Each of these adds its service to Context. They must stay type imports: a linked install cannot resolve them.
import type {} from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-skill'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

type ApprovalPolicy = 'ask' | 'never'

interface Approval {
  /** Its policy holds for a session that has none of its own. */
  readonly config?: { readonly policy?: ApprovalPolicy }
  overrideOf(session: Agent['session']): ApprovalPolicy | undefined
  /** Throws outside a turn. */
  request(request: {
    agent: Agent
    toolName: string
    callId: ToolExecution['callId']
    reason: string
    signal: AbortSignal
  }): Promise<'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'>
}

interface SandboxPolicy {
  /** Without a session, gives the profile's default. */
  resolve(request: { session?: Agent['session'] }): { mode: 'read-only' | 'workspace-write' | 'danger-full-access' }
}

interface UserQuestions {
  ask(request: {
    agent: Agent
    signal: AbortSignal
    questions: { id: string; question: string; options: { label: string }[] }[]
  }): Promise<{ answers: { selected: string[] }[] }>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    approval: Approval
    dshHomePath(...segments: string[]): string
    loader: { await(): Promise<void> }
    sandboxPolicy: SandboxPolicy
    userQuestions: UserQuestions
    webServer: { readonly port: number }
  }
}

export const PLUGIN_NAME = 'dsh-computer'

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function warn(ctx: Context, message: string): void {
  ctx.logger(PLUGIN_NAME).warn('%s', message)
  // DSH's stock profiles keep their log in memory, where the user would never see this.
  console.warn(`${PLUGIN_NAME}: ${message}`)
}

/** Sets up something that the tool can do without, whenever the host has the service for it. */
export function withService(ctx: Context, service: keyof Context & string, setUp: (ctx: Context) => void): void {
  ctx.inject([service], (child) => {
    try {
      setUp(child)
    } catch (error) {
      warn(ctx, `could not register with ${service}: ${describeError(error)}`)
    }
  })
}
