import * as z from 'zod'
import type { Consent } from '../../core/consent/consents.ts'
import { nameOf, useOf } from '../../core/consent/wording.ts'
import { type PolicyConfig, rulingOn } from '../../core/policy.ts'
import type { Computer } from '../../index.ts'
import { oneLine } from '../../view/quote.ts'
import type { Blanks, Label, Language } from '../../words/index.ts'
import { translator } from '../../words/index.ts'
import type { Handlers } from './page.ts'
import type { AccessEndpoints, AccessLine } from './web/access/contract.ts'

const picking = z.strictObject({ key: z.string() })

/** The agent's shell may reach these, so whatever widens access is confirmed at the desk. */
export function consentEndpoints(
  { consents, userControls }: Pick<Computer, 'consents' | 'userControls'>,
  page: { readonly language: Language },
  lists: Pick<PolicyConfig, 'allowApps' | 'denyApps'>,
): Handlers<keyof AccessEndpoints> {
  const t = (label: Label, blanks?: Blanks): string => translator(page.language)(label, blanks)
  const problem = (): string | undefined => {
    const found = consents.grants.read().problem
    return found && t(found.label, found.values)
  }
  const pick = (key: string, fits: (line: Consent) => boolean): Consent => {
    const line = consents.list().find((each) => each.key === key && fits(each))
    if (!line) throw new Error(t('accessGone'))
    return line
  }
  const overruling = ({ kind, names = [], likelyNames }: Consent['subject']): AccessLine['overruled'] => {
    const ruling = rulingOn(lists, { names, likelyNames }).kind
    return ruling === 'ask' || kind === 'browser' ? undefined : ruling
  }
  const confirm = (label: Label, { subject }: Consent, signal: AbortSignal): Promise<boolean> => {
    const place = subject.place ? `\n${oneLine(subject.place)}` : ''
    const question = t(label, { subject: nameOf(subject, t), purpose: useOf(subject)(t), place })
    return userControls.confirm(question, page.language, signal)
  }

  return {
    access: {
      schema: z.strictObject({}),
      answer: async () => ({
        problem: problem(),
        lines: consents.list().map(({ key, state, subject, grant, calls }) => ({
          ...{ key, state, calls },
          name: nameOf(subject, t),
          place: subject.place,
          overruled: overruling(subject),
          canLast: grant !== undefined,
        })),
      }),
    },
    allowForGood: {
      schema: picking,
      async answer({ key }, signal) {
        const line = pick(key, ({ grant }) => grant !== undefined)
        if (problem()) throw new Error(problem())
        const done = await confirm('accessAskForGood', line, signal)
        if (done && line.grant) await consents.allowForGood(line.grant)
        return { done }
      },
    },
    undoReject: {
      schema: picking,
      async answer({ key }, signal) {
        const line = pick(key, ({ state }) => state === 'rejected')
        const done = await confirm('accessAskToUndo', line, signal)
        if (done) consents.undoReject(line.subject.id)
        return { done }
      },
    },
    takeBack: {
      schema: picking,
      async answer({ key }) {
        await consents.takeBack(pick(key, ({ state }) => state === 'allowed' || state === 'granted').subject.id)
        return { done: true }
      },
    },
  }
}
