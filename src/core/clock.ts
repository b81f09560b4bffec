import { setTimeout as delay } from 'node:timers/promises'
import { cancellation } from './errors.ts'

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

/** Waits within one call. Every wait ends when the call is cancelled. */
export class Timer {
  constructor(
    private readonly clock: Clock,
    readonly signal: AbortSignal,
  ) {}

  now(): number {
    return this.clock.now()
  }

  async pause(ms: number): Promise<void> {
    await this.clock.sleep(ms, this.signal).catch(() => Promise.reject(cancellation(this.signal)))
  }

  /** Looks until it finds something. The last look starts after the time is up, so nothing inside the limit is missed. */
  async poll<Found>(
    limitMs: number,
    look: () => Promise<Found | undefined>,
    intervalMs = 30,
  ): Promise<Found | undefined> {
    const deadline = this.now() + limitMs
    for (;;) {
      const last = this.now() >= deadline
      const found = await look()
      if (found !== undefined || last) return found
      await this.pause(Math.min(intervalMs, Math.max(0, deadline - this.now())))
    }
  }
}
