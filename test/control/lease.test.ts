import { expect, it, onTestFinished } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'
import { held, longPress, ownComputer, readyForLongPress } from './support.ts'

const session = useSession()
const HOLDER = new RegExp(`"conversation \\d+ of process ${process.pid}"`)

it.each([
  ['the same helper', () => session.computer.conversation()],
  ['another helper', () => ownComputer(session.runtime).conversation],
])('a conversation on %s is refused global input, and nothing else', async (_, converse) => {
  const other = await session.open({ page: 'dynamic', x: 800 })
  const app = await session.start()
  const rival = converse()
  const call = (args) => rival.call({ window_id: other.hwnd, ...args })
  const abort = new AbortController()
  onTestFinished(() => abort.abort())
  await readyForLongPress(session, app)
  const pressing = session.call(longPress(app), { signal: abort.signal })
  await expect.poll(() => held(app)).toEqual(['shift', 'left'])

  for (const global of [
    { action: 'type', target: 'Digits', text: '1' },
    { action: 'click', target: 'Digits', button: 'right' },
    { action: 'window', op: 'activate' },
  ]) {
    const { text } = await call(global)
    expect(text).toMatch(/^DESKTOP_BUSY: .*not_sent/)
    expect(text).toMatch(HOLDER)
  }
  expect((await rival.call({ action: 'status' })).text).toMatch(HOLDER)
  expect((await call({ action: 'observe' })).text).toContain('edit "Digits"')
  expect(await other.state()).toMatchObject({ characters: '', foreground: app.hwnd })
  expect((await call({ action: 'click', target: 'Rebuild', background: true })).text).toMatch(/^ok click/)
  expect(await eventsOf(other, 'rebuild', 'click')).toHaveLength(1)
  expect(await held(app)).toEqual(['shift', 'left'])

  abort.abort()
  expect((await pressing).code).toBe('STOPPED')
  expect((await call({ action: 'type', target: 'Digits', text: '2' })).text).toMatch(/^ok type/)
})

it('a batch keeps the desktop between its steps, until its helper dies', async () => {
  const app = await session.start()
  const { conversation, helpers } = ownComputer(session.runtime)
  const steps = [
    { action: 'click', target: 'Canvas' },
    { action: 'wait', delay_ms: 100_000 },
  ]
  void conversation.call({ action: 'batch', window_id: app.hwnd, steps })
  await expect.poll(() => eventsOf(app, 'canvas', 'mouseUp')).toHaveLength(1)
  await session.fails('DESKTOP_BUSY', { action: 'key', key: 'a' })

  helpers[0].kill()
  await expect.poll(() => session.ok({ action: 'status' })).toContain('mouse and keyboard: free')
  await session.ok({ action: 'key', key: 'a' })
})
