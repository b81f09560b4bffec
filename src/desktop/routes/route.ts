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
} from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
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

/** What an action wants done to an element, point or window. */
export type Intent =
  | ({ readonly kind: 'click'; readonly count: number } & Press)
  | ({ readonly kind: 'drag' } & Drag)
  | { readonly kind: 'hover'; readonly ms: number }
  | { readonly kind: 'select' | 'toggle' | 'focus' | 'reveal' | 'expand' | 'collapse' }
  | { readonly kind: 'revealRow'; readonly row: number }
  | { readonly kind: 'chooseRow'; readonly row: number; readonly text: string }
  | { readonly kind: 'chooseItem'; readonly name: string }
  | { readonly kind: 'selectCells'; readonly first: CellAddress; readonly last: CellAddress }
  /** `start` is where the text lies in the element's own, if that is known. */
  | { readonly kind: 'selectText'; readonly text: string; readonly start?: number }
  | { readonly kind: 'setText' | 'setDate' | 'type' | 'typeSecret'; readonly text: string }
  | { readonly kind: 'setNumber'; readonly number: number; readonly text: string }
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

export const PLAIN_CLICK: Intent = { kind: 'click', button: 'left', count: 1, modifiers: [], holdMs: 0 }

/** One part of a route. The first five are single requests; the others look at the window between theirs. */
export type Step =
  | { readonly kind: 'message'; readonly hwnd: number; readonly operation: ControlOperation }
  | { readonly kind: 'pattern'; readonly element: Element; readonly operation: PatternOperation }
  | { readonly kind: 'keyboard'; readonly input: readonly InputStep[] }
  /** Moves the pointer onto the place, or onto `aim` if given, and goes on with `input`. */
  | { readonly kind: 'mouse'; readonly input: readonly InputStep[]; readonly aim?: Aim | undefined }
  | Extract<Intent, { kind: 'paste' | 'window' }>
  | { readonly kind: 'scrollToRow'; readonly list: Element; readonly row: number }
  | { readonly kind: 'wheelIntoView' }
  | { readonly kind: 'clickCell'; readonly cell: CellAddress; readonly modifiers: readonly KeySpec[] }
  | Extract<Intent, { kind: 'chooseItem' | 'drag' }>

export interface Aim {
  readonly element: Element
  readonly at: 'centre' | 'border'
}

/** One means of carrying out an intent. It is plain data, and is chosen before anything is sent. */
export interface Route {
  /** Its name in the receipt. */
  readonly via: string
  /** `pointer` needs the foreground too. */
  readonly needs?: 'foreground' | 'pointer' | undefined
  /** Done before the baseline is read, so that it is not taken for the effect. */
  readonly first?: 'focus' | 'hover' | undefined
  readonly steps: readonly Step[]
  /** Marks a route for `background` alone, and says what the app may miss by it. */
  readonly caveat?: string
}

export function byMessage(hwnd: number, ...operations: ControlOperation[]): Route {
  return { via: 'message', steps: operations.map((operation) => ({ kind: 'message', hwnd, operation })) }
}

export function byPattern(element: Element, operation: PatternOperation, via: string = operation.op): Route {
  return { via, steps: [{ kind: 'pattern', element, operation }] }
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
