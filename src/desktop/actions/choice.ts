// The plans that `select`, `toggle` and `set_value` share.

import { invalid, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Element } from '../../view/element.ts'
import {
  ancestors,
  can,
  closest,
  hasUnreadRows,
  is,
  isRow,
  isStringList,
  isToggle,
  textOf,
} from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { literal, unmarked } from '../../view/literal.ts'
import { byName } from '../../view/names.ts'
import { plural, quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { itemsOf, pickItem } from '../find/item.ts'
import { mayShareSelection } from '../profiles/explorer.ts'
import { hidesItemsWhileClosed } from '../profiles/item-lists.ts'
import { isClassName } from '../profiles/wpf-names.ts'
import type { Row } from '../read/rows.ts'
import { findRows, rowsSpelt } from '../read/rows.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import type { Uses } from './action.ts'
import { drawnDropDownPlan, drawnRowNamed } from './drawn-choice.ts'
import { listedChoicePlan } from './drop-down.ts'
import { takenValue, withNote } from './taken-value.ts'

const MAX_NAMED = 5
const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'on', 'yes', '1', 'checked'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0', 'unchecked'].map((word) => [word, false] as const),
])

export function parseBoolean(value: string): boolean {
  const state = BOOLEANS.get(value.trim().toLowerCase())
  if (state === undefined) throw invalid('value', `${quote(value, 40)} is neither true nor false`)
  return state
}

/** Without `wanted`, to the next state. */
export function togglePlan(element: Element, wanted?: boolean): Plan {
  const stateOf = (now: Element): boolean | undefined => (is(now, 'mixed') ? undefined : is(now, 'checked'))
  const was = stateOf(element)
  const already = wanted !== undefined && was === wanted
  const isField = element.role === 'checkbox' && element.hwnd !== undefined
  return {
    intent: already ? undefined : { kind: 'toggle' },
    // A box with three states passes through the third.
    isHalfway: (now) => wanted !== undefined && stateOf(now) !== wanted && stateOf(now) !== was,
    readBack: (isField && !already ? takenValue : readBackOf)(
      element,
      (now) => (wanted === undefined ? stateOf(now) !== was : stateOf(now) === wanted),
      stillIs,
    ),
  }
}

export function selectPlan(element: Element): Plan {
  const chosen = (now: Element): boolean => is(now, 'selected') || (now.role === 'radio' && is(now, 'checked'))
  // A cell that cannot be selected stands for its row.
  if (!can(element, 'select') && element.parent?.face) return { ...selectPlan(element.parent), item: element.parent }
  const closes = element.parent?.role === 'combobox'
  let others: string | undefined
  const holds = (now: Element): boolean => {
    others = othersSelected(now)
    return chosen(now)
  }
  return {
    intent: chosen(element) && !closes && isOnlySelection(element) ? undefined : { kind: 'select' },
    // Where a click adds an item to the selection, it also takes a selected one out.
    isHalfway: (now) => chosen(element) && !chosen(now) && othersSelected(now) !== undefined,
    readBack: can(element, 'select') ? withNote(readBackOf(element, holds, stillIs), () => others) : undefined,
  }
}

/** The list or grid whose row this is. */
export function listOf(item: Element): Element | undefined {
  const isListRow = isRow(item) && item.role !== 'treeitem' && can(item, 'select')
  const owner = isListRow ? ancestors(item).find(hasChoices) : undefined
  return owner?.role === 'list' || owner?.role === 'grid' ? owner : undefined
}

/** Says which other rows of an item's list are selected, if any is. */
export function othersSelected(item: Element): string | undefined {
  const list = listOf(item)
  if (!list) return undefined
  const seen = itemsOf(list).filter((other) => other !== item && is(other, 'selected') && listOf(other) === list)
  const count = list.selectedRows?.filter((row) => row !== item.row).length ?? seen.length
  if (count === 0) return undefined
  const names = seen.slice(0, MAX_NAMED).map((other) => quote(textOf(other)))
  return `${plural(count, 'other item')} ${count === 1 ? 'is' : 'are'} selected too${names.length > 0 ? `: ${names.join(', ')}` : ''}`
}

export function hasChoices(element: Element): boolean {
  return (
    ['combobox', 'list', 'tabs', 'tree', 'grid', 'table'].includes(element.role) ||
    element.children.some(({ role }) => role === 'radio')
  )
}

/** Chooses the item of this name in a combo box, list, tree, tab control or group of radio buttons. */
export async function choicePlan(
  context: Uses<'gateway' | 'sender' | 'finder' | 'batch' | 'drawn' | 'camera'>,
  { scene }: Place,
  owner: Element,
  value: string,
): Promise<Plan> {
  const { gateway, sender, finder, batch } = context
  // A row's value is only text, also where it names an item.
  const name = batch?.row && /[*＊>＞→]/.test(value) ? literal(value) : value
  const rows = isStringList(owner) ? await rowsFor(gateway.ask, owner, name) : undefined
  if (rows && areNameless(rows, name)) {
    if (owner.role === 'combobox') return drawnDropDownPlan(context, owner, name)
    const item = await drawnRowNamed(context, { scene, element: owner }, name)
    return { ...selectPlan(item), item }
  }
  const row = rows && pickItem(owner, rows, name, ({ cells }) => cells[0] ?? '')
  if (hidesItemsWhileClosed(owner)) return listedChoicePlan(sender, owner, name)
  if (owner.role === 'combobox') return dropDownPlan(owner, row?.cells[0] ?? name, row?.number)
  const item = row
    ? await reachRow({ sender, finder }, scene, owner, row)
    : await itemNamed({ sender, finder }, scene, owner, name)
  // To choose in a list of check boxes is to check.
  return { ...(owner.control === 'listbox' && isToggle(item) ? togglePlan(item, true) : selectPlan(item)), item }
}

async function rowsFor(ask: Look, list: Element, name: string): Promise<Row[]> {
  return (await rowsSpelt(ask, list, unmarked(name))) ?? findRows(ask, list, () => true, Number.POSITIVE_INFINITY)
}

function areNameless(rows: readonly Row[], name: string): boolean {
  const [text = '', ...others] = new Set(rows.map(({ cells }) => cells[0] ?? ''))
  return rows.length > 1 && others.length === 0 && text !== unmarked(name) && (text === '' || isClassName(text))
}

async function reachRow(
  { sender, finder }: Uses<'sender' | 'finder'>,
  scene: Scene,
  list: Element,
  row: Row,
): Promise<Element> {
  const look = (now: Scene): Found | undefined => {
    const element = elementAt(now, list.index)?.children.find((item) => item.row === row.number)
    return element && row.cells[0]?.startsWith(textOf(element)) ? { scene: now, element } : undefined
  }
  const found = look(scene) ?? (await sender.reach(finder.tree.revealRow(scene, list, row.number, look)))
  if (!found) throw new ToolError('ELEMENT_UNAVAILABLE', `${label(list)} has changed`)
  return found.element
}

async function itemNamed(
  { sender, finder }: Uses<'sender' | 'finder'>,
  scene: Scene,
  owner: Element,
  name: string,
): Promise<Element> {
  const inView = itemsOf(owner)
  const path = `${owner.automationId ? `#${owner.automationId}` : owner.name} > ${name}`
  const mayBeFar = byName(inView, name, textOf).length === 0 && hasUnreadRows(owner)
  const far = mayBeFar ? await sender.reach(finder.tree.find(scene, path, { patienceMs: 0 })) : undefined
  return (far && closest(far.element, (candidate) => can(candidate, 'select'))) ?? pickItem(owner, inView, name, textOf)
}

function dropDownPlan(combo: Element, name: string, row: number | undefined): Plan {
  const holds = (now: Element): boolean | undefined =>
    now.value === undefined
      ? undefined
      : !is(now, 'expanded') &&
        (name.startsWith(now.value) && now.valueLength ? true : byName([now.value], name, String).length > 0)
  // An editable one may merely show the item's text.
  const already = combo.value === name && combo.editor === undefined && !is(combo, 'expanded')
  return {
    intent: already ? undefined : { kind: 'chooseItem', name, row },
    readBack: (already ? readBackOf : takenValue)(combo, holds, stillIs),
    blind: true,
  }
}

function isOnlySelection(element: Element): boolean {
  if (mayShareSelection(element)) return false
  const grid = element.column === undefined ? undefined : element.parent?.parent
  const rivals = grid?.children.flatMap((row) => row.children) ?? element.parent?.children ?? []
  return element.role === 'radio' || rivals.every((other) => other === element || !is(other, 'selected'))
}
