import { callStep, invalid, ToolError } from '../../core/errors.ts'
import type { Box, Desktop, Point, WindowInfo } from '../../helper/protocol.ts'
import { contains, imageToScreen, regionToScreen, relativeToScreen, sameBox } from '../../view/geometry.ts'
import { windowLabel } from '../../view/lines.ts'
import { findWindow } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import type { LastPicture } from '../read/memory.ts'

export type Space = Fields<'space'>['space']

/** The last picture that the model got, and whether it can get another. */
export interface Seen {
  readonly picture: LastPicture | undefined
  readonly acceptsImages: boolean
}

/** `window` is where the point is meant to be; left out, that is the whole screen. */
export function toScreenPoint(
  seen: Seen,
  desktop: Desktop,
  window: WindowInfo | undefined,
  point: Point,
  space: Space,
): Point {
  if (space === 'screen') return { x: Math.round(point.x), y: Math.round(point.y) }
  if (space === 'relative') {
    if (![point.x, point.y].every((part) => part >= 0 && part <= 1))
      throw invalid('x and y', 'relative ones run from 0 to 1')
    return relativeToScreen(relativeTo(window), point)
  }
  const picture = currentPicture(seen, desktop, window)
  if (!contains({ x: 0, y: 0, width: picture.width, height: picture.height }, point)) {
    throw invalid(
      'x and y',
      `${point.x},${point.y} is outside the last picture, which is ${picture.width}x${picture.height}`,
    )
  }
  if ([point.x, point.y].every((part) => part > 0 && part < 1))
    throw invalid('space', 'fractions need space "relative"')
  return imageToScreen(picture, point)
}

export function toScreenRegion(
  seen: Seen,
  desktop: Desktop,
  window: WindowInfo | undefined,
  region: Box,
  space: Space,
): Box {
  if (space === 'screen')
    return regionToScreen({ width: 1, height: 1, bounds: { x: 0, y: 0, width: 1, height: 1 } }, region)
  if (space === 'relative') return regionToScreen({ width: 1, height: 1, bounds: relativeTo(window) }, region)
  return regionToScreen(currentPicture(seen, desktop, window), region)
}

function relativeTo(window: WindowInfo | undefined): Box {
  if (!window) throw invalid('space', 'relative coordinates need a window')
  return window.bounds
}

/** Coordinates belong to one picture, and hold only while its window stays where it was. */
function currentPicture(seen: Seen, desktop: Desktop, window: WindowInfo | undefined): LastPicture {
  const { picture } = seen
  const again = `${callStep({ action: 'screenshot', ...(window ? { window_id: window.id } : { app: 'screen' }) })}, then repeat with x and y from that picture`
  const next = seen.acceptsImages ? again : 'use an element, or space "relative" or "screen"'
  if (!picture)
    throw new ToolError('NO_RASTER', 'x and y are pixels of a picture, and none has been returned yet', { next })
  if (!picture.window) return picture
  if (window && window.id !== picture.window.id) {
    throw new ToolError('STALE_STATE', `the last picture is not of ${windowLabel(window)}`, { next })
  }
  const pictured = findWindow(desktop, picture.window.id)
  // A minimised window is restored before any input, and checked again then.
  if (pictured && (pictured.minimized || sameBox(pictured.bounds, picture.window.bounds))) return picture
  throw new ToolError(
    'STALE_STATE',
    `the window has ${pictured ? 'moved or changed size' : 'closed'} since the last picture`,
    { next },
  )
}
