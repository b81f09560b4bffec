// What a list of steps tells, whichever tool takes them.

import * as z from 'zod'
import type { ActionOf, CallOf, FieldTable } from './action.ts'
import type { Outcome } from './answer.ts'
import { invalid, nextSteps, ToolError } from './errors.ts'
import { PROVEN_EFFECTS } from './judge.ts'
import { type Aliases, coerce, normalise, validate } from './parse.ts'

/** Up to this many receipts cost less than the look that an agent may take without them. */
const MAX_RECEIPTS = 5
const PLAIN_RECEIPT = /^ok (?:wait|.* effect=(?:confirmed|changed|unknown)$)/

export interface RowFacts {
  /** The steps end by reading a result, so the form need not show that anything went in. */
  readonly looksUp: boolean
  /** Where the step that is running enters a date or number of a workbook: a form of it that has one reading. */
  plainValue(): string | undefined
}

/** Set where a run takes a batch as a part of its own steps. The run then words the answer. */
export interface Pass {
  /** Set for one of many rows. */
  readonly row?: RowFacts | undefined
  /** Whether the batch answers with what it changed, also when all went well. */
  readonly tellsChange: boolean
  onStep(outcome: Outcome): void
}

export function parseStep<Table extends FieldTable, Context>(
  raw: unknown,
  position: number,
  table: Table,
  aliases: Aliases,
  actions: readonly ActionOf<Table, Context>[],
): CallOf<Table, Context> & { readonly optional: boolean } {
  try {
    const { optional = false, ...call } = normalise(raw, table, aliases)
    const skips = coerce(optional, z.boolean())
    if (typeof skips !== 'boolean') throw invalid('optional', 'it must be true or false')
    return { ...validate(call, table, actions), optional: skips }
  } catch (error) {
    throw error instanceof ToolError ? invalid(`steps.${position}`, `${error.message}; no step has run`) : error
  }
}

const ABSENT = ['TARGET_NOT_FOUND', 'ELEMENT_UNAVAILABLE', 'APP_NOT_FOUND', 'WINDOW_NOT_FOUND']

/** A step that may have been sent did not find its target absent. */
export function isAbsence(error: unknown): error is ToolError {
  return (
    error instanceof ToolError && ABSENT.includes(error.code) && (error.details.dispatch ?? 'not_sent') === 'not_sent'
  )
}

/** The notes say what could not be searched. */
export function skipped({ details: { nearMatch, lines = [] } }: ToolError): Outcome {
  const near = nearMatch ? `; the nearest is ${nearMatch}` : ''
  return { lines: [`skipped: its target is absent${near}`, ...lines.filter((line) => line.startsWith('note: '))] }
}

export function effectOf({ lines: [receipt = ''] }: Outcome): string | undefined {
  return /^ok .* effect=(\w+)(?: focus_changed)?$/.exec(receipt)?.[1]
}

export function numbered(outcomes: readonly Outcome[]): string[] {
  return outcomes.flatMap(numberedLines)
}

function numberedLines({ lines: [first, ...rest] }: Outcome, position: number): string[] {
  return [`${position + 1}. ${first}`, ...rest]
}

/** For steps that all ran. Of many, those that have only a receipt are counted, and the others and the last told in full. */
export function summarised(heading: string, outcomes: readonly Outcome[]): string[] {
  if (outcomes.length <= MAX_RECEIPTS) return [heading, ...numbered(outcomes)]
  const effects = outcomes.map(effectOf)
  const counts = PROVEN_EFFECTS.flatMap((effect) => {
    const count = effects.filter((other) => other === effect).length
    return count > 0 ? `${count} ${effect}` : []
  })
  const unknown = effects.flatMap((effect, position) => (effect === 'unknown' ? position + 1 : []))
  const isMatch = (line: string): boolean => line.startsWith('matched ')
  const isPlain = ({ lines: [first = '', ...rest] }: Outcome): boolean =>
    PLAIN_RECEIPT.test(first) && rest.every(isMatch)
  const isCounted = (outcome: Outcome, position: number): boolean => isPlain(outcome) && position < outcomes.length - 1
  return [
    heading,
    ...(counts.length > 0 ? [`effects: ${counts.join(', ')}`] : []),
    ...(unknown.length > 0 ? [`effect=unknown: step ${unknown.join(', ')}`] : []),
    ...outcomes.flatMap((outcome, position) => (isCounted(outcome, position) ? [] : numberedLines(outcome, position))),
  ]
}

/** The failure of one step, as that of them all. `position` counts from 0. */
export function stepFailure(error: ToolError, position: number, total: number, sentEarlier: boolean): ToolError {
  const ran = position === 0 ? 'no step ran before it' : `steps 1-${position} ran; do not repeat them`
  const { dispatch } = error.details
  const own = sentEarlier && dispatch === 'not_sent' ? '; this step was not sent' : ''
  return new ToolError(error.code, `step ${position + 1} of ${total}: ${error.message}${own}; ${ran}`, {
    ...error.details,
    next: `for this step, ${error.details.next ?? nextSteps[error.code]}`,
    ...(sentEarlier && dispatch !== 'possibly_sent' && { dispatch: 'sent' }),
  })
}
