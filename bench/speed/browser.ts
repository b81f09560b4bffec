import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { findBrowser } from '../../src/browser/connection/installs.ts'
import { createComputer } from '../../src/index.ts'
import { type Figure, median } from './figures.ts'
import type { Stage } from './stage.ts'

const LATE_MS = 250
const OFFLINE = ['--no-proxy-server', '--disable-quic', '--host-resolver-rules=MAP 127.0.0.1 127.0.0.1,MAP * ~NOTFOUND']
/** The list is as long as one of our snapshots shows whole, so that both sides tell the same. */
const PAGES = { form: 0, '80-row list': 80 } as const

/** Each call gives the text that a model would read. */
interface Driver {
  open(url: string): Promise<string>
  snapshot(): Promise<string>
  /** Clicks the button of this name, by its ref in the snapshot. */
  click(snapshot: string, name: string): Promise<string>
  /** What an answer only links to. It counts as shown, and costs neither time nor tokens. */
  linkedFrom?(answer: string): Promise<string>
  close(): Promise<void>
}

/**
 * Medians of interleaved runs against @playwright/mcp, after one round that warms both up. It throws if an answer
 * lacks the page's last row, or the effect of its click.
 */
export async function browser({ rounds }: Stage): Promise<Figure[]> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-bench-browser-'))
  const server = createServer(({ url = '' }, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(pageWith(Number(url.slice(1)) || 0))
  })
  const drivers = new Map<'product' | 'baseline', Driver>()
  const samples = new Map<
    string,
    { figure: Pick<Figure, 'work' | 'measure' | 'unit'>; product: number[]; baseline: number[] }
  >()
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    drivers.set('product', product(folder)).set('baseline', await baseline(folder))
    for (let round = 0; round <= rounds; round++) {
      for (const [page, rows] of Object.entries(PAGES)) {
        for (const [side, driver] of round % 2 ? [...drivers].reverse() : drivers) {
          await driver.open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${rows}`)
          for (const [task, ms, tokens] of await visit(side, driver, rows)) {
            for (const [measure, unit, value] of [
              ['time', 'ms', ms],
              ['tokens', 'tokens', tokens],
            ] as const) {
              const figure = { work: `browser ${task}, ${page}`, measure, unit }
              const entry = samples.get(figure.work + measure) ?? { figure, product: [], baseline: [] }
              samples.set(figure.work + measure, entry)
              if (round > 0) entry[side].push(value)
            }
          }
        }
      }
    }
  } finally {
    await Promise.allSettled([...drivers.values()].map((driver) => driver.close()))
    server.closeAllConnections()
    server.close()
    await rm(folder, { recursive: true, force: true, maxRetries: 20 })
  }
  return [...samples.values()].map((entry) => ({
    ...entry.figure,
    product: median(entry.product),
    baseline: median(entry.baseline),
    atMost: 1,
  }))
}

async function visit(
  side: string,
  driver: Driver,
  rows: number,
): Promise<[task: string, ms: number, tokens: number][]> {
  const results: [string, number, number][] = []
  const measure = async (task: string, proof: string, work: () => Promise<string>): Promise<string> => {
    const started = performance.now()
    const text = await work()
    results.push([task, performance.now() - started, countTokens(text)])
    const shown = text + ((await driver.linkedFrom?.(text)) ?? '')
    if (!shown.includes(proof)) throw new Error(`The ${side}'s ${task} does not show "${proof}":\n${text}`)
    return text
  }
  const view = await measure('snapshot', rows > 0 ? `Order ${rows}` : 'Customer', driver.snapshot)
  await measure('click', 'Saved 1 order', () => driver.click(view, 'Save'))
  await measure(`click with a ${LATE_MS} ms late effect`, 'Sent 1 order', () => driver.click(view, 'Send'))
  return results
}

function pageWith(rows: number): string {
  const row = (number: number): string =>
    `<tr><td><a href="/order">Order ${number}</a><td>${number * 3} bolts<td><button>Delete</button>`
  return `<!doctype html><title>Orders</title><link rel="icon" href="data:,"><h1>New order</h1>
    <p><label>Customer <input value="Ada"></label> <label>Mail <input type="email"></label>
    <p><label>Size <select><option>Small<option>Large</select></label> <label><input type="checkbox"> Express</label>
    <p><button onclick="out.textContent = 'Saved 1 order'">Save</button>
    <button onclick="setTimeout(() => out.textContent = 'Sent 1 order', ${LATE_MS})">Send</button>
    <p id="out">Nothing saved</p><table>${Array.from({ length: rows }, (_, at) => row(at + 1)).join('')}</table>`
}

function product(dataDir: string): Driver {
  const computer = createComputer({
    dataDir,
    config: { browser: 'isolated', browserHeadless: true, browserArgs: OFFLINE },
  })
  const conversation = computer.conversation()
  const call = async (args: object): Promise<string> => {
    const { ok, text } = await conversation.browse(args)
    if (!ok) throw new Error(text)
    return text
  }
  return {
    open: (url) => call({ action: 'navigate', url }),
    snapshot: () => call({ action: 'snapshot' }),
    click: (view, name) => call({ action: 'click', ref: new RegExp(`\\[(\\d+)\\] button "${name}"`).exec(view)?.[1] }),
    close: () => computer.dispose(),
  }
}

/** With its default settings, on the same browser program. */
async function baseline(folder: string): Promise<Driver> {
  const launchOptions = {
    executablePath: findBrowser(undefined),
    headless: true,
    chromiumSandbox: process.getuid?.() !== 0,
    args: OFFLINE,
  }
  const config = join(folder, 'mcp.json')
  await writeFile(
    config,
    JSON.stringify({ browser: { browserName: 'chromium', userDataDir: join(folder, 'mcp'), launchOptions } }),
  )
  const cli = join(dirname(createRequire(import.meta.url).resolve('@playwright/mcp/package.json')), 'cli.js')
  const client = new Client({ name: 'bench', version: '0' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, '--config', config], cwd: folder }),
  )
  const call = async (name: string, args: Record<string, unknown>): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: args })
    const text = (content as { text?: string }[]).map((part) => part.text ?? '').join('\n')
    if (isError) throw new Error(text)
    return text
  }
  return {
    open: (url) => call('browser_navigate', { url }),
    snapshot: () => call('browser_snapshot', {}),
    click: (view, name) =>
      call('browser_click', { target: new RegExp(`button "${name}".*\\[ref=(\\w+)\\]`).exec(view)?.[1] }),
    async linkedFrom(answer) {
      const [, file] = /\[Snapshot\]\((.+)\)/.exec(answer) ?? []
      return file ? readFile(join(folder, file), 'utf8') : ''
    },
    async close() {
      await call('browser_close', {}).finally(() => client.close())
    },
  }
}
