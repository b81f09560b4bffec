import type { Element } from '../../view/element.ts'
import type { Run } from '../run.ts'
import { findRows, ROWS_PER_REQUEST, type Row, readRows } from './rows.ts'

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

/** Up to `maxHits` rows of each list. After a first hit every list is searched to its end, since the row must be unique. */
export async function searchRows(
  run: Run,
  lists: readonly Element[],
  test: Test,
  { maxHits, mayGiveUp }: { maxHits: number; mayGiveUp: boolean },
): Promise<RowSearch> {
  const starts = mayGiveUp ? await searchStarts(run, lists, test) : new Map<Element, Start>()
  if (mayGiveUp && ![...starts.values()].some(({ rows }) => rows.length > 0)) {
    return {
      hits: [],
      unfinished: [...starts].flatMap(([list, { searched, done }]) => (done ? [] : { list, searched })),
    }
  }
  const hits: RowHit[] = []
  for (const list of lists) {
    const { rows = [], searched = 0, done = false } = starts.get(list) ?? {}
    const rest = done || rows.length >= maxHits ? [] : await findRows(run, list, test, maxHits, searched)
    hits.push(...[...rows, ...rest].slice(0, maxHits).map((row) => ({ list, row })))
  }
  return { hits, unfinished: [] }
}

interface Start {
  readonly rows: Row[]
  searched: number
  done: boolean
}

/** Each list gets an equal share of what is left, the shortest first. It stops at the first page with a hit. */
async function searchStarts(run: Run, lists: readonly Element[], test: Test): Promise<Map<Element, Start>> {
  const starts = new Map<Element, Start>()
  const deadline = run.clock.now() + GIVE_UP_MS
  let rowsLeft = GIVE_UP_ROWS
  for (const list of lists.toSorted((a, b) => (a.rowCount ?? GIVE_UP_ROWS) - (b.rowCount ?? GIVE_UP_ROWS))) {
    const shares = lists.length - starts.size
    const maxRows = Math.floor(rowsLeft / shares)
    const until = run.clock.now() + (deadline - run.clock.now()) / shares
    const start: Start = { rows: [], searched: 0, done: false }
    starts.set(list, start)
    do {
      const page = await readRows(run, list, start.searched, Math.min(ROWS_PER_REQUEST, maxRows - start.searched))
      const rows = page.rows.map((cells, at) => ({ number: start.searched + at, cells, headers: page.headers }))
      start.rows.push(...rows.filter(({ cells }) => cells.some(test)))
      start.searched += rows.length
      start.done = rows.length === 0 || start.searched >= page.total
      if (start.rows.length > 0) return starts
    } while (!start.done && start.searched < maxRows && run.clock.now() < until)
    rowsLeft -= start.searched
  }
  return starts
}
