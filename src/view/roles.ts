import { FIRST_CONTROL_TYPE } from '../helper/recording.ts'

/** In the order of UIA's control type ids. */
// biome-ignore format: a table
const CONTROL_TYPES = [
  'button', 'calendar', 'checkbox', 'combobox', 'edit', 'link', 'image', 'listitem', 'list', 'menu',
  'menubar', 'menuitem', 'progressbar', 'radio', 'scrollbar', 'slider', 'spinner', 'statusbar', 'tabs', 'tab',
  'text', 'toolbar', 'tooltip', 'tree', 'treeitem', 'custom', 'group', 'thumb', 'grid', 'item',
  'document', 'splitbutton', 'window', 'pane', 'header', 'column', 'table', 'titlebar', 'separator', 'zoom',
  'appbar',
] as const

export type Role = (typeof CONTROL_TYPES)[number] | 'row' | 'cell' | 'box' | 'object'

/** What models call the roles, from ARIA and from UIA's own names. */
const ALIASES: ReadonlyMap<string, readonly Role[]> = new Map<string, readonly Role[]>([
  ...[...CONTROL_TYPES, 'cell' as const].map((role): [string, Role[]] => [role, [role]]),
  ['button', ['button', 'splitbutton']],
  ['row', ['row', 'listitem', 'item']],
  ['item', ['item', 'row', 'listitem', 'treeitem', 'menuitem']],
  ['grid', ['grid', 'table']],
  ['table', ['grid', 'table']],
  ['menu', ['menu', 'menuitem']],
  ['textbox', ['edit', 'document']],
  ['input', ['edit', 'document']],
  ['hyperlink', ['link']],
  ['radiobutton', ['radio']],
  ['tabitem', ['tab']],
  ['label', ['text']],
  ['listbox', ['list']],
  ['option', ['listitem']],
  ['headeritem', ['column']],
  ['columnheader', ['column']],
  ['datagrid', ['grid', 'table']],
  ['dataitem', ['item', 'row', 'cell']],
  ['semanticzoom', ['zoom']],
  ['switch', ['checkbox']],
  ['dialog', ['window']],
])

export function roleOfType(controlType: number): Role {
  return CONTROL_TYPES[controlType - FIRST_CONTROL_TYPE] ?? 'custom'
}

export function rolesNamed(name: string): readonly Role[] | undefined {
  return ALIASES.get(name.toLowerCase().replace(/[\s_-]/g, ''))
}
