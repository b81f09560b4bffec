import type { RawNode } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import { roleOfType } from '../../view/roles.ts'
import { tidy } from '../profiles/index.ts'

/** Nests the helper's flat list. Branches whose keys are `taken` are left out: a popup may also show under its owner. */
export function buildTree(nodes: readonly RawNode[], window: number, taken = new Set<string>()): Element {
  const path: (Element | undefined)[] = []
  for (const node of nodes) {
    const parent = path[node.depth - 1]
    if (node.depth > 0 && (!parent || taken.has(node.key))) {
      path[node.depth] = undefined
      continue
    }
    const element: Element = { ...node, index: 0, role: roleOf(node, parent), window, parent, children: [] }
    if (parent && node.column !== undefined && !can(parent, 'grid') && ['item', 'custom'].includes(parent.role)) {
      parent.role = 'row'
    }
    taken.add(node.key)
    parent?.children.push(element)
    path[node.depth] = element
  }
  const [root] = path
  if (!root) throw new Error('the helper sent a tree without a root')
  for (const element of [root, ...descendants(root)]) tidy(element)
  return root
}

/** Toolkits give a grid's cells various types. */
function roleOf({ type, column }: RawNode, parent: Element | undefined): Role {
  const role = roleOfType(type)
  return parent && column !== undefined && ['item', 'custom', 'edit'].includes(role) ? 'cell' : role
}
