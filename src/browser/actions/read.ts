import { extname } from 'node:path'
import { atMostOne } from '../../core/action.ts'
import { fitting } from '../../core/answer.ts'
import { phrase } from '../../core/consent/wording.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { createFile, quotePath } from '../../core/files.ts'
import { type Page, pageOfRows, pageOfText, ROWS_PER_PAGE, rowLine } from '../../core/pages.ts'
import { requireTableName, writeTable } from '../../core/tables/index.ts'
import { plural, quote } from '../../view/quote.ts'
import { requireReadable } from '../acting/ready.ts'
import { elementFields } from '../call/fields.ts'
import {
  mainTable,
  type TableItem,
  tableIn,
  tableLine,
  tableNamedBy,
  tablesIn,
  textIn,
  valueOr,
} from '../find/content.ts'
import { locate, namesElement } from '../find/locate.ts'
import type { PageTable } from '../page/protocol.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Scene } from '../scene/scene.ts'
import { addressOf, originOf } from '../sites.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

const FIRST_ROWS = 3
const FIRST_CHARS = 300
const MAX_TABLES_TOLD = 10

export const read = defineAction({
  name: 'read',
  summary:
    "Returns a table as TSV, paged by row, or text, paged by character. Default: the page's main table, or else its text. With `file` it writes all of it there.",
  changes: false,
  optional: [...elementFields, 'offset', 'limit', 'file'],
  check(args) {
    atMostOne(args, ...elementFields)
    if (args.file !== undefined && (args.offset || args.limit))
      throw invalid('file', 'it gets the whole, so it takes no offset or limit')
  },
  async run(context, { file, ...args }) {
    if (file !== undefined) requireTableName(context.files.resolve(file))
    const found = namesElement(args) ? await locate(context, args, 'table') : undefined
    const scene = found?.scene ?? (await readScene(context, currentTab(context.browsing)))
    if (found) requireReadable(found)
    const item = found && (args.target === undefined ? found.item : await valueOr(context, found.item))
    const wantsText = file !== undefined && extname(context.files.resolve(file)).toLowerCase() === '.txt'
    const named = item && (await tableNamedBy(context, scene, item, file !== undefined && !wantsText))
    const tables = named || item?.node.role === 'text' ? [] : await tablesIn(context, scene, item)
    const main = named ?? (item ? undefined : await mainTable(context, scene, tables))
    const source = item ? labelOf(item) : `tab ${scene.tab.id} ${quote(scene.main.reading.title)}`
    if (!item && scene.items.some(({ withheld }) => withheld))
      context.notes.push('note: a frame could not be read, and is left out')
    if (file === undefined) {
      const lines = main
        ? await tablePage(context, main, args)
        : pageOfText(source, await textIn(context, scene, item), args)
      return { lines: [...lines, ...(item || args.offset ? [] : besides(tables, main))] }
    }
    if (wantsText && !named) return { lines: await writeText(context, scene, item, source, file) }
    return { lines: await writeRows(context, main ?? onlyTable(source, tables), file) }
  },
})

async function tablePage(
  context: BrowserContext,
  item: Item,
  { offset = 0, limit = ROWS_PER_PAGE }: Page,
): Promise<string[]> {
  const table = await tableIn(context, item)
  const rows = table.rows.slice(offset, offset + Math.min(limit, ROWS_PER_PAGE))
  const lines = pageOfRows(labelOf(item), { headers: table.headers, rows, total: table.rows.length }, offset)
  return table.isWhole ? lines : [...lines, `note: ${shortfall(table)}; scroll or turn its page for the others`]
}

function shortfall({ rows, total }: PageTable): string {
  return `the page holds only ${rows.length} of its ${total === null ? '' : `${total} `}rows`
}

function besides(tables: readonly TableItem[], main: Item | undefined): string[] {
  const others = tables.filter(({ ref }) => ref !== main?.ref).slice(0, MAX_TABLES_TOLD)
  const listed = fitting(others.map(tableLine), 400).join(', ')
  if (main) return [`(beside it: ${listed && `${listed}, `}what snapshot lists)`]
  return listed ? [`note: read with a ref gives one table by rows: ${listed}`] : []
}

function onlyTable(source: string, tables: readonly TableItem[]): Item {
  const [table, other] = tables
  if (!table)
    throw new ToolError('TARGET_NOT_FOUND', `${source} holds no table`, {
      next: 'name a table, or write the text to a .txt file',
    })
  if (!other) return table
  throw new ToolError('AMBIGUOUS_TARGET', `${source} holds ${tables.length} tables`, {
    lines: tables.slice(0, MAX_TABLES_TOLD).map(tableLine),
  })
}

async function writeRows(context: BrowserContext, item: Item, file: string): Promise<string[]> {
  const table = await tableIn(context, item)
  const { headers, rows } = table
  if (!table.isWhole) {
    throw new ToolError('EXPECTATION_FAILED', `${labelOf(item)} was not written, since ${shortfall(table)}`, {
      next: "use the page's own export with download, or read it in parts without file",
    })
  }
  const path = await context.files.toCreate(file, phrase('fileForTable', { site: siteOf(item.document) }))
  await writeTable(path, headers, rows)
  return [
    `ok read ${labelOf(item)}: wrote ${plural(rows.length, 'row')} to ${quotePath(path)}`,
    ...(headers.length > 0 ? [rowLine('#', headers)] : []),
    ...rows.slice(0, FIRST_ROWS).map((cells, position) => rowLine(String(position + 1), cells)),
  ]
}

async function writeText(
  context: BrowserContext,
  scene: Scene,
  item: Item | undefined,
  source: string,
  file: string,
): Promise<string[]> {
  const text = await textIn(context, scene, item)
  const path = await context.files.toCreate(
    file,
    phrase('fileForText', { site: siteOf((item ?? scene.main).document) }),
  )
  await createFile(path, text)
  return [
    `ok read ${source}: wrote ${plural(text.length, 'character')} to ${quotePath(path)}`,
    `starts ${quote(text, FIRST_CHARS)}`,
  ]
}

function siteOf({ tab, frame }: Item['document']): string {
  return quote(originOf(addressOf(tab, frame)))
}
