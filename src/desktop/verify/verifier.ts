import type { Timer } from '../../core/clock.ts'
import type { Evidence } from '../../core/judge.ts'
import { EXPECT_MS, fateOfExpected, PATIENCE_MS } from '../../core/judge.ts'
import type { Element } from '../../view/element.ts'
import { isActionable } from '../../view/element.ts'
import { elementLine } from '../../view/lines.ts'
import type { Camera } from '../pixels/camera.ts'
import type { BatchLog } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Place, Scene } from '../read/scene.ts'
import { elementAt, isDrawn, isWhole } from '../read/scene.ts'
import { settle, startProbe } from './settle.ts'
import type { FaintSign, Observer, SceneReader, Snapshot } from './snapshot.ts'
import { differs, unchanged } from './snapshot.ts'

export interface ReadBack {
  /** Undefined when it cannot be told, as when the element has gone. */
  holds(after: Snapshot): boolean | undefined | Promise<boolean | undefined>
  /** Says what was found instead. Given, a read-back that does not hold fails the action. */
  complaint?(after: Snapshot): string
  /** A note in place of a failure, where the app may rightly have altered what it got. */
  readonly doubt?: string
}

/** How an action's effect can be known. */
export interface Check {
  readonly readBack?: ReadBack | undefined
  readonly signs?: readonly FaintSign[] | undefined
  /** The tree may not show this action's effect, so that no change is no evidence. */
  readonly blind?: boolean | undefined
  readonly patienceMs?: number | undefined
  /** Other windows in which the effect may show. */
  readonly alsoWatch?: readonly Scene[] | undefined
}

/** A read-back of one element, which says nothing once the element has gone. */
export function readBackOf(
  element: Element,
  holds: (now: Element) => boolean | undefined | Promise<boolean | undefined>,
  complaint?: (now: Element) => string,
): ReadBack {
  const current = ({ scenes }: Snapshot): Element | undefined =>
    scenes.map((scene) => elementAt(scene, element.index)).find(Boolean)
  return {
    holds: (after) => {
      const now = current(after)
      return now && holds(now)
    },
    ...(complaint && { complaint: (after) => complaint(current(after) ?? element) }),
  }
}

export function stillIs(now: Element): string {
  return `it is ${elementLine(now)}`
}

export interface Watching extends Check {
  readonly place: Place
  readonly expect: string | undefined
  /** Reading this one control again is enough. */
  readonly control: Element | undefined
  readonly sends: boolean
  readonly byPointer: boolean
}

export interface Observed {
  readonly before: Snapshot
  readonly after: Snapshot
  readonly evidence: Evidence
}

/** Gathers the evidence of what an action did, for the judge. */
export class Verifier {
  constructor(
    private readonly observer: Observer,
    private readonly reader: Reader,
    private readonly camera: Camera,
    private readonly timer: Timer,
    private readonly batch: BatchLog | undefined,
  ) {}

  /** Call it before sending, and the function that it returns afterwards. */
  async watch(watching: Watching): Promise<() => Promise<Observed>> {
    const { place, expect, control, sends, readBack } = watching
    const before = unchanged([place.scene, ...(watching.alsoWatch ?? [])])
    const windows = before.scenes.map(({ window }) => window)
    for (const window of windows) this.batch?.touched.set(window.id, window)
    const frame = watching.blind && isOpaque(place) ? await this.camera.grabQuietly(place.scene) : undefined
    const shows = async (now: Snapshot): Promise<boolean> =>
      expect !== undefined && (await this.observer.shows(now, expect, frame ? true : undefined)) === true
    const expectedBefore = await shows(before)
    const awaitsText = expect !== undefined && !expectedBefore
    const probe =
      control || frame || !sends ? undefined : await startProbe(this.timer, this.camera, this.reader, before)

    const readScene: SceneReader = async (desktop, window) =>
      (control && (await this.reader.rereadControl(desktop, place.scene, control))) ??
      this.reader.scene(desktop, window)
    const read = (): Promise<Snapshot> => this.observer.snapshot(before.desktop, windows, frame && { frame }, readScene)
    const changed = (after: Snapshot): boolean => differs(before, after, watching.signs)
    const hasArrived = async (after: Snapshot): Promise<boolean> => {
      if (awaitsText) return shows(after)
      return !sends || after.opened.length > 0 || ((await readBack?.holds(after)) ?? changed(after))
    }

    return async () => {
      const patienceMs = awaitsText ? EXPECT_MS : (watching.patienceMs ?? PATIENCE_MS)
      const { after, still } = await settle(this.timer, read, hasArrived, patienceMs, probe)
      const scene = after.scenes.find(({ window }) => window.id === place.scene.window.id)
      if (this.batch && still && scene) this.batch.settled = { scene, at: this.timer.now() }
      const held = await readBack?.holds(after)
      const evidence: Evidence = {
        sent: sends,
        readBack: held === undefined ? undefined : held ? 'holds' : readBack?.complaint ? 'wrong' : 'differs',
        expected: expect === undefined ? undefined : fateOfExpected(expectedBefore, await shows(after)),
        changed: changed(after),
        observable: wouldHaveShown(watching, before, after),
      }
      return { before, after, evidence }
    }
  }
}

function isOpaque({ scene, element, point }: Place): boolean {
  return (
    point !== undefined ||
    isDrawn(scene) ||
    (element !== undefined && !isActionable(element) && element.role !== 'grid')
  )
}

/** Whether an effect would have been seen. A key may only move the caret, which neither tree nor pixels show. */
function wouldHaveShown({ blind, byPointer }: Watching, before: Snapshot, { scenes, pixels }: Snapshot): boolean {
  if (blind) return pixels?.live === true && byPointer
  return [...before.scenes, ...scenes].every(isWhole)
}
