import type { Outline } from './outline.ts'
import type { Aim, Point } from './protocol.ts'
import type { Semantics } from './semantics.ts'

/** Finds out what a click would hit. It runs in the page, so it may use nothing outside itself. */
export function createAim({ parentOf }: Semantics, { idOf, elementOf, startOf, describe, list }: Outline) {
  function holds(outer: Element, inner: Element | undefined): boolean {
    return inner !== undefined && (inner === outer || holds(outer, parentOf(inner)))
  }

  function topmostAt({ x, y }: Point): Element | undefined {
    let hit = document.elementFromPoint(x, y) ?? undefined
    for (;;) {
      // Over slotted text, elementFromPoint would give the host again.
      const [inner] = hit?.shadowRoot?.elementsFromPoint(x, y) ?? []
      if (!hit || !inner || inner === hit || !holds(hit, inner)) return hit
      hit = inner
    }
  }

  /** The middle of what is in view of the element or of a text in it, or a point of the document that it frames. */
  function pointOn(element: Element, inFrame: Point | undefined, text: Text | undefined): Point | undefined {
    const range = new Range()
    if (text) range.selectNodeContents(text)
    const box = [...(text ? range : element).getClientRects()].find(({ width, height }) => width > 0 && height > 0)
    if (!box) return undefined
    if (inFrame) return { x: box.left + element.clientLeft + inFrame.x, y: box.top + element.clientTop + inFrame.y }
    const middle = (from: number, to: number, size: number): number => (Math.max(from, 0) + Math.min(to, size)) / 2
    return { x: middle(box.left, box.right, innerWidth), y: middle(box.top, box.bottom, innerHeight) }
  }

  function covered(element: Element, hit: Element): Aim {
    // The whole banner says more than the word of it that happens to be in the way.
    let cover = hit
    for (let above = parentOf(hit); above && !holds(above, element); above = parentOf(above)) {
      if (/^(fixed|sticky)$/.test(getComputedStyle(cover).position)) break
      cover = above
    }
    const inside = holds(cover, element) ? [] : list(10_000).nodes.filter(({ id }) => holds(cover, elementOf(id)))
    return { kind: 'covered', cover: describe(cover), inside: inside.map(({ id }) => id) }
  }

  function aimAt(element: Element, inFrame?: Point, text?: Text): Aim {
    const point = pointOn(element, inFrame, text)
    const hit = point && topmostAt(point)
    if (!point || !hit) return { kind: 'hidden' }
    const control = element.closest('button,a[href],[role=button],[role=link]') ?? element
    const label = hit.closest('label')
    const href = (hit.closest('a[href]') ?? element.closest('a[href]')) as HTMLAnchorElement | null
    const ready = { kind: 'ready', point, href: typeof href?.href === 'string' ? href.href : undefined } as const
    const { left, top } = element.getBoundingClientRect()
    // The middle of a paragraph may be a link, so a run of text is hit where it is.
    const offset = text && { x: point.x - left - element.clientLeft, y: point.y - top - element.clientTop }
    if (holds(control, hit)) return { ...ready, id: idOf(element), offset }
    return label?.control === element ? { ...ready, id: idOf(label) } : covered(element, hit)
  }

  /** Scrolls only if the element cannot be hit where it is. */
  return (id: number, inFrame?: Point): Aim => {
    const [element, text] = [elementOf(id), startOf(id)]
    if (!element?.checkVisibility({ visibilityProperty: true })) return { kind: 'hidden' }
    const first = aimAt(element, inFrame, text)
    if (first.kind === 'ready') return first
    if (!inFrame) element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
    const second = aimAt(element, inFrame, text)
    // A styled check box is often shrunk or moved away, and operated by its label.
    const label = (element as HTMLInputElement).labels?.[0]
    const byLabel = second.kind !== 'ready' && label ? aimAt(label) : undefined
    return byLabel?.kind === 'ready' ? byLabel : second
  }
}
