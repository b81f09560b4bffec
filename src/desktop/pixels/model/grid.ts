import type { Box, Point } from '../../../helper/protocol.ts'

export interface Cell {
  readonly label: string
  readonly bounds: Box
}

export interface Grid {
  readonly columns: number
  readonly rows: number
  readonly cells: readonly Cell[]
}

const CELLS_ALONG = 6
/** Labels would hide much of a smaller cell. */
const SMALLEST_CELL = 120

/** Nearly square cells, named as in a spreadsheet. */
export function gridOver(box: Box): Grid {
  const side = Math.max(SMALLEST_CELL, Math.max(box.width, box.height) / CELLS_ALONG)
  const columns = Math.max(1, Math.round(box.width / side))
  const rows = Math.max(1, Math.round(box.height / side))
  const left = (column: number): number => box.x + Math.round((column * box.width) / columns)
  const top = (row: number): number => box.y + Math.round((row * box.height) / rows)
  const cells = Array.from({ length: columns * rows }, (_, index): Cell => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    const [x, y] = [left(column), top(row)]
    return {
      label: `${String.fromCharCode(65 + column)}${row + 1}`,
      bounds: { x, y, width: left(column + 1) - x, height: top(row + 1) - y },
    }
  })
  return { columns, rows, cells }
}

/** A box of this size about a point, slid and if need be shrunk to stay within the limits. */
export function around(point: Point, width: number, height: number, limits: Box): Box {
  const size = { width: Math.min(width, limits.width), height: Math.min(height, limits.height) }
  const start = (middle: number, length: number, first: number, room: number): number =>
    Math.max(first, Math.min(middle - Math.floor(length / 2), first + room - length))
  return {
    x: start(point.x, size.width, limits.x, limits.width),
    y: start(point.y, size.height, limits.y, limits.height),
    ...size,
  }
}
