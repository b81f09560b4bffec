import type { Conversation } from '../../../core/api.ts'
import type { Runtime } from '../../../helper/runtime.ts'
import type { Config } from '../../../index.ts'
import { type FixtureOptions, openFixture } from '../../fixture/client.ts'
import type { Check } from '../check.ts'
import { Driver, type Scenarios } from './driver.ts'
import { elements } from './elements.ts'
import { input } from './input.ts'
import { dialogs, drawn, longLists } from './pages.ts'
import { reading } from './reading.ts'
import { windows } from './windows.ts'

const PAGES: readonly [FixtureOptions, Scenarios][] = [
  [{ page: 'main' }, { ...reading, ...elements, ...input }],
  [{ page: 'dynamic' }, { ...dialogs, ...windows }],
  [{ page: 'lists', rows: 1000 }, longLists],
  [{ page: 'drawn' }, drawn],
]

/** The user's config without the rules meant for an agent, and with nothing that stores or sends a picture. A denied app stays denied. */
export function selfTestConfig(config: Config, subject: 'test window' | 'apps'): Config {
  const denyApps = subject === 'apps' ? config.denyApps : []
  return { ...config, readOnly: false, denyApps, requireApprovalFor: [], visionModels: [], rememberTargets: false }
}

/** A page's checks share a window. One that fails may leave it in any state, so the next gets a new one. */
export function selfTestChecks(runtime: Runtime, converse: () => Conversation, signal: AbortSignal): Check[] {
  let spare: { driver: Driver; options: FixtureOptions } | undefined

  async function take(options: FixtureOptions): Promise<Driver> {
    const last = spare
    spare = undefined
    if (last?.options === options) return last.driver
    await last?.driver.fixture.close()
    return new Driver(await openFixture(runtime, options), converse(), signal)
  }

  return PAGES.flatMap(([options, scenarios]) =>
    Object.entries(scenarios).map(([name, scenario]) => ({
      name,
      async run() {
        const driver = await take(options)
        try {
          await driver.fixture.send('clearLog')
          await driver.ok({ action: 'observe', window_id: driver.fixture.hwnd })
          const detail = await scenario(driver)
          spare = { driver, options }
          return detail
        } catch (error) {
          await driver.fixture.close()
          throw error
        }
      },
    })),
  )
}
