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

/** Whether the middle of the flatter one's height lies within the other's. */
function isLevel({ bounds: one }: Element, { bounds: other }: Element): boolean {
  if (!one || !other) return false
  const [low, high] = one.height <= other.height ? [one, other] : [other, one]
  const middle = low.y + low.height / 2
  return middle > high.y && middle < high.y + high.height
}
