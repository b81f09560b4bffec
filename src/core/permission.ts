import { oneLine, quote } from '../view/quote.ts'
import type { CallContext } from './api.ts'
import { cancellation, ToolError } from './errors.ts'
import type { PolicyConfig, Subject } from './policy.ts'
import { rulingOn } from './policy.ts'

/** What the user has answered in one conversation, by the id of the subject. */
export type Approvals = Map<string, boolean>

/** Applies the policy to one call, and asks the user where the policy leaves it to them. */
export class Permission {
  constructor(
    private readonly policy: PolicyConfig,
    private readonly approvals: Approvals,
    private readonly host: Pick<CallContext, 'approve' | 'readOnly'>,
    private readonly signal: AbortSignal,
  ) {}

  get isReadOnly(): boolean {
    return Boolean(this.policy.readOnly || this.host.readOnly)
  }

  /** `what` is the subject of the refusal, such as an action's name. */
  requireWritable(what: string): void {
    if (!this.isReadOnly) return
    const cause = this.policy.readOnly ? 'the readOnly config' : "the session's read-only mode"
    throw new ToolError('APP_DENIED', `${what} changes things, which ${cause} forbids`, {
      next: `only read, or ask the user to turn off ${cause}`,
    })
  }

  /** Runs before every call and every step of a batch. `where` ends the question to the user. */
  async requireAction(name: string, args: object, changes: boolean, where: string): Promise<void> {
    if (changes) this.requireWritable(name)
    if (name === 'stop' || !this.policy.requireApprovalFor.includes(name)) return
    await this.ask(
      `${name} ${oneLine(JSON.stringify(args)).slice(0, 2000)}${where}`,
      `remove ${name} from the requireApprovalFor config`,
    )
  }

  /** Returns only if the subject may be read and operated. The user is asked once in a conversation. */
  async require(subject: Subject, purpose = `reading and operating ${subject.label}`): Promise<void> {
    const ruling = rulingOn(this.policy, subject)
    if (ruling.kind === 'denied') {
      const lift =
        ruling.allowedBy === undefined ? '' : `, or to add ${quote(ruling.allowedBy)} to the allowApps config`
      throw new ToolError('APP_DENIED', `${subject.label} is off limits: ${ruling.why}`, {
        next: `ask the user to do this step${lift}`,
      })
    }
    if (this.allows(subject)) return
    if (this.denies(subject)) throw refused(purpose)
    try {
      await this.ask(purpose, `add ${quote(subject.names[0] ?? '*')} to the allowApps config`)
      this.approvals.set(subject.id, true)
    } catch (error) {
      if (error instanceof ToolError && error.code === 'APP_DENIED') this.approvals.set(subject.id, false)
      throw error
    }
  }

  /** Asks every time, where the host asks at all. */
  async requireOnce(purpose: string, remedy: string): Promise<void> {
    if (this.host.approve) await this.ask(purpose, remedy)
  }

  /** For something that merely appeared, which is not worth a question. */
  allows(subject: Subject): boolean {
    const { kind } = rulingOn(this.policy, subject)
    return kind === 'allowed' || (kind === 'ask' && (!this.host.approve || this.approvals.get(subject.id) === true))
  }

  denies(subject: Subject): boolean {
    return rulingOn(this.policy, subject).kind === 'denied' || this.approvals.get(subject.id) === false
  }

  /** Extends an approval that was just given to this subject, unless the user has answered for it. */
  inherit({ id }: Subject): void {
    if (!this.approvals.has(id)) this.approvals.set(id, true)
  }

  private async ask(purpose: string, remedy: string): Promise<void> {
    const answer = (await this.host.approve?.(`Allow ${purpose}?`, this.signal)) ?? 'unavailable'
    if (this.signal.aborted) throw cancellation(this.signal)
    if (answer === 'rejected') throw refused(purpose)
    if (answer === 'unavailable')
      throw new ToolError('APPROVAL_REQUIRED', `${purpose} needs approval, and nobody can be asked`, {
        next: `ask the user to ${remedy}`,
      })
  }
}

function refused(purpose: string): ToolError {
  return new ToolError('APP_DENIED', `the user refused ${purpose}`, {
    next: 'ask the user how to go on; do not look for another way',
  })
}
