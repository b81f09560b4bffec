// Grids, groups, trees and menus that are made from data. The controls are in fixture/Rota.cs.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import type { Trait, Values } from '../differential/app.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import type { WpfApp } from './app.ts'
import { startWpfApp } from './app.ts'

const { ok, fails } = useSession({ bindingDelayMs: 0 })
let app: WpfApp
beforeAll(async () => {
  app = await startWpfApp(runtimeOptions())
})
afterAll(() => app?.dispose())

async function open(control: string, traits: Trait[] = []): Promise<string> {
  return ok({ action: 'observe', window_id: await app.open({ toolkit: 'WPF', traits, controls: [control] }) })
}

const data = async (): Promise<Values> => (await app.state()).data
const set = (target: string, value: string) => ({ action: 'set_value', target, value })
const batch = (...steps: object[]) => ({ action: 'batch', steps })
const shift = (hours: string, room = 'Hall', day = '2025-01-20'): string => `${hours} False ${room} ${day}`
const UNCHANGED = shift('8 16')

describe('a row that the app refuses', () => {
  test.each([
    ['Ruled', 'marks it as invalid'],
    ['Vetoed', 'says "It ends before it starts"'],
    ['Plain', 'the app refused'],
  ])('fails, and leaves the grid ready for another: %s', async (grid, reason) => {
    await open(grid)
    expect(await fails('EXPECTATION_FAILED', set('Worker 2 > Start', '18'))).toContain(reason)
    expect(await ok(set('Worker 3 > End', '17'))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ 'Worker 2': UNCHANGED, 'Worker 3': shift('8 17'), chosen: 'Worker 3' })
  })

  test('is known by its mark where it is the only one', async () => {
    await open('Lone')
    await fails('EXPECTATION_FAILED', set('Worker 1 > Start', '18'))
    await ok(set('Worker 1 > End', '17'))
    expect((await data())['Worker 1']).toBe(shift('8 17'))
  })

  test('for its check box', async () => {
    await open('Ruled')
    await fails('EXPECTATION_FAILED', set('Worker 2 > Night', 'true'))
    expect((await data())['Worker 2']).toBe(UNCHANGED)
  })

  test("may be completed by a batch's next step, but by no step elsewhere", async () => {
    await open('Ruled')
    await ok(batch(set('Worker 2 > Start', '18'), set('Worker 2 > End', '22')))
    const stray = batch(set('Worker 3 > Start', '18'), set('Worker 4 > End', '22'))
    expect(await fails('EXPECTATION_FAILED', stray)).toMatch(/refused \[\d+\] row "Worker 3"/)
    await ok(set('Worker 1 > End', '17'))
    expect(await data()).toMatchObject({
      'Worker 1': shift('8 17'),
      'Worker 2': shift('18 22'),
      'Worker 3': UNCHANGED,
      'Worker 4': UNCHANGED,
    })
  })

  test('a new one is dropped, unless the batch completes it', async () => {
    await open('Growing')
    await fails('EXPECTATION_FAILED', set('B3', '9'))
    expect(Object.keys(await data())).not.toContain('')
    await ok(batch(set('B3', '9'), set('C3', '12'), set('A3', 'Temp')))
    expect((await data()).Temp).toBe('9 12 False  ')
  })

  test('is not supposed of a grid whose Enter never moves on', async () => {
    await open('Staying')
    await ok(set('Worker 2 > End', '17'))
    expect(await data()).toMatchObject({ 'Worker 2': shift('8 17'), chosen: 'Worker 2' })
  })
})

describe('a group of rows', () => {
  test.each(['Teams', 'Crews'])('is worked by its header, in view or not: %s', async (list) => {
    expect(await open(list)).toMatch(/(row|listitem) "Worker 1"/)
    const { chosen } = await data()
    await ok({ action: 'collapse', target: 'group:Team 1' })
    await ok({ action: 'click', target: 'group:Team 2' })
    expect(await data()).toMatchObject({ folded: 'Team 1,Team 2', chosen })
    await ok({ action: 'expand', target: 'group:Team 1' })
    await ok({ action: 'scroll', target: list, direction: 'down', notches: 1 })
    await ok({ action: 'collapse', target: 'group:Team 1' })
    expect(await data()).toMatchObject({ folded: 'Team 1,Team 2', chosen })
  })

  test('is not clicked where it has no header above its rows', async () => {
    await open('Headless')
    const { chosen } = await data()
    for (const action of ['click', 'collapse']) await fails('OBSCURED', { action, target: 'group:Team 1' })
    expect(await data()).toMatchObject({ folded: '', chosen })
  })
})

test("a template column's combo box is read and searched by its choice", async () => {
  await open('Booked')
  expect(await ok({ action: 'read', target: 'Booked', limit: 1 })).toContain('\tWorker 1\tHall\t1/20/2025')
  expect(await ok({ action: 'find', text: 'Lab' })).toContain('"Worker 15"')
})

test('a cell whose editor is a date picker takes a date, and nothing else', async () => {
  await open('Booked')
  expect(await ok(set('Worker 2 > Day', '2025-03-04'))).toContain('effect=confirmed')
  for (const value of ['soon', '05/06/2025']) await fails('INVALID_ARGUMENT', set('Worker 2 > Day', value))
  expect(await ok(set('Worker 3 > Day', '31.03.2025'))).toContain('effect=confirmed')
  expect(await data()).toMatchObject({
    'Worker 2': shift('8 16', 'Hall', '2025-03-04'),
    'Worker 3': shift('8 16', 'Hall', '2025-03-31'),
  })
})

test('columns that WPF has not created are read and set', async () => {
  await open('Wide')
  const read = await ok({ action: 'read', target: 'Wide', offset: 14, limit: 1 })
  expect(read).toContain('\tStart\tEnd\tNight\tRoom\t')
  expect(read).toContain(`\tWorker 15${'\tTeam 4'.repeat(3)}\t\t8\t16\tFalse\tLab\tTeam 4`)
  expect(await ok(set('Worker 2 > End', '17'))).toContain('effect=confirmed')
  expect(await ok(set('Worker 12 > Start', '9'))).toContain('effect=confirmed')
  expect(await data()).toMatchObject({ 'Worker 2': shift('8 17'), 'Worker 12': shift('9 16') })
})

test('a tree item that is only a check box is selected without being checked, and opens along a path', async () => {
  await open('Ticks')
  await ok({ action: 'select', target: 'Worker 2' })
  expect(await data()).toMatchObject({ chosen: 'Worker 2', 'Worker 2': UNCHANGED })
  await ok({ action: 'click', target: 'treeitem:Worker 18' })
  expect(await data()).toMatchObject({ chosen: 'Worker 18', 'Worker 18': UNCHANGED })
  await ok({ action: 'toggle', target: 'Worker 3 > Break 3', value: 'true' })
  expect(await data()).toMatchObject({ 'Break 3': expect.stringContaining('True'), 'Worker 3': UNCHANGED })
})

test('menu items that are made from data go by their text', async () => {
  await open('Staff')
  await ok({ action: 'menu', target: 'Call > Worker 2 > Break 2' })
  expect((await data()).command).toBe('Call Break 2')
})
