import type { CredentialStore, HostModel } from '../../core/api.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Frame, Shapes } from '../../helper/pixel-protocol.ts'
import type { Box } from '../../helper/protocol.ts'
import { isMessageBox } from '../../view/dialogs.ts'
import type { Glimpse, PixelItem, Sighting } from '../../view/drawn.ts'
import { holds, isMostlyDrawn, isOnTop, recognise } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { visibleBounds } from '../../view/element.ts'
import { endsInCaret, extentOf, inkOf, maskLength } from '../../view/field-ink.ts'
import { formatBox, formatPlace, grow, intersect, shift } from '../../view/geometry.ts'
import { elementLine, isDialog } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { opaquePart } from '../../view/opaque.ts'
import { quote } from '../../view/quote.ts'
import { isFeatureless, looksSame } from '../../view/signature.ts'
import type { Memory } from '../read/memory.ts'
import type { Scene } from '../read/scene.ts'
import type { Camera } from './camera.ts'
import { RAISED_NOTE } from './camera.ts'
import { faceOf, hidesItsChoice } from './choices.ts'
import { glimpsesOf, isReadable, otherLines, separate, textOfLines } from './layout.ts'
import type { VisionModelConfig } from './model/config.ts'
import type { VisionRequest } from './model/consult.ts'
import { listObjects } from './model/objects.ts'
import type { OcrLine, OcrOptions } from './ocr/index.ts'
import type { SecretCover } from './secret-cover.ts'

const BORDER = 3
const LETTER_WIDTH = 5
const BAR = / ?[|lI\]]$/

export interface Presented {
  readonly scene: Scene
  readonly notes: readonly string[]
}

export interface PresentOptions {
  /** Left out, as the agent last chose. A bare tree has its pixels read either way. */
  readonly ocr?: boolean | undefined
  readonly scene?: boolean | undefined
  readonly mayRaise?: boolean | undefined
}

/** The models that can be shown pixels. */
export interface Vision {
  readonly models: readonly VisionModelConfig[]
  readonly hostModel: HostModel | undefined
  readonly credentials?: CredentialStore | undefined
}

/** Reads the text and shapes that a window draws but does not put in its tree. */
export class DrawnReader {
  constructor(
    private readonly ask: Look,
    private readonly camera: Camera,
    private readonly memory: Memory,
    private readonly cover: SecretCover,
    private readonly vision: Vision,
    private readonly signal: AbortSignal,
  ) {}

  get hasModels(): boolean {
    return this.vision.models.length > 0
  }

  /** A frame's lines, none of which runs from one control into the next. */
  async lines({ elements }: Scene, frame: Frame, shapes?: Shapes): Promise<OcrLine[]> {
    const { lines } = await this.cover.text(frame)
    return separate(lines, shapes ?? (await this.ask('boxes', { frame: frame.frame })), elements)
  }

  /** The lines of one small region, read by itself. */
  async closeUp(frame: Frame, options: Pick<OcrOptions, 'region' | 'scale'>): Promise<OcrLine[]> {
    return (await this.cover.text(frame, options)).lines
  }

  /** See `otherLines`. */
  async unlisted(scene: Scene, frame: Frame): Promise<Glimpse[]> {
    return otherLines(await this.lines(scene, frame), scene.elements, scene.drawn)
  }

  async visionRequest(frame: Frame): Promise<VisionRequest> {
    return { ...this.vision, ask: this.ask, frame: await this.cover.fitToShow(frame), signal: this.signal }
  }

  /** Reads the text and boxes of a frame as the window's drawn elements. Without OCR the boxes are kept, and it then throws. */
  async read(scene: Scene, frame: Frame): Promise<Scene> {
    if (this.memory.layers.get(scene.window.id)?.hash === frame.hash) return scene
    const shapes = await this.ask('boxes', { frame: frame.frame })
    const reading = await this.lines(scene, frame, shapes).catch((error) =>
      error?.code === 'OCR_UNAVAILABLE' ? (error as ToolError) : Promise.reject(error),
    )
    const earlier = [...this.itemsOf(scene), ...(this.memory.layers.get(scene.window.id)?.covered ?? [])]
    const unread = earlier.filter(
      ({ source, bounds }) => source === 'model' || !isReadable(onScreen(scene, bounds), scene.elements),
    )
    const kept = await this.stillThere(scene, frame, unread)
    const glimpses =
      reading instanceof ToolError
        ? // Without its text, a button would pass for an empty field.
          glimpsesOf([], { ...shapes, wells: [] }, scene.elements, [])
        : glimpsesOf(
            reading,
            shapes,
            scene.elements,
            earlier.map((item) => ({ ...item, bounds: onScreen(scene, item.bounds) })),
          )
    const tidied: Glimpse[] = []
    for (const glimpse of glimpses)
      tidied.push(glimpse.kind === 'field' ? await this.withTrueValue(frame, glimpse) : glimpse)
    const sightings = await this.sight(scene, frame, tidied)
    const items = [
      ...recognise(
        earlier.filter((item) => !unread.includes(item)),
        sightings,
        () => this.memory.newPixelKey(),
      ),
      ...kept,
    ]
    const covered = unread.filter((item) => item.source !== 'model' && !kept.includes(item))
    const read = this.setItems(scene, items, reading instanceof ToolError ? undefined : frame.hash, covered)
    if (reading instanceof ToolError) throw reading
    return read
  }

  /** Readies a scene for showing to the agent, with what is drawn in it where that is wanted. */
  async present(scene: Scene, options: PresentOptions = {}): Promise<Presented> {
    await this.readChoices(scene)
    const { id } = scene.window
    const demanded = options.ocr || options.scene
    const layer = this.memory.layers.get(id)
    const asked = demanded || (options.ocr ?? layer?.asked)
    const wanted = asked || isMostlyDrawn(scene.elements) || (await this.drawsInPart(scene))
    if (layer || wanted) this.memory.layers.set(id, { items: [], ...layer, asked, shown: wanted })
    if (!wanted) return { scene: layer ? this.memory.withDrawn(scene) : scene, notes: [] }
    const notes: string[] = []
    try {
      const frame = await this.camera.grab(scene, options.mayRaise ?? false)
      if (frame.raised) notes.push(RAISED_NOTE)
      if (!frame.live) notes.push('the window is covered, so what is drawn in it may be out of date')
      if (options.scene) notes.push(...(await this.addObjects(scene, frame)))
      await this.read(scene, frame)
    } catch (error) {
      const tolerable =
        error instanceof ToolError &&
        ['OCR_UNAVAILABLE', 'SCREENSHOT_UNAVAILABLE', 'WINDOW_NOT_FOUND'].includes(error.code)
      if (!tolerable || (error.code === 'OCR_UNAVAILABLE' ? options.ocr : demanded)) throw error
      notes.push(`what is drawn was not read: ${error.message}`)
    }
    return { scene: this.memory.withDrawn(scene), notes }
  }

  /** Whether a drawn check box is checked now. Undefined where it cannot be seen. */
  async isChecked(scene: Scene, { bounds }: Element): Promise<boolean | undefined> {
    const frame = await this.camera.grabQuietly(scene)
    const { ticks = [] } = frame ? await this.ask('boxes', { frame: frame.frame }) : {}
    const own = ticks.filter((tick) => holds(bounds, tick.bounds)).sort((a, b) => a.bounds.x - b.bounds.x)
    return own[0]?.isChecked
  }

  /** Gives each combo box that hides its choice the text that it shows, where that can be seen. */
  async readChoices(scene: Scene): Promise<void> {
    const combos = scene.elements.filter((element) => hidesItsChoice(element) && element.seenValue === undefined)
    const frame = combos.length > 0 ? await this.camera.grabQuietly(scene) : undefined
    if (!frame?.live) return
    for (const combo of combos) {
      const region = faceOf(combo)
      const lines = region && (await unless(['OCR_UNAVAILABLE'], this.closeUp(frame, { region })))
      combo.seenValue = lines?.map(({ text }) => text).join(' ') || undefined
    }
  }

  /** The text in a window's pixels, or in one element's: as lines, or as one word a line with its screen rectangle. */
  async textIn(scene: Scene, element: Element | undefined, wordBoxes: boolean): Promise<string> {
    const lines = await this.lines(scene, await this.camera.grab(scene, true))
    // A layer tells a later search that its target may be one of these lines.
    if (!this.memory.layers.has(scene.window.id)) this.setItems(scene, [])
    const within = element && visibleBounds(element)
    const inside = lines.filter(
      ({ bounds }) => !element || (holds(within, bounds) && isOnTop(element, bounds, scene.elements)),
    )
    if (!wordBoxes) return textOfLines(inside, scene.elements)
    return inside
      .flatMap(({ words }) => words.map(({ text, bounds }) => `${quote(text)} ${formatBox(bounds)}`))
      .join('\n')
  }

  /** The lines of the drawn elements that hold this text, and of any other drawn text that does. */
  async linesHolding(scene: Scene, element: Element | undefined, text: string): Promise<string[]> {
    const frame = await this.camera.grab(scene, true)
    const read = await this.read(scene, frame)
    const within = element && visibleBounds(element)
    const matches = ({ name, value, bounds }: Pick<Element, 'name' | 'value' | 'bounds'>): boolean =>
      (!element || (bounds !== undefined && holds(within, bounds))) &&
      [name, value].some((own) => own !== undefined && fold(own).includes(fold(text)))
    const told = [...read.drawn, ...scene.elements].filter(matches)
    const others = (await this.unlisted(read, frame)).filter(
      (line) =>
        matches(line) && !told.some(({ pixels, bounds }) => holds(pixels?.control?.bounds ?? bounds, line.bounds)),
    )
    return [
      ...told.filter(({ pixels }) => pixels).map((match) => elementLine(match)),
      ...others.map(({ name = '', bounds }) => `text ${quote(name)} ${formatPlace(bounds, scene.window.bounds)}`),
    ]
  }

  async sight(scene: Scene, frame: Frame, glimpses: readonly Glimpse[]): Promise<Sighting[]> {
    const { signatures } = await this.ask('signatures', {
      frame: frame.frame,
      regions: glimpses.map(({ bounds }) => bounds),
    })
    const { x, y } = scene.window.bounds
    return glimpses.map((glimpse, position) => ({
      ...glimpse,
      bounds: shift(glimpse.bounds, -x, -y),
      signature: signatures[position] ?? '',
    }))
  }

  /** Those that still look as they did, where they were. */
  async stillThere<Item extends Pick<Sighting, 'bounds' | 'signature'>>(
    scene: Scene,
    frame: Frame,
    items: readonly Item[],
  ): Promise<Item[]> {
    if (items.length === 0) return []
    const { signatures } = await this.ask('signatures', {
      frame: frame.frame,
      regions: items.map(({ bounds }) => onScreen(scene, bounds)),
    })
    return items.filter(({ signature }, position) => looksSame(signature, signatures[position] ?? ''))
  }

  itemsOf(scene: Scene): readonly PixelItem[] {
    return this.memory.layers.get(scene.window.id)?.items ?? []
  }

  setItems(scene: Scene, items: readonly PixelItem[], hash?: string, covered?: readonly PixelItem[]): Scene {
    const { layers } = this.memory
    layers.set(scene.window.id, { shown: false, ...layers.get(scene.window.id), items, hash, covered })
    return this.memory.withDrawn(scene)
  }

  /** OCR takes a field's caret for one more letter, and may pass over its text, which must not look empty. */
  private async withTrueValue(frame: Frame, field: Glimpse): Promise<Glimpse> {
    const { value, bounds } = field
    if (value !== undefined && !BAR.test(value)) return field
    const ink = inkOf(await this.camera.pixels(frame, bounds))
    if (value !== undefined) return endsInCaret(ink) ? { ...field, value: value.replace(BAR, '') || undefined } : field
    const { start = 0, end = 0 } = extentOf(ink) ?? {}
    if (end - start < LETTER_WIDTH) return field
    if ((maskLength(ink) ?? 0) > 1) return { ...field, masked: true }
    const lines = await this.closeUp(frame, { region: bounds })
    return { ...field, value: lines.map(({ text }) => text).join(' ') || undefined }
  }

  /** Whether an opaque part can be seen, and is not blank. A message box's is read as its question. */
  private async drawsInPart(scene: Scene): Promise<boolean> {
    const { window, elements } = scene
    const part = isDialog(window) && isMessageBox(elements) ? undefined : opaquePart(window, elements)
    const frame = part && (await this.camera.grabQuietly(scene))
    const inside = frame && intersect(grow(part, -BORDER, -BORDER), frame.bounds)
    if (!inside) return false
    const { signatures } = await this.ask('signatures', { frame: frame.frame, regions: [inside] })
    return !isFeatureless(signatures[0] ?? '')
  }

  private async addObjects(scene: Scene, frame: Frame): Promise<string[]> {
    if (!this.hasModels) {
      throw new ToolError('INVALID_ARGUMENT', 'scene: no vision model is set up', {
        next: 'repeat with ocr in its place, or ask the user to set the visionModels config',
      })
    }
    const { objects, problems } = await listObjects(await this.visionRequest(frame))
    const earlier = this.itemsOf(scene)
    const sightings = await this.sight(
      scene,
      frame,
      objects.map((object): Glimpse => ({ source: 'model', ...object })),
    )
    this.setItems(scene, [
      ...earlier.filter(({ source }) => source !== 'model'),
      ...recognise(earlier, sightings, () => this.memory.newPixelKey()),
    ])
    return objects.length > 0
      ? []
      : [`the vision model listed no objects${problems.map((problem) => `; ${problem}`).join('')}`]
  }
}

function onScreen(scene: Scene, bounds: Box): Box {
  return shift(bounds, scene.window.bounds.x, scene.window.bounds.y)
}
