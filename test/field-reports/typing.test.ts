import { expect, test } from 'vitest'
import { interceptedConversation } from '../support/intercept.ts'
import { useSession } from '../support/session.ts'
import { openAwkwardApp } from './support/awkward-app.ts'

const session = useSession()

const VK_CONTROL = 0x11
const VK_G = 0x47
const VK_K = 0x4b
const VK_PACKET = 0xe7

test('letters that the layout lacks are typed as characters, and the others as keys', async () => {
  const app = await session.start()
  const text = 'Google Chrome 12 Привет'
  const answer = await session.ok({ action: 'type', target: 'Customer', text })

  const { keys, controls } = await app.state()
  expect(controls.customer.text).toBe(text)
  const pressed = keys.map(({ virtualKey }) => virtualKey)
  expect(pressed).toEqual(expect.arrayContaining([VK_G, VK_PACKET]))
  expect(answer).toContain('effect=confirmed')
})

test("a shortcut's letter is not looked up in the layout, which may have no Latin letters", async () => {
  const app = await session.open()
  const steps = []
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    if (method === 'input') steps.push(...args.steps)
    return undefined
  })
  await conversation.call({ action: 'key', window_id: app.hwnd, key: 'ctrl+k' })

  expect(steps).toMatchObject([{ kind: 'chord', keys: [{ vk: VK_CONTROL }, { vk: VK_K }] }])
  expect((await app.state()).events.filter(({ event }) => event === 'shortcut')).toHaveLength(1)
})

test('text that turns into one repeated letter is an error, and paste gets it in', async () => {
  const app = await openAwkwardApp()
  const hello = { action: 'type', window_id: app.hwnd, target: 'Letter', text: 'hello' }
  expect(await session.fails('EXPECTATION_FAILED', hello)).toContain('holds "hhhhh"')
  expect(await app.text()).toBe('hhhhh')

  expect(await session.ok({ action: 'paste', text: ' again' })).toContain('effect=confirmed')
  expect(await app.text()).toBe('hhhhh again')
})

test('focus activates the window too, even when its control was focused there last', async () => {
  const app = await session.start()
  await session.ok({ action: 'focus', target: 'Notes' })
  const other = await session.open({ page: 'form' })
  await expect.poll(async () => (await app.state()).foreground).toBe(other.hwnd)

  expect(await session.ok({ action: 'focus', target: 'Notes' })).toContain('effect=confirmed')
  expect(await app.state()).toMatchObject({ focused: 'notes', foreground: app.hwnd })
})

test('focus is no success while another window keeps the foreground', async () => {
  const app = await session.start()
  const other = await session.open({ page: 'form' })
  await expect.poll(async () => (await app.state()).foreground).toBe(other.hwnd)
  await app.send('yieldForeground', { window: other.hwnd })

  expect((await session.call({ action: 'focus', target: 'Notes' })).code).toBe('FOREGROUND_DENIED')
})
