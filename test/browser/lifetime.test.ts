import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { build } from 'esbuild'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { ownComputer, temporaryFolder, testConfig, useSite } from './support/browser.ts'
import { killBrowserOn, processesOn } from './support/processes.ts'

const site = useSite()
const root = join(import.meta.dirname, '..', '..')

/** The command line, bundled into a folder that has no node_modules, as a linked clone has none. */
async function startCli(withPlaywright: boolean) {
  const home = await temporaryFolder()
  const [cli, config] = [join(home, 'cli.mjs'), join(home, 'config.json')]
  const playwright = withPlaywright
    ? new URL('../../node_modules/playwright-core/index.mjs', import.meta.url).href
    : 'playwright-core'
  await build({
    entryPoints: [join(root, 'src/hosts/cli/main.ts')],
    outfile: cli,
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    plugins: [
      {
        name: 'playwright',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^playwright-core$/ }, () => ({ path: playwright, external: true })),
      },
    ],
  })
  await writeFile(config, JSON.stringify(testConfig))
  const child = execa(process.execPath, [cli, 'run', '--json', '--config', config], {
    env: { DSH_HOME: home },
    reject: false,
  })
  onTestFinished(async () => {
    child.stdin.end()
    await child
  })
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const send = async (call: object) => {
    child.stdin.write(`${JSON.stringify(call)}\n`)
    return JSON.parse((await answers.next()).value)
  }
  return { home, child, send }
}

test('run takes browser calls, and the browser ends even when its host is killed', async () => {
  const { home, child, send } = await startCli(true)
  await send({ tool: 'browser', action: 'navigate', url: site.page(`<button onclick="log('click')">Buy</button>`) })
  expect(await send({ tool: 'browser', action: 'click', ref: 1 })).toMatchObject({ ok: true })
  expect((await send({ tool: 'phone', action: 'click' })).text).toContain('tool must be computer or browser')
  await expect.poll(() => site.log).toEqual(['click'])
  const [main] = (await processesOn(home)).filter(({ command }) => !command.includes('--type='))
  expect(main?.command).not.toContain('--remote-debugging-port')
  expect(main?.command.includes('--no-sandbox')).toBe(process.getuid?.() === 0)

  child.kill('SIGKILL')
  await expect.poll(() => processesOn(home)).toEqual([])
})

test('without playwright-core, the answer says what to run', async () => {
  const { send } = await startCli(false)

  expect((await send({ tool: 'browser', action: 'tabs' })).text).toMatch(
    /^BROWSER_UNAVAILABLE: .*npm install --omit=dev/,
  )
})

test('a crashed tab or browser is reported, also mid-call, and navigate recovers', async () => {
  const { computer, agent, dataDir } = await ownComputer()
  const url = site.page('<button>Buy</button>')
  for (const [part, loss] of [
    ['renderer', /^BROWSER_LOST: tab \d+ has crashed/],
    ['browser', /^BROWSER_LOST: /],
  ] as const) {
    await agent.go(url)
    const ref = agent.ref('button "Buy"')
    const waiting = agent.text({ action: 'wait', text: 'never', timeout_ms: 600_000 })
    await killBrowserOn(dataDir, part)
    expect(await waiting).toMatch(loss)
    expect(await agent.text({ action: 'click', ref })).toMatch(/^BROWSER_LOST: .*not_sent.*navigate/)

    expect(await agent.go(url)).toContain('button "Buy"')
    expect((await agent.call({ action: 'click', ref })).code).toBe('ELEMENT_UNAVAILABLE')
  }
  await computer.dispose()
  await expect.poll(() => processesOn(dataDir)).toEqual([])
})

test('a new tab that dies before anything was sent to it is replaced', async () => {
  const { agent, dataDir } = await ownComputer()
  await agent.ok({ action: 'tabs' })
  await expect
    .poll(async () => (await processesOn(dataDir)).map(({ command }) => command).join())
    .toContain('=renderer')
  await killBrowserOn(dataDir, 'renderer')

  expect(await agent.go(site.page('Fine'))).toContain('"Fine"')
  expect(await agent.ok({ action: 'tabs' })).toMatch(/^tab \d+ .* current$/)
})

test('disposing while the browser starts leaves none behind', async () => {
  const { computer, agent, dataDir } = await ownComputer()
  const opening = agent.text({ action: 'navigate', url: site.route(() => {}) })
  await expect.poll(() => processesOn(dataDir), { interval: 10 }).not.toEqual([])
  await computer.dispose()

  expect(await opening).toMatch(/^STOPPED: /)
  await expect.poll(() => processesOn(dataDir)).toEqual([])
})

test('a moving button and a frozen page give TIMEOUT, and the tab can be closed', async () => {
  const { agent } = await ownComputer({ timeoutMs: 5000 })
  await agent.go(
    site.page(
      `<button onclick="for (;;);">Freeze</button><p id="run">Run</p><script>run.animate({ translate: '3000px' }, 1e6).startTime = 0</script>`,
    ),
  )
  expect(await agent.text({ action: 'click', selector: 'p' })).toMatch(/^TIMEOUT: .*keeps moving \(dispatch=not_sent/)

  expect(await agent.text({ action: 'click', selector: 'button' })).toMatch(/^TIMEOUT: .*dispatch=possibly_sent/)
  await agent.ok({ action: 'tabs', op: 'close' })
  expect(await agent.go(site.page('Fine'))).toContain('"Fine"')
})

test('it works on a system that the helper does not support', async () => {
  const { platform } = process
  Object.defineProperty(process, 'platform', { value: 'darwin' })
  const { agent } = await ownComputer().finally(() => Object.defineProperty(process, 'platform', { value: platform }))

  expect((await agent.conversation.call({ action: 'apps' })).code).toBe('UNSUPPORTED_PLATFORM')
  await agent.ok({ action: 'stop' })
  await agent.ok({ action: 'stop', resume: true })
  expect(await agent.go(site.page('Fine'))).toContain('"Fine"')
})
