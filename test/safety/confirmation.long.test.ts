import { expect, it } from 'vitest'
import type { Language } from '../../src/words/index.ts'
import { nobodyPlaysTheUser, user } from '../control/support.ts'
import { ownComputer } from '../support/own-computer.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import { onlooker } from './support/confirmation.ts'

const session = useSession({ allowApps: ['*'] })
const test = it.skipIf(nobodyPlaysTheUser)

function start() {
  const { userControls } = ownComputer(session.runtime, { wineDesktop: runtimeOptions().wineDesktop })
  const ask = (signal = new AbortController().signal, language: Language = 'en') =>
    userControls.confirm('Always allow "R&D 订单"?', language, signal)
  return { ask, ...onlooker(session.runtime) }
}

test("the person's click or Alt+Y confirms, and an abort closes the window", async () => {
  const { confirm, find, helper, ask } = start()
  const byMouse = ask(undefined, 'zh')
  expect(await confirm()).toMatch(/D 订单"\?\s+如果这不是你刚才的操作/)
  expect(await byMouse).toBe(true)

  const byKey = ask()
  await find()
  await user('key', 'alt+y')
  expect(await byKey).toBe(true)

  const withdrawn = new AbortController()
  const aborted = ask(withdrawn.signal)
  const { window } = await find()
  withdrawn.abort()
  expect(await aborted).toBe(false)
  await expect.poll(async () => (await helper.request('windows', {})).foreground).not.toBe(window)
})

test('the tool does not see the window, nothing that it can send confirms, and Enter cancels', async () => {
  const { find, helper, ask } = start()
  const answer = ask()
  const { window, button, point } = await find()
  expect(await session.ok({ action: 'windows' })).not.toContain(String(window))
  for (const call of [{ action: 'observe' }, { action: 'screenshot' }, { action: 'key', key: 'alt+y' }])
    await session.fails('WINDOW_NOT_FOUND', { ...call, window_id: window })

  await helper.request('control', { hwnd: button.hwnd, op: 'press' })
  await helper.request('pattern', { window, key: button.key, op: 'invoke' })
  await helper.request('input', {
    window,
    steps: [
      { kind: 'move', ...point },
      { kind: 'buttonDown', button: 'left' },
      { kind: 'buttonUp', button: 'left' },
      { kind: 'chord', keys: [{ vk: 0x12 }, { vk: 0x59 }] },
    ],
  })
  expect((await find()).window).toBe(window)
  await user('key', 'Return')
  expect(await answer).toBe(false)
})

test('a click that began before the window opened does not confirm', async () => {
  const { find, ask } = start()
  const first = ask()
  const { point } = await find()
  await user('key', 'Escape')
  expect(await first).toBe(false)

  await user('mousemove', point.x, point.y, 'mousedown', 1)
  const second = ask()
  await find().finally(() => user('mouseup', 1))
  await user('key', 'Escape')
  expect(await second).toBe(false)
})
