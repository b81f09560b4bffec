// Tells the text fields of a drawn form from its buttons and lists, and finds their labels. All of it is pure.

import type { Word } from '../../helper/pixel-protocol.ts'
import type { Box } from '../../helper/protocol.ts'
import { holds } from '../../view/drawn.ts'
import { centre, grow, intersect } from '../../view/geometry.ts'

/** In heights of the field. */
const [MIN_WIDTH, MIN_UNLABELLED_WIDTH] = [1.5, 4]
/** In heights of text: how tall a field of one line can be, and how far away a label. */
const [ONE_LINE, REACH_LEFT, REACH_UP] = [4.5, 25, 2]
const USUAL_TEXT_HEIGHT = 12
/** In heights of text: of a field that is only underlined. */
const ROOM = 2

export interface Field {
  readonly bounds: Box
  readonly label: Word | undefined
  readonly lines: readonly Word[]
  /** It has room for several lines. */
  readonly isTall: boolean
}

/**
 * `wells` are the insides of plain boxes, and `boxes` all shapes. A well is a field if it is empty, or has a label and
 * one line of text that is not centred. Those in `earlier` were fields before, and stay so whatever they hold now.
 */
export function fieldsIn(
  wells: readonly Box[],
  boxes: readonly Box[],
  lines: readonly Word[],
  earlier: readonly Box[] = [],
): Field[] {
  const oneLine = ONE_LINE * textHeightOf(lines)
  const candidates = wells.map((bounds) => {
    const inside = lines.filter((line) => holds(bounds, line.bounds))
    const others = [...boxes, ...wells].filter((box) => !holds(box, bounds) && !holds(bounds, box))
    const free = lines.filter((line) => !inside.includes(line) && !others.some((box) => holds(box, line.bounds)))
    return {
      bounds,
      lines: inside,
      isTall: bounds.height > oneLine,
      left: labelLeftOf(bounds, free, others),
      above: labelAbove(bounds, free),
    }
  })
  const beside = new Set(candidates.map(({ bounds, left }) => left && isCloseBy(left, bounds) && left))
  return candidates
    .map(({ left, above, ...field }) => {
      const over = above && beside.has(above) ? undefined : above
      return { ...field, label: left && over ? likelier(field.bounds, left, over) : (left ?? over) }
    })
    .filter(
      (field) =>
        earlier.includes(field.bounds) ||
        (looksLikeField(field) && !wells.some((inner) => isPanelOf(field.bounds, inner))),
    )
}

/** The room for text over each line that may be a field's. The line of a heading or a group starts level with its text. */
export function roomsOver(underlines: readonly Box[], boxes: readonly Box[], lines: readonly Word[]): Box[] {
  const height = Math.round(ROOM * textHeightOf(lines))
  const isBorder = (line: Box, box: Box): boolean =>
    intersect(grow(box, 1, 1), line) !== undefined && (box.height <= 2 * height || box.width - line.width < height)
  const strikes = (line: Box, { bounds }: Word): boolean =>
    line.y > bounds.y && line.y < bounds.y + 0.75 * bounds.height && Math.abs(line.x - right(bounds)) < height
  // A link's line is as long as its text.
  const isLink = (line: Box, { bounds }: Word): boolean =>
    intersect(grow(bounds, 0, height / 2), line) !== undefined && Math.abs(line.width - bounds.width) < height / 2
  return underlines
    .filter((line) => !boxes.some((box) => isBorder(line, box)))
    .filter((line) => !lines.some((text) => strikes(line, text) || isLink(line, text)))
    .map(({ x, y, width }) => ({ x, y: y - height, width, height }))
}

/** The box that OCR gives a single label may be far too tall. */
function textHeightOf(lines: readonly Word[]): number {
  const heights = lines.map(({ bounds }) => bounds.height).sort((a, b) => a - b)
  return heights[Math.floor(heights.length / 2)] ?? USUAL_TEXT_HEIGHT
}

/** A label's text as a field's name. OCR often takes the colon for a semicolon. */
export function nameOf({ label }: Field): string | undefined {
  return label?.text.replace(/\s*[:;：]$/, '')
}

function looksLikeField({ bounds, label, lines, isTall }: Field): boolean {
  if (bounds.width < MIN_WIDTH * bounds.height) return false
  const [line, second] = lines
  if (!line) return label ? true : bounds.width >= MIN_UNLABELLED_WIDTH * bounds.height && !isTall
  if (!label || isTall) return false
  if (second && lines.some((other) => other.bounds.y >= line.bounds.y + line.bounds.height)) return false
  const left = Math.min(...lines.map(({ bounds: { x } }) => x)) - bounds.x
  const spare = right(bounds) - Math.max(...lines.map((part) => right(part.bounds)))
  // Text that fills a field is as good as centred, but no button is that long and tight.
  const isFull = bounds.width >= 2 * MIN_UNLABELLED_WIDTH * bounds.height && left < label.bounds.height
  return isFull || (Math.min(left, spare) <= bounds.height && Math.abs(left - spare) > label.bounds.height)
}

function isPanelOf(outer: Box, inner: Box): boolean {
  return holds(outer, inner) && outer.height > 1.5 * inner.height
}

function labelLeftOf(field: Box, lines: readonly Word[], others: readonly Box[]): Word | undefined {
  const isLevel = (box: Box): boolean => centre(box).y >= field.y && centre(box).y < field.y + field.height
  const [nearest] = lines
    .filter(({ bounds }) => isLevel(bounds) && right(bounds) <= field.x)
    .sort((a, b) => right(b.bounds) - right(a.bounds) || a.bounds.y - b.bounds.y)
  if (!nearest || field.x - right(nearest.bounds) > REACH_LEFT * nearest.bounds.height) return undefined
  const isBetween = (box: Box): boolean => isLevel(box) && box.x >= right(nearest.bounds) && box.x < field.x
  return others.some(isBetween) ? undefined : nearest
}

function labelAbove(field: Box, lines: readonly Word[]): Word | undefined {
  return lines.findLast(({ bounds }) => {
    const gap = field.y - bounds.y - bounds.height
    return gap >= 0 && gap <= REACH_UP * bounds.height && Math.abs(bounds.x - field.x) <= 1.5 * bounds.height
  })
}

function likelier(field: Box, left: Word, above: Word): Word {
  const [leftAsks, aboveAsks] = [left, above].map(({ text }) => /[:：]$/.test(text))
  if (leftAsks !== aboveAsks) return leftAsks ? left : above
  return isCloseBy(left, field) ? left : above
}

/** Labels in a column stand as far from their fields as the longest of them needs. */
function isCloseBy({ bounds }: Word, field: Box): boolean {
  return field.x - right(bounds) <= (REACH_LEFT / 3) * bounds.height
}

function right({ x, width }: Box): number {
  return x + width
}
