import { atMostOne } from '../../core/action.ts'
import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import { ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import { isBare } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants, is, isRow, textOf, visibleBounds } from '../../view/element.ts'
import { sameBox } from '../../view/geometry.ts'
import { label, windowLabel } from '../../view/lines.ts'
import { opaquePart, vacantPart } from '../../view/opaque.ts'
import { oneLine } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import { matchTarget, parseCells, splitPath } from '../../view/target.ts'
import type { Fields } from '../call/fields.ts'
import { elementFields } from '../call/fields.ts'
import { cellsAt, sheetShown } from '../find/cells.ts'
import { findRange } from '../find/target.ts'
import type { Reader } from '../read/reader.ts'
import { MAX_DOCUMENT_CHARS } from '../read/reader.ts'
import { readRows } from '../read/rows.ts'
import type { Scene } from '../read/scene.ts'
import { defineAction } from './action.ts'
import { locateCells } from './cells.ts'
import { readCells } from './read-cells.ts'

const ROWS_PER_PAGE = 500
const MAX_CELL_CHARS = 300
/** The headings and one row must fit on a page, however many columns there are. */
const MAX_ROW_CHARS = 2400

type Page = Fields<'offset' | 'limit'>

export const read = defineAction({
  name: 'read',
  summary:
    "Returns a document's text, paged by character, or the rows of a list or grid as TSV, paged by row; with `ocr` and `bounds`, word boxes.",
  changes: false,
  optional: [...elementFields, 'offset', 'limit', 'ocr', 'bounds'],
  check: (args) => void atMostOne(args, 'element_index', 'target'),
  async run(context, args) {
    const { actor, reader, drawn, screenText, gateway } = context
    const addressed = args.ocr || args.bounds ? undefined : await locateCells(context, args, false)
    if (addressed) return { lines: await readCells(gateway.ask, addressed, args) }
    if (args.target !== undefined && parseCells(splitPath(args.target).at(-1) ?? '')) {
      const { scene } = await actor.locate({ ...args, target: undefined }, { acting: false })
      const named = matchTarget(scene.elements, args.target).length > 0
      const cells = named ? undefined : findRange(scene, args.target)
      if (cells) return { lines: await rowPage(gateway.ask, cells.grid, args, cells.range) }
    }
    const { scene, element } = await actor.locate(args, { acting: false, suits: isReadable })
    const sheet = element ? cellsAt({ scene, element }) : sheetShown(scene)
    if (sheet && !args.ocr && !args.bounds) return { lines: await readCells(gateway.ask, sheet, args) }
    const opaque = opaquePart(scene.window, scene.elements)
    const isOpaque = element
      ? opaque && element.bounds && sameBox(opaque, visibleBounds(element) ?? element.bounds)
      : isBare(scene.elements)
    if (args.ocr || args.bounds || isOpaque) {
      const text = await drawn.textIn(scene, element, args.bounds ?? false)
      return { lines: textPage(`OCR of ${element ? label(element) : windowLabel(scene.window)}`, text, args) }
    }
    const readable = scene.elements.filter((candidate) => candidate.role === 'document' || hasRows(candidate))
    const chosen =
      element ?? (readable.length === 1 && readable[0]?.role === 'document' && !opaque ? readable[0] : undefined)
    if (chosen && hasRows(chosen)) return { lines: await rowPage(gateway.ask, chosen, args) }
    const text = await textIn(reader, scene, chosen)
    if (chosen) return { lines: textPage(label(chosen), text, args) }
    const part = opaque ?? vacantPart(scene.window, scene.elements)
    const painted = part ? await screenText.drawnText(scene, part) : ''
    const source = windowLabel(scene.window)
    if (painted) return { lines: textPage(`${source}, ending with OCR of what it draws,`, `${text}\n${painted}`, args) }
    const unread =
      opaque && painted === undefined ? ['(what it draws was not read; repeat with ocr, or take a screenshot)'] : []
    return { lines: [...textPage(source, text, args), ...unread] }
  },
})

function hasRows(element: Element): boolean {
  return (
    element.rowCount !== undefined || element.control === 'combobox' || ['list', 'grid', 'table'].includes(element.role)
  )
}

function isReadable(element: Element): boolean {
  return hasRows(element) || can(element, 'text', 'value')
}

async function textIn(reader: Reader, scene: Scene, element: Element | undefined): Promise<string> {
  if (element && is(element, 'password')) {
    throw new ToolError('PATTERN_UNAVAILABLE', `${label(element)} is a password field, which is never read`, {
      next: 'go on without it',
    })
  }
  if (
    element &&
    (can(element, 'text', 'value') || (element.children.length === 0 && element.parent?.control === undefined))
  ) {
    return reader.wholeText(element)
  }
  const parts = element ? [element, ...descendants(element)] : scene.elements
  const texts = parts.map((part) =>
    isRow(part) && part.children.length > 0 && part.role !== 'treeitem' ? '' : (part.value ?? textOf(part)),
  )
  return texts.filter((text, position) => text && text !== texts[position - 1]).join('\n')
}

/** Each line of the text starts with a bar, so that none can pass for one of ours. */
export function textPage(source: string, text: string, { offset = 0, limit = PAGE_CHARS }: Page): string[] {
  const render = (end: number): string[] =>
    text
      .slice(offset, end)
      .split(/\r\n|[\r\n]/)
      .map((line) => `|${line.split('\t').map(oneLine).join('\t')}`)
  let end = Math.min(text.length, offset + Math.min(limit, PAGE_CHARS))
  for (let excess = 1; excess > 0; end -= Math.max(0, Math.ceil(excess / 6)))
    excess = render(end).join('\n').length - PAGE_CHARS
  // A page does not end inside a line break or a surrogate pair.
  if (/^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(end - 1, end + 1))) end++
  const total = `${text.length}${text.length === MAX_DOCUMENT_CHARS ? ' or more' : ''}`
  if (offset >= text.length) return [`${source} has ${total} characters`]
  return [
    `${source} characters ${offset}-${end} of ${total}`,
    ...render(end),
    ...(end < text.length ? [`(use offset ${end} for more)`] : []),
  ]
}

/** Each row starts with its number, for the same reason. */
async function rowPage(ask: Look, list: Element, page: Page, range?: CellRange): Promise<string[]> {
  const offset = Math.max(page.offset ?? 0, range?.first.row ?? 0)
  const limit = Math.min(
    page.limit ?? ROWS_PER_PAGE,
    ROWS_PER_PAGE,
    range ? range.last.row + 1 - offset : ROWS_PER_PAGE,
  )
  const { total, headers, rows } = await readRows(ask, list, offset, limit)
  const tsv = (first: string, all: readonly string[]): string => {
    const cells = all.slice(range?.first.column, range && range.last.column + 1)
    const crowded = cells.reduce((sum, cell) => sum + Math.min(cell.length, MAX_CELL_CHARS), 0) > MAX_ROW_CHARS
    const chars = crowded ? Math.floor(MAX_ROW_CHARS / cells.length) : MAX_CELL_CHARS
    return [first, ...cells.map((cell) => cellText(cell, chars))].join('\t')
  }
  const heading = headers.length > 0 ? [tsv('#', headers)] : []
  const shown = fitting(
    rows.map((cells, position) => tsv(String(offset + position + 1), cells)),
    PAGE_CHARS - heading.join('').length,
  )
  if (shown.length === 0) return [`${label(list)} has ${total} rows`, ...heading]
  const end = offset + shown.length
  const more = end < Math.min(total, range ? range.last.row + 1 : total) ? [`(use offset ${end} for more)`] : []
  return [`${label(list)} rows ${offset + 1}-${end} of ${total}`, ...heading, ...shown, ...more]
}

function cellText(cell: string, chars: number): string {
  return oneLine(cell.slice(0, chars)) + (cell.length > chars ? `(+${cell.length - chars} chars)` : '')
}
