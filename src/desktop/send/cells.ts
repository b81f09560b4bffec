// Going to Excel's cells by the Name Box, and typing into them. The object model says where the keys would land.

import { ToolError, unless } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { InputStep } from '../../helper/protocol.ts'
import type { CellCursor } from '../../helper/workbook-protocol.ts'
import { cellName, onSheet, parseRange, quotedSheet, rangeName, rangeOf } from '../../view/addresses.ts'
import type { CellEntry, CellValue, CellWork } from '../../view/cell-values.ts'
import { windowLabel } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import { findWindow } from '../../view/windows.ts'
import { nameBoxIn } from '../profiles/excel.ts'
import type { Place } from '../read/scene.ts'
import { Workbook } from '../read/workbook.ts'
import { commitKeys, entryKeys } from '../routes/cells.ts'
import { byMessage, chords } from '../routes/route.ts'
import type { Hands } from './hands.ts'

const ARRIVE_MS = 3000
/** Keys that are still on their way look the same. */
const PASSING = ['DISABLED', 'MODAL_BLOCKED']

export async function workOnCells(hands: Hands, ask: Look, place: Place, work: CellWork): Promise<void> {
  const sheet = new SheetHands(hands, place, await Workbook.of(ask, place.scene.window), work.sheet)
  if (work.op === 'enter') return sheet.enter(work.entries)
  if (work.op === 'fill') return sheet.fill(work.range, work.value)
  await sheet.goTo(work.range)
}

class SheetHands {
  constructor(
    private readonly hands: Hands,
    private readonly place: Place,
    private readonly book: Workbook,
    private readonly sheet: string,
  ) {}

  /** Returns only when the range is selected and keys would go to its first cell. */
  async goTo(range: CellRange): Promise<CellCursor> {
    const { hands, place, book, sheet } = this
    // The Name Box would take an address that the sheet lacks for a new name, so this fails first.
    const { reference, extent } = await book.facts(sheet, range)
    const first = cellName((parseRange(extent) ?? range).first)
    const isThere = (now: CellCursor): boolean => now.sheet === sheet && now.selection === extent && now.cell === first
    const before = await book.cursor()
    if (isThere(before) && before.focus === 'sheet') return before

    const box = nameBoxIn(place.scene.elements)
    const hwnd = box?.editor ?? box?.hwnd
    if (!box || hwnd === undefined) {
      throw new ToolError('PATTERN_UNAVAILABLE', `${windowLabel(place.scene.window)} does not show its Name Box`, {
        next: 'leave the File page, or show the formula bar from the View tab, then repeat',
      })
    }
    await hands.click({ ...place, element: box })
    await this.awaitCursor(({ focus }) => focus === 'nameBox', 'the Name Box did not take the focus')
    await hands.send(byMessage(hwnd, { op: 'selectAll' }), place)
    const text = before.sheet === sheet ? reference : `${quotedSheet(sheet)}!${reference}`
    await hands.press(place, [{ kind: 'text', text, ms: hands.typing.typeDelayMs }, ...chords('Return')])
    return this.awaitCursor(isThere, `Excel did not go to ${quote(onSheet(sheet, rangeName(range)))}`)
  }

  async fill(range: CellRange, value: CellValue): Promise<void> {
    const cursor = await this.goToWrite(range)
    const keys = value.written === '' ? chords('Delete') : [...this.keysFor(value, cursor), ...chords('ctrl+Return')]
    await this.hands.press(this.place, keys)
  }

  /** Stops at the first cell that does not take its value, and leaves it to the read-back to say so. */
  async enter(entries: readonly CellEntry[]): Promise<void> {
    for (const [position, entry] of entries.entries()) {
      const cursor = await this.goToWrite(rangeOf(entry.cell))
      const next = entries[position + 1]
      await this.hands.press(this.place, [...this.keysFor(entry.value, cursor), ...commitKeys(entry.cell, next?.cell)])
      if (next && !(await this.isTaken(entry))) return
    }
  }

  private async goToWrite(range: CellRange): Promise<CellCursor> {
    const cursor = await this.goTo(range)
    requireOneSheet(cursor)
    if (cursor.cell === cellName(range.first)) return cursor
    throw new ToolError('NOT_SETTABLE', `${cellName(range.first)} is merged into ${cursor.cell}`)
  }

  private keysFor(value: CellValue, { format = '' }: CellCursor): InputStep[] {
    return entryKeys(value, format, this.book.info.decimalSign, this.hands.typing.typeDelayMs)
  }

  private async isTaken({ cell, value }: CellEntry): Promise<boolean> {
    const { hands, book, sheet, place } = this
    const look = async (): Promise<boolean | undefined> => {
      if (
        await unless(
          PASSING,
          book.cell(sheet, cell).then((now) => book.holds(sheet, now, value)),
        )
      )
        return true
      return findWindow(await hands.reader.desktop(), place.scene.window.id)?.enabled ? undefined : false
    }
    return (await hands.timer.poll(ARRIVE_MS, look, 5)) ?? false
  }

  private async awaitCursor(test: (now: CellCursor) => boolean, otherwise: string): Promise<CellCursor> {
    const look = async (): Promise<CellCursor | undefined> => {
      const now = await this.book.cursor()
      return test(now) ? now : undefined
    }
    const cursor = await this.hands.timer.poll(ARRIVE_MS, look, 10)
    if (!cursor) throw new ToolError('EXPECTATION_FAILED', otherwise)
    return cursor
  }
}

export function requireOneSheet({ grouped }: CellCursor): void {
  if (!grouped) return
  throw new ToolError('NOT_SETTABLE', 'several sheets are selected, and each would get the value', {
    next: "select one sheet's tab, then repeat",
  })
}
