import { describe, expect, it } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()
const click = (target, more = {}) => ({ action: 'click', target, ...more })

describe('a batch', () => {
  it('fills, submits and confirms a ten-field form in one call', async () => {
    const app = await session.open({ page: 'form' })
    const values = {
      'First name': 'Ada',
      'Last name': 'Lovelace',
      Email: 'ada@example.org',
      备注: '加急',
      Country: 'France',
      Age: 36,
      Newsletter: true,
      Plan: 'Pro',
      Rating: 8,
      Colour: 'Green',
    }
    const answer = await session.ok({
      action: 'batch',
      app: app.title,
      steps: [
        ...Object.entries(values).map(([target, value]) => ({ action: 'set_value', target, value })),
        click('Submit'),
        click('Yes', { expect: 'Submitted' }),
      ],
    })
    expect((await app.state()).submitted).toEqual({
      firstName: 'Ada',
      lastName: 'Lovelace',
      email: 'ada@example.org',
      remarks: '加急',
      country: 'France',
      age: 36,
      newsletter: true,
      plan: 'Pro',
      rating: 8,
      colour: 'Green',
    })
    expect(answer).toMatch(/^12\. ok click .* effect=confirmed$/m)
    // One combined change: the status went through a dozen texts, and the dialog came and went.
    expect(answer.match(/^~ \[\d+\] text .*/gm)).toEqual([expect.stringContaining('"Submitted"')])
    expect(answer.match(/^.*dialog.*$/gm)).toEqual([expect.stringMatching(/^dialog \d+ ".*" says ".+\?"$/)])
  })

  it('runs no step if any is invalid', async () => {
    const app = await session.start()
    expect(
      await session.fails('INVALID_ARGUMENT', {
        action: 'batch',
        steps: [click('Save'), { action: 'key', key: 'Retrun' }],
      }),
    ).toContain('steps.1')
    expect((await app.state()).events).toEqual([])
  })

  it('stops at a failure, and says what ran and what changed', async () => {
    const app = await session.start()
    const answer = await session.fails('DISABLED', {
      action: 'batch',
      steps: [click('Express'), click('Archive'), click('Save')],
    })
    expect(answer).toMatch(
      /^DISABLED: step 2 of 3: .*\n1\. ok click .*"Express".*\n~ \[\d+\] checkbox "Express" checked/,
    )
    expect(await eventsOf(app, 'save')).toEqual([])
  })

  it('skips an optional step whose name is only a part, and shows what has that part', async () => {
    const app = await session.start()
    const answer = await session.ok({ action: 'batch', steps: [click('Order', { optional: true })] })
    expect(answer).toMatch(/1\. skipped: its target is absent; the nearest is \[\d+\] \w+ "Order/)
    expect((await app.state()).events).toEqual([])
  })

  it('skips an optional step whose target is absent, and keeps what reading steps return', async () => {
    const app = await session.start()
    const answer = await session.ok({
      action: 'batch',
      steps: [click('Cookies', { optional: true }), { action: 'read', target: 'Order number' }, click('Save')],
      expect: 'Saved 1',
    })
    expect(answer).toMatch(/1\. skipped.*\n2\. .*\n\|A-1042\n3\. ok click/)
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
  })

  it('never lets a bare Return dismiss a surprise', async () => {
    const app = await session.start({ page: 'dynamic' })
    const answer = await session.fails('MODAL_BLOCKED', {
      action: 'batch',
      steps: [click('Ask'), { action: 'key', key: 'Return' }],
    })
    expect(answer).toMatch(/\+ dialog \d+ "Question"[\s\S]*button "Yes"/)
    expect((await app.state()).windows).toContain('Question')
  })

  it('does not let an optional step press a surprise by part of a name', async () => {
    const app = await session.start({ page: 'dynamic' })
    await session.fails('MODAL_BLOCKED', {
      action: 'batch',
      steps: [click('Ask'), click('continue', { optional: true })],
    })
    expect((await app.state()).windows).toContain('Question')
  })

  it.each([
    ['the step expected it', { expect: 'continue?' }, {}],
    ['the next step names it', {}, { app: 'Question' }],
  ])('goes on into a dialog when %s', async (_, first, second) => {
    const app = await session.start({ page: 'dynamic' })
    await session.ok({
      action: 'batch',
      steps: [click('Ask', first), { action: 'key', key: 'Return', ...second }, click('Nothing')],
    })
    expect([await eventsOf(app, 'question'), (await eventsOf(app, 'nothing')).length]).toMatchObject([
      [{ value: 'Yes' }],
      1,
    ])
  })
})

describe('wait', () => {
  it('returns when text, an element or a change comes, and when text goes', async () => {
    const app = await session.start({ page: 'dynamic' })
    const waitFor = async (call, change) => {
      expect((await session.call({ action: 'wait', ...call, timeout_ms: 0 })).code).toBe('EXPECTATION_FAILED')
      const waiting = session.ok({ action: 'wait', ...call })
      await change()
      return waiting
    }
    const status = (text) => () => app.send('setText', { control: 'status', text })
    expect(await waitFor({ until: 'text', text: 'Loading' }, status('Loading...'))).toContain('text "Loading..."')
    await waitFor({ until: 'gone', text: 'Loading' }, status('Done'))
    expect(await waitFor({ until: 'change' }, status('Changed'))).toContain('text "Changed"')
    await app.send('disable', { control: 'nothing' })
    await waitFor({ until: 'element', target: 'Nothing' }, () => app.send('enable', { control: 'nothing' }))
    await waitFor({ until: 'gone', window_id: app.hwnd }, () => app.close())
  })

  it('returns the view of a window that opens', async () => {
    const waiting = session.ok({ action: 'wait', until: 'window', app: 'Awaited form', timeout_ms: 60_000 })
    await session.open({ page: 'form', title: 'Awaited form' })
    expect(await waiting).toContain('"Awaited form" is open')
    expect(await session.ok({ action: 'wait', until: 'element', target: 'Submit' })).toContain('button "Submit"')
  })

  it('is idle only once a busy app answers again', async () => {
    const app = await session.start()
    await app.send('freeze')
    expect(await session.fails('EXPECTATION_FAILED', { action: 'wait', until: 'idle', timeout_ms: 100 })).toContain(
      'not responding',
    )
    await app.send('thaw')
    expect(await session.ok({ action: 'wait', until: 'idle' })).toContain('idle')
  })

  it('returns early on a new dialog', async () => {
    const app = await session.start({ page: 'dynamic' })
    const waiting = session.fails('EXPECTATION_FAILED', {
      action: 'wait',
      until: 'text',
      text: 'Never',
      timeout_ms: 600_000,
    })
    await session.computer.conversation().call({ action: 'click', window_id: app.hwnd, target: 'Ask' })
    expect(await waiting).toMatch(/"Question" opened during the wait[\s\S]*button "Yes"/)
  })

  it('gives the present state on expiry, and just waits for a delay', async () => {
    await session.start()
    expect(await session.fails('EXPECTATION_FAILED', { action: 'wait', text: 'Never', timeout_ms: 50 })).toContain(
      'button "Save"',
    )
    const started = performance.now()
    await session.ok({ action: 'wait', delay_ms: 120 })
    expect(performance.now() - started).toBeGreaterThan(100)
  })
})

describe('stop', () => {
  it('halts a running call, and refuses actions but not reading until resumed', async () => {
    const app = await session.start()
    const holding = session.fails('STOPPED', { action: 'key', key: 'shift', hold_ms: 60_000 })
    await expect.poll(async () => (await app.state()).modifiersDown).toEqual(['shift'])
    await session.ok({ action: 'stop', reason: 'wrong window' })
    expect(await holding).toContain('dispatch=possibly_sent')
    await expect.poll(async () => (await app.state()).modifiersDown).toEqual([])

    expect(await session.fails('STOPPED', click('Save'))).toContain('wrong window')
    await session.ok({ action: 'observe' })
    await session.ok({ action: 'stop', resume: true })
    await session.ok(click('Save'))
    expect(await eventsOf(app, 'save', 'click')).toHaveLength(1)
  })
})
