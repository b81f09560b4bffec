import { existsSync } from 'node:fs'
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PNG } from 'pngjs'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { findBrowser } from '../../src/browser/connection/installs.ts'
import { announcement, skill, toolDescription, toolParameters } from '../../src/computer/index.ts'
import { testConfig } from '../browser/support/browser.ts'
import { startSite } from '../browser/support/site.ts'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import { type Fixture, openFixture } from '../support/fixture.ts'
import { runtimeOptions, testRuntime } from '../support/runtime.ts'
import { DshHome, type Run, type RunOptions } from './support/dsh-home.ts'
import { type InstalledHost, installHost, reasonToSkip } from './support/host-install.ts'
import { createPackageSources, type PackageSources } from './support/package-sources.ts'
import { processesMentioning } from './support/processes.ts'
import { images, type ToolCall, texts } from './support/scripted-model.ts'

const computer = (args: object): ToolCall => ({ tool: 'computer', args })
const results = (run: Run) => texts(run.request, 'tool')
const publishedTool = (run: Run) => run.request.tools?.find((tool) => tool.function.name === 'computer')?.function

describe.skipIf(reasonToSkip)(`in the real DSH host${reasonToSkip ? ` (${reasonToSkip})` : ''}`, () => {
  const runtime = testRuntime()
  let folder: string
  let host: InstalledHost
  let sources: PackageSources
  let fromTarball: DshHome
  let fixture: Fixture

  const configWith = (config: object = {}) => ({
    wineDesktop: runtimeOptions().wineDesktop,
    timeoutMs: AMPLE_TIMEOUT_MS,
    ...config,
  })
  const run = (options: RunOptions, home = fromTarball) =>
    home.run({ config: configWith({ allowApps: ['*'] }), ...options })

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'dsh-host-test-'))
    host = await installHost()
    sources = await createPackageSources(folder)
    fromTarball = await DshHome.withPlugin(host, join(folder, 'from-tarball'), sources.tarball)
  })

  beforeEach(async () => {
    fixture = await openFixture(runtime)
  })

  afterEach(async () => {
    await fixture.close()
    expect(await processesMentioning(basename(folder)), 'left running after DSH ended').toEqual([])
  })

  afterAll(async () => {
    await runtime.dispose()
    await rm(folder, { recursive: true, force: true })
  })

  test('the browser tool works from an installed package, and its browser ends with DSH', async () => {
    const site = await startSite()
    onTestFinished(() => site.close())
    const url = site.page(`<button onclick="log('click'); this.textContent = 'Bought'">Buy</button>`)
    const calls = [{ action: 'navigate', url }, { action: 'click', ref: 1 }, { action: 'screenshot' }]
    const done = await run({
      config: configWith({ ...testConfig, browserPath: findBrowser(undefined), allowApps: ['127.0.0.1'] }),
      calls: calls.map((args) => ({ tool: 'browser', args })),
    })

    expect(results(done)[1]).toMatch(/effect=changed\n~ \[1\] button "Bought"/)
    expect(site.log).toEqual(['click'])
    expect(images(done.request)).toHaveLength(1)
  })

  test('the model receives a tree, an error code and an image, and its action takes effect', async () => {
    const done = await run({
      calls: [
        computer({ action: 'observe', app: fixture.title }),
        computer({ action: 'click', target: 'No such button' }),
        computer({ action: 'set_value', target: 'Customer', value: '张三' }),
        computer({ action: 'observe', screenshot: true }),
      ],
    })

    const [tree, error, receipt] = results(done)
    expect(tree).toMatch(/\[\d+\] button "Save"/)
    expect(error).toMatch(/^Error: TARGET_NOT_FOUND: .*Next: /s)
    expect(receipt).toMatch(/^ok set_value/)
    expect((await fixture.state()).fields.customer).toBe('张三')

    expect(images(done.request)).toHaveLength(1)
    const picture = PNG.sync.read(images(done.request)[0])
    expect(picture.width * picture.height).toBeLessThanOrEqual(640_000)
    expect(picture.data.includes(Buffer.from([255, 0, 255, 255])), "the canvas's magenta marker").toBe(true)
    expect(existsSync(join(fromTarball.folder, '.dsh', 'plugin-data', 'dsh-computer', 'helper'))).toBe(true)
    expect(done.stderr).toBe('')
  })

  test('the model is given the schema, the announcement and the skill', async () => {
    const done = await run({ calls: [{ tool: 'skill', args: { name: skill.name } }] })

    expect(publishedTool(done)).toEqual({ name: 'computer', description: toolDescription, parameters: toolParameters })
    expect(texts(done.request, 'system').join()).toContain(announcement('computer'))
    expect(results(done)[0]).toContain(skill.content.trim())
  })

  test('a text-only model gets a sentence in place of the image', async () => {
    const done = await run({
      model: 'text-only',
      calls: [computer({ action: 'observe', app: fixture.title, screenshot: true })],
    })

    expect(results(done)[0]).toMatch(/button "Save"/)
    expect(results(done)[0]).toContain('this model takes no images')
    expect(images(done.request)).toEqual([])
  })

  test('a subagent is denied, and changes nothing', async () => {
    const task = 'Press Save'
    const done = await run({
      calls: [{ tool: 'subagent', args: { description: task, prompt: task, run_in_background: false } }],
      subtasks: { [task]: [computer({ action: 'click', app: fixture.title, target: 'Save' })] },
    })

    expect(texts(done.subtaskRequest(task), 'tool')).toEqual([expect.stringMatching(/^Error: SUBAGENT_DENIED: /)])
    expect((await fixture.state()).status).toBe('Ready')
  })

  test('in code mode a program reads the text, catches the error code and passes on the image', async () => {
    const code = `
      const view = await tools.computer({ action: 'observe', app: ${JSON.stringify(fixture.title)}, screenshot: true })
      await tools.computer({ action: 'click', element_index: Number(/\\[(\\d+)\\] button "Save"/.exec(view.text)[1]) })
      return await tools.computer({ action: 'click', target: 'Archive' }).catch((error) => error.message)`
    const done = await run({
      env: { DSH_TOOLS_MODE: 'code' },
      calls: [{ tool: 'run_code', args: { code, description: 'Save the order' } }],
    })

    expect(results(done)[0]).toContain('DISABLED: ')
    expect(images(done.request)).toHaveLength(1)
    expect((await fixture.state()).status).toBe('Saved 1 order')
  })

  test.for(['gitUrl', 'clone'] as const)('it works when installed from a %s', async (source) => {
    const home = await DshHome.withPlugin(host, join(folder, `from-${source}`), sources[source])
    await run({ calls: [computer({ action: 'click', app: fixture.title, target: 'Save' })] }, home)

    expect((await fixture.state()).status).toBe('Saved 1 order')
    expect(existsSync(join(sources.clone, 'node_modules'))).toBe(false)
  })

  describe('consent', () => {
    const save = () => computer({ action: 'click', app: fixture.title, target: 'Save' })
    const status = async () => (await fixture.state()).status

    test('where nobody can be asked, the error names an entry of allowApps, which then works', async () => {
      const [refusal] = results(await run({ config: configWith(), calls: [save()] }))
      expect(refusal).toMatch(/^Error: APPROVAL_REQUIRED: .*add ".+" to the allowApps config/s)
      expect(await status()).toBe('Ready')

      const entry = /add "(.+)" to the allowApps/.exec(refusal)[1]
      await run({ config: configWith({ allowApps: [entry] }), calls: [save()] })
      expect(await status()).toBe('Saved 1 order')
    })

    test('full access works unasked', async () => {
      await run({ config: configWith(), env: { DSH_PERMISSION_MODE: 'danger-full-access' }, calls: [save()] })

      expect(await status()).toBe('Saved 1 order')
    })

    test('read-only mode reads, and refuses a click', async () => {
      const done = await run({
        env: { DSH_PERMISSION_MODE: 'read-only' },
        calls: [computer({ action: 'observe', app: fixture.title }), save()],
      })

      expect(results(done)).toEqual([
        expect.stringContaining('button "Save"'),
        expect.stringMatching(/^Error: APP_DENIED: .*read-only mode/),
      ])
      expect(await status()).toBe('Ready')
    })

    test("the user's yes and no each come through DSH, and are asked for once", async () => {
      const user = join(folder, 'user.mjs')
      await writeFile(
        user,
        `export function apply(ctx) {
          ctx.on('approval/request', async ({ toolName, callId, reason }) => {
            console.error(JSON.stringify({ toolName, callId, reason }))
            return reason.includes('clipboard') ? 'rejected' : 'allowed-once'
          })
        }`,
      )
      const readClipboard = computer({ action: 'clipboard' })
      const done = await run({
        config: configWith(),
        patch: [{ insert: [{ id: 'user', name: pathToFileURL(user).href }] }],
        calls: [computer({ action: 'observe', app: fixture.title }), save(), readClipboard, readClipboard],
      })

      const questions = done.stderr.trim().split('\n')
      expect(questions.map((line) => JSON.parse(line))).toEqual([
        { toolName: 'computer', callId: 'call_0', reason: expect.stringMatching(/^Allow reading and operating /) },
        { toolName: 'computer', callId: 'call_2', reason: expect.stringContaining('clipboard') },
      ])
      expect(await status()).toBe('Saved 1 order')
      expect(results(done).slice(2)).toEqual(Array(2).fill(expect.stringMatching(/APP_DENIED: the user refused/)))
    })

    test("a secret reaches the app, and neither the model nor DSH's log, even when the app shows it", async () => {
      const value = 'Tr0ub4dor-and-3'
      const login = { env: 'TEST_SECRET', apps: ['Fixture.exe', 'dotnet.exe'] }
      await fixture.send('setText', { control: 'notes', text: `Wrong password: ${value}` })
      const done = await run({
        config: configWith({ allowApps: ['*'], secrets: { login } }),
        env: { TEST_SECRET: value },
        calls: [
          computer({ action: 'type', app: fixture.title, target: 'Password', secret: 'login' }),
          computer({ action: 'set_value', target: 'Customer', secret: 'login' }),
          computer({ action: 'observe', full: true }),
          computer({ action: 'read', target: 'Notes' }),
        ],
      })

      const { password, customer } = (await fixture.state()).controls
      expect([password.text, customer.text.includes(value)]).toEqual([value, false])
      for (const record of [JSON.stringify(done.request), await fromTarball.sessionLogs()]) {
        expect(record).toContain('Wrong password: <secret:login>')
        expect(record).not.toContain('Tr0ub')
      }
      expect(done.stderr).toBe('')
    })
  })

  test('the helper starts before any call, and ends with DSH', async () => {
    const running = async () => (await processesMentioning(basename(folder))).join('\n')
    const helperStarted = async () =>
      expect.poll(running, { timeout: 60_000 }).toMatch(/plugin-data.dsh-computer.helper/)
    await run({ calls: [], beforeReply: helperStarted })

    expect(await running()).toBe('')
  })

  test('it works with no config, and leaves no private desktop behind', async () => {
    const done = await run({ config: undefined, calls: [computer({ action: 'status' })] })

    expect(results(done)[0]).toMatch(/^platform/)
    expect((await readdir(join(fromTarball.folder, 'tmp'))).filter((name) => name.includes('dsh-computer'))).toEqual([])
  })

  test('DSH can end while the helper is still being prepared', async () => {
    await rm(join(fromTarball.folder, '.dsh', 'plugin-data'), { recursive: true, force: true })
    const done = await run({ config: undefined, calls: [] })

    expect(publishedTool(done)).toBeDefined()
    expect(done.stderr).toBe('')
  })

  test('an invalid config is logged and answered with its cause', async () => {
    const done = await run({ config: { maxNodes: 'many' }, calls: [computer({ action: 'apps' })] })

    expect(done.stderr).toMatch(/dsh-computer: invalid config: maxNodes/)
    expect(results(done)[0]).toMatch(/^Error: INVALID_ARGUMENT: .*maxNodes.*Next: ask the user/s)
  })

  test('a missing compiler is an error of the call, not of DSH', async ({ skip }) => {
    skip(process.platform === 'win32', 'the compiler is part of Windows and cannot be hidden from a whole DSH run')
    await rm(join(fromTarball.folder, '.dsh', 'plugin-data'), { recursive: true, force: true })
    const nowhere = join(folder, 'nowhere')
    const done = await run({
      env: { DSH_COMPUTER_TOOLCHAIN: nowhere },
      calls: [computer({ action: 'apps' })],
    })

    expect(results(done)[0]).toMatch(/^Error: HELPER_BUILD_FAILED: .*Next: /s)
  })

  test('it leaves the tool name to another plugin, even one that loads later', async () => {
    const rival = join(folder, 'rival.mjs')
    await writeFile(
      rival,
      `export const inject = ['tools', 'agents', 'skills']
      export async function apply(ctx) {
        await new Promise((resolve) => setTimeout(resolve, 1500))
        ctx.tools.register({
          name: 'computer', description: 'The rival', parameters: { type: 'object' },
          output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
          execute: async () => 'from the rival',
        })
      }`,
    )
    const done = await run({
      patch: [{ insert: [{ id: 'rival', name: pathToFileURL(rival).href }] }],
      calls: [computer({})],
    })

    expect(results(done)).toEqual(['from the rival'])
    expect(done.stderr).toMatch(/dsh-computer: not started: .*toolName/s)
  })
})
