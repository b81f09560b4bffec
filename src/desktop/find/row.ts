// Finds the row of a list that a target names, in view or not.

import type { Timer } from '../../core/clock.ts'
import { repeatStep, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, closest, descendants, hasUnreadRows, isRow, textOf } from '../../view/element.ts'
import { elementLine, label } from '../../view/lines.ts'
import { unmarked } from '../../view/literal.ts'
import { byName, linesOf, nameTests, normalName } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { matchScopes, parseSelector, splitPath } from '../../view/target.ts'
import type { RowHit } from '../read/rows.ts'
import { rowLine, searchRows } from '../read/rows.ts'
import type { Scene } from '../read/scene.ts'
import { isSlipAmongManyRows } from './slip.ts'

const MAX_CANDIDATES = 10
/** Up to this length a list is searched even when the target is on screen. */
const SHORT_LIST_ROWS = 500

/** A target read as the text of a row, with the lists that it may be in and what it names inside the row. */
interface RowQuery {
  readonly lists: readonly Element[]
  /** Whether the target names them. */
  readonly scoped: boolean
  readonly text: string
  readonly inside: readonly string[]
}

/** The one row, in view or not, that a target names. Several are refused. */
export async function soleRowFor(
  ask: Look,
  timer: Timer,
  scene: Scene,
  target: string,
  unsearched: string[] = [],
): Promise<RowHit | undefined> {
  const query = parseRowQuery(scene, target)
  if (!query) return undefined
  const { hits, unfinished } = await rowsFor(ask, timer, query, isSlipAmongManyRows(scene, target))
  for (const { list, searched } of unfinished) {
    const path = quote(`${list.name ?? `#${list.automationId}`} > ${target}`)
    const how = list.name || list.automationId ? `the target ${path}` : 'find'
    unsearched.push(`${label(list)} was not searched beyond row ${searched}; ${how} searches all of it`)
  }
  return soleRow(query, hits)
}

/**
 * Refuses a row on screen if the target fits a row just as well that is scrolled away in a short list. Returns a remark
 * where the row's own list is too long to check.
 */
export async function refuseHiddenRivals(
  ask: Look,
  timer: Timer,
  scene: Scene,
  target: string,
  shown: Element,
): Promise<string[]> {
  const row = closest(shown, isRow)
  const query = row && parseRowQuery(scene, target)
  if (!row || !query) return []
  const texts = [row, ...descendants(row)].map(textOf)
  if (!texts.some((text) => byName([text], query.text, String).length > 0)) return []
  const lists = query.lists.filter(({ rowCount }) => rowCount !== undefined && rowCount <= SHORT_LIST_ROWS)
  const { hits } = await rowsFor(ask, timer, { ...query, lists, scoped: true })
  const rivals = hits.filter((hit) => !isShown(hit) && fits(hit, query.inside))
  if (rivals.length > 0) throw severalRows(query, rivals, shown)
  const unchecked = query.lists.find((list) => !lists.includes(list) && ancestors(row).includes(list))
  return unchecked ? [`other rows of ${label(unchecked)} may match too; only those in view were compared`] : []
}

/** The column that a path ends in, where its grid creates only the columns in view. The row's text may then be out of view with it. */
export function uncreatedColumn({ list, row }: RowHit, target: string): number | undefined {
  const path = splitPath(target)
  const created = new Set(descendants(list).flatMap(({ column }) => column ?? []))
  if (path.length < 2 || created.size === 0 || created.size >= row.headers.length) return undefined
  const [column, rival] = byName([...row.headers.keys()], path.at(-1) ?? '', (at) => row.headers[at] ?? '')
  const namesRow = byName(row.cells, path.at(-2) ?? '', String).length > 0
  return namesRow && rival === undefined ? column : undefined
}

function parseRowQuery(scene: Scene, target: string): RowQuery | undefined {
  const path = splitPath(target)
  const unread = scene.elements.filter(hasUnreadRows)
  const named = path.length > 1 ? matchScopes(scene.elements, path.slice(0, 1)) : []
  const scoped = unread.filter((list) => named.some((scope) => scope === list || descendants(scope).includes(list)))
  // The first part is on screen, and is neither a row nor a long list: what follows is missing, not scrolled away.
  if (scoped.length === 0 && named.length > 0 && !named.some(isRow)) return undefined
  const [first = '', ...rest] = path.slice(scoped.length > 0 ? 1 : 0)
  const { name, roles } = parseSelector(first)
  if (name === undefined || roles?.every((role) => !['listitem', 'row', 'item', 'cell', 'text'].includes(role)))
    return undefined
  const inside = rest.flatMap((part) => parseSelector(part).name ?? [])
  return { lists: scoped.length > 0 ? scoped : unread, scoped: scoped.length > 0, text: name, inside }
}

function soleRow(query: RowQuery, found: readonly RowHit[]): RowHit | undefined {
  const { whole } = nameTests(query.text)
  const exact = found.filter(({ row }) => row.cells.map(normalName).some(whole))
  const hits = exact.length > 0 ? exact : found
  const fitting = hits.filter((hit) => fits(hit, query.inside))
  // A search that stopped early has not seen every row that fits.
  const best = fitting.length > 0 && hits.length < MAX_CANDIDATES ? fitting : hits
  if (best.length > 1) throw severalRows(query, best)
  return best[0]
}

function rowsFor(
  ask: Look,
  timer: Timer,
  { lists, scoped, text }: RowQuery,
  looksMistyped = false,
): ReturnType<typeof searchRows> {
  const { whole, parts } = nameTests(text)
  const names = (cell: string): boolean => {
    const name = normalName(cell)
    return whole(name) || parts.some((test) => test(name)) || (/[\r\n]/.test(cell) && linesOf(cell).some(whole))
  }
  return searchRows(ask, timer, lists, names, {
    maxHits: MAX_CANDIDATES,
    mayGiveUp: !scoped,
    looksMistyped,
    wholeText: unmarked(text),
  })
}

/** Whether the row has a cell or a column for each of these names. */
function fits({ row }: RowHit, names: readonly string[]): boolean {
  const known = [...row.cells, ...row.headers]
  return names.every((name) => byName(known, name, String).length > 0)
}

function isShown({ list, row }: RowHit): boolean {
  return descendants(list).some((element) => element.row === row.number)
}

function severalRows({ text }: RowQuery, hits: readonly RowHit[], shown?: Element): ToolError {
  const onScreen = shown ? `${repeatStep({ element_index: shown.index, target: null })} for the one in view, or ` : ''
  return new ToolError('AMBIGUOUS_TARGET', `several rows hold ${quote(text)}`, {
    next: `${onScreen}name the list first, as in "List > text", or name the row by text that only it has`,
    lines: [...(shown ? [elementLine(shown)] : []), ...hits.map(({ list, row }) => rowLine(list, row))],
  })
}
