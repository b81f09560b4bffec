// Files out of real controls, and through the system's own Open and Save dialogs.
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, test, vi } from 'vitest'
import { readTable } from '../../src/core/tables/index.ts'
import { useExcel } from '../apps/support/excel.ts'
import { createPlatformRuntime } from '../build/platform.ts'
import { type Probe, scratchFolder, startProbe } from '../runtime/probe.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'

const LONG_TEXT = Array.from({ length: 1000 }, (_, number) => `${number} `).join('')

vi.stubEnv('LEDGER_PIN', 'Hunter2-Zebra7')
const session = useSession({ secrets: { pin: { env: 'LEDGER_PIN', apps: ['*'] } } })
const startExcel = useExcel()
let ledger: Probe
let window_id: number

beforeAll(async () => {
  const dataDir = join(runtimeOptions().dataDir, 'ledger')
  const sources = fileURLToPath(new URL('support/ledger', import.meta.url))
  const runtime = createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources)
  ledger = await startProbe(runtime)
  window_id = Number(await ledger.ask('hwnd'))
  return () => runtime.dispose()
})

const through = (button: string, file: string) => ({
  action: 'batch',
  window_id,
  steps: [
    { action: 'click', target: button },
    { action: 'set_value', file },
  ],
})

test('a grid goes out with whole cells and without its secret', async () => {
  const file = join(await scratchFolder(), 'entries.csv')
  const answer = await session.ok({ action: 'read', window_id, target: 'Entries', file })
  expect(answer).toMatch(/^wrote 4 rows of .*"Entries" to ".*entries.csv"\n#\t客户\tNote\n1\t张三\t=1\+1\n/)
  expect(await readFile(file, 'utf8')).toBe(
    `\ufeff客户,Note\r\n张三,'=1+1\r\n00123,-4.50\r\n"a, ""b""","${LONG_TEXT}"\r\nPin,it is <secret:pin>\r\n`,
  )
})

test('a list view goes out with all 70 columns, to a Windows path', async () => {
  const file = join(await scratchFolder(), 'wide.xlsx')
  await session.ok({ action: 'read', window_id, target: 'Wide', file: session.runtime.toWindowsPath(file) })
  const { columns, rows } = await readTable(file)
  expect([columns.length, columns[69], rows.length]).toEqual([70, 'C70', 3])
  expect([rows[1]?.cells[69], rows[2]?.cells[1]]).toEqual(['2/70', LONG_TEXT])
})

test("a range of the stand-in for Excel goes out with its gaps, and its formulas' results", async () => {
  const excel = await startExcel()
  for (const [cell, value] of Object.entries({
    B2: 'Item',
    D2: 'Price',
    B3: '螺栓',
    C3: '2',
    D3: '=C3*4',
    D9: 'beyond',
  }))
    await excel.tell('put', 'Sheet1', cell, value)
  const file = join(await scratchFolder(), 'range.csv')
  await session.ok({ action: 'read', window_id: excel.hwnd, target: 'B2:D3', file })
  expect(await readFile(file, 'utf8')).toBe('\ufeffItem,,Price\r\n螺栓,2,8\r\n')
})

test('a save is confirmed under the name that the dialog gave it, and a second one brings its question back', async () => {
  const folder = await scratchFolder()
  const saved = join(folder, '三月.rep')
  expect(await session.ok(through('Export', join(folder, '三月')))).toContain(`saved "${saved}" (6 bytes)`)
  expect(await readFile(saved, 'utf8')).toBe('report')

  await writeFile(saved, 'edited')
  expect(await session.fails('MODAL_BLOCKED', through('Export', saved))).toMatch(/replace it\?/)
  await session.ok({ action: 'click', target: 'No' })
  await session.ok({ action: 'click', target: '#cancel' })
  expect(await readFile(saved, 'utf8')).toBe('edited')

  const steps = [
    { action: 'click', target: 'Export' },
    { action: 'set_value', file: saved, expect: 'replace it' },
    { action: 'click', target: 'Yes' },
  ]
  expect(await session.ok({ action: 'batch', window_id, steps })).toContain('is not saved yet')
  await expect.poll(() => readFile(saved, 'utf8')).toBe('report')
})

test('a save that the app does not carry out is no success', async () => {
  const folder = await scratchFolder()
  expect(await session.fails('MODAL_BLOCKED', through('Lose', join(folder, 'lost.txt')))).toContain('The disk is full.')
  await session.ok({ action: 'click', target: 'OK' })
  expect(await readdir(folder)).toEqual([])
})

test('an Open dialog gets a file of the workspace once that is approved, and none that is missing', async () => {
  const workspace = await scratchFolder()
  await writeFile(join(workspace, 'in.txt'), 'x')
  await session.ok({ action: 'click', window_id, target: 'Import' })
  const open = (file: string, answer: 'allowed' | 'rejected') =>
    session.call(
      { action: 'set_value', file },
      { workspace, approve: async (question) => (question.includes(join(workspace, file)) ? answer : 'allowed') },
    )
  expect((await open('gone.txt', 'allowed')).text).toMatch(/does not exist \(dispatch=not_sent\)/)
  expect((await open('in.txt', 'rejected')).code).toBe('APP_DENIED')
  expect((await open('in.txt', 'allowed')).text).toMatch(/^ok set_value dialog/)
  expect(await ledger.ask('opened')).toBe('in.txt')
})

test("Notepad's older dialog saves in one step", async () => {
  const file = join(await scratchFolder(), 'one step.txt')
  await session.ok({ action: 'launch', app: 'notepad' })
  const steps = [
    { action: 'type', text: 'kept' },
    { action: 'key', key: 'ctrl+s' },
    { action: 'set_value', file },
  ]
  await session.ok({ action: 'batch', steps })
  expect(await readFile(file, 'utf8')).toBe('kept')
  await session.ok({ action: 'window', op: 'close', app: 'one step' })
})
