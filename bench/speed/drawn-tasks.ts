// The tasks in programs that draw their own controls.

import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { startForm } from '../../test/toolkits/start.ts'
import type { Stage } from './stage.ts'

interface Task {
  readonly look: object
  readonly steps: readonly object[]
  readonly closes: true
  isDone(): Promise<boolean>
}

const CLOSE = { action: 'window', op: 'close' }

/** Its Rename command is not implemented, and Move works only in the window of a drive. */
export async function renameInWinefile({ options: { wineDesktop } }: Stage, turn: number): Promise<Task | undefined> {
  if (!wineDesktop) return undefined
  const name = turn === 0 ? 'Letters' : 'Reports'
  const folder = join(wineDesktop.prefix, 'drive_c', name)
  await mkdir(folder)
  for (const file of ['draft.txt', 'report.docx']) await writeFile(join(folder, file), file)
  return {
    look: { action: 'launch', app: 'winefile' },
    steps: [
      { action: 'click', target: 'button:C:\\', expect: 'NTFS' },
      // The folder may be in both of its lists, and this is the id of the left one.
      { action: 'click', target: `#3 > ${name}`, click_count: 2 },
      { action: 'select', target: 'draft.txt' },
      { action: 'menu', target: 'File > Move' },
      { action: 'set_value', target: 'Path', value: 'sent.txt' },
      { action: 'click', target: 'OK' },
      CLOSE,
    ],
    closes: true,
    isDone: async () => isDeepStrictEqual((await readdir(folder)).sort(), ['report.docx', 'sent.txt']),
  }
}

export async function fillInTk(stage: Stage, turn: number): Promise<Task | undefined> {
  const { wineDesktop } = stage.options
  if (!wineDesktop) return undefined
  const form = stage.own(startForm(wineDesktop, 'order.tcl', join(stage.folder, `order${turn}.txt`)))
  await stage.converse()({ action: 'wait', until: 'window', app: 'Tk order', timeout_ms: 60_000 })
  const order = { customer: 'Ada Lovelace', city: 'Lyon', code: '69001', note: '', express: '1' }
  return {
    look: { action: 'observe', app: 'Tk order' },
    steps: [
      { action: 'set_value', target: 'Customer', value: order.customer },
      { action: 'set_value', target: 'City', value: order.city },
      { action: 'set_value', target: 'Postcode', value: order.code },
      { action: 'click', target: 'Express' },
      { action: 'click', target: 'Save', expect: 'Order stored' },
      CLOSE,
    ],
    closes: true,
    isDone: async () => isDeepStrictEqual(await form.data(), order),
  }
}
