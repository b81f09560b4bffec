import { setTimeout as delay } from 'node:timers/promises'

/** Where a call gets its time from. Tests replace it, so that no decision depends on the machine's speed. */
export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>
}

export const systemClock: Clock = {
  now: () => performance.now(),
  sleep: (ms, signal) => delay(ms, undefined, { signal }),
}
