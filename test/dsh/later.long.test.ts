// The host half on a stand-in for later versions of DSH.

import { request as httpRequest } from 'node:http'
import { json } from 'node:stream/consumers'
import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { PNG } from 'pngjs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { announcement } from '../../src/desktop/prompts.ts'
import { instantClock } from '../support/clocks.ts'
import { node } from '../unit/support/trees.ts'
import { serve, TRUSTED_HOST } from './later/connection.ts'
import { type LaterOptions, loadOnLaterDsh, orders } from './later/host.ts'
import {
  credentialStore,
  imagePricing,
  oneCallRuntime,
  pixelBudget,
  providerSlot,
  tokenGrid,
} from './later/services.ts'

type Host = Awaited<ReturnType<typeof loadOnLaterDsh>>

const OBSERVE = { action: 'observe', app: 'Orders' }
const JSON_TYPE = { 'content-type': 'application/json' }
const envelope = (endpoint: string, payload: unknown) =>
  JSON.stringify({ type: 'client-request', rpcId: 'id', method: `dsh-computer/${endpoint}`, payload })

/** As the window of DSH Desktop asks, which DSH's own checks do not stand in front of. */
function dispatch({ ctx }: Host, endpoint: string, payload: unknown, { base = 'dsh-app://app', ...init } = {}) {
  const request = { method: 'POST', headers: JSON_TYPE, body: envelope(endpoint, payload), ...init }
  return ctx.get('connection').dispatch(new Request(`${base}/api/dsh-computer/${endpoint}`, request))
}

const ask = async (host: Host, endpoint: string, payload = {}) =>
  (await (await dispatch(host, endpoint, payload)).json()).result

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

describe("the page's requests", () => {
  test('are answered on this PC, and not for another that DSH trusts', async () => {
    const host = await loadOnLaterDsh()
    const { port, cookie } = await serve(host.ctx)
    const post = (headers: object) =>
      new Promise((resolve, reject) => {
        const target = { host: '127.0.0.1', port, path: '/api/dsh-computer/tools', method: 'POST' }
        httpRequest({ ...target, headers: { ...JSON_TYPE, cookie, ...headers } }, (response) =>
          resolve(response.statusCode === 200 ? json(response) : response.resume().statusCode),
        )
          .on('error', reject)
          .end(envelope('tools', {}))
      })

    const answer = { type: 'server-response', rpcId: 'id', result: { ok: true, value: { names: ['computer'] } } }
    expect(await post({ origin: `http://127.0.0.1:${port}` })).toMatchObject(answer)
    expect(await post({ host: `${TRUSTED_HOST}:${port}` })).toBe(403)
    expect(host.warnings).toEqual([])
  })

  test.for([
    [200, { host: 'localhost:3080', origin: 'http://localhost:3080' }],
    [200, { host: '[::1]:3080' }],
    [403, { host: '127.0.0.1.site.invalid' }],
    [403, { host: 'localhost:3080', origin: 'http://localhost:3081' }],
    [403, { host: 'localhost:3080', origin: 'null' }],
    [403, { host: 'localhost:3080', 'sec-fetch-site': 'cross-site' }],
    [403, {}],
    [415, { host: 'localhost:3080', 'content-type': 'text/plain' }],
  ] as const)('get %s with the headers %j', async ([status, headers]) => {
    const init = { base: 'http://dsh.internal', headers: { ...JSON_TYPE, ...headers } }
    expect((await dispatch(await loadOnLaterDsh(), 'tools', {}, init)).status).toBe(status)
  })

  test.for([
    ['::ffff:127.0.0.1', '/api/dsh-computer/resume', true],
    ['192.0.2.7', '/api/dsh-computer/resume', false],
    ['192.0.2.7', '/api/other/../dsh-computer/resume', false],
    ['192.0.2.7', '/api/session/list', true],
  ] as const)('from a stand-in socket of %s for %s: passed on is %s', async ([remoteAddress, url, passed]) => {
    const { ctx } = await loadOnLaterDsh()
    const [next, writeHead] = [vi.fn(), vi.fn(() => ({ end() {} }))]
    await ctx.waterfall('connection/request', { url, socket: { remoteAddress } }, { writeHead }, next)

    expect([next.mock.calls.length, writeHead.mock.calls]).toEqual(passed ? [1, []] : [0, [[403]]])
  })

  test('that are malformed are refused, and the routes go with the plugin', async () => {
    const host = await loadOnLaterDsh()

    expect((await dispatch(host, 'tools', {}, { body: '{' })).status).toBe(400)
    expect((await dispatch(host, 'tools', {}, { body: envelope('resume', {}) })).status).toBe(400)
    expect(await ask(host, 'language', { language: 'xx' })).toMatchObject({ ok: false, error: { details: {} } })
    await host.fiber.dispose()
    expect(host.ctx.get('connection').routes.size).toBe(0)
  })
})

test('the announcement stands after the guidance on other tools, and before that on MCP servers', async () => {
  const { ctx } = await loadOnLaterDsh()
  ctx.systemPrompt.section({ name: 'report', order: 2900, text: 'Before.' })
  ctx.systemPrompt.section({ name: 'mcp', order: 3100, text: 'After.' })

  await expect
    .poll(async () => renderPrompt(await ctx.systemPrompt.assemble()))
    .toContain(`Before.\n\n${announcement('computer')}\n\nAfter.`)
})

describe('another provider', () => {
  test('that is turned on later gets its slot, and the user is told once', async () => {
    const [computerUse, browserUse] = [providerSlot(), providerSlot()]
    const host = await loadOnLaterDsh({ config: { browser: 'ask' }, services: { computerUse, browserUse } })
    expect(await ask(host, 'otherProviders')).toEqual({ ok: true, value: { providers: [] } })

    computerUse.register('cua-driver-native')
    browserUse.register('stagehand')
    const output = { schema: {}, render: () => [] }
    for (const name of ['one', 'two'])
      host.ctx.tools.register({ name, description: '', parameters: {}, output, execute: async () => name })

    expect(host.warnings).toEqual([
      expect.stringContaining('"cua-driver-native"'),
      expect.stringContaining('"stagehand"'),
    ])
    expect((await ask(host, 'otherProviders')).value.providers).toEqual([
      { slot: 'computerUse', name: 'cua-driver-native' },
      { slot: 'browserUse', name: 'stagehand' },
    ])
  })

  test('that came first is told of, unless ours for that job is off', async () => {
    const [computerUse, browserUse] = [providerSlot(), providerSlot()]
    computerUse.register('cua-driver-mcp')
    browserUse.register('stagehand')
    const host = await loadOnLaterDsh({ services: { computerUse, browserUse } })

    expect(host.warnings).toEqual([expect.stringContaining('"cua-driver-mcp"')])
    expect(await host.answer(OBSERVE)).toContain('button "Save"')
  })
})

describe("a secret in DSH's credentials", () => {
  function loadWithSecret(values: Record<string, string | Error>, env = 'TEST_ORDERS_KEY') {
    const screen = { title: 'Orders', tops: ['stored-one', 'stored-two', 'from-env'].map((name) => node('text', name)) }
    const secrets = { key: { env, apps: ['orders'] } }
    return loadOnLaterDsh({ screen, config: { secrets }, services: { credentials: credentialStore(values) } })
  }
  const shownBy = async (host: Host) => (await host.answer({ ...OBSERVE, full: true })).match(/stored-\w+|from-env/g)

  test('is hidden from the first call, and still after it has been changed', async () => {
    const values = { TEST_ORDERS_KEY: 'stored-one' }
    const host = await loadWithSecret(values)
    expect(await shownBy(host)).toEqual(['stored-two', 'from-env'])

    values.TEST_ORDERS_KEY = 'stored-two'
    expect(await shownBy(host)).toEqual(['from-env'])
  })

  test.for(['TEST_ORDERS_KEY', 'TEST-ORDERS-KEY'])('that is not there comes from the variable %s', async (name) => {
    vi.stubEnv(name, 'from-env')
    expect(await shownBy(await loadWithSecret({}, name))).toEqual(['stored-one', 'stored-two'])
  })

  test('that cannot be read lets nothing be shown, but the agent can still stop', async () => {
    const host = await loadWithSecret({ TEST_ORDERS_KEY: new Error('bad line: stored-one') })
    const refusal = await host.answer(OBSERVE)

    expect(refusal).toMatch(/INVALID_ARGUMENT: the host's credentials could not be read/)
    expect(refusal).not.toContain('stored-one')
    expect(await host.answer({ action: 'stop' })).toMatch(/^ok /)
  })
})

describe('a picture', () => {
  /** What the helper is told to shrink it to. */
  async function limitsWith(imageRequestPricing: unknown, config = {}, normalizationPolicy?: object) {
    const bounds = { x: 0, y: 0, width: 800, height: 600 }
    const base64 = PNG.sync.write(new PNG({ width: 4, height: 3 })).toString('base64')
    const encode = vi.fn((_args) => ({ base64, width: 4, height: 3, bounds }))
    const grab = () => ({ frame: 1, bounds, method: 'screen', live: true, blank: false })
    const host = await loadOnLaterDsh({ config, helper: { grab, encode } })
    Object.assign(host.ctx.get('llm'), { imageRequestPricing })
    Object.assign(host.ctx.get('attachments'), { normalizationPolicy })
    expect(await host.answer({ action: 'screenshot', app: 'Orders' })).toContain('picture 4x3')
    return encode.mock.lastCall?.[0]
  }

  test.for([
    ["DeepSeek's grid", tokenGrid, 'block', 1_600_000],
    ['a budget', pixelBudget(640_000), 'reference', 630_000],
    ['low detail', pixelBudget(512 * 512), 'block', 255_000],
  ] as const)('is as large as %s allows, and in no shape is it rescaled', async ([, sizing, takes, least]) => {
    const { maxPixels, maxSide } = await limitsWith(imagePricing(sizing, takes))
    const shapes = Array.from({ length: maxSide }, (_, at) => ({
      width: at + 1,
      height: Math.min(maxSide, Math.floor(maxPixels / (at + 1))),
    }))

    expect(maxPixels).toBeGreaterThanOrEqual(least)
    expect(shapes.map(sizing)).toEqual(shapes)
  })

  test.for([
    ['has no such method', undefined],
    ['has no price for the model', () => undefined],
    ['leaves rescaling to the provider', imagePricing((size) => size)],
    ['words it another way', () => ({ priceImages: () => [{ text: 'An image' }] })],
    ['fails', () => Reflect.apply(undefined, null, [])],
  ] as const)('keeps the usual size where DSH %s', async ([, pricing]) => {
    expect(await limitsWith(pricing)).toMatchObject({ maxPixels: 640_000, maxSide: 2000 })
  })

  test.for([
    [200_000, 200_000],
    [4_000_000, 1_600_000],
  ])('with maxPicturePixels %s has at most %s', async ([maxPicturePixels, maxPixels]) => {
    expect(await limitsWith(imagePricing(tokenGrid), { maxPicturePixels })).toMatchObject({ maxPixels })
  })

  test('also fits what DSH stores unchanged', async () => {
    const limits = await limitsWith(undefined, {}, { maxPixels: 500_000, maxDimension: 1024 })
    expect(limits).toMatchObject({ maxPixels: 500_000, maxSide: 1024 })
  })
})

describe('in code mode', () => {
  const ptcRuntime = { timeout: { defaultMs: 120_000, maxMs: 600_000 } }

  async function loadForPrograms(options: LaterOptions) {
    const host = await loadOnLaterDsh({ services: { codeRuntime: oneCallRuntime, ptcRuntime }, ...options })
    const run = (call: object, settings = {}) =>
      host.answer({ code: JSON.stringify(call), description: 'A program', ...settings }, 'run_code')
    return { ...host, run }
  }

  /** Each row waits 20 s. */
  const overRows = (count: number) => ({
    action: 'batch',
    app: 'Orders',
    steps: [
      { action: 'wait', delay_ms: 20_000 },
      { action: 'clipboard', text: '${n}' },
    ],
    rows: Array.from({ length: count }, (_, n) => ({ n: `row ${n}` })),
  })
  function clipboard() {
    const written: string[] = []
    const writeClipboard = ({ text }) => ({ count: written.push(text) })
    return { written, helper: { writeClipboard, readClipboard: () => ({ text: written.at(-1) }) } }
  }

  test('a run over rows ends between two rows, and the same call in the next programs enters each row once', async () => {
    const clock = instantClock()
    const { written, helper } = clipboard()
    const { run } = await loadForPrograms({ clock, helper })
    const call = overRows(10)
    const answers = [await run(call)]
    expect(clock.now()).toBeLessThan(120_000)
    expect(answers[0]).toMatch(/^TIMEOUT: before row \d: .* of 10 rows done.*start another/s)
    expect(answers[0]).toContain(`to go on, call ${JSON.stringify(call)}`)

    while (answers.at(-1)?.startsWith('TIMEOUT') && answers.length < 10) answers.push(await run(call))
    expect(answers.at(-1)).toMatch(/^ok batch 10 of 10 rows done/)
    expect(written).toEqual(call.rows.map(({ n }) => n))
  })

  test("the program's own timeoutMs counts, up to DSH's ceiling, and a direct call has no limit", async () => {
    const host = await loadForPrograms(clipboard())

    expect(await host.run(overRows(10), { timeoutMs: 400_000 })).toMatch(/^ok batch 10 of 10/)
    expect(await host.run({ ...overRows(40), again: true }, { timeoutMs: 9e6 })).toMatch(/^TIMEOUT: before row 2\d/)
    expect(await host.answer({ ...overRows(40), again: true })).toMatch(/^ok batch 40 of 40/)
  })

  test.for([
    [119_000, { codeRuntime: oneCallRuntime, ptcRuntime }],
    [299_000, { codeRuntime: { ...oneCallRuntime, config: { maxWallMs: 300_000 } } }],
  ] as const)('a long wait ends within %s ms, and says which steps ran', async ([withinMs, services]) => {
    const instant = instantClock()
    const sleep = async (ms: number, signal: AbortSignal) => {
      if (ms === 600_000) vi.advanceTimersByTime(withinMs)
      await instant.sleep(ms, signal)
    }
    const screen = { ...orders(), sent: [] }
    const { run } = await loadForPrograms({ screen, services, clock: { now: instant.now, sleep } })
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const save = { action: 'click', target: 'Save' }
    const answer = await run({
      action: 'batch',
      app: 'Orders',
      steps: [save, { action: 'wait', delay_ms: 600_000 }, save],
    })

    expect(answer).toMatch(/^TIMEOUT: step 2 of 3: .*time limit.*steps 1-1 ran; do not repeat them.*start another/s)
    expect(screen.sent.filter((method) => method === 'input')).toHaveLength(1)
  })

  test('a call that comes when the time is up sends nothing', async () => {
    const screen = { ...orders(), sent: [] }
    const { run } = await loadForPrograms({ screen })

    expect(await run({ action: 'click', app: 'Orders', target: 'Save' }, { timeoutMs: 1e-6 })).toMatch(
      /^TIMEOUT: .*not_sent/s,
    )
    expect(screen.sent).toEqual([])
  })
})
