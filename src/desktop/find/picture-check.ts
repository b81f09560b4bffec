import { callStep, ToolError, unless } from '../../core/errors.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { Box, Point } from '../../helper/protocol.ts'
import { closest, isRow, visibleBounds } from '../../view/element.ts'
import { around, contains, grow, imageToScreen, intersect, shift } from '../../view/geometry.ts'
import type { Pixels } from '../../view/ink.ts'
import { inkChange, isRecoloured } from '../../view/ink.ts'
import { findWindow } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import type { Camera } from '../pixels/camera.ts'
import type { LastPicture, Memory } from '../read/memory.ts'
import type { Scene } from '../read/scene.ts'

/** What counts as being at a point: about a word, one line high. */
const [REACH_X, REACH_Y] = [32, 10]
/** How far from the pointer its own strokes and ticks may lie. */
const GESTURE_REACH = 24
/** About one letter's edges, and about one stroke's. */
const [LETTER, STROKE] = [16, 6]
const CHANGED_SHARE = 0.15

type Aim = Fields<'x' | 'y' | 'to_x' | 'to_y' | 'path' | 'space' | 'direction'>

/** Refuses to press at a picture's coordinates when something else has come to lie there. */
export class PictureCheck {
  constructor(
    private readonly camera: Camera,
    private readonly memory: Memory,
  ) {}

  /** For when the window is in front, just before the pointer goes there. */
  async require(scene: Scene, aim: Aim): Promise<void> {
    const { picture } = this.memory
    if (!picture) return
    // Scrolling again at the same point is how a long page is read.
    if (aim.direction !== undefined) picture.scrolled = true
    const points = (aim.space ?? 'image') === 'image' && aim.direction === undefined ? pointsOf(aim) : []
    const ends = [...new Set([points[0], points.at(-1)])].flatMap((point) => point ?? [])
    if (ends.length === 0) return
    const window = picture.window && findWindow(scene.desktop, picture.window.id)
    const now = await this.camera.grab({ desktop: scene.desktop, window }, true)
    for (const end of ends) {
      const same = await unless(['STALE_STATE'], this.isAsPictured(picture, now, scene, imageToScreen(picture, end)))
      if (!same) throw stale(picture, same === undefined ? undefined : end)
    }
    const gesture = around(points.map((point) => imageToScreen(picture, point)))
    picture.gestures.push(grow(gesture, GESTURE_REACH, GESTURE_REACH))
  }

  private async isAsPictured(picture: LastPicture, now: Frame, scene: Scene, point: Point): Promise<boolean> {
    const shared = intersect(picture.frame.bounds, now.bounds)
    if (!shared || !contains(shared, point)) return false
    const near = intersect(shared, grow(around([point]), REACH_X, REACH_Y)) ?? shared
    const touched = picture.gestures.some((gesture) => contains(gesture, point))
    const [before, after] = await this.both(picture.frame, now, near)
    if (showsSomethingElse(before, after, { x: point.x - near.x, y: point.y - near.y }, touched)) return false

    // Rows look alike at the point, and are told apart by what lies beside it.
    const across = picture.scrolled ? scene.window.bounds : rowAt(scene, point)
    const row = across && intersect(shared, { ...near, x: across.x, width: across.width })
    if (!row) return true
    const own = picture.scrolled ? [] : picture.gestures.map((gesture) => shift(gesture, -row.x, -row.y))
    const { lost, gained } = inkChange(...(await this.both(picture.frame, now, row)), own)
    return lost + gained < STROKE
  }

  private async both(before: Frame, after: Frame, region: Box): Promise<[Pixels, Pixels]> {
    return [await this.camera.pixels(before, region), await this.camera.pixels(after, region)]
  }
}

/** Where the agent has `touched` the place since the picture, what it drew or erased there is no surprise to it. */
export function showsSomethingElse(before: Pixels, after: Pixels, point: Point, touched: boolean): boolean {
  const { kept, lost, gained } = inkChange(before, after)
  const much = (count: number): boolean => count >= LETTER && count >= CHANGED_SHARE * (kept + count)
  if (touched) return much(lost) && much(gained)
  return much(lost) || much(gained) || (kept < LETTER && isRecoloured(before, after, point))
}

/** The row of a list at the point; or all of the window, if what is there has a namesake in another row. */
function rowAt({ elements, window }: Scene, point: Point): Box | undefined {
  const hit = elements.findLast((element) => {
    const bounds = visibleBounds(element)
    return bounds && contains(bounds, point)
  })
  if (!hit) return undefined
  const row = closest(hit, isRow)
  if (row) return visibleBounds(row)
  const repeats = elements.some(
    ({ role, name, bounds }) =>
      name && name === hit.name && role === hit.role && bounds?.x === hit.bounds?.x && bounds?.y !== hit.bounds?.y,
  )
  return repeats ? window.bounds : undefined
}

function pointsOf({ x, y, to_x, to_y, path = [] }: Aim): Point[] {
  return [{ x, y }, ...path, { x: to_x, y: to_y }].filter(
    (point): point is Point => point.x !== undefined && point.y !== undefined,
  )
}

function stale({ window }: LastPicture, point: Point | undefined): ToolError {
  const again = callStep({ action: 'screenshot', ...(window ? { window_id: window.id } : { app: 'screen' }) })
  const problem = point
    ? `what is at ${point.x},${point.y} has changed since the last picture`
    : 'the last picture is too old to be compared with the screen'
  return new ToolError('STALE_STATE', problem, {
    next: `${again}, then repeat with x and y from that picture; for what never stands still, use space "relative"`,
  })
}
