// Finds secrets in what OCR has read, which is seldom letter for letter what was on the screen.

import { distance } from 'fastest-levenshtein'
import type { Word } from '../../helper/pixel-protocol.ts'
import type { Box } from '../../helper/protocol.ts'
import type { OcrLine } from './ocr/lines.ts'
import { toLines } from './ocr/lines.ts'

/** Below this length a near miss is more likely another word or number. */
const MIN_FUZZY_LENGTH = 6
const MISREAD_SHARE = 0.25
const LOOK_ALIKES: Readonly<Record<string, string>> = { 0: 'o', 1: 'l', i: 'l', '|': 'l', '!': 'l', 5: 's', 8: 'b' }

interface Known {
  readonly value: string
  readonly placeholder: string
}

export interface Redacted {
  readonly lines: OcrLine[]
  /** The words that showed a secret. */
  readonly areas: Box[]
}

/** Puts a secret's placeholder in place of the words that spell it, or nearly so, also over several lines. */
export function redact(lines: readonly OcrLine[], secrets: readonly Known[]): Redacted {
  const words = lines.flatMap((line) => line.words)
  const shapes = words.map(({ text }) => shapeOf(text))
  const wordAt = words.flatMap((word, position) => Array<Word>(shapes[position]?.length ?? 0).fill(word))
  const page = shapes.join('')
  const replaced = new Map<Word, string>()
  for (const { value, placeholder } of secrets) {
    // A word that was read exactly has its placeholder already.
    for (const word of words) if (word.text.includes(placeholder)) replaced.set(word, word.text)
    for (const { start, end } of nearMatches(page, shapeOf(value)))
      for (const word of wordAt.slice(start, end)) replaced.set(word, placeholder)
  }
  const hide = (word: Word): Word => ({ ...word, text: replaced.get(word) ?? word.text })
  const hideIn = (line: OcrLine): OcrLine[] => {
    const repeats = (word: Word, position: number): boolean =>
      replaced.has(word) && replaced.get(word) === replaced.get(line.words[position - 1] as Word)
    const kept = line.words.filter((word, position) => !repeats(word, position)).map(hide)
    const text = toLines(kept)
      .map((part) => part.text)
      .join(' ')
    return [{ ...line, text, words: kept }]
  }
  return {
    lines: lines.flatMap((line) => (line.words.some((word) => replaced.has(word)) ? hideIn(line) : [line])),
    areas: [...replaced.keys()].map(({ bounds }) => bounds),
  }
}

/** Without what OCR most often gets wrong: spaces, letter case, accents, and letters that look alike. */
function shapeOf(text: string): string {
  const plain = text.normalize('NFKD').toLowerCase()
  return plain.replace(/[\s\p{M}]/gu, '').replace(/./g, (letter) => LOOK_ALIKES[letter] ?? letter)
}

/** The best fits, none overlapping a better one. */
function nearMatches(page: string, wanted: string): { start: number; end: number }[] {
  if (wanted === '') return []
  const slack = wanted.length < MIN_FUZZY_LENGTH ? 0 : Math.floor(wanted.length * MISREAD_SHARE)
  const fits: { start: number; end: number; errors: number }[] = []
  for (let start = 0; start < page.length; start++) {
    // A fit of another length is at most twice as far from the stretch of the secret's own length.
    if (distance(page.slice(start, start + wanted.length), wanted) > 2 * slack) continue
    const last = Math.min(page.length, start + wanted.length + slack)
    for (let end = start + wanted.length - slack; end <= last; end++) {
      const errors = distance(page.slice(start, end), wanted)
      if (errors <= slack) fits.push({ start, end, errors })
    }
  }
  const best: typeof fits = []
  for (const fit of fits.sort((a, b) => a.errors - b.errors || b.end - b.start - (a.end - a.start))) {
    if (!best.some(({ start, end }) => fit.start < end && start < fit.end)) best.push(fit)
  }
  return best
}
