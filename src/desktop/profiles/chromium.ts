import type { Element } from '../../view/element.ts'
import { can, closest, descendants, isActionable } from '../../view/element.ts'
import type { Profile } from './profile.ts'

const FRAMEWORK = 'Chrome'
/** How the common icon sets name a picture in its CSS class. */
const ICON_CLASS = /^(?:lucide|codicon|octicon|mdi|bi|fa|ri|icon)-(?!solid$|regular$|fw$|icon$)([a-z][a-z\d-]*)$/

/** Chrome, Edge and Electron apps. */
export const chromium: Profile = {
  framework: FRAMEWORK,
  fits: ({ className }) => className.startsWith('Chrome_WidgetWin'),
  tidy(element) {
    if ((element.role !== 'group' && element.role !== 'separator') || !can(element, 'invoke')) return
    const { framework = FRAMEWORK } = closest(element, (other) => other.framework !== undefined) ?? {}
    if (framework === FRAMEWORK) tidyClickable(element)
  },
  isAsleep(window, root) {
    // The browser's own menus and bubbles have no page.
    if (window.owner !== 0 || window.kind !== 'normal') return false
    const elements = descendants(root)
    return !elements.some(({ role, children, cut }) => cut || (role === 'document' && children.length > 0))
  },
  managesOwnVisibility: true,
}

/** Whatever listens for clicks can be invoked: an icon that is a button, but also the panel around twenty of them. */
function tidyClickable(element: Element): void {
  const { role, name, children } = element
  const parts = descendants(element)
  const texts = parts.filter((part) => part.role === 'text' && part.name?.trim())
  const controls = parts.filter((part) => isActionable(part) && part.role !== 'image' && part.role !== 'text')
  // A tab is a button that has a name, and holds at most the button that closes it.
  const isButton = role === 'group' && texts.length <= 1 && controls.length <= (name ? 1 : 0)
  if (isButton && !can(element, 'text', 'scroll')) {
    element.role = 'button'
    element.name ??= texts[0]?.name ?? element.description ?? iconName([element, ...children])
  } else if (role === 'separator' || (!name && controls.length > 0)) {
    Object.assign(element, { can: element.can.filter((ability) => ability !== 'invoke' && ability !== 'default') })
  }
}

/** The word "icon" keeps it from passing for a caption. */
function iconName(elements: readonly Element[]): string | undefined {
  const classes = elements.flatMap(({ className = '' }) => className.split(/\s+/))
  const unprefixed = classes.includes('svg-icon') ? classes[classes.indexOf('svg-icon') + 1] : undefined
  const picture = classes.map((name) => ICON_CLASS.exec(name)?.[1]).find(Boolean) ?? unprefixed?.replace(/-icon$/, '')
  return picture && `${picture.replaceAll('-', ' ')} icon`
}
