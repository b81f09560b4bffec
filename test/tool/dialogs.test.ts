import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { counterOf } from '../../bench/speed/counter.ts'
import { scratchFolder } from '../runtime/probe.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession()

const callerOf = (conversation) => async (args: object) => {
  const { ok, text } = await conversation.call(args)
  expect(ok, text).toBe(true)
  return text
}

/** Its first click goes by pattern, as one on a menu item with no place does, so the dialog runs inside that call. */
function invokingConversation(runtime) {
  let key: string | undefined
  let invoked = false
  return interceptedConversation(runtime, (request) => {
    if (request.method === 'clickPoint') key = request.args.key
    if (request.method !== 'input' || invoked) return undefined
    invoked = true
    Object.assign(request, { method: 'pattern', args: { window: request.args.window, key, op: 'invoke' } })
    return undefined
  })
}

describe('a modal dialog', () => {
  it('comes back with the action that opened it, and is the window of the next call', async () => {
    const app = await session.start({ page: 'dynamic' })
    const opened = await session.ok({ action: 'click', target: 'Ask' })
    expect(opened).toMatch(/^\+ dialog \d+ "Question"$/m)
    expect(opened).toContain('"Do you want to continue?"')
    expect(await session.ok({ action: 'click', element_index: indexOf(opened, 'button "No"') })).toMatch(
      /^- dialog \d+ "Question"$/m,
    )
    expect(await eventsOf(app, 'question')).toMatchObject([{ value: 'No' }])
    expect(await eventsOf(app, 'ask')).toHaveLength(1)
    expect(await session.ok({ action: 'observe' })).toContain(`"${app.title}"`)
  })

  it('blocks the window beneath it, by index, by target and by id', async () => {
    const app = await session.start({ page: 'dynamic' })
    await session.ok({ action: 'click', target: 'Edit details' })
    for (const call of [
      { element_index: indexOf(app.view, 'button "Nothing"') },
      { target: 'Nothing' },
      { window_id: app.hwnd, target: 'Nothing' },
    ]) {
      expect(await session.fails('MODAL_BLOCKED', { action: 'click', ...call })).toMatch(
        /^MODAL_BLOCKED: dialog \d+ "Details" blocks/,
      )
    }
    await session.ok({ action: 'set_value', target: 'Reason', value: 'Because' })
    await session.ok({ action: 'click', target: 'OK' })
    const { fields, windows } = await app.state()
    expect([fields.reason, windows, await eventsOf(app, 'nothing')]).toEqual(['Because', [app.title], []])
  })

  it('is read and answered through Win32 while it blocks UI Automation', async () => {
    const app = await session.open({ page: 'dynamic' })
    const call = callerOf(invokingConversation(session.runtime))
    const opened = await call({ action: 'click', window_id: app.hwnd, target: 'link:Help link' })
    expect(opened).toMatch(/^\+ dialog \d+ "Help"$/m)
    expect(await call({ action: 'observe' })).toMatch(/"Nothing to see here."[\s\S]*standard controls only/)
    await call({ action: 'click', target: 'OK' })
    expect([(await app.state()).windows, (await eventsOf(app, 'helpLink')).length]).toEqual([[app.title], 1])
    await expect.poll(() => call({ action: 'observe' })).not.toContain('standard controls only')
  })

  it('is still read at once when the call that it runs in has timed out', async () => {
    const transactionTimeoutMs = 4000
    const app = await session.open({ page: 'dynamic' })
    const counter = counterOf(session.runtime, join(await scratchFolder(), 'counts'))
    const call = callerOf(invokingConversation(counter?.runtime ?? session.runtime))
    await call({ action: 'click', window_id: app.hwnd, target: 'link:Help link' })
    await call({ action: 'wait', delay_ms: transactionTimeoutMs + 500 })

    const observe = async () =>
      expect(await call({ action: 'observe', ocr: false })).toContain('"Nothing to see here."')
    // Only the Wine bridge counts. Any call to UI Automation would have to time out first.
    if (counter) expect(await counter.count(observe)).toMatchObject({ calls: 0 })
    else await observe()
    await call({ action: 'click', target: 'OK' })
    expect((await app.state()).windows).toEqual([app.title])
    await expect.poll(() => call({ action: 'observe' })).not.toContain('standard controls only')
  })

  it('takes no blind input until the agent has been shown it', async () => {
    const app = await session.start({ page: 'dynamic' })
    await session.computer.conversation().call({ action: 'click', window_id: app.hwnd, target: 'Ask' })
    expect(await session.fails('MODAL_BLOCKED', { action: 'key', key: 'Return' })).toContain('button "Yes"')
    expect(await eventsOf(app, 'question')).toEqual([])
    await session.ok({ action: 'key', key: 'Return' })
    expect(await eventsOf(app, 'question')).toMatchObject([{ value: 'Yes' }])
  })
})

it('reports a second window that an action opens', async () => {
  await session.start({ page: 'dynamic' })
  expect(await session.ok({ action: 'click', target: 'Open second' })).toMatch(
    /^\+ window \d+ "Second"\n {2}\[\d+\] edit "Message"/m,
  )
})

describe('menu', () => {
  it('follows a path through submenus', async () => {
    const app = await session.start()
    await session.ok({ action: 'menu', target: 'file > recent > two' })
    expect(await eventsOf(app, 'two', 'click')).toHaveLength(1)
    await session.ok({ action: 'menu', target: 'Edit > Word Wrap' })
    expect((await app.state()).controls.wordWrap.checked).toBe(true)
  })

  it('returns with the dialog that an item opens', async () => {
    await session.start()
    expect(await session.ok({ action: 'menu', target: 'File > Open Dialog' })).toMatch(/^\+ dialog /m)
  })

  it.each([
    ['TARGET_NOT_FOUND', 'File > Nwe', '"New"'],
    ['TARGET_NOT_FOUND', 'File > New > Other', 'not a submenu'],
    ['DISABLED', 'Edit > Undo', '"Undo"'],
  ])('gives %s for %s, runs nothing and leaves no menu open', async (code, target, hint) => {
    const app = await session.start()
    expect(await session.fails(code, { action: 'menu', target })).toContain(hint)
    await expect.poll(async () => Object.values((await app.state()).controls).filter(({ open }) => open)).toEqual([])
    expect(await eventsOf(app, 'new')).toEqual([])
  })
})
