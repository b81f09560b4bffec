import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import type { Evidence } from '../../core/judge.ts'
import { AT_ONCE_MS, EXPECT_MS, LATE_MS, NONE_MS, PATIENCE_MS } from '../../core/judge.ts'
import type { Element } from '../../view/element.ts'
import { descendants, is, isActionable } from '../../view/element.ts'
import { intersect } from '../../view/geometry.ts'
import { innerDialog } from '../../view/inner-dialog.ts'
import { elementLine, isDialog, label, windowLabel } from '../../view/lines.ts'
import type { Sighting } from '../../view/mentions.ts'
import { sightingOf } from '../../view/mentions.ts'
import { opaquePart } from '../../view/opaque.ts'
import type { Change } from '../../view/rhythm.ts'
import { TICK_MS } from '../../view/rhythm.ts'
import { findWindow } from '../../view/windows.ts'
import type { Camera } from '../pixels/camera.ts'
import { factsOf, hasPopups } from '../read/facts.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Place, Scene } from '../read/scene.ts'
import { elementAt, focusedIn, isDrawn, isWhole } from '../read/scene.ts'
import { ChangeWatch } from './changes.ts'
import { StillnessProbe } from './probe.ts'
import { watchRow, watchWords } from './row-taken.ts'
import type { ScreenText, Search } from './screen-text.ts'
import { settle } from './settle.ts'
import type { FaintSign, Observer, PixelWatch, SceneReader, Snapshot } from './snapshot.ts'
import { unchanged } from './snapshot.ts'

export interface ReadBack {
  /** Undefined when it cannot be told, as when the element has gone. */
  holds(after: Snapshot): boolean | undefined | Promise<boolean | undefined>
  /** Says what was found instead. Given, a read-back that does not hold fails the action. */
  complaint?(after: Snapshot): string
  /** A note in place of a failure, where the app may rightly have altered what it got. */
  readonly doubt?: string
  /** Whether the doubt stands in for the complaint this time. */
  isExcused?(after: Snapshot): boolean
  /** Why `holds` could not tell when it was last asked, as a note. */
  caveat?(): string | undefined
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

/** A dialog that answers a value is how many apps refuse it. */
export function unlessDialog(readBack: ReadBack, before: Scene): ReadBack {
  const dialogIn = ({ opened, scenes }: Snapshot): string | undefined => {
    const window = opened.find(isDialog)
    const inner = innerDialog(scenes.find((scene) => scene.window.id === before.window.id)?.elements ?? [])
    return window ? windowLabel(window) : inner && !elementAt(before, inner.index) ? label(inner) : undefined
  }
  return {
    caveat: () => readBack.caveat?.(),
    holds: (after) => (dialogIn(after) ? false : readBack.holds(after)),
    complaint(after) {
      const dialog = dialogIn(after)
      return dialog ? `${dialog} opened, so the app may have refused the value` : (readBack.complaint?.(after) ?? '')
    },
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
  /** What became of the text of `expect`. */
  readonly expected?: Expected | undefined
  /** What the dialog asked that was acted on, where the agent has not been shown it. */
  readonly question?: string | undefined
}

type Expected = Sighting & Pick<Search, 'unread' | 'error'>

/** What one reading after the action shows. */
interface Finding {
  readonly change: Change | undefined
  readonly held: boolean | undefined
  readonly expected: Expected | undefined
  /** Whether the form shows that a row's entries went in, or a drawn one has other words. Undefined where any change will do. */
  readonly taken?: boolean | undefined
  /** The app has disabled the control whose value is read back, as it does until its server has agreed. */
  readonly locked?: boolean
}

/** Gathers the evidence of what an action did, for the judge. */
export class Verifier {
  /** `entered` is the text that the call puts into a field. */
  constructor(
    private readonly observer: Observer,
    private readonly screenText: ScreenText,
    private readonly reader: Reader,
    private readonly camera: Camera,
    private readonly memory: Memory,
    private readonly timer: Timer,
    private readonly batch: BatchLog | undefined,
    private readonly entered: string | undefined,
  ) {}

  /** Call it before sending, and the function that it returns afterwards. */
  async watch(watching: Watching): Promise<() => Promise<Observed>> {
    const { timer, batch } = this
    const { rhythms } = this.memory.timeline
    const { place, control, sends, readBack, signs } = watching
    const before = unchanged([place.scene, ...(watching.alsoWatch ?? [])])
    const windows = before.scenes.map(({ window }) => window)
    await this.logInBatch(before)
    const pixelWatch = await this.watchPixels(watching)
    const sight = await this.watchExpected(watching, before, pixelWatch)
    const question = await this.unseenQuestion(place.scene)
    const inRun = batch?.clickFollows === true && watching.byPointer && !readBack && watching.expect === undefined
    const probe =
      control || pixelWatch || !sends
        ? undefined
        : await StillnessProbe.start(timer, this.camera, this.reader, before, inRun)
    const entered = new Map(batch?.row?.looksUp || readBack ? [] : batch?.row?.entered)
    const isRelied = entered.size > 0 && (watching.expect ?? batch?.expected) !== undefined
    const reliesOnPixels = batch && !batch.row && watching.expect !== undefined && pixelWatch && !pixelWatch.region
    const showsRow = isRelied
      ? await watchRow(this.screenText, before, entered)
      : reliesOnPixels
        ? await watchWords(this.screenText, before)
        : undefined
    this.noteEntry(place, sends)
    if (place.element) this.memory.timeline.actedOn.add(place.element.index)
    const owed = this.isEffectOwed(before)
    const lastPixels = this.memory.layers.get(place.scene.window.id)?.hash
    const changes = new ChangeWatch(rhythms.act(factsOf(before.scenes)), before, {
      signs,
      subject: place.element ?? focusedIn(place.scene),
      aimedAtPixels: watching.blind,
      restlessPixels:
        pixelWatch?.region !== undefined || (lastPixels ?? pixelWatch?.frame.hash) !== pixelWatch?.frame.hash,
    })

    const readScene: SceneReader = async (desktop, window) =>
      (control && (await this.reader.rereadControl(desktop, place.scene, control))) ??
      (inRun ? await probe?.rereadRepainted(desktop) : undefined) ??
      this.reader.scene(desktop, window)
    const isObservable = (after: Snapshot): boolean => wouldHaveShown(watching, before, after)

    return async () => {
      const started = timer.now()
      let found: Finding = { change: undefined, held: undefined, expected: undefined }
      let [lookedAt, unchangedAt] = [started, started]
      const read = (): Promise<Snapshot> => {
        lookedAt = timer.now()
        return this.observer.snapshot(before.desktop, windows, pixelWatch, readScene)
      }
      const look = async (after: Snapshot): Promise<boolean> => {
        const weighed = changes.weigh(after, timer.now())
        const change = weighed === 'real' && (await mayBeEarlier(before, after, probe)) ? 'suspect' : weighed
        const expected = await sight(after)
        const taken = showsRow && change === 'real' && (await showsRow(after))
        found = { change, held: await readBack?.holds(after), expected, taken, locked: isLocked(watching, after) }
        if (change !== 'real' && change !== 'unsure') unchangedAt = lookedAt
        return hasArrived(watching, after, found)
      }
      const patience = (after: Snapshot): number => patienceFor(watching, found, isObservable(after))
      const { after, still, idleMs } = await settle(timer, read, look, patience, probe).finally(() => rhythms.rest())

      const { change, held, expected, taken } = found
      const fails = readBack?.complaint !== undefined && !readBack.isExcused?.(after)
      const evidence: Evidence = {
        sent: sends,
        readBack: held === undefined ? undefined : held ? 'holds' : fails ? 'wrong' : 'differs',
        expected: expected?.fate,
        relied: batch !== undefined,
        changed: change === 'real',
        taken,
        late: owed && change === 'real' && unchangedAt - started >= AT_ONCE_MS,
        observable: isObservable(after) && idleMs >= NONE_MS && (change === undefined || change === 'tick'),
      }
      this.noteResult(watching, after, evidence, owed)
      const scene = after.scenes.find(({ window }) => window.id === place.scene.window.id)
      if (batch && still && scene) batch.settled = { scene, at: timer.now() }
      return { before, after, evidence, expected, question }
    }
  }

  private async logInBatch({ scenes }: Snapshot): Promise<void> {
    const { touched, expected } = this.batch ?? {}
    for (const scene of scenes) {
      touched?.set(scene.window.id, scene.window)
      if (!expected || expected.earlier.has(scene.window.id)) continue
      const { mentions } = await this.screenText.search({ scenes: [scene], opened: [] }, expected.text)
      expected.earlier.set(scene.window.id, mentions)
    }
  }

  /** The whole window where the action is aimed at something drawn, and otherwise a large part that the tree is silent on. */
  private async watchPixels({ place, blind, sends, readBack }: Watching): Promise<PixelWatch | undefined> {
    const { scene, element } = place
    const part = blind || !sends || readBack ? undefined : opaquePart(scene.window, scene.elements)
    // A control lights up under the pointer, which is no effect.
    const region = part && !(element?.bounds && intersect(part, element.bounds)) ? part : undefined
    const frame = region || (blind && isOpaque(place)) ? await this.camera.grabQuietly(scene) : undefined
    return frame && { frame, region }
  }

  private async watchExpected(
    { expect }: Watching,
    before: Snapshot,
    pixelWatch: PixelWatch | undefined,
  ): Promise<(after: Snapshot) => Promise<Expected | undefined>> {
    if (expect === undefined) return async () => undefined
    const ocr = pixelWatch !== undefined && !pixelWatch.region
    const earlier = await this.screenText.search(before, expect, ocr)
    let standing = earlier.mentions
    return async (after) => {
      const { mentions, unread, error } = await this.screenText.search(after, expect, ocr)
      // A row's "Saved" that gave way to "Saving" and came back is new.
      if (this.batch?.row && mentions.length === 0 && unread.length === 0 && isSameWindows(after)) standing = []
      return { ...sightingOf(standing, mentions), unread, error: error === earlier.error ? undefined : error }
    }
  }

  private async unseenQuestion(scene: Scene): Promise<string | undefined> {
    const isUnseen = isDialog(scene.window) && !this.memory.baseline(scene.window.id)?.shown
    return isUnseen ? this.screenText.question(scene) : undefined
  }

  private noteEntry({ scene, element = focusedIn(scene) }: Place, sends: boolean): void {
    if (this.entered === undefined || !element) return
    this.batch?.row?.entered.set(element.index, this.entered)
    if (!sends) return
    for (const { index } of [element, ...descendants(element)]) this.memory.timeline.entries.set(index, this.entered)
  }

  /** Whether an earlier action showed no effect, and these windows have shown none since. */
  private isEffectOwed({ scenes }: Snapshot): boolean {
    const { unanswered, rhythms } = this.memory.timeline
    if (!unanswered || this.timer.now() - unanswered.at > LATE_MS) return false
    const shared = [...factsOf(scenes)].filter(([id]) => unanswered.facts.has(id))
    return (
      shared.length > 0 &&
      shared.every(([id, { print }]) => unanswered.facts.get(id)?.print === print || rhythms.ticks(id))
    )
  }

  private noteResult({ sends, blind }: Watching, after: Snapshot, evidence: Evidence, owed: boolean): void {
    const { timeline } = this.memory
    const answered = evidence.changed || evidence.readBack === 'holds' || evidence.expected === 'appeared'
    // A change that came late may have been the earlier action's, and then this one's is still to come.
    const isOpen = evidence.late || (sends && !blind && !answered)
    const at = isOpen ? this.timer.now() : owed ? timeline.unanswered?.at : undefined
    timeline.unanswered = at === undefined ? undefined : { facts: factsOf(after.scenes), at }
    if (!this.batch) return
    // Every row changes the fields, so only the last action can show that it went in.
    this.batch.changed = this.batch.row ? (evidence.taken ?? answered) : this.batch.changed || answered
    if (evidence.taken) this.batch.row?.entered.clear()
    this.batch.readBack = evidence.readBack === 'holds'
  }
}

/** A reading that only followed the pixels may have missed an earlier step's change, which is not this step's effect. */
async function mayBeEarlier(before: Snapshot, after: Snapshot, probe: StillnessProbe | undefined): Promise<boolean> {
  const [[old], [now]] = [before.scenes, after.scenes]
  if (old?.paintedAs === undefined || !now || after.opened.length + after.closed.length > 0) return false
  const windowChanged = hasPopups(now) || !isDeepStrictEqual(old.window, now.window)
  return !windowChanged && !(await probe?.showsDifference(now))
}

function isSameWindows({ opened, closed, scenes }: Snapshot): boolean {
  return opened.length + closed.length === 0 && scenes.length > 0 && scenes.every(isWhole)
}

function isLocked({ sends, readBack, place: { element, scene } }: Watching, { scenes, opened }: Snapshot): boolean {
  if (!sends || !readBack?.complaint || !element || opened.length > 0) return false
  const later = scenes.find(({ window }) => window.id === scene.window.id)
  const now = later && elementAt(later, element.index)
  return now !== undefined && is(now, 'disabled')
}

function hasArrived({ sends }: Watching, after: Snapshot, { change, held, expected, taken, locked }: Finding): boolean {
  if (expected?.fate === 'appeared' || expected?.error !== undefined) return true
  if (locked) return false
  if (expected?.fate === 'echoed') return held === true
  if (expected?.fate === 'was there' && taken !== undefined) return taken || after.opened.length > 0
  return expected?.fate !== 'missing' && (!sends || after.opened.length > 0 || (held ?? change === 'real'))
}

function patienceFor(
  { patienceMs = PATIENCE_MS }: Watching,
  { change, expected, taken, locked }: Finding,
  observable: boolean,
): number {
  if (expected && (expected.fate !== 'was there' || taken === false)) return EXPECT_MS
  // Whether it changes by itself shows within one tick.
  if (change === 'unsure') return NONE_MS + 2 * TICK_MS
  return locked || change === 'suspect' || (change !== 'real' && observable)
    ? Math.max(patienceMs, NONE_MS)
    : patienceMs
}

function isOpaque({ scene, element, point }: Place): boolean {
  return (
    point !== undefined ||
    isDrawn(scene) ||
    (element !== undefined && !isActionable(element) && element.role !== 'grid')
  )
}

/** Whether an effect would have been seen. A key may only move the caret, which neither tree nor pixels show. */
function wouldHaveShown(
  { blind, byPointer, place }: Watching,
  before: Snapshot,
  { scenes, pixels }: Snapshot,
): boolean {
  if (blind) return pixels?.live === true && byPointer
  // What a tool window does often shows only in its owner.
  const owner = findWindow(before.desktop, place.scene.window.owner)
  if (owner?.enabled && owner.kind === 'normal' && !scenes.some(({ window }) => window.id === owner.id)) return false
  const isSeen = pixels?.live === true || !opaquePart(place.scene.window, place.scene.elements)
  return isSeen && [...before.scenes, ...scenes].every(isWhole)
}
