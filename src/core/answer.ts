import { unmarked } from '../view/literal.ts'
import { oneLine, plural, startOf } from '../view/quote.ts'
import type { Answer, Picture } from './api.ts'
import { type ErrorCode, type ErrorDetails, nextSteps } from './errors.ts'
import type { Evidence, Verdict } from './judge.ts'
import { NONE_MS } from './judge.ts'

/** Above this, DSH may cut the middle out of an answer. */
export const MAX_ANSWER_CHARS = 8000
/** What a paged answer may fill, leaving room for its first and last lines. */
export const PAGE_CHARS = 7200
/** DSH refuses a picture with a longer side. */
export const MAX_PICTURE_SIDE = 2000
/** Leaves an error room for its next step and its candidates. */
const MAX_MESSAGE_CHARS = 1500

export interface Outcome {
  readonly lines: readonly string[]
  readonly image?: Picture | undefined
}

export function success({ lines, image }: Outcome): Answer {
  return { ok: true, text: join(lines), ...(image && { image }) }
}

/** The first line of an action's answer. `what` is as in `click [5] button "Save"`. */
export function receipt(what: string, via: string, { dispatch, effect }: Verdict): string {
  return `ok ${what} via=${via} dispatch=${dispatch} effect=${effect}`
}

/** What the agent must know in order to act on a verdict. */
export function cautions({ effect }: Verdict, { late }: Evidence): string[] {
  if (effect === 'none')
    return [`note: nothing changed in ${NONE_MS / 1000} s, but it may yet; wait or look before you repeat it`]
  return late && effect === 'unknown'
    ? ['note: the change did not come at once, and may be the late effect of the earlier action that showed none']
    : []
}

export function failure(code: ErrorCode, whatHappened: string, details: ErrorDetails = {}): Answer {
  const dispatch = details.dispatch ? ` (dispatch=${details.dispatch})` : ''
  const what = clip(oneLine(whatHappened), MAX_MESSAGE_CHARS).replace(/\.$/, '')
  const first = `${code}: ${what}${dispatch}. Next: ${details.next ?? nextSteps[code]}`
  return { ok: false, code, text: join([first, ...(details.lines ?? [])]) }
}

/** As many lines from the start as fit, but at least one. */
export function fitting(lines: readonly string[], budget: number): string[] {
  let length = 0
  return lines.filter((line, position) => {
    length += line.length + 1
    return length <= budget || position === 0
  })
}

function clip(line: string, limit: number): string {
  const shown = startOf(line, limit)
  return shown === line ? line : `${shown}(+${line.length - shown.length} chars)`
}

/** Every answer ends here, so no text that came from outside can start a line. */
function join(lines: readonly string[]): string {
  const safe = lines.map((line) => clip(unmarked(line).split('\t').map(oneLine).join('\t'), MAX_ANSWER_CHARS - 200))
  const text = safe.join('\n')
  if (text.length <= MAX_ANSWER_CHARS) return text
  const shown = fitting(safe, MAX_ANSWER_CHARS - 100)
  const cut = `(${plural(safe.length - shown.length, 'more line')} cut; observe shows the present state)`
  return `${shown.join('\n')}\n${cut}`
}

/** `not_sent` tells the agent that nothing has changed, so a receipt drops it when the call has changed something else. */
export function withoutNotSent(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(/ dispatch=not_sent(?= effect=\w+$)/, ''))
}
