import type { WindowInfo } from '../../helper/protocol.ts'
import { type Element, is } from '../../view/element.ts'
import { elementLine } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { matchTarget } from '../../view/target.ts'
import type { ViewLine } from '../../view/view.ts'
import { findWindow } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { readDrawn } from '../pixels/drawn.ts'
import { describePixelChange, grabQuietly } from '../pixels/frames.ts'
import type { Run } from '../run.ts'
import { sceneView } from '../scene/scene.ts'
import { isDrawn } from '../scene/text.ts'
import { filledFrom, isWhole } from '../scene/unfinished.ts'
import { type Aftermath, anyShows, differs } from './aftermath.ts'

const IDLE_MS = 500

/** Says what was found, once it has been. */
export type Condition = (now: Aftermath) => Promise<string | undefined>

type ConditionArgs = Fields<
  'until' | 'text' | 'target' | 'element_index' | 'timeout_ms' | 'ocr' | 'region' | 'threshold'
>

export function conditionOf(run: Run, args: ConditionArgs, window: WindowInfo): Condition {
  const { text = '' } = args
  switch (args.until) {
    case 'text':
      return async (now) =>
        (await anyShows(run, now, text, args.ocr || undefined)) ? `${quote(text)} is there` : undefined
    case 'element':
      return async (now) => {
        const ready = (await elementsNamed(run, now, args)).find((element) => !is(element, 'disabled'))
        return ready && elementLine(ready)
      }
    case 'gone':
      return gone(run, args, window)
    case 'change':
      return args.region || args.threshold ? pixelsChanged(window, args.threshold ?? 0) : changed(run, window)
    default:
      return idle(run, Math.min(IDLE_MS, (args.timeout_ms ?? IDLE_MS * 2) / 2))
  }
}

async function elementsNamed(run: Run, { scenes }: Aftermath, args: ConditionArgs): Promise<Element[]> {
  const found: Element[] = []
  for (const tree of scenes) {
    const frame = args.ocr || isDrawn(tree) ? await grabQuietly(run, tree) : undefined
    const scene = frame ? await readDrawn(run, tree, frame) : tree
    const elements = frame ? [...scene.elements, ...scene.drawn] : scene.elements
    if (args.element_index === undefined)
      found.push(...matchTarget(elements, args.target ?? args.text ?? '', { partial: true }))
    else found.push(...elements.filter(({ index }) => index === args.element_index))
  }
  return found
}

function gone(run: Run, args: ConditionArgs, window: WindowInfo): Condition {
  const isPresent = async (now: Aftermath): Promise<boolean> => {
    if (args.text !== undefined) return (await anyShows(run, now, args.text, args.ocr || undefined)) !== false
    return (args.target ?? args.element_index) === undefined || (await elementsNamed(run, now, args)).length > 0
  }
  return async (now) => {
    if (!findWindow(now.desktop, window.id)) return 'the window is gone'
    const wasRead = now.scenes.some((scene) => scene.window.id === window.id && isWhole(scene))
    return wasRead && !(await isPresent(now)) ? 'it is gone' : undefined
  }
}

/** The change may have come between the last answer and this call, so it is also measured from what the agent knew. */
function changed(run: Run, window: WindowInfo): Condition {
  const content = (lines: readonly ViewLine[]): string =>
    lines.map(({ text }) => text.replace(/ focused\b/, '')).join('\n')
  const known = run.batch ? undefined : run.memory.baseline(window.id)
  let first: Aftermath | undefined
  return async (now) => {
    first ??= { ...now, pixels: undefined }
    const scene = now.scenes.find((candidate) => candidate.window.id === window.id)
    const missed =
      known &&
      scene &&
      isWhole(scene) &&
      content(sceneView(filledFrom(known.scene, scene))) !== content(sceneView(scene))
    return missed || differs(first, now) ? 'it changed' : undefined
  }
}

function pixelsChanged(window: WindowInfo, threshold: number): Condition {
  return async ({ pixels }) =>
    pixels?.bounds && pixels.share >= threshold ? describePixelChange(pixels.bounds, window) : undefined
}

function idle(run: Run, quietMs: number): Condition {
  let last: { reading: Aftermath; since: number } | undefined
  return async (now) => {
    if (!last || differs(last.reading, now)) last = { reading: now, since: run.clock.now() }
    return run.clock.now() - last.since >= quietMs ? 'it is idle' : undefined
  }
}
