import { afterAll, beforeAll } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import type { Ask } from '../../src/helper/methods.ts'
import type { Frame } from '../../src/helper/pixel-protocol.ts'
import type { Runtime } from '../../src/helper/runtime.ts'
import { createRuntime, startWineDesktop } from '../../src/helper/runtimes/index.ts'
import { centre } from '../../src/view/geometry.ts'
import { type DrawnItem, type DrawnState, type Fixture, openFixture } from '../support/fixture.ts'
import { runtimeOptions } from '../support/runtime.ts'

export interface DrawnPage {
  runtime: Runtime
  fixture: Fixture
  ask: Ask
  drawn(): Promise<DrawnState>
  grab(): Promise<Frame>
  click(item: DrawnItem): Promise<void>
}

/** One drawn page and one helper for a suite. With `dpi`, on a Wine desktop of its own. */
export function useDrawnPage(dpi?: number): DrawnPage {
  let helper: HelperClient
  let desktop: Awaited<ReturnType<typeof startWineDesktop>> | undefined
  const page = {
    ask: (method, args) => helper.request(method, args),
    drawn: async () => (await page.fixture.state()).drawn as DrawnState,
    grab: () => page.ask('grab', { window: page.fixture.hwnd, popups: [], mayRaise: true }),
    async click(item) {
      const window = page.fixture.hwnd
      const point = centre((await page.drawn()).items[item])
      await page.ask('input', {
        window,
        steps: [
          { kind: 'move', ...point },
          { kind: 'buttonDown', button: 'left' },
          { kind: 'buttonUp', button: 'left' },
        ],
      })
    },
  } as DrawnPage
  beforeAll(async () => {
    desktop = dpi ? await startWineDesktop({ dpi }) : undefined
    page.runtime = createRuntime({ ...runtimeOptions(), ...(desktop && { wineDesktop: desktop }) })
    helper = new HelperClient(page.runtime, { timeoutMs: 30_000, idleMs: 60_000 })
    page.fixture = await openFixture(page.runtime, { page: 'drawn' })
  })
  afterAll(async () => {
    await page.fixture?.close()
    await helper?.dispose()
    await page.runtime?.dispose()
    await desktop?.stop()
  })
  return page
}
