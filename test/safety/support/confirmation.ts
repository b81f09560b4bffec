import { expect, onTestFinished, vi } from 'vitest'
import { HelperClient } from '../../../src/helper/client.ts'
import type { RawNode } from '../../../src/helper/protocol.ts'
import type { Runtime } from '../../../src/helper/runtime.ts'
import { centre } from '../../../src/view/geometry.ts'
import { user } from '../../control/support.ts'
import { AMPLE_TIMEOUT_MS } from '../../support/computer.ts'

/** A second helper, for one test, which reads the confirmation window as a person's eyes would. */
export function onlooker(runtime: Runtime) {
  const helper = new HelperClient(runtime, { timeoutMs: AMPLE_TIMEOUT_MS, idleMs: 600_000 })
  onTestFinished(() => helper.dispose())

  /** Waits until the window is in front and can be confirmed. */
  const find = () =>
    vi.waitFor(
      async () => {
        const { foreground: window } = await helper.request('windows', {})
        const { nodes } = await helper.request('tree', { window, maxNodes: 50, budgetMs: AMPLE_TIMEOUT_MS })
        const button = nodes.find(({ name }) => name?.endsWith('(Alt+Y)')) as RawNode
        expect(button).toBeDefined()
        expect(button.states).not.toContain('disabled')
        return { window, button, point: centre(button.bounds), text: nodes.map(({ name }) => name).join('\n') }
      },
      { timeout: AMPLE_TIMEOUT_MS, interval: 200 },
    )

  /** Clicks Confirm with the person's own mouse, and returns what the window said. */
  async function confirm(): Promise<string> {
    const { point, text } = await find()
    await user('mousemove', point.x, point.y, 'click', 1)
    return text
  }
  return { helper, find, confirm }
}
