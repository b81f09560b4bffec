// What a card says of its call.

import type { Translate } from '../../../../words/index.ts'
import { type Failure, ownWords, readNews } from './answer-text.ts'
import type { Call } from './call.ts'
import { deedPhrase } from './deed.ts'
import type { Place, Step } from './facts.ts'
import { joined, type Phrase, phrase, quoted } from './phrase.ts'
import { reasonOf } from './reason.ts'

export type State = 'running' | 'done' | 'unchanged' | 'unsure' | 'stopped' | 'failed'

export interface Summary {
  readonly state: State
  readonly sentence: Phrase
  /** The tool's own message, where the reason alone says too little. */
  readonly detail?: Phrase | undefined
  readonly steps: readonly StepSummary[]
}

export interface StepSummary {
  readonly number: number
  readonly state: State
  readonly sentence: Phrase
}

const MAX_SHOWN = 3
/** Of more steps than this, only those that did not plainly work are listed. */
const MAX_LISTED = 6
const MAX_QUESTION_CHARS = 600

export function summarise(t: Translate, call: Call, place: Place | undefined): Summary {
  const attempt = { deed: deedPhrase(t, 'do', call, place) }
  if (call.running) return { state: 'running', sentence: phrase(t, 'say.running', attempt), steps: [] }

  const rows = rowsOf(call)
  const sentences = (...phrases: Phrase[]): Phrase => joined(t, 'say.sentences', phrases)
  const counted = rows.count ? phrase(t, 'say.rowsDone', rows.count) : []
  const steps = stepsOf(t, call, place, rows.count !== undefined)
  const { failure } = call
  if (failure) {
    const failed = call.steps.at(-1)
    const { reason, detail } = reasonOf(t, failure, { ...call.args, ...(failed?.unfinished && failed.args) })
    const wasTried = failure.mayBeSent || rows.count?.done || call.action === 'wait'
    const sentence = sentences(
      phrase(t, wasTried ? 'say.tried' : 'say.couldNot', attempt),
      whereItEnded(t, call, failure),
      reason,
      counted,
      failure.mayBeSent && failure.code !== 'EXPECTATION_FAILED' ? [t('say.mayBeDone')] : [],
      newsOf(t, call, place),
    )
    return { state: stateOfFailure(failure), sentence, detail, steps }
  }

  const state =
    rows.inDoubt.length > 0 ? 'unsure' : rows.idle ? 'unchanged' : stateOf(call, rows.count ? [] : call.steps)
  if (state === 'done') {
    const did = phrase(t, 'say.done', { deed: deedPhrase(t, 'did', call, place) })
    const alreadySo = call.effect && call.answer.includes('note: it was already so') ? [t('say.alreadySo')] : []
    const { file } = call.args
    const saved = call.action === 'screenshot' && file ? phrase(t, 'say.savedAs', { it: quoted(String(file)) }) : []
    const noMatch = call.action === 'find' && call.answer[0]?.endsWith(': 0 matches') ? [t('say.noMatch')] : []
    return { state, sentence: sentences(did, saved, noMatch, counted, alreadySo, newsOf(t, call, place)), steps }
  }
  const doubt =
    rows.inDoubt.length > 0
      ? phrase(t, 'say.unsureRows', { it: [rows.inDoubt.join(', ')] })
      : [
          t(
            rows.idle ??
              (state === 'unchanged' ? 'say.unchanged' : call.steps.length > 0 ? 'say.unsureSteps' : 'say.unsure'),
          ),
        ]
  const news = state === 'unsure' ? newsOf(t, call, place) : []
  return { state, sentence: sentences(phrase(t, 'say.tried', attempt), counted, doubt, news), steps }
}

function stateOfFailure({ code }: Failure): State {
  return code === 'STOPPED' ? 'stopped' : 'failed'
}

/** Several steps have worked only if each of them has. */
function stateOf(call: Step, steps: readonly Step[]): State {
  const effects = [call, ...steps].flatMap(({ effect }) => effect ?? [])
  if (steps.length > 0 && steps.every(({ unfinished }) => unfinished)) return 'unchanged'
  if (effects.every((effect) => effect === 'confirmed' || effect === 'changed')) return 'done'
  return effects.every((effect) => effect === 'none') ? 'unchanged' : 'unsure'
}

interface Rows {
  readonly count?: { done: number; total: number } | undefined
  /** The numbers of the rows that the app may not have. */
  readonly inDoubt: readonly string[]
  /** Why no row was entered. */
  readonly idle?: 'say.doneEarlier' | 'say.noRows' | undefined
}

function rowsOf({ action, answer }: Call): Rows {
  if (action !== 'batch' && action !== 'routine') return { inDoubt: [] }
  const heading = ownWords(answer[0] ?? '')
  const [, done, total] = /(\d+) of (\d+) rows? done/.exec(heading) ?? []
  const doubted = /^(?:skipped: |note: in )rows? ([\d, -]+\d|\d)( and \d+ more)?(?:; uncertain|, step \d+ had effect=)/
  const inDoubt = answer.flatMap((line) => {
    const [, numbers, more] = doubted.exec(line) ?? []
    return numbers === undefined ? [] : numbers + (more ? '…' : '')
  })
  const idle = / done already/.test(heading)
    ? 'say.doneEarlier'
    : /^ok .*: the table has /.test(heading)
      ? 'say.noRows'
      : undefined
  return { count: done === undefined ? undefined : { done: Number(done), total: Number(total) }, inDoubt, idle }
}

function whereItEnded(t: Translate, call: Call, { message }: Failure): Phrase {
  const [, digits] = /^(?:before |unfinished: )?row (\d+)/.exec(message) ?? []
  if (digits !== undefined) {
    const row = Number(digits)
    const name = call.row?.number === row ? call.row.name : undefined
    return name === undefined ? phrase(t, 'say.atRow', { row }) : phrase(t, 'say.atNamedRow', { row, it: quoted(name) })
  }
  const [, step, steps] = /^step (\d+) of (\d+): /.exec(message) ?? []
  return step === undefined ? [] : phrase(t, 'say.atStep', { step: Number(step), steps: Number(steps) })
}

function stepsOf(t: Translate, { steps, failure }: Call, place: Place | undefined, overRows: boolean): StepSummary[] {
  if (overRows && !failure) return []
  const all = steps.map((step, position): StepSummary => {
    const { number } = step
    const elsewhere = step.place?.name === place?.name ? undefined : step.place
    const attempt = { deed: deedPhrase(t, 'do', step, elsewhere) }
    if (step.unfinished && failure && position === steps.length - 1)
      return { number, state: stateOfFailure(failure), sentence: phrase(t, 'say.tried', attempt) }
    if (step.unfinished) return { number, state: 'done', sentence: phrase(t, 'say.skipped', attempt) }
    const state = stateOf(step, [])
    const did = { deed: deedPhrase(t, 'did', step, elsewhere) }
    return { number, state, sentence: state === 'done' ? phrase(t, 'say.done', did) : phrase(t, 'say.tried', attempt) }
  })
  return all.length > MAX_LISTED ? all.filter(({ state }) => state !== 'done') : all
}

/** What a call that only reads has listed is not news. */
function newsOf(t: Translate, { answer, failure }: Call, place: Place | undefined): Phrase {
  if (!failure && !answer[0]?.startsWith('ok ')) return []
  const { shown, dialog, closed } = readNews(answer.slice(1))
  const list = (phrases: Phrase[]): { it: Phrase } => ({ it: joined(t, 'say.list', phrases.slice(0, MAX_SHOWN)) })
  if (dialog.length > 0) return phrase(t, 'say.asks', list(dialog.map((text) => quoted(text, MAX_QUESTION_CHARS))))
  // A window is listed also when only its state has changed.
  const fresh = shown.filter(({ text }) => text !== place?.name)
  const items = [...new Map(fresh.map((item) => [item.text, item])).values()].map(({ text, checked }) =>
    checked === undefined ? quoted(text) : phrase(t, checked ? 'say.on' : 'say.off', { it: quoted(text) }),
  )
  return joined(t, 'say.sentences', [
    closed === undefined ? [] : phrase(t, 'say.closed', { it: quoted(closed) }),
    items.length > 0 ? phrase(t, 'say.shows', list(items)) : [],
  ])
}
