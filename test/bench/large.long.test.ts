import { describe, expect, onTestFinished, test } from 'vitest'
import { type LargeExtra, type LargeKind, type LargeWindow, openLarge } from '../../bench/speed/large-window.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'

const session = useSession()

async function open(kind: LargeKind, count: number, extra?: LargeExtra): Promise<LargeWindow> {
  const app = await openLarge(runtimeOptions(), kind, count, extra)
  onTestFinished(() => app.dispose())
  return app
}

test('a window with more buttons than one reading has time for is read whole, and its last one pressed', async () => {
  const app = await open('buttons', 1600)
  const budgets: number[] = []
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    // The time for an ordinary window runs out at once.
    if (method === 'tree' && budgets.push(Number(args.budgetMs)) === 1) args.budgetMs = 0
    return undefined
  })
  const { text } = await conversation.call({ action: 'click', window_id: app.hwnd, target: 'Item 1600' })

  expect(text).toMatch(/^ok click .* effect=changed\n~ \[\d+\] text "Chose Item 1600"$/)
  expect(await app.chosen()).toBe('Item 1600')
  expect(budgets[1] - budgets[0]).toBeGreaterThanOrEqual(1600 * 10)
})

test('a list box of 20,000 rows searches itself for a row that is chosen or named', async () => {
  const app = await open('listbox', 20_000)
  let rowsAsked = 0
  const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
    if (method === 'rows' && args.text === undefined) rowsAsked += Number(args.limit)
    return undefined
  })
  const call = async (args: object) => (await conversation.call({ window_id: app.hwnd, ...args })).text

  await call({ action: 'set_value', target: 'Rows', value: 'Item 20000' })
  expect(await app.chosen()).toBe('Item 20000')
  await call({ action: 'click', target: 'Rows > Item 15000' })
  expect(await app.chosen()).toBe('Item 15000')
  expect(rowsAsked).toBe(0)

  expect(await call({ action: 'click', target: 'Itme 7' })).toMatch(/^TARGET_NOT_FOUND.*not searched beyond row 500;/s)
})

test.each(['listview', 'virtual-listview'] as const)(
  'a %s of over 10,000 rows is chosen from by its first column, and a name that two rows have is refused',
  async (kind) => {
    const app = await open(kind, 10_050, 'twins')
    let rowsAsked = 0
    const conversation = interceptedConversation(session.runtime, ({ method, args }) => {
      if (method === 'rows' && args.text === undefined) rowsAsked += Number(args.limit)
      return undefined
    })
    const choose = async (value: string) =>
      (await conversation.call({ action: 'set_value', window_id: app.hwnd, target: 'Rows', value })).text

    expect(await choose('Twin')).toMatch(/^AMBIGUOUS_TARGET.*\nrow 3351 .*\nrow 6701 /s)
    expect(await app.chosen()).toBe('Nothing')
    // "Item 10040" to "Item 10049" start so too.
    await choose('Item 1004')
    expect(await app.chosen()).toBe('Item 1004')
    await choose('Item 10050')
    expect(await app.chosen()).toBe('Item 10050')
    expect(rowsAsked).toBe(0)
  },
)

test('a list view of over 10,000 rows finds a far row by its start, for a target that names no list', async () => {
  const app = await open('listview', 12_000)
  await session.ok({ action: 'click', window_id: app.hwnd, target: 'Item 11000' })
  expect(await app.chosen()).toBe('Item 11000')
})

describe('drawn text that is a letter off a row of a very long list', () => {
  test('is clicked once read has shown it', async () => {
    const app = await open('virtual-listview', 10_050, 'strip')
    const click = { action: 'click', window_id: app.hwnd, target: 'Stem 7' }
    expect(await session.fails('TARGET_NOT_FOUND', click)).toContain('the pixels were not searched')
    expect(await session.ok({ action: 'read', window_id: app.hwnd, ocr: true })).toContain('Stem 7')
    await session.ok(click)
    await expect.poll(() => app.chosen()).toBe('Stem 7')
  })

  test('is clicked at once in an opaque part', async () => {
    const app = await open('virtual-listview', 10_050, 'canvas')
    await session.ok({ action: 'click', window_id: app.hwnd, target: 'Stem 7' })
    await expect.poll(() => app.chosen()).toBe('Stem 7')
  })
})

test("a grid's cells, which are read many at a time, come as the app's own thread formats them", async () => {
  const app = await open('grid', 100)
  const view = await session.ok({ action: 'observe', window_id: app.hwnd })
  expect(view).toContain('cell "1,5"')
  expect(await session.ok({ action: 'read', target: 'Rows', offset: 99 })).toMatch(/^100\tItem 100\t99,5$/m)
})

test.each([
  ['none', ['Item 1', 'Item 2', 'Item 3'], 'Item 300'],
  ['headless', ['Item 1', 'Item 2', 'Item 3'], 'Item 300'],
  ['hidden', ['Item 1', 'Item 3', 'Item 4'], 'Item 299'],
] as const)('the rows of a grid come in their order, and a far one is chosen: %s', async (extra, first, far) => {
  const app = await open('grid', 300, extra)
  const page = await session.ok({ action: 'read', window_id: app.hwnd, target: 'Rows', limit: 3 })
  expect(page.match(/Item \d+/g)).toEqual(first)
  await session.ok({ action: 'click', target: `Rows > ${far}` })
  expect(await app.chosen()).toBe(far)
})
