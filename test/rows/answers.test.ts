import { existsSync } from 'node:fs'
import { appendFile, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { describe, expect, test } from 'vitest'
import { readTable } from '../../src/core/tables/index.ts'
import { textShowsRowTaken } from '../../src/desktop/verify/row-taken.ts'
import { button, text } from '../unit/support/live-desktop.ts'
import { orderForm, STEPS } from './order-form.ts'

type Form = Awaited<ReturnType<typeof orderForm>>
const customers = (...names: string[]) => names.map((Customer) => ({ Customer }))

test('100 good rows cost at most 300 tokens, and so do 48 good steps', async () => {
  const form = await orderForm()
  const names = Array.from({ length: 100 }, (_, position) => `Customer ${position}`)
  await form.write(...names)
  const answer = await form.enter()
  expect(answer).toMatch(/^ok batch 100 of 100 rows done/)
  expect(countTokens(answer)).toBeLessThanOrEqual(300)
  expect(form.saved).toEqual(names)

  const steps = names.slice(0, 24).flatMap((value) => [{ ...STEPS[0], value }, STEPS[1]])
  const plain = await form.run({ steps: [{ action: 'read', target: 'Customer' }, ...steps] })
  expect(plain.text.split('\n').slice(0, 5)).toEqual([
    'ok batch 49 steps',
    'effects: 48 confirmed',
    expect.stringMatching(/^1\. .*"Customer"/),
    '|Customer 99',
    expect.stringMatching(/^49\. ok click/),
  ])
  expect(countTokens(plain.text)).toBeLessThanOrEqual(300)
})

describe('a status line that always says Saved', () => {
  const clears = (form: Form) => void Object.assign(form.customer, { value: '' })
  const SIGNS: Record<string, (form: Form, name: string) => void> = {
    'is emptied': clears,
    'is emptied late': (form) => form.desktop.after(3000, () => clears(form)),
    'lists the row': (form, name) => void form.window.controls.push({ role: 'listitem', name }),
    'counts the rows': (form) => void Object.assign(form.window.controls[4], { name: `${form.saved.length} orders` }),
    'says Working in between': (form) => {
      form.status.name = 'Working'
      form.desktop.after(500, () => void Object.assign(form.status, { name: 'Saved' }))
    },
  }
  const formThat = async (show: (form: Form, name: string) => void, refuse: (form: Form) => void = () => {}) => {
    const form = await orderForm()
    form.window.controls.push(text('0 orders'))
    form.onSave = (name) => {
      if (name === 'bad') return refuse(form)
      form.saved.push(name)
      form.status.name = 'Saved'
      show(form, name)
    }
    return form
  }
  const click = { action: 'click', target: 'Save' }

  test.each(Object.keys(SIGNS))('does not stop a run whose form %s', async (sign) => {
    const form = await formThat(SIGNS[sign])
    form.status.name = 'Saved'
    expect((await form.run({ rows: customers('Ada', 'Ada', 'Cy') })).text).toMatch(/^ok batch 3 of 3/)
    expect(form.saved).toEqual(['Ada', 'Ada', 'Cy'])
  })

  test.each([
    ['the step expects it', {}],
    ['the batch expects it', { steps: [STEPS[0], click], expect: 'Saved' }],
    [
      'the batch expects it after a wait',
      { steps: [STEPS[0], click, { action: 'wait', delay_ms: 10 }], expect: 'Saved' },
    ],
    ['a step waits for it', { steps: [STEPS[0], click, { action: 'wait', text: 'Saved' }] }],
    ['nothing expects it', { steps: [STEPS[0], click] }],
  ])('stops one at the row that nothing shows, where %s', async (_, call) => {
    const form = await formThat(clears)
    const { text } = await form.run({ rows: customers('Ada', 'Bob', 'bad', 'Di'), ...call })
    expect(text).toMatch(/^EXPECTATION_FAILED: row 3, .*2 of 4 rows done/)
    expect(form.saved).toEqual(['Ada', 'Bob'])
  })

  test('is not made true by a hint that appears beside it', async () => {
    const form = await formThat(clears, ({ window }) => void window.controls.push(text('Choose a region first')))
    expect((await form.run({ rows: customers('Ada', 'bad') })).text).toMatch(
      /row 2, .*nothing shows that the row went in/,
    )
  })

  test("a dialog that a row's last step leaves open fails that row, and not the next", async () => {
    const form = await formThat(clears, ({ desktop }) =>
      desktop.open('Ledger', [text('Which one?'), button('OK')], { owner: 1 }),
    )
    const { text: answer } = await form.run({ rows: customers('Ada', 'bad', 'Cy'), steps: [STEPS[0], click] })
    expect(answer).toMatch(/^MODAL_BLOCKED: row 2, after its last step.*1 of 3 rows done.*Which one\?/s)
  })
})

test.each([
  ['Customer:\nSaved\n3 orders', true],
  ['Customer: Ada\nAda\nSaved\n3 orders', true],
  ['Customer:\nAda\nSaved\n3 orders', true],
  ['Customer: Ada\nSaved\n4 orders', true],
  ['Customer: Adal\nSaved\n3 orders', false],
  ['Customer: Ada\nChoose a region\nSaved\n3 orders', false],
])('a drawn form that now reads %j has taken its row: %s', (after, taken) => {
  expect(textShowsRowTaken('Customer: Ada\nSaved\n3 orders', after, ['Ada'])).toBe(taken)
})

describe('a read among the steps', () => {
  const steps = [...STEPS, { action: 'read', target: '#status' }]
  const lookUp = async (...names: string[]) => {
    const form = await orderForm()
    form.status.automationId = 'status'
    await form.write(...names)
    return form
  }

  test('comes back in the answer, for earlier calls too, and is then no longer stored', async () => {
    const form = await lookUp('Ada', 'bad', 'Cy')
    await form.enter({ steps })
    expect(await form.enter({ steps, unfinished: 'skip' })).toContain(
      'row\tCustomer\tstatus\n2\tAda\tSaved 1\n4\tCy\tSaved 2',
    )
    const folder = join(form.folder, 'data', 'progress')
    expect(await readFile(join(folder, (await readdir(folder))[0]), 'utf8')).not.toContain('Saved')
  })

  test.each(['out.csv', 'out.xlsx'])('goes to %s, which a resumed run continues', async (to_file) => {
    const form = await lookUp('Ada', 'bad', 'Cy')
    const written = async () => (await readTable(join(form.folder, to_file))).rows.map(({ cells }) => cells.join())
    await form.enter({ steps, to_file })
    expect(await written()).toEqual(['Ada,Saved 1'])
    expect(await form.enter({ steps, to_file, unfinished: 'skip' })).toContain('results of 2 rows are in')
    expect(await written()).toEqual(['Ada,Saved 1', 'Cy,Saved 2'])
  })

  test('never overwrites a file of the user, or their changes to its own', async () => {
    const form = await lookUp('Ada', 'Bob')
    expect(await form.enter({ steps, to_file: 'orders.csv' })).toMatch(/to_file: .* exists, and is never overwritten/)
    await form.enter({ steps, to_file: 'out.csv', limit: 1 })
    await appendFile(join(form.folder, 'out.csv'), 'my,remark\n')
    expect(await form.enter({ steps, to_file: 'out.csv' })).toContain('has been changed since')
    expect(form.saved).toEqual(['Ada'])
  })

  test('keeps a table of results that has rows which the next one would lack', async () => {
    const form = await lookUp('Ada', 'Bob')
    const call = { steps, to_file: 'out.csv' }
    await form.enter({ ...call, limit: 1 })
    expect(await form.enter({ ...call, limit: 1, again: true })).toContain('exists, and is never overwritten')
    await form.write('Bob')
    expect(await form.enter(call)).toContain('exists, and is never overwritten')
    expect(await readFile(join(form.folder, 'out.csv'), 'utf8')).toContain('Ada,Saved 1')
    expect(await form.enter({ steps, to_file: 'rest.csv' })).toMatch(/^ok/)
    expect(form.saved).toEqual(['Ada', 'Bob'])
  })

  test('is no ok when to_file asks for results that are no longer kept', async () => {
    const form = await lookUp('Ada')
    await form.enter({ steps })
    expect(await form.enter({ steps, to_file: 'out.csv' })).toMatch(/^INVALID_ARGUMENT: .*no file was written/)
  })

  test('under readOnly writes nothing, and enters nothing', async () => {
    const form = await lookUp('Ada')
    const reads = steps.slice(2)
    expect(await form.enter({}, { readOnly: true })).toMatch(/^APP_DENIED/)
    expect(await form.enter({ steps: reads, to_file: 'out.csv' }, { readOnly: true })).toMatch(/^APP_DENIED/)
    expect(await form.enter({ steps: reads }, { readOnly: true })).toContain('2\tReady')
    expect(['out.csv', 'data/progress'].filter((name) => existsSync(join(form.folder, name)))).toEqual([])
  })
})
