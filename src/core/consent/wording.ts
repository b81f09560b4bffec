// The parts of a question to the user.

import { oneLine, startOf } from '../../view/quote.ts'
import type { Blanks, Label, Translate } from '../../words/index.ts'
import type { Subject } from '../policy.ts'

/** Words that can be said in either language. */
export type Phrase = (t: Translate) => string

export function phrase(label: Label, blanks?: Blanks): Phrase {
  return (t) => t(label, blanks)
}

/** Text that an app or the model chose. It keeps its backslashes, for a person to read, and cannot close its own quotes. */
export function cited(text: string, limit = 2000): string {
  const start = startOf(text, limit)
  return `"${oneLine(start).replace(/["“”＂]/g, "'")}${start === text ? '' : '…'}"`
}

const NAMES = {
  site: 'subjectSite',
  screen: 'subjectScreen',
  clipboard: 'subjectClipboard',
  browser: 'subjectBrowser',
} as const

export function nameOf({ kind, name = '' }: Pick<Subject, 'kind' | 'name'>, t: Translate): string {
  return kind === 'app' || kind === 'file' ? name : t(NAMES[kind], { name })
}

/** What allowing a subject lets the agent do. */
export function useOf(subject: Pick<Subject, 'kind' | 'name'>): Phrase {
  if (subject.kind === 'screen') return phrase('toCaptureScreen')
  if (subject.kind === 'clipboard') return phrase('toReadClipboard')
  return (t) => t('toOperate', { subject: nameOf(subject, t) })
}

/** Without a subject, the answer holds only once. */
export function questionOn(purpose: Phrase, subject: Subject | undefined, t: Translate): string {
  const { kind, title } = subject ?? {}
  return [
    t('askToAllow', { purpose: purpose(t) }),
    title ? t(kind === 'site' ? 'askPage' : 'askWindow', { title: cited(title, 120) }) : '',
    t(kind === undefined ? 'askForOnce' : kind === 'app' ? 'askForApp' : 'askForConversation'),
    t('askProvider'),
  ].join('')
}
