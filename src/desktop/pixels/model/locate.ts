import type { Box, Point } from '../../../helper/protocol.ts'
import { centre, relativeToScreen } from '../../../view/geometry.ts'
import { consult, type Framing, ModelProblem, type Show, unreadable, type VisionRequest } from './consult.ts'
import { around, gridOver } from './grid.ts'
import { cellPrompt, confirmPrompt, pointPrompt } from './prompts.ts'
import { readCell, readHit, readPoint } from './replies.ts'

/** A region up to this size can be enlarged twofold, which is enough to point in. */
const POINTING_SIDE = 400
/** A full HD window takes one grid; only a crop larger than this gets another. */
const LARGEST_CROP = 720
const ENLARGED_SIDE = 800
const MAX_SCALE = 4
const RESULT_SIDE = 24

/** `bounds` is a small box whose centre is the confirmed point. Rejects on an abort, or when the helper fails. */
export async function locateWithModel(
  request: VisionRequest,
  target: string,
): Promise<{ bounds?: Box; problems: string[] }> {
  const whole = request.frame.bounds
  const { result, problems } = await consult(request, async (show) => {
    const region = await narrow(show, target, whole)
    const point = await pointAt(show, target, region)
    await confirm(show, target, point, around(point, region.width, region.height, whole))
    return point
  })
  return result ? { bounds: boxAt(result, whole), problems } : { problems }
}

async function narrow(show: Show, target: string, whole: Box): Promise<Box> {
  let region = whole
  while (longSide(region) > (region === whole ? POINTING_SIDE : LARGEST_CROP)) {
    const grid = gridOver(region)
    const { reply } = await show({ ...enlarged(region), marks: grid.cells }, cellPrompt(target, grid))
    const label = readCell(reply)
    if (label === null) throw new ModelProblem('did not see the target')
    const cell = grid.cells.find((each) => each.label === label)?.bounds
    if (cell === undefined) throw unreadable(reply)
    // Half a cell more on each side, so that a target on the cell's edge is whole.
    region = around(centre(cell), 2 * cell.width, 2 * cell.height, whole)
  }
  return region
}

async function pointAt(show: Show, target: string, region: Box): Promise<Point> {
  const { reply, shown } = await show(enlarged(region), pointPrompt(target))
  const point = readPoint(reply)
  if (point === null) throw new ModelProblem('did not see the target on a close look')
  if (point === undefined) throw unreadable(reply)
  return relativeToScreen(shown, point)
}

async function confirm(show: Show, target: string, crosshair: Point, region: Box): Promise<void> {
  const { reply } = await show({ ...enlarged(region), crosshair }, confirmPrompt(target))
  const hit = readHit(reply)
  if (hit === undefined) throw unreadable(reply)
  if (!hit) throw new ModelProblem('did not confirm the point that it chose')
}

function longSide({ width, height }: Box): number {
  return Math.max(width, height)
}

function enlarged(region: Box): Framing {
  return { region, scale: Math.max(1, Math.min(MAX_SCALE, ENLARGED_SIDE / longSide(region))) }
}

/** Shrunk rather than slid at the frame's edge, since its centre is what gets clicked. */
function boxAt({ x, y }: Point, whole: Box): Box {
  const side = (before: number, after: number): number => Math.min(RESULT_SIDE, 2 * before + 1, 2 * after - 1)
  const width = side(x - whole.x, whole.x + whole.width - x)
  const height = side(y - whole.y, whole.y + whole.height - y)
  return around({ x, y }, width, height, whole)
}
