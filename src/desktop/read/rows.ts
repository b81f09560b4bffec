// Reads and searches the rows of a list or grid, on screen or not.

import type { Timer } from '../../core/clock.ts'
import type { Look } from '../../helper/methods.ts'
import type { RowPage } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, isStringList } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { handleOf } from './scene.ts'

const ROWS_PER_REQUEST = 2000
const MAX_ROWS_ALIKE = 250
/** How many rows are still read of a list that has searched all of itself by their starts. */
const ROWS_BESIDE_OWN_SEARCH = 500
const WALK_MS = 60_000

export interface Row {
  /** From 0. */
  readonly number: number
  readonly cells: readonly string[]
  readonly headers: readonly string[]
}

export function readRows(ask: Look, list: Element, offset: number, limit: number): Promise<RowPage> {
  return ask('rows', { ...handleOf(list), offset, limit }, walkMs(list))
}

/** Such a list is counted and reached with one call per item. A frozen app still fails at UIA's limit for one call. */
export function walkMs(list: Element): number {
  return can(list, 'items') && !can(list, 'grid') ? WALK_MS : 0
}

async function pageAt(
  ask: Look,
  list: Element,
  offset: number,
  limit: number,
): Promise<{ rows: Row[]; total: number }> {
  const { rows, total, headers } = await readRows(ask, list, offset, limit)
  return { total, rows: rows.map((cells, position) => ({ number: offset + position, cells, headers })) }
}

/** Every row of a list or grid, on screen or not. The list is left scrolled as it was. */
async function* allRows(ask: Look, list: Element, from = 0): AsyncGenerator<Row> {
  for (let offset = from, more = true; more; ) {
    const { rows, total } = await pageAt(ask, list, offset, ROWS_PER_REQUEST)
    yield* rows
    offset += rows.length
    more = rows.length > 0 && offset < total
  }
}

/** A list box or combo box finds these in one pass of its own, in any letter case. Undefined for other lists, and for too many. */
async function rowsLike(ask: Look, list: Element, text: string, atStart: boolean): Promise<Row[] | undefined> {
  if (!isStringList(list)) return undefined
  const request = { ...handleOf(list), offset: 0, limit: MAX_ROWS_ALIKE, text, atStart }
  const { rows, numbers, headers } = await ask('rows', request)
  return numbers?.map((number, position) => ({ number, cells: rows[position] ?? [], headers }))
}

/**
 * The rows with this text, without reading the others. Undefined unless one has it letter for letter, since only reading them all
 * finds a row that differs by its decoration.
 */
export async function rowsSpelt(ask: Look, list: Element, text: string): Promise<Row[] | undefined> {
  const found = await rowsLike(ask, list, text, false)
  return found?.some(({ cells }) => cells[0] === text) ? found : undefined
}

function isVeryLong({ rowCount = 0 }: Element): boolean {
  return rowCount > GIVE_UP_ROWS
}

/** Each row once. */
function inOrder(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.number, row])).values()].sort((a, b) => a.number - b.number)
}

/** The first rows that pass, without reading further than it takes to find them. */
export async function findRows(
  ask: Look,
  list: Element,
  test: (cell: string) => boolean,
  limit: number,
  from = 0,
): Promise<Row[]> {
  const found: Row[] = []
  for await (const row of allRows(ask, list, from)) {
    if (row.cells.some(test) && found.push(row) === limit) break
  }
  return found
}

export function rowLine(list: Element, { number, cells }: Row): string {
  const shown = cells.slice(0, 12).map((cell) => quote(cell, 60))
  return `row ${number + 1} of ${label(list)}: ${shown.join(',')}`
}

/** What a search that may be for a mistyped name spends on all of a window's lists together, while it finds nothing. */
const GIVE_UP_ROWS = 10_000
const GIVE_UP_MS = 15_000

export interface RowHit {
  readonly list: Element
  readonly row: Row
}

export interface RowSearch {
  readonly hits: readonly RowHit[]
  /** Where it gave up, which it does only while there is no hit. */
  readonly unfinished: readonly { readonly list: Element; readonly searched: number }[]
}

type Test = (cell: string) => boolean

interface SearchLimits {
  readonly maxHits: number
  readonly mayGiveUp: boolean
  /** In a very long list box, rows that are spelt so win, and the others are not read. */
  readonly wholeText: string
}

/** Up to `maxHits` rows of each list. After a first hit every list is searched to its end, since the row must be unique. */
export async function searchRows(
  ask: Look,
  timer: Timer,
  lists: readonly Element[],
  test: Test,
  { maxHits, mayGiveUp, wholeText }: SearchLimits,
): Promise<RowSearch> {
  const starts = mayGiveUp ? await searchStarts(ask, timer, lists, test, wholeText) : new Map<Element, Start>()
  if (mayGiveUp && ![...starts.values()].some(({ rows }) => rows.length > 0)) {
    return {
      hits: [],
      unfinished: [...starts].flatMap(([list, { searched, done }]) => (done ? [] : { list, searched })),
    }
  }
  const hits: RowHit[] = []
  for (const list of lists) {
    const { rows = [], searched = 0, done = false } = starts.get(list) ?? {}
    const spelt = isVeryLong(list) ? await rowsSpelt(ask, list, wholeText) : undefined
    const rest = done || rows.length >= maxHits ? [] : (spelt ?? (await findRows(ask, list, test, maxHits, searched)))
    hits.push(
      ...inOrder([...rows, ...rest])
        .slice(0, maxHits)
        .map((row) => ({ list, row })),
    )
  }
  return { hits, unfinished: [] }
}

interface Start {
  readonly rows: Row[]
  searched: number
  done: boolean
}

/** Each list gets an equal share of what is left, the shortest first. It stops at the first page with a hit. */
async function searchStarts(
  ask: Look,
  timer: Timer,
  lists: readonly Element[],
  test: Test,
  wholeText: string,
): Promise<Map<Element, Start>> {
  const starts = new Map<Element, Start>()
  const deadline = timer.now() + GIVE_UP_MS
  let rowsLeft = GIVE_UP_ROWS
  for (const list of lists.toSorted((a, b) => (a.rowCount ?? GIVE_UP_ROWS) - (b.rowCount ?? GIVE_UP_ROWS))) {
    const shares = lists.length - starts.size
    const share = Math.floor(rowsLeft / shares)
    const searchesItself = (list.rowCount ?? 0) > share && !wholeText.includes('*')
    const starting = searchesItself ? await rowsLike(ask, list, wholeText, true) : undefined
    const maxRows = starting ? Math.min(share, ROWS_BESIDE_OWN_SEARCH) : share
    const until = timer.now() + (deadline - timer.now()) / shares
    const start: Start = { rows: starting?.filter(({ cells }) => cells.some(test)) ?? [], searched: 0, done: false }
    starts.set(list, start)
    do {
      const { rows, total } = await pageAt(
        ask,
        list,
        start.searched,
        Math.min(ROWS_PER_REQUEST, maxRows - start.searched),
      )
      start.rows.push(...rows.filter(({ cells }) => cells.some(test)))
      start.searched += rows.length
      start.done = rows.length === 0 || start.searched >= total
      if (start.rows.length > 0) return starts
    } while (!start.done && start.searched < maxRows && timer.now() < until)
    rowsLeft -= starting ? share : start.searched
  }
  return starts
}
