import type { CallContext, Conversation } from '../../core/api.ts'
import type { Page } from './page.ts'

/** Adds to each call what is the same for every agent of this DSH. */
export function withHostContext(conversation: Conversation, page: Pick<Page, 'language'>): Conversation {
  const complete = (context?: CallContext): CallContext => ({ language: page.language, ...context })
  return {
    call: (args, context) => conversation.call(args, complete(context)),
    browse: (args, context) => conversation.browse(args, complete(context)),
  }
}
