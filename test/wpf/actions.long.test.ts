// What test/differential does not show of WPF: views, reading, refusals, and apps that are busy or gone.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import type { Trait, Values } from '../differential/app.ts'
import { testComputer } from '../support/computer.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { indexOf, useSession } from '../support/session.ts'
import type { WpfApp } from './app.ts'
import { startWpfApp } from './app.ts'

// Only one test has bindings with a delay.
const session = useSession({ bindingDelayMs: 0 })
const { ok, fails } = session
let app: WpfApp
beforeAll(async () => {
  app = await startWpfApp(runtimeOptions())
})
afterAll(() => app?.dispose())

async function open(controls: string[], traits: Trait[] = ['bound']): Promise<{ window: number; view: string }> {
  const window = await app.open({ toolkit: 'WPF', traits, controls })
  return { window, view: await ok({ action: 'observe', window_id: window }) }
}

const data = async (): Promise<Values> => (await app.state()).data
const set = (target: string, value: string) => ({ action: 'set_value', target, value })

test('typing goes on in a field that selects all when its window comes back to the front', async () => {
  await open(['Lookup'])
  await ok({ action: 'focus', target: '#Lookup' })
  const own = await session.open({ page: 'form', x: 800 })
  const isInFront = () => expect.poll(async () => (await own.state()).foreground).toBe(own.hwnd)
  await own.send('activate')
  await isInFront()
  await ok({ action: 'key', key: 'End x' })
  await isInFront()
  await ok({ action: 'type', text: 'y' })
  expect(await data()).toMatchObject({ Customer: 'Annxy' })
})

test('a click follows a button that moves as the press leaves a field', async () => {
  await open(['Hinted'])
  await ok({ action: 'type', target: '#First', text: 'hint' })
  // Without the hold, the release may come before WPF has moved anything.
  await ok({ action: 'click', target: 'Send', hold_ms: 300 })
  expect(await data()).toMatchObject({ command: 'Send with hint' })
})

test('a click stays on its row in a list that moves as the press leaves a field', async () => {
  await open(['Hinted'])
  await ok({ action: 'type', target: '#First', text: 'hint' })
  await ok({ action: 'click', target: 'Ash', hold_ms: 300 })
  expect(await data()).toMatchObject({ Pages: '2' })
})

test('a click on a row passes by the button that the row shows under the pointer', async () => {
  await open(['Mail'])
  await ok({ action: 'click', target: 'Offer' })
  expect((await app.state()).events.filter((event) => event.startsWith('Mail.'))).toEqual(['Mail.SelectionChanged'])
})

test('a view names things by what they show', async () => {
  const { view } = await open(['Menu', 'Customer', 'Team', 'Express', 'Pages', 'Contact', 'Folders', 'Stock'])
  for (const line of [
    'menuitem "File"',
    'edit "Customer" value="Ann"',
    'combobox "Team" value="Sales"',
    'checkbox "Express"',
    'tab "Log"',
    'listitem "Contact 1" cells="Note 1"',
    'treeitem "Inbox" collapsed',
    'row "Part 1"',
    'cell "Oslo"',
  ])
    expect(view).toContain(`] ${line}`)
  expect(view).not.toMatch(/WpfFixture\.Item|System\.|Column Display Index|_File/)
})

describe('a value that a binding refuses is an error, though the field shows it', () => {
  test.each([
    ['Age', 'old', '30', 'bound', 'marks that as invalid'],
    ['Customer', 'bad', 'Ann', 'filtering', 'marks that as invalid'],
    ['Code', 'bad', 'A1', 'bound', 'marks that as invalid: "No such Code"'],
    ['Customer', 'a#b', 'Ann', 'filtering', 'it holds "ab"'],
  ] as const)('%s: %s', async (field, value, earlier, trait, complaint) => {
    await open([field], [trait])
    expect(await fails('EXPECTATION_FAILED', set(field, value))).toContain(complaint)
    expect(await app.state()).toMatchObject({ data: { [field]: earlier }, shown: { [field]: earlier } })
  })

  test('one that says so only in a tooltip', async () => {
    await open(['Size'])
    expect(await fails('EXPECTATION_FAILED', set('Size', 'huge'))).toMatch(/marks that as invalid: ".*huge/)
    expect(await app.state()).toMatchObject({ data: { Age: '30' }, shown: { Size: '30' } })
  })

  test.each([
    ['Pink', 'marks that as invalid'],
    ['Noted', 'marks that as invalid: "No such Code"'],
    ['Flagged', 'marks that as invalid: "No such Code"'],
  ])("in the app's own way: %s", async (field, complaint) => {
    await open([field])
    expect(await fails('EXPECTATION_FAILED', set(field, 'bad'))).toContain(complaint)
    expect(await app.state()).toMatchObject({ data: { Code: 'A1' }, shown: { [field]: 'A1' } })
  })

  test.each([
    ['Advised', 'its tooltip now says "Try another"'],
    ['Ringed', 'a frame has appeared around it'],
    ['Dotted', 'it is marked in colour'],
    ['Remarked', '"No such Code" stands beside it'],
  ])('what may be only a hint keeps it from being confirmed: %s', async (field, sign) => {
    await open([field])
    const answer = await ok(set(field, 'bad'))
    expect(answer).toContain(`effect=changed\nnote: the app may have refused the value: ${sign}`)
    expect((await data()).Code).toBe('A1')
  })

  test('a counter beside a field is no refusal', async () => {
    await open(['Counted'])
    expect(await ok(set('Counted', 'Failed'))).toMatch(/effect=confirmed.*6 of 20/s)
  })

  test('a border that is always red is no refusal, and hides none', async () => {
    await open(['Urgent'])
    expect(await ok(set('Urgent', '41'))).not.toContain('confirmed')
    expect(await data()).toMatchObject({ Age: '41' })
    expect(await fails('EXPECTATION_FAILED', set('Urgent', 'old'))).toContain('marks that as invalid')
    expect(await app.state()).toMatchObject({ data: { Age: '41' }, shown: { Urgent: '41' } })
  })

  test('a value is not confirmed while another window covers its field', async () => {
    const { window } = await open(['Age'])
    await session.open({ page: 'cover', x: 0, y: 0 })
    const { text } = await session.call({ ...set('Age', 'old'), window_id: window })
    expect(text, text).toMatch(/^ok .*effect=(changed|unknown)/)
    expect(await data()).toMatchObject({ Age: '30' })
  })

  test('a cell, whose edit is then cancelled', async () => {
    await open(['Stock'])
    await fails('EXPECTATION_FAILED', set('B2', 'many'))
    expect(await ok(set('B3', '7'))).toContain('effect=confirmed')
    expect(await data()).toMatchObject({ B2: '101', B3: '7' })
  })
})

test('a binding with a delay has the value before anything is confirmed or saved, and its late refusal is heard', async () => {
  const computer = testComputer({ runtime: session.runtime })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  const window_id = await app.open({ toolkit: 'WPF', traits: ['bound'], controls: ['Search', 'Slow', 'Save'] })
  const batch = async (...steps: object[]): Promise<string> =>
    (await conversation.call({ action: 'batch', window_id, steps: [...steps, { action: 'click', target: 'Save' }] }))
      .text

  expect(await batch(set('Slow', '41'), set('Search', 'bolts'))).toMatch(/^ok batch/)
  expect(await data()).toMatchObject({ Age: '41', command: 'Save with bolts' })
  expect(await batch(set('Slow', 'old'), set('Search', 'nuts'))).toMatch(/^EXPECTATION_FAILED.*"Slow".*as invalid/)
  expect(await data()).toMatchObject({ Age: '41', command: 'Save with bolts' })
})

test('a slider that snaps takes only its ticks', async () => {
  await open(['Zoom'])
  expect(await fails('EXPECTATION_FAILED', set('Zoom', '60'))).toContain('ticks, such as 50 and 75')
  expect((await data()).Volume).toBe('20')
  expect(await ok(set('Zoom', '75'))).toContain('effect=confirmed')
  expect((await data()).Volume).toBe('75')
})

test('a closed combo box with a template shows its choice', async () => {
  const window_id = await app.open({ toolkit: 'WPF', traits: ['bound'], controls: ['Payer', 'Owner'] })
  // The window may not have been painted when it is first read.
  await expect
    .poll(() => ok({ action: 'observe', window_id }))
    .toMatch(/combobox "Payer" value="Owner 2" \(by OCR\).*combobox "Owner"(?! value)/s)
})

test('a date keeps its day and month in a German picker, and what is no date is not sent', async () => {
  await open(['Due'])
  expect(await ok(set('Due', '2025-03-04'))).toMatch(/effect=confirmed.*value="0?4\.0?3\.2025"/s)
  expect(await fails('INVALID_ARGUMENT', set('Due', '2025-02-30'))).toContain('not_sent')
  await fails('EXPECTATION_FAILED', set('Due', '2025-12-25'))
  expect((await data()).Due).toBe('2025-03-04')
})

test('a password is checked by its length, and never shown', async () => {
  await open(['Secret'])
  const answer = await ok(set('Secret', 'hunter2'))
  expect(answer).toContain('effect=confirmed')
  expect(answer + (await ok({ action: 'observe', full: true }))).not.toContain('hunter2')
  await fails('PATTERN_UNAVAILABLE', { action: 'read', target: 'Secret' })
  expect(await fails('EXPECTATION_FAILED', set('Secret', 'far too long'))).toContain('8 characters')
})

describe('leaving a field', () => {
  test('a Tab that reaches only a toolbar is not enough', async () => {
    await open(['Tools', 'Customer'], ['bound', 'bare'])
    expect(await ok(set('Customer', 'Ada'))).toContain('effect=confirmed')
    expect((await data()).Customer).toBe('Ada')
  })

  test('adds no tab to a box that takes one', async () => {
    await open(['Notes'])
    expect(await ok(set('Notes', 'one'))).toContain('effect=confirmed')
    expect((await data()).Notes).toBe('one')
  })

  test('selects nothing in the tree after it', async () => {
    await open(['Customer', 'Folders'])
    await ok(set('Customer', 'Ada'))
    expect(await data()).toMatchObject({ Customer: 'Ada', Folders: '' })
  })
})

test('text is read and selected through its pattern', async () => {
  await open(['Notes'])
  await ok(set('Notes', 'red fox\nblue hen'))
  await ok({ action: 'select', target: 'Notes', text: 'blue' })
  await ok({ action: 'type', text: 'grey' })
  expect(await ok({ action: 'read', target: 'Notes' })).toContain('|red fox\n|grey hen')
  expect((await app.state()).shown.Notes).toBe('red fox\r\ngrey hen')
})

test('rows that WPF has not created are read, and their lists are left where they were', async () => {
  await open(['Desk', 'Contact', 'Stock'])
  const read = (target: string, offset: number): Promise<string> => ok({ action: 'read', target, offset, limit: 1 })
  expect(await read('Desk', 599)).toContain('of 600\n600\tDesk 600')
  expect(await read('Contact', 49)).toContain('\n50\tContact 50\tNote 50\tRemove')
  expect(await read('Stock', 34)).toContain('\n35\tPart 35\t134\tFalse\tOslo\tNote 35\tRemove')
  await fails('TARGET_NOT_FOUND', { action: 'select', target: 'Stock > Part 41' })
  expect(await app.state()).toMatchObject({ scrolled: [], data: { Desk: '', Contact: '', Part: '' } })
  await ok({ action: 'scroll', target: 'Stock', direction: 'down' })
  expect((await app.state()).scrolled).toEqual(['Stock'])
})

test("a grid's cells hold their own row's things after it has scrolled to and fro", async () => {
  await open(['Stock'])
  for (const row of [28, 12, 29, 3, 13, 27, 4])
    expect(await ok({ action: 'read', target: `Stock > E${row}` })).toContain(`\n${row}\tNote ${row}`)
  for (const part of ['Part 28', 'Part 3', 'Part 29']) {
    await ok({ action: 'click', target: `${part} > Remove` })
    expect((await data()).command).toBe(`Remove ${part}`)
  }
})

test('a short grid is searched beyond its view, takes a new row, and selects a range of cells', async () => {
  await open(['Ledger'])
  expect(await ok(set('Entry 19 > Count', '5'))).toContain('effect=confirmed')
  expect(await ok(set('Ledger > A21', 'Rent'))).toContain('effect=confirmed')
  await ok({ action: 'select', target: 'Ledger > A1:B2' })
  expect(await data()).toMatchObject({ 'Entry 19': '5', Rent: '0', Ledger: '4 cells' })
})

test('items that a virtualised tree has not created are reached at each level', async () => {
  await open(['Archive'])
  for (const target of ['Year 1 > Week 35', 'Year 38']) {
    await ok({ action: 'select', target })
    expect((await data()).Archive).toBe(target.split(' > ').at(-1))
  }
})

test('a choice that is not there changes nothing, and closes the list', async () => {
  await open(['Owner'])
  expect(await ok(set('Owner', 'Owner 3'))).toMatch(/effect=confirmed.*value="Owner 3"/s)
  expect(await fails('TARGET_NOT_FOUND', set('Owner', 'Owner'))).toContain('item "Owner 1"')
  expect(await ok({ action: 'observe' })).not.toContain('expanded')
  expect((await data()).Owner).toBe('Owner 3')
})

test('the index of a row that has gone presses nothing', async () => {
  const { view } = await open(['Contact'])
  const remove = { action: 'click', element_index: indexOf(view, 'button "Remove"') }
  await ok(remove)
  expect((await session.call(remove)).text).toContain('not_sent')
  expect((await data()).command).toBe('Remove Contact 1')
})

test('an owned dialog without a frame or title blocks its window, and is answered', async () => {
  const { view } = await open(['Rename', 'Save'])
  expect(await ok({ action: 'click', target: 'Rename' })).toMatch(/\+ dialog \d+ ""/)
  await fails('MODAL_BLOCKED', { action: 'click', element_index: indexOf(view, 'button "Save"') })
  await ok({ action: 'batch', steps: [set('New name', 'Zed'), { action: 'click', target: 'OK' }] })
  expect((await data()).command).toBe('Rename to Zed')
})

test('a frozen app is reported, gets nothing, and works again once it answers', async () => {
  const { window } = await open(['Save'])
  const save = { action: 'click', window_id: window, target: 'Save' }
  await app.freeze()
  const answer = await session.call(save).finally(() => app.thaw())
  expect(answer.text).toMatch(/^TIMEOUT.*not responding.*not_sent/)
  expect((await data()).command).toBe('')
  await session.call(save)
  expect((await data()).command).toBe('Save with ')
})
