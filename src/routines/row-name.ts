import type { Row, Source } from './source.ts'

const SECRET_HEADING = /pass|pwd|\bpin\b|secret|token|密码|密碼|口令|密钥/i

/** What a person knows a row by: its first cell that the steps use. The other columns never leave the table. */
export function rowName({ usedColumns, columns }: Source, row: Row): string | undefined {
  const fit = usedColumns.filter((at) => row.cells[at]?.trim() && !SECRET_HEADING.test(columns[at] ?? ''))
  return row.cells[Math.min(...fit)]
}
