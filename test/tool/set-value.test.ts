import { expect, it } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()

it("sets every kind of field through the app's own handlers", async () => {
  const app = await session.start()
  const cases = [
    ['Customer', 'Ada 李 😀', 'customer', 'Ada 李 😀'],
    ['Notes', 'one\ntwo', 'notes', 'one\r\ntwo'],
    ['Country', '中国', 'country', '中国'],
    ['Quantity', '42', 'quantity', 42],
    ['Volume', '7', 'volume', 7],
    ['Express', 'true', 'express', true],
    ['Size', 'large', 'size', 'Large'],
    ['Small', 'true', 'size', 'Small'],
    ['Parts', 'Part 33', 'parts', 'Part 33'],
    ['Settings', 'Advanced', 'settings', 'Advanced'],
    ['Customer', '', 'customer', ''],
  ] as const
  for (const [target, value, field, seen] of cases) {
    expect(await session.ok({ action: 'set_value', target, value })).toContain('effect=confirmed')
    expect((await app.state()).fields[field], target).toBe(seen)
  }
})

it('refuses in the background what only the mouse and keys do faithfully', async () => {
  const app = await session.start()
  for (const call of [
    { action: 'set_value', target: 'Customer', value: 'Ada' },
    { action: 'set_value', target: 'Country', value: 'Japan' },
    { action: 'toggle', target: 'Express' },
    { action: 'click', target: 'Express' },
    { action: 'select', target: 'Nut' },
    { action: 'menu', target: 'Edit > Word Wrap' },
  ]) {
    expect(await session.fails('FOREGROUND_DENIED', { ...call, background: true })).toContain('not_sent')
  }
  expect((await app.state()).events).toEqual([])
})

it('sets a grid cell by its address', async () => {
  const app = await session.start()
  await session.ok({ action: 'set_value', target: 'B2', value: '9.99' })
  expect((await app.state()).controls.prices.cells[1]).toEqual(['Pliers', '9.99'])
})

it('reads back all of a text that is longer than a view shows', async () => {
  const app = await session.start()
  const value = `${'A line of text.\r\n'.repeat(200)}The end`
  expect(await session.ok({ action: 'set_value', target: 'Notes', value })).toContain('effect=confirmed')
  expect((await app.state()).controls.notes.text).toBe(value)
})

it('sets a password, which then shows in no answer', async () => {
  const app = await session.start()
  const answers = [
    await session.ok({ action: 'set_value', target: 'Password', value: 'hunter2' }),
    await session.ok({ action: 'observe', full: true }),
    await session.ok({ action: 'read' }),
    await session.fails('PATTERN_UNAVAILABLE', { action: 'read', target: 'Password' }),
  ]
  expect((await app.state()).controls.password.text).toBe('hunter2')
  expect(answers.join()).not.toContain('hunter2')
  expect(answers[0]).toContain('effect=confirmed')
  expect(await session.ok({ action: 'find', text: 'hunter' })).toContain('0 matches')
})

it('fails, saying what the field held, and puts the old value back when the app alters the new one', async () => {
  const app = await session.start({ page: 'dynamic' })
  const answer = await session.fails('EXPECTATION_FAILED', { action: 'set_value', target: 'Digits', value: 'a1b2' })
  expect(answer).toMatch(/it holds "12".*put back/s)
  expect((await app.state()).controls.digits.text).toBe('')
})

it('fails when a numeric box clamps the number', async () => {
  const app = await session.start()
  const answer = await session.call({ action: 'set_value', target: 'Quantity', value: '500' })
  expect(answer.ok, answer.text).toBe(false)
  expect((await app.state()).controls.quantity.value).not.toBe(500)
})

it('refuses what cannot be set, and sends nothing', async () => {
  const app = await session.start()
  await session.fails('NOT_SETTABLE', { action: 'set_value', target: 'Order number', value: 'x' })
  await session.fails('NOT_SETTABLE', { action: 'set_value', target: 'Save', value: 'x' })
  expect(await session.fails('INVALID_ARGUMENT', { action: 'set_value', target: 'Volume', value: '999' })).toContain(
    'runs from 0',
  )
  await session.fails('INVALID_ARGUMENT', { action: 'set_value', target: 'Quantity', value: 'many' })
  await session.fails('INVALID_ARGUMENT', { action: 'set_value', target: 'Express', value: 'perhaps' })
  expect(await session.fails('TARGET_NOT_FOUND', { action: 'set_value', target: 'Country', value: 'Jpan' })).toContain(
    '"Japan"',
  )
  await session.fails('TARGET_NOT_FOUND', { action: 'set_value', target: 'Parts', value: 'Part' })
  expect((await app.state()).events).toEqual([])
})

it('toggles to a state, and sends nothing when it is already so', async () => {
  const app = await session.start()
  await session.ok({ action: 'toggle', target: 'Express' })
  expect(await session.ok({ action: 'toggle', target: 'Express', value: true })).toContain(
    'dispatch=not_sent effect=confirmed',
  )
  await session.ok({ action: 'toggle', target: 'Express', value: false })
  expect((await eventsOf(app, 'express')).map(({ value }) => value)).toEqual([true, false])
  await session.fails('PATTERN_UNAVAILABLE', { action: 'toggle', target: 'Save' })
})

it('expands and collapses a tree item, telling the app each time', async () => {
  const app = await session.start()
  expect(await session.ok({ action: 'expand', target: 'Inbox' })).toContain('treeitem "Work"')
  await session.ok({ action: 'collapse', target: 'Inbox' })
  await session.ok({ action: 'expand', target: 'Inbox' })
  await session.ok({ action: 'select', target: 'Inbox > Home' })
  const events = (await eventsOf(app, 'folders')).map(({ event }) => event).filter((event) => event !== 'change')
  expect(events).toEqual(['expand', 'collapse', 'expand'])
  expect((await app.state()).fields.folders).toBe('Home')
  await session.fails('PATTERN_UNAVAILABLE', { action: 'expand', target: 'Sent' })
})

it('expands and collapses a combo box', async () => {
  const app = await session.start()
  await session.ok({ action: 'expand', target: 'Country' })
  expect((await app.state()).controls.country.open).toBe(true)
  await session.ok({ action: 'collapse', target: 'Country' })
  expect((await app.state()).controls.country.open).toBe(false)
})

it('focuses an element of a window that is behind another', async () => {
  const app = await session.start()
  await session.open({ page: 'form' })
  expect(await session.ok({ action: 'focus', target: 'Notes' })).toContain('effect=confirmed')
  expect(await app.state()).toMatchObject({ focused: 'notes', foreground: app.hwnd })
})

it('selects text, which typing then replaces', async () => {
  const app = await session.start()
  await app.send('setText', { control: 'notes', text: 'red fish\r\nblue fish' })
  await session.fails('AMBIGUOUS_TARGET', { action: 'select', target: 'Notes', text: 'fish' })
  await session.fails('TARGET_NOT_FOUND', { action: 'select', target: 'Notes', text: 'whale' })
  await session.ok({ action: 'select', target: 'Notes', text: 'blue' })
  expect((await app.state()).controls.notes.selectedText).toBe('blue')
  await session.ok({ action: 'type', target: 'Notes', text: 'old' })
  expect((await app.state()).controls.notes.text).toBe('red fish\r\nold fish')
})

it('selects a range of cells', async () => {
  const app = await session.start()
  await session.ok({ action: 'select', target: 'A2:B3' })
  await session.ok({ action: 'key', key: 'ctrl+c' })
  await expect.poll(async () => (await app.send('clipboard', {})).text).toBe('Pliers\t8.00\r\nWrench\t15.25')
})

it.each([
  ['in front', false],
  ['behind another', true],
])('a value passes validation before the next button is pressed, in a window %s', async (_, covered) => {
  const app = await session.start({ page: 'dynamic' })
  const front = covered ? await session.open({ page: 'form', x: 800 }) : app
  await expect.poll(async () => (await app.state()).foreground).toBe(front.hwnd)
  await session.ok({ action: 'set_value', target: 'Digits', value: '42' })
  await front.send('activate')
  await expect.poll(async () => (await app.state()).foreground).toBe(front.hwnd)
  await session.ok({ action: 'click', target: 'Rebuild', background: true })
  expect(await app.state()).toMatchObject({ fields: { validatedDigits: '42' }, foreground: front.hwnd })
})
