// The helper's own code over stand-ins for the providers of Excel, Word and the shell.
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import type { RawNode } from '../../src/helper/protocol.ts'
import { configSchema } from '../../src/index.ts'
import { useRiggedHelper } from '../field-reports/support/rigged-helper.ts'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import { borrowFixture } from '../support/fixture-pool.ts'

const rigged = useRiggedHelper(join(import.meta.dirname, 'support', 'providers'))
let helper: HelperClient
let window: number

const tree = async () => (await helper.request('tree', { window, maxNodes: 1500, budgetMs: AMPLE_TIMEOUT_MS })).nodes
const ofClass = (nodes: RawNode[], wanted: string) => nodes.filter(({ className }) => className === wanted)
const handle = async (wanted: string) => ({
  key: (await tree()).find(({ name }) => name === wanted)?.key ?? '',
  hwnd: 0,
})

beforeAll(async () => {
  helper = new HelperClient(rigged(), configSchema.parse({ timeoutMs: AMPLE_TIMEOUT_MS }))
  const fixture = await borrowFixture({ page: 'form' })
  window = fixture.hwnd
  return () => fixture.giveBack()
})
afterAll(() => helper.dispose())

test("Excel's tree ends, has the sheet once with its filled cells, and is never asked for a whole branch", async () => {
  for (const nodes of [await tree(), await tree(), await tree()]) {
    expect(nodes.filter(({ cut, failed }) => cut || failed)).toEqual([])
    expect(['XLCTL', 'XLSpreadsheetGrid'].map((name) => ofClass(nodes, name).length)).toEqual([1, 1])
    const filled = ofClass(nodes, 'XLSpreadsheetCell').filter(({ value }) => value)
    expect(filled.map(({ name }) => name)).toEqual(['A1000', 'A2000', 'A3000'])
  }
})

test.each([
  ['Report', 100, 3000],
  ['One paragraph', 150_000, 1],
])("Word's document %j is read to its end", async (name, length, count) => {
  const paragraphs = Array.from({ length: count }, (_, number) => `${String(number).padEnd(length - 1, '.')}\r`)
  const whole = `${paragraphs.join('')}cell\tline\rend`
  const read = async (limit: number) => (await helper.request('text', { ...(await handle(name)), limit })).text
  expect((await read(5_000_000)) === whole).toBe(true)
  expect((await read(70_000)) === whole.slice(0, 70_000)).toBe(true)
})

test("the shell's list is searched by name without scrolling, scrolled to a file, and read whole", async () => {
  const list = await handle('Items')
  const shown = async () => ofClass(await tree(), 'UIItem').map(({ name }) => name)
  const count = async (name: string) => (await helper.request('countItems', { ...list, name })).count
  expect([await count('omega'), await count('Twin'), await count('Om')]).toEqual([1, 2, 0])
  expect(await shown()).toEqual(['Alpha'])
  await helper.request('revealItem', { ...list, name: 'omega' })
  expect(await shown()).toEqual(['Omega'])
  const { rows } = await helper.request('rows', { ...list, offset: 0, limit: 10 })
  expect(rows.flat()).toEqual(['Alpha', 'Twin', 'Omega', 'Twin'])
  expect(await shown()).toEqual(['Omega'])
})

test("Explorer's address is found inside its progress bar", async () => {
  expect((await tree()).map(({ name }) => name)).toContain('Address')
})
