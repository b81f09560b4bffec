import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { CallContext, Conversation } from '../../core/api.ts'
import { timeLimitOf } from './code-mode.ts'
import { credentialsOf } from './credentials.ts'
import type { Page } from './page.ts'
import { pictureLimitsFor } from './picture-limits.ts'

/** Adds to each call what is the same for every agent of this DSH. */
export function withHostContext(conversation: Conversation, page: Pick<Page, 'language'>): Conversation {
  const complete = (context?: CallContext): CallContext => ({ language: page.language, ...context })
  return {
    call: (args, context) => conversation.call(args, complete(context)),
    browse: (args, context) => conversation.browse(args, complete(context)),
  }
}

/** What DSH's services, as they are now, mean for one call. */
export function servicesFor(
  ctx: Context,
  exec: ToolExecution,
): Pick<CallContext, 'credentials' | 'pictureLimits' | 'timeLimit'> {
  return { credentials: credentialsOf(ctx), pictureLimits: pictureLimitsFor(ctx, exec), timeLimit: timeLimitOf(exec) }
}
