import { createInterface } from 'node:readline'
import { expect, it, onTestFinished } from 'vitest'
import { testComputer } from '../support/computer.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'
import { watchHelpers } from '../support/watched-runtime.ts'

const session = useSession()

function ownComputer(config = {}) {
  const runtime = watchHelpers(session.runtime)
  const computer = testComputer({ runtime, config })
  onTestFinished(() => computer.dispose())
  return { computer, helpers: runtime.helpers, conversation: computer.conversation() }
}

it('a frozen app costs one request, and the next to another app works', async () => {
  const frozen = await session.start()
  const other = await session.open({ page: 'form', x: 800 })
  await frozen.send('freeze')
  expect(await session.fails('TIMEOUT', { action: 'click', target: 'Save' })).toMatch(
    /is not responding \(dispatch=not_sent\)/,
  )
  expect(await session.ok({ action: 'windows' })).toContain(frozen.title)
  await session.ok({ action: 'set_value', window_id: other.hwnd, target: 'Email', value: 'a@example.org' })
  expect((await other.state()).fields.email).toBe('a@example.org')
  await frozen.send('thaw')
  expect(await eventsOf(frozen, 'save')).toEqual([])
})

it('the watchdog abandons a stuck worker, which sends nothing when it wakes', async () => {
  const app = await session.open()
  const { hwnd } = (await app.state()).controls.save
  const helper = await session.runtime.start('helper')
  const replies = createInterface({ input: helper.stdout })[Symbol.asyncIterator]()
  const ask = async (method, args, timeoutMs) => {
    helper.stdin.write(`${JSON.stringify({ id: 1, method, args, timeoutMs })}\n`)
    return JSON.parse((await replies.next()).value)
  }
  await ask('windows', {}, 30_000)
  await app.send('freeze')
  expect(await ask('control', { hwnd, op: 'press' }, 300)).toMatchObject({
    code: 'TIMEOUT',
    possiblySent: false,
    exiting: false,
  })
  await app.send('thaw')
  expect(
    (await ask('tree', { window: app.hwnd, maxNodes: 100, budgetMs: 10_000 }, 30_000)).result.nodes.length,
  ).toBeGreaterThan(10)
  expect(await eventsOf(app, 'save')).toEqual([])
})

it('the helper answers a bad line and an unknown method, and exits when stdin ends or it is idle', async () => {
  const helper = await session.runtime.start('helper')
  const replies = createInterface({ input: helper.stdout })[Symbol.asyncIterator]()
  for (const line of [
    'not json',
    '{"id":2,"method":"fly","timeoutMs":30000,"args":{}}',
    '{"id":3,"method":"tree","timeoutMs":30000,"args":{"window":"x"}}',
  ]) {
    helper.stdin.write(`${line}\n`)
    expect(JSON.parse((await replies.next()).value).code).toBe('INVALID_ARGUMENT')
  }
  helper.stdin.end()
  expect((await helper.exited).exitCode).toBe(0)
  expect((await (await session.runtime.start('helper', ['--idle-ms', '100'])).exited).exitCode).toBe(0)
})

it('one helper serves every call once warmed, and ends with the computer', async () => {
  const { computer, conversation, helpers } = ownComputer()
  await computer.warm()
  expect(helpers).toHaveLength(1)
  expect((await conversation.call({ action: 'windows' })).ok).toBe(true)
  await computer.dispose()
  expect([helpers.length, (await helpers[0].exited).exitCode]).toEqual([1, 0])
  expect((await conversation.call({ action: 'windows' })).code).toBe('STOPPED')
})

it.each([
  ['is killed', {}, (helper) => helper.kill()],
  ['has exited for idleness', { idleMs: 1000 }, () => {}],
])('an index outlives a helper that %s', async (_, config, end) => {
  const app = await session.open()
  const { conversation, helpers } = ownComputer(config)
  const view = await conversation.call({ action: 'observe', window_id: app.hwnd })
  end(helpers[0])
  await helpers[0].exited
  const answer = await conversation.call({ action: 'click', element_index: indexOf(view.text, 'tab "Advanced"') })
  expect(answer.ok, answer.text).toBe(true)
  expect((await app.state()).fields.settings).toBe('Advanced')
})
