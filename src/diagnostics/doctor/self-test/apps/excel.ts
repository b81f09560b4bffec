import { readFile } from 'node:fs/promises'
import { eventually } from '../../check.ts'
import type { AppTrial } from './scratch.ts'

const ROWS = 300
const NAMESPACE = 'urn:schemas-microsoft-com:office:spreadsheet'

/** Excel's own XML format, which has several sheets and can be read back as text. */
function workbook(): string {
  const cell = (type: string, value: unknown): string => `<Cell><Data ss:Type="${type}">${value}</Data></Cell>`
  const sheet = (name: string, rows: string[]): string =>
    `<Worksheet ss:Name="${name}"><Table>${rows.map((row) => `<Row>${row}</Row>`).join('\n')}</Table></Worksheet>`
  const parts = Array.from({ length: ROWS }, (_, row) => cell('String', `Part ${row + 1}`) + cell('Number', row + 1))
  return [
    '<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>',
    `<Workbook xmlns="${NAMESPACE}" xmlns:ss="${NAMESPACE}">`,
    sheet('Parts', parts),
    sheet('Notes', [cell('String', 'Apple pie')]),
    '</Workbook>',
  ].join('\n')
}

export const excel: AppTrial = {
  names: ['Microsoft Excel'],
  app: 'excel.exe',
  prepare: (scratch) => scratch.write('xml', workbook()),
  steps: {
    async read(scratch) {
      await scratch.ok({ action: 'read', target: `A${ROWS - 1}:B${ROWS}` }, `${ROWS}\tPart ${ROWS}\t${ROWS}`)
      await scratch.ok({ action: 'find', text: 'Apple pie' }, 'Notes!A1')
    },
    async 'write and undo'(scratch) {
      const total = { action: 'read', target: `C${ROWS}` }
      await scratch.ok({ action: 'set_value', target: total.target, value: `=B${ROWS}*2` }, 'effect=confirmed')
      await scratch.ok({ action: 'set_value', target: `B${ROWS}`, value: '617.25' }, 'effect=confirmed')
      await scratch.ok(total, 'holds 1234.5 ')
      await scratch.ok({ action: 'key', key: 'ctrl+z' })
      await eventually(async () => (await scratch.ok(total)).includes(`holds ${2 * ROWS} `), 'Undo did nothing')
    },
    async 'range, saved'(scratch, path) {
      await scratch.ok({ action: 'set_value', target: 'Notes!A2:B3', value: 'Apple\t007\n7531.25\t汉字' })
      // It may ask whether to keep the format, and Enter says yes.
      if (/^\+ dialog/m.test(await scratch.ok({ action: 'key', key: 'ctrl+s' })))
        await scratch.ok({ action: 'key', key: 'Return' })
      const isSaved = async (): Promise<boolean> =>
        />Apple<.*>007<.*>7531\.25<.*>汉字</s.test(await readFile(path, 'utf8').catch(() => ''))
      await eventually(isSaved, 'the saved file lacks what was written')
    },
  },
}
