// Gives our views the same props on every version of DSH.

import { useMemo } from 'react'
import type { ConversationService, ImageReference, PageContext, ToolbarProps, ToolViewProps } from './dsh.ts'
import type { Services } from './services.ts'

/** What DSH gives a view in the input's toolbar. */
export interface GivenToolbarProps extends Omit<ToolbarProps, 'input'> {
  useInput<Part>(select: (input: { imageIds?: readonly string[]; attachmentIds?: readonly string[] }) => Part): Part
}

/** What DSH gives the view of a tool call. Later versions show a call while the model is still writing its arguments. */
export interface GivenToolViewProps extends Omit<ToolViewProps, 'block'> {
  readonly block: ToolViewProps['block'] | { readonly callId: string; readonly phase: 'preparing' }
  loadImage?(image: ImageReference): Promise<string>
}

export function useToolbarProps(given: GivenToolbarProps, conversation: ConversationService): ToolbarProps {
  const ids = given.useInput(({ attachmentIds, imageIds }) => attachmentIds ?? imageIds) ?? []
  // Other files do not count towards the limit on images.
  const images = conversation.resolveDraftAttachments?.(ids).filter(({ kind }) => kind === 'image')
  return { ...given, input: { imageIds: images?.map(({ id }) => id) ?? ids } }
}

export function useToolViewProps(given: GivenToolViewProps, shared: Services): ToolViewProps & { services: Services } {
  const { loadImage } = given
  const block = useMemo(
    () => ('kind' in given.block || 'argsRaw' in given.block ? given.block : { ...given.block, argsRaw: '' }),
    [given.block],
  )
  const services = useMemo<Services>(
    () => (loadImage ? { ...shared, conversation: { resolveImage: (_, image) => loadImage(image) } } : shared),
    [shared, loadImage],
  )
  return { ...given, block, services }
}

/** In later versions, `directoryFor` reaches the session's service through its caller, who must have asked for that. */
export function withModelDirectories(ctx: PageContext, setUp: (ctx: PageContext) => void): void {
  ctx.inject(['modelDirectories'], (child) => {
    if (child.get('remote.session') === undefined) setUp(child)
    else child.inject(['modelDirectories', 'remote', 'remote.session'], setUp)
  })
}
