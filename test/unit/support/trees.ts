import { buildTree } from '../../../src/desktop/read/tree.ts'
import type { RawNode } from '../../../src/helper/protocol.ts'
import { descendants, type Element } from '../../../src/view/element.ts'
import { IndexTable } from '../../../src/view/identity.ts'
import { roleOfType } from '../../../src/view/roles.ts'
import { indent, type ViewOptions, viewOf } from '../../../src/view/view.ts'

export interface Sketch extends Partial<Omit<RawNode, 'depth' | 'type'>> {
  role: string
  children?: Sketch[]
}

export const CONTROL_TYPES = Array.from({ length: 41 }, (_, offset) => 50000 + offset)
const TYPE_OF_ROLE = new Map<string, number>(CONTROL_TYPES.map((type) => [roleOfType(type), type]))

export function node(role: string, name?: string, rest: Partial<Sketch> | Sketch[] = {}): Sketch {
  return { role, name, ...(Array.isArray(rest) ? { children: rest } : rest) }
}

/** What the helper would send for a window. A sketch without a key is keyed by its position. */
export function rawNodes(tops: Sketch[]): RawNode[] {
  const flatten = ({ role, children = [], ...rest }: Sketch, depth: number, position: string): RawNode[] => [
    { states: [], can: [], key: position, ...rest, depth, type: TYPE_OF_ROLE.get(role) ?? Number.NaN },
    ...children.flatMap((child, at) => flatten(child, depth + 1, `${position}.${at}`)),
  ]
  return flatten(node('window', 'Test', tops), 0, 'root')
}

/** One numbered reading of a window. */
export function reading(
  sketches: Sketch[],
  table = new IndexTable(),
  window = 1,
): { tops: Element[]; elements: Element[] } {
  const root = buildTree(rawNodes(sketches), window)
  table.assign(window, root.children)
  return { tops: root.children, elements: descendants(root) }
}

export function viewText(sketches: Sketch[], options?: ViewOptions): string[] {
  return viewOf(reading(sketches).tops, options).map((line) => indent(line))
}

/** A DataGridView as Windows reports it. */
export function winFormsGrid(name: string, columns: string[], rows: string[][]): Sketch {
  const bounds = (column: number, row: number) => ({ x: column * 100, y: (row + 1) * 20, width: 100, height: 20 })
  const headers = columns.map((title, column) => node('header', title, { bounds: bounds(column, -1) }))
  const body = rows.map((cells, row) =>
    node('custom', `Row ${row}`, {
      value: cells.join(';'),
      children: cells.map((value, column) =>
        node('item', `${columns[column]} Row ${row}, Not sorted.`, {
          value,
          row,
          column,
          can: ['invoke', 'value'],
          bounds: bounds(column, row),
        }),
      ),
    }),
  )
  return node('grid', name, {
    can: ['grid'],
    rowCount: rows.length,
    children: [node('custom', 'Top Row', headers), ...body],
  })
}
