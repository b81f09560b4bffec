import type { PageNode } from './protocol.ts'
import type { Semantics } from './semantics.ts'

export type Outline = ReturnType<typeof createOutline>

/** Lists a document as controls and runs of text. It runs in the page, so it may use nothing outside itself. */
export function createOutline(semantics: Semantics) {
  const { tidy, isField, isEditor, isPassword, childrenOf, roleOf, textOf, nameOf, contentOf, statesOf } = semantics
  const MAX_NAME = 200
  /** Holds an empty cell's place, so that the later cells stay in their columns. */
  const EMPTY_CELL = '\0'
  const CONTROLS = 'a[href],button,input,select,textarea'
  /** For each element, its own id and then those of its runs of text. */
  const ids = new WeakMap<Element, number[]>()
  const elements = new Map<number, WeakRef<Element>>()
  /** Where each run of text began when it was last listed. */
  const starts = new Map<number, WeakRef<Text>>()
  const collected = new FinalizationRegistry<number>((id) => {
    elements.delete(id)
    starts.delete(id)
  })
  let lastId = 0

  function idOf(element: Element, slot = 0): number {
    const slots = ids.get(element) ?? []
    ids.set(element, slots)
    if (slots[slot] === undefined) {
      slots[slot] = ++lastId
      elements.set(lastId, new WeakRef(element))
      collected.register(element, lastId)
    }
    return slots[slot]
  }

  function elementOf(id: number): Element | undefined {
    const element = elements.get(id)?.deref()
    return element?.isConnected ? element : undefined
  }

  function describe(element: Element, role = roleOf(element) ?? 'element', parent = 0): PageNode {
    const name = nameOf(element, role) || (role === 'element' ? textOf(element) : '')
    const value = isPassword(element) ? '' : contentOf(element)
    const options = element instanceof HTMLSelectElement ? [...element.options].map(({ label }) => label) : undefined
    return { id: idOf(element), parent, role, name, value, states: statesOf(element), options }
  }

  /** A row with nothing in it is only a spacer. */
  function hasContent(row: Element | null): boolean {
    return row !== null && (tidy(row.textContent) !== '' || row.querySelector(CONTROLS) !== null)
  }

  function list(
    limit: number,
    root: Element | null = document.body ?? document.documentElement,
  ): { nodes: PageNode[]; cut: boolean } {
    const nodes: PageNode[] = []
    const runs = new Map<Element, number>()
    let run: { owner: Element; start: Text | undefined; parent: number; text: string } | undefined

    /** Counts the controls and pieces of text so far. */
    let listed = 0

    const endRun = (): void => {
      const cells = tidy(run?.text).replace(/( ?\|)+$/, '')
      const name = cells === EMPTY_CELL ? '| |' : tidy(cells.replaceAll(EMPTY_CELL, ''))
      if (run && name) {
        // A page replaces its text nodes freely, so a run is known by its place in its element.
        const slot = (runs.get(run.owner) ?? 0) + 1
        runs.set(run.owner, slot)
        const id = idOf(run.owner, slot)
        if (run.start) starts.set(id, new WeakRef(run.start))
        nodes.push({ id, parent: run.parent, role: 'text', name, value: '', states: [] })
      }
      run = undefined
    }

    /** `said` is set where a name already holds the text. */
    const visit = (element: Element, parent: number, said: boolean, inPointer: boolean): void => {
      if (nodes.length >= limit) return
      const { display, visibility, cursor, contentVisibility } = getComputedStyle(element)
      if (display === 'none' || element.hasAttribute('inert')) return
      const visible = visibility === 'visible'
      const control = element instanceof HTMLLabelElement ? element.control : null
      const labels = control?.checkVisibility({ visibilityProperty: true }) ?? false
      const clickable = !labels && ((cursor === 'pointer' && !inPointer) || element.hasAttribute('onclick'))
      const role = visible ? (roleOf(element) ?? (clickable && !said ? 'clickable' : undefined)) : undefined
      let node = role === undefined ? undefined : describe(element, role, parent)
      if (node && /^(img|group)$/.test(node.role) && (said || (!node.name && !clickable))) node = undefined
      // A label stands in for the box that it hides.
      if (visible && !labels && control && /^(checkbox|radio)$/.test((control as HTMLInputElement).type))
        node = { ...describe(control, undefined, parent), id: idOf(element), name: textOf(element) }
      const isCell = display === 'table-cell' || /^((grid)?cell|(column|row)header)$/.test(element.role ?? '')
      const listedBefore = listed
      const breaks = node !== undefined || element.localName === 'br' || !(isCell || /^(inline|contents)/.test(display))
      if (breaks) endRun()
      let saidBelow = said || labels || (element.localName === 'legend' && parent !== 0)
      if (node) {
        // A whole panel may listen for clicks. Its text then reads better line by line.
        if (node.role === 'clickable' && (node.name.length > MAX_NAME || element.querySelector(CONTROLS)))
          node.name = ''
        nodes.push(node)
        listed++
        if (isField(element) || isEditor(element)) return
        saidBelow ||= node.name !== '' && node.name.includes(textOf(element))
      }
      for (const child of contentVisibility === 'hidden' ? [] : childrenOf(element)) {
        if (child instanceof Element) visit(child, node?.id ?? parent, saidBelow, cursor === 'pointer')
        else if (child instanceof Text && visible && !saidBelow && (run || child.data.trim())) {
          run ??= { owner: element, start: child, parent: node?.id ?? parent, text: '' }
          run.start ??= child
          run.text += child.data
          if (child.data.trim()) listed++
        }
      }
      if (breaks) endRun()
      else if (isCell) {
        const isEmpty = listed === listedBefore && visible && !said && hasContent(element.parentElement)
        if (isEmpty) run ??= { owner: element, start: undefined, parent, text: '' }
        const spanned = element instanceof HTMLTableCellElement && element.nextElementSibling ? element.colSpan - 1 : 0
        if (run) run.text += `${isEmpty ? EMPTY_CELL : ''} | ${`${EMPTY_CELL} | `.repeat(spanned)}`
      }
    }

    if (root) visit(root, 0, false, false)
    endRun()
    return { nodes, cut: nodes.length >= limit }
  }

  /** The matches in the document and in its open shadow roots. */
  function select(css: string, root: Document | ShadowRoot = document): Element[] {
    const shadows = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? [])
    return [...root.querySelectorAll(css), ...shadows.flatMap((shadow) => select(css, shadow))]
  }

  function focused(): Element | undefined {
    let element = document.activeElement
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement
    return element && (element !== document.body || isEditor(element)) ? element : undefined
  }

  const startOf = (id: number): Text | undefined => starts.get(id)?.deref()

  return { idOf, elementOf, startOf, describe, list, select, focused }
}
