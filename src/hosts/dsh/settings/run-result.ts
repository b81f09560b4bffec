// What the page is told of a routine's end. The answer itself quotes the screen, so only its code and numbers go there.

import type { Answer } from '../../../core/api.ts'
import type { ErrorCode } from '../../../core/errors.ts'
import type { Label } from '../../../words/index.ts'
import { firstQuotedIn, readFailure } from '../web/card/answer-text.ts'
import { causeOf } from '../web/card/reason.ts'
import type { Choice, RunResult, Sentence } from '../web/settings/contract.ts'

/** Where a card's words would not tell the person what to do here. */
const CAUSES: Partial<Record<ErrorCode, Label>> = {
  STOPPED: 'runStopped',
  APP_NOT_FOUND: 'runNoApp',
  WINDOW_NOT_FOUND: 'runNoApp',
  AMBIGUOUS_APP: 'runSeveralWindows',
  APPROVAL_REQUIRED: 'runNeedsApproval',
  INVALID_ARGUMENT: 'runBadInput',
}

export function runResultOf({ ok, code = 'INTERNAL', text }: Answer): RunResult {
  const [first = ''] = text.split('\n')
  const [, skipped] = /^skipped: rows? ([\d, -]+)[^;\n]*; uncertain/m.exec(text) ?? []
  if (ok && skipped) return warning({ label: 'runSkipped', blanks: { rows: skipped.trim() } }, ['allRowsAgain'])
  if (ok && first.endsWith('done already, by an earlier call; nothing was sent'))
    return warning({ label: 'runDoneEarlier' }, ['allRowsAgain'])
  if (ok && /effect=(none|unknown)/.test(text)) return warning({ label: 'runUnsure' }, [])
  if (ok) return { tone: 'done', sentences: [{ label: 'runFinished' }], choices: [] }

  const [, open] = /^INVALID_ARGUMENT: unfinished: row (\d+)/.exec(first) ?? []
  if (open) return warning({ label: 'runRowOpen', blanks: { row: open } }, ['retryRow', 'skipRow'])
  if (first.startsWith('INVALID_ARGUMENT: again: '))
    return warning({ label: 'runRowsShared' }, ['onlyNewRows', 'allRowsAgain'])

  const [, row, step] = /^\w+: (?:row (\d+), )?(?:step (\d+) of )?/.exec(first) ?? []
  const sentences: Sentence[] = [
    causeIn(code, first),
    ...(step ? [{ label: 'runAtStep', blanks: { step } } as const] : []),
    ...(row ? [{ label: 'runAtRow', blanks: { row } } as const] : []),
    ...(row || step || /\(dispatch=(possibly_)?sent\)/.test(first) ? [{ label: 'runCheckApp' } as const] : []),
  ]
  return { tone: code === 'STOPPED' ? 'warning' : 'error', sentences, choices: [] }
}

function causeIn(code: ErrorCode, line: string): Sentence {
  const cause = code === 'STOPPED' ? undefined : causeOf(readFailure(line))
  // That name is the routine's own.
  if (cause === 'cause.noColumn') return { label: cause, blanks: { it: `“${firstQuotedIn(line)}”` } }
  return { label: cause && cause !== 'cause.missing' ? cause : (CAUSES[code] ?? `reason.${code}`) }
}

function warning(sentence: Sentence, choices: Choice[]): RunResult {
  return { tone: 'warning', sentences: [sentence], choices }
}
