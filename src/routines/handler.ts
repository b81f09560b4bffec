import { isRecord } from '../core/action.ts'
import type { Handler, Job } from '../core/conversation.ts'
import type { LooseCall } from '../core/parse.ts'
import { normalise, validate } from '../core/parse.ts'
import { actions } from '../desktop/actions/index.ts'
import { resolveAliases } from '../desktop/call/aliases.ts'
import { fields } from '../desktop/call/fields.ts'
import type { RunArgs, RunSetup } from './run.ts'
import { runSteps } from './run.ts'
import { hasPlaceholder, namesTool } from './template.ts'

const BATCH = uncheckedBatch(actions)

/** The `computer` tool, with the batches that go over rows or use both tools. */
export class RunHandler implements Handler {
  constructor(private readonly setup: RunSetup) {}

  parse(raw: unknown): Job {
    const given = normalise(raw, fields, resolveAliases)
    if (given.action !== 'batch') return this.setup.computer.parse(raw)
    const written = withoutBlanks(given)
    const steps = stepsOfRun(written)
    if (!steps) return this.setup.computer.parse(written)
    const call = validate(written, fields, BATCH)
    const args: RunArgs = { ...call.args, steps }
    return { call, perform: (scope) => runSteps(this.setup, scope, args, { title: 'batch', call: written }) }
  }
}

/** The steps of a run are checked by the run, once it knows the columns. */
export function uncheckedBatch<Action extends { readonly name: string }>(all: readonly Action[]): Action[] {
  return all.filter(({ name }) => name === 'batch').map((batch) => ({ ...batch, check() {} }))
}

/** Undefined for a batch that its tool runs by itself. */
export function stepsOfRun({ steps, rows, file }: LooseCall): unknown[] | undefined {
  const list = Array.isArray(steps) ? steps : []
  return rows !== undefined || file !== undefined || list.some(namesTool) ? list : undefined
}

/** Some models fill in every field. An empty list is a table only for steps that name a column. */
export function withoutBlanks({ rows, limit, ...call }: LooseCall): LooseCall {
  const isBlank = Array.isArray(rows) && rows.every((row) => isRecord(row) && Object.keys(row).length === 0)
  const isUnused = isBlank && (call.file !== undefined || (rows.length === 0 && !hasPlaceholder(call.steps)))
  return { ...call, ...(rows !== undefined && !isUnused && { rows }), ...(limit ? { limit } : {}) }
}
