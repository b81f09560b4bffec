import { createHash } from 'node:crypto'
import type { Subject } from '../policy.ts'
import type { Grant } from './grants.ts'
import { Grants } from './grants.ts'

/** Where a question about one subject stands in one conversation. */
export interface Approval {
  readonly subject: Subject
  /** `granted` leaves it to what is allowed for good. */
  state: 'asking' | 'allowed' | 'rejected' | 'granted'
  /** The host's ids of the calls that asked, or that the answer refused. */
  readonly calls: Set<string>
  /** The id of the subject whose approval it came with. */
  readonly via?: string
  /** Hears that the user has settled it by other means than the question. */
  onOverruled?(): void
}

/** One conversation's answers, by the id of their subject, with what holds for all conversations. */
export interface Approvals {
  readonly answers: Map<string, Approval>
  readonly grants: Pick<Grants, 'has'>
}

/** A line of what the user sees. */
export interface Consent {
  /** Stands for the subject's id, which may say more than the user interface should know. */
  readonly key: string
  readonly subject: Pick<Subject, 'id' | 'kind' | 'name' | 'place' | 'likelyNames'> & {
    readonly names?: readonly string[] | undefined
  }
  readonly state: Approval['state']
  /** What allowing it for good would store. Absent if the subject could not be recognised on another day. */
  readonly grant: Grant | undefined
  readonly calls: readonly string[]
}

/** All that the user has answered. No tool call may lead to the methods that change it. */
export class Consents {
  readonly grants: Grants
  private readonly conversations = new Set<WeakRef<Approvals>>()

  constructor(readonly dataDir: string) {
    this.grants = new Grants(dataDir)
  }

  forConversation(): Approvals {
    const approvals = { answers: new Map(), grants: this.grants }
    this.conversations.add(new WeakRef(approvals))
    return approvals
  }

  /** Conversations that agree on a subject share a line. */
  list(): Consent[] {
    const lines = new Map<string, Consent>()
    const add = (subject: Consent['subject'], state: Consent['state'], grant?: Grant, calls: string[] = []): void => {
      const key = createHash('sha256').update(subject.id).digest('hex').slice(0, 32)
      const earlier = lines.get(`${state} ${key}`)?.calls ?? []
      lines.set(`${state} ${key}`, { key, subject, state, grant, calls: [...earlier, ...calls] })
    }
    const { grants } = this.grants.read()
    for (const grant of grants) add(grant, 'granted', grant)
    for (const { subject, state, calls } of this.live().flatMap(({ answers }) => [...answers.values()])) {
      const isGranted = grants.some(({ id }) => id === subject.id)
      if (isGranted || state !== 'granted')
        add(subject, isGranted && state === 'allowed' ? 'granted' : state, grantOf(subject), [...calls])
    }
    return [...lines.values()]
  }

  /** The caller has had this confirmed. It also answers a question that is still open. */
  async allowForGood(grant: Grant): Promise<void> {
    await this.grants.add(grant)
    for (const approval of this.live().flatMap(({ answers }) => answers.get(grant.id) ?? [])) {
      approval.state = 'granted'
      approval.onOverruled?.()
    }
  }

  /** The caller has had this confirmed. The user is then asked again. */
  undoReject(id: string): void {
    this.forget(({ subject, state }) => subject.id === id && state === 'rejected')
  }

  async takeBack(id: string): Promise<void> {
    this.forget(({ subject, state, via }) => (subject.id === id || via === id) && state === 'allowed')
    if (this.grants.has(id)) await this.grants.remove(id)
  }

  private forget(isMeant: (approval: Approval) => boolean): void {
    for (const { answers } of this.live()) {
      for (const approval of [...answers.values()].filter(isMeant)) {
        answers.delete(approval.subject.id)
        approval.onOverruled?.()
      }
    }
  }

  private live(): Approvals[] {
    for (const conversation of this.conversations) if (!conversation.deref()) this.conversations.delete(conversation)
    return [...this.conversations].flatMap((conversation) => conversation.deref() ?? [])
  }
}

function grantOf({ id, kind, name, place, names, passing }: Subject): Grant | undefined {
  return passing || kind === 'file' || kind === 'browser' ? undefined : { id, kind, name, place, names: [...names] }
}
