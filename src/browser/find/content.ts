import * as z from 'zod'
import { ToolError } from '../../core/errors.ts'
import { tableLimits } from '../../core/tables/index.ts'
import { plural } from '../../view/quote.ts'
import { nodeSchema, type PageTable, type TableSummary, tableSchema, tableSummarySchema } from '../page/protocol.ts'
import type { PageDocument } from '../scene/document.ts'
import type { Reading } from '../scene/read.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Scene } from '../scene/scene.ts'

/** A whole table takes longer than a view does. */
const READ_FACTOR = 6

export interface TableItem extends Item, Omit<TableSummary, 'id' | 'name'> {}

/** The tables of data in an element, or in the whole page with its frames. */
export async function tablesIn(context: Reading, scene: Scene, item: Item | undefined): Promise<TableItem[]> {
  const found: TableItem[] = []
  for (const [document, id] of rootsOf(scene, item)) {
    const schema = z.array(tableSummarySchema)
    for (const { id: own, name, ...size } of await document.ask(
      context,
      schema,
      (reader, root) => reader.content.tables(root),
      id,
      limitOf(context),
    )) {
      const node = { id: own, parent: 0, role: 'table', name, value: '', states: [] }
      found.push({ ...context.browsing.refs.itemFor(document, node), ...size })
    }
  }
  return found
}

/** The table that an element is, or that a caption or heading stands for. */
export async function tableNamedBy(
  context: Reading,
  scene: Scene,
  { document, node }: Item,
  wantsTable: boolean,
): Promise<Item | undefined> {
  const arg = { id: node.id, wantsTable }
  const id = await document.ask(context, z.int(), (reader, a) => reader.content.tableOf(a.id, a.wantsTable), arg)
  if (id === 0) return undefined
  const table = context.browsing.refs.itemFor(document, {
    ...node,
    id,
    role: 'table',
    name: node.role === 'element' ? '' : node.name,
  })
  return (await tablesIn(context, scene, table)).find(({ ref }) => ref === table.ref) ?? table
}

/** To `read`, the name of a label means its value, as that of a field does. */
export async function valueOr(context: Reading, label: Item): Promise<Item> {
  const { document, node } = label
  const value = await document.ask(
    context,
    nodeSchema.nullable(),
    (reader, id) => reader.content.labelledBy(id),
    node.id,
  )
  return value && /^(text|cell|element)$/.test(node.role) ? context.browsing.refs.itemFor(document, value) : label
}

/** The one that holds most of the page's text. */
export async function mainTable(
  context: Reading,
  scene: Scene,
  tables: readonly TableItem[],
): Promise<TableItem | undefined> {
  let chars = 0
  for (const { document } of tables.length > 0 ? scene.parts : [])
    chars += await document.ask(context, z.int(), (reader) => reader.content.textLength(), undefined, limitOf(context))
  const [largest, second] = tables.toSorted((a, b) => b.chars - a.chars)
  const isMain =
    largest && largest.rowCount > 1 && largest.chars > chars / 2 && largest.chars > 4 * (second?.chars ?? 0)
  return isMain ? largest : undefined
}

export async function tableIn(context: Reading, item: Item): Promise<PageTable> {
  const arg = { id: item.node.id, rows: tableLimits.rows }
  const table = await item.document.ask(
    context,
    tableSchema.nullable(),
    (reader, a) => reader.content.table(a.id, a.rows),
    arg,
    limitOf(context),
  )
  if (!table) throw new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(item)} is gone`)
  return table
}

export async function textIn(context: Reading, scene: Scene, item: Item | undefined): Promise<string> {
  if (item?.node.role === 'text') return item.node.name
  const texts: string[] = []
  for (const [document, id] of rootsOf(scene, item))
    texts.push(
      await document.ask(context, z.string(), (reader, root) => reader.content.text(root), id, limitOf(context)),
    )
  return texts.filter(Boolean).join('\n')
}

export function tableLine(table: TableItem): string {
  return `${labelOf(table)} (${plural(table.rowCount, 'row')})`
}

/** An id of 0 is a whole document. */
function rootsOf({ parts }: Scene, item: Item | undefined): [PageDocument, number][] {
  const framed = parts.filter(({ holder }) => !item || holder?.ref === item.ref)
  return item && framed.length === 0 ? [[item.document, item.node.id]] : framed.map(({ document }) => [document, 0])
}

function limitOf({ config }: Reading): number {
  return READ_FACTOR * config.timeoutMs
}
