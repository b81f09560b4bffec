import type { Outline } from './outline.ts'
import type { PageNode, StructureNode } from './protocol.ts'
import type { Semantics } from './semantics.ts'

type Listed = Pick<PageNode, 'id' | 'role'>

/**
 * Puts the listed nodes into the rows, cells and cards that a view leaves out and a path goes by.
 * It runs in the page, so it may use nothing outside itself.
 */
export function createStructure(semantics: Semantics, { idOf, elementOf, startOf, describe, select }: Outline) {
  const { tidy, isField, parentOf, partOf, textOf, titleOf } = semantics
  const WORDS = /^(text|heading|link)$/

  function* upFrom(element: Element | undefined): Generator<Element> {
    for (let at = element; at; at = parentOf(at)) yield at
  }

  /** For each element, the roles of what is listed in it. */
  function contentsOf(listed: readonly Listed[]): Map<Element, string[]> {
    const contents = new Map<Element, string[]>()
    for (const { id, role } of listed) {
      for (const above of upFrom(elementOf(id))) {
        const roles = contents.get(above) ?? []
        contents.set(above, roles)
        roles.push(role)
      }
    }
    return contents
  }

  /** Rows made of plain elements: siblings of one kind, of which one has words and a control. Only the innermost count. */
  function cardsIn(contents: Map<Element, string[]>): Set<Element> {
    const kindsOf = ({ localName, classList }: Element): string[] =>
      classList.length > 0 ? [...classList].map((name) => `${localName}.${name}`) : [localName]
    const isFull = (element: Element): boolean => {
      const roles = contents.get(element) ?? []
      return (
        roles.length > 1 &&
        roles.some((role) => WORDS.test(role)) &&
        !roles.every((role) => /^(text|heading)$/.test(role))
      )
    }
    const cards = new Set<Element>()
    for (const parent of contents.keys()) {
      const kinds = new Map<string, Element[]>()
      for (const child of (parent.shadowRoot ?? parent).children) {
        for (const kind of contents.has(child) && !partOf(child) ? kindsOf(child) : []) {
          const twins = kinds.get(kind) ?? []
          kinds.set(kind, twins)
          twins.push(child)
        }
      }
      for (const twins of kinds.values())
        if (twins.length > 1 && twins.some(isFull)) for (const twin of twins) cards.add(twin)
    }
    const rows = [...contents.keys()].filter((element) => /^(row|listitem)$/.test(partOf(element) ?? ''))
    for (const inner of [...cards, ...rows]) for (const outer of upFrom(parentOf(inner))) cards.delete(outer)
    return cards
  }

  /** Texts that stand side by side in elements of their own, as the columns of a list do. A view runs them together. */
  function piecesOf(row: Element): Element[] {
    if ([...row.childNodes].some((child) => child instanceof Text && tidy(child.data) !== '')) return []
    return [...row.children].flatMap((child) => {
      if (semantics.roleOf(child) || partOf(child) || !child.checkVisibility({ visibilityProperty: true })) return []
      if (child.childElementCount > 0) return piecesOf(child)
      return child.localName !== 'label' && getComputedStyle(child).display.startsWith('inline') && textOf(child)
        ? child
        : []
    })
  }

  function boxOf(element: Element, text: Text | undefined): StructureNode['box'] {
    const range = new Range()
    if (text) range.selectNodeContents(text)
    const { x, y, width, height } = (text ? range : element).getBoundingClientRect()
    return { x, y, width, height }
  }

  /** In document order, so that a parent comes before its children. */
  function structure(listed: readonly Listed[]): StructureNode[] {
    const contents = contentsOf(listed)
    const cards = cardsIn(contents)
    const own = new Set(listed.map(({ id }) => id))
    const sections = new Set(
      listed
        .filter(({ role }) => role === 'heading')
        .map(({ id }) => [...upFrom(elementOf(id))].find((above) => (contents.get(above)?.length ?? 0) > 1)),
    )
    const nodes: StructureNode[] = []
    const placed = new Map<Element, number>()

    const add = (element: Element, id: number, parent: number, part?: StructureNode['part']): number => {
      const text = startOf(id)
      const isLabelled =
        element.matches('[aria-label],[aria-labelledby]') || (isField(element) && !!element.labels?.length)
      const name =
        part === 'table' || part === 'pane'
          ? titleOf(element)
          : /^(cell|column|text)$/.test(part ?? '')
            ? textOf(element)
            : ''
      nodes.push({
        ...{ id, parent, part, name, isLabelled },
        // A text answers to the id of an element that holds nothing else.
        domId:
          id === idOf(element) || (contents.get(element)?.length === 1 && parent !== idOf(element))
            ? (element.getAttribute('id') ?? '')
            : '',
        box: boxOf(element, text),
        modal: id === idOf(element) && element.matches(':modal,[aria-modal=true]'),
      })
      return id
    }

    /** The id of the element, or of the nearest above it that has a node. */
    const place = (element: Element | undefined): number => {
      if (!element) return 0
      const known = placed.get(element)
      if (known !== undefined) return known
      const parent = place(parentOf(element))
      // A row places its cells.
      if (placed.has(element)) return place(element)
      const isSection =
        sections.has(element) || (element.matches('form,section,[role=region]') && titleOf(element) !== '')
      const part = partOf(element) ?? (cards.has(element) ? 'group' : isSection ? 'pane' : undefined)
      const isListed = own.has(idOf(element))
      const id = isListed || part ? add(element, idOf(element), parent, part) : parent
      placed.set(element, id)
      if (part === 'row') for (const cell of element.children) if (cell.checkVisibility()) place(cell)
      if (part === 'listitem' || part === 'group' || (part === 'cell' && element.childElementCount > 1))
        for (const piece of piecesOf(element))
          if (!contents.has(piece) || !own.has(idOf(piece))) add(piece, idOf(piece), id, 'text')
      return id
    }

    for (const { id, role } of listed) {
      const element = elementOf(id)
      const holder = place(element)
      if (element && role === 'text') add(element, id, holder)
    }
    return nodes
  }

  /** Hidden ones too, as most are. */
  function fileInputs(css: string): { node: PageNode; domId: string }[] {
    return select(css)
      .filter((element) => element instanceof HTMLInputElement && element.type === 'file')
      .map((input) => ({ node: describe(input), domId: input.id }))
  }

  return { structure, fileInputs }
}
