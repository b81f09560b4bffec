import { atMostOne } from '../../core/action.ts'
import { fitting } from '../../core/answer.ts'
import { ToolError } from '../../core/errors.ts'
import { pageOfRows, pageOfText, ROWS_PER_PAGE } from '../../core/pages.ts'
import type { Look } from '../../helper/methods.ts'
import type { Box } from '../../helper/protocol.ts'
import { besidesBars, mainContent, mainPage, mayBeContent } from '../../view/content.ts'
import { isCaption } from '../../view/dialogs.ts'
import { isBare } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, can, closest, descendants, is, isRow, textOf, visibleBounds } from '../../view/element.ts'
import { area } from '../../view/geometry.ts'
import { innerDialog } from '../../view/inner-dialog.ts'
import { elementLine, label, windowLabel } from '../../view/lines.ts'
import { hasMuteParts, isMuteList } from '../../view/mute.ts'
import { isOpaque, opaquePart, unseenRows, vacantPart } from '../../view/opaque.ts'
import { quote } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import { matchTarget, parseCells, splitPath } from '../../view/target.ts'
import type { Fields, PlaceArgs } from '../call/fields.ts'
import { elementFields } from '../call/fields.ts'
import { cellsAt, sheetShown } from '../find/cells.ts'
import { findRange } from '../find/target.ts'
import type { Reader } from '../read/reader.ts'
import { MAX_DOCUMENT_CHARS } from '../read/reader.ts'
import { readRows } from '../read/rows.ts'
import type { Scene } from '../read/scene.ts'
import { ASLEEP, hasGaps, isAsleep } from '../read/scene.ts'
import type { Context, Uses } from './action.ts'
import { defineAction } from './action.ts'
import { locateCells } from './cells.ts'
import { readCells } from './read-cells.ts'
import type { Content } from './read-file.ts'
import { readToFile } from './read-file.ts'

const BESIDES_CHARS = 300
const DRAWN = 'it is drawn, so only what is in view can be read, which "ocr":true accepts'

type Page = Fields<'offset' | 'limit'>

export const read = defineAction({
  name: 'read',
  summary:
    "Returns the window's main content, or one element's: a document's text, paged by character, or the rows of a list or grid as TSV, paged by row; with `ocr` and `bounds`, word boxes. With `file`, writes all of it to a new CSV, XLSX or text file.",
  changes: false,
  optional: [...elementFields, 'offset', 'limit', 'ocr', 'bounds', 'file'],
  check: (args) => void atMostOne(args, 'element_index', 'target'),
  async run(context, args) {
    const { ask } = context.gateway
    if (args.file !== undefined) context.permission.requireWritable('writing a file')
    const content = await contentOf(context, args)
    if (args.file !== undefined) return readToFile(context, content, args.file, args)
    if (content.kind === 'cells') return { lines: await readCells(ask, content.place, args) }
    const page =
      content.kind === 'rows'
        ? await rowPage(ask, content.list, args, content.range)
        : textPage(content.source, content.text, args)
    return { lines: [...page, ...content.notes] }
  },
})

async function contentOf(context: Context, args: PlaceArgs & Fields<'offset' | 'ocr' | 'bounds'>): Promise<Content> {
  const { actor, reader, drawn } = context
  const asksForOcr = args.ocr || args.bounds
  const addressed = asksForOcr ? undefined : await locateCells(context, args, false)
  if (addressed) return { kind: 'cells', place: addressed }
  if (args.target !== undefined && parseCells(splitPath(args.target).at(-1) ?? '')) {
    const { scene } = await actor.locate({ ...args, target: undefined }, { acting: false })
    const named = matchTarget(scene.elements, args.target).length > 0
    const cells = named ? undefined : findRange(scene, args.target)
    if (cells) return { kind: 'rows', list: cells.grid, range: cells.range, notes: [] }
  }
  const { scene, element } = await actor.locate(args, { acting: false, suits: isReadable })
  if (isAsleep(scene)) context.finder.remarks.push(`${ASLEEP}, so it may hold more`)
  const sheet = element ? cellsAt({ scene, element }) : sheetShown(scene)
  if (sheet && !asksForOcr) return { kind: 'cells', place: sheet }
  const opaque = opaquePart(scene.window, scene.elements)
  const byOcr = asksForOcr || (!element && isBare(scene.elements))
  const chosen = element ?? (byOcr ? undefined : contentToRead(scene, opaque))
  if (byOcr || (chosen && isOpaque(chosen, scene.window, scene.elements))) {
    const text = await drawn.textIn(scene, chosen, args.bounds ?? false)
    const source = `OCR of ${chosen ? label(chosen) : windowLabel(scene.window)}`
    return {
      kind: 'text',
      source,
      text,
      notes: unseenRows(scene.elements, chosen),
      gap: asksForOcr ? undefined : DRAWN,
    }
  }
  if (!chosen || chosen.role === 'combobox') await drawn.readChoices(scene)
  if (chosen?.seenValue) return { kind: 'text', source: `OCR of ${label(chosen)}`, text: chosen.seenValue, notes: [] }
  if (!chosen) return windowText(context, scene, opaque)
  const notes = element || args.offset ? [] : besides(scene, chosen)
  if (hasRows(chosen)) return { kind: 'rows', list: chosen, notes }
  const gap =
    can(chosen, 'text', 'value') && !isAsleep(scene) ? undefined : gapIn(scene, [chosen, ...descendants(chosen)])
  return { kind: 'text', source: label(chosen), text: await textIn(reader, chosen), notes, gap }
}

/** For a window without a main content, such as a form. */
async function windowText(
  { reader, screenText }: Uses<'reader' | 'screenText'>,
  scene: Scene,
  opaque: Box | undefined,
): Promise<Content> {
  const parts = besidesBars(scene.window, scene.tops, undefined)
  const part = hasMuteParts(scene.elements) ? scene.window.bounds : (opaque ?? vacantPart(scene.window, scene.elements))
  const painted = part ? await screenText.drawnText(scene, part) : ''
  const source = windowLabel(scene.window)
  if (painted) {
    // The rows of a drawn list are the content. They come with their headings, and titles of panes add nothing to them.
    const drawsRows = scene.elements.some(isMuteList)
    const isFrame = (part: Element): boolean =>
      part.role === 'window' || closest(part, ({ role }) => role === 'header') !== undefined
    const listed = await joinTexts(reader, drawsRows ? parts.filter((part) => !isFrame(part)) : parts)
    const both = {
      source: `${source}, ${drawsRows ? 'starting' : 'ending'} with OCR of what it draws,`,
      text: (drawsRows ? [painted, listed] : [listed, painted]).filter(Boolean).join('\n'),
    }
    return { kind: 'text', ...both, notes: unseenRows(scene.elements, undefined), gap: DRAWN }
  }
  const text = await joinTexts(reader, parts)
  const isUnread = opaque && painted === undefined
  const notes = isUnread ? ['(what it draws was not read; repeat with ocr, or take a screenshot)'] : []
  return { kind: 'text', source, text, notes, gap: isUnread ? DRAWN : gapIn(scene, scene.elements) }
}

/** Why the texts of these elements may not be all that there is. */
function gapIn(scene: Scene, parts: readonly Element[]): string | undefined {
  if (isAsleep(scene)) return ASLEEP
  if (hasGaps(scene)) return 'part of the window was not read'
  const holder = parts.find((part) => part.moreRows || (part.role === 'treeitem' && is(part, 'collapsed')))
  return holder && `${label(holder)} holds more than it shows`
}

function hasRows(element: Element): boolean {
  return (
    element.rowCount !== undefined || element.control === 'combobox' || ['list', 'grid', 'table'].includes(element.role)
  )
}

function isReadable(element: Element): boolean {
  return hasRows(element) || can(element, 'text', 'value') || element.chosen !== undefined
}

/** A dialog inside the window comes first. Where the window draws more than its tree tells, that is its content. */
function contentToRead({ window, elements }: Scene, opaque: Box | undefined): Element | undefined {
  const dialog = innerDialog(elements)
  if (dialog) return dialog
  const readable = elements.filter((element) => mayBeContent(element) && element.role !== 'edit')
  const sole = readable.length === 1 && readable[0]?.role === 'document' ? readable[0] : undefined
  const content = mainContent(window, elements) ?? sole ?? mainPage(window, elements)
  return content && area(opaque) < Math.max(1, area(visibleBounds(content))) ? content : undefined
}

/** A total or a question may stand beside the content, so the rest is not passed over in silence. */
function besides({ window, tops }: Scene, content: Element): string[] {
  const holders = ancestors(content)
  // A rebar has the font and its size beside its toolbars.
  const isRebar = (pane: Element): boolean =>
    !holders.includes(pane) && pane.children.some(({ role }) => role === 'toolbar')
  const around = besidesBars(window, tops, content).filter(
    (element) =>
      !closest(element, (other) => other === content || other.role === 'statusbar' || isRow(other) || isRebar(other)),
  )
  const isField = (element: Element): boolean => mayBeContent(element) || element.role === 'combobox'
  const labels = new Set(around.filter(isField).map(({ name }) => name))
  const texts = around.flatMap((element) => {
    const { role, name } = element
    if (role === 'text') return name && !isCaption(element) && !labels.has(name) ? quote(name, 100) : []
    return isField(element) ? elementLine(element, { without: ['focused'] }) : []
  })
  const shown = fitting(texts, BESIDES_CHARS)
  return texts.length > 0 ? [`(beside it: ${shown.join(', ')}${shown.length < texts.length ? ', …' : ''})`] : []
}

async function textIn(reader: Reader, element: Element): Promise<string> {
  if (is(element, 'password')) {
    throw new ToolError('PATTERN_UNAVAILABLE', `${label(element)} is a password field, which is never read`, {
      next: 'go on without it',
    })
  }
  const parts = descendants(element).filter((part) => !closest(part, ({ role }) => role === 'scrollbar'))
  // A web page's value is its address, and its text may be in its elements alone.
  const isPage = element.role === 'document' && parts.some(({ role, name }) => role === 'text' && name)
  const isLeaf = element.children.length === 0 && element.parent?.control === undefined
  if (isPage) return (can(element, 'text') && (await reader.wholeText(element))) || joinTexts(reader, parts)
  return can(element, 'text', 'value') || isLeaf ? reader.wholeText(element) : joinTexts(reader, [element, ...parts])
}

async function joinTexts(reader: Reader, parts: readonly Element[]): Promise<string> {
  const texts: string[] = []
  for (const part of parts) {
    if (ancestors(part).some((box) => box.role === 'combobox' && box.value && !is(box, 'expanded'))) continue
    if (isRow(part) && part.children.length > 0 && part.role !== 'treeitem') texts.push('')
    else
      texts.push(
        (part.valueLength === undefined ? part.value : await reader.wholeValue(part)) ?? part.seenValue ?? textOf(part),
      )
  }
  return texts.filter((text, position) => text && text !== texts[position - 1]).join('\n')
}

export function textPage(source: string, text: string, page: Page): string[] {
  return pageOfText(source, text, page, `${text.length}${text.length === MAX_DOCUMENT_CHARS ? ' or more' : ''}`)
}

async function rowPage(ask: Look, list: Element, page: Page, range?: CellRange): Promise<string[]> {
  const offset = Math.max(page.offset ?? 0, range?.first.row ?? 0)
  const limit = Math.min(
    page.limit ?? ROWS_PER_PAGE,
    ROWS_PER_PAGE,
    range ? range.last.row + 1 - offset : ROWS_PER_PAGE,
  )
  const { total, headers, rows } = await readRows(ask, list, offset, limit)
  const within = (cells: readonly string[]): string[] =>
    cells.slice(range?.first.column, range && range.last.column + 1)
  return pageOfRows(
    label(list),
    { total, headers: within(headers), rows: rows.map(within) },
    offset,
    range && range.last.row + 1,
  )
}
