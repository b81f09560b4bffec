// The rows of a run, from a file or from the call itself.

import { realpathSync } from 'node:fs'
import { phrase } from '../core/consent/wording.ts'
import { invalid } from '../core/errors.ts'
import type { Files } from '../core/files.ts'
import type { Table, TableRow } from '../core/tables/index.ts'
import { addressOf, cellOf, columnOf, readTable, splitSheet } from '../core/tables/index.ts'
import type { Fields } from '../desktop/call/fields.ts'
import { quote } from '../view/quote.ts'
import { digestOf } from './journal.ts'
import type { KeyedRow } from './resume.ts'

export type Row = TableRow & KeyedRow

export class Source {
  readonly rows: readonly Row[]
  readonly columns: readonly string[]
  /** The positions of the columns that the steps use. */
  readonly usedColumns: readonly number[]
  private readonly used: ReadonlyMap<string, number>

  /** `identity` is the table's part in that of a job. Throws for a name that is no column. */
  private constructor(
    table: Table,
    names: readonly string[],
    readonly identity: unknown,
    private readonly isFile: boolean,
  ) {
    this.columns = table.columns
    // An empty list has no columns to miss.
    this.used = new Map(
      table.columns.length + table.rows.length > 0 ? names.map((name) => [name, columnOf(table, name)]) : [],
    )
    // Only what reaches the app tells rows apart, so a remark in another column does not make a row new.
    const entered = [...new Set(this.used.values())]
    this.usedColumns = entered
    this.rows = table.rows.map((row) => ({
      ...row,
      key: digestOf(entered.length > 0 ? entered.map((at) => row.plain?.[at] ?? row.cells[at]) : row.cells),
      whole: entered.length < table.columns.length ? digestOf(row.cells) : undefined,
    }))
  }

  /** `names` are the columns that the steps use. */
  static async load(
    files: Files,
    { rows = [], file }: Fields<'rows' | 'file'>,
    names: readonly string[],
  ): Promise<Source> {
    if (file === undefined) {
      const table = tableOf(rows)
      return new Source(table, names, digestOf(rows.map((row) => Object.entries(row).map(String).sort())), false)
    }
    const named = splitSheet(file)
    const path = await files.toRead(named.file, phrase('fileForRows'))
    const table = await readTable(path, named.sheet, names)
    return new Source(table, names, [realpathSync.native(path), table.sheet], true)
  }

  cell(row: Row, name: string): string {
    return cellOf(row, this.used.get(name) ?? -1)
  }

  /** The value of a workbook's date or number, where the cell shows it otherwise. */
  plainValue(row: Row, name: string): string | undefined {
    return row.plain?.[this.used.get(name) ?? -1]
  }

  /** As in `cell C7 "Date"`. */
  nameOf(row: Row, name: string): string {
    const at = this.used.get(name) ?? 0
    return `${this.isFile ? `cell ${addressOf(row, at)}` : 'column'} ${quote(this.columns[at] ?? name, 60)}`
  }
}

/** A key that a row leaves out is an empty cell. The rows are numbered from 1. */
function tableOf(objects: readonly Record<string, unknown>[]): Table {
  const columns = [...new Set(objects.flatMap(Object.keys))]
  const rows = objects.map((object, position) => ({
    number: position + 1,
    cells: columns.map((column) => {
      const value = (Object.hasOwn(object, column) ? object[column] : undefined) ?? ''
      if (typeof value !== 'object') return String(value)
      throw invalid(`rows.${position}`, `${quote(column, 60)} must be text, a number, true or false`)
    }),
  }))
  return { columns, rows }
}
