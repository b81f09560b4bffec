import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { demand, type Part } from './stage.ts'

const ROWS = 10_000

/** The fixture's grid holds these. */
const stockLine = (row: number): string => `${1001 + row},Product ${row + 1},${row % 100},Delete`

export const exporting: Part = async (stage) => {
  const app = await stage.open({ page: 'lists', rows: ROWS })
  const call = stage.converse()
  await call({ action: 'windows' })
  const file = join(stage.folder, 'stock.csv')
  const args = { action: 'read', window_id: app.hwnd, target: 'Stock', file }
  const started = performance.now()
  const answer = await call(args)
  const seconds = (performance.now() - started) / 1000
  const [, ...lines] = (await readFile(file, 'utf8')).trimEnd().split('\r\n')
  demand(lines.length === ROWS && lines.every((line, row) => line === stockLine(row)), 'The file is not the grid.')

  const work = 'a 10,000-row grid to a file'
  return [
    { work, measure: 'calls', unit: '', product: 1 },
    { work, measure: 'tokens', unit: '', product: countTokens(JSON.stringify(args)) + countTokens(answer) },
    { work, measure: 'time', unit: 's', product: seconds },
  ]
}
