import type { JsonValue } from '@deepseek-ai/dsh-tools'
import type { Report } from '../../core/report.ts'
import { readReceipt } from './web/card/answer-text.ts'
import { type CallFacts, FACTS_VERSION, particularsOf, type Step } from './web/card/facts.ts'

const MAX_NAME_CHARS = 200

/** Gathers one call's reports into the facts for its card. */
export class FactGatherer {
  private call: Step | undefined
  private steps: Step[] = []
  private row: CallFacts['row']

  readonly hear = (report: Report): void => {
    if (report.kind === 'row') {
      this.row = { number: report.number, name: report.name?.slice(0, MAX_NAME_CHARS) }
      this.steps = []
      return
    }
    const { kind, action, args, place, heading } = report
    const { element, effect } = readReceipt(heading ?? '') ?? {}
    const step: Step = { action, args: particularsOf(action, args), place, element, effect }
    if (kind === 'step') this.steps.push(heading === undefined ? { ...step, unfinished: true } : step)
    // The steps of a routine may work anywhere, whichever window was used last.
    else this.call = action === 'routine' ? { ...step, place: undefined } : step
  }

  /** As JSON, since DSH rejects a value that has an undefined property. */
  get facts(): JsonValue {
    const { call, steps, row } = this
    return JSON.parse(JSON.stringify({ version: FACTS_VERSION, call, steps, row } satisfies CallFacts))
  }
}
