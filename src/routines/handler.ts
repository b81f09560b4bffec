import { browserActions } from '../browser/actions/index.ts'
import { resolveAliases as resolveBrowserAliases } from '../browser/call/aliases.ts'
import { fields as browserFields } from '../browser/call/fields.ts'
import { isRecord } from '../core/action.ts'
import type { Handler, Job } from '../core/conversation.ts'
import type { LooseCall } from '../core/parse.ts'
import { normalise, validate } from '../core/parse.ts'
import { actions } from '../desktop/actions/index.ts'
import { resolveAliases } from '../desktop/call/aliases.ts'
import { fields } from '../desktop/call/fields.ts'
import type { RunSetup } from './run.ts'
import { runSteps } from './run.ts'
import { hasPlaceholder, namesTool } from './template.ts'

/** How each tool reads a batch. A step that names no tool is the computer's. */
const BATCHES = {
  computer: {
    read: (raw: unknown) => normalise(raw, fields, resolveAliases),
    check: (call: LooseCall) => validate(call, fields, uncheckedBatch(actions)),
    claim: (step: unknown) => step,
  },
  browser: {
    read: (raw: unknown) => normalise(raw, browserFields, resolveBrowserAliases),
    check: (call: LooseCall) => validate(call, browserFields, uncheckedBatch(browserActions)),
    claim: (step: unknown) => (isRecord(step) && !namesTool(step) ? { ...step, tool: 'browser' } : step),
  },
}

/** One of the tools, with the batches that go over rows or use both. */
export class RunHandler implements Handler {
  constructor(
    private readonly setup: RunSetup,
    private readonly tool: keyof typeof BATCHES,
  ) {}

  parse(raw: unknown): Job {
    const { setup, tool } = this
    const { read, check, claim } = BATCHES[tool]
    const given = read(raw)
    if (given.action !== 'batch') return setup[tool].parse(raw)
    const written = withoutBlanks(given)
    const steps = stepsOfRun(written)
    if (!steps) return setup[tool].parse(written)
    const call = check(written)
    const args = { ...call.args, steps: steps.map(claim) }
    return {
      call: { action: call.action, args },
      perform: (scope) => runSteps(setup, scope, args, { title: 'batch', call: written }),
    }
  }
}

/** The steps of a run are checked by the run, once it knows the columns. */
function uncheckedBatch<Action extends { readonly name: string }>(all: readonly Action[]): Action[] {
  return all.filter(({ name }) => name === 'batch').map((batch) => ({ ...batch, check() {} }))
}

/** Undefined for a batch that its tool runs by itself. */
function stepsOfRun({ steps, rows, file }: LooseCall): unknown[] | undefined {
  const list = Array.isArray(steps) ? steps : []
  return rows !== undefined || file !== undefined || list.some(namesTool) ? list : undefined
}

/** Some models fill in every field. An empty list is a table only for steps that name a column. */
function withoutBlanks({ rows, limit, ...call }: LooseCall): LooseCall {
  const isBlank = Array.isArray(rows) && rows.every((row) => isRecord(row) && Object.keys(row).length === 0)
  const isUnused = isBlank && (call.file !== undefined || (rows.length === 0 && !hasPlaceholder(call.steps)))
  return { ...call, ...(rows !== undefined && !isUnused && { rows }), ...(limit ? { limit } : {}) }
}
