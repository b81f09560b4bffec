// Finds an item of a list, drop-down or tab control by its name.

import { callStep, repeatStep, ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { byName, nearest, resembles } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'

export function itemsOf(owner: Element): Element[] {
  return descendants(owner).filter((item) => can(item, 'select') && (owner.role !== 'tabs' || item.parent === owner))
}

/** Its name, and then the other texts that it shows side by side. */
export function textsOf(item: Element): string[] {
  const cells = item.children.filter(({ column }) => column !== undefined).map(textOf)
  return [...new Set([textOf(item), ...cells])]
}

/** The one check box that an item's template holds. */
export function boxOf(item: Element): Element | undefined {
  const [box, ...others] = item.children.filter(({ role }) => role === 'checkbox')
  return others.length === 0 ? box : undefined
}

/** An item goes by its first text. Its others count where no item's first one matches. */
export function pickByTexts<Item>(
  owner: Element,
  items: readonly Item[],
  name: string,
  allTexts: (item: Item) => readonly string[],
): Item {
  const first = (item: Item): string => allTexts(item)[0] ?? ''
  const matching = (item: Item): string => byName(allTexts(item), name, String)[0] ?? first(item)
  return pickItem(owner, items, name, byName(items, name, first).length > 0 ? first : matching, allTexts)
}

export function pickItem<Item>(
  owner: Element,
  items: readonly Item[],
  name: string,
  nameOf: (item: Item) => string,
  allTexts: (item: Item) => readonly string[] = (item) => [nameOf(item)],
): Item {
  const matches = byName(items, name, nameOf)
  const [first] = matches
  if (first !== undefined && matches.length === 1) return first
  const candidates = matches.length > 0 ? matches.slice(0, 10) : nearest(items, name, nameOf, 10)
  const guess = candidates
    .map(nameOf)
    .find((candidate) => resembles(candidate, name) && byName(items, candidate, nameOf).length === 1)
  const lines = candidates.map((item) => itemLine(allTexts(item)))
  const repeat = guess === undefined ? undefined : `${repeatStep({ value: guess })} or another item`
  if (matches.length === 0) {
    const next = repeat ?? 'choose an item that is there'
    throw new ToolError('TARGET_NOT_FOUND', `${label(owner)} has no item ${quote(name)}`, { next, lines })
  }
  const next =
    repeat ??
    (new Set(lines).size === lines.length ? 'repeat with a text that only one of them has' : pointAtTwin(owner))
  throw new ToolError('AMBIGUOUS_TARGET', `${matches.length} items of ${label(owner)} match ${quote(name)}`, {
    next,
    lines,
  })
}

export function itemLine(texts: readonly string[]): string {
  return `item ${texts.map((text) => quote(text)).join(',')}`
}

function pointAtTwin({ role, index }: Element): string {
  const action = role === 'combobox' ? 'expand' : 'observe'
  return `${callStep({ action, element_index: index })}, and click the one that you mean by its index`
}
