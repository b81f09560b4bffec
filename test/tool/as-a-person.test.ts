import { expect, it } from 'vitest'
import { useObservedScenes } from '../helper/support/controls-app.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const open = useObservedScenes(session)

const set = (target: string, value: string) => ({ action: 'set_value', target, value })

it('a value has reached the bound data when it is confirmed', async () => {
  const { fact } = await open('Booking')
  for (const [target, value, stay] of [
    ['Board', 'Half', 'Ann|Half|False'],
    ['Cot', 'true', 'Ann|Half|True'],
    ['Guest', 'Bo Li', 'Bo Li|Half|True'],
  ]) {
    expect(await session.ok(set(target, value))).toContain('effect=confirmed')
    expect(await fact('stay')).toBe(stay)
  }
  // Leaving the field has put the focus on a button.
  await session.ok({ action: 'key', key: 'Return' })
  expect(await fact('events')).toBe('lookup')
  await session.fails('TARGET_NOT_FOUND', set('Board', 'Full'))
  await session.fails('TARGET_NOT_FOUND', { action: 'click', target: 'Cancel' })
  expect([await fact('stay'), await fact('events')]).toEqual(['Bo Li|Half|True', 'lookup'])
})

it("a list's selection has reached the bound data, and the list stays the active one", async () => {
  const { fact } = await open('Panes')
  expect(await session.ok({ action: 'select', target: 'Half' })).toContain('effect=confirmed')
  await session.ok({ action: 'click', target: 'Save' })
  await session.ok(set('Boards', 'None'))
  await session.ok({ action: 'click', target: 'Save' })
  expect(await fact('events')).toBe('Half in Boards,None in Boards')
})

it('a value that the app has had no cause to take is not confirmed', async () => {
  const { fact } = await open('Lonely')
  expect(await session.ok(set('Guest', 'Bo'))).toContain('effect=changed')
  expect(await fact('guest')).toBe('Ann')
})

it('a range is an error in a grid that selects one cell', async () => {
  await open('Panes')
  expect(await session.fails('EXPECTATION_FAILED', { action: 'select', target: 'A1:B2' })).toContain('left out')
})

it('a time with zero seconds suits a picker that shows none', async () => {
  const { fact } = await open('Panes')
  expect(await session.ok(set('Start', '14:30:00'))).toContain('effect=confirmed')
  expect(await fact('start')).toBe('14:30')
})

it('a value that is rejected, filtered or cut is an error, and is taken back', async () => {
  const { fact } = await open('Booking')
  expect(await session.fails('EXPECTATION_FAILED', set('Guest', 'Nobody'))).toContain('keeps the focus')
  expect(await session.fails('EXPECTATION_FAILED', set('Room', '3b4'))).toMatch(/it holds "34".*put back/s)
  expect(await session.fails('EXPECTATION_FAILED', set('Code', '98765'))).toContain('it holds 3 characters')
  expect(await session.ok(set('Phone', '301234'))).toContain('effect=confirmed')
  expect([await fact('stay'), await fact('texts')]).toEqual(['Ann|None|False', '12||(30) 1234'])
  await session.fails('EXPECTATION_FAILED', { action: 'type', target: 'Room', text: '5a6' })
})

it('the rest of a value is not typed into a dialog that it has brought up', async () => {
  await open('Booking')
  const answer = await session.call(set('Nights', `x${' '.repeat(40)}`))
  expect([answer.ok, answer.text]).toEqual([false, expect.stringContaining('Digits only')])
  await session.ok({ action: 'click', target: 'OK' })
})

it('a number keeps its value in an app with a decimal comma', async () => {
  const { fact } = await open('Parcels')
  await session.ok(set('Books > Postage', '12.5'))
  await session.ok(set('Books > Weight', '0.75'))
  await session.ok(set('Rate', '1,234.5'))
  expect(await session.fails('INVALID_ARGUMENT', set('Rate', '1,250'))).toContain('not_sent')
  await session.ok(set('Books > Name', '1.5'))
  expect([await fact('parcel'), await fact('rate')]).toEqual(['1.5|12.5|0.75|False|Slow', '1234.5'])
})

it('cells are checked and chosen, and selecting them presses nothing', async () => {
  const { fact } = await open('Parcels')
  await session.ok({ action: 'toggle', target: 'Books > Fragile' })
  await session.ok(set('Books > Service', 'Fast'))
  await session.fails('TARGET_NOT_FOUND', set('Books > Service', 'Overnight'))
  expect(await fact('parcel')).toBe('Books|4.95|2|True|Fast')
  await session.ok({ action: 'select', target: 'A2' })
  expect(await session.ok({ action: 'select', target: 'A1:C2' })).toContain('effect=confirmed')
  expect([await fact('selected'), await fact('events')]).toEqual(['6', ''])
})

it('checked lists, checked trees and property grids do only what is asked', async () => {
  const { fact } = await open('Options')
  await session.ok({ action: 'toggle', target: 'Wed' })
  await session.ok({ action: 'select', target: 'Tue' })
  expect(await fact('days')).toBe('Wed at Tue')
  await session.fails('TARGET_NOT_FOUND', { action: 'toggle', target: 'Trees > Yew' })
  expect(await fact('tree')).toBe('False|False')
  await session.ok({ action: 'toggle', target: 'Trees > Ash' })
  expect(await fact('tree')).toBe('True|True')
  await session.ok(set('Label', 'Floor'))
  await session.ok(set('Lit', 'true'))
  expect(await fact('lamp')).toBe('Floor|True')
})

it('an icon is known by its tooltip, a split button opens without running, and a drawing is no field', async () => {
  const { fact } = await open('Icons')
  await session.ok({ action: 'click', target: 'Undo' })
  await session.fails('TARGET_NOT_FOUND', { action: 'menu', target: 'Post > Print' })
  await session.ok({ action: 'menu', target: 'Post > Schedule' })
  await session.fails('NOT_SETTABLE', set('Sketch', 'Plan'))
  expect(await fact('events')).toBe('Undo,scheduled')
})

it('the pointer moves and drags by an offset', async () => {
  const { fact } = await open('Icons')
  const pointer = async () => (await fact('pointer')).split(/[, ]/)
  await session.ok({ action: 'hover', target: 'Sketch' })
  const [x, y] = (await pointer()).map(Number)
  await session.ok({ action: 'hover', dx: 30, dy: -20 })
  // Windows scales a relative move by the user's pointer speed, so only its direction is certain.
  const [movedX, movedY] = (await pointer()).map(Number)
  expect([movedX > x, movedY < y]).toEqual([true, true])
  await session.ok({ action: 'drag', target: 'Sketch', dx: -40 })
  expect(Number((await pointer())[0])).toBeLessThan(x)
})

it('a frame that lets clicks through covers nothing, but a button beneath it does', async () => {
  const { fact } = await open('Framed')
  await session.ok(set('Gift', 'true'))
  await session.ok({ action: 'click', target: 'Tue' })
  expect(await session.fails('OBSCURED', { action: 'click', target: 'Hidden' })).toContain('"Lid" covers')
  expect([await fact('delivery'), await fact('events')]).toEqual(['True|Tue|False', ''])
})

it('text passes the key filter, and stays in its own field without a suggestion', async () => {
  const { fact } = await open('Wilful')
  expect(await session.fails('EXPECTATION_FAILED', set('Account', 'A 1'))).toContain('it holds "A1"')
  expect(await session.fails('EXPECTATION_FAILED', set('Area', '03012'))).toContain('it holds "030"')
  expect(await session.ok(set('Fruit', 'Pear'))).toContain('effect=confirmed')
  expect(await session.ok(set('Alerts', 'false'))).toContain('effect=confirmed')
  expect(await fact('values')).toBe('||555|Pear|Unchecked|False')
})

it('under Caps Lock, text keeps its case and still passes the key filter', async () => {
  await open('Wilful')
  const capsLock = () => session.ok({ action: 'key', key: 'Caps_Lock' })
  await capsLock()
  try {
    expect(await session.fails('EXPECTATION_FAILED', set('Account', 'Ab 1!'))).toContain('it holds "Ab1!"')
  } finally {
    await capsLock()
  }
})

it('letters that are lost from several lines are an error', async () => {
  await open('Wilful')
  const answer = await session.fails('EXPECTATION_FAILED', { action: 'type', target: 'Notes', text: 'one\nquit' })
  expect(answer).toContain('arrived wrong')
})

it('a state or a close that the app refuses is an error', async () => {
  await open('Wilful')
  expect(await session.fails('EXPECTATION_FAILED', { action: 'toggle', target: 'Admin' })).toContain('Ask your manager')
  await session.ok({ action: 'click', target: 'OK' })
  await session.ok(set('Pinned', 'true'))
  expect(await session.fails('EXPECTATION_FAILED', { action: 'window', op: 'close' })).toContain('still open')
  await session.ok(set('Pinned', 'false'))
})
