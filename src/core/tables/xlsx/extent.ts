import { TOP_ROWS } from '../header.ts'
import { tableLimits, tooLarge } from '../table.ts'

/** The end of a row, or the start of a value that is not blank. */
const MARK = /<(?:(\/)(?:\w+:)?row>|(?:\w+:)?(?:v|is><(?:\w+:)?t(?: [^<>]*)?)>[^<\s])/g
const MAX_MARK_CHARS = 100

/** Counts without parsing, which is many times quicker. A sheet's stated dimension would also count cells that only have a format. */
export async function requireSheetWithinLimits(xml: AsyncIterable<Buffer>): Promise<void> {
  let [rows, cells, cellsAbove, rest] = [0, 0, 0, '']
  for await (const chunk of xml) {
    const text = rest + chunk.toString('latin1')
    let end = 0
    for (const { 0: mark, 1: endsRow, index } of text.matchAll(MARK)) {
      end = index + mark.length
      if (!endsRow) cells++
      else if (cells > cellsAbove) [rows, cellsAbove] = [rows + 1, cells]
    }
    rest = text.slice(Math.max(end, text.length - MAX_MARK_CHARS))
    if (rows > tableLimits.rows + TOP_ROWS) throw tooLarge('rows')
    if (cells > tableLimits.cells * (1 + TOP_ROWS / Math.max(rows, 1))) throw tooLarge('cells')
  }
}
