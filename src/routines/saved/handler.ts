import type { Outcome } from '../../core/answer.ts'
import type { CallScope, Handler, Job } from '../../core/conversation.ts'
import { unless } from '../../core/errors.ts'
import type { Entry, Trail } from '../../core/trail.ts'
import { PASSWORD_PROBLEM } from '../../core/trail.ts'
import type { RunArgs, RunSetup } from '../run.ts'
import { entriesOf } from './draft.ts'
import { Mentions } from './mention.ts'
import { RoutineStore } from './store.ts'

/** Around either tool: keeps a batch over rows as it was written, and tells of an app's routines. */
export class RoutineHandler implements Handler {
  private readonly mentions: Mentions

  constructor(
    private readonly inner: Handler,
    private readonly setup: RunSetup,
    private readonly trail: Trail,
  ) {
    this.mentions = new Mentions(new RoutineStore(setup.dataDir))
  }

  parse(raw: unknown): Job {
    const job = this.inner.parse(raw)
    const { name } = job.call.action
    // Its action's schema has given these types.
    const args = job.call.args as RunArgs
    if (name === 'routine') return job
    if (name === 'batch' && (args.rows ?? args.file) !== undefined)
      return { ...job, perform: (scope) => this.overRows(scope, job, args) }
    return { ...job, perform: async (scope) => this.withMention(await job.perform(scope), name) }
  }

  private async overRows(scope: CallScope, job: Job, args: RunArgs): Promise<Outcome> {
    const { trail } = this
    // Before the first row, while the indices still mean what they did. The run says what is wrong with a step.
    const entries = await unless(['INVALID_ARGUMENT'], entriesOf(this.setup, scope, args.steps, args))
    const unfinished: Entry = {
      what: 'batch',
      kind: 'change',
      problem: 'its rows have not all gone in; give its steps',
    }
    const close = (kept: Entry[]): void => {
      trail.restart(kept, { expect: args.expect, background: args.background })
      trail.close()
    }
    close([unfinished])
    const outcome = await trail.muted(undefined, () => job.perform(scope))
    const checked = (entry: Entry): Entry =>
      'step' in entry && trail.isPassword(entry.step)
        ? { what: entry.what, kind: entry.kind, problem: PASSWORD_PROBLEM }
        : entry
    close(
      entries?.map(checked) ?? [
        { ...unfinished, problem: 'a placeholder stands for a number or a choice; use target and value' },
      ],
    )
    return outcome
  }

  private async withMention(outcome: Outcome, action: string): Promise<Outcome> {
    const window = this.setup.computer.takeFirstView(action)
    return window ? { ...outcome, lines: [...outcome.lines, ...(await this.mentions.linesFor(window))] } : outcome
  }
}
