// The keys by which Excel's cells are written. They go as a person's do, so that formulas recalculate and Undo works.

import type { InputStep } from '../../helper/protocol.ts'
import type { CellValue } from '../../view/cell-values.ts'
import { TEXT_FORMAT, typedFor } from '../../view/cell-values.ts'
import type { CellAddress } from '../../view/target.ts'
import { unixLines } from '../../view/values.ts'
import { chords } from './route.ts'

/** The keys that put a value into the editor of the active cell, which has this number format. */
export function entryKeys(value: CellValue, format: string, decimalSign: string, ms: number): InputStep[] {
  const typed = unixLines(typedFor(value, format, decimalSign))
  if (typed === '') return chords('BackSpace')
  const lines = typed.split('\n').map((text): InputStep[] => (text ? [{ kind: 'text', text, ms }] : []))
  // AutoComplete may have added the rest of another cell's text, which is selected.
  const dropSuggestion = value.kind === 'text' || format === TEXT_FORMAT ? chords('Delete') : []
  return [...lines.flatMap((line, at) => (at === 0 ? line : [...chords('alt+Return'), ...line])), ...dropSuggestion]
}

/** The key that has Excel take an entry and, as it usually does, move on to the next cell. Ctrl+Enter stays. */
export function commitKeys(cell: CellAddress, next: CellAddress | undefined): InputStep[] {
  if (next?.row === cell.row && next.column === cell.column + 1) return chords('Tab')
  return chords(next?.column === cell.column && next.row === cell.row + 1 ? 'Return' : 'ctrl+Return')
}
