import type { Endpoint, Nothing } from '../contract.ts'

/** One thing that the user has answered, or is being asked. Its words are in the language of the request. */
export interface AccessLine {
  readonly key: string
  readonly state: 'asking' | 'allowed' | 'rejected' | 'granted'
  readonly name: string
  /** The path that tells it from others of that name. */
  readonly place?: string | undefined
  readonly canLast: boolean
  /** The lists of allowed and denied apps decide, whatever was answered. */
  readonly overruled?: 'allowed' | 'denied' | undefined
  /** The calls whose cards show it. */
  readonly calls: readonly string[]
}

/** Some providers number the calls of each session from the start. */
export function callKey(sessionId: string | undefined, callId: string | undefined): string {
  return `${sessionId}/${callId}`
}

export interface Access {
  readonly lines: readonly AccessLine[]
  readonly problem?: string | undefined
}

export type AccessChange = 'allowForGood' | 'undoReject' | 'takeBack'

/** A request only picks a line. Nothing that it says is shown to the user. `done` is false if they did not confirm. */
export interface AccessEndpoints extends Record<AccessChange, Endpoint<{ key: string }, { done: boolean }>> {
  access: Endpoint<Nothing, Access>
}

declare module '../contract.ts' {
  interface Endpoints extends AccessEndpoints {}
}
