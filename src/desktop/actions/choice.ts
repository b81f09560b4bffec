// The plans that `select`, `toggle` and `set_value` share.

import { invalid } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, hasUnreadRows, is, isStringList, textOf } from '../../view/element.ts'
import { byName, normalName } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { itemsOf, pickItem } from '../find/item.ts'
import type { Row } from '../read/rows.ts'
import { allRows } from '../read/rows.ts'
import type { Place } from '../read/scene.ts'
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
  return {
    intent: wanted !== undefined && was === wanted ? undefined : { kind: 'toggle' },
    readBack: readBackOf(
      element,
      (now) => (wanted === undefined ? stateOf(now) !== was : stateOf(now) === wanted),
      stillIs,
    ),
  }
}

export function selectPlan(element: Element): Plan {
  const chosen = (now: Element): boolean => is(now, 'selected') || (now.role === 'radio' && is(now, 'checked'))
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
  { gateway, sender, finder }: Uses<'gateway' | 'sender' | 'finder'>,
  { scene }: Place,
  owner: Element,
  name: string,
): Promise<Plan> {
  if (isStringList(owner)) {
    const rows: Row[] = []
    for await (const row of allRows(gateway.ask, owner)) rows.push(row)
    const row = pickItem(owner, rows, name, ({ cells }) => cells[0] ?? '')
    const text = row.cells[0] ?? ''
    const holds = (now: Element): boolean =>
      now.role === 'combobox'
        ? now.value === text
        : now.children.some((item) => item.row === row.number && is(item, 'selected'))
    return {
      intent: { kind: 'chooseRow', row: row.number, text },
      readBack: readBackOf(owner, holds, stillIs),
    }
  }
  if (owner.role === 'combobox') return dropDownPlan(owner, name)
  const inView = itemsOf(owner)
  const exact = inView.some((item) => normalName(textOf(item)) === normalName(name))
  const path = `${owner.automationId ? `#${owner.automationId}` : owner.name} > ${name}`
  const far =
    !exact && hasUnreadRows(owner) ? await sender.reach(finder.tree.find(scene, path, { patienceMs: 0 })) : undefined
  const item = far && closest(far.element, (candidate) => can(candidate, 'select'))
  const chosen = item ?? pickItem(owner, inView, name, textOf)
  return { ...selectPlan(chosen), item: chosen }
}

function dropDownPlan(combo: Element, name: string): Plan {
  const holds = (now: Element): boolean | undefined =>
    now.value === undefined ? undefined : byName([now.value], name, String).length > 0
  return { intent: { kind: 'chooseItem', name }, readBack: readBackOf(combo, holds, stillIs), blind: true }
}

function isOnlySelection(element: Element): boolean {
  return (
    element.role === 'radio' ||
    (element.parent?.children ?? []).every((other) => other === element || !is(other, 'selected'))
  )
}
