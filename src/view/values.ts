import { momentsIn } from './dates.ts'
import type { DecimalSign } from './numbers.ts'
import { parseNumber, readingsOf, readNumber } from './numbers.ts'

const MAX_DATE_CHARS = 80
/** What .NET adds to a date that has no format of its own. */
const MIDNIGHT = /\s+(?:12:00(?::00)?\s?AM|0?0:00(?::00)?)$/i

export function unixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

export function windowsLines(text: string): string {
  return text.replace(/\r\n|[\r\n]/g, '\r\n')
}

/** Whether a field holds what was asked. Unless `literal`, it may show the same number or date in its own format. */
export function sameValue(actual: string, wanted: string, literal: boolean): boolean {
  if (unixLines(actual) === unixLines(wanted)) return true
  // A rich text box ends its text with a paragraph mark.
  if (actual.endsWith('\r') && unixLines(actual.slice(0, -1)) === unixLines(wanted)) return true
  return !literal && (readingsOf(actual).some((number) => number === parseNumber(wanted)) || sameDate(actual, wanted))
}

/** Whether the app has only dressed the text up: a mask's punctuation, or a number's grouping and closing zeros. */
export function isFormattingOf(actual: string, typed: string): boolean {
  if (readingsOf(actual).length > 0) {
    const signs = (['.', ','] as const).filter((sign) => !typed.includes(sign === '.' ? ',' : '.'))
    const same = (sign: DecimalSign): boolean => readNumber(typed, sign) === readNumber(actual, sign)
    if (!/^\D*0\d/.test(typed) && signs.some((sign) => readNumber(typed, sign) !== undefined && same(sign))) return true
    // Digits with spaces between them may be a phone number.
    if (!/\d\s+\d/.test(actual)) return false
  }
  let rest = typed
  for (const character of actual) {
    if (rest.startsWith(character)) rest = rest.slice(character.length)
    else if (/[\p{L}\p{N}\r\n\t]/u.test(character)) return false
  }
  return rest === '' && typed !== ''
}

/**
 * What became of text that was typed into a field at its caret, or over its selection. `completed` has more after it, as
 * when an address bar suggests the rest.
 */
export function insertionOf(before: string, text: string, after: string): 'whole' | 'completed' | 'wrong' {
  let completed = false
  for (
    let at = after.indexOf(text);
    at >= 0 && before.startsWith(after.slice(0, at));
    at = after.indexOf(text, at + 1)
  ) {
    const rest = after.slice(at + text.length)
    if (before.slice(at).endsWith(rest)) return 'whole'
    completed = true
  }
  return completed ? 'completed' : 'wrong'
}

function sameDate(shown: string, wanted: string): boolean {
  if (shown.length > MAX_DATE_CHARS) return false
  const actual = shown.replace(MIDNIGHT, '')
  if (actual === wanted && /^\d+([./-])\d+\1\d+$/.test(actual)) return true
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(wanted) ?? []).map(Number)
  // With a month's name in it, the numbers alone say nothing.
  if (/\p{Script=Latin}/u.test(actual)) {
    const [moment, other] = momentsIn(actual)
    return !other && moment?.date === wanted && !moment.time
  }
  const parts = (actual.match(/\d+/g) ?? []).map(Number).join()
  return (
    year !== undefined &&
    [
      [year, month, day],
      [month, day, year],
      [day, month, year],
    ].some((order) => order.join() === parts)
  )
}

/** For lines that were typed with Enter between them. The app may indent them, answer between them, or send them and clear the field. */
export function hasLostLetters(text: string, after: string): boolean {
  const letters = (words: string): string => words.replace(/[^\p{L}\p{N}]/gu, '')
  const held = letters(after)
  return !letters(text).endsWith(held) && text.split('\n').some((line) => !held.includes(letters(line)))
}

/** Letters that OCR takes for one another, or for their other case, as one. */
function asSeen(text: string): string {
  return text
    .replace(/[CJKOPSUVWXYZ0]/g, (letter) => (letter === '0' ? 'o' : letter.toLowerCase()))
    .replace(/[Ii1|]/g, 'l')
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Whether `whole` has all of `part` in order, but only with a letter or two put in here and there. */
function isPadded(whole: string, part: string): boolean {
  const [first, ...rest] = part.split('')
  let ends = whole.split('').flatMap((letter, at) => (letter === first ? [at] : []))
  for (const letter of rest)
    ends = [...new Set(ends.flatMap((end) => [end + 1, end + 2, end + 3]))].filter((at) => whole[at] === letter)
  return rest.length > 1 && ends.length > 0 && !whole.includes(part)
}

/**
 * The new line of a drawn window that shows the text with letters added or lost. A letter that is merely another
 * is taken for OCR's mistake, and a missing start or end for a field that has scrolled.
 */
export function garbledLine(text: string, before: string, after: string): string | undefined {
  const wanted = asSeen(text)
  const earlier = new Set(before.split('\n').map(asSeen))
  const lines = after.split('\n').filter((line) => !earlier.has(asSeen(line)))
  if (asSeen(lines.join('')).includes(wanted)) return undefined
  const lacksLetters = (seen: string): boolean => seen.length * 2 > wanted.length && isPadded(wanted, seen)
  return lines.find((line) => isPadded(asSeen(line), wanted) || lacksLetters(asSeen(line)))
}
