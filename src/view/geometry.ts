import type { Box, Point } from '../helper/protocol.ts'

/** A picture's size, and the part of the screen that it shows. */
export interface Raster {
  readonly width: number
  readonly height: number
  readonly bounds: Box
}

export function centre(box: Box): Point {
  return { x: box.x + Math.floor(box.width / 2), y: box.y + Math.floor(box.height / 2) }
}

export function contains(box: Box, point: Point): boolean {
  return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height
}

export function intersect(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

export function shift(box: Box, right: number, down: number): Box {
  return { ...box, x: box.x + right, y: box.y + down }
}

export function grow({ x, y, width, height }: Box, sideways: number, upAndDown: number): Box {
  return { x: x - sideways, y: y - upAndDown, width: width + 2 * sideways, height: height + 2 * upAndDown }
}

/** The smallest box that holds these pixels. */
export function around(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 }
}

export function area(box: Box | undefined): number {
  return box ? box.width * box.height : 0
}

export function sameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height
}

/** The screen pixel under the centre of a picture's pixel. */
export function imageToScreen({ width, height, bounds }: Raster, point: Point): Point {
  return {
    x: bounds.x + Math.floor(((Math.floor(point.x) + 0.5) * bounds.width) / width),
    y: bounds.y + Math.floor(((Math.floor(point.y) + 0.5) * bounds.height) / height),
  }
}

export function relativeToScreen(box: Box, point: Point): Point {
  return {
    x: box.x + Math.min(box.width - 1, Math.floor(point.x * box.width)),
    y: box.y + Math.min(box.height - 1, Math.floor(point.y * box.height)),
  }
}

/** The smallest screen rectangle that holds a region of a picture. */
export function regionToScreen({ width, height, bounds }: Raster, region: Box): Box {
  const left = Math.floor((region.x * bounds.width) / width)
  const top = Math.floor((region.y * bounds.height) / height)
  return {
    x: bounds.x + left,
    y: bounds.y + top,
    width: Math.ceil(((region.x + region.width) * bounds.width) / width) - left,
    height: Math.ceil(((region.y + region.height) * bounds.height) / height) - top,
  }
}

/** Moves, and if need be shrinks, a box into the work area that it overlaps most, or else the nearest. */
export function keepOnScreen(box: Box, workAreas: readonly Box[]): Box {
  const distance = (other: Box): number => Math.hypot(centre(other).x - centre(box).x, centre(other).y - centre(box).y)
  const [home] = workAreas.toSorted(
    (a, b) => area(intersect(b, box)) - area(intersect(a, box)) || distance(a) - distance(b),
  )
  if (!home) return box
  const width = Math.min(box.width, home.width)
  const height = Math.min(box.height, home.height)
  return {
    x: Math.max(home.x, Math.min(box.x, home.x + home.width - width)),
    y: Math.max(home.y, Math.min(box.y, home.y + home.height - height)),
    width,
    height,
  }
}

export function formatBox({ x, y, width, height }: Box): string {
  return `${x},${y} ${width}x${height}`
}

/** Where a box is in a window, in the `relative` space. */
export function formatPlace(box: Box, window: Box): string {
  const { x, y } = centre(box)
  return `@${((x - window.x) / window.width).toFixed(2)},${((y - window.y) / window.height).toFixed(2)}`
}
