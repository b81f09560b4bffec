import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { createPlatformRuntime } from '../build/platform.ts'
import { type Probe, startProbe } from '../runtime/probe.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const app = 'Ribbon app'
let program: Probe

beforeAll(async () => {
  const options = runtimeOptions()
  const sources = join(import.meta.dirname, 'support', 'ribbon-app')
  const runtime = createPlatformRuntime({ ...options, dataDir: join(options.dataDir, 'ribbon') }, sources)
  program = await startProbe(runtime)
  await session.computer.conversation().call({ action: 'wait', until: 'window', app, timeout_ms: 60_000 })
  return () => runtime.dispose()
})

it.each([
  ['View > One Page', 'one page'],
  ['Home > Paste', 'paste'],
  ['Home > Paste > Keep Text Only', 'text only'],
  ['Home > Cell Styles > Good', 'Good'],
  ['Home > Replace', 'replace'],
  ['File > Print', 'print'],
])("on WPF's own ribbon, %s runs just that", async (target, command) => {
  await session.ok({ action: 'menu', app, target })
  expect(await program.ask('ran')).toBe(command)
})

it('says on which tab a missed command is, runs nothing, and leaves the view as it was', async () => {
  const view = async () => (await session.ok({ action: 'observe', app })).replace(/\[\d+\]| focused/g, '')
  const before = await view()
  expect(before).toMatch(/group "Clipboard"\n +splitbutton "Paste"/)
  expect(await session.fails('TARGET_NOT_FOUND', { action: 'menu', target: 'Home > One Page' })).toContain(
    '"View > One Page"',
  )
  expect([await program.ask('ran'), await view()]).toEqual(['', before])
})
