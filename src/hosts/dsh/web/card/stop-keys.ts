import type { Endpoint, Nothing } from '../contract.ts'

/** As the config spells them. */
export interface StopKeyNames {
  readonly stopKey: string
  readonly resumeKey: string
}

declare module '../contract.ts' {
  interface Endpoints {
    stopKeys: Endpoint<Nothing, StopKeyNames>
  }
}

/** As on a keyboard: `Ctrl+Alt+Q`. */
export function keyCaps(chord: string): string {
  return chord.replace(/\s*\+\s*/g, '+').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
}
