import type { RawNode, State, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, holdsFocus, is, isActionable, isInView } from '../../view/element.ts'
import { centre, contains, intersect } from '../../view/geometry.ts'
import type { Profile } from './profile.ts'
import { captionOf, isClassName, nameBoxesByPosition, nameFieldsByPosition, withoutAccessKey } from './wpf-names.ts'
import { headerSpot, isGroupOfRows, paddingSpot } from './wpf-spots.ts'

const FRAMEWORK = 'WPF'

export const wpf: Profile = {
  framework: FRAMEWORK,
  bindsOnLeave: true,
  hidesPanels: true,
  barsShareFocus: true,
  drawsRefusals: true,
  delaysBindings: true,
  setsBetweenTicks: true,
  editsInsideCells: true,
  tidy(element) {
    if (element.framework === FRAMEWORK && element.parent?.framework !== FRAMEWORK) mendBranch(element)
  },
}

/** An open combo box lists its own items, and its popup lists them again. */
export function repeatsComboItems(nodes: readonly RawNode[], popup: WindowInfo): boolean {
  const isOpenCombo = ({ framework, className, states }: RawNode): boolean =>
    framework === FRAMEWORK && className === 'ComboBox' && states.includes('expanded')
  return popup.className.startsWith('HwndWrapper[') && nodes.some(isOpenCombo)
}

/** From the leaves up, since a control is named after what it holds. */
function mendBranch(element: Element): void {
  for (const child of element.children) if (child.framework === FRAMEWORK) mendBranch(child)
  drop(element, isTrimming)
  mend(element)
  nameFieldsByPosition(element)
  nameBoxesByPosition(element)
}

function mend(element: Element): void {
  const { role, className } = element
  if (element.column !== undefined) mendCell(element)
  else if (className === 'DatePicker') mendDatePicker(element)
  else if (className === 'Expander') mendExpander(element)
  else if (isGroupOfRows(element)) element.face = element.opener = headerSpot(element)
  else if (element.automationId === 'OverflowButton') element.name ??= 'Overflow'
  else if (className === 'Menu') element.role = 'menubar'
  else if (role === 'combobox') mendComboBox(element)
  else if (role === 'row') mendRow(element)
  else if (role === 'listitem' || role === 'treeitem' || role === 'item') mendItem(element)
  else if (role === 'tab') mendTab(element)
  else if (['button', 'checkbox', 'radio', 'menuitem', 'column', 'text', 'group', 'tooltip'].includes(role))
    mendCaption(element)
}

/** Parts of a template that say nothing, and that no action needs. */
function isTrimming(part: Element): boolean {
  const isIdleOverflow = part.automationId === 'OverflowButton' && is(part, 'disabled')
  return isIdleOverflow || (part.className === 'DataGridRowHeader' && !part.name)
}

/** A control whose content is not just a string has no name, and one with an access key repeats its name with "_". */
function mendCaption(control: Element): void {
  const texts = textsIn(control)
  // An icon font's pictures are private-use characters.
  const isSuspect = !control.name || isClassName(control.name) || /^\p{Co}+$/u.test(control.name)
  if (isSuspect && control.role !== 'text' && control.role !== 'group')
    control.name = captionOf(undefined, namesOf(texts)) ?? control.description
  const repeatsName = ({ name = '' }: Element): boolean => [name, withoutAccessKey(name)].includes(control.name ?? '')
  // A menu item that is made from data is named after its class, which outside a namespace looks like any word.
  if (control.role === 'menuitem' && /^[\p{L}\p{N}_]+$/u.test(control.name ?? '') && !texts.some(repeatsName))
    control.name = captionOf(control.name, namesOf(texts))
  drop(control, (part) => texts.includes(part) && repeatsName(part))
}

function mendTab(tab: Element): void {
  // Its page is among its children too.
  const header = textsIn(tab).filter(({ bounds }) => bounds && tab.bounds && contains(tab.bounds, centre(bounds)))
  tab.name = captionOf(tab.name, namesOf(header).map(withoutAccessKey))
  tab.face = header[0]
  drop(tab, (part) => header.includes(part) && withoutAccessKey(part.name ?? '') === tab.name)
}

/** Only the text of a tree item takes a click, and a box in a list item's template would take it for itself. */
function mendItem(item: Element): void {
  const texts = textsIn(item)
  const fallback = item.children.filter(({ role }) => role === 'checkbox' || role === 'radio' || role === 'button')
  item.opener =
    item.role === 'treeitem' ? item.children.find(({ automationId }) => automationId === 'Expander') : undefined
  item.name = captionOf(item.name, namesOf(texts.length > 0 ? texts : fallback))
  const [box, ...otherBoxes] = item.children.filter(({ role }) => role === 'checkbox')
  if (box && otherBoxes.length === 0) box.name ??= item.name
  if (!can(item, 'select')) {
    // A plain ItemsControl wraps each thing in an item, which must not rival it for its name.
    if (texts.length === 0 && fallback.some(({ name }) => name === item.name)) item.name = undefined
    return
  }
  const content = item.children.find((part) => part !== item.opener && part.role !== 'treeitem')
  item.face = texts[0] ?? (item.role === 'treeitem' && content ? paddingSpot(item, content) : undefined)
  // Without its text, an item would seem to be only a frame around its check box.
  const alone = !box && texts.length === 1 && texts[0]?.name === item.name
  drop(item, (part) => part === item.opener || (alone && part === item.face))
  for (const [column, text] of texts.entries()) if (!alone) Object.assign(text, { column })
}

function mendRow(row: Element): void {
  const cells = row.children.filter(({ column }) => column !== undefined)
  const texts = cells.filter((cell) => cell.role !== 'checkbox' && cell.children.length === 0)
  // The name of a class may hold a short text by chance, as "Invoice" does "n".
  const isOneWord = /^\p{L}+$/u.test(row.name ?? '') && texts.length > 0 && !namesOf(texts).includes(row.name ?? '')
  const own = isOneWord ? undefined : row.name
  row.name = own?.endsWith('NewItemPlaceholder}') ? '(new row)' : captionOf(own, namesOf(texts))
  row.face = texts.find(isInView) ?? texts[0]
}

/** Unless it holds a bare text, a cell is named like "Item: Shop.Order, Column Display Index: 2". */
function mendCell(cell: Element): void {
  if (cell.role === 'text') return
  // After scrolling, a cell may still list what is now another row's.
  drop(cell, ({ bounds }) => bounds !== undefined && cell.bounds !== undefined && !intersect(bounds, cell.bounds))
  const texts = textsIn(cell)
  const [control, ...others] = cell.children.filter((part) => !texts.includes(part))
  const sole = others.length === 0 && texts.length === 0 ? control : undefined
  // A cell of the row that adds an item has no value until it is edited.
  if (can(cell, 'invoke') && !can(cell, 'value')) Object.assign(cell, { can: [...cell.can, 'value'] })
  const isBound = Boolean(cell.value)
  if (sole?.role === 'checkbox') {
    const states = sole.states.filter((state) => state === 'checked' || state === 'mixed' || state === 'focused')
    Object.assign(cell, { role: 'checkbox', name: sole.name, value: undefined, can: [...cell.can, 'toggle'] })
    addStates(cell, states)
    // The box of a check box column takes no click until its cell is being edited.
    cell.face = isBound ? undefined : sole
    cell.children.length = 0
    return
  }
  const shown = cell.value || namesOf(texts).join(' ') || sole?.value || ''
  if (can(cell, 'value')) cell.value = shown
  cell.name = cell.valueLength === undefined && shown ? shown : undefined
  if (sole && is(sole, 'invalid')) addStates(cell, ['invalid'])
  // A combo box column shows its text in a box that takes no input.
  const isPicture = (part: Element): boolean => isBound && part.role === 'combobox' && !holdsFocus(part)
  drop(cell, (part) => (texts.includes(part) && part.children.length === 0) || isPicture(part))
}

function mendComboBox(combo: Element): void {
  drop(combo, (part) => part.role === 'edit' && is(part, 'readonly'))
  if (!combo.chosen) return
  const [name, ...texts] = combo.chosen
  combo.value = name === undefined ? '' : captionOf(name, texts)
}

function mendDatePicker(picker: Element): void {
  const box = picker.children.find(({ automationId }) => automationId === 'PART_TextBox')
  if (!box) return
  Object.assign(picker, { role: 'edit', pickedDate: picker.value ?? '', value: box.value, face: box })
  picker.opener = picker.children.find(({ automationId }) => automationId === 'PART_Button')
  addStates(
    picker,
    box.states.filter((state) => state === 'focused' || state === 'invalid'),
  )
  // Every drop-down is collapsed nearly always.
  Object.assign(picker, { states: picker.states.filter((state) => state !== 'collapsed') })
  drop(picker, (part) => part === box || part === picker.opener)
}

function mendExpander(expander: Element): void {
  const heading = expander.children.find(({ role, can }) => role === 'button' && can.includes('toggle'))
  if (!heading) return
  expander.name = captionOf(expander.name, namesOf([heading]))
  expander.face = expander.opener = heading
  if (!heading.children.some(isActionable)) drop(expander, (part) => part === heading)
}

/** The texts that are the element's own, and not those of a control inside it. */
function textsIn({ children }: Element): Element[] {
  return children.flatMap((child) => {
    if (child.role === 'text') return child.name ? [child] : []
    return (child.role === 'custom' || child.role === 'pane') && !isActionable(child) ? textsIn(child) : []
  })
}

function namesOf(elements: readonly Element[]): string[] {
  return elements.flatMap(({ name }) => name || [])
}

function addStates(element: Element, states: readonly State[]): void {
  Object.assign(element, { states: [...new Set([...element.states, ...states])] })
}

function drop({ children }: Element, test: (part: Element) => boolean): void {
  children.splice(0, children.length, ...children.filter((part) => !test(part)))
}
