import { isDeepStrictEqual } from 'node:util'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { type Element, is, isClassic } from '../../view/element.ts'
import { popupsOf } from '../../view/windows.ts'
import { type Run, unless } from '../run.ts'
import { elementAt, readLimits, readScene, type Scene, sceneOf } from './scene.ts'
import { isWhole } from './unfinished.ts'

/** Longer than it takes to start the next step, and shorter than any wait or question to the user. */
const FRESH_MS = 150

/** In a batch, the reading on which a step came to rest is also the one from which the next starts. */
export async function carriedOrRead(run: Run, desktop: Desktop, window: WindowInfo, index?: number): Promise<Scene> {
  const { scene, at = 0 } = run.batch?.settled ?? {}
  if (run.batch) run.batch.settled = undefined
  if (scene?.window.id !== window.id || run.clock.now() - at > FRESH_MS) return readScene(run, desktop, window)
  if (!scene.partlyStale && isDeepStrictEqual(scene.desktop, desktop)) return scene
  const element = index === undefined ? undefined : elementAt(scene, index)
  return (element && (await rereadControl(run, desktop, scene, element))) ?? readScene(run, desktop, window)
}

/** A control with a window of its own is the same control for as long as that exists. Such apps show no inner dialogs. */
export function isReadAlone(scene: Scene, element: Element): boolean {
  const plain = isWhole(scene) && popupsOf(scene.desktop, scene.window).length === 0
  return plain && element.hwnd !== undefined && scene.elements.every(isClassic)
}

/** The scene with just this control read again. Undefined if a window has changed, or the control has gone or is out of use. */
export async function rereadControl(
  run: Run,
  desktop: Desktop,
  scene: Scene,
  element: Element,
): Promise<Scene | undefined> {
  if (!isReadAlone(scene, element) || !isDeepStrictEqual(scene.desktop, desktop)) return undefined
  const { window, nodes } = scene
  const branch = await unless(
    ['ELEMENT_UNAVAILABLE'],
    run.ask('tree', { window: window.id, key: element.key, ...readLimits(run) }),
  )
  if (branch?.source !== 'uia') return undefined
  const start = nodes.findIndex(({ key }) => key === element.key)
  const end = nodes.findIndex(({ depth }, position) => position > start && depth <= element.depth)
  const fresh = branch.nodes.map((node) => ({ ...node, depth: node.depth + element.depth }))
  const spliced = nodes.toSpliced(start, (end < 0 ? nodes.length : end) - start, ...fresh)
  const now = await sceneOf(run, desktop, window, { nodes: spliced, source: 'uia' })
  const same = elementAt(now, element.index)
  return same && !is(same, 'offscreen') && !is(same, 'disabled') ? { ...now, partlyStale: true } : undefined
}
