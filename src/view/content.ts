// Tells what a window is about, such as its document or grid, from the bars of commands around that.

import type { WindowInfo } from '../helper/protocol.ts'
import type { Element } from './element.ts'
import { ancestors, closest, descendants, holdsFocus, is, visibleBounds } from './element.ts'
import { area } from './geometry.ts'
import type { Role } from './roles.ts'

const CONTENTS: ReadonlySet<Role> = new Set(['document', 'grid', 'table', 'list', 'tree', 'edit'])
const BARS: ReadonlySet<Role> = new Set(['toolbar', 'appbar', 'menubar'])
const COMMANDS: ReadonlySet<Role> = new Set(['button', 'splitbutton', 'menuitem', 'tab'])
/** Of the window's area. A list for navigating takes less. */
const LARGE_SHARE = 0.3
/** With so many, a grid is what the window is about, whatever its size. */
const MANY_PARTS = 200
const RIBBON_COMMANDS = 12
/** A ribbon's shadow may lie on the content. */
const OVERLAP = 8

/** The document, grid, list or page that the window is for. A form has none. */
export function mainContent(window: WindowInfo, elements: readonly Element[]): Element | undefined {
  const candidates = elements.filter((element) => element.window === window.id && mayBeContent(element))
  const large = window.minimized ? [] : candidates.filter((element) => isLarge(window, element))
  const outermost = large.filter((element) => !ancestors(element).some((outer) => large.includes(outer)))
  const [largest] = outermost.toSorted((a, b) => areaOf(b) - areaOf(a))
  // Of two panes of about the same size, the one in use.
  if (largest) return outermost.find((pane) => holdsFocus(pane) && areaOf(pane) > 0.8 * areaOf(largest)) ?? largest
  const inBar = (element: Element): boolean => closest(element, ({ role }) => BARS.has(role)) !== undefined
  const outside = candidates.filter((element) => !inBar(element))
  const grids = outside.filter(({ role }) => role === 'grid' || role === 'table')
  const unmeasured = (element: Element): boolean => window.minimized || !element.bounds
  return (
    soleOf(grids.filter((grid) => descendants(grid).length > MANY_PARTS)) ??
    soleOf(outside.filter((element) => (element.role === 'document' || element.multiline) && unmeasured(element))) ??
    soleOf(grids.filter(unmeasured))
  )
}

function soleOf(elements: readonly Element[]): Element | undefined {
  return elements.length === 1 ? elements[0] : undefined
}

/** The large part beside a list for navigating, as in Settings. */
export function mainPage(window: WindowInfo, elements: readonly Element[]): Element | undefined {
  return elements.find((element) => {
    const siblings = element.parent?.children.filter((other) => other !== element) ?? []
    return (
      ['pane', 'group', 'custom'].includes(element.role) &&
      element.children.length > 0 &&
      !window.minimized &&
      areaOf(element) > area(window.bounds) / 2 &&
      siblings.some(({ role }) => role === 'list' || role === 'tree')
    )
  })
}

export function mayBeContent(element: Element): boolean {
  const isPart = ({ role }: Element): boolean => role === 'combobox' || role === 'menu' || role === 'document'
  return CONTENTS.has(element.role) && !is(element, 'password') && !ancestors(element).some(isPart)
}

/** The outermost toolbars, menu bars and ribbons. */
export function barsOf(window: WindowInfo, tops: readonly Element[], content: Element | undefined): Element[] {
  const around = new Set(content ? ancestors(content) : [])
  const visit = (element: Element): Element[] => {
    if (element === content || element.window !== window.id) return []
    const mayBeBar = !around.has(element) && (window.minimized || !isLarge(window, element))
    if (mayBeBar && (BARS.has(element.role) || isRibbon(element, content))) return [element]
    return element.children.flatMap(visit)
  }
  return tops.flatMap(visit)
}

/** All that is neither in a bar nor part of the window's frame. */
export function besidesBars(window: WindowInfo, tops: readonly Element[], content: Element | undefined): Element[] {
  const bars = new Set(barsOf(window, tops, content))
  const visit = (element: Element): Element[] =>
    bars.has(element) || ['titlebar', 'menubar', 'scrollbar'].includes(element.role)
      ? []
      : [element, ...element.children.flatMap(visit)]
  return tops.flatMap(visit)
}

/** Toolkits give a ribbon no role of its own. It is a strip above the content, with groups that hold mostly commands. */
function isRibbon(element: Element, content: Element | undefined): boolean {
  const { bounds, children } = element
  if (!content || CONTENTS.has(element.role) || !children.some((child) => child.children.length > 0)) return false
  if (bounds && content.bounds && bounds.y + bounds.height > content.bounds.y + OVERLAP) return false
  const named = descendants(element).filter(
    (part) =>
      part.name && part.children.length === 0 && !closest(part, ({ role }) => BARS.has(role) || role === 'listitem'),
  )
  const commands = named.filter((part) => closest(part, ({ role }) => COMMANDS.has(role)))
  return commands.length >= RIBBON_COMMANDS && commands.length > named.length / 2
}

function isLarge(window: WindowInfo, element: Element): boolean {
  return areaOf(element) >= LARGE_SHARE * area(window.bounds) && areaOf(element) > 0
}

function areaOf(element: Element): number {
  return area(visibleBounds(element))
}
