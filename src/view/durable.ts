// Names for an element and a window that will still hold after their app has restarted.

import type { Desktop, WindowInfo } from '../helper/protocol.ts'
import { ancestors, can, closest, descendants, type Element, isActionable, isRow, textOf } from './element.ts'
import { centre } from './geometry.ts'
import { exeOf, isDialog } from './lines.ts'
import { type MatchOptions, matchTarget, parseCells } from './target.ts'
import { blockingDialog, findWindow, owns, windowsOfApp } from './windows.ts'

const MAX_NAME_CHARS = 120
const MAX_ANCHORS = 8
const TITLE_SEPARATOR = / [-–—|] /
/** What a grid calls a row or cell by its position, as in "Row 3", "Price Row 3, Not sorted." and "行 3". */
const POSITION = /(?:\b(?:row|zeile|ligne|fila|riga|linha)|строка|行|列|행) ?\d/i

/** The plainest target that means this element and no other. */
export function durableTarget(
  elements: readonly Element[],
  element: Element,
  options: MatchOptions = {},
): string | undefined {
  const row = closest(element, isRow)
  const isSheetCell = element.column !== undefined && parseCells(element.name ?? '') !== undefined
  const targets = row && !isSheetCell ? inRow(row, element) : outsideRows(element)
  return targets.find((target) => {
    const found = matchTarget(elements, target, options)
    return found.length === 1 && found[0] === element
  })
}

/** What is in a row goes by that row's text, even if it is the only one: tomorrow another row may be in its place. */
function inRow(row: Element, element: Element): string[] {
  const cells = descendants(row).filter((part) => part.column !== undefined || part.role === 'text')
  // A cell that can be edited is named after its column.
  const contentOf = (part: Element): string[] =>
    usable(part.column !== undefined && can(part, 'value') ? part.value : textOf(part))
  const anchors = (row.role === 'treeitem' ? [row] : [row, ...cells])
    .filter((part) => part === row || (part !== element && !ancestors(element).includes(part)))
    .flatMap(contentOf)
    .filter((text) => !POSITION.test(text))
    .slice(0, MAX_ANCHORS)
  const above = ancestors(row).flatMap(({ name, parent }) => (parent ? usable(name) : []))
  // A tree's item is reached by its whole path, which opens what is collapsed after a restart.
  const branch = ancestors(row).filter(({ role }) => role === 'treeitem')
  const prefix = branch.toReversed().flatMap(({ name }) => usable(name))
  const rows = [
    ...anchors.map((anchor) => [...prefix, anchor].join(' > ')),
    ...above.flatMap((list) => anchors.map((anchor) => `${list} > ${anchor}`)),
  ]
  if (element === row) return [...rows, ...anchors.map((anchor) => `${row.role}:${anchor}`)]
  const isCell = element.column !== undefined
  const own = isCell
    ? [...columnOf(element), ...usable(element.name).filter((name) => !POSITION.test(name))]
    : ownNames(element)
  const byItself = cells[0] === element ? contentOf(element) : []
  return [...byItself, ...rows.flatMap((path) => own.map((last) => `${path} > ${last}`))]
}

function columnOf(cell: Element): string[] {
  const grid = ancestors(cell).find((above) => can(above, 'grid') || ['grid', 'table', 'list'].includes(above.role))
  const x = cell.bounds ? centre(cell.bounds).x : Number.NaN
  return (grid ? descendants(grid) : [])
    .filter(({ role }) => role === 'column' || role === 'header')
    .flatMap(({ name, bounds }) => (bounds && bounds.x <= x && x < bounds.x + bounds.width ? usable(name) : []))
}

function outsideRows(element: Element): string[] {
  const own = ownNames(element)
  const siblings = element.parent?.children ?? []
  const at = siblings.indexOf(element)
  const beside = [...siblings.slice(0, at).toReversed(), ...siblings.slice(at + 1, at + 2)]
  const labels = beside.filter(({ role }) => role === 'text').slice(0, MAX_ANCHORS)
  const groups = ancestors(element).filter(({ parent }) => parent)
  const scopes = [...groups, ...labels].flatMap(({ name }) => usable(name))
  const label = !element.name && siblings[at - 1]?.role === 'text' ? usable(siblings[at - 1]?.name) : []
  const byGroupId = groups.flatMap(idOf)
  const isRole = (target: string): boolean => target === element.role
  const paths = [...scopes, ...byGroupId].flatMap((scope) => own.map((last) => `${scope} > ${last}`))
  // An id that a list's template gives to each of its lines is as ambiguous as their names, and fails the same test.
  return [...label, ...own.filter((target) => !isRole(target)), ...paths, ...own.filter(isRole)]
}

/** A label's text, a name that is the field's own value and a name with a count in it are what changes from day to day. */
function ownNames(element: Element): string[] {
  const { name, value, role, unnamed, pixels } = element
  const isContent =
    !pixels && ((role === 'text' && !isActionable(element)) || (!!value && name === value && role !== 'link'))
  if (isContent) return idOf(element)
  const names = usable(name).flatMap((text) => [text, `${role}:${text}`])
  const bare = (!name || unnamed) && !pixels ? [role] : []
  return /\(\d+\)/.test(name ?? '') ? [...idOf(element), ...names] : [...names, ...idOf(element), ...bare]
}

/** WinForms gives a nameless control's handle as its id, and other toolkits make ids up at each start. */
function idOf({ knownAs, automationId = '', hwnd }: Element): string[] {
  const isSteady = automationId !== '' && automationId !== String(hwnd) && !/\d{6}|[\da-f]{8}|\s/i.test(automationId)
  return [knownAs, isSteady && automationId].flatMap((id) => (id ? [`#${id}`] : []))
}

function usable(text: string | undefined): string[] {
  const [line = ''] = (text ?? '').trim().split(/[\r\n\t]/)
  return line === '' || line.length > MAX_NAME_CHARS || /<secret:|\$\{/.test(line) ? [] : [line]
}

/** The `app` that means this window and no other. `called` is what the agent has named it. */
export function durableApp(desktop: Desktop, window: WindowInfo, called: string | undefined): string | undefined {
  if (window.kind !== 'normal' && window.kind !== 'popup') return window.kind
  const { title } = window
  const steady = [called, title, title.split(TITLE_SEPARATOR).at(-1)].filter((name) => name && isSteady(name))
  const names = isDialog(window) ? [title] : [...steady, exeOf(window), called, title]
  return names.find((name) => name && means(desktop, name, window))
}

/** A title may hold a document's name, a number, or the mark of unsaved work. */
export function isSteady(title: string): boolean {
  return !TITLE_SEPARATOR.test(title) && !/[\d*●]/.test(title)
}

export function mainWindowOf(desktop: Desktop, window: WindowInfo): WindowInfo {
  const owner = findWindow(desktop, window.owner)
  return owner ? mainWindowOf(desktop, owner) : window
}

function means(desktop: Desktop, name: string, window: WindowInfo): boolean {
  const isKin = (one: WindowInfo, other: WindowInfo): boolean =>
    owns(desktop, one, other) || blockingDialog(desktop, one)?.id === other.id
  const found = windowsOfApp(desktop, name)
  return (
    found.some(({ id }) => id === window.id) &&
    found.every((other) => other.id === window.id || isKin(window, other) || isKin(other, window))
  )
}
