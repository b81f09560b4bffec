// The real helper on a stand-in for Excel, whose own data judges each call.
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { examples } from '../docs/pages.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { useSession } from '../support/session.ts'
import { type Excel, useExcel } from './support/excel.ts'

const session = useSession()
const startExcel = useExcel()
let excel: Excel

const get = (range: string, sheet = 'Sheet1') => excel.tell('get', sheet, range)
const put = (range: string, ...values: string[]) => excel.tell('put', 'Sheet1', range, ...values)
const set = (target: string, value: string) => ({ action: 'set_value', target, value })
const read = (target?: string, more = {}) => session.ok({ action: 'read', target, ...more })

beforeAll(async () => {
  excel = await startExcel()
})
beforeEach(async () => {
  await excel.tell('reset')
  await session.ok({ action: 'window', op: 'activate', window_id: excel.hwnd })
})
afterEach(async () => {
  expect(await excel.tell('harm')).toBe('0 names defined, 0 calls that are no reads')
})

describe('writing', () => {
  test('a cell far out of view recalculates its formulas, and Undo takes it back', async () => {
    await put('AB900', '2')
    await put('A1', '=AB900*10')
    expect(await session.ok(set('AB900', '12.5'))).toMatch(/^ok set_value "Sheet1!AB900" .* effect=confirmed/)
    expect(await get('A1')).toBe('125')
    await session.ok({ action: 'key', key: 'ctrl+z' })
    await expect.poll(() => get('A1')).toBe('20')
  })

  test('a range on another sheet gets each kind of value, and text stays text', async () => {
    const answer = await session.ok(set("'Ann''s plan'!B2:D4", '007\t3-4\t2025-03-31\n25%\t\t=B3*4\n-x\t14:30\tTRUE\n'))
    expect(await get('B2:D3', "Ann's plan")).toBe('"007"|"3-4"|2025-03-31T00:00:00|0.25||1')
    expect(await get('B4:D4', "Ann's plan")).toMatch(/^"-x"\|0\.6041666\d+\|True$/)
    expect(answer).toContain('D3 holds 1 from "=B3*4"')
    expect(await get('B2:D2')).toBe('||')
  })

  test('one value fills a range and shifts a formula, and none clears it', async () => {
    await put('A1:A3', '{row}')
    await session.ok(set('B1:B3', '=A1*2'))
    expect(await get('B1:B4')).toBe('2|4|6|')
    await session.ok(set('B2:B3', ''))
    expect(await get('B1:B3')).toBe('2||')
  })

  test("AutoComplete's suggestion is dropped, and a new line stays in its cell", async () => {
    await put('A1', 'Apple pie')
    await session.ok(set('A2:A3', 'Apple\nApp'))
    await session.ok(set('A4', 'one\ntwo'))
    expect(await get('A2:A5')).toBe('"Apple"|"App"|"one\\ntwo"|')
  })

  test('a number keeps its value in German with R1C1 references, and in a cell for percentages or text', async () => {
    await excel.tell('german')
    await excel.tell('rowColumnStyle')
    await excel.tell('format', 'Sheet1', 'C2', '0%')
    await excel.tell('format', 'Sheet1', 'D2', '@')
    await session.ok(set('B2:D2', '1.250\t0.07\t1.50'))
    expect(await get('B2:D2')).toBe('1.25|0.07|"1.50"')
    expect(await read('C2')).toBe('cell "Sheet1!C2" holds 0.07, shown as "7%"')
  })

  test('what Excel changes or does not know is a failure, and is undone', async () => {
    await put('A2', 'old')
    const corrected = await session.fails('EXPECTATION_FAILED', set('A1:A3', 'x\nplan (c)\nz'))
    expect(corrected).toContain('A2 holds the text "plan ©"; the cells before it were written, and none after it')
    expect(await get('A1:A3')).toBe('"x"|"old"|')

    await excel.tell('german')
    expect(await session.fails('EXPECTATION_FAILED', set('B1', '=SUM(C1:C2)'))).toContain('1,5 and F(1;2)')
    expect(await get('B1')).toBe('')
  })

  test('a validation dialog ends a range with its question, and no later key reaches it', async () => {
    await excel.tell('numbersOnly', 'Sheet1', 'B1')
    expect(await session.fails('EXPECTATION_FAILED', set('A1:C1', 'a\tb\tc'))).toContain('data validation')
    await session.fails('MODAL_BLOCKED', { ...set('C1', 'c'), app: 'Book1' })
    await session.ok({ action: 'click', target: 'Cancel' })
    expect(await get('A1:C1')).toBe('"a"||')
  })

  test('what would go wrong is refused before any key', async () => {
    const refused = async (code: string, target: string, value = '1') => {
      const answer = await session.fails(code, set(target, value))
      expect(answer).toContain('dispatch=not_sent')
      return answer
    }
    await excel.tell('merge', 'Sheet1', 'A5:B5')
    await excel.tell('protectAllBut', 'Sheet2', 'A1:A2')
    await excel.tell('oldFormat')
    expect(await refused('NOT_SETTABLE', 'B5')).toContain('merged cell A5:B5')
    expect(await refused('NOT_SETTABLE', 'Sheet2!A1:B1', '1\t2')).toContain('B1 is locked')
    expect(await refused('TARGET_NOT_FOUND', 'Sheet9!A1')).toContain('sheet "Sheet2"')
    expect(await refused('INVALID_ARGUMENT', 'A1', '1\t2\n3\t4')).toContain('such as A1:B2')
    await refused('TARGET_NOT_FOUND', 'Rates!A1')
    await refused('TARGET_NOT_FOUND', 'TAX2025')
    await refused('INVALID_ARGUMENT', 'A1', '1,250')
    await refused('INVALID_ARGUMENT', 'A:A')
    await session.fails('FOREGROUND_DENIED', { ...set('A1', '1'), background: true })
    await excel.tell('group')
    await refused('NOT_SETTABLE', 'A1')
    expect([await excel.tell('selection'), await get('A1:B1')]).toEqual(['Sheet1!A1', '|'])
  })

  test('a merged cell and an unlocked one take their values, and a value that is there is not typed again', async () => {
    await excel.tell('merge', 'Sheet1', 'A5:B5')
    await excel.tell('protectAllBut', 'Sheet2', 'A1:A2')
    await session.ok(set('A5', 'Total'))
    await session.ok(set('sheet2!$A$2', '3'))
    expect([await get('A5:B5'), await get('A2', 'Sheet2')]).toEqual(['"Total"|', '3'])
    expect(await session.ok(set('Sheet1!A5', 'Total'))).toContain('via=none')
  })

  test('select goes to a range on any sheet', async () => {
    expect(await session.ok({ action: 'select', target: 'Sheet2!C300:D301' })).toContain('effect=confirmed')
    expect(await excel.tell('selection')).toBe('Sheet2!C300:D301')
    expect(await session.fails('AMBIGUOUS_TARGET', { action: 'select', target: 'Q1' })).toContain('{"target":"Q1!"}')
    await session.ok({ action: 'select', target: 'Q1!' })
    expect(await excel.tell('selection')).toBe('Q1!A1')
  })
})

describe('reading', () => {
  test('the manual shows the answers that come', async () => {
    const [example] = examples('text', /set_value.*Pears/)
    const comparable = (text: string) => text.replace(/window \d+|\n\(other sheets.*/g, '').trim()
    for (const turn of example.text.split(/^> /m).slice(1)) {
      const [call, ...answer] = turn.split('\n')
      // The stand-in's tree has no cells, so what follows in the answer is not what Excel would give.
      expect(comparable(await session.ok(JSON.parse(call)))).toContain(comparable(answer.join('\n')))
    }
  })

  test('a bare read gives the used range with its formulas, and moves nothing', async () => {
    await put('B2:D2', 'Item', "'12", '2025-03-31')
    await put('B4:B6', '{row}')
    await put('C4:C6', '=B{row}*2')
    await put('D6', '=NOPE')
    expect((await read()).split('\n')).toEqual([
      'sheet "Sheet1" B2:D6 of B2:D6',
      '#\tB\tC\tD',
      "2\tItem\t'12\t2025-03-31",
      '4\t4\t8',
      '5\t5\t10',
      '6\t6\t12\t#NAME?',
      'formula C4:C6 "=B4*2" filled down',
      'formula D6 "=NOPE"',
      `(other sheets: "Sheet2!A1", "'Ann''s plan'!A1", "Q1!A1")`,
    ])
    expect(await excel.tell('selection')).toBe('Sheet1!A1')
  })

  test('a long column is paged to its end, and searched on a sheet that is not in front', async () => {
    await excel.tell('put', 'Sheet2', 'A1:B1500', 'Part {row}', '{row}')
    const rows: string[] = []
    for (let offset: number | undefined = 0; offset !== undefined; ) {
      const page = await read('Sheet2!A:A', { offset })
      rows.push(...page.split('\n').filter((line) => /^\d/.test(line)))
      offset = Number(/use offset (\d+)/.exec(page)?.[1]) || undefined
    }
    expect(rows).toEqual(Array.from({ length: 1500 }, (_, row) => `${row + 1}\tPart ${row + 1}`))
    expect(await session.ok({ action: 'find', text: 'part 1499' })).toMatch(/1 match\ncell "Sheet2!A1499" holds/)
    expect(await session.ok({ action: 'find', text: 'part 1499', target: 'Sheet2!B:B' })).toContain('0 matches')
  })
})

describe('an Excel that does not answer', () => {
  test('is asked again while it is busy, and then given up on', async () => {
    await put('A1', '5')
    await excel.tell('busy', '4')
    expect(await read('A1')).toContain('holds 5')

    await excel.tell('busy', '1000000')
    const hasty = interceptedConversation(session.runtime, (request) => {
      if (request.method === 'workbook') request.timeoutMs = 1000
      return undefined
    })
    expect((await hasty.call({ ...set('A1', '6'), window_id: excel.hwnd })).code).toBe('TIMEOUT')
    expect(await get('A1')).toBe('5')
  })

  test('keeps a half-typed entry, and says so', async () => {
    await session.ok({ action: 'type', text: 'half' })
    expect(await session.fails('DISABLED', set('B1', '1'))).toContain('a cell is being edited')
    expect(await session.ok({ action: 'find', text: 'x' })).toContain('cells out of view were not searched')
    expect(await excel.tell('typed')).toBe('half')
  })

  test('gets no keys without its object model', async () => {
    await excel.tell('protectedView')
    expect(await session.fails('PATTERN_UNAVAILABLE', set('A1', '1'))).toContain('Protected View')
    expect(await get('A1')).toBe('')
  })
})
