import type { Label, Translate } from '../../../../words/index.ts'

/** Text from the screen or the model. It stays apart from the card's own words, so that it cannot pass for them. */
export interface Quoted {
  readonly quoted: string
}

export type Phrase = readonly (string | Quoted)[]

const MAX_QUOTED_CHARS = 160
/** Line breaks, and what would reorder the words around it. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu

export function quoted(text: string, limit = MAX_QUOTED_CHARS): Phrase {
  const characters = [...text.replace(UNSAFE, ' ').trim()]
  return [{ quoted: characters.slice(0, limit).join('') + (characters.length > limit ? '…' : '') }]
}

/** A row of the table with phrases in its blanks. */
export function phrase(t: Translate, label: Label, blanks: Record<string, Phrase | number> = {}): Phrase {
  const row = t(label, Object.fromEntries(Object.keys(blanks).map((name) => [name, `{${name}}`])))
  return row.split(/\{(\w+)\}/).flatMap((piece, position) => {
    const filling = position % 2 === 0 ? [piece] : (blanks[piece] ?? [])
    return typeof filling === 'number' ? String(filling) : filling
  })
}

export function joined(t: Translate, label: 'say.sentences' | 'say.list', phrases: readonly Phrase[]): Phrase {
  const [head = [], ...rest] = phrases.filter(({ length }) => length > 0)
  return rest.reduce((first, second) => phrase(t, label, { first, second }), head)
}
