import type { Word } from '../helper/pixel-protocol.ts'
import type { Box, WindowInfo } from '../helper/protocol.ts'
import { closest, type Element, hasUnreadRows, isActionable, isRow, visibleBounds } from '../view/element.ts'
import { area, centre, contains, formatPlace, intersect, shift } from '../view/geometry.ts'
import { hasMuteParts, isItem, isMuteList, isMuteMenu, muteControls } from './mute.ts'
import { looksSame } from './signature.ts'

const SAME_PLACE_PIXELS = 4
/** With fewer elements than this, a window's content must be drawn. */
const BARE_TREE = 3

export type PixelSource = NonNullable<Element['pixels']>['source']

/** Something seen in a window's pixels. */
export interface Sighting {
  readonly source: PixelSource
  readonly name?: string | undefined
  /** What a field holds, or the rest of a row's text. */
  readonly value?: string | undefined
  /** A `field` is for text, and its bounds are those of its inside. A `caption` is the text of a control that the tree has. A `tick` is a check box with its text. */
  readonly kind?: 'field' | 'caption' | 'tick' | undefined
  /** Set where it has a check box. */
  readonly isChecked?: boolean | undefined
  /** It shows the dots of a password. */
  readonly masked?: boolean | undefined
  readonly multiline?: boolean | undefined
  /** The key of a caption's list, since two lists may show the same name. */
  readonly list?: string | undefined
  /** From the window's corner, so that it moves with the window. */
  readonly bounds: Box
  readonly signature: string
}

/** Something seen at a place on the screen. */
export type Glimpse = Omit<Sighting, 'signature'>

export interface PixelItem extends Sighting {
  readonly key: string
}

/** What is known of one window's pixels. */
export interface Layer {
  readonly items: readonly PixelItem[]
  /** What an open menu hides. It cannot be acted on, but gets its index back when it shows again. */
  readonly covered?: readonly PixelItem[] | undefined
  /** The frame that the items were read from, if they are all there is in it. */
  readonly hash?: string | undefined
  /** Whether the agent's view of the window includes the items. */
  readonly shown: boolean
  /** The agent asked for them, so they stay in its view although the tree is not bare. */
  readonly asked?: boolean | undefined
}

/** A caption is known by its pixels, and has the role and the states of the control that now lies there. */
export function drawnElement(item: PixelItem, window: WindowInfo, tree: readonly Element[]): Element {
  const { key, name, value, multiline, kind, source, isChecked } = item
  const bounds = shift(item.bounds, window.bounds.x, window.bounds.y)
  const control = kind === 'caption' ? muteControlAt(bounds, tree) : undefined
  const role = kind === 'field' ? 'edit' : ({ ocr: 'text', box: 'box', model: 'object' } as const)[source]
  const place = control && isItem(control) ? undefined : formatPlace(bounds, window.bounds)
  const states = control?.states ?? (item.masked ? (['password'] as const) : [])
  const element: Element = {
    ...{ key, name, value, multiline, bounds, index: 0, type: 0, depth: 0, children: [], window: window.id },
    role: isChecked === undefined ? (control?.role ?? role) : 'checkbox',
    states: isChecked && !states.includes('checked') ? ['checked', ...states] : states,
    // The state of anything else is only drawn too.
    can: control && isItem(control) ? control.can.filter((ability) => ability === 'select') : [],
    parent: control?.parent,
    pixels: { source, place, control },
  }
  // Not every app takes a click on the text for one on its box.
  return kind === 'tick' ? { ...element, face: { ...element, bounds: { ...bounds, width: bounds.height } } } : element
}

export function muteControlAt(box: Box, tree: readonly Element[]): Element | undefined {
  const here = muteControls(tree).filter((control) => holds(visibleBounds(control), box))
  return here.findLast((control) => isOnTop(control, box, tree))
}

/**
 * The branches of a view. A mute item gives its place to its caption, or is left out while it cannot be seen.
 * All else that is drawn comes after the tree.
 */
export function withCaptions(tops: readonly Element[], tree: readonly Element[], drawn: readonly Element[]): Element[] {
  const captions = new Map(drawn.map((element) => [element.pixels?.control, element]))
  const copy = (element: Element, parent: Element | undefined): Element[] => {
    const caption = captions.get(element)
    if (caption && !isItem(element)) return []
    const hidden = hiddenItems(element, tree)
    const twin: Element = { ...(caption ?? element), parent, children: [] }
    if (hidesRows(element, tree)) twin.hidesDrawnRows = true
    twin.children.push(...element.children.flatMap((child) => (hidden.includes(child) ? [] : copy(child, twin))))
    return [twin]
  }
  const branches = muteControls(tree).length > 0 ? tops.flatMap((top) => copy(top, top.parent)) : tops
  return [...branches, ...drawn.filter(({ pixels }) => pixels?.place)]
}

/** Whether a mute list has rows that OCR cannot see. */
export function hidesRows(list: Element, tree: readonly Element[]): boolean {
  return hiddenItems(list, tree).length > 0 || (hasUnreadRows(list) && isMuteList(list))
}

function hiddenItems(list: Element, tree: readonly Element[]): Element[] {
  return isMuteList(list) ? list.children.filter((row) => isRow(row) && isHidden(row, tree)) : []
}

/** Not wholly in view, or partly under a popup or another inner window, so that OCR would read half a name. */
export function isHidden(row: Element, tree: readonly Element[]): boolean {
  const bounds = visibleBounds(row)
  const covers = tree.filter(({ parent, role }) => (parent ? role === 'window' : role !== 'tooltip'))
  const shared = covers.flatMap((cover) => (bounds && cover.bounds && intersect(bounds, cover.bounds)) ?? [])
  const bar = row.parent?.children.find(
    ({ role, bounds: box }) => role === 'scrollbar' && box && box.width > box.height,
  )
  const cutOff =
    (row.bounds?.height ?? 0) -
    (bounds?.height ?? 0) +
    ((bounds && bar?.bounds && intersect(bounds, bar.bounds))?.height ?? 0)
  return !bounds || cutOff > bounds.height / 4 || shared.some((part) => !isOnTop(row, part, covers))
}

export function isDrawnField({ pixels, role }: Element): boolean {
  return pixels !== undefined && role === 'edit'
}

export function isDrawnCheckBox({ pixels, role }: Element): boolean {
  return pixels !== undefined && role === 'checkbox'
}

export function inTitleBar(element: Element): boolean {
  return closest(element, ({ role }) => role === 'titlebar') !== undefined
}

/** Whether a tree says next to nothing about what its window shows. */
export function isBare(elements: readonly Element[]): boolean {
  if (elements.some(isMuteMenu)) return true
  const content = elements.filter(
    (element) => !inTitleBar(element) && !closest(element, ({ role }) => role === 'menubar'),
  )
  const telling = content.filter(
    (element) => isActionable(element) || element.rowCount !== undefined || (element.role === 'text' && element.name),
  )
  return telling.length < BARE_TREE && !telling.some(({ hwnd, can }) => hwnd !== undefined || can.includes('text'))
}

/** Whether a window cannot be used without reading its pixels. */
export function isMostlyDrawn(elements: readonly Element[]): boolean {
  return isBare(elements) || hasMuteParts(elements)
}

/** The lines and boxes that the tree does not already account for. A box around text is that text's button. */
export function beyondTree<Line extends Word>(
  lines: readonly Line[],
  boxes: readonly Box[],
  tree: readonly Element[],
): { lines: Line[]; boxes: Box[] } {
  const isNew = newTo(tree)
  const squeeze = (text: string): string => text.replace(/\s/g, '').toLowerCase()
  // Two lists may well show the same name, so an element without a place accounts for no mute control's text.
  const isCaption = (line: Line): boolean =>
    !muteControlAt(line.bounds, tree) &&
    tree.some(
      ({ name, bounds }) => name && squeeze(name) === squeeze(line.text) && (!bounds || intersect(bounds, line.bounds)),
    )
  const frames = (box: Box): boolean =>
    tree.some(({ bounds }) => bounds && area(intersect(bounds, box)) > 0.7 * Math.max(area(bounds), area(box)))
  const inMenu = (line: Line): boolean => tree.some((menu) => isMuteMenu(menu) && holds(menu.bounds, line.bounds))
  return {
    lines: lines.filter((line) => inMenu(line) || (isNew(line.bounds) && !isCaption(line))),
    boxes: boxes.filter(
      (box) =>
        isNew(box) &&
        !frames(box) &&
        !tree.some(({ role, bounds }) => role === 'list' && holds(bounds, box)) &&
        !muteControlAt(box, tree) &&
        !lines.some(({ bounds }) => holds(box, bounds) || holds(bounds, box)),
    ),
  }
}

/** A test of whether the tree is silent on what lies at a place. */
export function newTo(tree: readonly Element[]): (box: Box) => boolean {
  const mute = new Set(muteControls(tree))
  const speaksForItself = (element: Element): boolean => {
    const { role, name, value, children } = element
    if (role === 'titlebar' || role === 'scrollbar' || role === 'header' || role === 'column') return true
    if (role === 'menubar') return children.length > 0 && !isMuteList(element)
    if (role === 'text') return name !== undefined
    if (role === 'document') return value !== undefined
    return isActionable(element) && !closest(element, (outer) => mute.has(outer))
  }
  const known = tree.filter(speaksForItself).map((element) => ({ element, bounds: visibleBounds(element) }))
  return (box) => !known.some(({ element, bounds }) => holds(bounds, box) && isOnTop(element, box, tree))
}

/** Whether no popup, and no other window inside the window, lies over the element there. Those come from front to back. */
export function isOnTop(element: Element, box: Box, tree: readonly Element[]): boolean {
  const cover =
    tree.findLast(({ parent, bounds }) => !parent && holds(bounds, box)) ??
    tree.find((inner) => inner.role === 'window' && holds(visibleBounds(inner), box))
  return !cover || closest(element, (outer) => outer === cover) !== undefined
}

/** Whether the middle of one box lies in another. */
export function holds(outer: Box | undefined, inner: Box): boolean {
  return outer !== undefined && contains(outer, centre(inner))
}

/** A sighting is an earlier item if it is alike and in the same place, or has moved and is the only one alike, then and now. */
export function recognise(
  earlier: readonly PixelItem[],
  sightings: readonly Sighting[],
  newKey: () => string,
): PixelItem[] {
  const taken = new Set<string>()
  return sightings.map((sighting) => {
    const before = earlier.filter((item) => alike(item, sighting))
    const unique = before.length === 1 && sightings.filter((other) => alike(other, sighting)).length === 1
    const known = unique ? before[0] : before.find(({ bounds }) => samePlace(bounds, sighting.bounds))
    const key = known && !taken.has(known.key) ? known.key : newKey()
    taken.add(key)
    return { ...sighting, key }
  })
}

export function samePlace(a: Box, b: Box): boolean {
  return Math.hypot(centre(a).x - centre(b).x, centre(a).y - centre(b).y) <= SAME_PLACE_PIXELS
}

function alike(a: Sighting, b: Sighting): boolean {
  if (a.source !== b.source || a.kind !== b.kind || a.list !== b.list) return false
  if (a.kind && a.name === undefined)
    return b.name === undefined && samePlace(a.bounds, b.bounds) && (a.kind === 'field' || a.value === b.value)
  return a.source === 'box' ? a.signature === b.signature || looksSame(a.signature, b.signature) : a.name === b.name
}
