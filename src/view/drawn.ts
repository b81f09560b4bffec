import type { Word } from '../helper/pixel-protocol.ts'
import type { Box, WindowInfo } from '../helper/protocol.ts'
import { closest, type Element, isActionable, visibleBounds } from '../view/element.ts'
import { area, centre, contains, formatPlace, intersect, shift } from '../view/geometry.ts'
import { isRow, textOf } from './element.ts'
import { looksSame } from './signature.ts'

const SAME_PLACE_PIXELS = 4
/** With fewer elements than this, a window's content must be drawn. */
const BARE_TREE = 3

export type PixelSource = NonNullable<Element['pixels']>['source']

/** Something seen in a window's pixels. */
export interface Sighting {
  readonly source: PixelSource
  readonly name?: string | undefined
  /** From the window's corner, so that it moves with the window. */
  readonly bounds: Box
  readonly signature: string
}

export interface PixelItem extends Sighting {
  readonly key: string
}

/** What is known of one window's pixels. */
export interface Layer {
  readonly items: readonly PixelItem[]
  /** The frame that the items were read from, if they are all there is in it. */
  readonly hash?: string | undefined
  /** Whether the agent's view of the window includes the items. */
  readonly shown: boolean
  /** The agent asked for them, so they stay in its view although the tree is not bare. */
  readonly asked?: boolean | undefined
}

export function drawnElement({ key, name, source, bounds: own }: PixelItem, window: WindowInfo): Element {
  const bounds = shift(own, window.bounds.x, window.bounds.y)
  const role = ({ ocr: 'text', box: 'box', model: 'object' } as const)[source]
  const pixels = { source, place: formatPlace(bounds, window.bounds) }
  const alone = { depth: 0, parent: undefined, children: [] }
  return { ...alone, key, name, role, bounds, pixels, index: 0, type: 0, states: [], can: [], window: window.id }
}

export function inTitleBar(element: Element): boolean {
  return closest(element, ({ role }) => role === 'titlebar') !== undefined
}

/** An open popup menu that lists no items, as an owner-drawn one may. */
export function isMuteMenu({ role, parent, children }: Element): boolean {
  return role === 'menu' && !parent && children.length === 0
}

/** A list whose app draws the rows, so that the tree has no text for them, or the name of their class. */
function isMuteList({ role, children }: Element): boolean {
  const names = new Set(children.filter(isRow).map(textOf))
  return role === 'list' && names.size === 1 && /^$|^[A-Z]\w*(?:[.+][A-Z]\w*)+$/.test([...names].join(''))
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

/** The lines and boxes that the tree does not already account for. A box around text is that text's button. */
export function beyondTree<Line extends Word>(
  lines: readonly Line[],
  boxes: readonly Box[],
  tree: readonly Element[],
): { lines: Line[]; boxes: Box[] } {
  const speaksForItself = (element: Element): boolean =>
    element.role === 'titlebar' ||
    element.role === 'scrollbar' ||
    ((isActionable(element) || element.role === 'text' || element.role === 'header' || element.role === 'column') &&
      (element.role !== 'document' || element.value !== undefined))
  const known = tree
    .filter((element) => speaksForItself(element) && !closest(element, isMuteList))
    .flatMap((element) => visibleBounds(element) ?? [])
  const isNew = (box: Box): boolean => !known.some((bounds) => contains(bounds, centre(box)))
  const squeeze = (text: string): string => text.replace(/\s/g, '').toLowerCase()
  const isCaption = (line: Line): boolean =>
    tree.some(
      ({ name, bounds }) => name && squeeze(name) === squeeze(line.text) && (!bounds || intersect(bounds, line.bounds)),
    )
  const frames = (box: Box): boolean =>
    tree.some(({ bounds }) => bounds && area(intersect(bounds, box)) > 0.7 * Math.max(area(bounds), area(box)))
  // What the tree has at that place lies beneath the menu.
  const inMenu = (line: Line): boolean =>
    tree.some((menu) => isMuteMenu(menu) && menu.bounds && contains(menu.bounds, centre(line.bounds)))
  return {
    lines: lines.filter((line) => inMenu(line) || (isNew(line.bounds) && !isCaption(line))),
    boxes: boxes.filter(
      (box) =>
        isNew(box) &&
        !frames(box) &&
        !lines.some(({ bounds }) => contains(box, centre(bounds)) || contains(bounds, centre(box))),
    ),
  }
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
  if (a.source !== b.source) return false
  return a.source === 'box' ? a.signature === b.signature || looksSame(a.signature, b.signature) : a.name === b.name
}
