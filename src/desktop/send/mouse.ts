import { isDeepStrictEqual } from 'node:util'
import { ToolError } from '../../core/errors.ts'
import { HelperError } from '../../helper/helper-error.ts'
import type { Look } from '../../helper/methods.ts'
import type { InputStep, Point } from '../../helper/protocol.ts'
import { hostOf, visibleBounds } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { Memory } from '../read/memory.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { Covered, mayLetClicksThrough, requireUnveiled } from './covers.ts'
import type { Move } from './pointer.ts'
import { following, moveOnto, moveToPress, screenPoint } from './pointer.ts'

/** Windows takes two clicks within about four pixels for a double click. */
const SECOND_CLICK_SHIFT = 6
const MAX_AIMS = 5
const HIGHLIGHT_MS = 60

/** Puts the pointer where the system says that an element is. */
export class Mouse {
  constructor(
    private readonly ask: Look,
    private readonly input: (window: number, steps: readonly InputStep[]) => Promise<void>,
    private readonly relocate: (place: Place) => Promise<Place>,
    private readonly memory: Pick<Memory, 'lastClick'>,
  ) {}

  /** Moves the pointer onto the place, or onto the `part` of it, then goes on with `steps`. False if it has no such part. */
  point(
    first: Place,
    steps: readonly InputStep[],
    part: (place: Place) => Promise<Place | undefined> | Place = (whole) => whole,
  ): Promise<boolean> {
    const presses = steps.some(({ kind }) => kind === 'buttonDown')
    return this.whileItMoves(first, async (place) => {
      const target = await part(place)
      if (!target) return false
      if (presses) requireUnveiled(place.element)
      const aimed = await this.aim(target, presses)
      const move = presses && !place.point ? moveToPress(aimed) : moveOnto(aimed)
      await this.input(place.scene.window.id, [move, ...following(target, steps)])
      return true
    })
  }

  /** Lets what is about to be pressed light up. Returns the place as it then is. */
  restOn(first: Place): Promise<Place> {
    return this.whileItMoves(first, async (place) => {
      await this.input(place.scene.window.id, [await this.approach(place, false), { kind: 'pause', ms: HIGHLIGHT_MS }])
      return place
    })
  }

  /** The move that comes before a press or a drop. A point is taken as given, but an element is watched. */
  async approach(place: Place, clicks: boolean): Promise<Move> {
    if (clicks) requireUnveiled(place.element)
    const aimed = await this.aim(place, clicks)
    return place.point ? moveOnto(aimed) : moveToPress(aimed)
  }

  /** Aims again where the pointer's arrival has moved the element. The helper then has pressed nothing. */
  async whileItMoves<Result>(first: Place, attempt: (place: Place) => Promise<Result>): Promise<Result> {
    for (let [place, aims] = [first, 1]; ; aims++) {
      try {
        return await attempt(place)
      } catch (error) {
        if (!(error instanceof ToolError) || !(error.cause instanceof HelperError)) throw error
        if (!error.cause.details.moved || aims === MAX_AIMS) throw namingCover(error, error.cause, place.scene)
        place = await this.relocate(place)
      }
    }
  }

  /** The place with the point that the pointer should go to. */
  private async aim(place: Place, clicks: boolean): Promise<Place> {
    if (place.point || !place.element) return place
    const { face } = place.element
    const element = face && (face.isSpot || visibleBounds(face)) ? face : place.element
    let point = screenPoint({ ...place, element })
    const shifted = { ...point, x: point.x + SECOND_CLICK_SHIFT }
    const roomy = (visibleBounds(element)?.width ?? 0) > 3 * SECOND_CLICK_SHIFT
    if (clicks && roomy && isDeepStrictEqual(point, this.memory.lastClick)) point = shifted
    if (clicks) this.memory.lastClick = point
    return {
      ...place,
      point:
        element.hwnd === undefined && !element.pixels && !element.isSpot
          ? await this.clickPoint({ ...place, element, point })
          : point,
    }
  }

  /** Asks the system where an item really is. A rectangle may take in empty columns, or lie under something else. */
  async clickPoint(place: Found, part?: 'check' | 'expander'): Promise<Point | undefined> {
    const { scene, element } = place
    const request = { key: element.key, hwnd: hostOf(element)?.hwnd ?? 0, ...screenPoint(place), part }
    const { x, y, cover } = await this.ask('clickPoint', request)
    if (cover === undefined) return x === undefined || y === undefined ? undefined : { x, y }
    const above = scene.elements.find(({ key }) => key === cover)
    if (!above) throw new ToolError('OBSCURED', `another element covers ${label(element)}`)
    if (mayLetClicksThrough(above, element)) return screenPoint(place)
    throw new Covered(above, `${label(above)} covers ${label(element)}`)
  }
}

/** The helper knows a covering control by its handle only. */
function namingCover(error: ToolError, cause: HelperError, { elements }: Scene): ToolError {
  const control = elements.find(({ hwnd, parent }) => parent && hwnd !== undefined && hwnd === cause.details.cover)
  if (!control) return error
  const message = cause.describe(() => label(control))
  return new Covered(control, message, error.details)
}
