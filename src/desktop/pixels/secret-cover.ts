import { callStep, ToolError, unless } from '../../core/errors.ts'
import type { Permission } from '../../core/permission.ts'
import { isListed } from '../../core/policy.ts'
import type { Secrets } from '../../core/secrets.ts'
import type { Look } from '../../helper/methods.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { Box, Desktop, Point, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { takesText, visibleBounds } from '../../view/element.ts'
import { grow, intersect, sameBox, shift } from '../../view/geometry.ts'
import { windowLabel } from '../../view/lines.ts'
import { isFeatureless, looksSame } from '../../view/signature.ts'
import { subjectOfWindow } from '../permit.ts'
import type { Memory, SecretSpot } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import { redact } from './near-misses.ts'
import { BAND_MARGIN, changedBand, stripsOf, withBand } from './ocr/bands.ts'
import type { Ocr, OcrOptions, OcrReading } from './ocr/index.ts'

/** Takes in the soft edges of letters, and a sign at either end that OCR has missed. */
const MARGIN = 4
/** How far above and below a point the text that is typed there may lie. */
const LINE_REACH = 40
const STRIP_WIDTH = 24
const UNREADABLE = ['WINDOW_NOT_FOUND', 'ELEVATED_TARGET', 'TIMEOUT']

export interface Shot {
  readonly desktop: Desktop
  /** Absent for all monitors. */
  readonly window?: WindowInfo | undefined
}

export interface TextSource {
  readonly ocr: Pick<Ocr, 'read'>
  /** The conversation's last OCR, with any secret still in it. */
  readonly last: { read?: Pick<Frame, 'bounds' | 'hash'> & { signatures: readonly string[]; reading: OcrReading } }
}

/** Paints over secrets. A frame goes to OCR, to a vision model or to the agent only through here. */
export class SecretCover {
  private readonly shots = new WeakMap<Frame, Shot>()
  /** The spots that this call is typing into. */
  private readonly growing = new Set<SecretSpot>()

  constructor(
    private readonly ask: Look,
    private readonly reader: Reader,
    private readonly memory: Memory,
    private readonly permission: Permission,
    private readonly secrets: Secrets,
    private readonly source: TextSource,
    private readonly signal: AbortSignal,
  ) {}

  /** A field that is only drawn has no bounds, so the secret's place is taken to be what changes after `before`. */
  watchEntry(window: WindowInfo, before: Frame, point: Point | undefined): void {
    const line = point && { ...window.bounds, y: point.y - LINE_REACH, height: 2 * LINE_REACH }
    const spot: SecretSpot = { window: window.id, entry: { before: before.frame, line }, strips: [] }
    this.memory.secretSpots.push(spot)
    this.growing.add(spot)
  }

  /** Hears of every frame as it is taken. */
  async notice(frame: Frame, shot: Shot): Promise<void> {
    this.shots.set(frame, shot)
    for (const spot of this.memory.secretSpots) {
      const unsettled = this.growing.has(spot) || spot.strips.length === 0
      if (unsettled && spot.window === shot.window?.id) await this.measure(spot, frame, shot.window)
    }
  }

  async text(frame: Frame, { region, scale }: Pick<OcrOptions, 'region' | 'scale'> = {}): Promise<OcrReading> {
    const painted = await this.paint(frame, await this.knownAreas(frame))
    const cut = region && (await this.ask('cutOut', { frame: painted.frame, region }))
    const reading = cut
      ? await this.source.ocr.read(this.ask, { ...painted, ...cut }, { scale, signal: this.signal })
      : await this.read(painted)
    return this.secrets.hideIn({ ...reading, lines: redact(reading.lines, this.secrets.known).lines })
  }

  /** Only OCR can find a secret that an app draws. */
  async fitToShow(frame: Frame): Promise<Frame> {
    if (this.secrets.known.length === 0) return frame
    const painted = await this.paint(frame, await this.knownAreas(frame))
    const reading = await unless(['OCR_UNAVAILABLE'], this.read(painted))
    const { areas } = redact(reading?.lines ?? [], this.secrets.known)
    return this.paint(
      painted,
      areas.map((area) => grow(area, area.height, MARGIN)),
    )
  }

  /** The same pixels are read once. */
  private async read(frame: Frame): Promise<OcrReading> {
    const { ocr, last } = this.source
    const { bounds, hash } = frame
    const earlier = last.read && sameBox(last.read.bounds, bounds) ? last.read : undefined
    if (earlier?.hash === hash) return earlier.reading
    const { signatures } = await this.ask('signatures', { frame: frame.frame, regions: stripsOf(bounds) })
    const old = earlier?.reading.lines ?? []
    const band = changedBand(bounds, earlier?.signatures ?? [], signatures, old)
    const region = band.height < bounds.height ? intersect(grow(band, 0, BAND_MARGIN), bounds) : undefined
    const fresh = await ocr.read(this.ask, frame, { region, signal: this.signal })
    last.read = { bounds, hash, signatures, reading: { ...fresh, lines: withBand(old, band, fresh.lines) } }
    return last.read.reading
  }

  private async paint(frame: Frame, areas: readonly Box[]): Promise<Frame> {
    return areas.length === 0 ? frame : { ...frame, ...(await this.ask('paintOver', { frame: frame.frame, areas })) }
  }

  private async knownAreas(frame: Frame): Promise<Box[]> {
    if (this.secrets.known.length === 0) return []
    const shot = this.shots.get(frame)
    if (!shot) throw new ToolError('INTERNAL', 'it is not known what this frame shows')
    const areas: Box[] = []
    for (const window of shot.window ? [shot.window] : shot.desktop.windows.filter((one) => this.mayShow(one))) {
      const inWindow = [...(await this.inTree(shot.desktop, window)), ...(await this.inSpots(frame, window))]
      // The tree of a minimised window does not say where things lie once it is shown.
      if (window.minimized && this.gotSecret(window)) throw minimised(window)
      areas.push(...inWindow)
    }
    return areas
  }

  private mayShow(window: WindowInfo): boolean {
    const subject = subjectOfWindow(window)
    const takesOne = this.secrets.known.some(({ apps }) => isListed(apps, subject.names))
    const worthReading = window.kind === 'normal' && !window.minimized && this.permission.allows(subject)
    return worthReading && (takesOne || this.secrets.wasHiddenIn(window.title))
  }

  private gotSecret({ id }: WindowInfo): boolean {
    const { secretFields, secretSpots, indices } = this.memory
    const fields = [...secretFields.keys()].map((index) => indices.lookup(index))
    return [...fields, ...secretSpots].some((place) => place?.window === id)
  }

  /** Read afresh, since a field may have moved. */
  private async inTree(desktop: Desktop, window: WindowInfo): Promise<Box[]> {
    const scene = await unless(this.gotSecret(window) ? [] : UNREADABLE, this.reader.scene(desktop, window))
    const holdsSecret = ({ index, role, name = '', value, children }: Element): boolean =>
      (this.memory.secretFields.has(index) && takesText({ role }) && value !== '') ||
      this.secrets.wasHiddenIn(value) ||
      // A page or pane is named after the window's title, which it does not show.
      (this.secrets.wasHiddenIn(name) && (role === 'titlebar' || children.length === 0 || !window.title.includes(name)))
    return (scene?.elements ?? []).filter(holdsSecret).flatMap((element) => visibleBounds(element) ?? [])
  }

  /** A spot stays covered for as long as any part of it looks as it did with the secret in it. */
  private async inSpots(frame: Frame, window: WindowInfo): Promise<Box[]> {
    const areas: Box[] = []
    for (const { strips } of this.memory.secretSpots.filter((spot) => spot.window === window.id)) {
      const regions = strips.map(({ bounds }) => shift(bounds, window.bounds.x, window.bounds.y))
      const { signatures } = await this.ask('signatures', { frame: frame.frame, regions })
      const remains = strips.some(
        ({ signature }, position) => !isFeatureless(signature) && looksSame(signature, signatures[position] ?? ''),
      )
      if (remains) areas.push(...regions.map((region) => grow(region, MARGIN, MARGIN)))
    }
    return areas
  }

  private async measure(spot: SecretSpot, frame: Frame, window: WindowInfo): Promise<void> {
    const { before, line: region } = spot.entry
    const comparing = this.ask('compare', { before, after: frame.frame, region })
    const changed = (await unless(['STALE_STATE', 'INVALID_ARGUMENT'], comparing))?.bounds
    if (!changed) return
    const regions = Array.from({ length: Math.ceil(changed.width / STRIP_WIDTH) }, (_, position) => ({
      ...changed,
      x: changed.x + position * STRIP_WIDTH,
      width: Math.min(STRIP_WIDTH, changed.width - position * STRIP_WIDTH),
    }))
    const { signatures } = await this.ask('signatures', { frame: frame.frame, regions })
    spot.strips = regions.map((strip, position) => ({
      bounds: shift(strip, -window.bounds.x, -window.bounds.y),
      signature: signatures[position] ?? '',
    }))
  }
}

function minimised(window: WindowInfo): ToolError {
  return new ToolError(
    'SCREENSHOT_UNAVAILABLE',
    `${windowLabel(window)} holds a secret, which cannot be painted over while it is minimised`,
    { next: `${callStep({ action: 'window', op: 'restore', window_id: window.id })}, then repeat` },
  )
}
