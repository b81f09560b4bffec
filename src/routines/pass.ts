// One time through the steps, each in its own tool.

import type { BrowserTool } from '../browser/tool.ts'
import { parseBrowserCall } from '../browser/tool.ts'
import { changesSomething } from '../core/action.ts'
import type { Outcome } from '../core/answer.ts'
import type { CallScope } from '../core/conversation.ts'
import { invalid, ToolError } from '../core/errors.ts'
import type { LooseCall } from '../core/parse.ts'
import type { Pass, RowFacts } from '../core/steps.ts'
import { effectOf } from '../core/steps.ts'
import type { Fields } from '../desktop/call/fields.ts'
import type { DesktopTool } from '../desktop/tool.ts'
import { parseDesktopCall } from '../desktop/tool.ts'
import { momentsIn } from '../view/dates.ts'
import { quote } from '../view/quote.ts'
import type { Step } from './template.ts'

export interface Tools {
  readonly computer: DesktopTool
  readonly browser: BrowserTool
}

/** What holds for all the `computer` steps. */
export type Frame = Fields<'app' | 'pid' | 'window_id' | 'background'>

export interface PassResult {
  /** One for each call that ran. */
  readonly outcomes: Outcome[]
  /** What the desktop's steps have changed. */
  readonly change: readonly string[]
  readonly error?: ToolError | undefined
  /** The position of the step that failed. It is past the last if the fault is in the state that they all left. */
  readonly at: number
  /** Whether a call that ran before the failure may have changed something. */
  readonly sentEarlier: boolean
}

/** Throws for a step that its tool would refuse. Returns whether it can change anything. */
export function checkStep({ browser }: Pick<Tools, 'browser'>, { tool, call }: Step): boolean {
  if (call.action === 'batch' || call.action === 'stop')
    throw invalid('action', `${call.action} cannot be a step of a batch`)
  if (tool === 'browser') {
    browser.parse(withoutOptional(call))
    return changesSomething(parseBrowserCall(withoutOptional(call)))
  }
  try {
    return changesSomething(parseDesktopCall({ action: 'batch', steps: [call] }))
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    throw error.with({}, error.message.replace(/^steps\.0: |; no step has run$/g, ''))
  }
}

export async function runPass(
  tools: Tools,
  scope: CallScope,
  frame: Frame,
  steps: readonly Step[],
  { row, tellsChange }: { readonly row?: Pick<RowFacts, 'looksUp'>; readonly tellsChange: boolean },
): Promise<PassResult> {
  const outcomes: Outcome[] = []
  const change: string[] = []
  const pass: Pass = {
    row: row && { ...row, plainValue: () => steps[outcomes.length]?.plain },
    tellsChange,
    onStep: (outcome) => void outcomes.push(outcome),
  }
  const inPass: CallScope = { ...scope, pass }
  const failed = (error: unknown, at: number): PassResult => {
    if (!(error instanceof ToolError)) throw error
    const ran = steps.slice(0, outcomes.length)
    const sentEarlier = ran.some(
      ({ changes }, position) => changes && !outcomes[position]?.lines[0]?.startsWith('skipped: '),
    )
    return { outcomes, change, error, at, sentEarlier }
  }
  // A cell that its step cannot take must not leave the form half filled.
  for (const [position, step] of steps.entries()) {
    try {
      checkStep(tools, step)
    } catch (error) {
      return failed(error, position)
    }
  }
  let inWindow = frame
  try {
    for (let start = 0, end = 1; start < steps.length; start = end++) {
      const first = steps[start]
      if (first?.tool === 'browser') {
        outcomes.push(await browserStep(tools.browser, inPass, first.call))
        continue
      }
      while (steps[end]?.tool === 'computer') end++
      const batch = { action: 'batch', ...inWindow, ...batchOf(steps.slice(start, end)) }
      change.push(...(await tools.computer.parse(batch).perform(inPass)).lines)
      inWindow = { background: frame.background }
    }
    const opening = row && steps.find(({ tool, changes }) => tool === 'browser' && changes)
    if (opening) await tools.browser.requireNoSurprise(inPass, withoutOptional(opening.call))
    return { outcomes, change, at: steps.length, sentEarlier: false }
  } catch (error) {
    return failed(error, outcomes.length)
  }
}

/** A batch holds its own `expect` against what was there before its steps, which a `wait` does not. */
function batchOf(steps: readonly Step[]): LooseCall {
  const calls = steps.map(({ call }) => call)
  const closes = steps.length > 1 && steps.at(-1)?.closes
  return closes ? { steps: calls.slice(0, -1), expect: calls.at(-1)?.text } : { steps: calls }
}

async function browserStep(browser: BrowserTool, scope: CallScope, call: LooseCall): Promise<Outcome> {
  try {
    return requireEvidence(call, await browser.parse(withoutOptional(call)).perform(scope))
  } catch (error) {
    if (!(error instanceof ToolError) || (error.details.dispatch ?? 'not_sent') !== 'not_sent') throw error
    if (error.code === 'TARGET_NOT_FOUND' && String(call.optional).toLowerCase() === 'true')
      return { lines: ['skipped: its target is absent'] }
    // A page's date field takes one form only.
    const { row } = scope.pass ?? {}
    if (!row || error.code !== 'INVALID_ARGUMENT' || call.action !== 'type' || typeof call.text !== 'string')
      throw error
    const [moment, other] = momentsIn(row.plainValue() ?? call.text)
    if (!moment) throw error
    if (other)
      throw error.with(
        {},
        `text: ${quote(call.text, 40)} could be ${moment.date} or ${other.date}; write it as one of these`,
      )
    const text = [moment.date, moment.time].filter(Boolean).join('T')
    return browser.parse(withoutOptional({ ...call, text })).perform(scope)
  }
}

/** Later steps and rows rely on `expect`, and a text that was there before shows nothing by itself. */
function requireEvidence({ expect }: LooseCall, outcome: Outcome): Outcome {
  if (expect === undefined || !['none', 'unknown'].includes(effectOf(outcome) ?? '')) return outcome
  throw new ToolError('EXPECTATION_FAILED', `nothing shows that ${quote(String(expect))} is due to this step`, {
    dispatch: 'sent',
    lines: outcome.lines.slice(1),
  })
}

function withoutOptional({ optional, ...call }: LooseCall): LooseCall {
  return call
}
