import { changesSomething } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { EXPECT_MS } from '../../core/judge.ts'
import { isAbsence, numbered, parseStep, skipped, stepFailure, summarised } from '../../core/steps.ts'
import { plural } from '../../view/quote.ts'
import { CHANGE_CHARS, describeChanges, withoutChanges } from '../acting/changes.ts'
import { resolveAliases } from '../call/aliases.ts'
import { type Fields, fields, rowFields } from '../call/fields.ts'
import type { Tab } from '../connection/tab.ts'
import { namesElement } from '../find/locate.ts'
import { readScene } from '../scene/read.ts'
import type { Scene } from '../scene/scene.ts'
import type { BrowserAction, BrowserCall, BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

interface Step extends BrowserCall {
  readonly optional: boolean
}

/** Leaves the change some room after long receipts. */
const MIN_CHANGE_CHARS = 1000

/** `actions` are what a step may be: neither another batch nor a stop. */
export function defineBatch(actions: readonly BrowserAction[]): BrowserAction {
  const parseSteps = ({ steps, expect }: Fields<'expect'> & { steps: readonly unknown[] }): Step[] => {
    const parse = (raw: unknown, position: number): Step => parseStep(raw, position, fields, resolveAliases, actions)
    const parsed = steps.map(parse)
    const last = parsed.at(-1)
    if (expect === undefined || !last) return parsed
    // An action holds its `expect` against what was there before it, which a `wait` does not.
    if ('expect' in last.action.schema.shape && last.args.expect === undefined && !last.optional)
      return parsed.with(-1, { ...last, args: { ...last.args, expect } })
    return [...parsed, parse({ action: 'wait', text: expect, timeout_ms: EXPECT_MS }, steps.length)]
  }
  return defineAction({
    name: 'batch',
    summary:
      'Runs up to 50 `steps` in order, stops at a failure or an unexpected dialog, and ends with one combined change. With `rows` or `file` it runs them for each row.',
    changes: (args) => parseSteps(args).some(changesSomething),
    required: ['steps'],
    optional: ['expect', ...rowFields],
    check(args) {
      // A batch with rows is a run's, which hands its steps over one at a time.
      const stray = (['offset', 'limit', 'to_file'] as const).find((field) => args[field])
      if (stray) throw invalid(stray, 'it needs rows or file')
      parseSteps(args)
    },
    run: (context, args) => runSteps(context, parseSteps(args)),
  })
}

async function runSteps(context: BrowserContext, steps: readonly Step[]): Promise<Outcome> {
  const { browsing } = context
  const outcomes: Outcome[] = []
  /** What the agent knows of each tab, while the steps move the baselines on unseen. */
  const known = new Map((browsing.tab?.connection.tabs ?? []).map((tab) => [tab, browsing.baselines.get(tab)]))
  let sentEarlier = false
  try {
    for (const step of steps) {
      const outcome = await context
        .performStep(step)
        .catch((error) => (step.optional && isAbsence(error) ? skipped(error) : Promise.reject(error)))
      const changes = changesSomething(step)
      outcomes.push(
        changes || step.action.name === 'wait' ? { ...outcome, lines: withoutChanges(outcome.lines) } : outcome,
      )
      if (browsing.tab && showsWholePage(step)) known.set(browsing.tab, browsing.baselines.get(browsing.tab))
      sentEarlier ||= changes && !outcome.lines[0]?.startsWith('skipped: ')
    }
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    const { lines = [] } = error.details
    const own = error.code === 'EXPECTATION_FAILED' ? withoutChanges(lines) : lines
    const told = [...own, ...numbered(outcomes)]
    throw stepFailure(error, outcomes.length, steps.length, sentEarlier).with({
      lines: [...told, ...(await combinedChange(context, known, told))],
    })
  }
  const told = summarised(`ok batch ${plural(steps.length, 'step')}`, outcomes)
  return {
    lines: [...told, ...(await combinedChange(context, known, told))],
    image: outcomes.findLast(({ image }) => image)?.image,
  }
}

function showsWholePage({ action, args }: Step): boolean {
  if (action.name === 'tabs') return args.tab !== undefined && args.op !== 'close' && args.op !== 'list'
  return action.name === 'snapshot' && args.query === undefined && !namesElement(args)
}

async function combinedChange(
  context: BrowserContext,
  known: ReadonlyMap<Tab, Scene | undefined>,
  told: readonly string[],
): Promise<string[]> {
  const { tab, baselines } = context.browsing
  if (!tab) return []
  for (const other of tab.connection.tabs) {
    const scene = known.get(other)
    if (scene) baselines.set(other, scene)
    else baselines.delete(other)
  }
  if (tab.dialog || tab.page.isClosed() || context.signal.aborted) return []
  try {
    const budget = Math.max(MIN_CHANGE_CHARS, CHANGE_CHARS - told.join('\n').length)
    return describeChanges(context, await readScene(context, tab), budget)
  } catch (error) {
    if (error instanceof ToolError) return [`note: the change could not be read: ${error.message}`]
    throw error
  }
}
