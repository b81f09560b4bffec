import type { Label, Translate } from '../../../../words/index.ts'
import { reasonWords } from '../../../../words/reasons.ts'
import { type Failure, firstQuotedIn, ownWords } from './answer-text.ts'
import type { Particulars } from './facts.ts'
import { type Phrase, phrase, quoted } from './phrase.ts'

type Cause = Extract<Label, `cause.${string}`>

const VALUE_REFUSED =
  /the app refused "|refused the value|, it holds |holds other text|did not take the text|the text arrived wrong/

/** What a person must tell apart, although it has one code. */
const CAUSES: readonly (readonly [code: string, words: RegExp, cause: Cause])[] = [
  ['STOPPED', /the user took the mouse/, 'cause.mouse'],
  ['STOPPED', /the user pressed the stop key/, 'cause.stop'],
  ['STOPPED', /you stopped this conversation/, 'cause.ownStop'],
  ['INVALID_ARGUMENT', /^unfinished: row \d/, 'cause.unfinishedRow'],
  ['TIMEOUT', /the host's time limit/, 'cause.timeLimit'],
  ['INVALID_ARGUMENT', /^the config of \S+ is invalid|^the user's settings in /, 'cause.config'],
  ['INVALID_ARGUMENT', /file: "_*" does not exist/, 'cause.noFile'],
  ['INVALID_ARGUMENT', /file: "_*" exists/, 'cause.fileExists'],
  ['INVALID_ARGUMENT', /^steps: there is no column "/, 'cause.noColumn'],
  ['INVALID_ARGUMENT', /there is no routine "/, 'cause.noRoutine'],
  ['APP_DENIED', /the user refused|the user chose to use no browser/, 'cause.refused'],
  ['APP_DENIED', /listed in the denyApps/, 'cause.denied'],
  ['APP_DENIED', /DSH's own (window|page)|own data and DSH's config/, 'cause.ownData'],
  ['APP_DENIED', /it is (a terminal|a password manager|the Run box)/, 'cause.hazard'],
  ['APP_DENIED', /is a path, not an installed app|this way might run it/, 'cause.mightRun'],
  ['APP_DENIED', /the secret \S+ may not go to|is not a password field/, 'cause.secret'],
  ['APP_DENIED', /readOnly config|read-only mode/, 'cause.readOnly'],
  ['EXPECTATION_FAILED', /" did not appear/, 'cause.missing'],
  ['EXPECTATION_FAILED', /(ended|is not gone|is not there( and enabled)?) after \d+ ms/, 'cause.waited'],
  ['EXPECTATION_FAILED', /no window of it appeared/, 'cause.noWindow'],
  ['EXPECTATION_FAILED', VALUE_REFUSED, 'cause.valueRefused'],
  ['EXPECTATION_FAILED', /validation kept the form/, 'cause.invalidForm'],
  ['EXPECTATION_FAILED', /nothing shows that|nothing changed, and/, 'cause.unproven'],
]

/** These stand for so many things that the tool's own message is worth showing too. */
// biome-ignore format: a list of names
const BROAD_CODES = [
  'INVALID_ARGUMENT', 'EXPECTATION_FAILED', 'APP_DENIED', 'HELPER_BUILD_FAILED', 'HELPER_BLOCKED', 'UNSUPPORTED_PLATFORM',
  'BROWSER_UNAVAILABLE', 'NAVIGATION_FAILED', 'SCRIPT_FAILED', 'INTERNAL',
]

export function causeOf({ code, message }: Failure): Cause | undefined {
  return CAUSES.find(([own, words]) => own === code && words.test(ownWords(message)))?.[2]
}

export function reasonOf(t: Translate, failure: Failure, { expect }: Particulars): { reason: Phrase; detail?: Phrase } {
  const cause = causeOf(failure)
  if (cause === 'cause.missing' && typeof expect === 'string')
    return { reason: phrase(t, cause, { it: quoted(expect) }) }
  if (cause === 'cause.noColumn') return { reason: phrase(t, cause, { it: quoted(firstQuotedIn(failure.message)) }) }
  if (cause !== undefined && cause !== 'cause.missing') return { reason: [t(cause)] }
  const code = `reason.${failure.code}` in reasonWords ? String(failure.code) : 'INTERNAL'
  const reason = [t(`reason.${code}` as Label)]
  if (!BROAD_CODES.includes(code) || failure.message === '') return { reason }
  return { reason, detail: phrase(t, 'say.detail', { it: quoted(failure.message, Number.POSITIVE_INFINITY) }) }
}
