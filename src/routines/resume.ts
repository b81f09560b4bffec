// Decides, from a job's progress and its table as it now is, which rows a call enters. It is pure.

import type { Entry, JobState } from './journal.ts'

/** Beyond this, the oldest rows of earlier tables are forgotten. */
const MAX_EARLIER = 200_000

export interface KeyedRow {
  /** Stands for the row's content. */
  readonly key: string
  /** Stands for all its cells, where the steps use only some. */
  readonly whole?: string | undefined
  readonly number: number
}

export interface Choice<Row> {
  /** The rows that `offset` and `limit` leave. */
  readonly chosen: readonly Row[]
  readonly again?: boolean | undefined
  readonly unfinished?: 'retry' | 'skip' | undefined
}

export type Resumption<Row> =
  /** `abandoned` counts the rows left of an unfinished table that this one has replaced. */
  | { readonly kind: 'enter'; readonly job: JobState; readonly queue: readonly Row[]; readonly abandoned: number }
  | { readonly kind: 'done'; readonly job: JobState }
  /** All are done, going by the columns in use. Another column may only hold remarks, or make these a new day's rows. */
  | { readonly kind: 'alike'; readonly done: number }
  | { readonly kind: 'shared'; readonly done: number; readonly others: readonly Row[] }
  | {
      readonly kind: 'changed'
      readonly was: readonly number[]
      readonly done: number
      readonly others: readonly Row[]
    }
  /** `row` is absent where the row has been changed, and several could be it. */
  | {
      readonly kind: 'open'
      readonly was: number
      readonly failed: boolean
      readonly row: Row | undefined
      readonly done: number
    }

/** Equal rows are told apart by their number while that holds, and otherwise only counted. */
export function pair<Row extends KeyedRow>(
  rows: readonly Row[],
  entries: readonly Entry[],
): { paired: Map<Row, Entry>; lost: Entry[] } {
  const paired = new Map<Row, Entry>()
  const byNumber = new Map(rows.map((row) => [row.number, row]))
  const moved = entries.filter((entry) => {
    const row = byNumber.get(entry.row)
    return row?.key !== entry.key || paired.has(row) || !paired.set(row, entry)
  })
  const free = new Map<string, Row[]>()
  for (const row of rows.toReversed()) {
    if (paired.has(row)) continue
    if (!free.has(row.key)) free.set(row.key, [])
    free.get(row.key)?.push(row)
  }
  const lost = moved.filter((entry) => {
    const row = free.get(entry.key)?.pop()
    return !row || !paired.set(row, entry)
  })
  return { paired, lost }
}

export function resume<Row extends KeyedRow>(
  stored: JobState | undefined,
  rows: readonly Row[],
  { chosen, again, unfinished }: Choice<Row>,
): Resumption<Row> {
  const known = new Set(stored?.table)
  const isSameTable = stored !== undefined && rows.some(({ key }) => known.has(key))
  const last = isSameTable ? stored : successorOf(stored)
  const { paired, lost } = pair(rows, last.done)
  const added = addedRows(rows, last.table, paired)
  const recalled = pair(added, last.earlier)
  for (const [row, entry] of recalled.paired) paired.set(row, entry)

  const others = chosen.filter((row) => !paired.has(row))
  const done = chosen.length - others.length
  const changed = last.finished || added.length === 0 ? [] : lost.filter(({ skipped }) => !skipped)
  const sharesRows = (last.finished ? done > 0 : chosen.some((row) => recalled.paired.has(row))) && others.length > 0
  if (again === undefined && changed.length > 0 && others.length > 0)
    return { kind: 'changed', was: changed.map(({ row }) => row), done, others }
  if (again === undefined && sharesRows) return { kind: 'shared', done, others }

  const wholes = new Set(last.wholes)
  const isAltered = ({ whole }: Row): boolean => whole !== undefined && !wholes.has(whole)
  if (again === undefined && others.length === 0 && chosen.some(isAltered)) return { kind: 'alike', done }

  // In a run that merely broke off, the same call goes on, even if it has `again`.
  const restarts = again === true && (changed.length > 0 || sharesRows || others.length === 0)
  if (restarts) for (const row of chosen) paired.delete(row)
  const queue = new Set(restarts ? chosen : others)
  const keys = rows.map(({ key }) => key)
  const pending = rows.filter((row) => !paired.has(row))
  const open = last.open && openRow(last.open, pending, added, count(keys, last.open) < count(last.table, last.open))
  if (last.open && open && !(restarts && open !== 'unknown' && queue.has(open))) {
    const row = open === 'unknown' ? undefined : open
    if (!unfinished || (unfinished === 'skip' && !row))
      return { kind: 'open', was: last.open.row, failed: last.open.failed ?? false, row, done }
    if (row && unfinished === 'retry') queue.add(row)
    if (row && unfinished === 'skip') {
      queue.delete(row)
      paired.set(row, { key: row.key, row: row.number, skipped: true })
    }
  }
  // The table of results is written whole each time, so it may be the only place that still has those.
  const kept = new Set(paired.values())
  const dropsResults = last.done.some((entry) => entry.results && !kept.has(entry))
  const job: JobState = {
    finished: false,
    table: keys,
    wholes: rows.flatMap(({ whole }) => whole ?? []),
    done: [...paired].map(([{ number }, entry]) => ({ ...entry, row: number })),
    // A row that was taken out while it was open may be in the app, and may come back.
    earlier: remembered(recalled.lost, lost, open ? undefined : last.open),
    out: dropsResults ? undefined : last.out,
  }
  if (queue.size === 0 && !open) return { kind: 'done', job }
  const abandoned = stored && !isSameTable ? stored.table.length - stored.done.length : 0
  return { kind: 'enter', job, queue: rows.filter((row) => queue.has(row)), abandoned }
}

/** The state in which a table with all new rows starts. */
function successorOf(stored: JobState | undefined): JobState {
  const earlier = stored ? remembered(stored.earlier, stored.done, stored.open) : []
  return { finished: false, table: [], done: [], earlier }
}

function remembered(earlier: readonly Entry[], done: readonly Entry[], open: JobState['open']): Entry[] {
  const all: Entry[] = [...earlier, ...done, ...(open ? [{ ...open, skipped: true }] : [])]
  return all.slice(-MAX_EARLIER).map(({ key, row, skipped }) => ({ key, row, skipped }))
}

/** The rows that are not done, and that the table did not have, or not so often. */
function addedRows<Row extends KeyedRow>(rows: readonly Row[], table: readonly string[], done: Map<Row, Entry>): Row[] {
  const left = new Map<string, number>()
  for (const key of table) left.set(key, (left.get(key) ?? 0) + 1)
  const isKnown = ({ key }: Row): boolean => (left.set(key, (left.get(key) ?? 0) - 1).get(key) ?? 0) >= 0
  for (const row of done.keys()) isKnown(row)
  return rows.filter((row) => !done.has(row) && !isKnown(row))
}

function count(keys: readonly string[], { key }: { key: string }): number {
  return keys.filter((other) => other === key).length
}

/** The row that was begun, or its correction. Undefined if it has been taken out. */
function openRow<Row extends KeyedRow>(
  open: NonNullable<JobState['open']>,
  pending: readonly Row[],
  added: readonly Row[],
  isOneFewer: boolean,
): Row | 'unknown' | undefined {
  const alike = pending.filter(({ key }) => key === open.key)
  const inPlace = ({ number }: Row): boolean => number === open.row
  const isPending = new Set(pending)
  const corrected = added.filter((row) => isPending.has(row))
  return (
    alike.find(inPlace) ??
    (isOneFewer ? corrected.find(inPlace) : undefined) ??
    alike[0] ??
    (corrected.length > 0 ? 'unknown' : undefined)
  )
}
