// A panel that an app lays over its page, behind a question or while it is busy. No tree has it, so it is known by what it dims.

import type { Box } from '../helper/protocol.ts'
import type { Element } from './element.ts'
import { ancestors, closest, descendants, is, isRow } from './element.ts'
import { around, centre, contains, intersect } from './geometry.ts'
import { MAX_WINDOWS } from './identity.ts'
import { RecentMap } from './recent.ts'

/** What is fainter than this to begin with tells nothing. */
const MIN_CONTRAST = 60
/** The lightest veil in use takes a fifth of the contrast. */
const DIMMED_SHARE = 0.85
const MIN_DIMMED = 3
/** A veil that leaves the paper as it is looks like a softer theme, unless it takes this much. */
const FADED_SHARE = 0.5
/** So many must be dimmed for each one among them that is not. */
const DIMMED_PER_CLEAR = 2
/** The tree shows what stands on a veil before that has faded in. */
const FADE_MS = 1000

interface Moment {
  readonly reading: number
  readonly at: number
}

interface History {
  readonly born: Moment
  /** All else that decides how it is drawn. */
  readonly print: string
  /** The highest contrast that it has had with this print, when it last had about that, and the latest. */
  readonly clear: number
  readonly clearAt: number
  readonly latest: number | undefined
  /** The brightness of its paper while it was clear, and the latest. */
  readonly clearPaper: number | undefined
  readonly paper: number | undefined
}

interface Tracked extends History {
  readonly element: Element
}

export class Veils {
  private readonly windows = new RecentMap<number, ReadonlyMap<string, History>>(MAX_WINDOWS)
  private readings = 0

  /** Gives `veil` to each of a window's elements that lies beneath one. They are in document order. */
  mark(window: number, elements: readonly Element[], at: number): void {
    const earlier = this.windows.get(window)
    if (!earlier && elements.every(({ contrast }) => contrast === undefined)) return
    const now = { reading: ++this.readings, at }
    const tracked = elements.map((element) => ({ ...carriedOn(earlier?.get(element.key), element, now), element }))
    this.windows.set(window, new Map(tracked.map(({ element, ...history }) => [element.key, history])))
    markBeneath(tracked)
  }
}

/** An element that another window hides is taken to look as it last did. */
function carriedOn(known: History | undefined, element: Element, now: Moment): History {
  const { name, value, bounds, contrast, states } = element
  const print = JSON.stringify([name, value, bounds?.width, bounds?.height, states.filter((s) => s !== 'focused')])
  const same = known?.print === print ? known : undefined
  const latest = contrast ?? same?.latest
  const keeps = same && isDimmed({ ...same, latest })
  const isClearer = !same || Math.abs(latest ?? 0) > Math.abs(same.clear) || (latest ?? 0) * same.clear < 0
  const clear = keeps || !isClearer ? (same?.clear ?? 0) : (latest ?? 0)
  const paper = element.paper ?? same?.paper
  const { clearAt, clearPaper } = keeps ? same : { clearAt: now.at, clearPaper: paper }
  return { born: known?.born ?? now, print, latest, clear, clearAt, clearPaper, paper }
}

/** A change from a light theme to a dark one turns the contrast round, which no veil does. */
function isDimmed({ clear, latest }: History): boolean {
  const share = (latest ?? clear) / clear
  return Math.abs(clear) >= MIN_CONTRAST && share <= DIMMED_SHARE && share > DIMMED_SHARE - 1
}

function markBeneath(all: readonly Tracked[]): void {
  const telling = all.filter(({ clear, element }) => Math.abs(clear) >= MIN_CONTRAST && !is(element, 'disabled'))
  const dimmed = telling.filter(isDimmed)
  const last = dimmed.at(-1)
  if (!last || dimmed.length < MIN_DIMMED) return
  // What is drawn later comes later in the tree.
  const above = all
    .slice(all.indexOf(last) + 1)
    .filter(
      ({ born, element }) =>
        born.reading > last.born.reading && born.at >= last.clearAt - FADE_MS && !closest(element, isRow),
    )
  const [first] = above
  if (!first) return
  const earlier = all.slice(0, all.indexOf(first))
  const area = hull(dimmed)
  if (!looksVeiled(dimmed, above, area)) return
  const clear = telling.filter((one) => earlier.includes(one) && !isDimmed(one) && !above.some(overlaps(one)))
  // One that lies partly beneath a dialog's own card may show any contrast.
  const outside = clear.filter(({ element: { bounds } }) => bounds && !contains(area, centre(bounds)))
  if ((clear.length - outside.length) * DIMMED_PER_CLEAR > dimmed.length) return
  const spared = new Set([first, ...outside].flatMap(({ element }) => [element, ...ancestors(element)]))
  const cover = above.map(({ element }) => element).find(({ name }) => name) ?? first.element
  for (const { element } of earlier) {
    const isBeneath = element.framework === last.element.framework && (outside.length === 0 || isIn(element, area))
    if (!isBeneath || spared.has(element)) continue
    for (const part of [element, ...descendants(element)]) part.veil = cover
  }
}

/** Apps also fade controls that still work, and say why beside them. A veil shades their paper too, or has its message on top of them. */
function looksVeiled(dimmed: readonly Tracked[], above: readonly Tracked[], area: Box): boolean {
  const most = (test: (one: Tracked) => boolean): boolean => dimmed.filter(test).length * 2 > dimmed.length
  return (
    most(({ paper = 0, clearPaper = 0 }) => paper < clearPaper * DIMMED_SHARE) ||
    (most(({ latest = 0, clear }) => latest / clear <= FADED_SHARE) &&
      above.some(({ element: { bounds } }) => bounds && contains(area, centre(bounds))))
  )
}

function overlaps({ element }: Tracked): (other: Tracked) => boolean {
  return (other) => other.element.children.length === 0 && !!other.element.bounds && isIn(element, other.element.bounds)
}

function isIn({ bounds }: Element, area: Box): boolean {
  return bounds !== undefined && intersect(bounds, area) !== undefined
}

function hull(tracked: readonly Tracked[]): Box {
  const boxes = tracked.flatMap(({ element }) => element.bounds ?? [])
  return around(boxes.flatMap((box) => [box, { x: box.x + box.width - 1, y: box.y + box.height - 1 }]))
}
