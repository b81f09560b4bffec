// What `set_value` and `select` do with the cells of an Excel workbook.

import type { Outcome } from '../../core/answer.ts'
import { invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import { parseKeys } from '../../core/keys.ts'
import type { Cell } from '../../helper/workbook-protocol.ts'
import { cellName, cellsOf, onSheet, rangeName, rangeOf, sizeOf, WHOLE_SHEET } from '../../view/addresses.ts'
import type { CellEntry, CellValue, CellWork } from '../../view/cell-values.ts'
import { describeCell, parseCellValue } from '../../view/cell-values.ts'
import { plural, quote } from '../../view/quote.ts'
import type { CellAddress, CellRange } from '../../view/target.ts'
import { matchTarget } from '../../view/target.ts'
import { unixLines } from '../../view/values.ts'
import type { Plan } from '../actor.ts'
import type { ActingArgs, PlaceArgs } from '../call/fields.ts'
import type { CellsPlace } from '../find/cells.ts'
import { cellsNamed, referenceIn } from '../find/cells.ts'
import { chooseWindow } from '../find/window.ts'
import { isWorkbook } from '../profiles/excel.ts'
import { Workbook } from '../read/workbook.ts'
import { requireOneSheet } from '../send/cells.ts'
import type { ReadBack } from '../verify/verifier.ts'
import type { Uses } from './action.ts'

const MAX_ENTRIES = 500
const MAX_TYPED_CHARS = 10_000
const TAKE_MS = 2000
/** Excel does not answer while a cell is being edited or a dialog is open. */
const UNANSWERED = ['DISABLED', 'MODAL_BLOCKED']

type Contents = ReadonlyMap<string, Cell>

/** The cells of one call, with what they should hold. */
interface Writing {
  readonly book: Workbook
  readonly sheet: string
  readonly range: CellRange
  readonly entries: readonly CellEntry[]
  /** All entries have one value, which is typed once. */
  readonly fills: boolean
}

/** Undefined unless the target is an address and the window is Excel's. Any other target costs nothing. */
export async function locateCells(
  { actor, reader, memory }: Uses<'actor' | 'reader' | 'memory'>,
  args: PlaceArgs,
  acting: boolean,
): Promise<CellsPlace | undefined> {
  const { target } = args
  if (target === undefined || !referenceIn(target)) return undefined
  const desktop = await reader.desktop()
  const { window, beneath = window } = chooseWindow(memory, desktop, args)
  if (!isWorkbook(beneath)) return undefined
  if (window !== beneath && matchTarget((await reader.scene(desktop, window)).elements, target).length > 0)
    return undefined
  return cellsNamed((await actor.locate({ window_id: beneath.id }, { acting })).scene, target)
}

export async function selectCells(
  { actor, gateway }: Uses<'actor' | 'gateway'>,
  args: PlaceArgs & ActingArgs,
  { scene, reference }: CellsPlace,
): Promise<Outcome> {
  const book = await Workbook.of(gateway.ask, scene.window)
  const sheet = book.sheet(reference.sheet).name
  const namesake = book.sheets.find(({ name }) => name.toLowerCase() === args.target?.toLowerCase())?.name
  if (namesake !== undefined) {
    throw new ToolError('AMBIGUOUS_TARGET', `${quote(namesake)} is both a sheet and a cell`, {
      next: `${repeatStep({ target: onSheet(namesake, '') })} for the sheet, or ${quote(onSheet(sheet, namesake))} for the cell`,
    })
  }
  const range = reference.range === WHOLE_SHEET ? rangeOf(WHOLE_SHEET.first) : reference.range
  const { extent } = await book.facts(sheet, range)
  const readBack: ReadBack = {
    holds: () =>
      unless(
        UNANSWERED,
        book.cursor().then((now) => now.sheet === sheet && now.selection === extent),
      ),
    complaint: () => 'the selection is another',
  }
  const plan: Plan = { intent: { kind: 'workbook', op: 'select', sheet, range }, readBack, blind: true }
  return actor.actOn(args, { scene }, { verb: `select ${subject(sheet, range)}`, plan: () => plan })
}

export async function setCells(
  context: Uses<'actor' | 'gateway'>,
  args: ActingArgs,
  cells: CellsPlace,
  value: string,
): Promise<Outcome> {
  const plan = await cellPlan(context, cells, value)
  const verb = `set_value ${subject(plan.sheet, cells.reference.range)}`
  const { lines } = await context.actor.actOn(
    args,
    { scene: cells.scene },
    { verb, mayBeRefused: true, plan: () => plan },
  )
  return { lines: lines.toSpliced(1, 0, ...plan.remarks()) }
}

export async function cellPlan(
  { gateway }: Uses<'gateway'>,
  { scene, reference }: CellsPlace,
  value: string,
): Promise<Plan & { sheet: string; remarks(): string[] }> {
  const { range } = reference
  const book = await Workbook.of(gateway.ask, scene.window)
  const sheet = book.sheet(reference.sheet).name
  const before = await contentsOf({ book, sheet, range })
  const writing: Writing = { book, sheet, range, ...entriesOf(value, range) }
  const pending = await wrongEntries(writing, before)
  if (pending.length > 0) await requireWritable(writing, pending)
  const work: CellWork = writing.fills
    ? { op: 'fill', sheet, range, value: parseValue(value) }
    : { op: 'enter', sheet, entries: pending }
  const check = new CellCheck(writing, before)
  const undo = { kind: 'keys', chords: parseKeys('ctrl+z'), repeat: 1, holdMs: 0 } as const
  return {
    intent: pending.length > 0 ? { kind: 'workbook', ...work } : undefined,
    readBack: check.readBack,
    undo: { intent: undo, readBack: check.undone, blind: true },
    blind: true,
    patienceMs: TAKE_MS,
    sheet,
    remarks: () => check.remarks(),
  }
}

/** The receipt goes on with the window. */
function subject(sheet: string, range: CellRange): string {
  return `${quote(onSheet(sheet, rangeName(range)))} in`
}

function entriesOf(value: string, range: CellRange): Pick<Writing, 'entries' | 'fills'> {
  const { rows, columns, cells } = sizeOf(range)
  if (value.length > MAX_TYPED_CHARS)
    throw invalid('value', `the limit is ${MAX_TYPED_CHARS} characters; select the first cell and use paste`)
  if (/[^\P{Cc}\r\n\t]/u.test(value)) throw invalid('value', 'it holds a control character')
  // In one cell, a new line is part of the text.
  if (!(cells === 1 ? /\t/ : /[\r\n\t]/).test(value)) {
    const one = parseValue(value)
    return { fills: true, entries: cellsOf(range).map((cell) => ({ cell, value: one })) }
  }
  const lines = unixLines(value).split('\n')
  const table = (lines.length > rows && lines.at(-1) === '' ? lines.slice(0, -1) : lines).map((line) =>
    line.split('\t'),
  )
  const widths = new Set(table.map((row) => row.length))
  const [width = 0] = widths
  if (widths.size > 1) throw invalid('value', 'its rows differ in their number of tabs')
  if (table.length !== rows || width !== columns) {
    const last = { row: range.first.row + table.length - 1, column: range.first.column + width - 1 }
    const shape = `${plural(table.length, 'row')} of ${plural(width, 'cell')}`
    throw invalid('value', `it has ${shape}, and ${rangeName(range)} has ${rows} of ${columns}`).with({
      next: `name a range of that shape, such as ${rangeName({ first: range.first, last })}`,
    })
  }
  if (cells > MAX_ENTRIES) throw invalid('value', `the limit is ${MAX_ENTRIES} cells; write the range in parts`)
  const values = table.flat()
  return { fills: false, entries: cellsOf(range).map((cell, at) => ({ cell, value: parseValue(values[at] ?? '') })) }
}

function parseValue(written: string): CellValue {
  const value = parseCellValue(written)
  if (!Array.isArray(value)) return value
  throw invalid('value', `${quote(written, 40)} could be ${value.join(' or ')}; write it without the comma`)
}

async function contentsOf({ book, sheet, range }: Pick<Writing, 'book' | 'sheet' | 'range'>): Promise<Contents> {
  return new Map((await book.cells(sheet, range)).map((cell) => [cellName(cell), cell]))
}

async function wrongEntries({ book, sheet, range, entries, fills }: Writing, contents: Contents): Promise<CellEntry[]> {
  const model = contents.get(cellName(range.first))
  const wrong: CellEntry[] = []
  for (const entry of entries) {
    const cell = contents.get(cellName(entry.cell))
    const isShifted = fills && entry.value.kind === 'formula' && entry !== entries[0]
    const holds = isShifted
      ? cell?.relative !== undefined && cell.relative === model?.relative
      : await book.holds(sheet, cell, entry.value)
    if (!holds) wrong.push(entry)
  }
  return wrong
}

/** What Excel would answer with a dialog, or do to other cells, is refused before any key goes. */
async function requireWritable({ book, sheet, range, fills }: Writing, pending: readonly CellEntry[]): Promise<void> {
  requireOneSheet(await book.cursor())
  const { locked, extent } = await book.facts(sheet, range)
  const [first = ''] = extent.split(':')
  if (first !== cellName(range.first)) {
    throw new ToolError('NOT_SETTABLE', `${rangeName(range)} is part of the merged cell ${extent}`, {
      next: repeatStep({ target: onSheet(sheet, first) }),
    })
  }
  for (const part of !locked ? [] : fills ? [range] : pending.map(({ cell }) => rangeOf(cell))) {
    if (!(await book.facts(sheet, part)).locked) continue
    throw new ToolError('NOT_SETTABLE', `${quote(sheet)} is protected, and ${rangeName(part)} is locked`, {
      next: 'ask the user to unprotect the sheet',
    })
  }
}

/** Reads the cells back through the object model, which is another way than the keys that wrote them. */
class CellCheck {
  private contents: Contents | undefined
  private wrong: CellAddress | undefined

  constructor(
    private readonly writing: Writing,
    private readonly before: Contents,
  ) {}

  readonly readBack: ReadBack = {
    holds: async () => {
      const { book } = this.writing
      const contents = await unless(
        UNANSWERED,
        book.cursor().then(() => contentsOf(this.writing)),
      )
      this.contents = contents
      this.wrong = contents && (await wrongEntries(this.writing, contents))[0]?.cell
      return contents !== undefined && this.wrong === undefined
    },
    complaint: () => this.complaint(),
  }

  /** Undo takes back the last entry, so it is pressed only if that is ours. */
  readonly undone: ReadBack = {
    holds: async () => {
      const { book, sheet } = this.writing
      if (!this.wrong) return true
      const [now, old] = [await book.cell(sheet, this.wrong), this.before.get(cellName(this.wrong))]
      return (now?.formula ?? now?.value) === (old?.formula ?? old?.value)
    },
    complaint: () => 'Undo did not bring it back',
  }

  /** What the agent would otherwise have to read. */
  remarks(): string[] {
    const { book, entries } = this.writing
    const cells = entries.flatMap(({ cell }) => this.contents?.get(cellName(cell)) ?? [])
    const results = cells.filter(({ formula }) => formula !== undefined)
    const errors = results.filter(({ kind }) => kind === 'error')
    const told = [...new Set([...results.slice(0, 3), ...errors.slice(0, 3)])]
    const numeric = entries.find(
      ({ value }) =>
        value.kind === 'text' && !value.forced && /^[\p{Sc}(\s-]*[1-9][\d\s.,/-]*[\p{Sc}%)\s]*$/u.test(value.written),
    )
    return [
      ...told.map((cell) => `${cellName(cell)} holds ${describeCell(cell)}`),
      ...(numeric ? [`note: ${cellName(numeric.cell)} holds text; write a number as 12.5, a date as 2025-03-31`] : []),
      ...(book.info.calculatesByHand ? ['note: calculation is set to manual; key F9 recalculates'] : []),
    ]
  }

  private complaint(): string {
    if (!this.wrong) return 'Excel has not taken the entry, and the cell is still being edited'
    const { book, entries, fills } = this.writing
    const name = cellName(this.wrong)
    const cell = this.contents?.get(name)
    const { decimalSign, listSign } = book.info
    const language = `; this Excel writes 1${decimalSign}5 and F(1${listSign}2), and may name functions in its own language`
    const others = fills ? 'other cells may have been written' : 'the cells before it were written, and none after it'
    const extent = this.wrong === entries[0]?.cell && !(fills && entries.length > 1) ? '' : `; ${others}`
    return `${name} holds ${describeCell(cell)}${cell?.value === '#NAME?' ? language : ''}${extent}`
  }
}
