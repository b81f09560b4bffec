// Whether what is on the screen says the text that `expect` or `wait` asks for.

import { fold } from './names.ts'
import { quote, startOf } from './quote.ts'
import type { Stance } from './wording.ts'
import { isBadNews, stanceOn, tellsFailure } from './wording.ts'

const QUOTED_CHARS = 600
const CONTEXT_CHARS = 200
const MAX_MENTIONS = 500
const MAX_SCANNED_CHARS = 50_000
const MAX_NEAR = 2
/** Joins texts that never make one sentence, as two lines may. */
export const APART = '\u2029'

/** A piece of text on the screen. */
export interface Passage {
  readonly text: string
  /** It names a command, and so says nothing of what has happened. */
  readonly caption?: boolean | undefined
  /** What the tool itself entered into the field that holds it. */
  readonly entered?: string | undefined
  /** All that the error box around it says. */
  readonly errorBox?: string | undefined
  /** It may read differently next time although nothing has happened, as OCR or a clock does. */
  readonly unsteady?: boolean | undefined
}

export interface Mention {
  /** The whole text around it. */
  readonly text: string
  /** `partial` is inside a longer word or number. `echo` is the tool's own input. A `complaint` is bad news in other words. */
  readonly stance: Stance | 'partial' | 'echo' | 'complaint'
  readonly passage: Passage
}

export interface Sighting {
  readonly fate: 'appeared' | 'was there' | 'echoed' | 'missing'
  /** The text that matched, or else those that came near. */
  readonly texts: readonly string[]
}

function plain(text: string): string {
  return fold(text.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3})/g, ','))
    .replace(/\p{Cf}/gu, '')
    .replaceAll('’', "'")
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ')
    .trim()
}

const LETTER = '(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー])[\\p{L}\\p{M}\\p{N}]'
/** Each matches the two sides of a cut, with NUL between them, where that lies inside a word or number. */
const INSIDE = new RegExp(
  [`${LETTER}\\0${LETTER}`, "n\\0't", "\\d\\0(?:[.,:']\\d|[十百千万萬亿億])", "\\d[.,:']\\0\\d"].join('|'),
  'u',
)
/** A sign or a point that belongs to the number after it. The dash of "A-15" does not. */
const NUMBER_START = /(?:^|[^\p{sc=Latin}\d.-])(?:-\p{Sc}?\0\p{Sc}?|(?<!\p{L})\.\0)\d/u

function isWhole(text: string, start: number, end: number): boolean {
  const around = (at: number): string => `${text.slice(Math.max(0, at - 4), at)}\0${text.slice(at, at + 3)}`
  return !INSIDE.test(around(start)) && !NUMBER_START.test(around(start)) && !INSIDE.test(around(end))
}

/** A line that was only wrapped goes on with the one before it. */
function sentencesOf(text: string): string[] {
  return text
    .replace(/(?<![.!?\s])[ \t]*(?:\r\n|[\r\n])(?=\p{Ll})|(?<=\b(?:[Nn]ot|be|been)|未|无法|没有) *\r?\n/gu, ' ')
    .split(/[\r\n\u2029]+/)
    .filter((line) => line.trim() !== '')
}

export function mentionsIn(passages: readonly Passage[], wanted: string): Mention[] {
  const phrase = plain(wanted)
  return phrase === '' ? [] : passages.flatMap((passage) => mentionsOf(passage, phrase))
}

/** The mentions of a text, with the bad news that may have come in its place, as "Write failed" does for "Saved". */
export function newsIn(passages: readonly Passage[], wanted: string): Mention[] {
  const complaints = passages
    .filter(({ text, caption, entered }) => !caption && entered === undefined && text.length <= MAX_SCANNED_CHARS)
    .flatMap((passage) =>
      sentencesOf(passage.text)
        .filter((text) => text.length <= CONTEXT_CHARS && isBadNews(plain(text)) && !says(text, wanted))
        .map((text): Mention => ({ text, stance: 'complaint', passage })),
    )
  return [...mentionsIn(passages, wanted), ...complaints]
}

function mentionsOf(passage: Passage, phrase: string): Mention[] {
  if (!plain(passage.text).includes(phrase)) return []
  const lines = sentencesOf(passage.text)
  const plainLines = lines.map(plain)
  const [flat, broken] = [plainLines.join(' '), plainLines.join('\n')]
  const isShort = passage.text.length <= QUOTED_CHARS && !passage.text.includes(APART) && !passage.unsteady
  // A terminal shows the command that was typed, and then its output, which may repeat a part of it.
  const typed = [passage.entered ?? '', ...(passage.entered?.split(/[\r\n\t]/) ?? [])].map(plain)
  const isEcho = (at: number): boolean =>
    typed.some(
      (piece) =>
        piece.includes(phrase) && at >= piece.indexOf(phrase) && flat.startsWith(piece, at - piece.indexOf(phrase)),
    )
  const mentions: Mention[] = []
  // From the end, since a log has its news there.
  let [line, lineStart] = [lines.length, flat.length + 1]
  for (let at = flat.lastIndexOf(phrase); at >= 0 && mentions.length < MAX_MENTIONS; ) {
    while (lineStart > at) lineStart -= (plainLines[--line]?.length ?? 0) + 1
    const end = at + phrase.length
    const spanned = lines.slice(line, line + broken.slice(at, end).split('\n').length).join(' ')
    const from = spanned.length > QUOTED_CHARS ? Math.max(0, at - lineStart - CONTEXT_CHARS) : 0
    const text = isShort ? passage.text : startOf(spanned.slice(from), QUOTED_CHARS).trim()
    const [before, after] = [broken.slice(Math.max(0, at - CONTEXT_CHARS), at), broken.slice(end, end + CONTEXT_CHARS)]
    const said = !isWhole(broken, at, end) ? 'partial' : isEcho(at) ? 'echo' : stanceOn(phrase, before, after)
    const isAlarm = said === 'holds' && passage.errorBox !== undefined && !asksForError(phrase, before, after, passage)
    mentions.push({ text: isAlarm ? (passage.errorBox ?? text) : text, stance: isAlarm ? 'doubted' : said, passage })
    at = at === 0 ? -1 : flat.lastIndexOf(phrase, at - 1)
  }
  return mentions
}

/** The phrase is bad news itself, or several words that make up most of one of the box's sentences. */
function asksForError(phrase: string, before: string, after: string, { caption }: Passage): boolean {
  const others = `${before.split(/[.:!?。\n]/).at(-1)}${after.split(/[.:!?。\n]/)[0]}`.trim()
  const isMessage = /\S \S|\p{sc=Han}{4}/u.test(phrase) && others.length <= phrase.length
  return isBadNews(phrase) || isMessage || (caption === true && others === '')
}

export function says(text: string, wanted: string): boolean {
  return mentionsIn([{ text }], wanted).some(({ stance }) => stance === 'holds')
}

/** All that a message box says, if it reports an error. "This cannot be undone. Go on?" does not. */
export function errorOf(title: string, message: string): string | undefined {
  const warns = /\bwarn(ing|ung)\b|警告/i.test(title) || isBadNews(plain(message))
  const isError = tellsFailure(plain(title)) || (warns && !/[?？]/.test(message))
  return isError ? [title, message].filter(Boolean).join(': ') : undefined
}

/** What became of the text, given its mentions before an action and after it. */
export function sightingOf(earlier: readonly Mention[], now: readonly Mention[]): Sighting {
  const keyOf = ({ stance, text, passage }: Mention): string =>
    JSON.stringify([stance, passage.caption, passage.unsteady ? '' : text])
  const old = earlier.map(keyOf)
  const fresh = now.filter((mention) => {
    const position = old.indexOf(keyOf(mention))
    if (position >= 0) old.splice(position, 1)
    return position < 0
  })
  const holds = ({ stance }: Mention): boolean => stance === 'holds'
  const denials = fresh.filter(
    ({ stance, passage }) => (stance === 'negated' || stance === 'doubted') && !passage.caption,
  )
  // Neither an old "Saved" nor a button "Save" outweighs a new "Save failed".
  const news = fresh.filter(holds)
  const appeared = news.find(({ passage }) => !passage.caption) ?? (denials.length > 0 ? undefined : news[0])
  if (appeared) return { fate: 'appeared', texts: [appeared.text] }
  const isOutdated = fresh.some(({ stance }) => stance === 'complaint')
  const echo = now.find(({ stance }) => stance === 'echo')
  const standing = denials.length > 0 ? undefined : ((isOutdated ? undefined : now.find(holds)) ?? echo)
  if (standing) return { fate: holds(standing) ? 'was there' : 'echoed', texts: [standing.text] }
  const near = [...denials, ...fresh, ...now.filter(({ stance }) => stance !== 'complaint')]
    .filter((mention) => !holds(mention))
    .map(({ text }) => text)
  return { fate: 'missing', texts: [...new Set(near)].slice(0, MAX_NEAR) }
}

/** What keeps a text from being gone. "Not connected" has replaced "Connected", but "Loading failed" is no good end of "Loading". */
export function remnantOf(mentions: readonly Mention[]): string | undefined {
  return mentions.find(({ stance }) => stance === 'holds' || stance === 'doubted' || stance === 'echo')?.text
}

export function quoteWhole(text: string): string {
  return quote(text, QUOTED_CHARS)
}

/** The end of a sentence which says that a text did not come. */
export function insteadOf({ fate, texts }: Sighting): string {
  if (fate === 'echoed') return '; it is only in the field into which it was entered'
  return texts.length > 0 ? `; the screen says ${texts.map(quoteWhole).join(' and ')}` : ''
}

/** What an answer says of an `expect` that did not fail. */
export function notesOnExpected(wanted: string, { fate, texts: [text = ''] }: Sighting): string[] {
  if (fate === 'appeared') return [`matched ${quoteWhole(text)}`]
  const where = fate === 'echoed' ? 'is only in the field into which it was entered' : 'was there before'
  return [`note: ${quote(wanted)} ${where}, so it confirms nothing`]
}
