// Many an app acts on losing the foreground: it closes an editor, or checks, formats or clears a field.

import type { Outcome } from '../../core/answer.ts'
import { ToolError } from '../../core/errors.ts'
import type { Lease } from '../../core/lease.ts'
import type { Desktop } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { isFormattingOf } from '../../view/values.ts'
import { normalWindows } from '../../view/windows.ts'
import type { Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Scene } from '../read/scene.ts'
import { elementAt, focusedIn } from '../read/scene.ts'
import { fieldInUse } from '../read/set-aside.ts'
import type { Reporter } from '../verify/reporter.ts'
import type { Observer } from '../verify/snapshot.ts'
import { hasSomethingOpen } from './hand-back.ts'

const AS_IT_WENT_BACK = 'as the user got their window back'
const ONLY_ONCE = 'It will keep the foreground in such a place from now on'

interface Readers {
  readonly reader: Reader
  readonly observer: Observer
  readonly reporter: Reporter
}

/** Gives the user their window back at the end of a conversation's calls, and sees what that does to the app. */
export class DeskReturn {
  /** The index of the field that a call last brought up to be typed in. */
  private editor: number | undefined
  /** The places in which an app has reacted to losing the foreground. */
  private readonly touchy = new Set<string>()

  constructor(private readonly memory: Memory) {}

  /** Tells the lease what the window in front still needs, after a call that has changed something. */
  prepare(lease: Lease): void {
    const front = this.front()
    if (!front) return
    const field = fieldInUse(front)
    if (field && isLaidOver(field, front, this.memory.timeline.found.get(front.window.id))) this.editor = field.index
    const holds = (field !== undefined && field.index === this.editor) || this.touchy.has(placeOf(front))
    const { foreground } = lease.handBack
    lease.handBack = {
      ...lease.handBack,
      foreground: holds && foreground === 'back' ? 'stays' : foreground,
      somethingOpen: hasSomethingOpen(front),
    }
  }

  /** Ends the lease, and adds the app's reaction to the outcome. An entry that the app has dropped is a failure after all. */
  async complete(lease: Lease, readers: Readers, outcome: Outcome): Promise<Outcome> {
    const [front, before] = [this.front(), this.memory.desktop]
    if (!(await lease.leave()) || !front) return outcome
    const reaction = await reactionOf(readers, front, before).catch((error) =>
      error instanceof ToolError ? undefined : Promise.reject(error),
    )
    if (!reaction) return outcome
    this.touchy.add(placeOf(front))
    const { changes, dropped } = reaction
    if (dropped && this.memory.timeline.entries.has(dropped.index)) {
      const message = `${AS_IT_WENT_BACK}, the app dropped what was entered in ${label(dropped)}. ${ONLY_ONCE}`
      throw new ToolError('EXPECTATION_FAILED', message, {
        dispatch: 'sent',
        next: 'enter that text again, and repeat nothing else',
        lines: changes,
      })
    }
    const note = `note: ${AS_IT_WENT_BACK}, the app changed as follows. ${ONLY_ONCE}`
    return { ...outcome, lines: [...outcome.lines, note, ...changes] }
  }

  private front(): Scene | undefined {
    return this.memory.baseline(this.memory.desktop.foreground)?.scene
  }
}

/** An editor or a search bar is added to what was there, or replaces one label. Another page replaces more. */
function isLaidOver(field: Element, now: Scene, before: Scene | undefined): boolean {
  if (!before || elementAt(before, field.index)) return false
  const present = new Set(now.elements.map(({ index }) => index))
  return before.elements.filter(({ index }) => !present.has(index)).length <= 1
}

function placeOf(scene: Scene): string {
  return `${scene.window.app.pid} ${focusedIn(scene)?.role}`
}

/** The whole window is read only if the app's windows, or the field that had the keys, have changed. */
async function reactionOf(
  { reader, observer, reporter }: Readers,
  front: Scene,
  before: Desktop,
): Promise<{ changes: string[]; dropped: Element | undefined } | undefined> {
  const { window } = front
  const windowsIn = (desktop: Desktop): string =>
    normalWindows(desktop)
      .filter(({ app }) => app.pid === window.app.pid)
      .map(({ id, enabled, minimized }) => [id, enabled, minimized].join())
      .sort()
      .join()
  const field = fieldInUse(front)
  const now = field && (await reader.element(field))
  const isAsLeft = !field || (now && !is(now, 'offscreen') && (is(field, 'password') || now.value === field.value))
  if (isAsLeft && windowsIn(await reader.desktop()) === windowsIn(before)) return undefined
  const changes = await reporter.changes(await observer.snapshot(before, [window]), window.id)
  const [entered, held] = [field?.value ?? '', now?.value]
  const isDropped = held !== undefined && !held.includes(entered) && !isFormattingOf(held, entered)
  return changes.length > 0 ? { changes, dropped: isDropped ? field : undefined } : undefined
}
