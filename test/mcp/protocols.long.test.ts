// Real clients of both generations of the SDK, on the built command line.

import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as FirstClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as FirstTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { expect, onTestFinished, test } from 'vitest'
import { root } from '../../scripts/lib/shell.mjs'
import { scratch } from '../cli/command.ts'
import { examples } from '../docs/pages.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { serverCommand, serverEnvironment } from './support.ts'

const session = useSession()
const NAME = { name: 'test', version: '1' }
const PINNED = { versionNegotiation: { mode: { pin: '2026-07-28' } } } as const
const capabilities = { elicitation: {} }

type Command = Awaited<ReturnType<typeof serverCommand>>
type User = (message: string) => Promise<{ action: 'accept' | 'decline' | 'cancel' }>

const clients = {
  async '2026-07-28'(command: Command, user: User) {
    const client = new Client(NAME, { ...PINNED, capabilities })
    onTestFinished(() => client.close())
    client.setRequestHandler('elicitation/create', ({ params }) => user(params.message))
    await client.connect(new StdioClientTransport(command))
    return (args, options?) => client.callTool({ name: 'computer', arguments: args }, options)
  },
  async '2025-11-25'(command: Command, user: User) {
    const client = new FirstClient(NAME, { capabilities })
    onTestFinished(() => client.close())
    client.setRequestHandler(ElicitRequestSchema, ({ params }) => user(params.message))
    await client.connect(new FirstTransport(command))
    return (args, options?) => client.callTool({ name: 'computer', arguments: args }, undefined, options)
  },
}

test.each(Object.entries(clients))(
  'a client of %s is asked in the middle of a batch, which sends nothing twice, and can follow and cancel a run',
  async (_, connect) => {
    const app = await session.open()
    const [kept, closed, refused] = await scratch().then((at) => ['a.png', 'b.png', 'c.png'].map((n) => join(at, n)))
    const asked: string[] = []
    const actions = ['accept', 'accept', 'cancel', 'decline', 'accept'] as const
    const call = await connect(await serverCommand(), async (message) => ({ action: actions[asked.push(message) - 1] }))
    const text = async (args: object) => (await call(args, { timeout: 170_000 })).content[0].text
    const save = { action: 'click', target: 'Save' }
    const steps = [save, ...[kept, closed].map((file) => ({ action: 'screenshot', file })), save]

    expect(await text({ action: 'batch', window_id: app.hwnd, steps })).toMatch(
      /^APPROVAL_REQUIRED: step 3 of 4: .*closed the question.*steps 1-2 ran.*dispatch=sent/,
    )
    expect(await text({ action: 'screenshot', file: refused })).toMatch(/^APP_DENIED: the user refused/)
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
    expect([kept, closed, refused].map(existsSync)).toEqual([true, false, false])
    expect(asked.slice(1)).toEqual(['a.png', 'b.png', 'c.png'].map((name) => expect.stringContaining(name)))

    // The table's question comes first, so in the newer protocol this progress belongs to a retry.
    const table = join(await scratch(), 'pauses.csv')
    await writeFile(table, 'Pause\n0\n600000\n')
    const [cancel, reports] = [new AbortController(), [] as object[]]
    const run = call(
      { action: 'batch', file: table, steps: [{ action: 'wait', delay_ms: '${Pause}' }] },
      { signal: cancel.signal, onprogress: (report) => reports.push(report) },
    )
    await expect.poll(() => reports).toContainEqual({ progress: 1, total: 2, message: '1 of 2 rows' })
    cancel.abort()
    await expect(run).rejects.toThrow()
    // Calls take turns, so this one is answered only if the run has ended.
    expect(await text({ action: 'wait', delay_ms: 0 })).toMatch(/^ok/)
  },
)

test('nobody is asked under --no-ask', async () => {
  const asked: string[] = []
  const user: User = async (message) => asked.push(message) && { action: 'accept' }
  const call = await clients['2025-11-25'](await serverCommand({ requireApprovalFor: ['wait'] }, '--no-ask'), user)

  expect((await call({ action: 'wait', delay_ms: 0 })).content[0].text).toMatch(/^APPROVAL_REQUIRED: .*nobody can be/)
  expect(asked).toEqual([])
})

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2026-07-28'])(
  'a client of %s without elicitation needs no approval',
  async (version) => {
    const client = new Client(NAME, version === '2026-07-28' ? PINNED : { supportedProtocolVersions: [version] })
    onTestFinished(() => client.close())
    await client.connect(new StdioClientTransport(await serverCommand()))
    const file = join(await scratch(), 'pauses.csv')
    await writeFile(file, 'Pause\n0\n')
    const args = { action: 'batch', file, steps: [{ action: 'wait', delay_ms: '${Pause}' }] }

    expect(client.getNegotiatedProtocolVersion()).toBe(version)
    expect(client.getInstructions()).toContain('Read the receipt')
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['computer'])
    expect(await client.callTool({ name: 'computer', arguments: args })).toMatchObject({ isError: false })
  },
)

/** Each set-up line of the manual, taken apart as its client's documentation says. */
function setUps(): string[][] {
  const settings = examples('json', /"(mcpServers|servers)"/).map(({ text }) => {
    const { mcpServers, servers } = JSON.parse(text)
    const { command, args } = (mcpServers ?? servers)['dsh-computer']
    return [command, ...args]
  })
  const lines = examples('sh', / mcp add /).flatMap(({ text }) => text.split('\n'))
  const syntax = /^(?:claude mcp add --scope user \S+ --|codex mcp add \S+ --|gemini mcp add --scope user \S+) (\w.*)$/
  return [...settings, ...lines.map((line) => syntax.exec(line)?.[1].split(' ') ?? [line])]
}

test('every set-up line of the manual starts the server', async () => {
  const commands = setUps()
  expect(commands).toHaveLength(5)
  for (const [command, ...args] of new Map(commands.map((words) => [words.join('\0'), words])).values()) {
    const client = new FirstClient(NAME)
    onTestFinished(() => client.close())
    const here = args.map((argument) => argument.replace('C:/tools/dsh-computer', root))
    await client.connect(new FirstTransport({ command, args: here, env: serverEnvironment() }))

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['computer'])
  }
})
