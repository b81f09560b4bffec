import type { Box, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import type { Profile } from './profile.ts'

export const win32: Profile = {
  framework: 'Win32',
  takesMessages: true,
  menusByPattern: true,
  tidy(element) {
    if (element.role !== 'row' && element.hwnd !== undefined && element.children.length > 1) renameByPosition(element)
  },
}

/** The window in which a standard combo box shows its rows. */
export function isComboList({ className }: WindowInfo): boolean {
  return className === 'ComboLBox'
}

const FIELDS: ReadonlySet<Role> = new Set(['edit', 'combobox', 'spinner'])
/** A label's box may reach a little into its field. */
const OVERLAP = 4

export type Placed = Element & { readonly bounds: Box }

/**
 * Windows names a standard field after the label before it in tab order. Where a dialog lists its labels first, that
 * gives one field the name of another and the rest none. A label that stands at another field's side is not believed.
 */
function renameByPosition(parent: Element): void {
  const controls = parent.children.filter((child): child is Placed => child.hwnd !== undefined && !!child.bounds)
  const labels = controls.filter(({ role, name }) => role === 'text' && name)
  const fields = controls.filter(({ role }) => FIELDS.has(role))
  const leftOf = new Map(fields.map((field) => [field, labelBeside(field, controls)]))
  const claimed = new Map(fields.map((field) => [field, labels.filter(({ name }) => name === field.name)]))
  const isMisplaced = (label: Placed, field: Placed): boolean =>
    leftOf.get(field) !== label && !isAbove(label.bounds, field.bounds) && [...leftOf.values()].includes(label)

  for (const field of fields) {
    const claims = claimed.get(field) ?? []
    const isWrong = claims.length > 0 && claims.every((label) => isMisplaced(label, field))
    if (field.name && !isWrong) continue
    const beside = leftOf.get(field)
    const isTaken =
      beside && fields.some((other) => claimed.get(other)?.includes(beside) && !isMisplaced(beside, other))
    field.name = isTaken ? undefined : beside?.name
  }
}

/** The nearest control to the field's left, if that is a label. */
export function labelBeside({ bounds }: Placed, controls: readonly Placed[]): Placed | undefined {
  const right = (box: Box): number => box.x + box.width
  const [nearest] = controls
    .filter(({ bounds: box }) => {
      const middle = box.y + box.height / 2
      return right(box) <= bounds.x + OVERLAP && middle >= bounds.y && middle <= bounds.y + bounds.height
    })
    .sort((a, b) => right(b.bounds) - right(a.bounds))
  return nearest?.role === 'text' ? nearest : undefined
}

export function isAbove(label: Box, field: Box): boolean {
  const gap = field.y - (label.y + label.height)
  return (
    gap >= -OVERLAP &&
    gap <= label.height &&
    label.x < field.x + field.width &&
    field.x < label.x + label.width - OVERLAP
  )
}
