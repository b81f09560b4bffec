import { LabelledError } from '../../../../words/index.ts'
import type { ConversationService, ToolbarProps } from '../dsh.ts'

/** Attaches the file to the message being written. Sending it is left to the user. */
export function addToDraft(
  conversation: ConversationService,
  { sessionId, inputActions }: ToolbarProps,
  file: File,
): void {
  const add = inputActions.addAttachments ?? inputActions.addImages
  const drafts = conversation.createDrafts?.(sessionId, [file]) ?? conversation.createDraftImages?.([file])
  if (add === undefined || drafts === undefined) throw new Error('this version of DSH takes no image from a plugin')
  const ids = drafts.map(({ id }) => id)
  if (add.call(inputActions, ids) !== false) return
  const release = conversation.releaseDraftAttachments ?? conversation.releaseDraftImages
  release?.call(conversation, drafts)
  throw new LabelledError('inputBusy')
}
