import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createPlatformRuntime } from '../build/platform.ts'
import { startProbe } from '../runtime/probe.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const awaitApp = { action: 'wait', until: 'window', app: 'Failing app' }
const click = (target: string) => ({ action: 'click', target })

/** Returns when its splash screen shows. */
async function startApp() {
  const options = runtimeOptions()
  // In the shared cache, this build would push the real fixture's out.
  const dataDir = join(options.dataDir, 'failing')
  const runtime = createPlatformRuntime({ ...options, dataDir }, join(import.meta.dirname, 'support', 'failing-app'))
  onTestFinished(() => runtime.dispose())
  const app = await startProbe(runtime)
  await app.ask('answer')
  return app
}

test('a splash screen is not awaited, a drawn question is read, and a clean close is no crash', async () => {
  const app = await startApp()
  expect(await session.fails('EXPECTATION_FAILED', { ...awaitApp, timeout_ms: 0 })).toMatch(
    /^window \d+ "Failing app"/m,
  )
  await app.ask('start')
  expect(await session.ok({ ...awaitApp, timeout_ms: 60_000 })).toContain('button "Delete"')

  expect(await session.ok(click('Delete'))).toContain('quarterly report')
  await session.ok(click('No'))
  expect(await session.ok({ action: 'batch', steps: [click('Delete'), click('Yes')] })).toContain('quarterly report')
  await expect.poll(() => app.ask('answer')).toBe('Yes')
  expect(await session.ok(click('Quit'))).toMatch(/^- window \d+ "Failing app"$/m)
})

test('a crash is an error with the exit code', async () => {
  await (await startApp()).ask('start')
  await session.ok({ ...awaitApp, timeout_ms: 60_000 })

  expect(await session.fails('APP_CRASHED', click('Crash'))).toContain('exit code 0xC00000FD (dispatch=sent)')
})
