// The ribbons of Office, of Windows' own programs and of WPF. A recording may lack classes, so their shape counts too.

import type { Element } from '../../view/element.ts'
import { can, closest, descendants, is, isActionable } from '../../view/element.ts'
import { centre } from '../../view/geometry.ts'
import type { Role } from '../../view/roles.ts'
import type { Profile } from './profile.ts'

const HOLDERS: ReadonlySet<Role> = new Set(['group', 'custom', 'pane', 'toolbar'])
const OPENERS: ReadonlySet<Role> = new Set(['button', 'splitbutton', 'menuitem', 'combobox', 'group', 'toolbar'])
/** Without its tab, a page is known only by being this full. */
const MANY_COMMANDS = 8

export const ribbon: Profile = {
  tidy(element) {
    if (HOLDERS.has(element.role) && arrowIn(element)) element.role = 'splitbutton'
    if (element.className?.startsWith('Ribbon')) tidyWpf(element)
  },
}

export interface Ribbon {
  readonly tabs: readonly Element[]
  /** The groups of commands of the tab that shows. None while the ribbon is minimised. */
  readonly pages: readonly Element[]
  readonly fileButton: Element | undefined
  /** While Office's File page is open: its list of commands, and what the chosen one shows. */
  readonly fileMenu: Element | undefined
  readonly filePage: Element | undefined
}

export function ribbonIn(elements: readonly Element[]): Ribbon {
  const withId = (id: string): Element | undefined => elements.find(({ automationId }) => automationId === id)
  const [fileMenu, filePage] = [withId('NavBarMenu'), withId('BackstageView')]
  const outside = filePage ? elements.filter((element) => !closest(element, (other) => other === filePage)) : elements
  const allTabs = outside.filter(({ role }) => role === 'tab')
  const pages = outside.filter((element) => isPage(element, allTabs))
  const byId = outside.find(({ automationId, role }) => automationId === 'FileTabButton' && role !== 'listitem')
  const isKnown = (tab: Element): boolean =>
    /RibbonTab/.test(tab.className ?? '') ||
    pages.some(({ name }) => name === tab.name) ||
    (byId !== undefined && /^Tab[A-Z]/.test(tab.automationId ?? '')) ||
    closest(tab, ({ className }) => className === 'UIRibbonWorkPane') !== undefined
  const strips = new Set(allTabs.filter(isKnown).map(stripOf))
  const tabs = allTabs.filter((tab) => strips.has(stripOf(tab)))
  return { tabs, pages, fileButton: byId ?? buttonBefore(tabs[0]), fileMenu, filePage }
}

/** The two halves of a ribbon's split button. Its own middle may lie on either. */
export function halvesOf(element: Element): { face?: Element; arrow?: Element } {
  const arrow = element.role === 'splitbutton' ? arrowIn(element) : undefined
  return arrow ? { arrow, face: element.children.find((child) => child.role === 'button' && child !== arrow) } : {}
}

/** The strip of a WPF tab that can be clicked. The tab's own rectangle is that of its page. */
export function headerOf({ role, name, children }: Element): Element | undefined {
  return role === 'tab' ? children.find((child) => child.role === 'header' && child.name === name) : undefined
}

export function isHolder({ role, children }: Element): boolean {
  return children.length > 0 && (HOLDERS.has(role) || ['list', 'grid', 'table', 'menu'].includes(role))
}

/**
 * What hides commands that belong to this page, group or gallery: a group that a narrow window has collapsed to one
 * button, or the button that shows all of a gallery. Opening them runs nothing.
 */
export function lidsIn(holder: Element, { pages }: Ribbon): Element[] {
  const isLid = (element: Element): boolean => {
    const { role, name, parent } = element
    const opens = can(element, 'expand') ? is(element, 'collapsed') || role !== 'group' : role === 'menuitem'
    if (!parent || !OPENERS.has(role) || !opens || is(element, 'disabled') || halvesOf(element).arrow) return false
    const isSoleControl = parent.children.filter(isActionable).length === 1
    const standsForParent = isHolder(parent) && name === parent.name && (isSoleControl || parent === holder)
    return pages.includes(parent) || standsForParent
  }
  return descendants(holder).filter(isLid)
}

function tidyWpf(element: Element): void {
  const { role, className, children, bounds } = element
  const toggle = children.find(isWpfToggle)
  const drop = (part: Element | undefined): unknown => part && children.splice(children.indexOf(part), 1)
  if (className === 'RibbonGroup') {
    // Each control lies in a nameless row, and a heading repeats the group's name.
    for (const frame of children.filter((child) => child.role === 'listitem' && child.children.length > 0))
      Object.assign(frame, { role: 'pane', name: undefined, can: [] })
    drop(children.find((child) => child.role === 'header'))
  } else if (toggle && role === 'menubar') {
    element.role = 'menuitem'
    drop(toggle)
  } else if (toggle?.bounds && bounds && role === 'splitbutton') {
    // The face is no element. It is what the arrow leaves, above or beside it.
    const [width, height] = [toggle.bounds.x - bounds.x, toggle.bounds.y - bounds.y]
    Object.assign(element, { bounds: height > width ? { ...bounds, height } : { ...bounds, width } })
  }
}

function isWpfToggle({ role, automationId }: Element): boolean {
  return role === 'button' && automationId === 'PART_ToggleButton'
}

function arrowIn({ role, name, children }: Element): Element | undefined {
  const byId = children.find((child) => child.role === 'menuitem' && child.automationId?.endsWith('_Dropdown'))
  if (byId) return children.length <= 3 ? byId : undefined
  if (role === 'splitbutton' && children.some(isWpfToggle)) return children.find(isWpfToggle)
  const [face, arrow, more] = children.filter((child) => child.role !== 'menu')
  if (face?.role !== 'button' || !arrow || more) return undefined
  // Windows' own ribbon puts the halves in a group, and gives all three one name.
  const isTwin = arrow.role === 'splitbutton' && name !== undefined && arrow.name === name && face.name === name
  return isTwin || (role === 'splitbutton' && arrow.role === 'menuitem') ? arrow : undefined
}

function isPage(element: Element, tabs: readonly Element[]): boolean {
  const { role, name, children, parent } = element
  if (!name || children.length === 0 || !(HOLDERS.has(role) || role === 'tab')) return false
  if (children.some(({ className }) => className === 'NetUIChunk' || className === 'RibbonGroup'))
    return role === 'tab' || parent?.className === 'NetUIPanViewer' || element.className === 'NetUIOrderedGroup'
  const isGroup = (child: Element): boolean => child.name !== undefined && HOLDERS.has(child.role) && isHolder(child)
  const isCollapsedGroup = (child: Element): boolean => child.role === 'menuitem' || can(child, 'expand')
  if (role === 'tab' || !children.every((child) => isGroup(child) || isCollapsedGroup(child))) return false
  if (tabs.length > 0) return tabs.some((tab) => tab.name === name)
  const commands = (): Element[] => descendants(element).filter((part) => part.role === 'button')
  return parent?.children.length === 1 && children.filter(isGroup).length > 1 && commands().length >= MANY_COMMANDS
}

function stripOf(tab: Element): Element | undefined {
  return closest(tab, ({ role }) => role === 'tabs') ?? tab.parent
}

/** Only Office gives the File button an id. It stands in the row of tabs, before the first. */
function buttonBefore(tab: Element | undefined): Element | undefined {
  const row = tab && (headerOf(tab) ?? tab).bounds
  const strip = tab && stripOf(tab)
  if (!row || !strip) return undefined
  return [...strip.children, ...(strip.parent?.children ?? [])].find(({ role, bounds }) => {
    if (!bounds || !['button', 'splitbutton', 'menuitem'].includes(role)) return false
    const { x, y } = centre(bounds)
    return x < row.x && y >= row.y && y < row.y + row.height
  })
}
