import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import type { Camera } from '../pixels/camera.ts'
import { hasPopups } from '../read/facts.ts'
import type { Reader } from '../read/reader.ts'
import type { Scene } from '../read/scene.ts'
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
    await timer.pause(LOOK_INTERVAL_MS)
    if (arrived && !previous && (await probe?.sawNothingSince(after))) return { after, arrived, still: true, idleMs }
    previous = after
  }
}

/** A smaller tree is read again in about the time that it takes to look at the pixels. */
const MIN_ELEMENTS = 40
const PAINT_INTERVAL_MS = 12
const MAX_PAINT_LOOKS = 5

/** A window's pixels, as evidence that it kept still while its tree was read. That spares a second reading. */
export interface StillnessProbe {
  /** Gives the app a moment to paint, just before a reading. */
  look(): Promise<void>
  /** Whether the pixels had shown the action by then, and neither they nor any window have changed since. */
  sawNothingSince(after: Snapshot): Promise<boolean>
}

/** Call it before sending. Undefined where the pixels cannot tell, as when the window is covered. */
export async function startProbe(
  timer: Timer,
  camera: Camera,
  reader: Reader,
  { scenes }: Snapshot,
): Promise<StillnessProbe | undefined> {
  const [scene] = scenes
  if (!scene || !isAlone(scenes) || scene.elements.length < MIN_ELEMENTS) return undefined
  const glance = (): Promise<string | undefined> => camera.glance(scene.window)
  const before = await glance()
  if (before === undefined) return undefined
  let seen: string | undefined
  return {
    async look() {
      for (let looks = 0; looks < MAX_PAINT_LOOKS; looks++) {
        await timer.pause(PAINT_INTERVAL_MS)
        const earlier = seen
        seen = await glance()
        if (seen === earlier && seen !== before) return
      }
    },
    async sawNothingSince(after) {
      // Pixels that the action left as they were may be ones that the app does not renew.
      if (seen === undefined || seen === before || after.opened.length > 0 || !isAlone(after.scenes)) return false
      return (await glance()) === seen && isDeepStrictEqual(await reader.desktop(), after.desktop)
    },
  }
}

function isAlone(scenes: readonly Scene[]): boolean {
  return scenes.length === 1 && scenes.every((scene) => scene.window.enabled && !hasPopups(scene))
}
