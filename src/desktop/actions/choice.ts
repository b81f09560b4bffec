// The plans that `select`, `toggle` and `set_value` share.

import { invalid, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Element } from '../../view/element.ts'
import {
  can,
  closest,
  hasUnreadRows,
  holdsFocus,
  is,
  isEditedInPlace,
  isStringList,
  isToggle,
  nextStop,
  textOf,
} from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { literal, unmarked } from '../../view/literal.ts'
import { byName } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { cellInPlaceOf } from '../find/cell.ts'
import { itemsOf, pickItem } from '../find/item.ts'
import { mayShareSelection } from '../profiles/explorer.ts'
import { profileOf } from '../profiles/index.ts'
import { refusalOf } from '../profiles/wpf-refusal.ts'
import type { Row } from '../read/rows.ts'
import { findRows, rowsSpelt } from '../read/rows.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import type { Uses } from './action.ts'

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
  return {
    intent: chosen(element) && !closes && isOnlySelection(element) ? undefined : { kind: 'select' },
    readBack: can(element, 'select') ? readBackOf(element, chosen, stillIs) : undefined,
  }
}

export function hasChoices(element: Element): boolean {
  return (
    ['combobox', 'list', 'tabs', 'tree', 'grid', 'table'].includes(element.role) ||
    element.children.some(({ role }) => role === 'radio')
  )
}

/** Chooses the item of this name in a combo box, list, tree, tab control or group of radio buttons. */
export async function choicePlan(
  { gateway, sender, finder, batch }: Uses<'gateway' | 'sender' | 'finder' | 'batch'>,
  { scene }: Place,
  owner: Element,
  value: string,
): Promise<Plan> {
  // A row's value is only text, also where it names an item.
  const name = batch?.row && /[*＊>＞→]/.test(value) ? literal(value) : value
  const row = isStringList(owner) ? await rowNamed(gateway.ask, owner, name) : undefined
  if (owner.role === 'combobox') return dropDownPlan(owner, row?.cells[0] ?? name, row?.number)
  const item = row
    ? await reachRow({ sender, finder }, scene, owner, row)
    : await itemNamed({ sender, finder }, scene, owner, name)
  // To choose in a list of check boxes is to check.
  return { ...(owner.control === 'listbox' && isToggle(item) ? togglePlan(item, true) : selectPlan(item)), item }
}

async function rowNamed(ask: Look, list: Element, name: string): Promise<Row> {
  const rows =
    (await rowsSpelt(ask, list, unmarked(name))) ?? (await findRows(ask, list, () => true, Number.POSITIVE_INFINITY))
  return pickItem(list, rows, name, ({ cells }) => cells[0] ?? '')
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

/** A read-back of a field that is left after it is set. An app that keeps the focus there has refused the value. */
export function takenValue(
  field: Element,
  holds: (now: Element) => boolean | undefined | Promise<boolean | undefined>,
  complaint: (now: Element) => string,
): ReadBack {
  const isKept = (now: Element): boolean => holdsFocus(now) && nextStop(now) !== undefined && !isEditedInPlace(now)
  // With nowhere for the focus to go, what it shows may not have reached the app yet.
  const isPending = (now: Element): boolean =>
    holdsFocus(now) && profileOf(now).bindsOnLeave === true && !isEditedInPlace(now)
  const objection = (now: Element): string => {
    const refusal = refusalOf(field, now)
    if (refusal?.isSure) return `, and ${refusal.reason}`
    return isKept(now) ? ', and the app keeps the focus there, as it does for a value that it refuses' : ''
  }
  let doubt: string | undefined
  const readBack = (field.column !== undefined && profileOf(field).editsInsideCells ? readBackOfCell : readBackOf)(
    field,
    async (now) => {
      const refusal = refusalOf(field, now)
      const held = isKept(now) || refusal?.isSure ? false : await holds(now)
      doubt = held && refusal ? `the app may have refused the value: ${refusal.reason}` : undefined
      return held && (isPending(now) || refusal) ? undefined : held
    },
    (now) => complaint(now) + objection(now),
  )
  return { ...readBack, caveat: () => doubt }
}

/** A row whose first cell is changed gets new indices, but such a cell's key follows its data. */
const readBackOfCell: typeof readBackOf = (cell, holds, complaint) => {
  const following = ({ scenes }: Snapshot): ReadBack => {
    const all = scenes.flatMap(({ elements }) => elements)
    const same = all.find(({ key }) => key === cell.key)
    // The row that adds an item has moved down, and is empty again.
    const hasAdded = same && same.row !== cell.row && !same.value
    return readBackOf((hasAdded ? cellInPlaceOf(all, cell) : same) ?? cell, holds, complaint)
  }
  return {
    holds: (after) => following(after).holds(after),
    complaint: (after) => following(after).complaint?.(after) ?? '',
  }
}

function isOnlySelection(element: Element): boolean {
  if (mayShareSelection(element)) return false
  const grid = element.column === undefined ? undefined : element.parent?.parent
  const rivals = grid?.children.flatMap((row) => row.children) ?? element.parent?.children ?? []
  return element.role === 'radio' || rivals.every((other) => other === element || !is(other, 'selected'))
}
