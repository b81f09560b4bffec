import { closest, descendants, type Element, hasUnreadRows, is, isActionable, isRow, textOf } from './element.ts'
import { centre } from './geometry.ts'

export const MAX_ELEMENTS = 20_000
export const MAX_WINDOWS = 32

/** What is kept of an element, also after it has gone. */
export interface Known {
  readonly index: number
  readonly window: number
  /** Its runtime id, with what must still hold for that id to mean the same element. */
  readonly handle: string
  /** How to recognise it once re-created; absent if that would also have fitted another. */
  readonly signature: string | undefined
  readonly role: string
  readonly drawn: boolean
  readonly name: string | undefined
  /** For bringing it back after it has scrolled out of a long list. */
  readonly place: { readonly list: number; readonly row: number } | undefined
}

interface Described {
  readonly element: Element
  readonly handle: string
  readonly signature: string | undefined
}

/** Gives elements numbers that last, and never gives a number twice. */
export class IndexTable {
  private nextIndex = 1
  /** Both from least to most recently seen. */
  private readonly known = new Map<number, Known>()
  private readonly windows = new Map<number, Set<number>>()

  get size(): number {
    return this.known.size
  }

  lookup(index: number): Known | undefined {
    return this.known.get(index)
  }

  wasIssued(index: number): boolean {
    return index >= 1 && index < this.nextIndex
  }

  /** Numbers a window's elements. `tops` are the root's children and the roots of its popups. */
  assign(window: number, tops: readonly Element[]): void {
    const indices = this.windows.get(window) ?? new Set()
    const records = [...indices].flatMap((index) => this.known.get(index) ?? [])
    const captions = captionsOfTwins(tops)
    const described = tops.flatMap((top) => describe(top, '', '', captions))
    const byHandle = new Map(records.map((record) => [record.handle, record.index]))
    const repurposed = new Set(takenOver(records, described))
    for (const record of records.filter(({ handle }) => repurposed.has(handle))) {
      byHandle.delete(record.handle)
      this.known.set(record.index, { ...record, handle: '', signature: undefined })
    }
    const present = new Set(described.flatMap(({ handle }) => byHandle.get(handle) ?? []))
    const absent = uniqueBySignature(
      records.filter(({ index, handle }) => !present.has(index) && !repurposed.has(handle)),
    )
    const unique = uniqueBySignature(described)

    for (const { element, handle, signature } of described) {
      const recognisable = signature !== undefined && unique.has(signature)
      element.index =
        byHandle.get(handle) ?? (recognisable ? absent.get(signature)?.index : undefined) ?? this.nextIndex++
      const { index, role, name } = element
      const place = placeOf(element)
      this.known.delete(index)
      this.known.set(index, {
        index,
        window,
        handle,
        role,
        drawn: element.pixels !== undefined,
        name,
        place,
        signature: recognisable ? signature : undefined,
      })
      indices.add(index)
    }
    this.windows.delete(window)
    this.windows.set(window, indices)
    this.evict()
  }

  private evict(): void {
    for (const [window, indices] of this.windows) {
      if (this.windows.size <= MAX_WINDOWS) break
      for (const index of indices) this.known.delete(index)
      this.windows.delete(window)
    }
    for (const { index, window } of this.known.values()) {
      if (this.known.size <= MAX_ELEMENTS) break
      this.known.delete(index)
      this.windows.get(window)?.delete(index)
    }
  }
}

function describe(
  element: Element,
  rowContent: string,
  path: string | undefined,
  captions: ReadonlyMap<Element, string>,
): Described[] {
  // A nameless WinForms control reports its window handle as its automation id.
  const id = element.automationId === String(element.hwnd) ? '' : (element.automationId ?? '')
  const own = contentOf(element)
  const row = isRow(element) ? (element.row ?? element.children.find((cell) => cell.row !== undefined)?.row) : undefined
  // Two rows may well start with the same text, so the position counts too. A row that only moved is found by its signature.
  const content = rowContent + own + (row ?? '') + (captions.get(element) ?? '')
  const partial = element.parent !== undefined && isRow(element) && hasUnreadRows(element.parent)
  // In a list that is only partly read, a row that looks unique may not be.
  const signature =
    path === undefined || element.pixels || (partial && row === undefined)
      ? undefined
      : path + JSON.stringify([element.role, id, element.name, own, partial ? row : 0])
  return [
    { element, handle: JSON.stringify([element.key, element.role, id, content]), signature },
    ...element.children.flatMap((child) => describe(child, content, signature, captions)),
  ]
}

/**
 * Controls of one name in several rows, such as each row's Remove, are told apart by the text of their row. When that
 * changes, as it does when the rows are sorted, the control means something else.
 */
function captionsOfTwins(tops: readonly Element[]): Map<Element, string> {
  const inRows = (element: Element): boolean =>
    isActionable(element) &&
    !closest(element, (other) => isRow(other) || ['titlebar', 'scrollbar', 'menuitem'].includes(other.role)) &&
    element.parent?.role !== 'spinner'
  const controls = tops.flatMap((top) => [top, ...descendants(top)]).filter(inRows)
  const captions = new Map<Element, string>()
  for (const family of grouped(controls, ({ role, name }) => `${role} ${name ?? ''}`).values()) {
    if (family.every(({ bounds }) => bounds?.y === family[0]?.bounds?.y)) continue
    for (const [parent, twins] of grouped(family, (twin) => twin.parent)) {
      const own = new Set(twins)
      const texts = (parent?.children ?? []).filter((sibling) => captionOf(sibling) && !own.has(sibling))
      const fromLeft = texts.toSorted((a, b) => (a.bounds?.x ?? 0) - (b.bounds?.x ?? 0))
      for (const twin of twins) {
        // One that has a panel to itself need not be level with its text.
        const text = fromLeft.find((other) => areLevel(other, twin)) ?? (twins.length === 1 ? texts[0] : undefined)
        captions.set(twin, (text && captionOf(text)) ?? '')
      }
    }
  }
  return captions
}

function grouped<Key>(elements: readonly Element[], keyOf: (element: Element) => Key): Map<Key, Element[]> {
  const groups = new Map<Key, Element[]>()
  for (const element of elements) {
    const key = keyOf(element)
    if (!groups.get(key)?.push(element)) groups.set(key, [element])
  }
  return groups
}

function captionOf(element: Element): string | undefined {
  if (element.role === 'text') return element.name
  return element.role === 'edit' && is(element, 'readonly') ? element.value : undefined
}

function areLevel({ bounds: one }: Element, { bounds: other }: Element): boolean {
  return !!one && !!other && Math.abs(centre(one).y - centre(other).y) * 2 <= Math.max(one.height, other.height)
}

/** The handles of controls that now bear another's name. A button that turns from Start into Stop is still the same. */
function takenOver(records: readonly Known[], described: readonly Described[]): string[] {
  const present = new Set(described.map(({ handle }) => handle))
  const earlier = new Map(records.filter(({ handle }) => present.has(handle)).map((record) => [record.handle, record]))
  const names = new Set([...earlier.values()].map(({ role, name }) => `${role} ${name}`))
  return described.flatMap(({ element, handle }) => {
    const { role, name } = element
    const renamed = name && earlier.has(handle) && earlier.get(handle)?.name !== name
    return renamed && isActionable(element) && !isRow(element) && names.has(`${role} ${name}`) ? handle : []
  })
}

/** Rows and menu items are recycled: the same runtime id with other content is another element. */
function contentOf(element: Element): string {
  if (!isRow(element) && element.role !== 'menuitem') return ''
  const firstCell = element.role === 'treeitem' ? undefined : descendants(element).find(isRowContent)
  return JSON.stringify([element.name, firstCell && textOf(firstCell)])
}

function isRowContent(element: Element): boolean {
  return (element.column !== undefined || element.role === 'text') && textOf(element) !== ''
}

function uniqueBySignature<Item extends { signature: string | undefined }>(items: readonly Item[]): Map<string, Item> {
  const unique = new Map<string, Item>()
  const repeated = new Set<string>()
  for (const item of items) {
    if (item.signature === undefined || repeated.has(item.signature)) continue
    if (unique.delete(item.signature)) repeated.add(item.signature)
    else unique.set(item.signature, item)
  }
  return unique
}

function placeOf(element: Element): Known['place'] {
  const row = closest(element, (candidate) => candidate.row !== undefined)
  const list = row && closest(row, ({ rowCount }) => rowCount !== undefined)
  return list && row.row !== undefined ? { list: list.index, row: row.row } : undefined
}
