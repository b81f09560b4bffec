import { dateToSerial } from 'numfmt'
import { parseRange } from '../../../view/addresses.ts'
import { quote } from '../../../view/quote.ts'
import type { CellRange } from '../../../view/target.ts'
import { TOP_ROWS } from '../header.ts'
import { isBlank, tableLimits, tooLarge } from '../table.ts'
import type { XmlVisitor } from './archive.ts'
import type { Book } from './book.ts'
import { isTrue, RichText, unescaped } from './book.ts'
import type { Shown } from './formats.ts'

const NO_RESULT: Shown = { text: '=', fault: 'has a formula that was never calculated; Excel does that when it saves' }

export interface SheetRow {
  readonly number: number
  readonly cells: string[]
  plain?: Record<number, string>
  faults?: Record<number, string>
}

/** Gathers the rows of one sheet that are not empty. */
export class SheetReader implements XmlVisitor {
  readonly rows: SheetRow[] = []
  readonly hiddenRows = new Set<number>()
  readonly merged: CellRange[] = []
  private readonly inline = new RichText()
  private row: SheetRow = { number: 0, cells: [] }
  private isHidden = false
  private cell = { column: -1, type: 'n', style: 0, hasFormula: false, value: undefined as string | undefined }
  private isInValue = false
  private cellCount = 0

  constructor(
    private readonly book: Book,
    private readonly strings: readonly string[],
  ) {}

  open(name: string, attributes: () => Readonly<Record<string, string>>): void {
    this.inline.open(name)
    this.isInValue = name === 'v'
    if (name === 'v') this.cell.value = ''
    else if (name === 'f') this.cell.hasFormula = true
    else if (name === 'c') {
      const { r, t: type = 'n', s = '0' } = attributes()
      const column = r === undefined ? this.cell.column + 1 : parseRange(r)?.first.column
      if (column === undefined) throw new Error('a cell has no valid address')
      this.cell = { column, type, style: Number(s), hasFormula: false, value: undefined }
    } else if (name === 'row') {
      const { r, hidden } = attributes()
      this.row = { number: Number(r ?? this.row.number + 1), cells: [] }
      this.isHidden = isTrue(hidden)
      this.cell.column = -1
    } else if (name === 'mergeCell') {
      const range = parseRange(attributes().ref ?? '')
      if (range) this.merged.push(range)
    }
  }

  text(text: string): void {
    if (this.isInValue) this.cell.value += text
    else this.inline.text(text)
  }

  close(name: string): void {
    this.inline.close(name)
    this.isInValue = false
    if (name === 'c') put(this.row, this.cell.column, this.shown())
    if (name !== 'row' || this.row.cells.every(isBlank)) return
    this.cellCount += this.row.cells.length
    if (this.rows.push(this.row) > tableLimits.rows + TOP_ROWS) throw tooLarge('rows')
    if (this.cellCount > 2 * tableLimits.cells) throw tooLarge('cells')
    if (this.isHidden) this.hiddenRows.add(this.row.number)
  }

  private shown(): Shown {
    const { type, style, hasFormula, value } = this.cell
    const { formatOf, from1904, isUncalculated } = this.book
    const inline = this.inline.take()
    if (type === 'inlineStr') return { text: inline || (value ?? '') }
    if (type === 'str' && value !== undefined && (value !== '' || !isUncalculated)) return { text: unescaped(value) }
    if (!value) return hasFormula ? NO_RESULT : { text: '' }
    // Such a program writes 0 for every result.
    if (hasFormula && isUncalculated && value === '0') return NO_RESULT
    if (type === 'e') return { text: value, fault: `holds the error ${quote(value, 20)}` }
    if (type === 'b') return { text: isTrue(value) ? 'TRUE' : 'FALSE' }
    const text = type === 's' ? this.strings[Number(value)] : undefined
    if (text !== undefined) return { text }
    const number = type === 'd' ? serialOf(value, from1904) : Number(value)
    if (type === 's' || !Number.isFinite(number)) throw new Error('a cell has no valid value')
    return formatOf(style)(number)
  }
}

export function put(row: SheetRow, column: number, { text, plain, fault }: Shown): void {
  if (text === '') return
  while (row.cells.length < column) row.cells.push('')
  row.cells[column] = text
  if (plain !== undefined && plain !== text) row.plain = { ...row.plain, [column]: plain }
  if (fault !== undefined) row.faults = { ...row.faults, [column]: fault }
}

/** The strict form of XLSX stores a date or a time in ISO form. */
function serialOf(iso: string, from1904: boolean): number {
  const parts = iso.match(/\d+/g)?.map(Number) ?? []
  const [hours = 0, minutes = 0, seconds = 0] = parts
  if (!iso.includes('-')) return (hours * 3600 + minutes * 60 + seconds) / 86_400
  return (dateToSerial(parts.slice(0, 6)) ?? Number.NaN) - (from1904 ? (dateToSerial([1904, 1, 1]) ?? 0) : 0)
}
