import type { Element } from '../../view/element.ts'
import { can } from '../../view/element.ts'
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
    // The designer's own text stays on a button that shows only its icon. Without it, the tooltip names the button.
    if (element.parent?.role === 'toolbar' && /^toolStrip\w*Button\d+$/.test(element.name ?? ''))
      element.name = undefined
  },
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
