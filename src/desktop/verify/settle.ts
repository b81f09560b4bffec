import type { Timer } from '../../core/clock.ts'
import type { StillnessProbe } from './probe.ts'
import type { Snapshot } from './snapshot.ts'
import { differs } from './snapshot.ts'

const LOOK_INTERVAL_MS = 25
/** A window that animates or counts is never still. */
const STILLNESS_LIMIT_MS = 1000
/** A reading that takes this much more than twice the fastest was held up by a busy app. */
const HELD_UP_MS = 400
/** How long the patience is renewed for an app that is busy again and again. */
const BUSY_LIMIT_MS = 6000

export interface Settled {
  readonly after: Snapshot
  readonly arrived: boolean
  readonly still: boolean
  /** How long the app had been answering without delay when the last reading began. */
  readonly idleMs: number
}

/**
 * Returns as soon as what was awaited has arrived and the window is still, or when the app has been idle for `patienceMs` without it.
 * It is still when two readings agree, or when the probe saw nothing change around the first.
 */
export async function settle(
  timer: Timer,
  read: () => Promise<Snapshot>,
  hasArrived: (after: Snapshot) => boolean | Promise<boolean>,
  patienceMs: (after: Snapshot) => number,
  probe?: StillnessProbe,
): Promise<Settled> {
  const started = timer.now()
  let arrivedAt: number | undefined
  let previous: Snapshot | undefined
  let idleSince: number | undefined
  let fastest = Number.POSITIVE_INFINITY
  await probe?.look()
  for (;;) {
    const lookedAt = timer.now()
    const after = await read()
    const took = timer.now() - lookedAt
    if (idleSince === undefined || took > 2 * fastest + HELD_UP_MS) idleSince = timer.now()
    fastest = Math.min(fastest, took)
    const idleMs = lookedAt - idleSince
    const arrived = await hasArrived(after)
    // A window is disabled a moment before its dialog shows.
    const still =
      previous !== undefined &&
      !differs(previous, after, ['focus']) &&
      after.scenes.every(({ window }) => window.enabled)
    if (arrived) arrivedAt ??= lookedAt
    const giveUpAt = arrived
      ? (arrivedAt ?? lookedAt) + STILLNESS_LIMIT_MS
      : Math.min(idleSince, started + BUSY_LIMIT_MS) + patienceMs(after) + (still ? 0 : STILLNESS_LIMIT_MS)
    if ((arrived && still) || lookedAt >= giveUpAt) return { after, arrived, still, idleMs }
    // The time that a reading took is time in which the window could be seen to keep still.
    const pauseMs = LOOK_INTERVAL_MS - (arrived ? timer.now() - lookedAt : 0)
    if (pauseMs > 0) await timer.pause(pauseMs)
    if (arrived && !previous && (await probe?.sawNothingSince(after))) return { after, arrived, still: true, idleMs }
    previous = after
  }
}
