// The one table of what a person reads. Each row has the English and then the Chinese. The model's text is not here.

import { accessWords } from './access.ts'
import { buttonWords } from './button.ts'
import { cardWords } from './cards.ts'
import { deedWords } from './deeds.ts'
import { deskWords } from './desk.ts'
import { healthWords } from './health.ts'
import { providerWords } from './providers.ts'
import { questionWords } from './questions.ts'
import { reasonWords } from './reasons.ts'
import { routineWords } from './routines.ts'
import { settingsWords } from './settings.ts'

export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

export const sections = [
  accessWords,
  questionWords,
  buttonWords,
  cardWords,
  deedWords,
  providerWords,
  deskWords,
  reasonWords,
  settingsWords,
  routineWords,
  healthWords,
] as const satisfies readonly Record<string, Row>[]

type Row = readonly [english: string, chinese: string]
type KeysOf<Section> = Section extends unknown ? keyof Section : never

export type Label = KeysOf<(typeof sections)[number]>
export type Blanks = Record<string, string | number>
export type Translate = (label: Label, blanks?: Blanks) => string

function column(position: 0 | 1): Record<Label, string> {
  const rows = sections.flatMap((section) => Object.entries<Row>(section))
  return Object.fromEntries(rows.map(([label, row]) => [label, row[position]])) as Record<Label, string>
}

export const dictionaries: Record<Language, Record<Label, string>> = { en: column(0), zh: column(1) }

/** Fills each `{blank}` once, so braces in a value stay text. */
export function translator(language: Language): Translate {
  return (label, blanks = {}) =>
    dictionaries[language][label].replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank))
}

/** A failure that has words of its own in each language. */
export class LabelledError extends Error {
  constructor(
    readonly label: Label,
    readonly values: Blanks = {},
  ) {
    super(label)
  }
}
