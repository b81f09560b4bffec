// Where to click what WPF gives no element for.

import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest, is, isRow } from '../../view/element.ts'
import { centre } from '../../view/geometry.ts'

/** Less than this above a group's first row is only a margin. */
const MIN_HEADER_HEIGHT = 10
/** The space above the first row may also be that of rows which have not been created. */
const MAX_HEADER_HEIGHT = 48
/** An expander's arrow lies within this distance of its left edge, and what the app adds to the header further right. */
const ARROW_WIDTH = 24

/** A group of rows lists nothing of its header. Where it has none above them, the spot has no place, and is not clicked. */
export function headerSpot(group: Element): Element {
  const { bounds } = group
  if (!bounds) return spotOn(group, undefined)
  const members = is(group, 'collapsed') ? [] : group.children.filter((part) => isRow(part) || isGroupOfRows(part))
  const tops = members.flatMap((member) => member.bounds?.y ?? [])
  const height = Math.min(MAX_HEADER_HEIGHT, bounds.height, ...tops.map((top) => top - bounds.y))
  if (height < MIN_HEADER_HEIGHT) return spotOn(group, undefined)
  const box = { ...bounds, width: Math.min(bounds.width, ARROW_WIDTH), height }
  const list = closest(group, (outer) => !isGroupOfRows(outer))
  const columns = list?.children.find(({ role }) => role === 'header')?.bounds
  const isUnderColumns = columns !== undefined && centre(box).y < columns.y + columns.height
  return spotOn(group, box, isUnderColumns)
}

/** A control that fills a tree item takes every click but one on the item's padding, to its left. */
export function paddingSpot(item: Element, { bounds }: Element): Element {
  return spotOn(item, bounds && { ...bounds, x: bounds.x - 1, width: 1 })
}

export function isGroupOfRows({ className }: Element): boolean {
  return className === 'GroupItem'
}

function spotOn(owner: Element, bounds: Box | undefined, isHidden = false): Element {
  const spot: Element = { ...owner, parent: owner, children: [], face: undefined, opener: undefined, isSpot: true }
  return Object.assign(spot, { bounds, states: isHidden ? ['offscreen'] : [] })
}
