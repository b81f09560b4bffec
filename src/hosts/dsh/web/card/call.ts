import type { ImageReference, ToolViewProps } from '../dsh.ts'
import { elementIn, type Failure, readFailure, readReceipt } from './answer-text.ts'
import { type CallFacts, type Effect, factsIn, particularsOf, type Step } from './facts.ts'

export type Block = ToolViewProps['block']

/** All that is known of one call, from its facts where it has them and otherwise from its text. */
export interface Call extends Step {
  readonly running: boolean
  /** The arguments, as the model wrote them. */
  readonly request: string
  readonly answer: readonly string[]
  readonly images: readonly ImageReference[]
  readonly failure?: Failure | undefined
  readonly steps: readonly (Step & { readonly number: number })[]
  readonly row?: CallFacts['row']
}

/** DSH's own codes for a call that was cancelled. */
const CANCELLED = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']
const read = new WeakMap<Block, Call>()

/** A block never changes, and later cards look back at it. */
export function callIn(block: Block): Call {
  const call = read.get(block) ?? readCall(block)
  read.set(block, call)
  return call
}

function readCall(block: Block): Call {
  const request = ('kind' in block ? block.call : block)?.argsRaw ?? ''
  const written = asRecord(parseJson(request))
  const asked = stepOf(written)
  if (!('kind' in block)) return { ...asked, running: true, request, answer: [], images: [], steps: [] }

  const text = block.content.flatMap((part) => part.text ?? []).join('\n')
  const answer = text === '' ? [] : (block.isError ? text.replace(/^Error: /, '') : text).split('\n')
  const [first = ''] = answer
  const images = block.content.flatMap((part) => (part.type === 'image' && part.attachment) || [])
  const failure = block.isError ? failureOf(first, block.error?.code) : undefined
  const facts = factsIn(block.meta)
  const receipt = failure ? undefined : readReceipt(first)
  const told: Step = {
    ...asked,
    // The receipt has the name that an alias stands for.
    action: receipt?.effect && ALIASED.test(asked.action) ? receipt.action : asked.action,
    element: failure ? elementOfFailure(asked, failure) : receipt?.element,
    effect: receipt?.effect,
  }
  const steps = facts?.steps.map((step, position) => ({ ...step, number: position + 1 })) ?? stepsIn(answer, written)
  return {
    ...told,
    ...facts?.call,
    ...{ running: false, request, answer, images, failure, steps },
    row: facts?.row,
  }
}

const ALIASED = /^$|_(?!value)|^keypress$|[A-Z]/

function failureOf(line: string, hostCode = ''): Failure {
  return CANCELLED.includes(hostCode)
    ? { code: 'STOPPED', message: '', mayBeSent: hostCode !== 'ABORTED_BEFORE_DISPATCH' }
    : readFailure(line)
}

/** A failure may name other elements too, such as the one that is in the way. */
function elementOfFailure({ args }: Step, { message }: Failure): string | undefined {
  const at = message.indexOf(`[${args.element_index ?? args.ref}] `)
  return at < 0 ? undefined : elementIn(message.slice(at))
}

function stepOf(written: Readonly<Record<string, unknown>>): Step {
  const action = typeof written.action === 'string' ? written.action : ''
  return { action, args: particularsOf(action, written) }
}

/** A long batch leaves out the receipts of steps that plainly worked, and only numbers those in doubt. */
function stepsIn(answer: readonly string[], written: Readonly<Record<string, unknown>>): Call['steps'] {
  if (written.action !== 'batch' && written.action !== 'routine') return []
  const stepAt = (number: number): Step => stepOf(asRecord(Array.isArray(written.steps) && written.steps[number - 1]))
  const steps = answer.flatMap((line): Call['steps'] => {
    const inDoubt = /^effect=unknown: step ([\d, ]+)$/.exec(line)?.[1]?.split(', ').map(Number)
    if (inDoubt) return inDoubt.map((number) => ({ ...stepAt(number), number, effect: 'unknown' as Effect }))
    const [, digits, rest = ''] = /^(\d+)\. ((?:ok|skipped:) .*)/.exec(line) ?? []
    if (digits === undefined) return []
    const [number, receipt] = [Number(digits), readReceipt(rest)]
    const asked = stepAt(number)
    return [{ ...asked, ...receipt, action: asked.action || (receipt?.action ?? ''), number, unfinished: !receipt }]
  })
  return [...new Map(steps.map((step) => [step.number, step])).values()].sort((a, b) => a.number - b.number)
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function asRecord(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}
