import type { Ability } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import type { Role } from '../../view/roles.ts'
import type { Profile } from './profile.ts'

const HAVE_VALUES: ReadonlySet<Role> = new Set(['edit', 'document', 'combobox', 'spinner', 'slider', 'progressbar'])
// biome-ignore format: a table
const DO_NOTHING: ReadonlySet<Role> = new Set([
  'window', 'pane', 'group', 'custom', 'text', 'image', 'separator', 'toolbar', 'statusbar', 'menubar', 'menu', 'tabs',
  'list', 'tree', 'table', 'grid',
])

export const qt: Profile = {
  framework: 'Qt',
  fits: ({ className }) => /^Qt\d/.test(className),
  tidy(element) {
    if (element.framework === qt.framework || element.className?.startsWith('mmui::')) dropBlanketAbilities(element)
  },
  managesOwnVisibility: true,
  // Full-width punctuation comes twice, and in place of the next character.
  garblesKeystrokes: true,
  pastesLate: true,
}

/** Qt offers Value on all but static text, and Invoke on whatever can take the focus. A window of such groups says nothing. */
function dropBlanketAbilities(element: Element): void {
  const { role, column, value } = element
  const hasValue = HAVE_VALUES.has(role) || column !== undefined || role === 'item'
  const isReal = (ability: Ability): boolean =>
    ability === 'value' ? hasValue : !(DO_NOTHING.has(role) && (ability === 'invoke' || ability === 'default'))
  Object.assign(element, { can: element.can.filter(isReal), value: hasValue ? value : value || undefined })
}
