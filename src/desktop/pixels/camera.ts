import { PNG } from 'pngjs'
import type { Outcome } from '../../core/answer.ts'
import type { Picture, PictureLimits } from '../../core/api.ts'
import type { CoreConfig } from '../../core/config.ts'
import { ToolError, unless } from '../../core/errors.ts'
import { createFile, quotePath } from '../../core/files.ts'
import type { Permission } from '../../core/permission.ts'
import { SCREEN } from '../../core/policy.ts'
import type { Look } from '../../helper/methods.ts'
import type { Frame, PixelChange } from '../../helper/pixel-protocol.ts'
import type { Box, Desktop, WindowInfo } from '../../helper/protocol.ts'
import { isActionable, visibleBounds } from '../../view/element.ts'
import { centre, formatBox, formatPlace } from '../../view/geometry.ts'
import type { Pixels } from '../../view/ink.ts'
import { popupsOf } from '../../view/windows.ts'
import { subjectOfWindow } from '../permit.ts'
import { profileOfWindow } from '../profiles/index.ts'
import type { Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Place, Scene } from '../read/scene.ts'
import { elementAt, sceneView } from '../read/scene.ts'
import type { SecretCover, Shot } from './secret-cover.ts'

export const RAISED_NOTE = 'the window was shown for a moment, and put back'
const NO_FRAME = ['SCREENSHOT_UNAVAILABLE', 'WINDOW_NOT_FOUND', 'STALE_STATE']
const LABEL_WIDTH = 24
const AS_IT_IS = { format: 'png', maxPixels: 10_000_000, maxSide: 30_000 } as const
const FULL_SIZE = { maxPixels: 2 ** 31 - 1, maxSide: 2 ** 31 - 1 }

export interface PixelEvidence extends PixelChange {
  /** False when either frame may have been stale, so that no change proves nothing. */
  readonly live: boolean
}

export interface PictureOptions {
  /** In screen pixels. */
  readonly region?: Box | undefined
  readonly format?: 'png' | 'jpeg' | undefined
  /** Left out, a covered window may be shown for a moment. */
  readonly inPlace?: boolean | undefined
  /** Draws the indices of this scene's elements. */
  readonly marked?: Scene | undefined
}

/** Captures frames, which stay in the helper, and makes pictures of them for the model. */
export class Camera {
  constructor(
    private readonly ask: Look,
    private readonly reader: Reader,
    private readonly memory: Memory,
    private readonly permission: Permission,
    private readonly cover: SecretCover,
    private readonly config: Pick<CoreConfig, 'maxNodes'>,
    private readonly limits: {
      readonly acceptsImages: boolean
      readonly background: boolean
      readonly picture: PictureLimits
    },
  ) {}

  get acceptsImages(): boolean {
    return this.limits.acceptsImages
  }

  /** Without a window, that is for the whole screen. */
  requireAllowed(window: WindowInfo | undefined): Promise<void> {
    return window ? this.permission.require(subjectOfWindow(window)) : this.permission.require(SCREEN)
  }

  /** The frame holds no other app's pixels, but may show a secret; see `SecretCover`. */
  async grab({ desktop, window }: Shot, mayRaise: boolean, lasting = false): Promise<Frame> {
    await this.requireAllowed(window)
    // The question may have been open for minutes.
    const shot = { desktop: window ? desktop : await this.reader.desktop(), window }
    const popups = window ? this.popupsToShow(desktop, window) : []
    const frame = await this.ask('grab', {
      window: window?.id ?? 0,
      popups,
      shown: window ? undefined : this.undenied(shot.desktop).map(({ id }) => id),
      mayRaise: mayRaise && !this.limits.background && !(window && profileOfWindow(window).hidesItsApp),
      lasting,
    })
    // What seems to cover the window may be its own tooltip or menu, opened since the windows were listed.
    if (window && !frame.live) {
      const now = await this.reader.desktop()
      const hasOpened = this.popupsToShow(now, window).some((id) => !popups.includes(id))
      if (hasOpened) return this.grab({ desktop: now, window }, mayRaise, lasting)
    }
    await this.cover.notice(frame, shot)
    return frame
  }

  /** For just before a secret is typed into something that the tree does not know as a field. */
  async watchSecretEntry({ scene, point, element }: Place): Promise<void> {
    const before = await this.grab(scene, true, true)
    this.cover.watchEntry(scene.window, before, point ?? (element?.pixels && element.bounds && centre(element.bounds)))
  }

  /** Undefined where the window could only be captured by disturbing it. */
  grabQuietly(subject: Shot): Promise<Frame | undefined> {
    return unless(NO_FRAME, this.grab(subject, false))
  }

  /** How a window's pixels differ from an earlier frame; undefined if that cannot be told. */
  async changeSince(before: Frame, subject: Shot, region?: Box): Promise<PixelEvidence | undefined> {
    const after = await this.grabQuietly(subject)
    const change =
      after && (await unless(NO_FRAME, this.ask('compare', { before: before.frame, after: after.frame, region })))
    return change && { ...change, live: before.live && after.live }
  }

  /** Part of a frame, for comparing only: it may show a secret. */
  async pixels({ frame }: Frame, region: Box): Promise<Pixels> {
    return PNG.sync.read(Buffer.from((await this.ask('encode', { frame, region, ...AS_IT_IS })).base64, 'base64'))
  }

  /** A hash of the window's pixels. Undefined unless all of it can be seen. */
  async glance(window: WindowInfo, since?: string): Promise<{ hash?: string; changed?: Box[] }> {
    return (await unless(['SCREENSHOT_UNAVAILABLE'], this.ask('glance', { window: window.id, since }))) ?? {}
  }

  /** Captures a window, or all monitors. Image coordinates refer to this picture from then on. */
  async picture(desktop: Desktop, window: WindowInfo | undefined, options: PictureOptions = {}): Promise<Outcome> {
    if (!this.acceptsImages)
      return {
        lines: ['No picture is attached, because this model takes no images. Work from observe, find and read.'],
      }
    const { frame, bounds, image, line, caveat } = await this.take(
      { desktop, window },
      options,
      this.limits.picture,
      true,
    )
    const pictured = window && { id: window.id, bounds: window.minimized ? frame.bounds : window.bounds }
    const { width, height } = image
    this.memory.picture = { width, height, bounds, frame, gestures: [], ...(pictured && { window: pictured }) }
    return { lines: [`${line} via=${frame.method}${caveat}`], image }
  }

  /** The same at full size, into a new file. The model gets no picture, so image coordinates stay as they were. */
  async save(shot: Shot, path: string, options: PictureOptions): Promise<Outcome> {
    const { frame, image, line, caveat } = await this.take(shot, options, FULL_SIZE, false)
    await createFile(path, image.data)
    return { lines: [`wrote ${line} to ${quotePath(path)} via=${frame.method}${caveat}`] }
  }

  private async take(
    shot: Shot,
    { region, format = 'png', inPlace, marked }: PictureOptions,
    limits: PictureLimits,
    lasting: boolean,
  ): Promise<{ frame: Frame; bounds: Box; image: Picture; line: string; caveat: string }> {
    const frame = await this.grab(shot, !inPlace, lasting)
    if (frame.blank) throw new ToolError('SCREENSHOT_BLANK', 'the picture is all one colour')
    const marks = marked && marksOf(marked).slice(0, this.config.maxNodes)
    const { base64, width, height, bounds } = await this.ask('encode', {
      frame: (await this.cover.fitToShow(frame)).frame,
      region,
      format,
      marks,
      ...limits,
    })
    const caveat = frame.raised
      ? ` (${RAISED_NOTE})`
      : frame.live
        ? ''
        : ' (the window is covered, so this may be out of date)'
    const image: Picture = { data: Buffer.from(base64, 'base64'), mediaType: `image/${format}`, width, height }
    return { frame, bounds, image, caveat, line: `picture ${width}x${height} of screen ${formatBox(bounds)}` }
  }

  /** A window may own a popup of another app. */
  private popupsToShow(desktop: Desktop, owner: WindowInfo): number[] {
    return popupsOf(desktop, owner)
      .filter((popup) => popup.app.pid === owner.app.pid || !this.permission.denies(subjectOfWindow(popup)))
      .map(({ id }) => id)
  }

  private undenied(desktop: Desktop): WindowInfo[] {
    const { windows, overlays = [] } = desktop
    const denied = [...windows, ...overlays].filter((window) => this.permission.denies(subjectOfWindow(window)))
    const hidden = new Set(denied.flatMap((window) => [window, ...popupsOf(desktop, window)]))
    const ofOtherApps = overlays.filter(({ app }) => !denied.some((window) => window.app.pid === app.pid))
    return [...windows.filter((window) => !hidden.has(window)), ...ofOtherApps]
  }
}

export function describePixelChange(bounds: Box, window: WindowInfo): string {
  return `pixels changed in ${bounds.width}x${bounds.height} ${formatPlace(bounds, window.bounds)}`
}

/** A container's mark would only crowd those of what it holds. */
function marksOf(scene: Scene): { label: string; bounds: Box }[] {
  return sceneView(scene)
    .flatMap(({ index }) => elementAt(scene, index) ?? [])
    .filter((element) => isActionable(element) || element.children.length === 0)
    .flatMap((element) => {
      const bounds = visibleBounds(element)
      // A line of text fills its box, and would lose its end under the label.
      const room = element.pixels?.source === 'ocr' ? LABEL_WIDTH : 0
      return bounds ? [{ label: String(element.index), bounds: { ...bounds, width: bounds.width + room } }] : []
    })
}
