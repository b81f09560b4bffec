// Reads and searches the rows of a list or grid, on screen or not.

import type { Timer } from '../../core/clock.ts'
import type { Look } from '../../helper/methods.ts'
import type { RowPage } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, hasUnreadRows, isStringList } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { handleOf } from './scene.ts'

const ROWS_PER_REQUEST = 2000
const MAX_ROWS_ALIKE = 250
/** How many rows are still read of a list box that has searched itself, or of a long list for a name that looks mistyped. */
const FEW_ROWS = 500
const WALK_MS = 60_000
/** How long `findLoosely` goes on reading a very long list in which it has a match. */
const ENOUGH_MS = 1500
/** The newest rows of a log or a ledger are its last. */
const LAST_ROWS = 500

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

/** A standard list finds these by their first cell in one pass, in any letter case. Undefined for other lists, and for too many. */
async function rowsLike(ask: Look, list: Element, text: string, atStart: boolean): Promise<Row[] | undefined> {
  if (!isStringList(list) && !(list.hwnd && can(list, 'grid'))) return undefined
  const request = { ...handleOf(list), offset: 0, limit: MAX_ROWS_ALIKE, text, atStart }
  const { rows, numbers, headers } = await ask('rows', request, WALK_MS)
  return numbers?.map((number, position) => ({ number, cells: rows[position] ?? [], headers }))
}

/**
 * The rows whose first cell has this text, without reading the others. Undefined unless one has it letter for letter, since only reading them all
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

export interface LooseFind {
  readonly rows: readonly Row[]
  /** The rows that were not read, from 0. With `byStart`, those of them that start with the text were found all the same. */
  readonly unread?: { readonly first: number; readonly last: number; readonly byStart: boolean }
}

/**
 * The first rows that hold this text anywhere. Unless `thorough`, a very long list is left unfinished once it has a match and has
 * taken its time, so the likeliest rows are tried first: those that start with the text, and the last ones.
 */
export async function findLoosely(
  ask: Look,
  timer: Timer,
  list: Element,
  { text, limit, thorough }: { text: string; limit: number; thorough: boolean },
): Promise<LooseFind> {
  const wanted = fold(text)
  const test = (cell: string): boolean => fold(cell).includes(wanted)
  if (thorough || !isVeryLong(list) || walkMs(list) > 0) return { rows: await findRows(ask, list, test, limit) }
  const deadline = timer.now() + ENOUGH_MS
  const passes = ({ cells }: Row): boolean => cells.some(test)
  const starting = await rowsLike(ask, list, text, true)
  const end = (list.rowCount ?? 0) - LAST_ROWS
  const ahead = [...(starting ?? []).filter(passes), ...(await findRows(ask, list, test, limit, end))]
  const found: Row[] = []
  const all = (): Row[] => inOrder([...found, ...ahead]).slice(0, limit)
  for (let offset = 0; offset < end && found.length < limit; ) {
    if (offset > 0 && found.length + ahead.length > 0 && timer.now() >= deadline)
      return { rows: all(), unread: { first: offset, last: end - 1, byStart: starting !== undefined } }
    const { rows } = await pageAt(ask, list, offset, Math.min(ROWS_PER_REQUEST, end - offset))
    if (rows.length === 0) break
    found.push(...rows.filter(passes))
    offset += rows.length
  }
  return { rows: all() }
}

export function rowLine(list: Element, { number, cells }: Row): string {
  const shown = cells.slice(0, 12).map((cell) => quote(cell, 60))
  return `row ${number + 1} of ${label(list)}: ${shown.join(',')}`
}

/** What a search that may be for a mistyped name spends on all of a window's lists together, while it finds nothing. */
const GIVE_UP_ROWS = 10_000
const GIVE_UP_MS = 15_000

/** Whether the lists among these elements have more rows than such a search reads. */
export function exceedOneSearch(elements: readonly Element[]): boolean {
  return elements.filter(hasUnreadRows).reduce((rows, { rowCount = 0 }) => rows + rowCount, 0) > GIVE_UP_ROWS
}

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
  /** It gives up sooner on each list that it could not finish anyway. */
  readonly looksMistyped: boolean
  /** In a very long standard list, rows whose first cell is spelt so win, and the others are not read. */
  readonly wholeText: string
}

/** Up to `maxHits` rows of each list. After a first hit every list is searched to its end, since the row must be unique. */
export async function searchRows(
  ask: Look,
  timer: Timer,
  lists: readonly Element[],
  test: Test,
  limits: SearchLimits,
): Promise<RowSearch> {
  const { maxHits, mayGiveUp, wholeText } = limits
  const starts = mayGiveUp ? await searchStarts(ask, timer, lists, test, limits) : new Map<Element, Start>()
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
  { wholeText, looksMistyped }: SearchLimits,
): Promise<Map<Element, Start>> {
  const starts = new Map<Element, Start>()
  const deadline = timer.now() + GIVE_UP_MS
  let rowsLeft = GIVE_UP_ROWS
  for (const list of lists.toSorted((a, b) => (a.rowCount ?? GIVE_UP_ROWS) - (b.rowCount ?? GIVE_UP_ROWS))) {
    const shares = lists.length - starts.size
    const share = Math.floor(rowsLeft / shares)
    const exceedsShare = (list.rowCount ?? 0) > share
    const starting = exceedsShare && !wholeText.includes('*') ? await rowsLike(ask, list, wholeText, true) : undefined
    // That says nothing of the other columns of a list view.
    const isCutShort = exceedsShare && (looksMistyped || (starting && isStringList(list)))
    const maxRows = isCutShort ? Math.min(share, FEW_ROWS) : share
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
    rowsLeft -= isCutShort ? share : start.searched
  }
  return starts
}
