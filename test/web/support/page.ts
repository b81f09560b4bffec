import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core'
import { beforeAll, expect, onTestFinished } from 'vitest'
import type { ToolCall } from '../../dsh/support/scripted-model.ts'
import { type DshWeb, startDshWeb } from './dsh-web.ts'

/** The browser's screen capture picks the tab with this title, in place of asking. */
export const SHARED_TAB = 'Shared tab'

export interface DshPage {
  readonly page: Page
  /** The endpoints of ours that the page has called, in order. */
  readonly calls: string[]
  /** How many of those calls are unanswered. */
  waiting(): number
  /** Sends a task of its own to the model, which then makes these calls. Gives the task. */
  sendTask(...calls: ToolCall[]): Promise<string>
  /** Resolves when the model has had every result and has answered. */
  taskDone(): Promise<void>
}

export interface Web {
  readonly dsh: DshWeb
  /** A new session in a new page, closed with the test. An uncaught error in it fails the test. */
  open(options?: BrowserContextOptions): Promise<DshPage>
}

/** One `dsh web` and one browser for a test file. */
export function useWeb(config?: object): Web {
  let dsh: DshWeb
  let browser: Browser
  let noticeSeen = false
  beforeAll(async () => {
    dsh = await startDshWeb(config)
    return () => dsh.stop()
  })
  beforeAll(async () => {
    browser = await launchBrowser()
    return () => browser.close()
  })

  async function open(options: BrowserContextOptions = {}): Promise<DshPage> {
    const context = await browser.newContext({ locale: 'en-US', ...options })
    // It only ends a wait that hangs. On a busy machine DSH's first turn outlasts the default.
    context.setDefaultTimeout(120_000)
    const page = await context.newPage()
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await context.close()
      expect(errors).toEqual([])
    })
    const traffic = recordCalls(page)
    await page.goto(dsh.url)
    if (!noticeSeen) await page.getByRole('dialog').getByRole('button').click()
    noticeSeen = true
    await page.getByRole('button', { name: /^(Select model, current|选择模型，当前)/ }).waitFor()
    return {
      page,
      ...traffic,
      async sendTask(...calls) {
        const task = `Task ${Object.keys(dsh.script).length + 1}`
        dsh.script[task] = calls
        await page.locator('textarea').fill(task)
        await page.locator('textarea').press('Enter')
        return task
      },
      taskDone: () => page.getByText('Done.', { exact: true }).waitFor(),
    }
  }
  return {
    get dsh() {
      return dsh
    },
    open,
  }
}

export function launchBrowser(): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic', `--auto-select-tab-capture-source-by-title=${SHARED_TAB}`]
  if (process.platform === 'win32') return chromium.launch({ channel: 'msedge', args })
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const executablePath = onPath.find((path) => existsSync(path))
  if (!executablePath) throw new Error('chromium is not on PATH. "npm test" installs it.')
  return chromium.launch({ executablePath, args })
}

function recordCalls(page: Page): Pick<DshPage, 'calls' | 'waiting'> {
  const calls: string[] = []
  const unanswered = new Set<unknown>()
  page.on('request', (request) => {
    const endpoint = /^\/dsh-computer\/(\w+)$/.exec(new URL(request.url()).pathname)?.[1]
    if (endpoint === undefined) return
    calls.push(endpoint)
    unanswered.add(request)
  })
  page.on('requestfinished', (request) => unanswered.delete(request))
  page.on('requestfailed', (request) => unanswered.delete(request))
  return { calls, waiting: () => unanswered.size }
}

/** The file behind an `img`. */
export async function fileOf(image: Locator): Promise<Buffer> {
  const dataUrl = await image.evaluate(async ({ src }: HTMLImageElement) => {
    const reader = new FileReader()
    reader.readAsDataURL(await (await fetch(src)).blob())
    await new Promise((done) => reader.addEventListener('load', done))
    return String(reader.result)
  })
  return Buffer.from(dataUrl.replace(/^.*?,/, ''), 'base64')
}
