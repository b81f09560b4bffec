// Fields whose data may differ from what they show. Each test is judged by the app's data.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import type { Toolkit, Values } from '../differential/app.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import type { WpfApp } from '../wpf/app.ts'
import { startWpfApp } from '../wpf/app.ts'

const { ok, fails } = useSession({ bindingDelayMs: 0 })
let app: WpfApp
beforeAll(async () => {
  app = await startWpfApp(runtimeOptions(), 'values')
})
afterAll(() => app?.dispose())

async function open(control: string, toolkit: Toolkit = 'WPF'): Promise<void> {
  await ok({ action: 'observe', window_id: await app.open({ toolkit, traits: [], controls: [control] }) })
}

const data = async (): Promise<Values> => (await app.state()).data
const set = (value: string, target = '#It') => ({ action: 'set_value', target, value })

describe('a combo box that takes text', () => {
  test('chooses the item that has the whole name, by any of its texts', async () => {
    await open('Port')
    expect(await ok(set('Port'))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ Port: 'N2' })
    expect(await ok(set('N4'))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ Port: 'N4' })
  })

  test("refuses twins, and the start of a record's name", async () => {
    await open('Port')
    expect(await fails('AMBIGUOUS_TARGET', set('Newport'))).toContain('item "N4","Newport"')
    expect(await fails('TARGET_NOT_FOUND', set('Ports'))).toContain('item "N1","Portsmouth"')
    expect(await data()).toMatchObject({ Port: '' })
    expect(await ok({ action: 'observe' })).not.toContain('expanded')
  })

  test('does not confirm other text among records', async () => {
    await open('Port')
    const answer = await ok(set('Dover'))
    expect(answer).toContain('no item of that name')
    expect(answer).not.toContain('confirmed')
  })

  test('leaves no item chosen that only starts with the text', async () => {
    await open('Cargo')
    await ok(set('Gra'))
    expect(await data()).toMatchObject({ Cargo: 'Gra', ListedCargo: '' })
  })

  test('gets its earlier item back after text that the app refuses', async () => {
    await open('Cargo')
    await ok(set('Coal'))
    await fails('EXPECTATION_FAILED', set('Guns'))
    expect(await data()).toMatchObject({ Cargo: 'Coal', ListedCargo: 'Coal' })
  })
})

test('twins are not answered with the call that was refused', async () => {
  await open('FixedPort')
  expect(await fails('AMBIGUOUS_TARGET', set('Newport'))).toMatch(/Next: call \{"action":"expand"/)
})

test.each(['Extras', 'ExtrasList'])('an item that is a check box gets checked, and stays so: %s', async (control) => {
  await open(control)
  for (const extra of ['Tug', 'Crane']) {
    expect(await ok(set(extra))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ Extras: 'Crane,Tug' })
  }
})

describe.each([
  ['WPF', '#It'],
  ['Win32', 'list'],
] as const)('a %s list in which a click adds to the selection', (toolkit, list) => {
  test.each(['Dock 1', 'Dock 3'])('set_value leaves only %s selected', async (dock) => {
    await open('Docks', toolkit)
    expect(await ok(set(dock, list))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ Docks: dock })
  })

  test('select adds an item, says so, and never takes one out', async () => {
    await open('Docks', toolkit)
    for (const dock of ['Dock 3', 'Dock 1']) {
      expect(await ok({ action: 'select', target: dock })).toMatch(/selected too: "Dock [13]"/)
      expect(await data()).toMatchObject({ Docks: 'Dock 1,Dock 3,Dock 40' })
    }
  })
})

describe('a field that formats its number', () => {
  test.each([
    ['Duty', '25', '0.25'],
    ['Duty', '7%', '0.07'],
    ['Weight', '15', '15'],
    ['Weight', '15 kg', '15'],
    ['Fee', '12.5', '12.5'],
    ['Draught', '12.5', '12.5'],
    ['Draught', '0.05', '0.05'],
  ])('%s takes %s', async (field, value, saved) => {
    await open(field)
    expect(await ok(set(value))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ [field]: saved })
  })

  test.each([
    ['Duty', '12.345', { Duty: '0.1' }],
    ['Weight', '1.5', { Weight: '12' }],
    ['Fee', '1.239', { Fee: '3' }],
    ['WholeDraught', '1.5', { Draught: '7' }],
    ['Account', 'AB', { Account: '' }],
  ])('%s gets its earlier value back after %s', async (field, value, saved) => {
    await open(field)
    expect(await fails('EXPECTATION_FAILED', set(value))).toContain('its earlier value was put back')
    expect(await data()).toMatchObject(saved)
  })
})

test('a cell stands for the text box in it', async () => {
  await open('Counts')
  expect(await ok(set('4', 'Pilot > Count'))).toContain('effect=confirmed')
  await fails('EXPECTATION_FAILED', set('some', 'Tug > Count'))
  expect(await data()).toMatchObject({ Counts: '0,4,0' })
})

describe('items that are drawn, and named after their class', () => {
  test('a row is chosen by any text in it', async () => {
    await open('Ships', 'WinForms')
    await ok({ action: 'select', target: 'Neptune' })
    expect(await data()).toMatchObject({ Moored: '1' })
    await ok(set('Orca', 'Moored'))
    expect(await data()).toMatchObject({ Moored: '2' })
  })

  test('a drop-down offers what its items show, and confirms no choice', async () => {
    await open('Ships', 'WinForms')
    expect(await fails('TARGET_NOT_FOUND', set('Kraken', 'Due'))).toContain('item "Neptune"')
    expect(await ok(set('Neptune', 'Due'))).not.toContain('confirmed')
    expect(await data()).toMatchObject({ Due: '1' })
  })
})
