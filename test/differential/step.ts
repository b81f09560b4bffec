import type { ErrorCode } from '../../src/core/errors.ts'
import type { Layout, Toolkit, Trait, Values } from './app.ts'
import type { Person } from './person.ts'

/** One intent, as a call of the tool and as a person does it. */
export interface Step {
  /** The app's name for the control that it needs. */
  readonly control: string
  readonly call: Readonly<Record<string, unknown>>
  person(person: Person): Promise<void>
  /** What the app's data must be afterwards, which may depend on what was shown before. */
  readonly want: Values | ((before: Values) => Values)
  /** `want` is about what the control shows, since the app takes it only when the control is left. */
  readonly pending?: true
  readonly focuses?: string
  readonly scrolls?: true
  /** The tool must end in this error. */
  readonly fails?: ErrorCode
  /** Done by the person in both runs. */
  prepare?(person: Person): Promise<void>
  /** It needs a new window, or leaves something open, so it is in no random sequence. */
  readonly alone?: true
  readonly only?: Toolkit
  readonly needs?: Trait
  readonly unless?: Trait
  /** Why it cannot run under Wine. */
  readonly needsWindows?: string
  readonly narrowed?: readonly Narrowing[]
}

/** Leaves out events that depend on the path to a value. The data and the active control are always compared. */
export interface Narrowing {
  readonly why: string
  keep(events: readonly string[]): readonly string[]
}

export function without(pattern: RegExp, why: string): Narrowing {
  return { why, keep: (events) => events.filter((event) => !pattern.test(event)) }
}

/** Of each event that matches, only its last time counts. */
export function lastOfEach(pattern: RegExp, why: string): Narrowing {
  return {
    why,
    keep: (events) => events.filter((event, at) => !pattern.test(event) || events.lastIndexOf(event) === at),
  }
}

/** Microsoft documents both orders, under "Order of events". Every event must still come. */
export const focusOrder: Narrowing = {
  why: 'WinForms raises LostFocus after Validated for a key, and before Leave for the mouse or SetFocus',
  keep(events) {
    const isLoss = (event: string): boolean => event.endsWith('.LostFocus')
    return [...events.filter((event) => !isLoss(event)), ...events.filter(isLoss)]
  },
}

export function suits({ only, needs, unless }: Step, { toolkit, traits }: Omit<Layout, 'controls'>): boolean {
  return (only ?? toolkit) === toolkit && (!needs || traits.includes(needs)) && !(unless && traits.includes(unless))
}

export function titleOf({ call: { action, target, ...rest }, control }: Step): string {
  return `${control}: ${action} ${target ?? ''} ${Object.keys(rest).length > 0 ? JSON.stringify(rest) : ''}`.trim()
}
