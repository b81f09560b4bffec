// Makes controls of the lines and shapes in a window's pixels. All of it is pure.

import type { Shapes, TickBox, Word } from '../../helper/pixel-protocol.ts'
import type { Box } from '../../helper/protocol.ts'
import type { Glimpse } from '../../view/drawn.ts'
import { beyondTree, holds, isHidden, isOnTop, muteControlAt, newTo, samePlace } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { closest, textOf, visibleBounds } from '../../view/element.ts'
import { area, centre, grow, intersect } from '../../view/geometry.ts'
import { isItem, muteControls } from '../../view/mute.ts'
import { fold, resembles } from '../../view/names.ts'
import { fieldsIn, nameOf, roomsOver } from './form.ts'
import type { OcrLine } from './ocr/lines.ts'
import { around, inReadingOrder, toLines } from './ocr/lines.ts'

/** In heights of the text beside it. */
const TICK_BOX_SIDE = 2.2
/** In heights of the line. */
const SPACE = 0.6
/** In heights of the line: the strip at a menu's left, which holds check marks and icons. */
const MENU_GUTTER = 1.5
const MAX_CAPTION_LINES = 3
/** OCR makes up to this many letters of an icon. */
const ICON_LETTERS = 3
/** In pixels. OCR makes letters of lower specks too, such as a frame's corner. */
const MIN_LETTER_HEIGHT = 4

/** A place that holds a text of its own. */
interface Cell {
  readonly bounds: Box
  readonly of?: Element
}

/** Cuts each line where it runs from one control into the next, and drops what OCR has made of check boxes and icons. */
export function separate(
  lines: readonly OcrLine[],
  { boxes, ticks = [] }: Shapes,
  tree: readonly Element[],
): OcrLine[] {
  const shapes = boxes.map((bounds): Cell => ({ bounds }))
  const cells = [...shapes, ...cellsOf(tree)].sort((a, b) => area(a.bounds) - area(b.bounds))
  const popups = tree.filter(({ parent }) => !parent)
  const cellOf = ({ bounds }: Word): Box | undefined => {
    const popup = popups.findLast((top) => holds(top.bounds, bounds))
    if (popup) return (muteControlAt(bounds, tree) ?? popup).bounds
    return cells.find((cell) => holds(cell.bounds, bounds) && (!cell.of || isOnTop(cell.of, bounds, tree)))?.bounds
  }
  const words = lines.flatMap((line) => line.words)
  const tickBoxes = [...boxes, ...ticks.map(({ bounds }) => bounds)].filter((box) =>
    words.some(
      (word) => standsBefore(box, word.bounds) && !holds(box, word.bounds) && cellOf(word)?.height !== box.height,
    ),
  )
  const isMenuMark = ({ text, bounds }: Word, line: Word): boolean =>
    text.length < ICON_LETTERS &&
    /\D/.test(text) &&
    popups.some(
      (menu) =>
        menu.role === 'menu' &&
        holds(
          menu.bounds && { ...menu.bounds, width: MENU_GUTTER * Math.max(line.bounds.height, bounds.width) },
          bounds,
        ),
    )
  const parts = lines.flatMap((line) => {
    const groups = new Map<Box | undefined, Word[]>()
    let [previous, cell]: [Word?, Box?] = []
    for (const word of line.words.filter(
      (one) => !isMenuMark(one, line) && !tickBoxes.some((box) => holds(box, one.bounds)),
    )) {
      // A row's text may run on past the last heading.
      const gap = previous ? word.bounds.x - previous.bounds.x - previous.bounds.width : Number.POSITIVE_INFINITY
      const row = previous && gap <= SPACE * line.bounds.height ? muteControlAt(previous.bounds, tree) : undefined
      const own = cellOf(word)
      if (!row || area(own) !== area(visibleBounds(row))) cell = own
      groups.set(cell, [...(groups.get(cell) ?? []), word])
      previous = word
    }
    const [first] = groups.values()
    return first?.length === line.words.length ? [line] : [...groups.values()].flatMap(toLines)
  })
  const isSpeck = ({ text, bounds }: Word): boolean => bounds.height < MIN_LETTER_HEIGHT && /^\p{L}+$/u.test(text)
  return inReadingOrder(parts.filter((line) => !isSpeck(line) && !isRowIcon(line, parts, tree)))
}

/** The mute lists, the fullest first, each under its headings and with tabs between a row's cells. Then all other lines. */
export function textOfLines(lines: readonly Word[], tree: readonly Element[]): string {
  const lists = new Map<Element, Map<Element, string[]>>()
  const others: string[] = []
  for (const line of lines) {
    const row = muteControlAt(line.bounds, tree)
    if (row?.parent && isItem(row)) {
      const rows = lists.get(row.parent) ?? new Map<Element, string[]>()
      const earlier = rows.get(row) ?? (isUnderLaterHeading(line, row, tree) ? [''] : [])
      if (!isHidden(row, tree)) lists.set(row.parent, rows.set(row, [...earlier, line.text]))
    } else if (!isListNoise(line, tree)) others.push(line.text)
  }
  const tables = [...lists].map(([list, rows]) => {
    const headings = titledHeadings(list, tree).map(textOf)
    return [...(headings.length > 1 ? [headings] : []), ...rows.values()]
  })
  const fullestFirst = tables.sort((a, b) => b.flat().length - a.flat().length)
  return [...fullestFirst.flat().map((cells) => cells.join('\t')), ...others].join('\n')
}

/** What OCR makes of the borders, scroll arrows and tree lines in and around a mute list. */
function isListNoise({ text, bounds }: Word, tree: readonly Element[]): boolean {
  const isNear = ({ parent }: Element): boolean =>
    parent?.bounds !== undefined && intersect(grow(parent.bounds, bounds.height, bounds.height), bounds) !== undefined
  return (
    text.length <= ICON_LETTERS &&
    muteControls(tree).some((row) => isItem(row) && isNear(row)) &&
    !muteControlAt(bounds, tree) &&
    !tree.some((top) => !top.parent && holds(top.bounds, bounds))
  )
}

function titledHeadings(list: Element, tree: readonly Element[]): Element[] {
  return headingsOver(list, tree).filter(({ name }) => name)
}

function isUnderLaterHeading({ bounds }: Word, { parent }: Element, tree: readonly Element[]): boolean {
  const [, second] = parent ? titledHeadings(parent, tree) : []
  return second?.bounds !== undefined && bounds.x >= second.bounds.x
}

/** The columns that can be seen at the top of a list, from left to right. */
function headingsOver(list: Element, tree: readonly Element[]): Element[] {
  const { bounds: box, parent } = list
  return tree.filter((column) => {
    const bounds = column.role === 'column' ? visibleBounds(column) : undefined
    if (!box || !bounds || (parent && !closest(column, (outer) => outer === parent))) return false
    return (
      Math.abs(centre(bounds).y - box.y) <= bounds.height && bounds.x < box.x + box.width && centre(bounds).x > box.x
    )
  })
}

/** While a menu is open, only it is read. It cuts through the words around it. */
export function isReadable(box: Box, tree: readonly Element[]): boolean {
  const menus = tree.filter(({ role, parent }) => role === 'menu' && !parent)
  return menus.length === 0 || menus.some(({ bounds }) => holds(bounds, box))
}

/** What a frame shows and the tree lacks. `earlier` is what the last reading found, in screen pixels. */
export function glimpsesOf(
  lines: readonly OcrLine[],
  shapes: Shapes,
  tree: readonly Element[],
  earlier: readonly Glimpse[],
): Glimpse[] {
  const { boxes, ticks = [] } = shapes
  const readable = (box: Box): boolean => isReadable(box, tree)
  const found = beyondTree(
    lines.filter(({ bounds }) => readable(bounds)),
    boxes.filter(readable),
    tree,
  )
  const captions = new Map<Element, OcrLine[]>()
  const loose: Word[] = []
  for (const line of found.lines) {
    const control = muteControlAt(line.bounds, tree)
    if (control) captions.set(control, [...(captions.get(control) ?? []), line])
    else if (!isListNoise(line, tree)) loose.push(line)
  }
  const fields = fieldsAmong(shapes, loose, tree, earlier).filter(({ bounds }) => readable(bounds))
  const taken = new Set(fields.flatMap(({ label, lines }) => [label, ...lines]))
  const inField = (box: Box): boolean => fields.some(({ bounds }) => holds(bounds, box))
  const texts = [
    ...[...captions]
      .filter(([control]) => !isHidden(control, tree))
      .map(([control, parts]) => withTick(captionOf(control, parts, captions, tree), control, parts, ticks)),
    ...fields.map(
      (field): Glimpse => ({
        ...{ source: 'ocr', kind: 'field', bounds: field.bounds, name: nameOf(field), multiline: field.isTall },
        value: field.lines.map(({ text }) => text).join(' ') || undefined,
      }),
    ),
    ...joinWrapped(
      loose.filter((line) => !taken.has(line)),
      boxes,
    ).map((line) => textOrCheckBox(line, ticks)),
  ]
  const isTick = (box: Box): boolean =>
    texts.some(({ kind, bounds }) => kind === 'tick' && holds(bounds, box) && box.height <= 2 * bounds.height)
  const unnamed = found.boxes.filter((box) => !inField(box) && !isTick(box))
  return [...inReadingOrder(texts), ...unnamed.map((bounds): Glimpse => ({ source: 'box', bounds }))]
}

function textOrCheckBox({ text: name, bounds }: Word, ticks: readonly TickBox[]): Glimpse {
  const tick = ticks.find((box) => standsBefore(box.bounds, bounds))
  if (!tick) return { source: 'ocr', name, bounds }
  const width = bounds.x + bounds.width - tick.bounds.x
  return { source: 'ocr', kind: 'tick', name, isChecked: tick.isChecked, bounds: { ...tick.bounds, width } }
}

/** Tk tells of a check box only that it is a button. */
function withTick(caption: Glimpse, control: Element, [first]: readonly Word[], ticks: readonly TickBox[]): Glimpse {
  const tick = ticks.find(({ bounds }) => first && holds(caption.bounds, bounds) && standsBefore(bounds, first.bounds))
  return tick && control.role === 'button' ? { ...caption, isChecked: tick.isChecked } : caption
}

/**
 * The lines that `read` shows and no element is named after: a row's other cells, a field's value, a document's lines.
 * Part of a caption is left out, since it may say the opposite of the whole.
 */
export function otherLines(
  lines: readonly OcrLine[],
  elements: readonly Element[],
  drawn: readonly Element[],
): Glimpse[] {
  const isPart = ({ text, bounds }: Word): boolean =>
    [...elements, ...drawn].some(
      (element) =>
        element.children.length === 0 &&
        element.role !== 'document' &&
        holds(element.pixels?.control?.bounds ?? visibleBounds(element), bounds) &&
        [textOf(element), element.pixels ? '' : (element.value ?? '')].some(
          (own) => own !== '' && (fold(own).includes(fold(text)) || resembles(own, text)),
        ),
    )
  const inFrame = ({ bounds }: Word): boolean =>
    elements.some((element) => closest(element, ({ role }) => role === 'titlebar') && holds(element.bounds, bounds))
  const isCut = ({ bounds }: Word): boolean => {
    const control = muteControlAt(bounds, elements)
    return control !== undefined && isHidden(control, elements)
  }
  return lines
    .filter((line) => isReadable(line.bounds, elements) && !isPart(line) && !inFrame(line) && !isCut(line))
    .map(({ text, bounds }) => ({ source: 'ocr', name: text, bounds }))
}

function fieldsAmong(
  { wells, boxes, underlines = [] }: Shapes,
  lines: readonly Word[],
  tree: readonly Element[],
  earlier: readonly Glimpse[],
): ReturnType<typeof fieldsIn> {
  const isNew = newTo(tree)
  // Selected text cuts a field's face into pieces.
  const old = earlier.filter(
    ({ kind, bounds }) =>
      kind === 'field' && boxes.some((box) => holds(bounds, box) && box.height <= 1.5 * bounds.height),
  )
  const labels = tree.flatMap((element) => {
    const bounds = element.role === 'text' && visibleBounds(element)
    return bounds && element.name ? [{ text: element.name, bounds }] : []
  })
  const rooms = roomsOver(underlines, boxes, [...lines, ...labels])
  const find = (kept: readonly Glimpse[]): ReturnType<typeof fieldsIn> => {
    const known = kept.map(({ bounds }) => bounds)
    const all = [...known, ...[...wells, ...rooms].filter((well) => !known.some((field) => holds(field, well)))]
    const usable = all.filter((well) => isNew(well) && !muteControlAt(well, tree))
    // Without a label, a line is just a line.
    return fieldsIn(usable, boxes, [...lines, ...labels], known).filter(
      ({ label, bounds }) => label || !rooms.includes(bounds),
    )
  }
  const fields = find(old)
  const confirmed = old.filter(({ name, bounds }) =>
    name === undefined
      ? wells.some((well) => samePlace(well, bounds))
      : fields.some((field) => field.bounds === bounds && nameOf(field) === name),
  )
  return confirmed.length === old.length ? fields : find(confirmed)
}

function captionOf(
  control: Element,
  lines: readonly Word[],
  all: ReadonlyMap<Element, readonly Word[]>,
  tree: readonly Element[],
): Glimpse {
  const whole = visibleBounds(control) as Box
  const [first] = lines
  const texts = lines.map(({ text }) => text)
  if (!first || !isItem(control)) return { source: 'ocr', kind: 'caption', name: texts.join(' '), bounds: whole }
  // Where OCR has missed a row's name, the date in its next column is not its name.
  const siblings = [...all].flatMap(([row, parts]) => (row.parent === control.parent ? [parts] : []))
  const startsLater = siblings.filter(
    ([name, next]) =>
      name && next && name.bounds.x + name.bounds.width < first.bounds.x && next.bounds.x <= centre(first.bounds).x,
  )
  const name =
    isUnderLaterHeading(first, control, tree) || 2 * startsLater.length >= siblings.length ? undefined : texts.shift()
  return {
    ...{ source: 'ocr', kind: 'caption', list: control.parent?.key, name, value: texts.join('  ') || undefined },
    // With room for one more letter, "Item 1" does not look like "Item 10".
    bounds: name === undefined ? whole : (intersect(grow(first.bounds, first.bounds.height, 0), whole) ?? whole),
  }
}

/** The centred lines of a button are one caption: "Don't" over "publish" is no "publish". */
function joinWrapped(lines: readonly Word[], boxes: readonly Box[]): Word[] {
  let result = [...lines]
  for (const box of boxes) {
    const inside = result.filter(({ bounds }) => holds(box, bounds))
    const [first] = inside
    if (!first || inside.length < 2 || inside.length > MAX_CAPTION_LINES) continue
    const bounds = around(inside)
    const isCentred = inside.every((line) => Math.abs(centre(line.bounds).x - centre(box).x) <= first.bounds.height / 2)
    const isClose = bounds.height <= 1.6 * inside.reduce((sum, line) => sum + line.bounds.height, 0)
    const text = inside.map((line) => line.text).join(' ')
    if (isCentred && isClose) result = [...result.filter((line) => !inside.includes(line)), { text, bounds }]
  }
  return result
}

/** The places in the tree that hold a text of their own. A mute row has one under each heading above its list. */
function cellsOf(tree: readonly Element[]): Cell[] {
  const inColumns = (row: Element): Cell[] => {
    const whole = visibleBounds(row)
    if (!row.parent || !whole) return []
    return headingsOver(row.parent, tree).flatMap((column) => {
      const { x, width } = visibleBounds(column) as Box
      const bounds = intersect(whole, { ...whole, x, width })
      return bounds ? [{ bounds, of: row }] : []
    })
  }
  const controls = tree.filter(({ children, role }) => children.length === 0 && role !== 'text')
  const labels = tree.filter(({ role, hwnd }) => role === 'text' && hwnd !== undefined)
  const mute = muteControls(tree)
  return [
    ...[...controls, ...labels, ...mute].flatMap((of) => {
      const bounds = visibleBounds(of)
      return bounds ? [{ bounds, of }] : []
    }),
    ...mute.flatMap(inColumns),
  ]
}

/** A small square just before a word. */
function standsBefore(box: Box, word: Box): boolean {
  const gap = word.x - box.x - box.width
  const isSmallSquare = Math.abs(box.width - box.height) <= 2 && box.height <= TICK_BOX_SIDE * word.height
  return isSmallSquare && gap >= -2 && gap <= box.width && holds({ ...box, x: word.x, width: word.width }, word)
}

/** A letter or two before a mute row's text: before the first heading, as tall as the row, or where most other rows have nothing. */
function isRowIcon(line: OcrLine, lines: readonly OcrLine[], tree: readonly Element[]): boolean {
  const { text, bounds } = line
  const row = text.length <= ICON_LETTERS && /\D/.test(text) ? muteControlAt(bounds, tree) : undefined
  const list = row && isItem(row) ? row.parent?.bounds : undefined
  if (!row?.bounds || !row.parent || !list) return false
  const [heading] = titledHeadings(row.parent, tree)
  if (heading?.bounds && centre(bounds).x < heading.bounds.x) return true
  const [first, next] = lines.filter((other) => holds(row.bounds, other.bounds)).sort((a, b) => a.bounds.x - b.bounds.x)
  if (first !== line || !next) return false
  const column = (box: Box): number =>
    lines.filter((other) => intersect(other.bounds, { ...list, x: box.x, width: box.width })).length
  return (
    bounds.height > Math.max(next.bounds.height, 0.8 * row.bounds.height) || 2 * column(bounds) <= column(next.bounds)
  )
}
