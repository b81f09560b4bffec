import { parseModifiers } from '../../core/keys.ts'
import { ruleOf } from '../../helper/methods.ts'
import type { ControlOperation } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, editorOf, hostOf, is, isRow, isStringList, visibleBounds } from '../../view/element.ts'
import { centre, contains } from '../../view/geometry.ts'
import type { CellAddress } from '../../view/target.ts'
import { profileOf } from '../profiles/index.ts'
import type { Place, Scene } from '../read/scene.ts'
import type { Intent, Route, Step } from './route.ts'
import { byKeyboard, byMessage, byMouse, byPattern, clickSteps, holding } from './route.ts'
import { revealRoute, rowRoute, scrollRoute } from './scrolling.ts'
import type { Typing } from './text.ts'
import { keysRoute, setNumberRoutes, setTextRoutes, typeRoute } from './text.ts'

/** The routes by which an intent can be done to a place, the best first. It is pure. */
export function routesFor(place: Place, intent: Intent, typing: Typing): Route[] {
  const { scene } = place
  const element = place.element ?? scene.root
  switch (intent.kind) {
    case 'click':
      return clickRoutes(place, intent)
    case 'hover':
      return [byMouse([{ kind: 'pause', ms: intent.ms }])]
    case 'drag':
      return [{ via: 'mouse', needs: 'pointer', steps: [intent] }]
    case 'select':
      return selectRoutes(element) ?? [byMouse()]
    case 'toggle':
      return toggleRoutes(element, scene)
    case 'expand':
    case 'collapse':
      return expandRoutes(element, intent.kind === 'expand') ?? []
    case 'focus':
      return [focusRoute(element)]
    case 'chooseRow':
      return withHandle(element, { op: 'selectRow', row: intent.row, text: intent.text })
    case 'chooseItem':
      return [{ via: 'select', steps: [intent] }]
    case 'selectCells':
      return [selectCellsRoute(intent.first, intent.last)]
    case 'reveal':
      return [revealRoute(element)]
    case 'revealRow':
      return [rowRoute(element, intent.row)]
    case 'scroll':
      return [scrollRoute(place, intent)]
    case 'selectText':
      return intent.start === undefined
        ? [byPattern(element, { op: 'selectText', text: intent.text })]
        : withHandle(element, { op: 'selectText', start: intent.start, end: intent.start + intent.text.length })
    case 'setText':
      return setTextRoutes(element, intent.text, typing)
    case 'setNumber':
      return setNumberRoutes(element, intent.number) ?? setTextRoutes(element, intent.text, typing)
    case 'setDate':
      return withHandle(element, { op: 'setDate', text: intent.text })
    case 'type':
      return [typeRoute(scene.window, intent.text, typing)]
    // Other programs watch the clipboard.
    case 'typeSecret':
      return [byKeyboard([{ kind: 'text', text: intent.text, ms: typing.typeDelayMs }])]
    case 'paste':
      return [{ via: 'clipboard', needs: 'foreground', first: 'focus', steps: [intent] }]
    case 'keys':
      return [keysRoute(intent)]
    case 'window': {
      const needs = ruleOf('window', intent).takes ? 'foreground' : undefined
      return [{ via: 'win32', needs, steps: [intent] }]
    }
  }
}

function withHandle({ hwnd }: Element, operation: ControlOperation): Route[] {
  return hwnd === undefined ? [] : [byMessage(hwnd, operation)]
}

function clickRoutes({ element, scene }: Place, click: Extract<Intent, { kind: 'click' }>): Route[] {
  const { button, count, modifiers, holdMs } = click
  const mouse = byMouse(holding(modifiers, clickSteps(button, count, holdMs)))
  // A highlight under the pointer must not be taken for the click's effect.
  if (!element || element.pixels) return [{ ...mouse, first: 'hover' }]
  if (button !== 'left' || count !== 1 || modifiers.length > 0 || holdMs > 0) return [mouse]
  return pressRoutes(element, scene) ?? [mouse, ...(selectRoutes(element) ?? [])]
}

/**
 * What a plain left click would do, without the pointer; undefined where only a real click is faithful.
 * Messages come before patterns, since a Win32 or WinForms app runs its handler, dialog and all, inside a pattern call.
 */
function pressRoutes(element: Element, scene: Scene): Route[] | undefined {
  const { role, hwnd, control } = element
  const profile = profileOf(element)
  if (hwnd !== undefined && control === 'button' && role !== 'group') {
    const needsPattern = role !== 'button' && profile.optionsByPattern && scene.source === 'uia'
    if (!needsPattern) return [byMessage(hwnd, { op: 'press' })]
  }
  if (role === 'combobox' || (role === 'menuitem' && can(element, 'expand') && !profile.stripsTakeClicks)) {
    return expandRoutes(element, !is(element, 'expanded'))
  }
  const stripItem = stripRoute(element)
  if (stripItem) return [stripItem]
  if (isRow(element) || role === 'tab' || role === 'radio') {
    // Invoking a row opens it in one app and selects it in another.
    const unclear = isRow(element) && can(element, 'invoke') && !profile.takesMessages
    return unclear ? undefined : selectRoutes(element)
  }
  // Invoking a field or a text cell starts editing it, or nothing; a click also places the caret.
  const editable = can(element, 'value') && !is(element, 'readonly') && role !== 'link' && !can(element, 'toggle')
  if (role === 'edit' || role === 'document' || editable) return undefined
  if (can(element, 'toggle') && (role === 'checkbox' || !can(element, 'invoke'))) return statePattern(element, 'toggle')
  if (can(element, 'invoke')) return invokeRoutes(element, scene)
  if (can(element, 'expand')) return expandRoutes(element, !is(element, 'expanded'))
  return can(element, 'default') && ['button', 'link', 'menuitem'].includes(role)
    ? [byPattern(element, { op: 'default' })]
    : undefined
}

/** Through the pattern, a WinForms list changes its selection without telling the app. */
function selectRoutes(element: Element): Route[] | undefined {
  const { parent, row, control, role } = element
  if (parent && row !== undefined && isStringList(parent))
    return withHandle(parent, { op: 'selectRow', row, text: element.name ?? '' })
  if (control === 'button' && role === 'radio' && !profileOf(element).optionsByPattern)
    return withHandle(element, { op: 'press' })
  return can(element, 'select') ? statePattern(element, 'select') : undefined
}

function toggleRoutes(element: Element, scene: Scene): Route[] {
  // A click on a row with a check box would select the row.
  const pressed =
    element.role === 'checkbox' ||
    element.role === 'menuitem' ||
    element.control !== undefined ||
    !can(element, 'toggle')
  return pressed ? (pressRoutes(element, scene) ?? [byMouse()]) : statePattern(element, 'toggle')
}

function statePattern(element: Element, op: 'select' | 'toggle'): Route[] {
  const pattern = byPattern(element, { op })
  if (!profileOf(element).silentPatterns?.includes(element.role)) return [pattern]
  return [byMouse(), { ...pattern, caveat: "the state was set directly, so the app's click handler may not have run" }]
}

/** A click takes the focus from the field that is being edited, and Invoke does not. */
function invokeRoutes(element: Element, scene: Scene): Route[] {
  const invoke = byPattern(element, { op: 'invoke' })
  const editing = scene.elements.some(
    (other) => other.role === 'edit' && is(other, 'focused') && profileOf(other).commitsOnFocusLoss,
  )
  if (!editing || element.role !== 'button') return [invoke]
  return [byMouse(), { ...invoke, caveat: 'the field that has the focus may not have handed its text over' }]
}

function expandRoutes(element: Element, open: boolean): Route[] | undefined {
  if (element.control === 'combobox') return withHandle(element, { op: open ? 'openList' : 'closeList' })
  if (!can(element, 'expand')) return undefined
  const profile = profileOf(element)
  const tree = element.role === 'treeitem' && profile.takesMessages ? hostOf(element) : undefined
  // Through the pattern, a standard tree tells the app of an item's first expansion only. Its arrow keys always do.
  if (tree?.hwnd !== undefined && can(element, 'select')) {
    const parts = [byPattern(element, { op: 'select' }), byMessage(tree.hwnd, { op: open ? 'openItem' : 'closeItem' })]
    return [{ via: 'message', steps: parts.flatMap(({ steps }) => steps) }]
  }
  const route = byPattern(element, { op: open ? 'expand' : 'collapse' })
  return [element.role === 'menuitem' && profile.menusNeedForeground ? { ...route, needs: 'foreground' } : route]
}

function stripRoute(element: Element): Route | undefined {
  const strip = hostOf(element)
  const bounds = visibleBounds(element)
  if (strip?.hwnd === undefined || strip === element || !profileOf(strip).stripsTakeClicks) return undefined
  const isItem =
    ['menubar', 'menu', 'toolbar', 'statusbar'].includes(strip.role) && ['menuitem', 'button'].includes(element.role)
  return isItem && bounds && strip.bounds && contains(strip.bounds, centre(bounds))
    ? byMessage(strip.hwnd, { op: 'click', ...centre(bounds) })
    : undefined
}

function focusRoute(element: Element): Route {
  const editor = editorOf(element)
  const route =
    editor.hwnd !== undefined && profileOf(editor).takesMessages
      ? byMessage(editor.hwnd, { op: 'focus' })
      : byPattern(editor, { op: 'focus' })
  return { ...route, needs: 'foreground' }
}

/** As a person does it: a click on the first cell, and one with Shift on the last. */
function selectCellsRoute(first: CellAddress, last: CellAddress): Route {
  const steps: Step[] = [
    { kind: 'clickCell', cell: first, modifiers: [] },
    { kind: 'clickCell', cell: last, modifiers: parseModifiers('shift') },
  ]
  return { via: 'mouse', needs: 'pointer', steps }
}
