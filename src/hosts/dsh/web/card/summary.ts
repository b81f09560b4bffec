import type { ImageReference, ToolViewProps } from '../dsh.ts'

export interface CallSummary {
  readonly state: 'running' | 'done' | 'stopped' | 'failed'
  /** The call's arguments, as the model wrote them. */
  readonly call: string
  /** The receipt or the error, and for any other answer the call in a few words. */
  readonly headline: string
  /** The rest of the answer. */
  readonly lines: readonly string[]
  /** The lines say what an action changed or how it failed, and are worth showing unasked. */
  readonly linesMatter: boolean
  readonly images: readonly ImageReference[]
}

/** DSH's own codes for a call that was cancelled. */
const CANCELLED = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']
const SUBJECT_FIELDS = ['target', 'app', 'key', 'url', 'until', 'element_index', 'ref']

export function summarise(block: ToolViewProps['block']): CallSummary {
  const call = ('kind' in block ? block.call : block)?.argsRaw ?? ''
  const inBrief = describeCall(call)
  if (!('kind' in block))
    return { state: 'running', call, headline: inBrief, lines: [], linesMatter: false, images: [] }

  const text = block.content.flatMap((part) => part.text ?? []).join('\n')
  const [first = '', ...rest] = (block.isError ? text.replace(/^Error: /, '') : text).split('\n')
  const images = block.content.flatMap((part) => (part.type === 'image' && part.attachment) || [])
  if (!block.isError && !first.startsWith('ok ')) {
    return { state: 'done', call, headline: inBrief, lines: [first, ...rest], linesMatter: false, images }
  }
  const stopped = first.startsWith('STOPPED: ') || CANCELLED.includes(block.error?.code ?? '')
  const state = !block.isError ? 'done' : stopped ? 'stopped' : 'failed'
  return { state, call, headline: first || inBrief, lines: rest, linesMatter: true, images }
}

function describeCall(json: string): string {
  try {
    const args: Record<string, unknown> = JSON.parse(json)
    const isPlain = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number'
    return [args.action, SUBJECT_FIELDS.map((field) => args[field]).find(isPlain)].filter(isPlain).join(' ')
  } catch {
    return json
  }
}
