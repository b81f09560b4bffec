import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import type { Box, Desktop } from '../../helper/protocol.ts'
import type { Camera } from '../pixels/camera.ts'
import { hasPopups } from '../read/facts.ts'
import type { Reader } from '../read/reader.ts'
import type { Scene } from '../read/scene.ts'
import { differsWithin, repaintedControls } from './repaints.ts'
import type { Snapshot } from './snapshot.ts'

/** A smaller tree is read again in about the time that it takes to look at the pixels. */
const MIN_ELEMENTS = 40
/** Most apps have painted at once. The later pauses are longer than a frame of the screen. */
const PAINT_PAUSES_MS = [2, 2, 8, 16, 16, 16]

/** A window's pixels, as evidence that it kept still while its tree was read. That spares a second reading. */
export class StillnessProbe {
  private seen: { hash?: string; changed?: Box[] } = {}
  private hasGuided = false

  /** `locates` asks where the pixels change, and not only whether. */
  private constructor(
    private readonly timer: Timer,
    private readonly camera: Camera,
    private readonly reader: Reader,
    private readonly scene: Scene,
    private readonly before: string,
    private readonly locates: boolean,
  ) {}

  /** Call it before sending. Undefined where the pixels cannot tell, as when the window is covered. */
  static async start(
    timer: Timer,
    camera: Camera,
    reader: Reader,
    { scenes }: Snapshot,
    willGuide: boolean,
  ): Promise<StillnessProbe | undefined> {
    const [scene] = scenes
    if (!scene || !isAlone(scenes) || (scene.elements.length < MIN_ELEMENTS && !scene.paintedAs)) return undefined
    const before = scene.paintedAs ?? (await camera.glance(scene.window, willGuide ? '' : undefined)).hash
    const locates = willGuide || scene.paintedAs !== undefined
    return before === undefined ? undefined : new StillnessProbe(timer, camera, reader, scene, before, locates)
  }

  /** Gives the app a moment to paint, just before a reading. */
  async look(): Promise<void> {
    for (const pauseMs of PAINT_PAUSES_MS) {
      await this.timer.pause(pauseMs)
      const earlier = this.seen.hash
      this.seen = await this.glance()
      if (this.seen.hash === earlier && earlier !== this.before) return
    }
  }

  /** Whether the pixels had shown the action by then, and neither they nor any window have changed since. */
  async sawNothingSince(after: Snapshot): Promise<boolean> {
    const { hash } = this.seen
    // Pixels that the action left as they were may be ones that the app does not renew.
    if (hash === undefined || hash === this.before || after.opened.length > 0 || !isAlone(after.scenes)) return false
    const now = await this.camera.glance(this.scene.window)
    return now.hash === hash && isDeepStrictEqual(await this.reader.desktop(), after.desktop)
  }

  /** The first reading after the action, of just what that has repainted. Undefined where that will not do. */
  async rereadRepainted(desktop: Desktop): Promise<Scene | undefined> {
    const { hash, changed } = this.seen
    const controls = !this.hasGuided && changed && repaintedControls(this.scene, changed)
    this.hasGuided = true
    return controls && hash ? this.reader.rereadRepainted(desktop, this.scene, controls, hash) : undefined
  }

  /** Whether the pixels have changed where this reading differs from the one before the action. */
  async showsDifference(now: Scene): Promise<boolean> {
    const shows = ({ hash, changed }: typeof this.seen): boolean =>
      hash !== undefined && hash !== this.before && (!changed || differsWithin(this.scene, now, changed))
    return shows(this.seen) || shows(await this.glance())
  }

  private glance(): Promise<typeof this.seen> {
    return this.camera.glance(this.scene.window, this.locates ? this.before : undefined)
  }
}

function isAlone(scenes: readonly Scene[]): boolean {
  return scenes.length === 1 && scenes.every((scene) => scene.window.enabled && !hasPopups(scene))
}
