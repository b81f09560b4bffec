import { basename } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js'
import { PNG } from 'pngjs'
import { expect, onTestFinished, test } from 'vitest'
import { toolDescription } from '../../src/desktop/prompts.ts'
import { toolParameters } from '../../src/desktop/tool.ts'
import { testConfig } from '../browser/support/browser.ts'
import { startSite } from '../browser/support/site.ts'
import { cli, scratch } from '../cli/command.ts'
import { processesMentioning } from '../dsh/support/processes.ts'
import { shareHelperBuilds } from '../support/folders.ts'
import { useSession } from '../support/session.ts'
import { serverCommand } from './support.ts'

const session = useSession()

/** The first SDK's client, which offers no elicitation, on the built command line. */
async function connect(config: object = {}, ...flags: string[]) {
  const client = new Client({ name: 'test', version: '1' })
  const problems: Error[] = []
  client.onerror = (error) => problems.push(error)
  await client.connect(new StdioClientTransport(await serverCommand(config, ...flags)))
  onTestFinished(async () => {
    await client.close()
    expect(problems).toEqual([])
  })
  const call = async (args: Record<string, unknown> | undefined, options?: RequestOptions) => {
    const result = await client.callTool({ name: 'computer', arguments: args }, undefined, options)
    const [{ text }, image] = result.content as [{ text: string }, { data: string; mimeType: string }?]
    return { isError: result.isError, text, image }
  }
  return { client, call }
}

test('lists the one tool with the published schema, and says that it can change things', async () => {
  const { client } = await connect()

  expect((await client.listTools()).tools).toEqual([
    {
      name: 'computer',
      description: toolDescription,
      inputSchema: toolParameters,
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    },
  ])
  expect(client.getInstructions()).toContain('Read the receipt')
  await expect(client.callTool({ name: 'browser' })).rejects.toThrow('The tools are: computer.')
})

test('serves the browser tool too, once the config turns it on', async () => {
  const site = await startSite()
  onTestFinished(() => site.close())
  const { client } = await connect(testConfig)
  const browse = (args: Record<string, unknown>) => client.callTool({ name: 'browser', arguments: args })

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['computer', 'browser'])
  await browse({ action: 'navigate', url: site.page(`<button onclick="log('click'); this.remove()">Buy</button>`) })
  expect(await browse({ action: 'click', ref: 1 })).toMatchObject({ isError: false })
  await expect.poll(() => site.log).toEqual(['click'])
})

test('acts on a window in one conversation, takes calls as models write them, and returns a picture', async () => {
  const fixture = await session.open()
  const { call } = await connect()

  await call({ action: 'observe', window_id: fixture.hwnd })
  const set = await call({ action: 'SET_VALUE', target: 'Customer', value: '爱达', element_index: null })
  const { image } = await call({ action: 'screenshot' })

  expect(set).toMatchObject({ isError: false, text: expect.stringContaining('effect=confirmed') })
  expect((await fixture.state()).controls.customer?.text).toBe('爱达')
  expect(image?.mimeType).toBe('image/png')
  expect(PNG.sync.read(Buffer.from(image?.data ?? '', 'base64')).width).toBeGreaterThan(700)
})

test('gives a failure as a result that the model can read', async () => {
  const { call } = await connect()

  expect(await call({ action: 'dance' })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^INVALID_ARGUMENT: action: .* Next: /),
  })
  expect(await call(undefined)).toMatchObject({ isError: true, text: expect.stringMatching(/^INVALID_ARGUMENT: /) })
})

test('keeps the lists and readOnly, and sends no picture with --text-only', async () => {
  const [fixture, other] = [await session.open(), await session.open()]
  const { client, call } = await connect({ readOnly: true, denyApps: [other.title] }, '--text-only')

  expect((await client.listTools()).tools[0]?.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false })
  expect((await call({ action: 'observe', window_id: other.hwnd })).text).toMatch(/^APP_DENIED/)
  expect(await call({ action: 'screenshot', window_id: fixture.hwnd })).toMatchObject({
    isError: false,
    image: undefined,
  })
  expect((await call({ action: 'set_value', target: 'Customer', value: 'Ada' })).isError).toBe(true)
  expect((await fixture.state()).controls.customer?.text).toBe('')
})

test('reports progress in a long call, and a cancelled one lets go of its key', async () => {
  const fixture = await session.open()
  const { call } = await connect()
  const cancel = new AbortController()
  const progress: number[] = []

  const held = call(
    { action: 'key', key: 'shift', hold_ms: 60_000, window_id: fixture.hwnd },
    { signal: cancel.signal, onprogress: (report) => progress.push(report.progress) },
  )
  await expect.poll(async () => (await fixture.state()).modifiersDown, { timeout: 60_000 }).toEqual(['shift'])
  // Cancelled just after a report, so that none is under way.
  const reports = progress.length
  await expect.poll(() => progress.length).toBeGreaterThan(reports)
  cancel.abort()

  await expect(held).rejects.toThrow()
  await expect.poll(async () => (await fixture.state()).modifiersDown).toEqual([])
  expect((await call({ action: 'observe', window_id: fixture.hwnd })).isError).toBe(false)
})

test('reports the rows of a run as its progress', async () => {
  const { call } = await connect()
  const cancel = new AbortController()
  const steps = [{ action: 'wait', delay_ms: '${Pause}' }]
  const reports: object[] = []
  const run = call(
    { action: 'batch', rows: [{ Pause: 0 }, { Pause: 600_000 }], steps },
    { signal: cancel.signal, onprogress: (report) => reports.push(report) },
  )
  await expect
    .poll(() => reports, { timeout: 60_000 })
    .toContainEqual({ progress: 1, total: 2, message: '1 of 2 rows' })
  cancel.abort()
  await expect(run).rejects.toThrow()
})

test('offers no tool when it is not enabled', async () => {
  expect((await (await connect({ enabled: false })).client.listTools()).tools).toEqual([])
})

test('outlasts a line that is not JSON, and leaves nothing running when its client goes', async () => {
  const [folder, home] = [await scratch(), await scratch()]
  await shareHelperBuilds(home)
  const child = cli(['mcp'], folder, { env: { DSH_HOME: home } })
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'computer', arguments: { action: 'status' } },
  }

  child.stdin.write(`not json\n${JSON.stringify(request)}\r\n`)
  const { value: line } = await child.iterable({ from: 'stdout' }).next()
  expect(JSON.parse(line as string)).toMatchObject({ id: 1, result: { isError: false } })
  expect(await processesMentioning(basename(home))).not.toEqual([])
  child.stdin.end()

  expect((await child).exitCode).toBe(0)
  expect(await processesMentioning(basename(home))).toEqual([])
})
