import type { Timer } from '../../core/clock.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import { errorInWindow } from '../../view/dialogs.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import { elementLine } from '../../view/lines.ts'
import { insteadOf, mentionsIn, notesOnExpected, quoteWhole, remnantOf, sightingOf } from '../../view/mentions.ts'
import { quote } from '../../view/quote.ts'
import type { Facts } from '../../view/rhythm.ts'
import { matchTarget, parseSelector, splitPath } from '../../view/target.ts'
import { findWindow } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { describePixelChange } from '../pixels/camera.ts'
import { factsOf } from '../read/facts.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Scene } from '../read/scene.ts'
import { filledFrom, isWhole, sceneView } from '../read/scene.ts'
import { ChangeWatch } from './changes.ts'
import type { ScreenText } from './screen-text.ts'
import { unreadIn } from './screen-text.ts'
import type { Observer, Snapshot } from './snapshot.ts'
import { differs, unchanged } from './snapshot.ts'

const IDLE_MS = 500

export interface Finding {
  /** What was found, once the wait is over. */
  readonly met?: string | undefined
  /** The end of a sentence which says that it was not. */
  readonly instead?: string | undefined
  readonly notes?: readonly string[] | undefined
}

export type Condition = (now: Snapshot) => Promise<Finding>

type ConditionArgs = Fields<
  'until' | 'text' | 'target' | 'element_index' | 'timeout_ms' | 'ocr' | 'region' | 'threshold'
>

interface Parts {
  readonly observer: Observer
  readonly screenText: ScreenText
  readonly memory: Memory
  readonly timer: Timer
  readonly batch: BatchLog | undefined
}

/** Call it before the wait's first reading. */
export function conditionOf(parts: Parts, args: ConditionArgs, window: WindowInfo): Condition {
  switch (args.until) {
    case 'text':
      return textIsThere(parts, args)
    case 'element':
      return elementIsReady(parts, args)
    case 'gone':
      return gone(parts, args, window)
    case 'change':
      return args.region || args.threshold ? pixelsChanged(window, args.threshold ?? 0) : changed(parts, window)
    default:
      return idle(parts, Math.min(IDLE_MS, (args.timeout_ms ?? IDLE_MS * 2) / 2))
  }
}

/** A batch's own `expect` is held against what was there before its steps. */
function textIsThere({ screenText, batch }: Parts, { text = '', ocr }: ConditionArgs): Condition {
  const expected = batch?.expected?.due ? batch.expected : undefined
  return async (now) => {
    const { mentions, unread } = await screenText.search(now, text, ocr)
    const sighting = sightingOf([...(expected?.earlier.values() ?? [])].flat(), mentions)
    const { fate, texts } = sighting
    if (fate === 'appeared') return { met: `${quoteWhole(texts[0] ?? text)} is there` }
    if (expected && (fate === 'was there' ? batch?.changed : fate === 'echoed' && batch?.readBack))
      return { met: `${quoteWhole(texts[0] ?? text)} is there`, notes: notesOnExpected(text, sighting) }
    if (fate === 'was there') return { instead: `; nothing changed, and ${quote(text)} was there before` }
    return { instead: insteadOf(sighting), notes: unread }
  }
}

function elementIsReady({ observer }: Parts, args: ConditionArgs): Condition {
  const wanted = nameIn(args)
  return async (now) => {
    const named = await elementsNamed(observer, now, args)
    const judged = named.map((element) => {
      const errorBox = errorAmong(now.scenes.filter(({ window }) => window.id === element.window))
      const caption = element.role !== 'text'
      const mentions = mentionsIn([{ text: element.name ?? '', errorBox, caption }], wanted)
      return { element, mentions, fits: mentions.length === 0 || mentions.some(({ stance }) => stance === 'holds') }
    })
    const ready = judged.find(({ element, fits }) => fits && !is(element, 'disabled'))
    if (ready) return { met: elementLine(ready.element) }
    const near = judged.flatMap(({ fits, mentions }) => (fits ? [] : mentions))
    return { instead: insteadOf(sightingOf([], near)), notes: now.scenes.flatMap(unreadIn) }
  }
}

/** The name in a target's last part. Empty for an index or an automation id. */
function nameIn({ target, text }: ConditionArgs): string {
  return parseSelector(splitPath(target ?? text ?? '').at(-1) ?? '').name?.replace(/\*$/, '') ?? ''
}

function errorAmong(scenes: readonly Scene[]): string | undefined {
  return scenes.map(({ window, elements }) => errorInWindow(window, elements)).find(Boolean)
}

async function elementsNamed(observer: Observer, { scenes }: Snapshot, args: ConditionArgs): Promise<Element[]> {
  const found: Element[] = []
  for (const scene of scenes) {
    const elements = await observer.elementsOf(scene, args.ocr)
    const target = args.target ?? args.text ?? ''
    // "Loading" is not gone while there is a "Loading orders".
    const inPart = (): Element[] =>
      matchTarget(elements, `${target}*`).filter(({ name = '' }) =>
        mentionsIn([{ text: name }], nameIn(args)).some(({ stance }) => stance !== 'partial'),
      )
    const whole = matchTarget(elements, target)
    if (args.element_index === undefined) found.push(...(whole.length > 0 ? whole : inPart()))
    else found.push(...elements.filter(({ index }) => index === args.element_index))
  }
  return found
}

function gone({ observer, screenText }: Parts, args: ConditionArgs, window: WindowInfo): Condition {
  return async (now) => {
    const search = args.text === undefined ? undefined : await screenText.search(now, args.text, args.ocr)
    // What has given way to an error box has not ended well.
    const error = search?.error ?? errorAmong(now.scenes)
    if (error) return { instead: `; an error box says ${quoteWhole(error)}` }
    if (!findWindow(now.desktop, window.id)) return { met: 'the window is gone' }
    if ((args.text ?? args.target ?? args.element_index) === undefined) return {}
    const remnant = search
      ? remnantOf(search.mentions)
      : (await elementsNamed(observer, now, args)).map((element) => element.name ?? element.role)[0]
    if (remnant !== undefined) return { instead: `; the screen still says ${quoteWhole(remnant)}` }
    const notes = search?.unread ?? now.scenes.flatMap(unreadIn)
    const wasRead = !search?.blind && now.scenes.some((scene) => scene.window.id === window.id && isWhole(scene))
    return wasRead ? { met: 'it is gone', notes } : { instead: '; it was not seen, but not all could be read', notes }
  }
}

/** The change may have come between the last answer and this call, so it is also measured from what the agent knew. */
function changed({ memory, timer, batch }: Parts, window: WindowInfo): Condition {
  const { rhythms } = memory.timeline
  const last = memory.baseline(window.id)?.scene
  const known = batch ? undefined : last
  const content = (scene: Scene): string =>
    sceneView(scene)
      .map(({ text }) => text.replace(/ focused\b/, ''))
      .join('\n')
  const sinceAnswer = last && rhythms.watch(factsOf([last]))
  let watch: ChangeWatch | undefined
  return async (now) => {
    const scene = now.scenes.find((candidate) => candidate.window.id === window.id)
    watch ??= new ChangeWatch(
      rhythms.watch(factsOf(now.scenes), sinceAnswer),
      { ...now, pixels: undefined },
      { restlessPixels: true },
    )
    const differed = known && scene && isWhole(scene) && content(filledFrom(known, scene)) !== content(scene)
    const missed =
      differed && sinceAnswer && new ChangeWatch(sinceAnswer, unchanged([known])).weigh(unchanged([scene]), timer.now())
    const change = watch.weigh(now, timer.now())
    if (missed === 'real' || change === 'real') return { met: 'it changed' }
    return { instead: change || missed ? '; only what changes by itself, such as a clock, has changed' : '' }
  }
}

function pixelsChanged(window: WindowInfo, threshold: number): Condition {
  return async ({ pixels }) =>
    pixels?.bounds && pixels.share >= threshold ? { met: describePixelChange(pixels.bounds, window) } : {}
}

/** A progress bar or a count that the last action set going shows that the app is busy. A clock does not. */
function idle({ memory, timer }: Parts, quietMs: number): Condition {
  const { rhythms } = memory.timeline
  const onlyClocks = (old: Facts, facts: Facts): boolean => {
    const altered = [...facts].filter(([id, { print }]) => old.get(id)?.print !== print)
    return altered.length > 0 && altered.every(([id]) => rhythms.isBackground(id))
  }
  let previous: Snapshot | undefined
  let since = 0
  return async (now) => {
    if (!previous || (differs(previous, now) && !onlyClocks(factsOf(previous.scenes), factsOf(now.scenes))))
      since = timer.now()
    previous = now
    return timer.now() - since >= quietMs ? { met: 'it is idle' } : {}
  }
}
