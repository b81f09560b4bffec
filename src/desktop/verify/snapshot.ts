import { unless } from '../../core/errors.ts'
import type { Permission } from '../../core/permission.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { Box, Desktop, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { blockingDialog, findWindow, normalWindows, owns } from '../../view/windows.ts'
import { subjectOfWindow } from '../permit.ts'
import type { Camera, PixelEvidence } from '../pixels/camera.ts'
import type { DrawnReader } from '../pixels/drawn-reader.ts'
import { inTooltip } from '../read/facts.ts'
import type { Reader } from '../read/reader.ts'
import type { Scene } from '../read/scene.ts'
import { filledFrom, isDrawn } from '../read/scene.ts'

const MAX_NEW_WINDOWS_READ = 3

/** The state of some windows, and of those that have come and gone around them. */
export interface Snapshot {
  readonly desktop: Desktop
  readonly opened: readonly WindowInfo[]
  readonly closed: readonly WindowInfo[]
  /** The watched windows, those that a closed dialog gave back, and the new ones. None that a dialog blocks. */
  readonly scenes: readonly Scene[]
  /** How the first window's pixels differ from before, where they are watched. */
  readonly pixels?: PixelEvidence | undefined
}

export interface PixelWatch {
  readonly frame: Frame
  readonly region?: Box | undefined
}

/** Changes that say little about whether an action worked, unless they are its purpose. */
export type FaintSign = 'focus' | 'tooltip'

export type SceneReader = (desktop: Desktop, window: WindowInfo) => Promise<Scene>

export function unchanged(scenes: readonly [Scene, ...Scene[]]): Snapshot {
  return { desktop: scenes[0].desktop, opened: [], closed: [], scenes }
}

/** Takes snapshots. */
export class Observer {
  constructor(
    private readonly reader: Reader,
    private readonly camera: Camera,
    private readonly drawn: DrawnReader,
    private readonly permission: Permission,
  ) {}

  async snapshot(
    before: Desktop,
    watched: readonly WindowInfo[],
    pixelWatch?: PixelWatch,
    read: SceneReader = (desktop, window) => this.reader.scene(desktop, window),
  ): Promise<Snapshot> {
    const desktop = await this.reader.desktop()
    const sameApp = (window: WindowInfo): boolean => watched.some(({ app }) => app.pid === window.app.pid)
    const opened = normalWindows(desktop).filter(
      (window) =>
        !findWindow(before, window.id) &&
        (sameApp(window) || window.id === desktop.foreground || watched.some((owner) => owns(desktop, owner, window))),
    )
    const closed = normalWindows(before).filter((window) => sameApp(window) && !findWindow(desktop, window.id))
    const released = normalWindows(desktop).filter(
      (window) =>
        closed.some(({ owner }) => owner === window.id) ||
        (sameApp(window) && window.enabled && findWindow(before, window.id)?.enabled === false),
    )
    const ids = new Set([...watched, ...released, ...opened.slice(0, MAX_NEW_WINDOWS_READ)].map(({ id }) => id))
    const scenes: Scene[] = []
    for (const window of [...ids].flatMap((id) => findWindow(desktop, id) ?? [])) {
      const mayRead = this.permission.allows(subjectOfWindow(window))
      const scene =
        blockingDialog(desktop, window) || !mayRead
          ? undefined
          : await unless(['WINDOW_NOT_FOUND'], read(desktop, window))
      if (scene) scenes.push(scene)
    }
    const subject = scenes.find(({ window }) => window.id === watched[0]?.id)
    const pixels =
      pixelWatch && subject && (await this.camera.changeSince(pixelWatch.frame, subject, pixelWatch.region))
    return { desktop, opened, closed, scenes, pixels }
  }

  /** With what is drawn, where the tree is bare or `ocr` asks for that. */
  async elementsOf(scene: Scene, ocr?: boolean): Promise<readonly Element[]> {
    const frame = ocr || isDrawn(scene) ? await this.camera.grabQuietly(scene) : undefined
    return frame ? [...scene.elements, ...(await this.drawn.read(scene, frame)).drawn] : scene.elements
  }
}

/** Whether anything happened between two readings, the faint signs apart from those that `count`. */
export function differs(first: Snapshot, second: Snapshot, count: readonly FaintSign[] = []): boolean {
  const outline = ({ opened, closed, scenes, pixels }: Snapshot): string =>
    JSON.stringify([
      pixels?.bounds ? [pixels.bounds, pixels.share] : null,
      [...opened, ...closed].map(({ id }) => id),
      scenes.map(({ window }) => [window.title, window.bounds, window.enabled]),
    ])
  // A reading that runs out of time stops at another place each time, so only what both reached is compared.
  const signsIn = ({ scenes }: Snapshot, other: Snapshot): Element[] =>
    scenes.flatMap((scene) => {
      const same = other.scenes.find(({ window }) => window.id === scene.window.id)
      return filledFrom(scene, same).elements.filter((element) => count.includes('tooltip') || !inTooltip(element))
    })
  if (outline(first) !== outline(second)) return true
  const [ones, others] = [signsIn(first, second), signsIn(second, first)]
  const focusCounts = count.includes('focus')
  return ones.length !== others.length || ones.some((one, at) => !areAlike(one, others[at] ?? one, focusCounts))
}

const COMPARED = ['index', 'name', 'value', 'valueHash', 'scrollX', 'scrollY', 'rowCount'] as const
const SIDES = ['x', 'y', 'width', 'height'] as const

function areAlike(one: Element, other: Element, focusCounts: boolean): boolean {
  const statesOf = ({ states }: Element): string => states.filter((state) => state !== 'focused' || focusCounts).join()
  return (
    COMPARED.every((field) => one[field] === other[field]) &&
    SIDES.every((side) => one.bounds?.[side] === other.bounds?.[side]) &&
    statesOf(one) === statesOf(other)
  )
}

export function otherAppInFront({ desktop }: Snapshot, window: WindowInfo): WindowInfo | undefined {
  const front = findWindow(desktop, desktop.foreground)
  return front?.app.pid === window.app.pid ? undefined : front
}
