import { pause, type Run } from '../run.ts'
import { type Aftermath, differs } from './aftermath.ts'
import type { Witness } from './witness.ts'

const LOOK_INTERVAL_MS = 25
/** A window that animates or counts is never still. */
const STILLNESS_LIMIT_MS = 1000

export interface Settled {
  readonly after: Aftermath
  readonly arrived: boolean
  readonly still: boolean
}

/**
 * Returns as soon as what was awaited has arrived and the window is still, or when `patienceMs` has passed without it.
 * It is still when two readings agree, or when the witness saw nothing change around the first.
 */
export async function settle(
  run: Run,
  read: () => Promise<Aftermath>,
  hasArrived: (after: Aftermath) => boolean | Promise<boolean>,
  patienceMs: number,
  witness?: Witness,
): Promise<Settled> {
  const started = run.clock.now()
  let arrivedAt: number | undefined
  let previous: Aftermath | undefined
  await witness?.look()
  for (;;) {
    const lookedAt = run.clock.now()
    const after = await read()
    const arrived = await hasArrived(after)
    // A window is disabled a moment before its dialog shows.
    const still =
      previous !== undefined &&
      !differs(previous, after, ['focus']) &&
      after.scenes.every(({ window }) => window.enabled)
    if (arrived) arrivedAt ??= lookedAt
    const giveUpAt = arrived
      ? (arrivedAt ?? lookedAt) + STILLNESS_LIMIT_MS
      : started + patienceMs + (still ? 0 : STILLNESS_LIMIT_MS)
    if ((arrived && still) || lookedAt >= giveUpAt) return { after, arrived, still }
    await pause(run, LOOK_INTERVAL_MS)
    if (arrived && !previous && (await witness?.sawNothingSince(after))) return { after, arrived, still: true }
    previous = after
  }
}
