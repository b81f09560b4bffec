import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sheet, workbook } from '../files/support/workbook.ts'
import { button, type Control } from '../unit/support/live-desktop.ts'
import { orderForm, STEPS } from './order-form.ts'

describe('a placeholder', () => {
  test('is replaced once, whatever the spaces and letter case of its column, and only where there are rows', async () => {
    const form = await orderForm()
    const rows = [{ ' customer ': '${Other} $&', Other: 'x' }, { ' customer ': 7 }]
    expect((await form.run({ rows })).text).toMatch(/^ok batch 2 of 2 rows done/)
    await form.run({})
    expect(form.saved).toEqual(['${Other} $&', '7', '${Customer}'])
  })

  test.each([
    ['key', { action: 'key', key: '${Customer}' }],
    ['key', { action: 'keypress', keys: ['${Customer}'] }],
    ['key', { action: 'key', text: '${Customer}' }],
    ['modifiers', { action: 'click', target: 'Save', modifiers: '${Customer}' }],
    ['secret', { action: 'type', secret: '${Customer}' }],
    ['action', { action: '${Customer}' }],
    ['script', { tool: 'browser', action: 'evaluate', script: 'f(${Customer})' }],
    ['selector', { tool: 'browser', action: 'click', selector: '#${Customer}' }],
  ])('is refused in %s', async (field, step) => {
    const form = await orderForm()
    const { text } = await form.run({ rows: [{ Customer: 'a' }], steps: [...STEPS, step] })
    expect(text).toMatch(`INVALID_ARGUMENT: steps.2: ${field}: it cannot come from a cell`)
    expect(form.customer.value).toBe('')
  })

  test('that names no column is refused with the columns, and an empty table sends nothing', async () => {
    const form = await orderForm()
    expect((await form.run({ rows: [{ Name: 'Ada', City: 'Bath' }] })).text).toMatch(/"Customer".*"Name", "City"/)
    expect((await form.run({ rows: [] })).text).toBe('ok batch: the table has 0 rows; nothing was sent')
    await form.write()
    expect(await form.enter()).toContain('nothing was sent')
    expect(form.customer.value).toBe('')
  })
})

describe('a cell is only text', () => {
  const withButtons = async (...names: string[]) => {
    const form = await orderForm()
    const pressed: string[] = []
    const named = (name: string): Control =>
      button(name, () => void Object.assign(form.status, { name: `Did ${pressed.push(name)}` }))
    const group = { role: 'group', name: 'Stock', children: [named('Delete')] }
    form.window.controls.push(...names.map(named), { ...named('Wipe'), automationId: 'wipe' }, group)
    const press = (Name: string, target = '${Name}') =>
      form.run({ rows: [{ Name }], steps: [{ action: 'click', target }] })
    return { pressed, press }
  }
  const CELLS = [
    'Stock > Delete',
    'Stock→Delete',
    'Wi*',
    '*ipe',
    'Ｗi＊',
    '#wipe',
    'button:Wipe',
    'button:',
    'Wipe\u2063*',
  ]

  test.each(CELLS)('%s presses nothing else', async (cell) => {
    const { pressed, press } = await withButtons()
    expect((await press(cell)).code).toBe('TARGET_NOT_FOUND')
    expect(pressed).toEqual([])
  })

  test('it finds what is really called so, and the syntax around it still holds', async () => {
    const { pressed, press } = await withButtons('a > b', 'Wi*', '#wipe', 'C7', 'x:y and more')
    for (const cell of ['a > b', 'Wi*', '#wipe', 'C7']) await press(cell)
    await press('x:y', 'button:${Name}*')
    await press('wipe', '#${Name}')
    expect(pressed).toEqual(['a > b', 'Wi*', '#wipe', 'C7', 'x:y and more', 'Wipe'])
  })

  test('an empty one in a target fails its row before any step', async () => {
    const form = await orderForm()
    const steps = [STEPS[0], { action: 'click', target: 'Save ${Kind}' }]
    expect((await form.run({ rows: [{ Customer: 'Ada', Kind: ' ' }], steps })).text).toMatch(
      /row 1, step 2 .* is empty/,
    )
    expect(form.customer.value).toBe('')
  })

  test("its line break or tab is pasted, while the step's own is a key", async () => {
    const form = await orderForm()
    const steps = [{ action: 'type', target: 'Customer', text: 'To ${Customer}\t' }]
    const { text } = await form.run({ rows: [{ Customer: 'a\tb\nc' }, { Customer: '' }], steps })
    expect(text).toMatch(/^ok batch 2 of 2/)
    expect(form.customer.value).toBe('To a\tb\r\nc\tTo \t')
    expect(form.keys).toEqual(['\t', '\t'])
  })
})

test('a date that can be read two ways names its cell', async () => {
  const form = await orderForm()
  form.window.controls.push({ role: 'combobox', name: 'Due', control: 'datepicker', can: ['value'] })
  await form.write('03/04/2025')
  expect(await form.enter({ steps: [{ action: 'set_value', target: 'Due', value: '${Customer}' }] })).toMatch(
    /^INVALID_ARGUMENT: row 2, .*cell A2 "Customer".*"03\/04\/2025" could be 2025-04-03 or 2025-03-04/,
  )
})

test("a workbook's cell does not take the value of another that looks the same", async () => {
  const form = await orderForm()
  form.window.controls.push({ role: 'combobox', name: 'Due', control: 'datepicker', can: ['value'] })
  const cells = sheet(['Customer', 'Due'], ['<c s="1"><v>45750</v></c>', '03/04/2025'])
  await writeFile(join(form.folder, 'a.xlsx'), workbook({ S: cells }, { formats: ['dd/mm/yyyy'] }))
  const steps = [STEPS[0], { action: 'set_value', target: 'Due', value: '${Due}' }]
  expect(await form.enter({ file: 'a.xlsx', steps })).toMatch(/cell B2 "Due".* could be 2025-04-03 or 2025-03-04/)
  expect(form.customer.value).toBe('03/04/2025')
})
