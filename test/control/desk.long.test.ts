import { join } from 'node:path'
import { afterEach, describe, expect, it, onTestFinished } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import { centre } from '../../src/view/geometry.ts'
import { createPlatformRuntime } from '../build/platform.ts'
import { startProbe } from '../runtime/probe.ts'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import type { Fixture } from '../support/fixture.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { findColour } from '../support/pictures.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { eventsOf, useSession } from '../support/session.ts'
import { nobodyPlaysTheUser, ownComputer, user } from './support.ts'

const session = useSession()
const HOME = { x: 1100, y: 700 }
const NOTICE_BLUE = [0x1e, 0x4b, 0xc8]

async function deskOf(app: Fixture) {
  const { cursor, foreground } = await app.state()
  return { cursor, foreground }
}

async function pointAt(app: Fixture, { x, y }): Promise<void> {
  await user('mousemove', x, y)
  await expect.poll(async () => (await deskOf(app)).cursor).toEqual({ x, y })
}

/** The app that the agent works in, behind the window that the user has in front. */
async function twoWindows() {
  const app = await session.start()
  const own = await session.open({ page: 'form', x: 800 })
  await pointAt(app, HOME)
  const asLeft = { cursor: HOME, foreground: own.hwnd }
  await expect.poll(() => deskOf(app)).toEqual(asLeft)
  return { app, own, isAsLeft: () => expect.poll(() => deskOf(app)).toEqual(asLeft) }
}

describe.skipIf(nobodyPlaysTheUser)('the pointer and the foreground (needs input that is not injected)', () => {
  it('go back after each call, and the next keys still go where the last did', async () => {
    const { app, own, isAsLeft } = await twoWindows()
    await session.ok({ action: 'click', target: 'Save' })
    await isAsLeft()
    await session.ok({ action: 'type', target: 'Customer', text: 'Ad' })
    await isAsLeft()
    expect(await session.ok({ action: 'observe' })).toMatch(/edit "Customer" value="Ad" focused/)
    expect(await session.ok({ action: 'type', text: 'a' })).toContain('effect=confirmed')
    await isAsLeft()
    expect([(await app.state()).controls.customer.text, (await own.state()).characters]).toEqual(['Ada', ''])
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
  })

  it('stay for an open list, and go back when a later call has closed it', async () => {
    const { app, isAsLeft } = await twoWindows()
    await session.ok({ action: 'expand', target: 'Country' })
    expect(await app.state()).toMatchObject({ foreground: app.hwnd, controls: { country: { open: true } } })
    await session.ok({ action: 'collapse', target: 'Country' })
    await isAsLeft()
  })

  it('stay where hover and focus have put them', async () => {
    const { app, own, isAsLeft } = await twoWindows()
    await session.ok({ action: 'hover', target: 'Canvas', dx: 0, dy: 5 })
    await session.ok({ action: 'focus', target: 'Notes' })
    await session.ok({ action: 'type', text: 'a' })
    const { cursor, foreground } = await deskOf(app)
    expect([cursor.x < 800, foreground]).toEqual([true, app.hwnd])

    await own.send('activate')
    await pointAt(app, HOME)
    await isAsLeft()
    await session.ok({ action: 'hover', target: 'Save' })
    expect(await deskOf(app)).toMatchObject({ foreground: app.hwnd, cursor: expect.not.objectContaining(HOME) })
    await session.ok({ action: 'click', target: 'Save' })
    await isAsLeft()
  })

  it('do not take the next call out of a dialog that is not modal', async () => {
    const own = await session.open({ page: 'form', x: 800 })
    await session.ok({ action: 'launch', app: 'notepad' })
    const notepad = (await own.state()).foreground
    await own.send('activate')
    await expect.poll(async () => (await deskOf(own)).foreground).toBe(own.hwnd)
    try {
      await session.ok({ action: 'key', key: 'ctrl+f', expect: 'Find Next' })
      await session.ok({ action: 'type', text: 'wo' })
      await expect.poll(async () => (await deskOf(own)).foreground).toBe(own.hwnd)
      expect(await session.ok({ action: 'type', text: 'rd' })).toMatch(/^ok type dialog \d+ "Find" .*value="word"/s)
    } finally {
      await own.send('closeWindow', { window: notepad })
      await expect.poll(async () => (await own.send('desktop')).windows.map(({ hwnd }) => hwnd)).not.toContain(notepad)
    }
  })

  it('are left to a user who has moved on meanwhile', async () => {
    const third = await session.open({ page: 'dynamic', x: 800, y: 400 })
    const { app } = await twoWindows()
    const elsewhere = { x: 1200, y: 60 }
    const conversation = interceptedConversation(session.runtime, async ({ method }) => {
      if (method !== 'leaveDesktop') return undefined
      await third.send('activate')
      await pointAt(app, elsewhere)
      await expect.poll(async () => (await deskOf(app)).foreground).toBe(third.hwnd)
      return undefined
    })
    expect((await conversation.call({ action: 'click', window_id: app.hwnd, target: 'Save' })).ok).toBe(true)
    expect(await deskOf(app)).toEqual({ cursor: elsewhere, foreground: third.hwnd })
  })
})

describe.skipIf(nobodyPlaysTheUser)('an app that reacts to the hand-back (needs input that is not injected)', () => {
  const type = (text: string, target?: string) => session.ok({ action: 'type', text, target })

  async function touchyApp() {
    const options = runtimeOptions()
    const dataDir = join(options.dataDir, 'touchy')
    const runtime = createPlatformRuntime({ ...options, dataDir }, join(import.meta.dirname, 'touchy-app'))
    onTestFinished(() => runtime.dispose())
    const { ask } = await startProbe(runtime)
    const window_id = Number(await ask('hwnd'))
    const own = await session.open({ page: 'form', x: 800 })
    const isInFront = (hwnd: number) => expect.poll(async () => (await deskOf(own)).foreground).toBe(hwnd)
    await isInFront(own.hwnd)
    await session.ok({ action: 'observe', window_id })
    // A pointer that rests in the app could pass for a user who has gone there.
    await pointAt(own, HOME)
    return { ask, own, isInFront }
  }

  it.each(['Rename', 'Palette'])('keeps it for the editor that %s opens, until that closes', async (target) => {
    const { ask, own, isInFront } = await touchyApp()
    await session.ok({ action: 'click', target })
    const app = target === 'Palette' ? target : 'Touchy'
    await session.ok({ action: 'type', app, text: 'Ad' })
    await type('a')
    await session.ok({ action: 'key', key: 'Return' })
    expect(await ask('Result')).toBe('Ada')
    await isInFront(own.hwnd)
  })

  it('does not keep it for a menu that a failed call has opened', async () => {
    const { own, isInFront } = await touchyApp()
    await session.fails('TARGET_NOT_FOUND', { action: 'menu', target: 'Send > Print' })
    await isInFront(own.hwnd)
  })

  it('fails the entry that it dropped, and keeps the foreground in such a field from then on', async () => {
    const { ask, own, isInFront } = await touchyApp()
    expect(await session.fails('EXPECTATION_FAILED', { action: 'type', target: 'Search', text: 'Ad' })).toMatch(
      /dispatch=sent.*\n~ \[\d+\] edit "Search"/s,
    )
    await type('Ad')
    await type('a')
    expect(await ask('Search')).toBe('Ada')
    await session.ok({ action: 'click', target: 'Select all' })
    await isInFront(own.hwnd)
  })

  it.each([
    ['Amount', 'value="12.00"'],
    ['Code', 'The code is too short.'],
  ])('has what it did to %s told in the same answer', async (target, told) => {
    await touchyApp()
    expect((await type('12', target)).split('note: as the user got their window back')[1]).toContain(told)
  })

  it('gets the next keys in the same field, though it prefers another on coming to the front', async () => {
    const { ask } = await touchyApp()
    await session.ok({ action: 'click', target: 'Prefer notes' })
    await type('Os', 'City')
    await type('lo')
    expect([await ask('City'), await ask('Notes')]).toEqual(['Oslo', ''])
  })

  it('gets no keys that were meant for a field that has gone meanwhile', async () => {
    const { ask } = await touchyApp()
    await type('Os', 'City')
    await ask('hide City')
    expect(await session.fails('ELEMENT_UNAVAILABLE', { action: 'type', text: 'lo' })).toContain('not_sent')
    expect(await ask('Notes')).toBe('')
  })

  it('keeps a selection that was made while it was behind', async () => {
    const { ask } = await touchyApp()
    await type('old', 'Notes')
    await session.ok({ action: 'click', target: 'Select all', background: true })
    await type('new', 'Notes')
    expect(await ask('Notes')).toBe('new')
  })

  it('keeps its focus while another conversation works in another app', async () => {
    const other = await session.open({ x: 400, y: 300 })
    const { ask } = await touchyApp()
    await session.ok({ action: 'click', target: 'Prefer notes' })
    await type('Os', 'City')
    const click = { action: 'click', window_id: other.hwnd, target: 'Save' }
    expect((await session.computer.conversation().call(click)).ok).toBe(true)
    await type('lo')
    expect(await ask('City')).toBe('Oslo')
  })

  it('is no longer said to have the focus where we left it, once the user has been there', async () => {
    const { app, own, isAsLeft } = await twoWindows()
    await type('Ad', 'Customer')
    await app.send('activate')
    await app.send('focus', { control: 'notes' })
    await expect.poll(async () => (await deskOf(app)).foreground).toBe(app.hwnd)
    await session.ok({ action: 'windows' })
    await own.send('activate')
    await isAsLeft()
    expect(await session.ok({ action: 'observe' })).not.toContain('focused')
    await type('a')
    expect((await app.state()).controls.customer.text).toBe('Ad')
  })
})

describe.skipIf(nobodyPlaysTheUser)('a user who is typing (needs input that is not injected)', () => {
  afterEach(() => user('keyup', 'x'))

  it('keeps the keyboard until they pause', async () => {
    const { app, own } = await twoWindows()
    let asked = 0
    const conversation = interceptedConversation(session.runtime, ({ method }) => {
      if (method === 'conditions') asked++
      return undefined
    })
    await conversation.call({ action: 'windows' })
    // Wine 10 passes X's keys on only to a window that has had a real click.
    await pointAt(own, centre((await own.state()).controls.firstName.bounds))
    await user('click', 1)
    // Nothing shows when Wine has begun to pass X's keys to a window.
    await expect.poll(() => user('key', 'x').then(async () => (await own.state()).characters)).toContain('x')
    const { keys } = await own.state()
    await user('keydown', 'x')
    await expect.poll(async () => (await own.state()).keys.length).toBeGreaterThan(keys.length)
    const typed = conversation.call({ action: 'type', window_id: app.hwnd, target: 'Customer', text: 'Ada' })
    await expect.poll(() => asked).toBeGreaterThan(8)
    expect(await app.state()).toMatchObject({ characters: '', foreground: own.hwnd })
    await user('keyup', 'x')
    expect((await typed).text).toContain('effect=confirmed')
    expect((await app.state()).characters).toBe('Ada')
    expect((await own.state()).characters).toMatch(/^x+$/)
  })
})

it('the notice names the stop key, is in nothing that the agent sees or clicks, and ends with its helper', async () => {
  const app = await session.start({ x: 300, y: 0 })
  const { conversation, helpers } = ownComputer(session.runtime, { stopKey: 'ctrl+shift+f9' })
  const notices = async () => (await app.send('desktop')).windows.filter(({ title }) => title.includes('Ctrl+Shift+F9'))
  const steps = [
    { action: 'click', target: 'Save' },
    { action: 'wait', delay_ms: 100_000 },
  ]
  void conversation.call({ action: 'batch', window_id: app.hwnd, steps }, { language: 'zh' })
  await expect.poll(() => eventsOf(app, 'save', 'click')).toHaveLength(1)
  expect(await notices()).toMatchObject([{ title: 'AI 智能体正在使用鼠标和键盘，按 Ctrl+Shift+F9 可停止。' }])
  expect((await app.state()).foreground).toBe(app.hwnd)

  // Another helper's notice is left out as its own is.
  expect(await session.ok({ action: 'windows' })).not.toContain('F9')
  for (const where of [{ app: 'screen' }, { window_id: app.hwnd }]) {
    const { image, text } = await session.call({ action: 'screenshot', ...where })
    expect(text).not.toMatch(/raised|painted|cover/)
    expect(findColour(image, [255, 0, 0])).toBeDefined()
    expect(findColour(image, NOTICE_BLUE)).toBeUndefined()
  }
  expect(await notices()).toHaveLength(1)

  helpers[0].kill()
  await expect.poll(notices).toEqual([])
})

it('a maximised window, whose frame lies beyond the screen, has a picture without the notice', async () => {
  await session.start()
  await session.ok({ action: 'window', op: 'maximize' })
  const { image, text } = await session.call({ action: 'screenshot' })
  expect(text).toContain('picture ')
  expect(findColour(image, [255, 0, 0])).toBeDefined()
  expect(findColour(image, NOTICE_BLUE)).toBeUndefined()
})

it('the system has the request to stay awake on record while any call wants that, and no longer', async () => {
  const helper = new HelperClient(session.runtime, { timeoutMs: AMPLE_TIMEOUT_MS, idleMs: AMPLE_TIMEOUT_MS })
  onTestFinished(() => helper.dispose())
  const wasAwake = async (holder, awake) => (await helper.request('stayAwake', { holder, awake })).wasAwake
  // Wine starts with such a request on record.
  await wasAwake('a', false)
  expect([await wasAwake('a', true), await wasAwake('b', true), await wasAwake('a', false)]).toEqual([
    false,
    true,
    true,
  ])
  expect([await wasAwake('b', false), await wasAwake('b', false)]).toEqual([true, false])
})
