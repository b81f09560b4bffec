// Compares what OCR reads in a field with what was typed there.

import { isFormattingOf } from './values.ts'

/** `alike` differs only in letters that look the same, or in what an app adds to dress a value up. */
export type Likeness = 'same' | 'alike' | 'other'

/** At the edge of a field that has scrolled, this many letters may be cut through and misread. */
const CLIPPED = 2

export function likenessOf(seen: string, typed: string): Likeness {
  if (plain(seen) === plain(typed)) return 'same'
  return shapeOf(seen) === shapeOf(typed) || isFormattingOf(plain(seen), plain(typed)) ? 'alike' : 'other'
}

/** Whether a field that has scrolled shows this part of its text, at the place that is named. */
export function showsPart(seen: string, part: string, at: 'start' | 'middle' | 'end'): boolean {
  const [whole, wanted] = [shapeOf(seen), shapeOf(part)]
  return at === 'start' ? whole.startsWith(wanted) : at === 'end' ? whole.endsWith(wanted) : whole.includes(wanted)
}

/** Whether all that is seen is the start or the end of the text. */
export function isEndOf(seen: string, typed: string): boolean {
  const [head, tail] = [seen.slice(0, -CLIPPED), seen.slice(CLIPPED)]
  return head.length > CLIPPED && (showsPart(typed, head, 'start') || showsPart(typed, tail, 'end'))
}

/** No picture tells how wide a space is, or whether there is one beside a Chinese character. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ (?=\p{sc=Han})|(?<=\p{sc=Han}) /gu, '')
    .trim()
}

/** Letter case is kept, since apps do change that. */
function shapeOf(text: string): string {
  return plain(text)
    .replace(/[I1|]/g, 'l')
    .replaceAll('O', '0')
    .replace(/[‘’`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
}
