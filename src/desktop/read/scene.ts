import type { Desktop, Point, RawNode, WindowInfo } from '../../helper/protocol.ts'
import { isMostlyDrawn, withCaptions } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { descendants, is } from '../../view/element.ts'
import { fillGaps, isUnfinished } from '../../view/gaps.ts'
import { isDialog } from '../../view/lines.ts'
import type { ViewLine, ViewOptions } from '../../view/view.ts'
import { viewOf } from '../../view/view.ts'
import { sleeps } from '../profiles/index.ts'

export const ASLEEP = 'the app has not described its page yet'

/** One reading of a window with its popups. */
export interface Scene {
  readonly desktop: Desktop
  readonly window: WindowInfo
  readonly root: Element
  /** The root's children, then each popup. */
  readonly tops: readonly Element[]
  /** All but the root, in document order. */
  readonly elements: readonly Element[]
  /** `win32` has the standard controls only, because UI Automation is blocked or missing. */
  readonly source: 'uia' | 'win32'
  /** What was last found in the window's pixels, and whether the agent's view has it. */
  readonly drawn: readonly Element[]
  readonly showsDrawn: boolean
  /** What `root` was built from. */
  readonly nodes: readonly RawNode[]
  /** One control was read again, and the rest is from an earlier step of the batch. */
  readonly partlyStale?: boolean
  /** Only what a batch's clicks repainted was read again. It agrees with the pixels of this hash; what they do not show may be stale. */
  readonly paintedAs?: string | undefined
}

/** What a call points at: an element, a screen point, or just the window. */
export interface Place {
  readonly scene: Scene
  readonly element?: Element | undefined
  readonly point?: Point | undefined
  /** How a target was found, where that was not in the tree. */
  readonly foundBy?: 'memory' | 'ocr' | 'vision' | undefined
  /** Its list was scrolled in order to reach it. */
  readonly revealed?: boolean
}

export type Found = Place & { readonly element: Element }

export function elementAt(scene: Scene, index: number): Element | undefined {
  const hasIndex = (element: Element): boolean => element.index === index
  return scene.elements.find(hasIndex) ?? scene.drawn.find(hasIndex)
}

export function focusedIn({ elements }: Scene): Element | undefined {
  return elements.findLast((candidate) => is(candidate, 'focused'))
}

/** One answer compares a scene's plain view several times, and the next starts from it. */
const plainViews = new WeakMap<Scene, readonly ViewLine[]>()

export function sceneView(scene: Scene, options?: ViewOptions): readonly ViewLine[] {
  if (options) return viewWith(scene, options)
  const view = plainViews.get(scene) ?? viewWith(scene, {})
  plainViews.set(scene, view)
  return view
}

function viewWith(scene: Scene, options: ViewOptions): ViewLine[] {
  // Everything in a minimised window is offscreen, and everything under a dialog disabled.
  const without = [
    ...(scene.window.minimized ? ['offscreen' as const] : []),
    ...(scene.window.enabled ? [] : ['disabled' as const]),
  ]
  const wholeText = isDialog(scene.window)
  return viewOf(scene.showsDrawn ? withCaptions(scene.tops, scene.elements, scene.drawn) : scene.tops, {
    ...options,
    without,
    wholeText,
  })
}

/** Whether a window's text has to be looked for in its pixels too. */
export function isDrawn(scene: Scene): boolean {
  return scene.showsDrawn || isMostlyDrawn(scene.elements)
}

export function hasGaps({ root, elements }: Scene): boolean {
  return isUnfinished(root) || elements.some(isUnfinished)
}

/** Only then does something's absence from the reading mean that it is not there. */
export function isWhole(scene: Scene): boolean {
  return scene.source === 'uia' && !hasGaps(scene) && !isAsleep(scene)
}

/** The app has not yet described what the window shows, which is not the same as showing nothing. */
export function isAsleep({ window, root }: Scene): boolean {
  return sleeps(window, root)
}

/** For comparing two readings of a window: what `scene` did not reach is taken to be as `other` has it. */
export function filledFrom(scene: Scene, other: Scene | undefined): Scene {
  if (!other || !hasGaps(scene) || other.source !== scene.source) return scene
  const root = fillGaps(scene.root, other.root)
  const popups = scene.tops
    .filter(({ parent }) => !parent)
    .map((popup) => {
      const same = other.tops.find(({ index }) => index === popup.index)
      return same ? fillGaps(popup, same) : popup
    })
  const tops = [...root.children, ...popups]
  return { ...scene, root, tops, elements: tops.flatMap((top) => [top, ...descendants(top)]) }
}

/** The handle by which the helper reaches an element. */
export function handleOf({ key, hwnd = 0 }: Element): { key: string; hwnd: number } {
  return { key, hwnd }
}
