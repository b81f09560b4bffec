// A page as the tree of elements that view/target.ts matches names in, so that both tools follow the same rules.

import * as z from 'zod'
import { unless } from '../../core/errors.ts'
import { closest, type Element, isRow } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import { type StructureNode, structureSchema } from '../page/protocol.ts'
import type { Reading } from '../scene/read.ts'
import type { Item } from '../scene/refs.ts'
import type { Part, Scene } from '../scene/scene.ts'

// biome-ignore format: a table
export const ELEMENT_ROLES: ReadonlyMap<string, Role> = new Map<string, Role>([
  ['button', 'button'], ['clickable', 'button'], ['file', 'button'], ['link', 'link'], ['checkbox', 'checkbox'],
  ['switch', 'checkbox'], ['radio', 'radio'], ['tab', 'tab'], ['option', 'listitem'], ['treeitem', 'treeitem'],
  ['menuitem', 'menuitem'], ['menuitemcheckbox', 'menuitem'], ['menuitemradio', 'menuitem'], ['textbox', 'edit'],
  ['searchbox', 'edit'], ['date', 'edit'], ['time', 'edit'], ['datetime', 'edit'], ['month', 'edit'], ['week', 'edit'],
  ['color', 'edit'], ['combobox', 'combobox'], ['slider', 'slider'], ['spinbutton', 'spinner'], ['text', 'text'],
  ['heading', 'text'], ['img', 'image'], ['progressbar', 'progressbar'], ['dialog', 'window'], ['alertdialog', 'window'],
  ['menu', 'menu'], ['listbox', 'list'], ['tablist', 'tabs'], ['tree', 'tree'], ['group', 'group'], ['radiogroup', 'group'],
  ['frame', 'pane'], ['navigation', 'pane'], ['alert', 'pane'], ['canvas', 'custom'], ['video', 'custom'],
])

export interface PageElement extends Element {
  readonly children: PageElement[]
  /** A row or cell gets its ref only once it is wanted. */
  item(): Item
  /** It has a label of its own, and not just a placeholder or the name that its form sends. */
  readonly isLabelled?: boolean
}

/** In document order, frames included. */
export async function elementsOf(context: Reading, scene: Scene): Promise<PageElement[]> {
  const byRef = new Map<number, PageElement>()
  const root = { ...blank, role: 'document', parent: undefined, children: [] } satisfies Element
  for (const part of scene.parts) {
    const { document, holder } = part
    const items = new Map(scene.items.flatMap((item) => (item.document === document ? [[item.node.id, item]] : [])))
    const byId = new Map<number, PageElement>()
    for (const node of await structureOf(context, part)) {
      const listed = items.get(node.id)
      const own = { id: node.id, parent: 0, role: node.part ?? 'element', name: node.name, value: '', states: [] }
      const item = (): Item => listed ?? context.browsing.refs.itemFor(document, own)
      const parent: Element = byId.get(node.parent) ?? byRef.get(holder?.ref ?? 0) ?? root
      const element = { ...describe(node, listed, parent), item }
      parent.children.push(element)
      byId.set(node.id, element)
      if (listed) byRef.set(listed.ref, element)
    }
  }
  return underHeadings(root, [])
}

export function isField({ role }: Element): boolean {
  return ['edit', 'combobox', 'spinner', 'slider'].includes(role)
}

/** One of several plain elements that serve as rows. */
export function isCard({ role, index }: Element): boolean {
  return role === 'group' && index === 0
}

const blank = { index: 0, key: '', depth: 0, type: 0, window: 0, states: [], can: [] }

async function structureOf(context: Reading, { document, reading }: Part): Promise<StructureNode[]> {
  const listed = reading.nodes.map(({ id, role }) => ({ id, role }))
  const schema = z.array(structureSchema)
  const asking = document.ask(
    context,
    schema,
    (reader, json) => reader.structure(JSON.parse(json)),
    JSON.stringify(listed),
  )
  return (await unless(['ELEMENT_UNAVAILABLE'], asking)) ?? []
}

function describe(node: StructureNode, listed: Item | undefined, parent: Element): Omit<PageElement, 'item'> {
  const isPlain = !listed || (listed.node.role === 'clickable' && node.part !== undefined)
  const role = isPlain ? (node.part ?? 'pane') : (ELEMENT_ROLES.get(listed.node.role) ?? 'custom')
  const name = listed?.node.name || node.name
  // Only a field takes the text before it for its label. The icon after an order's number may delete the order.
  const isIcon = !name && listed && (role === 'button' || role === 'link')
  return {
    ...{ ...blank, role, parent, children: [] },
    index: listed?.ref ?? 0,
    name: isIcon ? `[${listed.ref}]` : name,
    unnamed: !name,
    automationId: node.domId || undefined,
    bounds: node.box,
    modal: node.modal,
    isLabelled: node.isLabelled,
    column: node.part === 'cell' ? parent.children.length : undefined,
  }
}

/** Gives each heading what follows it, up to the next one, so that `Billing > Street` needs no fieldset. Lists all that is below. */
function underHeadings(parent: Pick<PageElement, 'children'>, all: PageElement[]): PageElement[] {
  let heading: PageElement | undefined
  const children = parent.children.splice(0)
  for (const child of children) {
    all.push(child)
    underHeadings(child, all)
  }
  const headings = children.filter((child) => child.index !== 0 && child.item().node.role === 'heading')
  // The one heading of a row or card stands for all of it.
  const divides = headings.length > 1 || !headings.some((one) => closest(one, (above) => isRow(above) || isCard(above)))
  for (const child of children) {
    if (heading && !headings.includes(child)) heading.children.push(Object.assign(child, { parent: heading }))
    else parent.children.push(child)
    if (divides && headings.includes(child)) heading = child
  }
  return all
}
