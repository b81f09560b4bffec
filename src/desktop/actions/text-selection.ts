// Selecting text, by the same rules in every editor.

import { callStep, invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { TextAnchor } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { unable } from '../actor.ts'
import type { Fields } from '../call/fields.ts'
import { MAX_DOCUMENT_CHARS } from '../read/reader.ts'
import { handleOf } from '../read/scene.ts'
import { readBackOf } from '../verify/verifier.ts'
import type { Uses } from './action.ts'

const MAX_CANDIDATES = 10
const CONTEXT_CHARS = 30
/** Of any kind, and never half of one. */
const LINE_BREAK = '(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)'
/** WPF finds no text across paragraphs, and an editor may limit the length of what it searches for. */
const PIECE = /[^\r\n]{1,100}/gu

export type Stretch = Fields<'text' | 'offset' | 'limit'>

interface Span {
  readonly start: number
  /** As the document has it, with its own line breaks and letter case. */
  readonly text: string
}

export function checkStretch({ text, offset, limit }: Stretch): void {
  if (text && limit !== undefined && limit !== text.length) throw invalid('text and limit', 'give only one of these')
  if (!text && (offset === undefined) !== (limit === undefined))
    throw invalid('text', 'give the text that starts at offset, or offset with limit for a number of characters')
}

export async function textSelectionPlan(
  { reader, memory, gateway, secrets }: Uses<'reader' | 'memory' | 'gateway' | 'secrets'>,
  element: Element,
  stretch: Stretch,
): Promise<Plan> {
  // Whether some text is there would give a secret away, a piece at a time.
  if (is(element, 'password') || memory.secretFields.has(element.index)) throw unable(element, 'searched')
  const content = await reader.wholeText(element)
  const { start, text } = spanIn(element, content, stretch)
  // A placeholder is not as long as its secret, so positions beyond one are not the document's.
  if (secrets.wasHiddenIn(content.slice(0, start + text.length))) throw unable(element, 'searched beyond a secret')

  const isSelected = async (now: Element): Promise<boolean | undefined> => {
    const request = gateway.ask('selection', { ...handleOf(now), limit: MAX_DOCUMENT_CHARS })
    const { text: selected, before = '' } =
      (await unless(['PATTERN_UNAVAILABLE', 'ELEMENT_UNAVAILABLE'], request)) ?? {}
    if (selected === undefined) return undefined
    const lead = plain(content.slice(0, start))
    return plain(selected) === plain(text) && lead.endsWith(plain(before)) && (before !== '' || lead === '')
  }
  return {
    intent: { kind: 'selectText', start, end: start + text.length, ...anchorsOf(content, { start, text }) },
    readBack: readBackOf(element, isSelected, () => `the selection is not the text at offset ${start}`),
    blind: true,
  }
}

function spanIn(element: Element, content: string, { text, offset, limit = 0 }: Stretch): Span {
  const readIt = callStep({ action: 'read', element_index: element.index })
  if (!text) {
    const start = offset ?? 0
    if (start + limit > content.length) throw invalid('offset', `${label(element)} has ${content.length} characters`)
    return { start, text: content.slice(start, start + limit) }
  }
  const source = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\r\n|[\r\n]/g, LINE_BREAK)
  const spans = (flags: string): Span[] =>
    [...content.matchAll(new RegExp(`(?=(${source}))`, flags))].map((match) => ({
      start: match.index,
      text: match[1] ?? '',
    }))
  // `find` ignores letter case, so what it gave an offset for may differ in that.
  const found = spans(offset === undefined ? 'g' : 'gi')
  const [first] = found
  const meant = offset === undefined ? found.length === 1 && first : found.find(({ start }) => start === offset)
  if (meant) return meant
  const lines = found.slice(0, MAX_CANDIDATES).map(({ start, text: own }) => {
    const before = content.slice(Math.max(0, start - CONTEXT_CHARS), start)
    const after = content.slice(start + own.length, start + own.length + CONTEXT_CHARS)
    return `offset ${start}: after ${quote(before)}, before ${quote(after)}`
  })
  if (!first)
    throw new ToolError('TARGET_NOT_FOUND', `${label(element)} does not hold ${quote(text)}`, { next: readIt })
  const next = `${repeatStep({ offset: first.start })} or another candidate`
  throw offset === undefined
    ? new ToolError('AMBIGUOUS_TARGET', `${label(element)} holds ${quote(text)} ${found.length} times`, { next, lines })
    : new ToolError('TARGET_NOT_FOUND', `${quote(text)} is not at offset ${offset} of ${label(element)}`, {
        next,
        lines,
      })
}

function anchorsOf(content: string, { start, text }: Span): { first: TextAnchor; last: TextAnchor } {
  const anchor = (piece: string, at: number, beyond: string): TextAnchor => {
    let earlier = 0
    for (let found = content.indexOf(piece); found < start + at; found = content.indexOf(piece, found + 1)) earlier++
    return { text: piece, earlier, breaks: beyond.replaceAll('\r\n', '\n').length }
  }
  const pieces = [...text.matchAll(PIECE)]
  const [head, tail] = [pieces[0], pieces.at(-1)]
  if (!head || !tail) return { first: anchor(text, 0, ''), last: anchor(text, 0, '') }
  return {
    first: anchor(head[0], head.index, text.slice(0, head.index)),
    last: anchor(tail[0], tail.index, text.slice(tail.index + tail[0].length)),
  }
}

/** An editor may spell a line break or a cell's end in one way for a range, and in another for the whole. */
function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, '\n')
}
