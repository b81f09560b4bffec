import { FORMATS, SELECTING } from './lines.ts'
import { indent, type ViewLine } from './view.ts'

const MAX_NAMED_REMOVALS = 3
const ALTERNATIVES = [
  ['checked', 'mixed'],
  ['expanded', 'collapsed'],
]
/** The state, and not the word in a quoted text. */
export const FOCUSED = / focused(?=[^"]*$)/

interface Placed {
  readonly line: ViewLine
  readonly position: number
}

interface Chain {
  readonly last: Placed
  readonly rest: Chain | undefined
}

/** The lines that turn one view into the next. An element that moved is removed and added again. */
export function diffViews(before: readonly ViewLine[], after: readonly ViewLine[]): string[] {
  const kept = keptLines(before, after)
  const removed = before.filter((line) => !kept.has(line.index) && (line.parent === 0 || kept.has(line.parent)))
  const lines =
    removed.length > MAX_NAMED_REMOVALS
      ? [`- ${removed.map(({ index }) => `[${index}]`).join(' ')}`]
      : removed.map(({ label }) => `- ${label}`)

  const lastChild = new Map<number, number>()
  let added: ViewLine | undefined
  for (const line of after) {
    const old = kept.get(line.index)
    const previous = lastChild.get(line.parent)
    lastChild.set(line.parent, line.index)
    if (old) {
      if (old.text !== line.text) lines.push(`~ ${line.text}${whatWent(old, line)}`)
    } else if (added && line.parent !== 0 && !kept.has(line.parent)) {
      lines.push(indent(line, -added.depth))
    } else {
      // A sibling of the one just added follows it, and needs no place.
      lines.push(added && added.index === previous ? `+ ${line.text}` : `+ ${line.text} ${place(line, previous)}`)
      added = line
    }
  }
  return lines
}

/** A state that has gone would show only to a reader who remembers the earlier line. */
function whatWent(old: ViewLine, { text, states = [] }: ViewLine): string {
  const isReplaced = (state: string): boolean =>
    ALTERNATIVES.some((group) => group.includes(state) && group.some((other) => states.includes(other))) ||
    // Text that is no longer selected keeps its format.
    (FORMATS.some((format) => format === state) && !states.includes(SELECTING))
  // Where the focus went is told there, so its leaving is said only when nothing else explains the line.
  const isNews = (state: string): boolean => state !== 'focused' || old.text.replace(FOCUSED, '') === text
  const gone = (old.states ?? []).filter((state) => !states.includes(state) && !isReplaced(state) && isNews(state))
  return gone.length > 0 ? ` (no longer ${gone.join(', ')})` : ''
}

function place({ parent }: ViewLine, previous: number | undefined): string {
  if (previous !== undefined) return `(after ${previous})`
  return parent === 0 ? '(first)' : `(first in ${parent})`
}

/** The earlier lines of the elements that are still under the same parent, in the same order. */
function keptLines(before: readonly ViewLine[], after: readonly ViewLine[]): Map<number, ViewLine> {
  const earlier = new Map(before.map((line, position) => [line.index, { line, position }]))
  // A parent's family enters the map before those of its children.
  const families = new Map<number, Placed[]>()
  for (const { index, parent } of after) {
    const old = earlier.get(index)
    const family = families.get(parent) ?? []
    if (old?.line.parent === parent) family.push(old)
    families.set(parent, family)
  }
  const kept = new Map<number, ViewLine>()
  for (const [parent, family] of families) {
    if (parent === 0 || kept.has(parent)) for (const { line } of mostInOrder(family)) kept.set(line.index, line)
  }
  return kept
}

/** The longest subsequence whose earlier positions rise, so that one row moving to the top is one change. */
function mostInOrder(siblings: readonly Placed[]): Placed[] {
  /** For each length, the chain that ends earliest. */
  const best: Chain[] = []
  for (const last of siblings) {
    const length = best.findLastIndex((chain) => chain.last.position < last.position) + 1
    best[length] = { last, rest: best[length - 1] }
  }
  const longest: Placed[] = []
  for (let chain = best.at(-1); chain; chain = chain.rest) longest.push(chain.last)
  return longest
}
