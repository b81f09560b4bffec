import writeExcelFile from 'write-excel-file/universal'
import { addressOf, TableFault } from '../table.ts'

const MAX_CELL_CHARS = 32_767
/** Only what Excel shows again digit for digit. From 12 digits on, it is more likely an id than an amount. */
const NUMBER = /^(?!-0(\.0+)?$)-?(0|[1-9]\d{0,10})(?:\.(\d{1,9}))?$/
const MAX_DIGITS = 15
/** What XML cannot hold, and what would be taken for its escape. */
const NEEDS_ESCAPE = /[^\P{Cc}\t\n]|[\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[\da-f]{4}_)/giu

/** The first record is the header. Text is stored as text, so none is calculated. */
export async function xlsxFile(records: readonly (readonly string[])[]): Promise<Uint8Array> {
  const rows = records.map((cells, row) =>
    cells.map((cell, column) => {
      if (cell.length > MAX_CELL_CHARS)
        throw new TableFault(`cannot hold all of cell ${addressOf({ number: row + 1 }, column)}; name a CSV file`)
      if (cell === '') return null
      const number = row > 0 && cell.replace(/\D/g, '').length <= MAX_DIGITS ? NUMBER.exec(cell) : null
      if (!number) return { type: String, value: escaped(cell) }
      const decimals = number[3]?.length
      return { type: Number, value: Number(cell), ...(decimals && { format: `0.${'0'.repeat(decimals)}` }) }
    }),
  )
  const widthOf = (column: number): number =>
    records.slice(0, 200).reduce((widest, cells) => Math.max(widest, Buffer.byteLength(cells[column] ?? '')), 8)
  const columns = records[0]?.map((_, column) => ({ width: Math.min(widthOf(column) + 2, 60) }))
  return new Uint8Array(await (await writeExcelFile(rows, { columns }).toBlob()).arrayBuffer())
}

function escaped(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
  return text.replace(/\r\n?/g, '\n').replace(NEEDS_ESCAPE, (character) => `_x${hex(character)}_`)
}
