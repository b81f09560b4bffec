// Finds an item of a list, drop-down or tab control by its name.

import { repeatStep, ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { byName, nearest, resembles } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'

export function itemsOf(owner: Element): Element[] {
  return descendants(owner).filter((item) => can(item, 'select') && (owner.role !== 'tabs' || item.parent === owner))
}

export function pickItem<Item>(
  owner: Element,
  items: readonly Item[],
  name: string,
  nameOf: (item: Item) => string,
): Item {
  const matches = byName(items, name, nameOf)
  const [first] = matches
  if (first !== undefined && matches.length === 1) return first
  const candidates = (matches.length > 0 ? matches.slice(0, 10) : nearest(items, name, nameOf, 10)).map(nameOf)
  const guess = candidates.find((candidate) => resembles(candidate, name))
  const details = {
    next: guess === undefined ? 'choose an item that is there' : `${repeatStep({ value: guess })} or another item`,
    lines: candidates.map((candidate) => `item ${quote(candidate)}`),
  }
  if (matches.length > 0)
    throw new ToolError('AMBIGUOUS_TARGET', `${matches.length} items of ${label(owner)} match ${quote(name)}`, details)
  throw new ToolError('TARGET_NOT_FOUND', `${label(owner)} has no item ${quote(name)}`, details)
}
