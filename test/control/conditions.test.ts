// Neither a UAC prompt nor a locked session can be had in a test, so the helper's report of them is stood in for.
import { expect, it } from 'vitest'
import { Connection } from '../../src/helper/connection.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()
const [MEDIUM, HIGH] = [0x2000, 0x3000]

function under(conditions: { desktop: string; level: number }) {
  return interceptedConversation(session.runtime, ({ method, args }) => {
    if (method !== 'conditions') return undefined
    const windowIntegrity = (args.windows as number[]).map(() => conditions.level)
    return { stopped: false, desktop: conditions.desktop, integrity: MEDIUM, windowIntegrity }
  })
}

it('the helper reads an open desktop, and its own level in an app that was started as it was', async () => {
  const app = await session.open()
  const helper = new Connection(await session.runtime.start('helper'))
  const conditions = await helper.exchange('conditions', { windows: [app.hwnd, 0] }, 30_000)
  await helper.close()
  expect([MEDIUM, HIGH]).toContain(conditions.integrity)
  expect(conditions).toMatchObject({ desktop: 'open', windowIntegrity: [conditions.integrity, -1] })
  expect(await session.ok({ action: 'status' })).toMatch(/^desktop open; .* free; integrity (medium|high)$/m)
})

it('an elevated window is neither observed nor acted on, but can be captured', async () => {
  const app = await session.open()
  const conditions = { desktop: 'open', level: HIGH }
  const conversation = under(conditions)
  const call = (args) => conversation.call({ window_id: app.hwnd, ...args })
  expect((await call({ action: 'observe' })).text).toMatch(
    new RegExp(`^ELEVATED_TARGET: window \\d+ "${app.title}" runs above this tool's medium integrity`),
  )
  for (const args of [
    { action: 'click', target: 'Save' },
    { action: 'key', key: 'a' },
    { action: 'window', op: 'close' },
  ])
    expect((await call(args)).text).toMatch(/^ELEVATED_TARGET: .*not_sent/)
  expect((await call({ action: 'screenshot' })).image).toBeDefined()
  expect(await app.state()).toMatchObject({ events: [], keys: [] })

  conditions.level = 0x1000
  expect((await call({ action: 'click', target: 'Save' })).ok).toBe(true)
})

it('a locked, secure or disconnected desktop refuses capture and input; only the last takes a background click', async () => {
  const app = await session.open()
  const conditions = { desktop: 'open', level: MEDIUM }
  const conversation = under(conditions)
  const call = (args) => conversation.call({ window_id: app.hwnd, ...args })
  for (const [desktop, next, click] of [
    ['locked', 'unlock', 'DESKTOP_LOCKED'],
    ['secure', 'answer or close', 'DESKTOP_LOCKED'],
    ['disconnected', 'may still work', undefined],
  ]) {
    conditions.desktop = desktop
    expect((await call({ action: 'screenshot' })).text).toMatch(new RegExp(`^DESKTOP_LOCKED: .*Next: .*${next}`))
    expect((await call({ action: 'key', key: 'a' })).text).toMatch(/^DESKTOP_LOCKED: .*not_sent/)
    expect((await call({ action: 'click', target: 'Save', background: true })).code).toBe(click)
    expect((await call({ action: 'observe' })).ok).toBe(true)
  }
  expect((await app.state()).keys).toEqual([])
  expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
})
