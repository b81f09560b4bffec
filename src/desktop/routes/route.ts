import { parseKeys } from '../../core/keys.ts'
import type { Methods } from '../../helper/methods.ts'
import type {
  Box,
  ClipboardContent,
  ControlOperation,
  InputStep,
  KeySpec,
  MouseButton,
  PatternOperation,
  Point,
  TextAnchor,
} from '../../helper/protocol.ts'
import type { CellWork } from '../../view/cell-values.ts'
import type { Element } from '../../view/element.ts'
import type { DecimalSign } from '../../view/numbers.ts'
import type { CellAddress } from '../../view/target.ts'
import type { PlaceArgs } from '../call/fields.ts'
import type { Place } from '../read/scene.ts'

export interface Press {
  readonly button: MouseButton
  readonly modifiers: readonly KeySpec[]
  readonly holdMs: number
}

export interface Drag extends Press {
  readonly to: Place
  /** As the call named the destination, for finding it again. */
  readonly toArgs: PlaceArgs
  /** Points on the way, in the destination's `space`. */
  readonly path: readonly Point[]
}

/**
 * How text is entered, where plain typing will not do. `pointLast` types a number's decimal sign after its digits. With `noItem`,
 * a combo box is left without a chosen item.
 */
export type Manner = 'pasted' | 'pointLast' | 'noItem'

/** What an action wants done to an element, point or window. */
export type Intent =
  | ({ readonly kind: 'click'; readonly count: number } & Press)
  | ({ readonly kind: 'drag' } & Drag)
  | { readonly kind: 'hover'; readonly ms: number }
  /** Moves the pointer by this much from where it is, with a button held if `press` is given. */
  | { readonly kind: 'moveBy'; readonly by: Point; readonly press?: Press }
  | { readonly kind: 'select' | 'selectAlone' | 'toggle' | 'focus' | 'reveal' | 'expand' | 'collapse' }
  | { readonly kind: 'revealRow'; readonly row: number; readonly column?: number | undefined }
  | { readonly kind: 'revealItem'; readonly name: string }
  /** Of a drop-down. `row` is the item's, where its list can be read while closed. */
  | { readonly kind: 'chooseItem'; readonly name: string; readonly row?: number }
  | { readonly kind: 'selectCells'; readonly first: CellAddress; readonly last: CellAddress }
  | ({ readonly kind: 'workbook' } & CellWork)
  /** `start` and `end` are offsets in the element's text. */
  | {
      readonly kind: 'selectText'
      readonly start: number
      readonly end: number
      readonly first: TextAnchor
      readonly last: TextAnchor
    }
  | { readonly kind: 'setText'; readonly text: string; readonly manner?: Manner }
  | { readonly kind: 'setSecret' | 'setDate' | 'type' | 'typeSecret'; readonly text: string }
  /** `signs` are the decimal signs that the app may want, the likeliest first. With `restores`, the app had this number before. */
  | {
      readonly kind: 'setNumber'
      readonly number: number
      readonly signs: readonly DecimalSign[]
      readonly restores?: boolean
    }
  | { readonly kind: 'paste'; readonly content: ClipboardContent }
  | {
      readonly kind: 'keys'
      readonly chords: readonly (readonly KeySpec[])[]
      readonly repeat: number
      readonly holdMs: number
    }
  | {
      readonly kind: 'scroll'
      readonly direction: 'up' | 'down' | 'left' | 'right'
      readonly pages: number
      readonly notches: number | undefined
      readonly modifiers: readonly KeySpec[]
    }
  | { readonly kind: 'window'; readonly op: Methods['window']['args']['op']; readonly bounds?: Box | undefined }

/** One part of a route. Those of the first group are single requests; the others look at the window between theirs. */
export type Step =
  | { readonly kind: 'message'; readonly hwnd: number; readonly operation: ControlOperation }
  | { readonly kind: 'pattern'; readonly element: Element; readonly operation: PatternOperation }
  /** With `stay`, the keys are for this window alone, and not for a dialog that they bring up. */
  | { readonly kind: 'keyboard'; readonly input: readonly InputStep[]; readonly stay?: boolean }
  /** Moves the pointer onto the place, or onto `aim` if given, and goes on with `input`. */
  | { readonly kind: 'mouse'; readonly input: readonly InputStep[]; readonly aim?: Aim | undefined }
  | Extract<Intent, { kind: 'paste' | 'window' }>
  | { readonly kind: 'scrollToRow'; readonly list: Element; readonly row: number; readonly column?: number | undefined }
  | { readonly kind: 'wheelIntoView' }
  /** Moves the focus on from a field, so that the app takes its value. */
  | { readonly kind: 'leave' }
  /** The same for a list, which the app's commands may expect to find active. */
  | { readonly kind: 'leaveAndReturn' }
  /** Works a row's check box or a tree item's expander, or else presses `key` on the row. */
  | { readonly kind: 'workRow'; readonly part: 'check' | 'expander'; readonly key: string }
  /** Moves a list box's selection with the arrow keys. */
  | { readonly kind: 'arrowTo' }
  /** Makes a grid's cell the current one, by an arrow key from the cell next to it. */
  | { readonly kind: 'arrowToCell' }
  /** Enters a text into a cell, or else flips its check box, and has the app take the row. */
  | { readonly kind: 'editInsideCell'; readonly text?: string }
  /** Leaves a slider that was just set to this number on a value that a person can reach. */
  | { readonly kind: 'snapToTick'; readonly number: number }
  /** Deletes what the app has added to the text that was just typed into the field. */
  | { readonly kind: 'dropSuggestion'; readonly field: Element; readonly text: string }
  /** Takes away the item that a combo box has chosen because it starts with the text that was just typed. */
  | { readonly kind: 'dropItem'; readonly text: string }
  /** Leaves an item that is selected, or has just been clicked, the only selected one of its list. */
  | { readonly kind: 'dropOthers' }
  | { readonly kind: 'editInPlace'; readonly text: string }
  | { readonly kind: 'focusCell'; readonly cell: CellAddress }
  | Extract<Intent, { kind: 'chooseItem' | 'drag' | 'workbook' | 'revealItem' }>

export interface Aim {
  readonly element: Element
  readonly at: 'centre' | 'border' | 'arrow' | 'opener'
}

/** One means of carrying out an intent. It is plain data, and is chosen before anything is sent. */
export interface Route {
  /** Its name in the receipt. */
  readonly via: string
  /** `pointer` needs the foreground too. */
  readonly needs?: 'foreground' | 'pointer' | undefined
  /** Done before the baseline is read, so that it is not taken for the effect. `clickIn` focuses by a click. */
  readonly first?: 'focus' | 'clickIn' | 'hover' | undefined
  readonly steps: readonly Step[]
}

export function byMessage(hwnd: number, ...operations: ControlOperation[]): Route {
  return { via: 'message', steps: operations.map((operation) => ({ kind: 'message', hwnd, operation })) }
}

export function byPattern(element: Element, operation: PatternOperation, via: string = operation.op): Route {
  return { via, steps: [{ kind: 'pattern', element, operation }] }
}

export function chords(keys: string, times = 1): InputStep[] {
  const once = parseKeys(keys).map((chord): InputStep => ({ kind: 'chord', keys: chord }))
  return Array(times).fill(once).flat()
}

/** The same route, after which the field is left. */
export function thenLeave(route: Route): Route {
  return { ...route, needs: route.needs ?? 'foreground', steps: [...route.steps, { kind: 'leave' }] }
}

export function byKeyboard(input: readonly InputStep[]): Route {
  return { via: 'keyboard', needs: 'foreground', first: 'focus', steps: [{ kind: 'keyboard', input }] }
}

export function byMouse(input: readonly InputStep[] = clickSteps(), aim?: Aim): Route {
  return { via: 'mouse', needs: 'pointer', steps: [{ kind: 'mouse', input, aim }] }
}

export function clickSteps(button: MouseButton = 'left', count = 1, holdMs = 0): InputStep[] {
  const hold: InputStep[] = holdMs > 0 ? [{ kind: 'pause', ms: holdMs }] : []
  return Array.from({ length: count }, (): InputStep[] => [
    { kind: 'buttonDown', button },
    ...hold,
    { kind: 'buttonUp', button },
  ]).flat()
}

export function holding(keys: readonly KeySpec[], steps: readonly InputStep[]): InputStep[] {
  return keys.length === 0 ? [...steps] : [{ kind: 'keysDown', keys }, ...steps, { kind: 'keysUp', keys }]
}
