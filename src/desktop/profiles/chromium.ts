import type { WindowInfo } from '../../helper/protocol.ts'
import { inTitleBar } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, isActionable } from '../../view/element.ts'
import { area } from '../../view/geometry.ts'
import type { Profile } from './profile.ts'

const FRAMEWORK = 'Chrome'
const VIEW_CLASS = /^(Chrome_RenderWidgetHostHWND|Chrome_WidgetWin_\d|CefBrowserWindow)$/
/** How the common icon sets name a picture in its CSS class. */
const ICON_CLASS = /^(?:lucide|codicon|octicon|mdi|bi|fa|ri|icon)-(?!solid$|regular$|fw$|icon$)([a-z][a-z\d-]*)$/

/** Chrome, Edge, Electron apps, and apps that embed one of their views. */
export const chromium: Profile = {
  framework: FRAMEWORK,
  fits: isChromiumWindow,
  tidy(element) {
    if ((element.role !== 'group' && element.role !== 'separator') || !can(element, 'invoke')) return
    const { framework = FRAMEWORK } = closest(element, (other) => other.framework !== undefined) ?? {}
    if (framework === FRAMEWORK) tidyClickable(element)
  },
  isAsleep(window, root) {
    if (window.kind !== 'normal') return false
    const hostsPage = holdsView(root, area(window.bounds) / 2)
    if (!hostsPage && !isChromiumWindow(window)) return false
    const elements = descendants(root)
    if (elements.some(({ role, children, cut }) => cut || (role === 'document' && children.length > 0))) return false
    // The browser's own bubbles have controls and no page.
    return hostsPage || window.owner === 0 || !elements.some((part) => !inTitleBar(part) && isActionable(part))
  },
  managesOwnVisibility: true,
}

function isChromiumWindow({ className }: WindowInfo): boolean {
  return className.startsWith('Chrome_WidgetWin')
}

/** Apps built on WebView2 or CEF have a window of their own around it. A small view is not what the window is about. */
function holdsView({ children }: Element, leastArea: number): boolean {
  return children.some(
    (child) =>
      area(child.bounds) >= leastArea && (VIEW_CLASS.test(child.className ?? '') || holdsView(child, leastArea)),
  )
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
