import { can, type Element, is, isActionable, scrolls, spinnerEditor } from './element.ts'
import { elementLine, isPlainCell, type LineOptions, label, statesInLine } from './lines.ts'
import { fold, normalName } from './names.ts'

/** One shown element. A view is these in document order. */
export interface ViewLine {
  readonly index: number
  /** The nearest shown ancestor, or 0. */
  readonly parent: number
  readonly depth: number
  readonly label: string
  readonly text: string
  /** What the text says by a word or part that is simply absent otherwise, such as `checked`. */
  readonly states?: readonly string[]
}

export interface ViewOptions extends LineOptions {
  /** Keeps the elements that hold this text, and the way to them. */
  readonly query?: string | undefined
}

export function viewOf(tops: readonly Element[], options: ViewOptions = {}): ViewLine[] {
  const query = options.query === undefined ? undefined : fold(options.query)
  const visit = (element: Element, parent: number, depth: number, matched: boolean): ViewLine[] => {
    if (!options.full && isFolded(element)) return element.children.flatMap((c) => visit(c, parent, depth, matched))
    const [text, states] = [elementLine(element, options), statesInLine(element, options)]
    const line = { index: element.index, parent, depth, label: label(element), text, states }
    const hit = matched || query === undefined || holds(element, query)
    const below = element.children.flatMap((child) => visit(child, element.index, depth + 1, hit))
    return hit || below.length > 0 ? [line, ...below] : []
  }
  return tops.flatMap((top) => visit(top, 0, 0, false))
}

export function indent({ depth, text }: ViewLine, extra = 0): string {
  return '  '.repeat(depth + extra) + text
}

function holds(element: Element, query: string): boolean {
  const texts = [element, ...element.children.filter(isOnParentLine)].flatMap(({ name, value }) => [name, value])
  return element.role === query || texts.some((text) => text !== undefined && fold(text).includes(query))
}

function isOnParentLine(element: Element): boolean {
  return isPlainCell(element) || element === spinnerEditor(element.parent)
}

/** Folding drops the element's own line; its children take its place. */
function isFolded(element: Element): boolean {
  if (element.pixels) return false
  if (element === spinnerEditor(element.parent) || isScrollingPart(element) || wrapsArrows(element)) return true
  if (isActionable(element) || scrolls(element) || is(element, 'focused') || element.cut || element.failed) return false
  if (element.rowCount !== undefined || element.moreRows) return false
  if (isPlainCell(element) || isHeaderRow(element) || ['titlebar', 'separator', 'thumb'].includes(element.role))
    return true
  if (element.value) return false
  if (!element.name) return element.children.length === 0 || !['list', 'tree', 'menu', 'tabs'].includes(element.role)
  return element.role === 'text' && repeatsNeighbour(element, element.name)
}

/** `scroll` on the container works these. A scroll bar that stands alone is a control like any other. */
function isScrollingPart(element: Element): boolean {
  const container = element.role === 'scrollbar' && element.parent
  if (!container) return false
  return (
    scrolls(container) ||
    container.rowCount !== undefined ||
    can(container, 'scroll', 'text') ||
    container.control !== undefined
  )
}

function wrapsArrows(element: Element): boolean {
  const inSpinner = element.role === 'spinner' && element.parent?.role === 'spinner'
  return inSpinner && element.children.length > 0 && element.children.every(({ role }) => role === 'button')
}

function isHeaderRow({ role, children }: Element): boolean {
  return role === 'custom' && children.length > 0 && children.every((child) => child.role === 'header')
}

function repeatsNeighbour(text: Element, name: string): boolean {
  const siblings = text.parent?.children ?? []
  const next = siblings[siblings.indexOf(text) + 1]
  // The root has no line of its own, and a popup's may be all that names it.
  const parent = text.parent?.index ? text.parent : undefined
  return [parent, next?.role === 'text' ? undefined : next].some(
    (other) => normalName(other?.name ?? '') === normalName(name),
  )
}

export interface Share {
  /** For counting what was cut. */
  readonly noun: string
  readonly weight: number
  readonly lines: readonly string[]
}

export interface SharedLine {
  readonly noun: string
  readonly text: string
}

/** Orders lines so that the first page holds a share of each kind. What one kind does not need goes to the others. */
export function shareFirstPage(shares: readonly Share[], maxLines: number, maxChars: number): SharedLine[] {
  const tallies = shares.map((share) => ({ ...share, taken: 0 }))
  for (let count = 0, chars = 0; count < maxLines; count++) {
    const [next] = tallies
      .filter(({ taken, lines }) => taken < lines.length)
      .sort((a, b) => a.taken / a.weight - b.taken / b.weight)
    chars += (next?.lines[next.taken]?.length ?? 0) + 1
    if (!next || chars > maxChars) break
    next.taken++
  }
  const part = (first: boolean): SharedLine[] =>
    tallies.flatMap(({ noun, lines, taken }) =>
      (first ? lines.slice(0, taken) : lines.slice(taken)).map((text) => ({ noun, text })),
    )
  return [...part(true), ...part(false)]
}
