import { afterEach, describe, expect, it } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'
import {
  expectTypedAsTold,
  held,
  longPress,
  longTyping,
  nobodyPlaysTheUser,
  ownComputer,
  readyForLongPress,
  typingHasBegun,
  user,
} from './support.ts'

const session = useSession({ typeDelayMs: 10 })
const status = () => session.ok({ action: 'status' })

/** Nothing shows when Wine has begun to pass X's keys to a new hook or window, so the user presses until it answers. */
const statusAfter = (key: string) => () => user('key', key).then(status)

async function resume() {
  await expect.poll(statusAfter('ctrl+alt+shift+r')).not.toContain('stopped by the user')
}

describe.skipIf(nobodyPlaysTheUser)('the stop key (needs input that is not injected)', () => {
  // The stop would outlast this file. Wine hears X input only while a window is open.
  afterEach(async () => {
    if ((await status()).includes('stopped by the user')) await resume()
  })

  it('halts typing in a batch, says how much was sent, and holds until the resume key', async () => {
    const app = await session.start()
    const save = { action: 'click', window_id: app.hwnd, target: 'Save' }
    const running = session.fails('STOPPED', { action: 'batch', steps: [longTyping(app), save] })
    await typingHasBegun(app)
    // One finger after another, as a person does it.
    await user('key', '--delay', 300, 'ctrl+alt+q')
    const answer = await running
    expect(answer).toMatch(/step 1 of 2: the user pressed the stop key, after .*possibly_sent.*ctrl\+alt\+shift\+r/)
    await expectTypedAsTold(app, answer)

    await user('key', 'ctrl+alt+q', 'ctrl+alt+q', 'ctrl+alt+shift+q', 'ctrl+alt+r')
    expect(await session.fails('STOPPED', { action: 'stop', resume: true })).toContain('only they can lift')
    expect((await session.computer.conversation().call(save)).text).toMatch(/^STOPPED: the user .*not_sent/)
    expect(await session.ok({ action: 'observe' })).toContain('button "Save"')
    expect(await eventsOf(app, 'save')).toEqual([])
    expect((await app.state()).keys.filter(({ virtualKey, down }) => virtualKey === 81 && down)).toEqual([])

    await resume()
    await session.ok(save)
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
  })

  it('is heard by every helper, ends a wait, and releases what is held', async () => {
    const app = await session.start()
    const other = ownComputer(session.runtime)
    await other.computer.warm()
    const waiting = other.conversation.call({ action: 'wait', delay_ms: 100_000 })
    await readyForLongPress(session, app)
    const pressing = session.fails('STOPPED', longPress(app))
    await expect.poll(() => held(app)).toEqual(['shift', 'left'])
    await user('key', 'ctrl+alt+q')
    expect(await pressing).toMatch(/the user pressed the stop key, after \d of \d input steps/)
    expect((await waiting).text).toMatch(/^STOPPED: the user pressed the stop key/)
    await expect.poll(() => held(app)).toEqual([])
  })

  it('can be configured, and its stop outlives the helper that heard it', async () => {
    const app = await session.start()
    const first = ownComputer(session.runtime, { stopKey: 'F9' })
    await first.computer.warm()
    await expect.poll(statusAfter('F9')).toContain('stopped by the user')
    first.helpers[0].kill()
    await first.helpers[0].exited
    const answer = await first.conversation.call({ action: 'click', window_id: app.hwnd, target: 'Save' })
    expect([answer.code, first.helpers.length]).toEqual(['STOPPED', 2])
  })
})

describe.skipIf(nobodyPlaysTheUser)('the real mouse (needs input that is not injected)', () => {
  it('stops typing when it is taken, but not when it jitters, and leaves no lasting stop', async () => {
    const app = await session.start()
    await user('mousemove', 300, 300)
    await expect.poll(async () => (await app.state()).cursor).toEqual({ x: 300, y: 300 })
    const running = session.fails('STOPPED', longTyping(app))
    await typingHasBegun(app)
    await user('mousemove', 305, 296)
    await expect.poll(async () => (await app.state()).cursor).toEqual({ x: 305, y: 296 })
    const typed = async () => (await app.state()).characters.length
    const atJitter = await typed()
    await expect.poll(typed).toBeGreaterThan(atJitter + 5)

    await user('mousemove', 150, 200)
    const answer = await running
    expect(answer).toContain('the user took the mouse')
    await expectTypedAsTold(app, answer)
    await session.ok({ action: 'click', target: 'Save' })
  })
})

it('injected keys do not press the stop key', async () => {
  const app = await session.start()
  await session.ok({ action: 'key', key: 'ctrl+alt+q' })
  expect((await app.state()).keys).toContainEqual(expect.objectContaining({ virtualKey: 81, down: true }))
  expect(await status()).toMatch(/^stop key ctrl\+alt\+q$/m)
})

it("the host's abort halts typing, and releases what is held", async () => {
  const app = await session.start()
  const typing = new AbortController()
  const typed = session.call(longTyping(app), { signal: typing.signal })
  await typingHasBegun(app)
  typing.abort()
  await expectTypedAsTold(app, (await typed).text)

  const pressing = new AbortController()
  await readyForLongPress(session, app)
  const pressed = session.call(longPress(app), { signal: pressing.signal })
  await expect.poll(() => held(app)).toEqual(['shift', 'left'])
  pressing.abort()
  expect((await pressed).text).toMatch(/^STOPPED: the call was cancelled, after .*possibly_sent/)
  await expect.poll(() => held(app)).toEqual([])
})

it('typing stops when another app comes to the front', async () => {
  const other = await session.open({ page: 'form', x: 800 })
  const app = await session.start()
  const running = session.fails('FOREGROUND_DENIED', longTyping(app))
  await typingHasBegun(app)
  await other.send('activate')
  expect(await running).toMatch(new RegExp(`"${other.title}" came to the front, after \\d+ of 5000 characters`))
  // One keystroke may be under way between the check and the change.
  expect((await other.state()).characters.length).toBeLessThanOrEqual(1)
})
