// The names of WPF's elements, as a person reads them off the screen.

import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { closest, is, isRow } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import { isLevel } from '../../view/same-line.ts'
import type { Placed } from './win32.ts'
import { isAbove, labelBeside } from './win32.ts'

/** What ToString gives for a class, a control, a record or anonymous type, and a dictionary's pair. */
const OBJECT_NAMES = [
  /^([\p{L}_][\p{L}\p{N}_]*[.+])+\p{Lu}[\p{L}\p{N}_]*\p{Ll}[\p{L}\p{N}_]*(`\d.*|\[\])?$/u,
  /^System\.(Windows|Data|Xml)\./,
  /^(\w+ )?\{ \w+ = .*\}$/s,
  /^\[.+, .*\]$/s,
]
const FIELDS: ReadonlySet<Role> = new Set(['edit', 'combobox', 'slider', 'list', 'tree', 'grid', 'document'])
const MIN_GAP_DIFFERENCE = 4

export function isClassName(name: string): boolean {
  return OBJECT_NAMES.some((pattern) => pattern.test(name))
}

/**
 * WPF names an item by its ToString, whatever its template shows. A name that repeats some of the texts was chosen by the
 * app, and stays. Any other gives way to the first text.
 */
export function captionOf(name: string | undefined, texts: readonly string[]): string | undefined {
  const words = texts.filter((text) => /[\p{L}\p{N}]/u.test(text))
  if (name && words.includes(name)) return name
  if (!name || isClassName(name)) return words[0]
  const lettered = words.filter((text) => /\p{L}/u.test(text))
  const isUnrelated = lettered.length > 0 && !lettered.some((text) => name.includes(text))
  return isUnrelated ? words[0] : name
}

export function withoutAccessKey(caption: string): string {
  return caption.replace(/_(.)/, '$1')
}

/** A box without a caption of its own has it on its right, unless the order or the spacing of its line says otherwise. */
export function nameBoxesByPosition({ children }: Element): void {
  const boxes = children.filter(({ role, name }) => (role === 'checkbox' || role === 'radio') && !name)
  const isBare = (control: Element): boolean =>
    boxes.includes(control) || (FIELDS.has(control.role) && control.unnamed === true)
  for (const box of boxes.filter((other) => other.column === undefined && !closest(other, isRow))) {
    const at = children.indexOf(box)
    const before = alternating(box, children.slice(0, at).toReversed(), isBare)
    const after = alternating(box, children.slice(at + 1), isBare)
    const [[left], [right], end = box] = [before, after, after.at(-1)]
    const lead = before.at(-1)
    const isLabelledLeft =
      left && lead?.role === 'text' && (!right || boxes.includes(end) || leansLeft(left, box, right))
    // The last text may be the label of a field, and the first that of the whole line.
    const isLeftOver = left && lead?.role === 'text' && end.role !== 'text' && !lead.name?.endsWith(':')
    box.name = (isLabelledLeft || (isLeftOver && right && gap(left, box) <= gap(box, right)) ? left : right)?.name
  }
}

/** As far as these go on the box's line as a text, a control without a caption, a text, and so on. */
function alternating(box: Element, run: readonly Element[], isBare: (control: Element) => boolean): Element[] {
  const fits = (other: Element, position: number): boolean =>
    isLevel(box, other) && (position % 2 === 0 ? other.role === 'text' : isBare(other))
  const end = run.findIndex((other, position) => !fits(other, position))
  return run.slice(0, end < 0 ? undefined : end)
}

function leansLeft(left: Element, box: Element, right: Element): boolean {
  return /[:：]$/.test(right.name ?? '') || gap(box, right) >= 2 * gap(left, box) + MIN_GAP_DIFFERENCE
}

function gap({ bounds: left }: Element, { bounds: right }: Element): number {
  return left && right ? right.x - left.x - left.width : 0
}

/** WPF does not name a field after its label, and lists no panels, so the order of the two says nothing. */
export function nameFieldsByPosition({ children, role }: Element): void {
  const placed = children.filter((child): child is Placed => child.bounds !== undefined)
  const fields = placed.filter((child) => FIELDS.has(child.role) && child.column === undefined)
  // In a row, the text before a field is data.
  if (!fields.some(({ name }) => !name) || role === 'listitem' || role === 'treeitem' || role === 'cell') return
  const beside = new Map(fields.map((field) => [field, labelPastSign(field, placed)]))
  const taken = new Set(beside.values())
  for (const field of fields.filter(({ name }) => !name)) {
    const above = placed.filter(
      (text) => text.role === 'text' && !taken.has(text) && isAbove(text.bounds, field.bounds),
    )
    const [nearest] = above.toSorted((a, b) => offset(a.bounds, field.bounds) - offset(b.bounds, field.bounds))
    field.name = (beside.get(field) ?? nearest)?.name ?? (is(field, 'invalid') ? undefined : field.description)
  }
}

/** A sign such as "$" may stand between a field and its label. */
function labelPastSign(field: Placed, placed: readonly Placed[]): Placed | undefined {
  const nearest = labelBeside(field, placed)
  return (nearest && !/[\p{L}\p{N}]/u.test(nearest.name ?? '') && labelBeside(nearest, placed)) || nearest
}

function offset(label: Box, field: Box): number {
  return Math.abs(label.x - field.x) + Math.abs(label.y + label.height - field.y)
}
