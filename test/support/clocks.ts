import { setImmediate } from 'node:timers/promises'
import { type Clock, systemClock } from '../../src/core/clock.ts'

/** What a look at a window takes on an idle machine. */
const LONGEST_WORK_MS = 125

/**
 * For real programs. Sleeps are real, but the work between two of them counts for little however long it takes.
 * So a slow machine gets as many looks as a fast one before a wait gives up, and a search never runs out of time.
 */
export function steadyClock(): Clock {
  let woke = { at: 0, real: systemClock.now() }
  const now = (): number => woke.at + Math.min(systemClock.now() - woke.real, LONGEST_WORK_MS)
  return {
    now,
    async sleep(ms, signal) {
      const until = now() + ms
      await systemClock.sleep(ms, signal)
      woke = { at: Math.max(until, now()), real: systemClock.now() }
    },
  }
}

/** For scripted desktops. Time passes only by sleeping, and a sleep is over at once. */
export function instantClock(): Clock {
  let time = 0
  return {
    now: () => time,
    async sleep(ms, signal) {
      const until = time + ms
      await setImmediate(undefined, { signal })
      time = Math.max(time, until)
    },
  }
}
