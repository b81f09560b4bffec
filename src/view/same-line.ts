import type { Element } from './element.ts'
import { closest, isRow } from './element.ts'

const MAX_PARTS = 12

/**
 * What shares a line with a text that is in no row, as each Remove does in a list that is only a run of texts and buttons.
 * All that lies between the two in the tree must be on that line too, or they belong to different panels.
 */
export function onSameLine(text: Element): Element[] {
  if (text.role !== 'text' || closest(text, isRow)) return []
  const siblings = text.parent?.children ?? []
  const at = siblings.indexOf(text)
  const side = (run: readonly Element[]): Element[] => {
    const found: Element[] = []
    for (const [position, other] of run.slice(0, MAX_PARTS).entries()) {
      if ([text, ...run.slice(0, position)].every((between) => isLevel(between, other))) found.push(other)
    }
    return found
  }
  return [...side(siblings.slice(0, at).toReversed()), ...side(siblings.slice(at + 1))]
}

/** The same, but for the cards beside its own. Where cards end with a button, a text after one begins the next, and the other way round. */
export function inSameCard(text: Element): Element[] {
  const line = onSameLine(text)
  const siblings = text.parent?.children ?? []
  const parts = siblings.filter((part) => part === text || line.includes(part))
  const [first, last] =
    parts[0]?.role === 'button' && parts.at(-1)?.role === 'text' ? ['button', 'text'] : ['text', 'button']
  const starts = parts.filter(
    (part, at) =>
      part.role === first && parts[at - 1]?.role === last && parts.slice(0, at).some(({ role }) => role === first),
  )
  const cardOf = (part: Element): number => starts.filter((start) => parts.indexOf(start) <= parts.indexOf(part)).length
  const card = line.filter((part) => cardOf(part) === cardOf(text))
  return card.some(({ role }) => role === 'button') ? card : line
}

function isText({ role }: Element): boolean {
  return role === 'text'
}

/**
 * Cards that stand side by side share their lines, and nothing tells where one ends. They show in controls of one name with a
 * text between them. Any of those controls may then be the one that is meant.
 */
export function withRivalsInColumns(control: Element): Element[] {
  const siblings = control.parent?.children ?? []
  const twins = siblings.filter(({ role, name }) => role === control.role && name === control.name)
  const texts = control.role === 'text' ? [] : siblings.filter(isText)
  const areApart = (left: Element, right: Element): boolean =>
    isLeftOf(left, right) &&
    texts.some((text) => isLeftOf(left, text) && isLeftOf(text, right) && onSameLine(text).includes(left))
  const standInColumns = twins.some((twin) => areApart(twin, control) || areApart(control, twin))
  return standInColumns ? [control, ...twins] : [control]
}

function isLeftOf({ bounds: one }: Element, { bounds: other }: Element): boolean {
  return !!one && !!other && one.x + one.width <= other.x
}

/** Whether the middle of the flatter one's height lies within the other's. */
export function isLevel({ bounds: one }: Element, { bounds: other }: Element): boolean {
  if (!one || !other) return false
  const [low, high] = one.height <= other.height ? [one, other] : [other, one]
  const middle = low.y + low.height / 2
  return middle > high.y && middle < high.y + high.height
}
