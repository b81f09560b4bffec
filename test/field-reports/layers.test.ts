import { join } from 'node:path'
import { afterEach, beforeAll, expect, it } from 'vitest'
import { createPlatformRuntime } from '../build/platform.ts'
import { type Probe, startProbe } from '../runtime/probe.ts'
import { findColour } from '../support/pictures.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'

const session = useSession({ denyApps: ['Payroll'] })
const [RED, LIME] = [
  [255, 0, 0],
  [0, 255, 0],
]
let app: Probe
let ledger: number

beforeAll(async () => {
  const options = runtimeOptions()
  const sources = join(import.meta.dirname, 'support', 'layers-app')
  const runtime = createPlatformRuntime({ ...options, dataDir: join(options.dataDir, 'layers') }, sources)
  app = await startProbe(runtime)
  ledger = Number(await app.ask('hwnd'))
  return () => runtime.dispose()
})
afterEach(() => app.ask('clear'))

const clicks = async (): Promise<number> => Number(await app.ask('clicks'))

it.each(['shadow', 'strip', 'office', 'foreign overlay'])(
  "is neither the app's window nor a cover: %s",
  async (kind) => {
    const layer = await app.ask(kind)
    const before = await clicks()
    await session.fails('WINDOW_NOT_FOUND', { action: 'observe', window_id: Number(layer) })
    expect(await session.ok({ action: 'click', x: 170, y: 160, space: 'screen' })).toContain(`window ${ledger} `)
    expect(await session.ok({ action: 'observe', app: 'Ledger' })).not.toMatch(/\] (pane|window)/)
    await session.ok({ action: 'click', target: 'Post' })
    expect(await clicks()).toBe(before + 2)
    const { image } = await session.call({ action: 'screenshot' })
    expect([image?.width, findColour(image, LIME) !== undefined]).toEqual([400, true])
  },
)

it('an overlay that lacks the style for letting clicks through is known by its class', async () => {
  const window_id = Number(await app.ask('foreign nvidia'))
  await session.fails('WINDOW_NOT_FOUND', { action: 'observe', window_id })
  const { text, image } = await session.call({ action: 'screenshot', window_id: ledger })
  expect(image && findColour(image, LIME), text).toBeDefined()
})

it('a layered window that would take the click is a cover', async () => {
  await app.ask('foreign tint')
  const before = await clicks()
  await session.fails('OBSCURED', { action: 'click', window_id: ledger, target: 'Post' })
  expect(await clicks()).toBe(before)
})

it('a toast that lets clicks through is still read', async () => {
  await app.ask('toast')
  expect(await session.ok({ action: 'observe', window_id: ledger })).toContain('"Posted"')
})

it("no picture has the pixels of a denied app's overlay", async () => {
  await app.ask('foreign payroll')
  for (const call of [{ app: 'screen' }, { window_id: ledger }, { window_id: ledger, background: true }]) {
    const { image } = await session.call({ action: 'screenshot', ...call })
    expect(image && findColour(image, RED)).toBeUndefined()
  }
})

it("a stand-in for Chromium's window is woken, and then kept awake unasked", async () => {
  const window_id = Number(await app.ask('browser'))
  const probes = async (): Promise<number> => Number(await app.ask('probes'))
  expect(await session.ok({ action: 'observe', window_id })).toContain('has not described its page yet')
  const afterRead = await probes()
  expect(afterRead).toBeGreaterThan(0)
  await expect.poll(probes).toBeGreaterThan(afterRead)
})
