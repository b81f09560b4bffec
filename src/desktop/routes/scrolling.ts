// The routes by which a list or page is scrolled.

import type { Element } from '../../view/element.ts'
import {
  ancestors,
  can,
  closest,
  hasUnreadRows,
  isInView,
  rowNumbers,
  scrolls,
  visibleBounds,
} from '../../view/element.ts'
import { area } from '../../view/geometry.ts'
import { profileOf } from '../profiles/index.ts'
import type { Place } from '../read/scene.ts'
import type { Intent, Route } from './route.ts'
import { byMouse, byPattern, holding } from './route.ts'

/** The default of Windows. */
const LINES_PER_NOTCH = 3
const PIXELS_PER_NOTCH = 60

type Scroll = Extract<Intent, { kind: 'scroll' }>

export function revealRoute(element: Element): Route {
  if (isInView(element.face ?? element)) return { via: 'scrollIntoView', steps: [] }
  const item = closest(element, (candidate) => can(candidate, 'scrollItem') || scrolls(candidate))
  if (item && can(item, 'scrollItem')) return byPattern(item, { op: 'scrollIntoView' })
  const row = closest(element, (candidate) => candidate.row !== undefined)?.row
  const list = ancestors(element).find(({ rowCount }) => rowCount !== undefined)
  if (list && row !== undefined) return rowRoute(list, row)
  return { via: 'wheel', needs: 'foreground', steps: [{ kind: 'wheelIntoView' }] }
}

export function rowRoute(list: Element, row: number, column?: number): Route {
  return { via: 'scrollIntoView', steps: [{ kind: 'scrollToRow', list, row, column }] }
}

/** What a scroll at this place would move, where the tree shows that. */
export function scrollerOf({ element, point, scene }: Place, { direction }: Scroll): Element | undefined {
  // A WinForms grid scrolls, but only by wheel.
  const moves = (candidate: Element): boolean =>
    hasPattern(candidate, direction) || (!isHorizontal(direction) && hasUnreadRows(candidate))
  if (element || point) return element && closest(element, moves)
  return [scene.root, ...scene.elements].filter(moves).toSorted((a, b) => area(b.bounds) - area(a.bounds))[0]
}

export function scrollRoute(place: Place, scroll: Scroll): Route {
  const { element, point, scene } = place
  const { direction, pages, notches, modifiers } = scroll
  const horizontal = isHorizontal(direction)
  const forward = direction === 'down' || direction === 'right' ? 1 : -1
  const scroller = scrollerOf(place, scroll)
  const patterned = scroller && hasPattern(scroller, direction)
  if (patterned && notches === undefined && modifiers.length === 0 && Number.isInteger(pages)) {
    const amount = pages * forward
    return byPattern(scroller, { op: 'scroll', pagesX: horizontal ? amount : 0, pagesY: horizontal ? 0 : amount })
  }

  const viewport = (scroller && visibleBounds(scroller)) ?? element?.bounds ?? scene.window.bounds
  const rows = scroller && !horizontal ? rowNumbers(scroller).length : 0
  const perPage =
    rows > 1 ? (rows - 1) / LINES_PER_NOTCH : (horizontal ? viewport.width : viewport.height) / PIXELS_PER_NOTCH
  // Rounded down, and without the row that may be cut off, so that a page skips nothing.
  const turns = notches ?? Math.max(1, Math.floor(pages * perPage))
  // One event a notch, as a wheel sends them: some apps scroll one step for an event of any size.
  const notch = { kind: 'wheel', notches: horizontal ? forward : -forward, horizontal } as const
  // On its border, since a cell under the pointer raises a tooltip that would take the next turns.
  const at = scroller && !patterned && profileOf(scroller).takesMessages ? 'border' : 'centre'
  const aim = scroller && (at === 'border' || !(element || point)) ? ({ element: scroller, at } as const) : undefined
  return { ...byMouse(holding(modifiers, Array(turns).fill(notch)), aim), via: 'wheel' }
}

function isHorizontal(direction: Scroll['direction']): boolean {
  return direction === 'left' || direction === 'right'
}

function hasPattern({ scrollX, scrollY }: Element, direction: Scroll['direction']): boolean {
  return (isHorizontal(direction) ? scrollX : scrollY) !== undefined
}
