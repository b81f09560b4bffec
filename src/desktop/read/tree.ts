import type { RawNode } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants } from '../../view/element.ts'
import { isInnerDialog } from '../../view/inner-dialog.ts'
import type { Role } from '../../view/roles.ts'
import { roleOfType } from '../../view/roles.ts'
import { tidy } from '../profiles/index.ts'

const HEADING_CHARS = 60

/** Nests the helper's flat list. Branches whose keys are `taken` are left out: a popup may also show under its owner. */
export function buildTree(nodes: readonly RawNode[], window: number, taken = new Set<string>()): Element {
  const path: (Element | undefined)[] = []
  for (const node of nodes) {
    const parent = path[node.depth - 1]
    if (node.depth > 0 && (!parent || taken.has(node.key))) {
      path[node.depth] = undefined
      continue
    }
    const element: Element = {
      ...node,
      index: 0,
      unnamed: !node.name,
      role: roleOf(node, parent),
      window,
      parent,
      children: [],
    }
    if (parent && node.column !== undefined && !can(parent, 'grid') && ['item', 'custom'].includes(parent.role)) {
      parent.role = 'row'
    }
    // Windows offers the title as a value that can be set.
    if (element.role === 'titlebar') Object.assign(element, { can: [], value: undefined })
    taken.add(node.key)
    parent?.children.push(element)
    path[node.depth] = element
  }
  const [root] = path
  if (!root) throw new Error('the helper sent a tree without a root')
  const all = descendants(root)
  for (const element of [root, ...all]) tidy(element)
  const dialogs = all.filter(isInnerDialog).map((dialog) => takeOut(dialog, root))
  root.children.unshift(...dialogs)
  return root
}

/** A dialog comes last in its page, where a long view would not reach it. Without a name it would have no line. */
function takeOut(dialog: Element, root: Element): Element {
  dialog.parent?.children.splice(dialog.parent.children.indexOf(dialog), 1)
  const heading = descendants(dialog).find(({ role, name }) => role === 'text' && name)
  return Object.assign(dialog, { parent: root, name: dialog.name ?? heading?.name?.slice(0, HEADING_CHARS) })
}

/** Toolkits give a grid's cells various types. */
function roleOf({ type, column }: RawNode, parent: Element | undefined): Role {
  const role = roleOfType(type)
  return parent && column !== undefined && ['item', 'custom', 'edit'].includes(role) ? 'cell' : role
}
