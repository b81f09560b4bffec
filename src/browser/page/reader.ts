import { createActivityWatch } from './activity.ts'
import { createAim } from './aim.ts'
import { createContent } from './content.ts'
import { createOutline, type Outline } from './outline.ts'
import type { DocumentReading, PageNode } from './protocol.ts'
import { createSemantics, type Semantics } from './semantics.ts'
import { createStructure } from './structure.ts'
import { createValidationWatch } from './validation.ts'

export type Reader = ReturnType<typeof createReader>

/** Evaluates to a Reader. Only our handle refers to it, so the page cannot reach its state. */
export const readerScript = `(${createReader})(${createSemantics}, ${createOutline}, ${createAim}, ${createActivityWatch}, ${createValidationWatch}, ${createStructure}, ${createContent})`

function createReader(
  makeSemantics: () => Semantics,
  makeOutline: (semantics: Semantics) => Outline,
  makeAim: typeof createAim,
  makeActivityWatch: typeof createActivityWatch,
  makeValidationWatch: typeof createValidationWatch,
  makeStructure: typeof createStructure,
  makeContent: typeof createContent,
) {
  const semantics = makeSemantics()
  const outline = makeOutline(semantics)
  const activity = makeActivityWatch()
  const validation = makeValidationWatch()
  const { idOf, elementOf, describe, focused } = outline

  function read(limit: number, startWatching: boolean): DocumentReading {
    if (startWatching) activity.start()
    if (startWatching) validation.start()
    const focus = focused()
    const range = (document.scrollingElement?.scrollHeight ?? 0) - innerHeight
    return {
      title: document.title,
      ...outline.list(limit),
      focus: focus ? idOf(focus) : 0,
      scrolled: range > 0 ? Math.round((100 * scrollY) / range) : 0,
      readyState: document.readyState,
      ...activity.report(),
      refusals: validation.refusals().map(({ field, ...rest }) => ({ field: describe(field), ...rest })),
    }
  }

  /** The visible matches, or null if it is not CSS. */
  function select(css: string): PageNode[] | null {
    try {
      const visible = outline.select(css).filter((element) => element.checkVisibility({ visibilityProperty: true }))
      return visible.slice(0, 200).map((element) => describe(element))
    } catch {
      return null
    }
  }

  /** Null once it is gone or hidden. */
  function inspect(id: number): PageNode | null {
    const element = elementOf(id)
    return element?.checkVisibility({ visibilityProperty: true }) ? describe(element) : null
  }

  /** Of these ids, those that lie in the element. */
  function within(id: number, candidates: number[]): number[] {
    const outer = elementOf(id)
    const inside = (node: Node | null | undefined): boolean =>
      Boolean(node) && (node === outer || inside(node?.parentNode ?? (node as ShadowRoot).host))
    return candidates.filter((candidate) => inside(elementOf(candidate)))
  }

  function branch(id: number, limit: number): PageNode[] {
    return outline.list(limit, elementOf(id) ?? null).nodes
  }

  function holdsPassword(): boolean {
    return outline.select('input').some((field) => semantics.isPassword(field) && semantics.contentOf(field) !== '')
  }

  return {
    ...semantics,
    elementOf,
    focused,
    read,
    select,
    inspect,
    within,
    branch,
    holdsPassword,
    aim: makeAim(semantics, outline),
    ...makeStructure(semantics, outline),
    content: makeContent(semantics, outline),
  }
}
