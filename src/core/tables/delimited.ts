// CSV and TSV.

import Papa from 'papaparse'
import { decode } from './encoding.ts'
import { headerAt, namesAll, TOP_ROWS, tableOf } from './header.ts'
import type { Table, TableRow } from './table.ts'
import { isBlank, TableFault, tableLimits, tooLarge } from './table.ts'

/** Of those that fit equally well the first wins, since a comma is the likeliest to be in every row by chance. */
const DELIMITERS = ['\t', ';', ',', '|']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i
/** What a spreadsheet would calculate, also behind the apostrophes that guard it. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/
const SIGNED_NUMBER = /^\s*([+-] ?\p{Sc}? ?[\d.,][\d.,'\u00a0\u202f]*(e[+-]?\d+)? ?[%\p{Sc}]?|-)\s*$/iu
const BYTE_ORDER_MARK = '\ufeff'

interface Records {
  /** Those that are not empty. */
  readonly rows: readonly TableRow[]
  /** The row at which a quote is not closed as it should be, and reading ended. */
  readonly brokenAt?: number
}

export function readDelimited(bytes: Buffer, wanted: readonly string[]): Table {
  const whole = decode(bytes).replace(/\r\n?/g, '\n')
  if (/^\s*<(\?xml|!doctype|html|table)\b/i.test(whole.slice(0, 200)))
    throw new TableFault('is a web page or XML, not a table; open it in Excel and save it as XLSX')
  const [line = '', declared] = SEPARATOR_LINE.exec(whole) ?? []
  const text = whole.slice(line.length)
  const { rows, brokenAt } = recordsOf(text, declared ?? delimiterOf(text, wanted), wanted)
  if (brokenAt !== undefined)
    throw new TableFault(`has a quote in row ${brokenAt} that is not closed where its cell ends; write a quote as ""`)
  const table = rows.slice(headerAt(rows, wanted))
  const width = table[0]?.cells.length ?? 0
  const long = table.find(({ cells }) => cells.length > width && !cells.slice(width).every(isBlank))
  if (long)
    throw new TableFault(
      `has ${long.cells.length} cells in row ${long.number} but ${width} in its header, row ${table[0]?.number}; put a cell that holds the separator in quotes`,
    )
  return tableOf(table)
}

/** In `Name, Qty` the space belongs to the separator. */
function recordsOf(text: string, delimiter: string, wanted: readonly string[]): Records {
  const tight = parse(text, delimiter)
  const start = headerAt(tight.rows, wanted)
  const header = tight.rows[start]?.cells ?? []
  if (header.length < 2 || !header.slice(1).every((name) => name.startsWith(' '))) return tight
  const quoted = tight.rows.find(({ cells }) => cells.some((cell) => /^ +"/.test(cell)))
  const unspaced = (row: TableRow): TableRow => ({ ...row, cells: row.cells.map((cell) => cell.replace(/^ /, '')) })
  if (!quoted) return { ...tight, rows: tight.rows.map(unspaced) }
  const spaced = parse(text, `${delimiter} `)
  const isEven = ({ cells }: TableRow): boolean =>
    cells.length === header.length && !cells.some((cell) => cell.includes(`${delimiter}"`))
  if (spaced.rows.slice(start).every(isEven)) return spaced
  throw new TableFault(`has a space before a quote in row ${quoted.number}, but not after every separator; remove it`)
}

function parse(text: string, delimiter: string, maxRows = Number.POSITIVE_INFINITY): Records {
  const rows: TableRow[] = []
  let [number, cells] = [0, 0]
  let brokenAt: number | undefined
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // It would split all the text before the first step.
    fastMode: false,
    step({ data, errors }, parser) {
      number++
      cells += data.length
      if (rows.length > tableLimits.rows + TOP_ROWS) throw tooLarge('rows')
      if (cells > 2 * tableLimits.cells) throw tooLarge('cells')
      if (errors.length > 0) brokenAt = number
      else if (!data.every(isBlank)) rows.push({ number, cells: data.map(unguarded) })
      if (brokenAt !== undefined || rows.length >= maxRows) parser.abort()
    },
  })
  return { rows, brokenAt }
}

/** The one that gives the most rows their header's length. Papa's own guess is misled by a title and by decimal commas. */
function delimiterOf(text: string, wanted: readonly string[]): string {
  const merit = (delimiter: string): number => {
    const { rows, brokenAt } = parse(text, delimiter, 2 * TOP_ROWS)
    const start = headerAt(rows, wanted)
    const [header, ...body] = rows.slice(start)
    if (!header) return -1
    const even = body.filter(({ cells }) => cells.length === header.cells.length).length
    const share = body.length === 0 ? Number(start === 0) : even / body.length
    const isSplit = body.length === 0 || body.some(({ cells }) => cells.length > 1)
    const hasColumns = header.cells.length > 1 && isSplit && (start === 0 || share >= 0.5)
    const isNamed = wanted.length > 0 && namesAll(header, wanted)
    return 8 * Number(isNamed) + 4 * Number(hasColumns) + 2 * Number(brokenAt === undefined) + share
  }
  const merits = DELIMITERS.map(merit)
  return DELIMITERS[merits.indexOf(Math.max(...merits))] ?? ','
}

function needsGuard(cell: string): boolean {
  return FORMULA.test(cell) && !SIGNED_NUMBER.test(cell)
}

/** Undoes our own guard, and the `="00123"` by which other programs keep zeros. */
function unguarded(cell: string): string {
  if (cell.startsWith("'")) return needsGuard(cell.slice(1)) ? cell.slice(1) : cell
  return cell.startsWith('="') ? cell.replace(/^="([^"]*)"$/, '$1') : cell
}

/** Without the mark, Excel reads the file in the PC's own code page. */
export function delimitedFile(records: readonly (readonly string[])[], delimiter: string): string {
  const guarded = records.map((cells) => cells.map((cell) => (needsGuard(cell) ? `'${cell}` : cell)))
  const text = Papa.unparse(guarded, { delimiter, quotes: (cell) => /[,;\t|]/.test(cell) })
  return `${BYTE_ORDER_MARK}${text}\r\n`
}
