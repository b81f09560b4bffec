import type { Word } from '../../../helper/pixel-protocol.ts'
import type { Box } from '../../../helper/protocol.ts'

export interface OcrLine {
  readonly text: string
  readonly bounds: Box
  readonly words: Word[]
}

/** In text heights. A space is about 0.4, and neighbouring menus or buttons are further apart than this. */
const WIDE_GAP = 1
/** Scripts written without spaces, with their punctuation. Hangul is not one. */
const UNSPACED = '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\u3000-\\u303f\\uff01-\\uff65]'
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u')
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u')
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u
const BORDER = /^[|¦丨_‖]+$/
/** What a check box or a radio button is read as. */
const TICK_BOX = /^[()[\]_|©®□○◯]+$/
/** What the corner of a field is read as. */
const STRAY_QUOTE = /^‘(?=[^’']*$)/
const MEANINGFUL = /[\p{L}\p{N}]/u

/** Merges words into lines, in reading order. */
export function toLines(words: readonly Word[]): OcrLine[] {
  const lines: Word[][] = []
  const wanted = words.filter(({ text }) => text.trim() !== '' && !BORDER.test(text))
  for (const word of wanted.toSorted((a, b) => a.bounds.x - b.bounds.x)) {
    const line = lines.find((candidate) => continues(around(candidate), word.bounds))
    if (line) line.push(word)
    else lines.push([word])
  }
  return inReadingOrder(
    lines
      .map(withoutTickBox)
      .map(toLine)
      .filter(({ text }) => MEANINGFUL.test(text)),
  )
}

function withoutTickBox(words: Word[]): Word[] {
  const [first, ...rest] = words
  const square = first && first.bounds.width >= first.bounds.height * 0.7
  return square && rest.length > 0 && TICK_BOX.test(first.text) ? rest : words
}

function toLine(leftToRight: Word[]): OcrLine {
  const bounds = around(leftToRight)
  const reversed = leftToRight.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length * 2 > leftToRight.length
  const words = reversed ? leftToRight.toReversed() : leftToRight
  const text = words.map((word, index) => separator(words[index - 1], word, bounds.height) + word.text).join('')
  return { text: text.replace(STRAY_QUOTE, ''), bounds, words }
}

function separator(previous: Word | undefined, word: Word, height: number): string {
  if (!previous) return ''
  const unspaced = [ENDS_UNSPACED.test(previous.text), STARTS_UNSPACED.test(word.text)]
  if (unspaced.every(Boolean)) return ''
  // Between scripts, as in 保存(S), only the picture can tell.
  return unspaced.some(Boolean) && gap(previous.bounds, word.bounds) < height * 0.3 ? '' : ' '
}

function continues(line: Box, word: Box): boolean {
  return sameRow(line, word) && gap(line, word) <= WIDE_GAP * Math.max(line.height, word.height)
}

function gap(left: Box, right: Box): number {
  return right.x - left.x - left.width
}

function sameRow(a: Box, b: Box): boolean {
  return Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) >= Math.min(a.height, b.height) / 2
}

export function around(words: readonly Word[]): Box {
  const x = Math.min(...words.map(({ bounds }) => bounds.x))
  const y = Math.min(...words.map(({ bounds }) => bounds.y))
  const right = Math.max(...words.map(({ bounds }) => bounds.x + bounds.width))
  const bottom = Math.max(...words.map(({ bounds }) => bounds.y + bounds.height))
  return { x, y, width: right - x, height: bottom - y }
}

export function inReadingOrder<Line extends Pick<Word, 'bounds'>>(lines: readonly Line[]): Line[] {
  const rows: Line[][] = []
  for (const line of lines.toSorted((a, b) => a.bounds.y - b.bounds.y)) {
    const row = rows.at(-1)
    if (row?.[0] && sameRow(row[0].bounds, line.bounds)) row.push(line)
    else rows.push([line])
  }
  return rows.flatMap((row) => row.toSorted((a, b) => a.bounds.x - b.bounds.x))
}
