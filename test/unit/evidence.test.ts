import { beforeEach, describe, expect, test } from 'vitest'
import { button, type Control, liveDesktop, text } from './support/live-desktop.ts'

let desktop: ReturnType<typeof liveDesktop>
let status: Control
beforeEach(() => {
  status = text('Ready')
})
const fresh = () => {
  desktop = liveDesktop()
  return desktop
}
const show = (name: string) => () => void Object.assign(status, { name })
const later = (ms: number, name: string) => () => desktop.after(ms, show(name))
const click = (target: string, more = {}) => ({ action: 'click', target, ...more })
const dead = () => button('Idle')
const messageBox = (title: string, controls: Control[], more = {}) => {
  const box = desktop.open(title, [...controls, button('Yes', () => desktop.close(box)), button('No')], {
    owner: 1,
    ...more,
  })
}
const timed = async (work: () => Promise<string>) => {
  const start = desktop.now()
  return { answer: await work(), ms: desktop.now() - start }
}

test('a button of a tool window is not said to have done nothing, since its owner was not watched', async () => {
  const main = await fresh().start(status)
  const tool = desktop.open('Find', [button('Go', show('Found'))], { owner: main.id })
  main.enabled = true
  expect(await desktop.click('Go', { window_id: tool.id })).toContain('effect=unknown')
})

describe('expected text', () => {
  test('is quoted whole when it matches, and so is what came in its place', async () => {
    await fresh().start(status, button('Store', show('Order 1 saved')), button('Write', show('Not saved')))
    expect(await desktop.click('Store', { expect: 'saved' })).toContain('effect=confirmed\nmatched "Order 1 saved"')
    expect(await desktop.wait({ text: 'saved' })).toBe('ok wait: "Order 1 saved" is there')
    const refusal = /^EXPECTATION_FAILED: .*; the screen says "Not saved"/
    expect(await desktop.click('Write', { expect: 'saved' })).toMatch(refusal)
    expect(await desktop.wait({ text: 'saved' })).toMatch(refusal)
    expect(await desktop.wait({ target: 'saved' })).toMatch(refusal)
    expect(await desktop.batch([click('Write')], { expect: 'saved' })).toMatch(refusal)
  })

  test('is not found in an error box, unless that is what it asks for', async () => {
    const fail = () => messageBox('Error', [text('The saved copy is too old.')])
    await fresh().start(status, button('Export', fail))
    expect(await desktop.click('Export', { expect: 'Saved' })).toMatch(/^EXPECTATION_FAILED: .*saved copy is too old/)
    expect(await desktop.wait({ until: 'gone', text: 'Exporting' })).toMatch(/^EXPECTATION_FAILED: .*an error box says/)
    await desktop.click('Yes')
    expect(await desktop.click('Export', { expect: 'saved copy is too old' })).toContain('effect=confirmed')
  })

  test('that was there already stops a batch if nothing else changed', async () => {
    let printed = 0
    await fresh().start(
      text('Saved'),
      status,
      dead(),
      button('Count', show('Counted')),
      button('Print', () => printed++),
    )
    const stale = /^EXPECTATION_FAILED: .*nothing changed, and "Saved" was there before/
    expect(await desktop.batch([click('Idle', { expect: 'Saved' }), click('Print')])).toMatch(stale)
    expect(printed).toBe(0)
    expect(await desktop.batch([click('Idle')], { expect: 'Saved' })).toMatch(stale)
    expect(await desktop.batch([click('Count')], { expect: 'Saved' })).toMatch(/^ok [\s\S]*confirms nothing/)
  })

  test('is not what the tool has typed itself', async () => {
    const search: Control = { role: 'edit', name: 'Search', value: '', can: ['value'], states: ['focused'] }
    search.onType = (typed) => Object.assign(search, { value: search.value + typed })
    await fresh().start(search, status, button('Find', show('Nothing found')), button('Again', show('Found Ada')))
    expect(await desktop.call({ action: 'type', text: 'Ada', expect: 'Ada' })).toMatch(/^ok .*\n.*only in the field/)
    expect(await desktop.click('Find', { expect: 'Ada' })).toMatch(/^EXPECTATION_FAILED: .*only in the field/)
    expect(await desktop.wait({ text: 'Ada' })).toMatch(/^EXPECTATION_FAILED: /)
    expect(await desktop.click('Again', { expect: 'Ada' })).toContain('matched "Found Ada"')
  })

  test('is not called absent or gone without a word on what was not read', async () => {
    const group: Control = { role: 'group', name: 'More', cut: true }
    const window = await fresh().start(status, group, dead())
    const unread = /^EXPECTATION_FAILED: [\s\S]*part of window 1 "Ledger" could not be read/
    expect(await desktop.click('Idle', { expect: 'Saved' })).toMatch(unread)
    for (const until of ['text', 'gone', 'element']) expect(await desktop.wait({ until, text: 'Busy' })).toMatch(unread)
    window.controls[1] = { role: 'list', name: 'Jobs', moreRows: true }
    expect(await desktop.wait({ until: 'gone', text: 'Busy' })).toMatch(/^ok .*\nnote: rows that are out of view/)
  })
})

describe.each<[string, number, (count: number) => Partial<Control>]>([
  ['a clock', 1000, (count) => ({ name: `12:00:${String(count).padStart(2, '0')}` })],
  ['a counter', 300, (count) => ({ name: `Time ${count}` })],
  ['a progress bar', 200, (count) => ({ role: 'progressbar', name: 'Sync', value: String(count) })],
  ['a spinner', 150, (count) => ({ name: `Listening${'.'.repeat(count % 7)}` })],
])('%s', (_, period, state) => {
  const start = async () => {
    const ticker: Control = { ...text(''), ...state(0) }
    await fresh().start(ticker, status, dead(), button('Save', show('Saved')), button('Send', later(4000, 'Sent')))
    desktop.every(period, (count) => Object.assign(ticker, state(count)))
  }

  test('is no effect, also when it has never been seen to move', async () => {
    await start()
    expect(await desktop.click('Idle')).toMatch(/effect=(none|unknown)/)
    expect(await desktop.click('Idle')).toMatch(/effect=none\n[\s\S]*\(changes by itself\)/)
  })

  test('does not slow down a change that comes at once', async () => {
    await start()
    const { answer, ms } = await timed(() => desktop.click('Save'))
    expect(answer).toContain('effect=changed')
    expect(ms).toBeLessThan(100)
  })

  test('does not end a wait', async () => {
    await start()
    expect(await desktop.wait({ until: 'change' })).toMatch(/^EXPECTATION_FAILED: .*changes by itself/)
    await desktop.click('Send')
    expect(await desktop.wait({ until: 'change' })).toMatch(/^ok [\s\S]*"Sent"/)
  })
})

test('a number that a click raises is an effect, and at once when it is known to keep still', async () => {
  let count = 0
  status = text('Count 0')
  await fresh().start(
    status,
    button('Add', () => show(`Count ${++count}`)()),
  )
  expect(await desktop.click('Add')).toContain('effect=changed')
  for (let turn = 0; turn < 3; turn++)
    expect(await timed(() => desktop.click('Add'))).toEqual({ answer: expect.stringContaining('=changed'), ms: 25 })
  desktop.after(500, show('Count 9'))
  expect(await desktop.wait({ until: 'change' })).toContain('"Count 9"')
})

test('a click that stops a clock is not said to have done nothing', async () => {
  let running = true
  status = text('Time 0')
  await fresh().start(
    status,
    dead(),
    button('Pause', () => (running = false)),
  )
  desktop.every(500, (count) => running && show(`Time ${count}`)())
  await desktop.click('Idle')
  expect(await desktop.click('Pause')).toContain('effect=unknown')
})

describe('no effect', () => {
  test('is said after two seconds, though the focus has moved and a tooltip shows', async () => {
    const window = await fresh().start(
      status,
      button('Idle', () => window.controls.push({ role: 'tooltip', name: 'Does nothing' })),
    )
    const { answer, ms } = await timed(() => desktop.click('Idle'))
    expect(answer).toMatch(/effect=none\nnote: .*before you repeat it/)
    expect(answer).not.toContain('focused')
    expect(ms).toBeGreaterThanOrEqual(2000)
  })

  test('is not said of a change after 1.9 s', async () => {
    await fresh().start(status, button('Fetch', later(1900, 'Fetched')))
    expect(await desktop.click('Fetch')).toContain('effect=changed')
  })

  test.each([
    ['click', () => desktop.click('Idle')],
    ['batch', () => desktop.batch([click('Idle')])],
  ])('is followed by a change that the next %s marks as late', async (_, next) => {
    await fresh().start(status, dead(), button('Send', later(3000, 'Sent')))
    expect(await desktop.click('Send')).toContain('effect=none')
    await desktop.wait({ delay_ms: 2000 })
    const answer = await next()
    expect(answer).toContain('effect=none')
    expect(answer.match(/^.*"Sent".*$/gm)).toEqual(['late: ~ [1] text "Sent"'])
  })

  test('is followed by a change during the next action, which is not credited with it', async () => {
    await fresh().start(status, dead(), button('Send', later(3000, 'Sent')))
    await desktop.click('Send')
    expect(await desktop.click('Idle')).toMatch(/effect=unknown\n.*late effect.*\nlate\? ~ \[1\] text "Sent"/)
  })
})

test('a click on a row that selects another row is an error', async () => {
  const row = (name: string): Control => ({ role: 'listitem', name, can: ['select'] })
  const [first, second] = [row('Ada'), row('Bo')]
  second.onClick = () => void Object.assign(first, { states: ['selected'] })
  await fresh().start(status, first, second)
  expect(await desktop.click('Bo')).toMatch(/^EXPECTATION_FAILED: .*"Ada" was selected instead/)
})

describe('a crash', () => {
  const CRASH = /^APP_CRASHED: .*ledger\.exe.* exit code 0xC0000005/
  const crash = () => desktop.exit(0xc0000005 | 0)

  test('fails the click, the typing and the batch that it comes in', async () => {
    await fresh().start(button('Rebuild', crash))
    expect(await desktop.click('Rebuild')).toMatch(new RegExp(`${CRASH.source} \\(dispatch=sent\\)`))
    await fresh().start({ role: 'edit', name: 'Name', can: ['value'], states: ['focused'], onType: crash })
    expect(await desktop.call({ action: 'type', text: 'Ada\nLovelace' })).toMatch(CRASH)
    await fresh().start(button('Rebuild', crash))
    expect(await desktop.batch([click('Rebuild'), click('OK', { optional: true })])).toMatch(CRASH)
  })

  test.each([
    { text: 'Done' },
    { until: 'gone', text: 'Ready' },
    { until: 'change' },
    { until: 'window' },
    { delay_ms: 900 },
  ])('ends the wait for %j', async (args) => {
    await fresh().start(status, dead())
    desktop.after(500, crash)
    const { answer, ms } = await timed(() => desktop.wait(args))
    expect(answer).toMatch(CRASH)
    expect(ms).toBeLessThan(1000)
  })

  test('between two calls is told once, to the next call about that app', async () => {
    await fresh().start(status, dead())
    crash()
    expect(await desktop.call({ action: 'windows' })).not.toMatch(CRASH)
    expect(await desktop.call({ action: 'observe', app: 'mail' })).toMatch(/^APP_NOT_FOUND/)
    expect(await desktop.click('Idle')).toMatch(CRASH)
    expect(await desktop.click('Idle')).toMatch(/^WINDOW_NOT_FOUND/)
  })

  test('fails a launch', async () => {
    fresh().app.onLaunch = () => desktop.after(200, crash)
    expect(await desktop.call({ action: 'launch', app: 'Ledger' })).toMatch(/^APP_CRASHED: .*0xC0000005/)
  })

  test.each([
    [0, /effect=changed\n- window 1 "Ledger"$/],
    [2, /^ok [\s\S]*ended with exit code 2/],
  ])('is not an exit with %i', async (code, answer) => {
    await fresh().start(button('Quit', () => desktop.exit(code)))
    expect(await desktop.click('Quit')).toMatch(answer)
    expect(await desktop.click('Quit')).toMatch(/^WINDOW_NOT_FOUND/)
  })

  test('is an exit with 1 that nobody asked for', async () => {
    await fresh().start(button('Import', () => desktop.exit(1)))
    expect(await desktop.click('Import')).toMatch(/^APP_CRASHED: .* exit code 1 /)
  })

  test('is not an exit with 1 after Cancel in a batch', async () => {
    await fresh().start(button('Cancel', () => desktop.exit(1)))
    expect(await desktop.batch([click('Cancel')])).toMatch(/^ok batch.*ended with exit code 1/s)
  })
})

describe.each([
  ['of 500 characters', 'x '.repeat(250), false],
  ['of 2,000 characters', 'x '.repeat(1000), false],
  ['that is only drawn', '', true],
])('a question %s', (_, start, isDrawn) => {
  const question = `${start}Delete all 3 files?`
  const ask = () => messageBox('Delete', isDrawn ? [] : [text(question)], isDrawn ? { drawn: question } : {})

  test('comes whole with its dialog, and with a view of it', async () => {
    await fresh().start(status, button('Delete', ask))
    expect(await desktop.click('Delete')).toContain(question)
    expect(await desktop.call({ action: 'observe' })).toContain(question)
  })

  test('comes whole when it blocks an action', async () => {
    await fresh().start(status, dead())
    ask()
    expect(await desktop.click('Idle')).toMatch(new RegExp(`^MODAL_BLOCKED: [^]*${question}`))
  })

  test('comes whole when a batch answers it, or a click that has not been shown it', async () => {
    await fresh().start(status, button('Delete', ask))
    expect(await desktop.batch([click('Delete'), click('Yes')])).toContain(`says "${question}"`)
    ask()
    expect(await desktop.click('Yes')).toContain(`says "${question}"`)
  })
})

describe('a splash screen', () => {
  const launchWith = (controls: Control[], more = {}) => {
    fresh().app.onLaunch = () => {
      const splash = desktop.open('Ledger 9', controls, more)
      desktop.after(3000, () => desktop.close(splash))
      desktop.after(3400, () => desktop.open('Ledger', [status, button('New entry', show('Added'))]))
    }
    return desktop.call({ action: 'launch', app: 'Ledger' })
  }

  test.each([
    ['no frame', [text('Ledger')], { frameless: true }],
    ['a frame', [text('Loading, please wait')], {}],
  ])('with %s is not the app, whose window a wait then accepts', async (_, controls, more) => {
    expect(await launchWith(controls, more)).toMatch(/effect=confirmed\nwindow \d+ "Ledger" /)
    expect(await desktop.wait({ until: 'window', timeout_ms: 0 })).toContain('"Ledger" is open')
    expect(await desktop.click('New entry')).toContain('"Added"')
    expect(await desktop.wait({ until: 'window', timeout_ms: 0 })).toMatch(/^EXPECTATION_FAILED/)
  })

  test('that looks like any window hands over when it closes', async () => {
    expect(await launchWith([button('Visit our shop')])).toContain('"Ledger 9"')
    await desktop.wait({ delay_ms: 4000 })
    expect(await desktop.click('New entry')).toContain('"Added"')
  })
})

test('a batch says not_sent only if none of its steps was sent', async () => {
  await fresh().start(status, button('Save', show('Saved')), { role: 'checkbox', name: 'Express', can: ['toggle'] })
  const absent = click('Cookies', { optional: true })
  const alreadySo = { action: 'toggle', target: 'Express', value: false }
  expect(await desktop.batch([absent, alreadySo, click('Print')])).toContain('(dispatch=not_sent)')
  const answer = await desktop.batch([alreadySo, click('Save'), click('Print')])
  expect(answer).toMatch(/^TARGET_NOT_FOUND: .*this step was not sent.*\(dispatch=sent\)/)
  expect(answer).not.toContain('not_sent')
})

test('a call that has scrolled does not say not_sent', async () => {
  await fresh().start({ role: 'button', name: 'Far', can: ['invoke', 'scrollItem'], states: ['offscreen'] })
  expect(await desktop.click('Far')).toMatch(/^OBSCURED: .*\(dispatch=possibly_sent\)/)
})

test('a skipped step says that part of the window was not read', async () => {
  await fresh().start(status, { role: 'group', name: 'Extras', cut: true })
  expect(await desktop.batch([click('Cookies', { optional: true })])).toMatch(
    /skipped.*\nnote: part of .* was not read/,
  )
})

test('of two near matches with one name, neither is suggested', async () => {
  await fresh().start(button('Remove'), button('Remove'), button('Print'))
  expect(await desktop.click('Remov')).not.toContain('if you meant')
  expect(await desktop.click('Prnt')).toContain('if you meant')
})

test.each([
  ['Saved', /^EXPECTATION_FAILED: step 1 .*"Saved" was there before/],
  ['Saved 2', /^ok batch/],
])('in a drawn window a highlight does not renew an expect, but other words do: %s', async (after, answer) => {
  const canvas: Control = { role: 'pane', bounds: { x: 0, y: 0, width: 400, height: 300 } }
  const window = fresh().open('Till', [canvas], { drawn: 'Saved' })
  canvas.onClick = () => void Object.assign(window, { highlighted: true, drawn: after })
  const press = { action: 'click', x: 50, y: 50, space: 'screen', expect: 'Saved' }
  expect(await desktop.batch([press], { window_id: window.id })).toMatch(answer)
})

test('a large part that is only drawn is named by observe, and read by read and wait', async () => {
  fresh().open('Editor', [button('Open'), { role: 'pane', bounds: { x: 0, y: 30, width: 400, height: 260 } }], {
    drawn: 'Meet at gate seven',
  })
  expect(await desktop.call({ action: 'observe', window_id: 1 })).toMatch(/drawn in .* was not read; use read/)
  expect(await desktop.call({ action: 'read' })).toContain('|Meet at gate seven')
  expect(await desktop.wait({ until: 'gone', text: 'gate seven', timeout_ms: 0 })).toMatch(/^EXPECTATION_FAILED/)
})
