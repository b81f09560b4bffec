import { describe, expect, it } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()

describe('type', () => {
  it('sends CJK and emoji as Unicode, and one Enter for each kind of new line', async () => {
    const app = await session.start()
    const answer = await session.ok({ action: 'type', target: 'Notes', text: 'Привет 你好 😀\na\r\nb\rc' })
    const { controls, keys } = await app.state()
    expect(controls.notes.text).toBe('Привет 你好 😀\r\na\r\nb\r\nc')
    expect(keys.filter(({ virtualKey, down }) => virtualKey === 13 && down)).toHaveLength(3)
    // Only the letters that the layout has are pressed as keys.
    const letters = keys.filter(({ virtualKey, down }) => down && virtualKey >= 65 && virtualKey <= 90)
    expect(String.fromCharCode(...letters.map(({ virtualKey }) => virtualKey))).toBe('ABC')
    expect(answer).toContain('via=keyboard dispatch=sent effect=confirmed')
  })

  it('takes the two code points that XML forbids', async () => {
    const app = await session.start()
    await session.ok({ action: 'set_value', target: 'Notes', value: 'a\ufffeb\uffffc' })
    expect((await app.state()).controls.notes.text).toBe('a\ufffeb\uffffc')
  })

  it('adds to what a field holds, and sends a tab as Tab', async () => {
    const app = await session.start({ page: 'form' })
    await app.send('setText', { control: 'lastName', text: 'Love' })
    await session.ok({ action: 'type', target: 'Last name', text: 'lace\tada@example.org' })
    expect((await app.state()).fields).toMatchObject({ lastName: 'Lovelace', email: 'ada@example.org' })
  })

  it('fails on text of which the field lost some', async () => {
    await session.start({ page: 'dynamic' })
    const answer = await session.fails('EXPECTATION_FAILED', { action: 'type', target: 'Digits', text: 'a1b2' })
    expect(answer).toMatch(/the text arrived wrong: .*"Digits" holds "12"/)
  })

  it('brings its window to the front, and types nothing into the one that was there', async () => {
    const app = await session.start()
    const other = await session.open({ page: 'form' })
    await expect.poll(async () => (await app.state()).foreground).toBe(other.hwnd)
    await session.ok({ action: 'type', target: 'Customer', text: 'Ada' })
    expect([(await app.state()).controls.customer.text, (await other.state()).characters]).toEqual(['Ada', ''])
  })

  it('sends nothing when its window cannot be brought to the front', async () => {
    const app = await session.start()
    const other = await session.open({ page: 'form' })
    await expect.poll(async () => (await app.state()).foreground).toBe(other.hwnd)
    await app.send('yieldForeground', { window: other.hwnd })
    expect(await session.fails('FOREGROUND_DENIED', { action: 'type', text: 'secret plan' })).toContain(
      'dispatch=not_sent',
    )
    expect([(await app.state()).characters, (await other.state()).characters]).toEqual(['', ''])
  })

  it("focuses a grid's current cell first, although that claims to have the focus already", async () => {
    const app = await session.open()
    await app.send('activate')
    await app.send('focus', { control: 'customer' })
    const view = await session.ok({ action: 'observe', window_id: app.hwnd })
    expect(view.match(/^.* focused.*$/gm)).toEqual([expect.stringContaining('edit "Customer"')])

    await session.ok({ action: 'type', target: 'Hammer', text: 'Saw\n' })
    const { customer, prices } = (await app.state()).controls
    expect([customer.text, prices.cells[0][0]]).toEqual(['', 'Saw'])
  })

  it('refuses a read-only field', async () => {
    await session.start()
    await session.fails('NOT_SETTABLE', { action: 'type', target: 'Order number', text: 'x' })
  })
})

describe('key', () => {
  it('presses a shortcut, and lets go of it', async () => {
    const app = await session.start()
    await session.ok({ action: 'key', key: ['CTRL', 'K'] })
    const { events, modifiersDown } = await app.state()
    expect(events.filter(({ event }) => event === 'shortcut')).toHaveLength(1)
    expect(modifiersDown).toEqual([])
  })

  it('carries scan codes, and flags the navigation keys as extended', async () => {
    const app = await session.start()
    await session.ok({ action: 'key', target: 'Notes', key: 'w Left Home Delete' })
    const pressed = (await app.state()).keys.filter(({ down }) => down)
    expect(pressed.map(({ scanCode, extended }) => [scanCode, extended])).toEqual([
      [0x11, false],
      [0x4b, true],
      [0x47, true],
      [0x53, true],
    ])
  })

  it('repeats, holds, and finds a character in the layout', async () => {
    const app = await session.start()
    await session.ok({ action: 'key', target: 'Notes', key: 'a', repeat: 3 })
    await session.ok({ action: 'key', key: '? plus' })
    expect((await app.state()).controls.notes.text).toBe('aaa?+')
    await app.send('clearLog')
    await session.ok({ action: 'key', key: 'F8', hold_ms: 400 })
    const { keys } = await app.state()
    expect(keys.at(-1).time - keys[0].time).toBeGreaterThanOrEqual(200)
  })

  it('refuses a character that the layout lacks before pressing any key', async () => {
    const app = await session.start()
    expect(await session.fails('INVALID_ARGUMENT', { action: 'key', key: 'a 中' })).toContain('dispatch=not_sent')
    expect((await app.state()).keys).toEqual([])
  })
})

describe('paste', () => {
  it("inserts text literally, and gives back all of the user's clipboard", async () => {
    const app = await session.start()
    await app.send('clipboard', { text: 'mine', custom: 'private' })
    expect(await session.ok({ action: 'paste', target: 'Notes', text: 'a\tb\n汉字' })).toContain('effect=confirmed')
    expect((await app.state()).controls.notes.text).toBe('a\tb\r\n汉字')
    expect(await app.send('clipboard', {})).toMatchObject({ text: 'mine', custom: 'private' })
  })

  it('waits for an app that reads the clipboard late', async () => {
    const app = await session.start({ page: 'dynamic' })
    await app.send('clipboard', { text: 'mine' })
    await session.ok({ action: 'paste', target: 'Slow paste', text: 'theirs' })
    expect((await app.state()).controls.slowPaste.text).toBe('theirs')
    expect((await app.send('clipboard', {})).text).toBe('mine')
  })

  it('keeps what the user copies meanwhile', async () => {
    const app = await session.start()
    await app.send('clipboard', { text: 'old' })
    // A button reads no clipboard, so the paste stays open until something else takes it.
    const pasting = session.ok({ action: 'paste', target: 'Save', text: 'ours' })
    await expect
      .poll(async () => (await app.state()).keys.some(({ virtualKey }) => virtualKey === 86), { interval: 10 })
      .toBe(true)
    await app.send('clipboard', { text: 'new' })
    expect(await pasting).toContain('not seen to read')
    expect((await app.send('clipboard', {})).text).toBe('new')
  })

  it('pastes a file', async () => {
    const app = await session.start({ page: 'dynamic' })
    await session.ok({ action: 'paste', target: 'File drop', file: import.meta.filename })
    expect(await eventsOf(app, 'fileDrop', 'files')).toMatchObject([
      { files: [session.runtime.toWindowsPath(import.meta.filename)] },
    ])
  })

  it('gives CLIPBOARD_BUSY while another program holds the clipboard', async () => {
    const app = await session.start()
    await app.send('holdClipboard')
    expect(await session.fails('CLIPBOARD_BUSY', { action: 'paste', target: 'Notes', text: 'x' })).toContain(
      'dispatch=not_sent',
    )
    await session.fails('CLIPBOARD_BUSY', { action: 'clipboard' })
    await app.send('releaseClipboard')
    expect((await app.state()).keys).toEqual([])
  })
})

it('writes and reads the clipboard', async () => {
  const app = await session.open()
  expect(await session.ok({ action: 'clipboard', text: '你好' })).toContain('effect=confirmed')
  expect((await app.send('clipboard', {})).text).toBe('你好')
  await app.send('clipboard', { text: 'one\r\n[1] two' })
  expect(await session.ok({ action: 'clipboard' })).toBe('clipboard characters 0-12 of 12\n|one\n|[1] two')
})

describe('with typing set to clipboard', () => {
  const pasting = useSession({ typing: 'clipboard' })

  it('pastes each line, and presses Enter between them', async () => {
    const app = await pasting.start()
    expect(await pasting.ok({ action: 'type', target: 'Notes', text: 'one\ntwo' })).toContain('via=clipboard')
    const { controls, characters } = await app.state()
    expect(controls.notes.text).toBe('one\r\ntwo')
    expect(characters).not.toContain('one')
  })
})

it('after a launch that failed, nothing is typed into the app before it', async () => {
  const app = await session.start()
  await session.fails('APP_NOT_FOUND', { action: 'launch', app: 'No such app' })
  await session.fails('WINDOW_NOT_FOUND', { action: 'type', text: 'x' })
  expect((await app.state()).characters).toBe('')
})
