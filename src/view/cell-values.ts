// What a value means in a spreadsheet's cell, what to type for it, and whether a cell holds it.

import type { Cell } from '../helper/workbook-protocol.ts'
import { readingsOf, readNumber, writeNumber } from './numbers.ts'
import { quote } from './quote.ts'
import type { CellAddress, CellRange } from './target.ts'
import { unixLines } from './values.ts'

/** `written` is the value as the call gave it, which a cell that is formatted as text gets unchanged. */
export type CellValue = { readonly written: string } & (
  | { readonly kind: 'empty' | 'formula' }
  /** `forced` by a leading apostrophe, which is no part of it. */
  | { readonly kind: 'text'; readonly forced: boolean }
  | { readonly kind: 'number'; readonly number: number; readonly percent: boolean }
  /** `days` counts as Excel does. */
  | { readonly kind: 'moment'; readonly days: number }
)

export interface CellEntry {
  readonly cell: CellAddress
  readonly value: CellValue
}

/** What is to be done on one sheet of a workbook. A fill gives a range one value, and shifts a formula's references. */
export type CellWork = { readonly sheet: string } & (
  | { readonly op: 'select'; readonly range: CellRange }
  | { readonly op: 'fill'; readonly range: CellRange; readonly value: CellValue }
  | { readonly op: 'enter'; readonly entries: readonly CellEntry[] }
)

export const TEXT_FORMAT = '@'
/** Excel turns any further digits into zeros. */
const MAX_DIGITS = 15
const NUMBER = /^([+-]?(?!0\d)[\d.,]*\d)(%?)$/
const MOMENT = /^(?:(\d{4}-\d\d-\d\d)(?:[T ](?=\d)|$))?(?:(\d\d?):(\d\d)(?::(\d\d))?)?$/
const DAY_ZERO = '1899-12-30'
const DAY_MS = 86_400_000

/** A number that could be read in two ways, such as `1,250`, gives both. */
export function parseCellValue(written: string): CellValue | number[] {
  if (written === '' || written === "'") return { kind: 'empty', written: '' }
  if (/^=./s.test(written)) return { kind: 'formula', written }
  if (written.startsWith("'")) return { kind: 'text', forced: true, written: written.slice(1) }
  const [, digits = '', percent] = NUMBER.exec(written) ?? []
  // A plus before many digits is a phone number's.
  const isCode = /^\+\d{7}/.test(digits) || digits.replace(/\D/g, '').replace(/^0+/, '').length > MAX_DIGITS
  const readings = isCode && !/^-?\d*\.\d+$/.test(digits) ? [] : readingsOf(digits)
  if (readings.length > 1 && digits.includes(',')) return readings
  // With no comma, points that are no decimal point make a version or an address.
  const number = digits.includes(',') ? readings[0] : readings.length > 0 ? readNumber(digits, '.') : undefined
  if (number !== undefined)
    return { kind: 'number', number: percent ? number / 100 : number, percent: !!percent, written }
  const days = daysOf(written)
  return days === undefined ? { kind: 'text', forced: false, written } : { kind: 'moment', days, written }
}

function daysOf(text: string): number | undefined {
  const [, date, hour = '0', minute = '00', second = '00'] = MOMENT.exec(text) ?? []
  const iso = `${date ?? DAY_ZERO}T${hour.padStart(2, '0')}:${minute}:${second}`
  const moment = new Date(`${iso}Z`)
  // Date rolls February 30 over into March, and Excel has no dates before 1900.
  if (!MOMENT.test(text) || !moment.toJSON()?.startsWith(iso) || (date !== undefined && date < '1900')) return undefined
  return (moment.getTime() - Date.parse(DAY_ZERO)) / DAY_MS
}

/** What to type into a cell of this number format. */
export function typedFor(value: CellValue, format: string, decimalSign: string): string {
  if (format === TEXT_FORMAT) return value.written.replace(/^'/, "''")
  switch (value.kind) {
    case 'number': {
      // A cell that shows percentages takes a bare 5 for 5%.
      const percent = value.percent || format.replace(/"[^"]*"|\\./g, '').includes('%')
      const number = Number((value.number * (percent ? 100 : 1)).toPrecision(MAX_DIGITS))
      return writeNumber(number, '.').replace('.', decimalSign) + (percent ? '%' : '')
    }
    case 'moment':
      return value.written.replace('T', ' ')
    // The apostrophe keeps Excel from making a date of 3-4, a number of 007, or a formula of -x.
    case 'text':
      return /^[^\p{L}]|\p{N}/u.test(value.written) || value.forced ? `'${value.written}` : value.written
    default:
      return value.written
  }
}

/** `cell` is undefined for an empty one. */
export function holdsValue(cell: Cell | undefined, value: CellValue, format?: string): boolean {
  if (value.written === '' || !cell) return value.written === '' && !cell
  if (value.kind === 'formula')
    return cell.formula !== undefined && gist(cell.formula) === gist(value.written) && cell.value !== '#NAME?'
  if (cell.formula !== undefined) return false
  if (value.kind === 'text' || format === TEXT_FORMAT) {
    // Only Excel's own word for true or false becomes one.
    const isTruthValue = cell.kind === 'boolean' && /^\p{L}+$/u.test(value.written)
    return isTruthValue || (cell.kind === 'text' && unixLines(cell.value) === unixLines(value.written))
  }
  const held = cell.kind === 'date' ? daysOf(cell.value) : cell.kind === 'number' ? Number(cell.value) : undefined
  if (held === undefined) return false
  if (value.kind === 'moment') return Math.abs(held - value.days) * DAY_MS < 500
  return value.kind === 'number' && Math.abs(held - value.number) <= Math.abs(value.number) * 1e-14
}

/** A formula without what Excel tidies as it takes one: letter case, spaces, needless quotes and zeros, and closing brackets. */
function gist(formula: string): string {
  const parts = formula.trim().replace(/\)+$/, '').split('"')
  const tidy = (code: string): string =>
    code
      .toUpperCase()
      .replace(/[\s']/g, '')
      .replace(/(?<![\w.])(\d+\.\d*|\.\d+)/g, (number) => String(Number(number)))
  return parts.map((part, position) => (position % 2 === 0 ? tidy(part) : part)).join('"')
}

/** As `read` shows it and `set_value` takes it: a text that would pass for something else starts with an apostrophe. */
export function writtenOf({ kind, value }: Cell): string {
  const meaning = parseCellValue(value)
  const isPlain = 'kind' in meaning && meaning.written === value && ['text', 'empty'].includes(meaning.kind)
  return kind === 'text' && !isPlain ? `'${value}` : value
}

export function describeCell(cell: Cell | undefined): string {
  if (!cell) return 'nothing'
  const value = cell.kind === 'text' ? `the text ${quote(cell.value)}` : cell.value
  return cell.formula === undefined ? value : `${value} from ${quote(cell.formula, 500)}`
}
