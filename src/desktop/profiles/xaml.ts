import type { Element } from '../../view/element.ts'
import { can, descendants, is } from '../../view/element.ts'
import type { Profile } from './profile.ts'

/** An icon font has its pictures among the private-use characters. */
const GLYPH = /^\s*\p{Co}{1,2}\s*$/u
/** Not beside a Chinese character, since a rare one in a name may be a private one too. */
const GLYPHS_IN_NAME = /(?<![\p{Co}\p{sc=Han}])\p{Co}{1,2}(?![\p{Co}\p{sc=Han}])/gu

/** UWP and WinUI, and so Settings and the shell's flyouts. */
export const xaml: Profile = {
  framework: 'XAML',
  tidy(element) {
    if (element.role === 'window' && element.parent) tidyInnerWindow(element, element.parent)
    if (isSwitch(element)) tidySwitch(element)
    if (element.role === 'combobox') showChoice(element)
    dropGlyphs(element)
  },
}

/** The frame of a Store app calls its title bar and its page windows too. */
function tidyInnerWindow(window: Element, parent: Element): void {
  const [first, ...rest] = window.children
  const isFramePart =
    !window.className && !window.modal && !parent.parent && !!window.name && window.name === parent.name
  const isTitleBar = isFramePart && first?.role === 'menubar' && rest.every(({ role }) => role === 'button')
  if (window.className === 'ApplicationFrameTitleBarWindow' || isTitleBar) window.role = 'titlebar'
  else if (window.className === 'Windows.UI.Core.CoreWindow' || isFramePart)
    Object.assign(window, { role: 'pane', name: undefined })
  // Every popup that a click outside would dismiss says that it is modal, also a menu or a drop-down list.
  else if ((window.modal || window.className === 'Popup') && onlyOffersChoices(window))
    Object.assign(window, { role: 'menu', name: undefined, modal: false })
  else if (window.modal === undefined && looksLikeDialog(window, parent)) Object.assign(window, { modal: true })
}

function onlyOffersChoices({ children }: Element): boolean {
  return children.length > 0 && children.every(({ role }) => ['menu', 'menuitem', 'list', 'listitem'].includes(role))
}

/** It is laid over the page, so it comes last, and it has words and buttons of its own. A docked panel has neither. */
function looksLikeDialog(window: Element, parent: Element): boolean {
  if (window.hwnd !== undefined || (window.framework ?? xaml.framework) !== xaml.framework) return false
  const parts = descendants(window)
  if (parts.some(({ automationId }) => automationId === 'PrimaryButton')) return true
  const own = window.children.flatMap((child) => (child.role === 'pane' ? child.children : [child]))
  const asks = own.some(({ role }) => role === 'text') && own.some(({ role }) => role === 'button')
  return (
    asks && (parent.children.at(-1) === window || parent.children.filter(({ role }) => role === 'window').length < 2)
  )
}

function isSwitch({ role, className, children }: Element): boolean {
  if (role !== 'button') return false
  const isPart = (child: Element): boolean => child.role === 'text' || child.role === 'thumb'
  return className === 'ToggleSwitch' || (children.some(({ role }) => role === 'thumb') && children.every(isPart))
}

/** It holds the words for both its states, whichever it is in. Its rectangle takes in its heading, where a click does nothing. */
function tidySwitch(element: Element): void {
  const parts = element.children.splice(0)
  const texts = parts.filter(({ role }) => role === 'text')
  const knob = parts.find(({ role }) => role === 'thumb')
  if (can(element, 'toggle')) element.role = 'checkbox'
  if (texts.length > 2) element.name ??= texts[0]?.name
  if (knob?.bounds) Object.assign(element, { bounds: knob.bounds })
}

/** A closed box has no value, but holds the chosen item alone. */
function showChoice(box: Element): void {
  const [item, other] = box.children.filter(({ role }) => role === 'listitem')
  if (!item || other || can(box, 'value') || box.control || is(box, 'expanded')) return
  if (is(item, 'selected') || box.children.length === 1) box.value ??= item.name
}

function dropGlyphs(element: Element): void {
  const { name = '', children } = element
  const isGlyph = (child: Element): boolean =>
    child.role === 'text' && child.column === undefined && child.children.length === 0 && GLYPH.test(child.name ?? '')
  const icons = children.filter(isGlyph)
  const named = element.column === undefined ? (name.match(GLYPHS_IN_NAME) ?? []) : []
  if (icons.length + named.length === 0) return
  children.splice(0, children.length, ...children.filter((child) => !icons.includes(child)))
  if (named.length > 0)
    element.name = name.replace(GLYPHS_IN_NAME, '').trim() || element.description || element.automationId
  // Play turning into Pause may be all that a click changes.
  const glyphs = [...named, ...icons.map((icon) => icon.name)].join('')
  const hash = [...glyphs].reduce((sum, glyph) => (sum * 31 + (glyph.codePointAt(0) ?? 0)) | 0, 0)
  Object.assign(element, { valueHash: element.valueHash ?? hash })
}
