// A list's value is one item, also where the list lets several be selected.

import type { Element } from '../../view/element.ts'
import { can, hasUnreadRows, is, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { Plan } from '../actor.ts'
import { boxOf } from '../find/item.ts'
import { mayAddToSelection } from '../profiles/item-lists.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import { listOf, othersSelected, togglePlan } from './choice.ts'
import { withNote } from './taken-value.ts'

/** Makes the plan that chooses an item leave no other selected. An item that is just a check box gets checked. */
export function soleChoicePlan(choice: Plan): Plan {
  const { item } = choice
  const list = item && listOf(item)
  if (!item || !list || (list.control === 'listbox' && can(item, 'toggle'))) return choice
  const box = boxOf(item)
  if (box && !box.unnamed && box.name === textOf(item)) return { ...togglePlan(box, true), item: box }
  const isAlone = (now: Element): boolean => is(now, 'selected') && othersSelected(now) === undefined
  const complaint = (now: Element): string => (is(now, 'selected') && othersSelected(now)) || stillIs(now)
  const readBack = withNote(readBackOf(item, isAlone, complaint), () =>
    box && !is(box, 'checked') ? `it is selected, but ${label(box)} is not checked` : undefined,
  )
  if (!mayAddToSelection(list)) return { ...choice, readBack }
  const isKnownAlone = isAlone(item) && (list.selectedRows !== undefined || !hasUnreadRows(list))
  return { item, intent: isKnownAlone ? undefined : { kind: 'selectAlone' }, readBack }
}
