// A WPF binding with a Delay hands its value to the app when a timer runs out. Neither leaving the field nor Enter
// hastens that, and nothing shows that it is still to come, so the only remedy is to wait.

import type { Timer } from '../../core/clock.ts'
import { ToolError } from '../../core/errors.ts'
import { isEditedInPlace } from '../../view/element.ts'
import { profileOf } from '../profiles/index.ts'
import type { BatchLog } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Place, Scene } from '../read/scene.ts'
import { focusedIn } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { unchanged } from '../verify/snapshot.ts'
import type { Observed, ReadBack } from '../verify/verifier.ts'

const ENTRIES: readonly Intent['kind'][] = ['setText', 'setSecret', 'setNumber', 'type', 'typeSecret', 'paste']

/** A value that a field shows, and that its app may not have yet. */
interface Entry {
  readonly what: string
  readonly place: Place
  readonly readBack: ReadBack | undefined
  readonly at: number
}

/** The fields that a batch sets one after the other share one wait. */
const waiting = new WeakMap<BatchLog, Entry[]>()

export class LateBindings {
  constructor(
    private readonly reader: Reader,
    private readonly timer: Timer,
    private readonly batch: BatchLog | undefined,
    private readonly delayMs: number,
  ) {}

  /** Holds anything but a further entry back until the app has the earlier ones. True if it has waited. */
  async before(place: Place, intent: Intent | undefined): Promise<boolean> {
    if (this.isEntry(place, intent)) return false
    const earlier = this.take()
    const last = earlier.at(-1)
    if (!last) return false
    await this.timer.pause(Math.max(0, last.at + this.delayMs - this.timer.now()))
    await this.requireTaken(earlier, 'not_sent')
    return true
  }

  /** Observes an action. After an entry it does so again, once the app has had the time to take or refuse the value. */
  async observe(
    place: Place,
    { intent, readBack }: { intent: Intent | undefined; readBack?: ReadBack | undefined },
    what: string,
    observe: () => Promise<Observed>,
  ): Promise<Observed> {
    const first = await observe()
    if (!this.isEntry(place, intent) || first.evidence.readBack === 'wrong' || first.after.opened.length > 0)
      return first
    const earlier = this.take().filter((entry) => entry.place.element?.index !== place.element?.index)
    if (this.batch?.entryFollows) {
      waiting.set(this.batch, [...earlier, { what, place, readBack, at: this.timer.now() }])
      return first
    }
    await this.timer.pause(this.delayMs)
    await this.requireTaken(earlier, 'sent')
    const second = await observe()
    if (first.evidence.expected !== 'appeared') return second
    // What was expected may have shown only for a moment.
    return { ...second, expected: first.expected, evidence: { ...second.evidence, expected: 'appeared' } }
  }

  /** A grid hands a cell's value over as it commits the cell. */
  private isEntry({ scene, element = focusedIn(scene) }: Place, intent: Intent | undefined): boolean {
    if (this.delayMs === 0 || !element || !intent || !ENTRIES.includes(intent.kind)) return false
    return profileOf(element).delaysBindings === true && !isEditedInPlace(element)
  }

  private take(): Entry[] {
    if (!this.batch) return []
    const entries = waiting.get(this.batch) ?? []
    waiting.delete(this.batch)
    return entries
  }

  private async requireTaken(entries: readonly Entry[], dispatch: 'sent' | 'not_sent'): Promise<void> {
    const scenes = new Map<number, Scene>()
    for (const { what, place, readBack } of entries) {
      const { scene } = place
      const now = scenes.get(scene.window.id) ?? withoutFocus(await this.reader.reread(scene))
      scenes.set(scene.window.id, now)
      const state = unchanged([now])
      if (readBack?.complaint && (await readBack.holds(state)) === false && !readBack.isExcused?.(state))
        throw new ToolError('EXPECTATION_FAILED', `a moment after ${what}, ${readBack.complaint(state)}`, { dispatch })
    }
  }
}

/** The focus may have come round to a field again, which is not the app keeping it there. */
function withoutFocus(scene: Scene): Scene {
  for (const element of scene.elements)
    Object.assign(element, { states: element.states.filter((state) => state !== 'focused') })
  return scene
}
