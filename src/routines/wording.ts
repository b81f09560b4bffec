// What a run over rows answers when it stops, or will not start.

import { fitting } from '../core/answer.ts'
import type { ErrorCode } from '../core/errors.ts'
import { callStep, nextSteps, repeatStep, ToolError } from '../core/errors.ts'
import { plural } from '../view/quote.ts'
import type { KeyedRow, Resumption } from './resume.ts'

/** A longer call is given as the change to make to it. */
const MAX_CALL_CHARS = 1200
const MAX_RANGES = 40
const MAX_STATE_CHARS = 3000

/** How a run was asked for. */
export interface Origin {
  /** For the answer's first line, as in `batch` or `routine "Orders"`. */
  readonly title: string
  /** The whole call, from which an answer makes the one that goes on. */
  readonly call: Readonly<Record<string, unknown>>
}

/** As in `rows 2-5, 9`. */
export function rowNumbers(numbers: readonly number[]): string {
  const ranges: [number, number][] = []
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1)
    if (last && number <= last[1] + 1) last[1] = number
    else ranges.push([number, number])
  }
  const told = ranges.slice(0, MAX_RANGES).map(([first, last]) => (first === last ? first : `${first}-${last}`))
  const more = ranges.slice(MAX_RANGES).reduce((sum, [first, last]) => sum + last - first + 1, 0)
  return `${numbers.length === 1 ? 'row' : 'rows'} ${told.join(', ')}${more > 0 ? ` and ${more} more` : ''}`
}

/** A choice that was made for an earlier state of things is not carried on. */
export function goingOn({ call }: Origin, changes: Record<string, unknown>): string {
  const { unfinished, again, ...rest } = call
  const whole = callStep({ ...rest, ...changes })
  const dropped = { ...(unfinished !== undefined && { unfinished: null }), ...(again !== undefined && { again: null }) }
  const differences = { ...dropped, ...changes }
  if (whole.length <= MAX_CALL_CHARS) return whole
  return Object.keys(differences).length > 0 ? repeatStep(differences) : 'repeat the same call'
}

function skipOrRetry(origin: Origin): string {
  return `${goingOn(origin, { unfinished: 'skip' })} to go on after it, or the same with "unfinished":"retry" to enter it again`
}

export function refusal(
  resumption: Exclude<Resumption<KeyedRow>, { kind: 'enter' | 'done' }>,
  total: number,
  origin: Origin,
): ToolError {
  const refuse = (message: string, next: string): ToolError =>
    new ToolError('INVALID_ARGUMENT', `${message}; nothing was sent`, { dispatch: 'not_sent', next })
  const { done } = resumption
  if (resumption.kind === 'open') {
    const { was, failed, row } = resumption
    const fate = failed ? 'failed in an earlier call' : 'was in flight when an earlier call ended'
    const message = `unfinished: row ${row?.number ?? was} ${fate}, so it is uncertain whether the app has it; ${done} of ${plural(total, 'row')} done`
    // The choice between entering all again and only the rest has been made, and is still needed.
    const kept = origin.call.again === false ? { again: false } : {}
    if (!row) {
      const retry = goingOn(origin, { ...kept, unfinished: 'retry' })
      return refuse(
        `${message}; that row has changed and moved`,
        `take it out of the table if the app has it, then ${retry}`,
      )
    }
    const skip = goingOn(origin, { ...kept, unfinished: 'skip' })
    return refuse(
      message,
      `look in the app; then ${skip} to go on after it, or the same with "unfinished":"retry" to enter it again`,
    )
  }
  if (resumption.kind === 'alike')
    return refuse(
      'again: these rows differ from those of an earlier run only in columns that the steps do not use',
      `${goingOn(origin, { again: true })} to enter all ${total}, or ${goingOn(origin, { again: false })} if they are the same rows`,
    )
  const others = rowNumbers(resumption.others.map(({ number }) => number))
  const { unfinished } = origin.call
  const choices = `${goingOn(origin, { unfinished, again: false })} to enter only ${others}, or ${goingOn(origin, { again: true })} to enter all ${total}`
  return resumption.kind === 'shared'
    ? refuse(`again: ${done} of these ${total} rows were done by an earlier run`, choices)
    : refuse(
        `again: what was done as ${rowNumbers(resumption.was)} has changed in the table since, and the app has the old content`,
        `undo that change and repeat; or ${choices}`,
      )
}

export interface Stoppage {
  /** As in `row 7, step 2 of 3 (click)`. */
  readonly where: string
  readonly error: ToolError
  /** `untouched` means that the row was not begun, and needs no choice. */
  readonly row: 'untouched' | 'failed'
  readonly done: number
  readonly total: number
  readonly lines: readonly string[]
}

/** With these, what the step's own error advises must be done before the run can go on. */
const NEEDS_ACTION: readonly ErrorCode[] = [
  'STOPPED',
  'MODAL_BLOCKED',
  'APP_CRASHED',
  'APP_DENIED',
  'APPROVAL_REQUIRED',
]

export function stoppage({ where, error, row, done, total, lines }: Stoppage, origin: Origin): ToolError {
  const advice = error.details.next ?? nextSteps[error.code]
  const first = NEEDS_ACTION.includes(error.code) ? advice : 'look at the app, and clear the form if it is half filled'
  const what = origin.call.rows ? 'steps or rows' : 'steps'
  const anew =
    done > 0 && row === 'failed'
      ? [`note: with other ${what} it is a new job, so then leave out the rows that are done`]
      : []
  return new ToolError(error.code, `${where}: ${error.message}; ${done} of ${plural(total, 'row')} done`, {
    dispatch: error.details.dispatch,
    next: row === 'untouched' ? `${advice}; to go on, ${goingOn(origin, {})}` : `${first}; then ${skipOrRetry(origin)}`,
    lines: [...lines, ...anew, ...shortened(error.details.lines ?? [], MAX_STATE_CHARS)],
  })
}

export function shortened(lines: readonly string[], chars: number): string[] {
  const shown = fitting(lines, chars).filter((line) => line.length <= chars)
  const cut = lines.length - shown.length
  return cut > 0 ? [...shown, `(${plural(cut, 'more line')}; observe shows the present state)`] : shown
}
