import { expect, it, onTestFinished } from 'vitest'
import { agentIn, temporaryFolder, testConfig, useSite } from '../browser/support/browser.ts'
import { testComputer } from '../support/computer.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import { nobodyPlaysTheUser, user } from './support.ts'

const session = useSession()
const site = useSite()

it.skipIf(nobodyPlaysTheUser)('the stop key halts the browser tool, used alone, until the resume key', async () => {
  // Wine hears X input only while a window has the focus.
  await session.start()
  await session.ok({ action: 'click', target: 'Customer' })
  const config = { ...testConfig, wineDesktop: runtimeOptions().wineDesktop }
  const computer = testComputer({ runtime: session.runtime, config, dataDir: await temporaryFolder() })
  onTestFinished(() => computer.dispose())
  const agent = agentIn(computer.conversation())
  const click = { action: 'click', selector: 'button' }
  await agent.go(site.page(`<button onclick="log('click')">Buy</button>`))
  let ended: string | undefined
  void agent.text({ action: 'wait', text: 'never', timeout_ms: 600_000 }).then((text) => (ended = text))
  try {
    // Nothing shows when Wine has begun to pass X's keys to a new hook, so the user presses until it answers.
    await expect
      .poll(() => user('key', 'ctrl+alt+q').then(() => ended))
      .toMatch(/^STOPPED: the user pressed the stop key/)
    expect(await agent.text({ action: 'stop', resume: true })).toContain('only they can lift')
    expect(await agent.text(click)).toMatch(/^STOPPED: the user .*not_sent/)
  } finally {
    await user('key', 'ctrl+alt+shift+r')
    await expect.poll(() => agent.text({ action: 'stop', resume: true })).toBe('ok resumed')
  }

  await agent.ok(click)
  await expect.poll(() => site.log).toEqual(['click'])
})
