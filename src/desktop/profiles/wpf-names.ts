// The names of WPF's elements, as a person reads them off the screen.

import type { Box } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import { onSameLine } from '../../view/same-line.ts'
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

/** A box without a caption of its own has it on its right. */
export function nameBoxesByPosition({ children }: Element): void {
  for (const box of children.filter(({ role, name }) => (role === 'checkbox' || role === 'radio') && !name)) {
    const next = children[children.indexOf(box) + 1]
    if (box.column === undefined && next && onSameLine(next).includes(box)) box.name = next.name
  }
}

/** WPF does not name a field after its label, and lists no panels, so the order of the two says nothing. */
export function nameFieldsByPosition({ children, role }: Element): void {
  const placed = children.filter((child): child is Placed => child.bounds !== undefined)
  const fields = placed.filter((child) => FIELDS.has(child.role) && child.column === undefined)
  // In a row, the text before a field is data.
  if (!fields.some(({ name }) => !name) || role === 'listitem' || role === 'treeitem' || role === 'cell') return
  const beside = new Map(fields.map((field) => [field, labelBeside(field, placed)]))
  const taken = new Set(beside.values())
  for (const field of fields.filter(({ name }) => !name)) {
    const above = placed.filter(
      (text) => text.role === 'text' && !taken.has(text) && isAbove(text.bounds, field.bounds),
    )
    const [nearest] = above.toSorted((a, b) => offset(a.bounds, field.bounds) - offset(b.bounds, field.bounds))
    field.name = (beside.get(field) ?? nearest)?.name ?? (is(field, 'invalid') ? undefined : field.description)
  }
}

function offset(label: Box, field: Box): number {
  return Math.abs(label.x - field.x) + Math.abs(label.y + label.height - field.y)
}
