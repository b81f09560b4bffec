import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { ownComputer } from '../support/own-computer.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const VALUE = 'Tr0ub4dor "&" 密'
const FIXTURE_APPS = ['Fixture.exe', 'dotnet.exe']

beforeEach(() => void vi.stubEnv('TEST_SECRET', VALUE))
afterEach(() => void vi.unstubAllEnvs())

async function start(secret = {}, config = {}) {
  const app = await session.open()
  const secrets = { login: { env: 'TEST_SECRET', apps: FIXTURE_APPS, ...secret } }
  const conversation = ownComputer(session.runtime, { secrets, ...config }).conversation()
  const answers = []
  const call = async (args) => {
    answers.push(await conversation.call(args))
    return answers.at(-1)
  }
  await call({ action: 'observe', window_id: app.hwnd })
  return { app, call, everything: () => answers.map(({ text }) => text).join('\n') }
}

it.each(['type', 'set_value'])(
  '%s enters a secret into a password field, past the model and the clipboard',
  async (action) => {
    const { app, call, everything } = await start({}, { typing: 'clipboard' })
    await app.send('clipboard', { text: 'mine' })
    const answer = await call({ action, target: 'Password', secret: 'login' })
    expect(answer.text).toMatch(/^ok .* via=keyboard /)
    await expect.poll(async () => (await app.state()).controls.password.text).toBe(VALUE)
    expect((await app.send('clipboard', {})).text).toBe('mine')
    await call({ action: 'observe', full: true })
    expect(everything()).not.toContain('Tr0ub')
  },
)

it('refuses another field, whatever has the focus, another app, an unknown name and an unset variable', async () => {
  const { app, call } = await start()
  for (const args of [
    { action: 'type', target: 'Customer' },
    { action: 'set_value', target: 'Customer' },
    { action: 'type' },
  ]) {
    expect((await call({ ...args, secret: 'login' })).text).toMatch(/^APP_DENIED: .* is not a password field/)
  }
  expect((await call({ action: 'type', target: 'Password', secret: 'bank' })).text).toMatch(
    /^INVALID_ARGUMENT: secret: .*login/,
  )
  expect((await call({ action: 'type', target: 'Password', secret: 'login', text: 'x' })).code).toBe('INVALID_ARGUMENT')
  const password = { action: 'type', window_id: app.hwnd, target: 'Password', secret: 'login' }
  const using = (login) => ownComputer(session.runtime, { secrets: { login } }).conversation().call(password)
  expect((await using({ env: 'TEST_SECRET', apps: ['chrome', app.title] })).code).toBe('APP_DENIED')
  expect((await using({ env: 'TEST_UNSET', apps: FIXTURE_APPS })).text).toContain('TEST_UNSET is not set')
  expect(await app.state()).toMatchObject({ characters: '', events: [] })

  const { x, y } = (await app.state()).controls.customer.bounds
  const afterClick = await call({ action: 'type', x: x + 9, y: y + 9, space: 'screen', secret: 'login' })
  expect(afterClick.text).toMatch(/^APP_DENIED: .*dispatch=possibly_sent/)
  expect((await app.state()).characters).toBe('')
})

it('in an ordinary field, where config allows that, it is hidden from every way of reading', async () => {
  const { app, call, everything } = await start({ passwordFieldsOnly: false })
  expect((await call({ action: 'set_value', target: 'Customer', secret: 'login' })).text).toMatch(
    /effect=confirmed[\s\S]*value="<secret:login>"/,
  )
  expect((await call({ action: 'type', target: 'Notes', secret: 'login' })).text).toContain('effect=confirmed')
  expect((await app.state()).fields).toMatchObject({ customer: VALUE, notes: VALUE })
  await app.send('clipboard', { text: `copied ${VALUE}` })
  await app.send('setText', { text: `Signed in with ${VALUE}` })
  for (const args of [{ action: 'read', target: 'Notes' }, { action: 'clipboard' }, { action: 'windows' }]) {
    expect((await call(args)).text).toContain('<secret:login>')
  }
  await call({ action: 'key', target: 'Notes', key: 'BackSpace' })
  await call({ action: 'read', target: 'Notes' })
  expect((await call({ action: 'select', target: 'Customer', text: 'Tr0' })).code).toBe('PATTERN_UNAVAILABLE')
  expect((await app.state()).fields.notes).toBe(VALUE.slice(0, -1))
  expect(everything()).not.toContain('ub4dor')
  expect((await call({ action: 'find', text: 'Tr0' })).text).toContain('0 matches')
})
