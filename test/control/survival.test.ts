import { createInterface } from 'node:readline'
import { PassThrough, Readable } from 'node:stream'
import { expect, it } from 'vitest'
import { Connection, MAX_REQUEST_BYTES } from '../../src/helper/connection.ts'
import type { RunningProgram, Runtime } from '../../src/helper/runtime.ts'
import { cli, converse, onSharedDesktop, scratch } from '../cli/command.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { watchHelpers } from '../support/watched-runtime.ts'
import { held, longPress, ownComputer, readyForLongPress } from './support.ts'

const session = useSession()
const LOST = /^INTERNAL: the helper was lost.*dispatch=possibly_sent/

/** The real runtime, with `change` applied to each helper that it starts. */
function tampered(change: (helper: RunningProgram) => RunningProgram): Runtime {
  return { ...session.runtime, start: async (name, args) => change(await session.runtime.start(name, args)) }
}

it('a helper killed in a drag or a chord leaves nothing down, and nothing is repeated', async () => {
  const app = await session.open()
  const { conversation, helpers } = ownComputer(session.runtime)
  const call = (args) => conversation.call({ window_id: app.hwnd, ...args })
  for (const [args, down] of [
    [{ action: 'drag', target: 'Canvas', to_target: 'Notes', hold_ms: 60_000 }, ['left']],
    [{ action: 'key', key: 'ctrl+shift+b', hold_ms: 60_000 }, ['ctrl', 'shift']],
  ]) {
    const running = call(args)
    await expect.poll(() => held(app)).toEqual(down)
    helpers.at(-1).kill()
    expect((await running).text).toMatch(LOST)
    await expect.poll(() => held(app)).toEqual([])
  }
  expect((await call({ action: 'type', target: 'Customer', text: 'next' })).text).toContain('effect=confirmed')
  expect(await eventsOf(app, 'canvas', 'mouseDown')).toHaveLength(1)
  const presses = (await app.state()).keys.filter(({ virtualKey }) => virtualKey === 66)
  expect(presses.map(({ down }) => down)).toEqual([true, false])
})

it("a helper killed in a paste has the user's clipboard given back, and does not paste again", async () => {
  const app = await session.open()
  await app.send('clipboard', { text: 'mine', custom: 'private' })
  const { conversation, helpers } = ownComputer(session.runtime)
  const call = (args) => conversation.call({ window_id: app.hwnd, ...args })
  const presses = async () => (await app.state()).keys.filter(({ virtualKey, down }) => virtualKey === 86 && down)
  // A button never reads the clipboard, so the helper is still waiting for that.
  const running = call({ action: 'paste', target: 'button:Save', text: 'lost' })
  await expect.poll(presses).toHaveLength(1)
  helpers[0].kill()
  const { text } = await running
  expect(text).toMatch(LOST)
  expect(await app.send('clipboard', {})).toMatchObject({ text: 'mine', custom: 'private' })
  expect([await held(app), (await presses()).length]).toEqual([[], 1])
  expect((await call({ action: 'paste', target: 'Customer', text: 'next' })).text).toContain('effect=confirmed')
})

it('a killed host leaves no helper behind', async () => {
  const app = await session.open()
  const status = () => session.ok({ action: 'status' })
  const host = cli(['run', '--json', ...(await onSharedDesktop())], await scratch())
  const run = converse(host)
  await readyForLongPress(run, app)
  run.send(longPress(app))
  await expect.poll(() => held(app)).toEqual(['shift', 'left'])
  expect(await status()).toContain(`of process ${host.pid}"`)

  host.kill('SIGKILL')
  // Nobody is left to give the lease back, so only the end of the helper's process frees it.
  await expect.poll(status).toContain('mouse and keyboard: free')
  await expect.poll(() => held(app)).toEqual([])
})

it('an app that closes in the middle of a read is reported as gone', async () => {
  const app = await session.open({ page: 'lists' })
  const conversation = interceptedConversation(session.runtime, async ({ method }) => {
    if (method === 'rows') await app.close()
    return undefined
  })
  const answer = await conversation.call({ action: 'read', window_id: app.hwnd, target: 'Orders' })
  expect(answer.text).toMatch(/^ELEMENT_UNAVAILABLE/)
  expect((await conversation.call({ action: 'windows' })).text).not.toContain(app.title)
})

it('garbage on stdout is skipped, and an endless line costs the helper that wrote it', async () => {
  const outputs: PassThrough[] = []
  const runtime = tampered((helper) => {
    const stdout = new PassThrough()
    outputs.push(stdout)
    createInterface({ input: helper.stdout }).on('line', (line) => {
      stdout.write(Buffer.from([0xff, 0xfe, 0, 10]))
      stdout.write(`{"id":"x"}\nnull\nloaded {hook.dll} ${line}\r\n`)
    })
    return { ...helper, stdout }
  })
  const { conversation, helpers } = ownComputer(runtime)
  expect((await conversation.call({ action: 'status' })).text).toContain('monitor')
  expect(helpers).toHaveLength(1)

  const endless = new Readable({ read: () => void setImmediate(() => endless.push(Buffer.alloc(2 ** 20, 'x'))) })
  endless.pipe(outputs[0])
  await helpers[0].exited
  endless.destroy()
  expect((await conversation.call({ action: 'status' })).text).toContain('monitor')
})

it('a helper that dies at every start is tried less and less often, and the answer says why', async () => {
  const watched = watchHelpers(session.runtime)
  const { conversation } = ownComputer({ ...watched, start: (name) => watched.start(name, ['--idle-ms', 'never']) })
  const windows = async () => (await conversation.call({ action: 'windows' })).text
  const answers = [await windows(), await windows(), await windows()]
  expect(answers[0]).toMatch(/^HELPER_BLOCKED: the helper does not start: it ended with code .*FormatException.* 1 s/)
  expect([new Set(answers).size, watched.helpers.length]).toEqual([1, 1])
  await expect.poll(windows).toContain('not tried again for 2 s')
  expect(watched.helpers).toHaveLength(2)
})

it('20 calls at once, from four conversations, each get their own answer from one helper', async () => {
  const app = await session.open()
  const { computer, helpers } = ownComputer(session.runtime)
  const conversations = Array.from({ length: 4 }, () => computer.conversation())
  const calls = [
    // Only one conversation at a time may have the real mouse.
    [{ action: 'click', window_id: app.hwnd, target: 'Save', background: true }, /^ok click/],
    [{ action: 'windows' }, /^window \d+/],
    [{ action: 'status' }, /^platform/],
    [{ action: 'apps' }, /^pid \d+/],
    [{ action: 'observe', window_id: app.hwnd }, /edit "Customer"/],
  ]
  await Promise.all(
    conversations.flatMap((conversation) =>
      calls.map(async ([call, answer]) => expect((await conversation.call(call)).text).toMatch(answer)),
    ),
  )
  expect([(await eventsOf(app, 'save', 'click')).length, helpers.length]).toEqual([4, 1])
})

it('a request past the size limit is refused on both sides, and the next is served', async () => {
  const helper = await session.runtime.start('helper')
  const replies = createInterface({ input: helper.stdout })[Symbol.asyncIterator]()
  const text = 'x'.repeat(MAX_REQUEST_BYTES)
  helper.stdin.write(`${JSON.stringify({ id: 9, method: 'windows', timeoutMs: 30_000, args: { text } })}\n`)
  expect(JSON.parse((await replies.next()).value)).toMatchObject({
    code: 'INVALID_ARGUMENT',
    message: `the request is longer than ${MAX_REQUEST_BYTES} bytes`,
  })
  const connection = new Connection(helper)
  await expect(connection.exchange('windows', { text }, 30_000)).rejects.toThrow('larger than 16 MB')
  expect(await connection.exchange('windows', {}, 30_000)).toHaveProperty('windows')
  await connection.close()
})
