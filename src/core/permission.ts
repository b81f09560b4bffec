import { quote } from '../view/quote.ts'
import type { Translate } from '../words/index.ts'
import { translator } from '../words/index.ts'
import type { CallContext } from './api.ts'
import type { Approval, Approvals } from './consent/consents.ts'
import { requireNoOwnPath } from './consent/own-data.ts'
import type { Setting } from './consent/step-sentence.ts'
import { stepSentence } from './consent/step-sentence.ts'
import type { Phrase } from './consent/wording.ts'
import { questionOn, useOf } from './consent/wording.ts'
import { cancellation, ToolError } from './errors.ts'
import type { PolicyConfig, Subject } from './policy.ts'
import { rulingOn } from './policy.ts'

const english = translator('en')

/** Applies the policy to one call, and asks the user where the policy leaves it to them. */
export class Permission {
  constructor(
    private readonly policy: PolicyConfig,
    private readonly approvals: Approvals,
    private readonly host: Pick<CallContext, 'approve' | 'readOnly' | 'language' | 'callId'>,
    private readonly signal: AbortSignal,
  ) {}

  /** Words in the user's language. */
  get t(): Translate {
    return translator(this.host.language ?? 'en')
  }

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

  /** Runs before every call and every step of a batch. `settingOf` is asked only if the user is. */
  async requireAction(
    name: string,
    args: object,
    changes: boolean,
    settingOf: () => Setting | Promise<Setting> = () => ({}),
  ): Promise<void> {
    if (changes) {
      this.requireWritable(name)
      const { text, value } = args as { text?: unknown; value?: unknown }
      for (const entered of [text, value]) if (typeof entered === 'string') requireNoOwnPath(entered)
    }
    if (name === 'stop' || !this.policy.requireApprovalFor.includes(name)) return
    const setting = await settingOf()
    await this.askOnce((t) => stepSentence(name, args, setting, t), `remove ${name} from the requireApprovalFor config`)
  }

  /** Returns only if the subject may be read and operated. The user is asked once in a conversation. */
  async require(subject: Subject, purpose = useOf(subject)): Promise<void> {
    const ruling = rulingOn(this.policy, subject)
    if (ruling.kind === 'denied') {
      const lift =
        ruling.allowedBy === undefined ? '' : `, or to add ${quote(ruling.allowedBy)} to the allowApps config`
      throw new ToolError('APP_DENIED', `${subject.label} is off limits: ${ruling.why}`, {
        next: `ask the user to do this step${lift}`,
      })
    }
    if (this.allows(subject)) return
    if (this.isRejected(subject)) {
      this.noteCall(subject)
      throw refused(purpose)
    }
    const overruled = new AbortController()
    const approval = this.record({ subject, state: 'asking', onOverruled: () => overruled.abort() })
    const answer = await this.ask(purpose, subject, overruled.signal).catch((error) => {
      this.approvals.answers.delete(subject.id)
      throw error
    })
    if (answer === 'rejected' && approval.state === 'asking') approval.state = 'rejected'
    if (answer === 'allowed' && approval.state === 'asking') approval.state = 'allowed'
    if (approval.state === 'rejected') throw refused(purpose)
    if (approval.state !== 'asking') return
    this.approvals.answers.delete(subject.id)
    throw unanswered(purpose, `add ${quote(subject.names[0] ?? '*')} to the allowApps config`)
  }

  /** Asks every time, where the host asks at all. */
  async requireOnce(purpose: Phrase, remedy: string): Promise<void> {
    if (this.host.approve) await this.askOnce(purpose, remedy)
  }

  /** For something that merely appeared, which is not worth a question. */
  allows(subject: Subject): boolean {
    const { kind } = rulingOn(this.policy, subject)
    if (kind !== 'ask') return kind === 'allowed'
    const { answers, grants } = this.approvals
    if (!this.host.approve || answers.get(subject.id)?.state === 'allowed') return true
    return !this.isRejected(subject) && !subject.passing && grants.has(subject.id)
  }

  denies(subject: Subject): boolean {
    const { kind } = rulingOn(this.policy, subject)
    return kind === 'denied' || (kind === 'ask' && this.isRejected(subject))
  }

  /** Extends the approval that was just given to `from`, unless the user has answered for this subject. */
  inherit(subject: Subject, from: Subject): void {
    if (!this.allows(subject) && !this.denies(subject) && this.allows(from))
      this.record({ subject, state: 'allowed', via: from.id })
  }

  /** For a refusal that came by another question. `onUndone` hears when the user undoes it. */
  noteRejection(subject: Subject, onUndone: () => void): void {
    if (this.isRejected(subject)) this.noteCall(subject)
    else this.record({ subject, state: 'rejected', onOverruled: onUndone })
  }

  private isRejected({ id }: Subject): boolean {
    return this.approvals.answers.get(id)?.state === 'rejected'
  }

  private record(facts: Omit<Approval, 'calls'>): Approval {
    const approval = { ...facts, calls: new Set<string>() }
    this.approvals.answers.set(facts.subject.id, approval)
    this.noteCall(facts.subject)
    return approval
  }

  private noteCall({ id }: Subject): void {
    if (this.host.callId !== undefined) this.approvals.answers.get(id)?.calls.add(this.host.callId)
  }

  private async askOnce(purpose: Phrase, remedy: string): Promise<void> {
    const answer = await this.ask(purpose)
    if (answer === 'rejected') throw refused(purpose)
    if (answer !== 'allowed') throw unanswered(purpose, remedy)
  }

  private async ask(purpose: Phrase, subject?: Subject, withdrawn?: AbortSignal): Promise<string | undefined> {
    const signal = withdrawn ? AbortSignal.any([this.signal, withdrawn]) : this.signal
    const answer = await this.host.approve?.(questionOn(purpose, subject, this.t), signal)
    if (this.signal.aborted) throw cancellation(this.signal)
    return answer
  }
}

function refused(purpose: Phrase): ToolError {
  return new ToolError('APP_DENIED', `the user refused ${purpose(english)}`, {
    next: 'ask the user how to go on; do not look for another way',
  })
}

function unanswered(purpose: Phrase, remedy: string): ToolError {
  return new ToolError('APPROVAL_REQUIRED', `${purpose(english)} needs approval, and nobody can be asked`, {
    next: `ask the user to ${remedy}`,
  })
}
