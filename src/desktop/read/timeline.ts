import type { WindowInfo } from '../../helper/protocol.ts'
import { RecentMap } from '../../view/recent.ts'
import type { Facts } from '../../view/rhythm.ts'
import { Rhythms } from '../../view/rhythm.ts'
import { factsOf } from './facts.ts'
import type { Scene } from './scene.ts'

const MAX_ENTRIES = 200

/** What happened when, so that a change is put down to its real cause. */
export class Timeline {
  readonly rhythms = new Rhythms()
  /** How this call found each window, before it had sent anything. */
  readonly found = new Map<number, Scene>()
  /** The windows of which this call has told the agent something already. */
  readonly told = new Set<number>()
  /** The indices of the elements that this call has acted on. */
  readonly actedOn = new Set<number>()
  /** What the tool entered into each field, by its index. */
  readonly entries = new RecentMap<number, string>(MAX_ENTRIES)
  /** The last action that showed no effect, which may yet come. */
  unanswered: { readonly facts: Facts; readonly at: number } | undefined
  /** The window that `launch` returned, until anything else is sent. */
  launched: WindowInfo | undefined
  /** The window last used, also after it has closed. */
  inUse: WindowInfo | undefined
  /** How often a window has been taken into use. */
  uses = 0
  /** Whether this call has sent anything. */
  hasSent = false
  /** Windows whose app was asked to end, and whose exit code has been told. */
  readonly endsTold = new Set<number>()

  startCall(): void {
    this.found.clear()
    this.told.clear()
    this.actedOn.clear()
    this.hasSent = false
    this.rhythms.rest()
  }

  noteReading(scene: Scene, now: number): void {
    this.rhythms.note(factsOf([scene]), now)
    if (!this.hasSent && !this.found.has(scene.window.id)) this.found.set(scene.window.id, scene)
  }

  noteUse(window: WindowInfo): void {
    this.inUse = window
    this.uses++
  }

  noteSending(): void {
    this.hasSent = true
    this.launched = undefined
  }
}
