// The parts of an otherwise readable window whose content is only drawn.

import type { Box, WindowInfo } from '../helper/protocol.ts'
import { isMessageBox, messageParts } from './dialogs.ts'
import { hidesRows, inTitleBar, isBare } from './drawn.ts'
import type { Element } from './element.ts'
import { can, visibleBounds } from './element.ts'
import { area, around, intersect, sameBox } from './geometry.ts'
import { isDialog, label } from './lines.ts'
import { isMuteList, muteControls } from './mute.ts'
import type { Role } from './roles.ts'

const SURFACES: ReadonlySet<Role> = new Set(['pane', 'custom', 'group', 'image', 'document', 'edit', 'window'])
const LARGE_SHARE = 0.2
/** A question needs little room. */
const LARGE_SHARE_OF_BOX = 0.08

/** Around all that an otherwise readable window only draws: its mute controls, and a large surface. */
export function opaquePart(window: WindowInfo, elements: readonly Element[]): Box | undefined {
  if (window.minimized || isBare(elements)) return undefined
  const parts = [...muteControls(elements).map(visibleBounds), opaqueSurface(window, elements)].flatMap(
    (box) => box ?? [],
  )
  const corners = parts.flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ])
  return parts.length > 0 ? around(corners) : undefined
}

/** Whether all that an element shows is only drawn. */
export function isOpaque(element: Element, window: WindowInfo, elements: readonly Element[]): boolean {
  const [surface, bounds] = [opaqueSurface(window, elements), visibleBounds(element)]
  return isMuteList(element) || (surface !== undefined && bounds !== undefined && sameBox(surface, bounds))
}

/** A note for a reading by OCR that could not see all rows, of the window or of one list. */
export function unseenRows(elements: readonly Element[], only?: Element): string[] {
  const list = (only ? [only] : elements).find((element) => hidesRows(element, elements))
  return list
    ? [`note: ${label(list)} draws its rows, and those out of view were not read; scroll it, then repeat`]
    : []
}

/** The largest element that takes up much of the window, and tells nothing of what it shows. */
function opaqueSurface(window: WindowInfo, elements: readonly Element[]): Box | undefined {
  const isBox = isDialog(window) && isMessageBox(elements)
  if (isBox && messageParts(elements).length === 0) return window.bounds
  const isMute = (element: Element): boolean =>
    SURFACES.has(element.role) &&
    !element.value &&
    !can(element, 'text', 'value') &&
    element.control === undefined &&
    !element.cut &&
    element.children.every(({ role }) => role === 'scrollbar')
  const leaves = elements.filter(({ children }) => children.length === 0)
  // A backdrop is as large, but has the window's real content on top of it.
  const isBackdrop = (surface: Element, box: Box): boolean =>
    leaves.filter(
      (leaf) =>
        leaf !== surface &&
        leaf.name &&
        !inTitleBar(leaf) &&
        leaf.parent?.role !== 'scrollbar' &&
        leaf.window === surface.window &&
        leaf.bounds &&
        area(intersect(leaf.bounds, box)) === area(leaf.bounds),
    ).length > 2
  const least = area(window.bounds) * (isBox ? LARGE_SHARE_OF_BOX : LARGE_SHARE)
  return elements
    .filter(isMute)
    .flatMap((surface) => {
      const box = visibleBounds(surface)
      return box && area(box) >= least && !isBackdrop(surface, box) ? [box] : []
    })
    .sort((a, b) => area(b) - area(a))[0]
}

/** The tallest strip across a window in which its tree has nothing, if that is large. It may be blank, or painted by the window itself. */
export function vacantPart({ bounds, minimized }: WindowInfo, elements: readonly Element[]): Box | undefined {
  const taken = elements
    .filter((element) => element.children.length === 0 || element.rowCount !== undefined || !SURFACES.has(element.role))
    .flatMap((element) => visibleBounds(element) ?? [])
    .sort((a, b) => a.y - b.y)
  let [top, tallest] = [bounds.y, { ...bounds, height: 0 }]
  for (const { y, height } of [...taken, { y: bounds.y + bounds.height, height: 0 }]) {
    if (y - top > tallest.height) tallest = { ...bounds, y: top, height: y - top }
    top = Math.max(top, y + height)
  }
  return !minimized && tallest.height >= 2 * LARGE_SHARE * bounds.height ? tallest : undefined
}
