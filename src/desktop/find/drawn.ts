import type { Timer } from '../../core/clock.ts'
import { callStep, ToolError, unless } from '../../core/errors.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { PixelItem, Sighting } from '../../view/drawn.ts'
import { isBare, isDrawnField, isMostlyDrawn, samePlace, withCaptions } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { descendants } from '../../view/element.ts'
import { area, shift } from '../../view/geometry.ts'
import { label } from '../../view/lines.ts'
import { byName, normalName } from '../../view/names.ts'
import { isFeatureless } from '../../view/signature.ts'
import type { MatchOptions } from '../../view/target.ts'
import { matchTarget, parseSelector, splitPath } from '../../view/target.ts'
import type { Camera } from '../pixels/camera.ts'
import type { DrawnReader } from '../pixels/drawn-reader.ts'
import { locateWithModel } from '../pixels/model/locate.ts'
import type { Places } from '../pixels/places.ts'
import type { Memory } from '../read/memory.ts'
import type { Found, Scene } from '../read/scene.ts'
import { single } from './target.ts'

const APPEAR_MS = 1000
/** A few lines of a hint, in pixels. */
const MAX_SLIDE = 120
/** About a long line of text. Anything larger would take too long to look for. */
const MAX_SOUGHT_PIXELS = 20_000

export interface DrawnResult {
  readonly found?: Found | undefined
  /** The scene with whatever was read on the way, and why fallbacks were out of use. */
  readonly scene: Scene
  readonly problems: readonly string[]
}

/** The fallbacks for a target that the tree lacks: a remembered place, OCR, and last, since it is slow, a vision model. */
export class DrawnSearch {
  constructor(
    private readonly camera: Camera,
    private readonly drawn: DrawnReader,
    private readonly memory: Memory,
    private readonly timer: Timer,
    private readonly places: Places | undefined,
  ) {}

  async find(scene: Scene, target: string, askModel: boolean, { suits }: MatchOptions = {}): Promise<DrawnResult> {
    // A path may start with an id, as in `#files > notes.txt`.
    const name = splitPath(target).length > 1 ? target : parseSelector(target).name
    const first =
      name === undefined ? undefined : await unless(['SCREENSHOT_UNAVAILABLE'], this.camera.grab(scene, true))
    if (name === undefined || !first) return { scene, problems: [] }
    // What an action needs of its target, a remembered place cannot show.
    const remembered = suits ? undefined : await this.fromMemory(scene, first, name)
    if (remembered) return { found: remembered, scene, problems: [] }

    const problems: string[] = []
    let frame = first
    let looks = 0
    let found: Found | undefined
    try {
      found = await this.timer.poll(isMostlyDrawn(scene.elements) ? APPEAR_MS : 0, async () => {
        if (looks++ > 0) frame = await this.camera.grab(scene, first.raised)
        const read = await this.drawn.read(this.memory.withDrawn(scene), frame)
        const match =
          single(read, target, matchDrawn(read, target, name, suits)) ??
          (await this.amongOtherLines(read, frame, target))
        return (
          match && {
            ...match,
            foundBy: match.element.pixels?.source === 'model' ? ('vision' as const) : ('ocr' as const),
          }
        )
      })
    } catch (error) {
      if (!(error instanceof ToolError) || error.code !== 'OCR_UNAVAILABLE') throw error
      if (askModel && isBare(scene.elements) && !this.drawn.hasModels) throw error
      problems.push(error.message)
    }
    if (!found && askModel) found = await this.fromModel(scene, frame, name, problems)
    if (found) await this.keep(found, name)
    return { found, scene: this.memory.withDrawn(scene), problems }
  }

  /** Pixels have no identity, so an element that came from them is looked for again before every use. */
  async confirm(scene: Scene, element: Element): Promise<Found> {
    const item = this.drawn.itemsOf(scene).find(({ key }) => key === element.key)
    // Whatever acts on a minimised window restores it first, and looks again then.
    if (scene.window.minimized) return { scene, element }
    const frame = await this.camera.grab(scene, true)
    if (item && (await this.drawn.stillThere(scene, frame, [item])).length > 0) return { scene, element }
    await unless(['OCR_UNAVAILABLE'], this.drawn.read(scene, frame))
    const moved =
      drawnWithKey(this.memory.withDrawn(scene), element.key) ??
      (item?.source === 'model' && item.name ? await this.fromModel(scene, frame, item.name, [], item.key) : undefined)
    if (moved) return moved
    throw goneFromPixels(scene, label(element))
  }

  /** Whether it now shows above or below where it was. One that has only lit up under the pointer shows nowhere. */
  async hasSlid(scene: Scene, { key }: Element): Promise<boolean> {
    const items = this.drawn.itemsOf(scene)
    const item = items.find((other) => other.key === key)
    const isSought = item && area(item.bounds) <= MAX_SOUGHT_PIXELS && !isFeatureless(item.signature)
    const frame = isSought ? await this.camera.grabQuietly(scene) : undefined
    if (!item || !frame || (await this.drawn.stillThere(scene, frame, [item])).length > 0) return false
    const twins = items.filter(({ name }) => name === item.name)
    const places = Array.from({ length: 2 * MAX_SLIDE + 1 }, (_, step) => shift(item.bounds, 0, step - MAX_SLIDE))
      .filter((bounds) => !twins.some((twin) => samePlace(twin.bounds, bounds)))
      .map((bounds) => ({ bounds, signature: item.signature }))
    return (await this.drawn.stillThere(scene, frame, places)).length > 0
  }

  /** Whatever `read` shows can be a target, also where no element is named after it. */
  private async amongOtherLines(scene: Scene, frame: Frame, target: string): Promise<Found | undefined> {
    const { name = '', roles } = parseSelector(target)
    if (roles && !roles.includes('text')) return undefined
    const lines = byName(await this.drawn.unlisted(scene, frame), name, (line) => line.name ?? '')
    const added = (await this.drawn.sight(scene, frame, lines)).map((sighting) => this.add(scene, sighting))
    return single(
      added.at(-1)?.scene ?? scene,
      target,
      added.flatMap((found) => found?.element ?? []),
    )
  }

  private async fromMemory(scene: Scene, frame: Frame, name: string): Promise<Found | undefined> {
    const place = await this.places?.recall(appOf(scene), normalName(name))
    const { width, height } = scene.window.bounds
    if (place?.windowSize.width !== width || place.windowSize.height !== height) return undefined
    // What has been read of this window may show that the name now fits several.
    if (matchTarget(scene.drawn, name).length > 1) return undefined
    if ((await this.drawn.stillThere(scene, frame, [place])).length === 0) return undefined
    const known = this.drawn.itemsOf(scene).find((item) => item.name === place.name)
    if (known && (known.kind || !samePlace(known.bounds, place.bounds))) return undefined
    const found = this.add(scene, { ...place, source: known?.source ?? 'ocr' }, known?.key)
    return found && { ...found, foundBy: 'memory' }
  }

  private async fromModel(
    scene: Scene,
    frame: Frame,
    name: string,
    problems: string[],
    key?: string,
  ): Promise<Found | undefined> {
    if (!this.drawn.hasModels) return undefined
    const answer = await locateWithModel(await this.drawn.visionRequest(frame), name)
    problems.push(...answer.problems)
    const [sighting] = answer.bounds
      ? await this.drawn.sight(scene, frame, [{ source: 'model', name, bounds: answer.bounds }])
      : []
    // A model takes seconds, in which the window may have moved on.
    const current =
      sighting &&
      (await this.drawn.stillThere(scene, await this.camera.grab(scene, frame.raised), [sighting])).length > 0
    if (sighting && !current) throw goneFromPixels(scene, 'what the vision model found')
    const found = sighting && this.add(scene, sighting, key)
    return found && { ...found, foundBy: 'vision' }
  }

  private add(scene: Scene, sighting: Sighting, key = this.memory.newPixelKey()): Found | undefined {
    const item: PixelItem = { ...sighting, key }
    const items = this.drawn.itemsOf(scene)
    const all = items.some((other) => other.key === key)
      ? items.map((other) => (other.key === key ? item : other))
      : [...items, item]
    return drawnWithKey(this.drawn.setItems(scene, all), key)
  }

  private async keep({ scene, element }: Found, name: string): Promise<void> {
    const item = this.drawn.itemsOf(scene).find(({ key }) => key === element.key)
    // A name with `*` may fit another item tomorrow.
    const exact = normalName(item?.name ?? '') === normalName(name)
    // A place alone does not tell that it is a field, or a list's row.
    if (!this.places || !item || item.kind || !exact || isFeatureless(item.signature)) return
    const { width, height } = scene.window.bounds
    const place = {
      bounds: item.bounds,
      windowSize: { width, height },
      signature: item.signature,
      name: item.name ?? name,
    }
    await this.places.remember(appOf(scene), normalName(name), place)
  }
}

/** The role that a target gives is kept to where something has it. What OCR calls text may well be a button. */
function matchDrawn(
  { tops, elements, drawn }: Scene,
  target: string,
  name: string,
  suits: MatchOptions['suits'],
): Element[] {
  const inPlace = withCaptions(tops, elements, drawn).flatMap((top) => [top, ...descendants(top)])
  const matches = matchTarget(splitPath(target).length > 1 ? inPlace : drawn, target, { suits })
  const exact = drawn.filter(({ index }) => matches.some((match) => match.index === index))
  return exact.length > 0
    ? exact
    : matchTarget(
        drawn.filter((element) => !isDrawnField(element)),
        name,
        { suits },
      )
}

export function goneFromPixels(scene: Scene, element: string): ToolError {
  return new ToolError('STALE_STATE', `${element} can no longer be seen, or told from others like it`, {
    next: `${callStep({ action: 'observe', window_id: scene.window.id, ocr: true })} and use an index from it`,
  })
}

function appOf({ window }: Scene): string {
  return (window.app.aumid ?? window.app.path).toLowerCase()
}

function drawnWithKey(scene: Scene, key: string): Found | undefined {
  const element = scene.drawn.find((candidate) => candidate.key === key)
  return element && { scene, element }
}
