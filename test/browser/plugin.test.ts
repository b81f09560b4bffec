import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import * as plugin from '../../src/hosts/dsh/plugin.ts'
import * as core from '../../src/index.ts'
import { agentOn, createHost } from '../dsh/support/in-process.ts'
import { temporaryFolder, testConfig, useSite } from './support/browser.ts'
import { processesOn } from './support/processes.ts'

// The real core, except that loading the plugin starts no helper.
const { createComputer } = core
beforeEach(() => {
  vi.spyOn(core, 'createComputer').mockImplementation((options) => ({
    ...createComputer(options),
    warm: async () => {},
  }))
})

const site = useSite()
const page = useSite()
afterEach(() => void vi.restoreAllMocks())

async function load(config: object, services: object = {}, taken?: string) {
  const dataDir = await temporaryFolder()
  const host = await createHost()
  for (const [name, service] of Object.entries({ ...services, dshHomePath: () => dataDir }))
    host.ctx.provide(name, service)
  if (taken) {
    const output = { schema: { type: 'string' }, render: () => [] }
    host.ctx.tools.register({
      name: taken,
      description: 'A rival',
      parameters: { type: 'object' },
      output,
      execute: async () => '',
    })
  }
  const fiber = await host.ctx.plugin(plugin, config)
  return {
    ...host,
    dataDir,
    fiber,
    names: () =>
      host.ctx.tools
        .schemas()
        .map(({ name }) => name)
        .sort(),
  }
}

test('the tool is offered only when the config turns it on', async () => {
  expect((await load({})).names()).toEqual(['computer'])
  const host = await load({ browser: 'ask', browserToolName: 'web' })

  expect(host.names()).toEqual(['computer', 'web'])
  await host.fiber.dispose()
  expect(host.names()).toEqual([])
})

test('a taken name costs only the browser tool', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const host = await load(testConfig, {}, 'browser')

  expect(warn.mock.calls).toEqual([[expect.stringContaining('set browserToolName')]])
  expect((await host.call({ action: 'stop' })).isError).toBe(false)
})

test("through DSH: the user's choice and approval, a picture, DSH's port, one stop, and no browser after unloading", async () => {
  const ask = vi.fn(async ({ questions: [{ id, options }] }) => ({ answers: [{ id, selected: [options[0].label] }] }))
  const request = vi.fn(async () => 'allowed-once')
  const services = { userQuestions: { ask }, approval: { overrideOf() {}, request }, webServer: { port: page.port } }
  const host = await load({ ...testConfig, browser: 'ask' }, services)
  const agent = agentOn('vision')
  const browse = (args: object, as = agent) => host.call(args, { name: 'browser', agent: as })

  expect((await browse({ action: 'navigate', url: site.page('<h1>Shop</h1>') })).value.text).toContain('heading "Shop"')
  expect((await browse({ action: 'screenshot' })).content.map(({ type }) => type)).toEqual(['text', 'image'])
  expect(ask).toHaveBeenCalledOnce()
  expect(request.mock.calls).toMatchObject([[{ toolName: 'browser', reason: expect.stringContaining(site.origin) }]])
  expect((await browse({ action: 'navigate', url: page.page('') })).error?.message).toMatch(
    /^APP_DENIED: .*DSH's own page/,
  )
  expect((await browse({ action: 'tabs' }, agentOn('vision', { origin: 'subagent' }))).error?.message).toMatch(
    /^SUBAGENT_DENIED/,
  )
  await host.call({ action: 'stop' }, { agent })
  expect((await browse({ action: 'navigate', url: 'reload' })).error?.message).toMatch(/^STOPPED/)

  ask.mockRejectedValueOnce(new Error('no page'))
  expect((await browse({ action: 'tabs' }, agentOn('vision'))).error?.message).toMatch(/^APPROVAL_REQUIRED/)
  await host.fiber.dispose()
  await expect.poll(() => processesOn(host.dataDir)).toEqual([])
})
