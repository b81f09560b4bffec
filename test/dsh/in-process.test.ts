import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import * as plugin from '../../src/hosts/dsh/plugin.ts'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import { type Fixture, openFixture } from '../support/fixture.ts'
import { runtimeOptions, testRuntime } from '../support/runtime.ts'
import { agentOn, createHost } from './support/in-process.ts'

const runtime = testRuntime()
let fixture: Fixture

beforeAll(async () => {
  fixture = await openFixture(runtime)
})
afterAll(() => runtime.dispose())

async function load() {
  const { dataDir, wineDesktop } = runtimeOptions()
  const host = await createHost()
  host.ctx.provide('dshHomePath', () => dataDir)
  await host.ctx.plugin(plugin, { wineDesktop, timeoutMs: AMPLE_TIMEOUT_MS, allowApps: ['*'] })
  return host
}

test("one agent's window and indices mean nothing to another", async () => {
  const { call } = await load()
  const [first, second] = [agentOn('vision'), agentOn('vision')]
  const view = await call({ action: 'observe', app: fixture.title }, { agent: first })
  const click = { action: 'click', element_index: Number(/\[(\d+)\] button "Save"/.exec(view.value.text)?.[1]) }

  expect((await call(click, { agent: second })).isError).toBe(true)
  expect((await call(click, { agent: first })).isError).toBe(false)
  await expect.poll(async () => (await fixture.state()).status).toBe('Saved 1 order')
})

test('cancelling ends a long wait', async () => {
  const { call } = await load()
  await call({ action: 'observe', app: fixture.title })
  const wait = { action: 'wait', until: 'text', text: 'never shown', timeout_ms: 600_000 }

  const result = await call(wait, { signal: AbortSignal.timeout(500) })
  expect(result.error?.message).toMatch(/^STOPPED: /)
})

test('on an unsupported system the tool loads, and says so when called', async () => {
  const { platform } = process
  Object.defineProperty(process, 'platform', { value: 'darwin' })
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: platform })
  })
  const { call } = await load()

  expect((await call({ action: 'apps' })).error?.message).toMatch(/^UNSUPPORTED_PLATFORM: .*Next: /)
})
