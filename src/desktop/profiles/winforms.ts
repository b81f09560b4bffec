import type { Element } from '../../view/element.ts'
import { can, is } from '../../view/element.ts'
import { centre, grow, intersect, sameBox } from '../../view/geometry.ts'
import type { Profile } from './profile.ts'

export const winForms: Profile = {
  framework: 'WinForm',
  takesMessages: true,
  bindsOnLeave: true,
  misnamesBars: true,
  tidy(element) {
    // .NET Framework calls a DataGridView a table.
    if (element.role === 'table' && element.framework === winForms.framework && can(element, 'grid'))
      element.role = 'grid'
    if (element.role === 'row') renamePositionalRow(element)
    if (element.framework === winForms.framework) dropBuriedPages(element)
    // The designer's own text stays on a button that shows only its icon. Without it, the tooltip names the button.
    if (element.parent?.role === 'toolbar' && /^toolStrip\w*Button\d+$/.test(element.name ?? ''))
      element.name = undefined
  },
}

/** An ErrorProvider shows all its icons in one window without a name, and tells its message only in a tooltip. */
export function hasNewErrorIcon(before: Element, now: Element): boolean {
  return now.framework === winForms.framework && hasIconBeside(now) && !hasIconBeside(before)
}

function hasIconBeside({ bounds: field, parent }: Element): boolean {
  if (!field) return false
  const middleLine = { ...grow(field, field.height, 0), y: centre(field).y, height: 1 }
  return (parent?.children ?? []).some(
    ({ role, hwnd, children, bounds }) =>
      role === 'pane' && hwnd !== undefined && children.length === 0 && bounds && intersect(bounds, middleLine),
  )
}

/** A wizard may keep all its pages showing, one on top of the other. The tree lists the top one first. */
function dropBuriedPages({ children }: Element): void {
  const pages = children.filter(
    (child) =>
      child.role === 'pane' && child.hwnd !== undefined && child.children.length > 0 && !is(child, 'offscreen'),
  )
  const isBuried = ({ bounds }: Element, position: number): boolean =>
    pages.slice(0, position).some((top) => bounds && top.bounds && sameBox(top.bounds, bounds))
  for (const page of pages.filter(isBuried)) children.splice(children.indexOf(page), 1)
}

/**
 * A WinForms grid names a row "Row 0" and its cells "Price Row 0, Not sorted.", and repeats the cells in the row's
 * value. This counts such a row from 1, as `read` and "C7" do, and names each cell by what it shows.
 */
function renamePositionalRow(row: Element): void {
  const { name } = row
  const cells = row.children.filter(({ column }) => column !== undefined)
  const number = cells[0]?.row
  if (number === undefined || !name || !/^\D+\d+$/.test(name)) return
  if (!cells.every((cell) => cell.name !== name && cell.name !== cell.value && cell.name?.includes(name))) return
  for (const named of [row, ...row.children.filter((header) => header.name === name)]) {
    named.name = name.replace(/\d+$/, String(number + 1))
    named.value = undefined
  }
  for (const cell of cells) cell.name = cell.valueLength === undefined ? cell.value : undefined
}
