import type { Timer } from '../../core/clock.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { is } from '../../view/element.ts'
import { elementLine } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { matchTarget } from '../../view/target.ts'
import type { ViewLine } from '../../view/view.ts'
import { findWindow } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { describePixelChange } from '../pixels/camera.ts'
import type { Scene } from '../read/scene.ts'
import { filledFrom, isWhole, sceneView } from '../read/scene.ts'
import type { Observer, Snapshot } from './snapshot.ts'
import { differs } from './snapshot.ts'

const IDLE_MS = 500

/** Says what was found, once it has been. */
export type Condition = (now: Snapshot) => Promise<string | undefined>

type ConditionArgs = Fields<
  'until' | 'text' | 'target' | 'element_index' | 'timeout_ms' | 'ocr' | 'region' | 'threshold'
>

/** `known` is what the agent last knew of the window. */
export function conditionOf(
  observer: Observer,
  timer: Timer,
  args: ConditionArgs,
  window: WindowInfo,
  known: Scene | undefined,
): Condition {
  const { text = '' } = args
  switch (args.until) {
    case 'text':
      return async (now) =>
        (await observer.shows(now, text, args.ocr || undefined)) ? `${quote(text)} is there` : undefined
    case 'element':
      return async (now) => {
        const ready = (await elementsNamed(observer, now, args)).find((element) => !is(element, 'disabled'))
        return ready && elementLine(ready)
      }
    case 'gone':
      return gone(observer, args, window)
    case 'change':
      return args.region || args.threshold ? pixelsChanged(window, args.threshold ?? 0) : changed(window, known)
    default:
      return idle(timer, Math.min(IDLE_MS, (args.timeout_ms ?? IDLE_MS * 2) / 2))
  }
}

async function elementsNamed(observer: Observer, { scenes }: Snapshot, args: ConditionArgs): Promise<Element[]> {
  const found: Element[] = []
  for (const scene of scenes) {
    const elements = await observer.elementsOf(scene, args.ocr)
    if (args.element_index === undefined) found.push(...matchTarget(elements, args.target ?? args.text ?? ''))
    else found.push(...elements.filter(({ index }) => index === args.element_index))
  }
  return found
}

function gone(observer: Observer, args: ConditionArgs, window: WindowInfo): Condition {
  const isPresent = async (now: Snapshot): Promise<boolean> => {
    if (args.text !== undefined) return (await observer.shows(now, args.text, args.ocr || undefined)) !== false
    return (args.target ?? args.element_index) === undefined || (await elementsNamed(observer, now, args)).length > 0
  }
  return async (now) => {
    if (!findWindow(now.desktop, window.id)) return 'the window is gone'
    const wasRead = now.scenes.some((scene) => scene.window.id === window.id && isWhole(scene))
    return wasRead && !(await isPresent(now)) ? 'it is gone' : undefined
  }
}

/** The change may have come between the last answer and this call, so it is also measured from what the agent knew. */
function changed(window: WindowInfo, known: Scene | undefined): Condition {
  const content = (lines: readonly ViewLine[]): string =>
    lines.map(({ text }) => text.replace(/ focused\b/, '')).join('\n')
  let first: Snapshot | undefined
  return async (now) => {
    first ??= { ...now, pixels: undefined }
    const scene = now.scenes.find((candidate) => candidate.window.id === window.id)
    const missed =
      known && scene && isWhole(scene) && content(sceneView(filledFrom(known, scene))) !== content(sceneView(scene))
    return missed || differs(first, now) ? 'it changed' : undefined
  }
}

function pixelsChanged(window: WindowInfo, threshold: number): Condition {
  return async ({ pixels }) =>
    pixels?.bounds && pixels.share >= threshold ? describePixelChange(pixels.bounds, window) : undefined
}

function idle(timer: Timer, quietMs: number): Condition {
  let last: { reading: Snapshot; since: number } | undefined
  return async (now) => {
    if (!last || differs(last.reading, now)) last = { reading: now, since: timer.now() }
    return timer.now() - last.since >= quietMs ? 'it is idle' : undefined
  }
}
