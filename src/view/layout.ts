// Spends a long view's room on the window's content.

import type { WindowInfo } from '../helper/protocol.ts'
import { barsOf, mainContent } from './content.ts'
import type { Element } from './element.ts'
import { ancestors, closest, descendants, is, isActionable } from './element.ts'
import { label } from './lines.ts'
import { opaquePart } from './opaque.ts'
import { quote } from './quote.ts'
import { packSheet } from './sheet.ts'
import type { ViewLine } from './view.ts'
import { indent } from './view.ts'

/** A view this short costs less than the call that opens a fold. */
const CHEAP_LINES = 60
/** A shorter bar is folded only when the view would not fit otherwise. */
const LONG_BAR_LINES = 10
const SHORT_BAR_LINES = 3
const SUMMARY_CHARS = 500
/** How much of a full page is kept for what lies around the content. */
const SURROUNDINGS_SHARE = 1 / 3

export interface Room {
  readonly lines: number
  readonly chars: number
}

export interface Layout {
  /** Where they are more than fit, those of the first page come first. */
  readonly lines: readonly ViewLine[]
  /** The lines that a bar's one line stands for. */
  readonly folded: readonly ViewLine[]
}

export function layOut(view: readonly ViewLine[], window: WindowInfo, tops: readonly Element[], room: Room): Layout {
  if (view.length <= CHEAP_LINES && fits(view, room)) return { lines: view, folded: [] }
  const elements = tops.flatMap((top) => [top, ...descendants(top)])
  const content = mainContent(window, elements)
  const bars = barsOf(window, tops, content)
  const packed = content ? packSheet(view, content) : view
  const foldFrom = (least: number): readonly ViewLine[] => bars.reduce((lines, bar) => fold(lines, bar, least), packed)
  // In a window that has only commands, they are the content.
  const roomy = content || opaquePart(window, elements) ? foldFrom(LONG_BAR_LINES) : packed
  const lines = fits(roomy, room) ? roomy : foldFrom(SHORT_BAR_LINES)
  const shown = new Set(lines.map(({ index }) => index))
  return {
    lines: content && !fits(lines, room) ? contentFirst(lines, content, room) : lines,
    folded: packed.filter(({ index }) => !shown.has(index)),
  }
}

/** An app may grey out a whole ribbon at once, as Excel does while a cell is edited. Such lines are only counted. */
export function countingAvailability(
  changes: readonly string[],
  before: readonly ViewLine[],
  folded: readonly ViewLine[],
): readonly string[] {
  const plain = ({ text }: ViewLine): string => text.replace(/ disabled(?=[^"]*$)/, '')
  const earlier = new Map(before.map((line) => [line.index, line]))
  const flipped = folded.filter((line) => {
    const old = earlier.get(line.index)
    return old !== undefined && old.text !== line.text && plain(old) === plain(line)
  })
  if (flipped.length < LONG_BAR_LINES) return changes
  const disabled = flipped.filter(({ states }) => states?.includes('disabled')).length
  return [
    ...changes.filter((change) => !flipped.some(({ index }) => change.startsWith(`~ [${index}] `))),
    `~ of the folded commands, ${disabled} became disabled and ${flipped.length - disabled} enabled`,
  ]
}

function fold(view: readonly ViewLine[], bar: Element, least: number): readonly ViewLine[] {
  const parts = new Map([bar, ...descendants(bar)].map((part) => [part.index, part]))
  const inside = view.filter(({ index }) => parts.has(index))
  const [first] = inside
  const held = inside.flatMap(({ index }) => (index === bar.index ? [] : (parts.get(index) ?? [])))
  const hidden = held.filter((part) => !staysInView(part, bar))
  if (!first || hidden.length < least) return view
  const heading = first.index === bar.index ? first.text : label(bar)
  const line = { ...first, index: bar.index, text: `${heading} (${hidden.length} folded) ${summary(hidden)}`.trim() }
  const kept = inside
    .filter(({ index }) => held.some((part) => part.index === index && !hidden.includes(part)))
    .map((part) => ({ ...part, depth: first.depth + 1 }))
  return view.toSpliced(view.indexOf(first), inside.length, line, ...kept)
}

/** What is in use, such as an open drop-down, and what could not be read. */
function staysInView(part: Element, bar: Element): boolean {
  const isOpen = (holder: Element): boolean =>
    holder.role === 'window' ||
    holder.role === 'menu' ||
    (is(holder, 'expanded') && ['combobox', 'menuitem', 'splitbutton', 'button'].includes(holder.role))
  const opener = closest(part, (holder) => holder === bar || isOpen(holder))
  return opener !== bar || is(part, 'focused') || part.cut === true || part.failed === true
}

/** Every command where they fit. Otherwise the tabs, the fields, what is switched on and the groups come first. */
function summary(parts: readonly Element[]): string {
  // A drop-down's arrow and text box, and a button's caption, are named with what they belong to.
  const isOwn = ({ name, parent }: Element): boolean =>
    !parent || !(['combobox', 'splitbutton'].includes(parent.role) || (name === parent.name && isActionable(parent)))
  const named = parts.filter((part) => (part.name || part.value) && isOwn(part))
  const items = named.filter((part) => isActionable(part) || part.children.length === 0)
  const all = items.map(item).join(', ')
  if (all.length <= SUMMARY_CHARS) return all
  const isTelling = (part: Element): boolean =>
    part.role === 'tab' || isField(part) || is(part, 'checked') || is(part, 'selected')
  const groups = named.filter(
    (part) => part.role !== 'tabs' && !closest(part, isActionable) && part.children.filter(isActionable).length > 1,
  )
  const texts = [
    ...items.filter(isTelling).map(item),
    ...groups.map(({ name = '' }) => `group ${quote(name, 40)}`),
    ...items.filter((part) => !isTelling(part)).map(item),
  ]
  let length = 0
  const fitting = [...new Set(texts)].filter((text) => {
    length += text.length + 2
    return length <= SUMMARY_CHARS
  })
  return [...fitting, '…'].join(', ')
}

function item(part: Element): string {
  const { role, name, value, valueLength } = part
  const filled = value && value !== name ? `=${quote(value, 100, valueLength)}` : ''
  const states = (['checked', 'mixed', 'selected', 'disabled'] as const).filter((state) => is(part, state))
  const words = [(isField(part) || !name) && role, name && quote(name, 60)].filter(Boolean).join(' ')
  return [words + filled, ...states].join(' ')
}

function isField({ role, value }: Element): boolean {
  return role === 'edit' || role === 'combobox' || Boolean(value)
}

/** The first page has the start of the content and the start of what surrounds it, in their own order. */
function contentFirst(view: readonly ViewLine[], content: Element, room: Room): ViewLine[] {
  const own = new Set([...ancestors(content), content, ...descendants(content)].map(({ index }) => index))
  const inside = view.filter(({ index }) => own.has(index))
  const around = view.filter(({ index }) => !own.has(index))
  const reserved = startOf(around, { lines: room.lines * SURROUNDINGS_SHARE, chars: room.chars * SURROUNDINGS_SHARE })
  const shown = startOf(inside, without(room, reserved))
  const first = new Set([...shown, ...startOf(around, without(room, shown))])
  const isCutOff = (line: ViewLine, position: number): boolean =>
    line.parent !== 0 && first.has(view[position - 1] ?? line)
  // Its indentation would place it under whatever now comes before it.
  const placed = (line: ViewLine): ViewLine => ({ ...line, text: `${line.text} (in ${line.parent})` })
  const rest = view.flatMap((line, position) => (first.has(line) ? [] : isCutOff(line, position) ? placed(line) : line))
  return [...view.filter((line) => first.has(line)), ...rest]
}

function startOf(lines: readonly ViewLine[], room: Room): ViewLine[] {
  let chars = 0
  return lines.filter((line, position) => {
    chars += charsOf([line])
    return position + 1 <= room.lines && chars <= room.chars
  })
}

function without(room: Room, lines: readonly ViewLine[]): Room {
  return { lines: room.lines - lines.length, chars: room.chars - charsOf(lines) }
}

function fits(lines: readonly ViewLine[], room: Room): boolean {
  return lines.length <= room.lines && charsOf(lines) <= room.chars
}

/** With the room that a view under a heading takes. */
export function charsOf(lines: readonly ViewLine[]): number {
  return lines.reduce((sum, line) => sum + indent(line, 1).length + 1, 0)
}
