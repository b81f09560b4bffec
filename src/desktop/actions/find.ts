import { atMostOne } from '../../core/action.ts'
import { invalid, repeatStep } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, closest, descendants, hasUnreadRows, isRow, textOf } from '../../view/element.ts'
import { elementLine, isPlainCell, label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { opaquePart, unseenRows } from '../../view/opaque.ts'
import { plural, quote } from '../../view/quote.ts'
import { elementFields } from '../call/fields.ts'
import { cellsAt, sheetShown } from '../find/cells.ts'
import { isSheet } from '../profiles/excel.ts'
import { isWordDocument } from '../profiles/word.ts'
import type { Reader } from '../read/reader.ts'
import type { LooseFind, Row } from '../read/rows.ts'
import { findLoosely, rowLine } from '../read/rows.ts'
import type { Place } from '../read/scene.ts'
import { isDrawn, isWhole } from '../read/scene.ts'
import { defineAction } from './action.ts'
import { locateCells } from './cells.ts'
import { findCells, findInWorkbook } from './read-cells.ts'

const DEFAULT_LIMIT = 20
const CONTEXT_CHARS = 40

export const find = defineAction({
  name: 'find',
  summary: 'Finds text in a window or one element, also in rows and document text that are out of view.',
  changes: false,
  required: ['text'],
  optional: [...elementFields, 'limit', 'ocr', 'full'],
  check(args) {
    atMostOne(args, 'element_index', 'target')
    if (args.text.trim() === '') throw invalid('text', 'it is empty')
  },
  async run(context, args) {
    const { actor, reader, drawn, gateway, timer } = context
    const named = await locateCells(context, args, false)
    const place: Place = named ?? (await actor.locate(args, { acting: false }))
    const { scene, element } = place
    const limit = Math.min(args.limit ?? DEFAULT_LIMIT, 200)
    const range = named ?? cellsAt(place)
    // One more than the limit shows whether there are more.
    const inCells = range
      ? await findCells(gateway.ask, range, args.text, limit + 1)
      : !element && sheetShown(scene)
        ? await findInWorkbook(gateway.ask, scene, args.text, limit + 1)
        : undefined
    const matches = new Set(inCells?.matches)
    const unread: string[] = []
    const search = async (candidate: Element): Promise<void> => {
      if (matches.size > limit || (inCells?.isRead && isSheet(candidate))) return
      for (const line of await matchesIn(reader, candidate, args.text, limit + 1)) matches.add(line)
      for (const child of candidate.children) await search(child)
      if (matches.size > limit || !hasUnreadRows(candidate)) return
      const inView = descendants(candidate).filter(isRow)
      const query = { text: args.text, limit: limit + 1 + inView.length, thorough: args.full ?? false }
      const found = await findLoosely(gateway.ask, timer, candidate, query)
      for (const row of found.rows) if (!isAmong(inView, row)) matches.add(rowLine(candidate, row))
      unread.push(...unreadNote(candidate, found))
    }
    for (const top of range ? [] : element ? [element] : scene.tops) await search(top)
    if (args.ocr || ((isDrawn(scene) || opaquePart(scene.window, scene.elements)) && !inCells?.isRead))
      for (const line of await drawn.linesHolding(scene, element, args.text)) matches.add(line)
    const count =
      unread.length > 0
        ? `at least ${plural(Math.min(matches.size, limit), 'match')}`
        : matches.size > limit
          ? `the first ${limit} matches; there are more`
          : plural(matches.size, 'match')
    return {
      lines: [
        `${quote(args.text)} in ${element ? label(element) : windowLabel(scene.window)}: ${count}`,
        ...unread,
        ...[...matches].slice(0, limit),
        ...(inCells?.notes ?? []),
        ...unseenRows(scene.elements, element),
        ...(isWhole(scene) ? [] : ['note: part of the window was not read, and may hold more']),
      ],
    }
  },
})

async function matchesIn(reader: Reader, element: Element, text: string, limit: number): Promise<string[]> {
  const own = ownTexts(element).some((candidate) => holds(candidate, text))
  const lines = own ? [pathLine(isPlainCell(element) ? (element.parent ?? element) : element)] : []
  if (isDocument(element)) lines.push(...passages(element, (await reader.wholeValue(element)) ?? '', text, limit))
  return lines
}

/** The rows of a list that is no grid have no numbers in the tree. */
function isAmong(inView: readonly Element[], { number, cells }: Row): boolean {
  return inView.some(({ row, name }) => (row === undefined ? name === cells[0] : row === number))
}

function unreadNote(list: Element, { unread }: LooseFind): string[] {
  if (!unread) return []
  const how = unread.byStart ? 'were matched only by how they start' : 'were not searched'
  return [
    `note: rows ${unread.first + 1}-${unread.last + 1} of ${label(list)} ${how}; ${repeatStep({ full: true })} to search all their text`,
  ]
}

function holds(candidate: string | undefined, text: string): boolean {
  return candidate !== undefined && fold(candidate).includes(fold(text))
}

/** A grid's row repeats its cells, and a cell with a value is named after its position. */
function ownTexts(element: Element): (string | undefined)[] {
  if (element.column !== undefined) return [textOf(element)]
  if (element.role === 'row' && element.children.some(({ column }) => column !== undefined)) return []
  return [element.name, isDocument(element) ? undefined : element.value]
}

/** A web page's text is in its elements already. */
function isDocument(element: Element): boolean {
  return (
    element.valueLength !== undefined ||
    (element.role === 'edit' && (element.multiline === true || /[\r\n]/.test(element.value ?? ''))) ||
    isWordDocument(element) ||
    (element.role === 'document' && !descendants(element).some(({ role }) => role === 'text'))
  )
}

function passages(document: Element, content: string, text: string, limit: number): string[] {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\r?\n/g, '\\r?\\n?'), 'gi')
  const found: string[] = []
  for (const { index, 0: match } of content.matchAll(pattern)) {
    const passage = content.slice(Math.max(0, index - CONTEXT_CHARS), index + match.length + CONTEXT_CHARS)
    if (found.push(`offset ${index} of ${label(document)}: ${quote(passage)}`) === limit) break
  }
  return found
}

function pathLine(element: Element): string {
  const path = ancestors(element)
    .filter(({ index, name }) => index && name)
    .reverse()
  const row = closest(element, (candidate) => candidate.row !== undefined)?.row
  const where = path.length > 0 ? ` in ${path.map(({ name }) => quote(name ?? '', 40)).join(' > ')}` : ''
  return `${elementLine(element)}${where}${row === undefined ? '' : ` row ${row + 1}`}`
}
