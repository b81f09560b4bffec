import { ruleOf } from '../../helper/methods.ts'
import type { InputStep } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, can, closest, editorOf, is, isEditedInPlace, isRow } from '../../view/element.ts'
import type { CellAddress } from '../../view/target.ts'
import { mayShareSelection } from '../profiles/explorer.ts'
import { profileOf } from '../profiles/index.ts'
import { halvesOf, headerOf } from '../profiles/ribbon.ts'
import type { Place } from '../read/scene.ts'
import type { Intent, Route, Step } from './route.ts'
import { byKeyboard, byMessage, byMouse, byPattern, chords, clickSteps, holding, thenLeave } from './route.ts'
import { revealRoute, rowRoute, scrollRoute } from './scrolling.ts'
import type { Typing } from './text.ts'
import { keysRoute, selectTextRoute, setDateRoute, setNumberRoutes, setTextRoute, typeRoute } from './text.ts'

/** Apps follow a series of moves better than one jump. */
const MOVES = 10
const MOVE_MS = 15

/**
 * The routes by which an intent can be done to a place, the best first. It is pure.
 *
 * They use the mouse and keyboard, since a message or pattern skips the focus changes, key filters, validation and
 * notifications that apps rely on. test/differential holds each exception to what a person's input does.
 */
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
    case 'moveBy':
      return [moveByRoute(place, intent)]
    case 'select':
      return [selectRoute(element)]
    case 'selectAlone':
      return [selectAloneRoute(element)]
    case 'toggle':
      return [toggleRoute(element)]
    case 'expand':
    case 'collapse':
      return [expandRoute(element, intent.kind === 'expand')]
    case 'focus':
      return [focusRoute(element)]
    case 'chooseItem':
      return [thenLeave({ via: 'mouse', needs: 'pointer', steps: [intent] })]
    case 'selectCells':
      return [selectCellsRoute(intent.first, intent.last)]
    case 'workbook':
      return [{ via: 'keyboard', needs: 'pointer', steps: [intent] }]
    case 'reveal':
      return [revealRoute(element)]
    case 'revealItem':
      return [{ via: 'scrollIntoView', steps: [intent] }]
    case 'revealRow':
      return [rowRoute(element, intent.row, intent.column)]
    case 'scroll':
      return [scrollRoute(place, intent)]
    case 'selectText':
      return [selectTextRoute(element, intent)]
    case 'setText':
      return [setTextRoute(place, intent.text, false, typing, intent.manner)]
    case 'setSecret':
      return [setTextRoute(place, intent.text, true, typing)]
    case 'setNumber':
      return setNumberRoutes(place, intent, typing)
    case 'setDate':
      return [setDateRoute(element, intent.text)]
    case 'type':
      return [typeRoute(place, intent.text, typing)]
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

function clickRoutes({ element }: Place, click: Extract<Intent, { kind: 'click' }>): Route[] {
  const { button, count, modifiers, holdMs } = click
  const face = element && (halvesOf(element).face ?? headerOf(element))
  const mouse = byMouse(holding(modifiers, clickSteps(button, count, holdMs)), face && { element: face, at: 'centre' })
  // A highlight under the pointer must not be taken for the click's effect.
  if (!element || element.pixels) return [{ ...mouse, first: 'hover' }]
  if (button !== 'left' || count !== 1 || modifiers.length > 0 || holdMs > 0) return [mouse]
  const opens =
    (element.role === 'combobox' && !isEditedInPlace(element)) ||
    (isMenuWithoutPlace(element) && can(element, 'expand'))
  if (opens) return [expandRoute(element, !is(element, 'expanded'))]
  if (isMenuWithoutPlace(element)) return [{ ...byPattern(element, { op: 'invoke' }), needs: 'foreground' }]
  return [mouse, ...accessKeyRoutes(element)]
}

/** For `background`. The message does what a push button's access key does, which in a second document is another matter. */
function accessKeyRoutes(element: Element): Route[] {
  const inChildWindow = ancestors(element).some(({ role, parent }) => role === 'window' && parent)
  const isPushButton = element.control === 'button' && element.role === 'button' && !inChildWindow
  return isPushButton && element.hwnd !== undefined ? [byMessage(element.hwnd, { op: 'press' })] : []
}

function isMenuWithoutPlace(element: Element): boolean {
  return element.role === 'menuitem' && !element.bounds && profileOf(element).menusByPattern === true
}

/** A click on a cell might press it, and one on a checked list's row might check it. */
function selectRoute(element: Element): Route {
  if (element.role === 'radio') return thenLeave(byMouse())
  // A click on a file that turns out to be the only one selected would start to rename it.
  if (mayShareSelection(element)) return { ...byPattern(element, { op: 'select' }), needs: 'foreground' }
  if (isCheckedListRow(element)) return { via: 'keyboard', needs: 'foreground', steps: [{ kind: 'arrowTo' }] }
  if (element.parent?.control === 'listbox' && profileOf(element).bindsOnLeave)
    return { ...byMouse(), steps: [...byMouse().steps, { kind: 'leaveAndReturn' }] }
  if (element.column === undefined || isRow(element)) return byMouse()
  const row = element.parent
  if (!can(element, 'select') && row && can(row, 'select')) return byMouse(clickSteps(), { element: row, at: 'centre' })
  // Only a click makes such a cell the one from which Shift extends the selection. On the current cell it would start an edit.
  const isPlain = element.role === 'cell' && element.children.length === 0
  if (isPlain && profileOf(element).editsInsideCells && !(is(element, 'selected') && is(element, 'focused')))
    return byMouse()
  const select = can(element, 'select') ? byPattern(element, { op: 'select' }).steps : []
  return { via: 'focus', needs: 'foreground', steps: [...focusRoute(element).steps, ...select] }
}

/** For a list in which a click may add an item to the selection, or take it out. */
function selectAloneRoute(item: Element): Route {
  const click = is(item, 'selected') ? [] : byMouse().steps
  const leave: Step[] =
    item.parent?.control === 'listbox' && profileOf(item).bindsOnLeave ? [{ kind: 'leaveAndReturn' }] : []
  return { ...byMouse(), steps: [...click, { kind: 'dropOthers' }, ...leave] }
}

function toggleRoute(element: Element): Route {
  const space: Step = { kind: 'keyboard', input: chords('space'), stay: true }
  if (isMenuWithoutPlace(element)) return { ...byPattern(element, { op: 'invoke' }), needs: 'foreground' }
  if (isCheckedListRow(element)) return { via: 'keyboard', needs: 'foreground', steps: [{ kind: 'arrowTo' }, space] }
  if (isRow(element))
    return { via: 'mouse', needs: 'pointer', steps: [{ kind: 'workRow', part: 'check', key: 'space' }] }
  if (element.column !== undefined) return toggleCellRoute(element)
  const isCommand = closest(element, ({ role }) => role === 'menuitem' || role === 'toolbar' || role === 'menu')
  return isCommand ? byMouse() : thenLeave(byMouse())
}

/** Ctrl+Enter commits a cell without leaving it. */
function toggleCellRoute(cell: Element): Route {
  if (cell.face) return byMouse()
  const keys: Step = { kind: 'keyboard', input: chords('space ctrl+Return'), stay: true }
  return profileOf(cell).editsInsideCells
    ? { via: 'keyboard', needs: 'pointer', steps: [{ kind: 'editInsideCell' }] }
    : { ...byKeyboard([]), steps: [keys] }
}

function isCheckedListRow(element: Element): boolean {
  return element.parent?.control === 'listbox' && can(element, 'toggle')
}

/** A click on what has opened a drop-down closes it again. Escape, pressed once too often, would close the dialog. */
function expandRoute(element: Element, open: boolean): Route {
  const { role } = element
  if (isMenuWithoutPlace(element))
    return { ...byPattern(element, { op: open ? 'expand' : 'collapse' }), needs: 'foreground' }
  if (element.opener) return byMouse(clickSteps(), { element, at: 'opener' })
  if (role === 'treeitem')
    return {
      via: 'mouse',
      needs: 'pointer',
      steps: [{ kind: 'workRow', part: 'expander', key: open ? 'Right' : 'Left' }],
    }
  const { arrow } = halvesOf(element)
  if (arrow) return byMouse(clickSteps(), { element: arrow, at: 'centre' })
  // The face of a split button runs its command, and some toolkits call one just a button.
  if (role === 'combobox' || role === 'splitbutton' || role === 'button')
    return byMouse(clickSteps(), { element, at: 'arrow' })
  const isSubmenu = role === 'menuitem' && element.parent?.role !== 'menubar' && element.parent?.role !== 'toolbar'
  if (isSubmenu && !open) return { ...byKeyboard(chords('Left')), first: undefined }
  // An expander is a group whose heading is a button.
  const heading = role === 'group' ? element.children.find((child) => child.role === 'button') : undefined
  return byMouse(clickSteps(), heading && { element: heading, at: 'centre' })
}

function moveByRoute({ element, point }: Place, { by, press }: Extract<Intent, { kind: 'moveBy' }>): Route {
  const share = (total: number, step: number): number =>
    Math.round((total * step) / MOVES) - Math.round((total * (step - 1)) / MOVES)
  const moves = Array.from({ length: MOVES }, (_, step): InputStep[] => [
    { kind: 'moveBy', x: share(by.x, step + 1), y: share(by.y, step + 1) },
    { kind: 'pause', ms: MOVE_MS },
  ]).flat()
  const input = press
    ? holding(press.modifiers, [
        { kind: 'buttonDown', button: press.button },
        { kind: 'pause', ms: press.holdMs },
        ...moves,
        { kind: 'buttonUp', button: press.button },
      ])
    : moves
  // With no place named it starts where the pointer is, since a move there first would turn a game's camera too.
  return element || point ? byMouse(input) : { via: 'mouse', needs: 'pointer', steps: [{ kind: 'keyboard', input }] }
}

/** It does what arriving by Tab does. */
function focusRoute(element: Element): Route {
  if (element.column !== undefined && element.parent?.role === 'row' && profileOf(element).takesMessages)
    return { via: 'keyboard', needs: 'foreground', steps: [{ kind: 'arrowToCell' }] }
  const editor = editorOf(element)
  const route =
    editor.hwnd !== undefined && profileOf(editor).takesMessages
      ? byMessage(editor.hwnd, { op: 'focus' })
      : byPattern(editor, { op: 'focus' })
  return { ...route, needs: 'foreground' }
}

/** The first cell, then Shift with the arrow keys. A click could press a button in either corner. */
function selectCellsRoute(first: CellAddress, last: CellAddress): Route {
  const extend = [...chords('shift+Right', last.column - first.column), ...chords('shift+Down', last.row - first.row)]
  const steps: Step[] = [
    { kind: 'focusCell', cell: first },
    { kind: 'keyboard', input: extend, stay: true },
  ]
  return { via: 'keyboard', needs: 'foreground', steps }
}
