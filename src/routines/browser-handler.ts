import { browserActions } from '../browser/actions/index.ts'
import { resolveAliases } from '../browser/call/aliases.ts'
import { fields } from '../browser/call/fields.ts'
import { isRecord } from '../core/action.ts'
import type { Handler, Job } from '../core/conversation.ts'
import { normalise, validate } from '../core/parse.ts'
import { stepsOfRun, uncheckedBatch, withoutBlanks } from './handler.ts'
import type { RunSetup } from './run.ts'
import { runSteps } from './run.ts'
import { namesTool } from './template.ts'

const BATCH = uncheckedBatch(browserActions)

/** The `browser` tool, with the batches that go over rows or use both tools. */
export class BrowserRunHandler implements Handler {
  constructor(private readonly setup: RunSetup) {}

  parse(raw: unknown): Job {
    const given = normalise(raw, fields, resolveAliases)
    if (given.action !== 'batch') return this.setup.browser.parse(raw)
    const written = withoutBlanks(given)
    const steps = stepsOfRun(written)
    if (!steps) return this.setup.browser.parse(written)
    const call = validate(written, fields, BATCH)
    const own = steps.map((step) => (isRecord(step) && !namesTool(step) ? { ...step, tool: 'browser' } : step))
    const args = { ...call.args, steps: own }
    return {
      call: { action: call.action, args },
      perform: (scope) => runSteps(this.setup, scope, args, { title: 'batch', call: written }),
    }
  }
}
