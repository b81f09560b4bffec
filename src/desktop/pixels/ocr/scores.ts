// What tesseract's confidence in each word is used for.

import type { Word } from '../../../helper/pixel-protocol.ts'
import { area, intersect } from '../../../view/geometry.ts'
import { around } from './lines.ts'

/** Out of 100. Icons and textures come out as words below this. */
const MIN_CONFIDENCE = 30
/** An icon that stands alone may pass for a short word up to this, and a word of less may have gained a full stop, or had one taken for a comma. */
const DOUBTFUL = 65
const SHORT_WORD = /^\D{1,3}$/u
const FALSE_SPACE = 80
/** In heights of the word. */
const NARROW_GAP = 0.45
const INSIDE_NAME = /\w[._@] [a-z\d]|\w [._@]\w/
/** These are in no dictionary, and often score 0 although they are right. */
const FILE_NAME = /^[\w@-]+(?:\.[\w-]+)*\.[a-z]{2,4}$/i
/** So may these, which are believed where they are as tall as the other words. */
const NAME = /^\w[\w.,-]{2,}\w$/
const WORTH_REREADING = 80
const HAN = /\p{sc=Han}/u

export interface Scored extends Word {
  /** Equal for the words of one line. */
  readonly line: string
  readonly confidence: number
}

/** A Latin word that may well be misread. */
export function isDoubtful({ text, confidence }: Scored): boolean {
  return confidence < WORTH_REREADING && /\w.*\w.*\w/.test(text) && !HAN.test(text)
}

/** Takes the second reading of each line of the first that has a doubtful word, where it scores better. */
export function surerOf(first: readonly Scored[], second: readonly Scored[]): Scored[] {
  const worst = (words: readonly Scored[]): number => Math.min(...words.map(({ confidence }) => confidence))
  return [...new Set(first.map(({ line }) => line))].flatMap((line) => {
    const words = first.filter((word) => word.line === line)
    if (!words.some(isDoubtful) || words.some(({ text }) => HAN.test(text))) return words
    const place = around(words)
    const again = second.filter(({ bounds }) => area(intersect(bounds, place)) > area(bounds) / 2)
    const isBetter = again.length > 0 && around(again).width > 0.9 * place.width && worst(again) > worst(words)
    return isBetter ? again.map((word) => ({ ...word, line })) : words
  })
}

/** Without what was made of icons and textures. */
export function credible(found: readonly Scored[]): Word[] {
  const heights = found.flatMap(({ confidence, bounds }) => (confidence >= WORTH_REREADING ? bounds.height : []))
  const usual = heights.sort((a, b) => a - b)[Math.floor(heights.length / 2)] ?? 0
  const isSure = ({ confidence, text, bounds }: Scored): boolean =>
    confidence >= MIN_CONFIDENCE ||
    FILE_NAME.test(text) ||
    (NAME.test(text) && Math.abs(bounds.height - usual) <= usual / 3)
  // Chinese words often score 0 although they are right, and leaving one out would cut its line in two.
  const chineseLines = new Set(found.filter((word) => isSure(word) && HAN.test(word.text)).map(({ line }) => line))
  const isLoneHan = (word: Scored): boolean =>
    word.text.length === 1 && found.filter(({ text }) => HAN.test(text)).every((other) => other === word)
  const isIcon = (word: Scored): boolean => {
    const [first, next] = found.filter(({ line }) => line === word.line)
    if (HAN.test(word.text) && first === word && /^[A-Z][a-z]/.test(next?.text ?? '')) return isLoneHan(word)
    return !next && word.confidence < DOUBTFUL && (HAN.test(word.text) ? isLoneHan(word) : SHORT_WORD.test(word.text))
  }
  // Without its later words, a name would pass for a shorter one.
  const goesOn = (word: Scored, position: number): boolean =>
    chineseLines.has(word.line)
      ? HAN.test(word.text)
      : /\w\w/.test(word.text) && found.slice(0, position).some((other) => other.line === word.line && isSure(other))
  return found
    .filter((word, position) => (isSure(word) || goesOn(word, position)) && !isIcon(word))
    .map(({ text, bounds, confidence }) => ({
      text: confidence < DOUBTFUL ? text.replace(/(?<=\p{L})\.$/u, '').replace(/(?<=\w),(?=[a-z]{3,4}$)/, '.') : text,
      bounds,
    }))
}

/** Tesseract expects a space beside a full stop. Where it doubts one, the words on both sides get that doubt as their score. */
export function withoutFalseSpaces(words: readonly Scored[]): Scored[] {
  const joined: Scored[] = []
  for (const word of words) {
    const last = joined.at(-1)
    const isDoubted = last?.confidence === word.confidence && word.confidence < FALSE_SPACE
    const isNarrow = last && word.bounds.x - last.bounds.x - last.bounds.width < NARROW_GAP * last.bounds.height
    const isGlued = last?.line === word.line && (isDoubted || isNarrow) && INSIDE_NAME.test(`${last.text} ${word.text}`)
    if (isGlued) joined.splice(-1, 1, { ...last, text: last.text + word.text, bounds: around([last, word]) })
    else joined.push(word)
  }
  return joined
}
