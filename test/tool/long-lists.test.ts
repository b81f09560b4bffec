import { describe, expect, onTestFinished, test } from 'vitest'
import { AMPLE_TIMEOUT_MS } from '../support/computer.ts'
import type { Fixture } from '../support/fixture.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'
import { useFullLists } from './support/lists.ts'
import { useVirtualList } from './support/virtual-list.ts'

const session = useSession()

async function deleted(fixture: Fixture): Promise<unknown[]> {
  return (await eventsOf(fixture, 'stock', 'delete')).map(({ value }) => value)
}

async function control(fixture: Fixture, id: string) {
  return (await fixture.state()).controls[id]
}

/** A walk is thousands of calls into the app, and on a busy machine each waits for a core. */
const WALKS = { timeout: 900_000 }

describe('lists of 10,000 rows', WALKS, () => {
  const lists = useFullLists(session)

  test('observe shows the rows in view and the total, also far down', async () => {
    const top = await session.ok({ action: 'observe', window_id: lists().hwnd })
    for (const name of ['Long list', 'Orders', 'Virtual', 'Stock']) {
      expect(top).toMatch(new RegExp(`"${name}".*rows 1-\\d\\d? of 10000`))
    }
    for (const target of ['Long list > Item 9000', 'Orders > A9000', 'Virtual > A9000', 'Stock > A9000']) {
      await session.ok({ action: 'scroll', target })
    }
    const view = await session.ok({ action: 'observe' })
    const { controls } = await lists().state()
    const ids = { 'Long list': 'longList', Orders: 'orders', Virtual: 'virtual', Stock: 'stock' }
    for (const [name, id] of Object.entries(ids)) {
      const first = (controls[id]?.topIndex ?? 0) + 1
      expect(first).toBeGreaterThan(8980)
      expect(view).toMatch(new RegExp(`"${name}".*rows ${first}-90\\d\\d of 10000`))
    }
    for (const text of ['Item', 'Customer', 'Entry', 'Product']) {
      expect(view).toContain(`${text} 9000`)
      expect(view).not.toContain(`${text} 2"`)
    }
  })

  test('a target reaches a row near the end', async () => {
    await session.ok({ action: 'click', window_id: lists().hwnd, target: 'Long list > Item 9999' })
    expect((await lists().state()).fields.longList).toBe('Item 9999')
  })
})

describe('a target in a list', () => {
  test('"Item 1" never means "Item 10"', async () => {
    const fixture = await session.start({ page: 'lists', rows: 120 })
    await session.ok({ action: 'click', target: 'Item 10' })
    await session.ok({ action: 'click', target: 'Item 100' })
    await session.ok({ action: 'click', target: 'Item 1' })
    const chosen = (await eventsOf(fixture, 'longList', 'change')).map(({ value }) => value)
    expect(chosen).toEqual(['Item 10', 'Item 100', 'Item 1'])
  })

  test('a path presses the button of its row, once', async () => {
    const fixture = await session.start({ page: 'lists', rows: 120 })
    await session.ok({ action: 'click', target: 'Stock > 1042 > Delete' })
    await expect.poll(() => deleted(fixture)).toEqual(['1042'])
    // Orders has these rows too, the second of them in view, but no Delete.
    await session.ok({ action: 'click', target: '1077 > Delete' })
    await session.ok({ action: 'click', target: '1002 > Delete' })
    await expect.poll(() => deleted(fixture)).toEqual(['1042', '1077', '1002'])
    await session.fails('TARGET_NOT_FOUND', { action: 'click', target: 'Stock > 1050 > Archive' })
    expect(await deleted(fixture)).toHaveLength(3)
  })

  test('a column or an address names a cell', async () => {
    const fixture = await session.start({ page: 'lists', rows: 120 })
    await session.ok({ action: 'click', target: 'Stock > Product 60 > Count' })
    expect((await control(fixture, 'stock'))?.currentCell).toEqual({ row: 59, column: 2 })
    await session.ok({ action: 'click', target: 'Stock > B110' })
    expect((await control(fixture, 'stock'))?.currentCell).toEqual({ row: 109, column: 1 })
    await session.fails('AMBIGUOUS_TARGET', { action: 'click', target: 'B7' })
    await session.fails('TARGET_NOT_FOUND', { action: 'click', target: 'Stock > B121' })
  })

  test('text that several rows hold is refused, even when just one of them is in view', async () => {
    const fixture = await session.start({ page: 'lists', rows: 150 })
    const away = await session.fails('AMBIGUOUS_TARGET', { action: 'click', target: 'Stock > 42 > Delete' })
    expect(away).toMatch(/row 43 .*"Product 43"/)
    expect(away).toMatch(/row 143 .*"Product 143"/)
    const oneShown = await session.fails('AMBIGUOUS_TARGET', { action: 'click', target: 'Stock > 3 > Delete' })
    expect(oneShown).toMatch(/row 104 .*"Product 104"/)
    const twoLists = await session.fails('AMBIGUOUS_TARGET', { action: 'click', target: '1090' })
    expect(twoLists).toContain('"Customer 90"')
    expect(twoLists).toContain('"Product 90"')
    expect((await fixture.state()).events).toEqual([])
  })

  test('an index brings its row back, and never passes to the row in its place', async () => {
    const fixture = await session.start({ page: 'lists', rows: 120 })
    const rows = { longList: ['Item 2', 'Item 100'], virtual: ['Entry 2', 'Entry 100'] }
    const issued = Math.max(...[...fixture.view.matchAll(/\[(\d+)\]/g)].map(([, index]) => Number(index)))
    for (const [id, [near, far]] of Object.entries(rows)) {
      await session.ok({ action: 'scroll', target: far })
      const view = await session.ok({ action: 'observe' })
      expect(view).not.toContain(`"${near}"`)
      expect(indexOf(view, `listitem "${far}"`)).toBeGreaterThan(issued)
      await session.ok({ action: 'click', element_index: indexOf(fixture.view, `listitem "${near}"`) })
      expect((await control(fixture, id))?.selected).toBe(near)
    }
  })
})

describe('a virtualised list that is no grid', WALKS, () => {
  const list = useVirtualList()

  test('is read, searched and chosen from beyond the rows that exist', async () => {
    const view = await session.ok({ action: 'observe', window_id: list().hwnd })
    expect(view).toMatch(/list "Files".*use read or find/)
    expect(view).not.toContain('"File 2500"')
    const page = await session.ok({ action: 'read', target: 'Files', offset: 2498 })
    expect(page.split('\n').slice(1)).toEqual(['2499\tFile 2499', '2500\tFile 2500'])
    const found = await session.ok({ action: 'find', text: 'File 200' })
    expect(found.match(/File 200\d?"/g)).toHaveLength(12)
    await session.ok({ action: 'click', target: 'File 2345' })
    expect(await list().selected()).toBe('File 2345')
  })

  test('is walked for longer than the app gets for one answer', async () => {
    const timeoutMs = AMPLE_TIMEOUT_MS
    const conversation = interceptedConversation(
      session.runtime,
      (request) => {
        // As if the walk had already used all of that time.
        if (['rows', 'revealRow'].includes(request.method)) request.timeoutMs -= timeoutMs - 1
        return undefined
      },
      { timeoutMs },
    )
    const { text } = await conversation.call({ action: 'click', window_id: list().hwnd, target: 'File 1234' })
    expect(await list().selected(), text).toBe('File 1234')
  })

  test("that freezes fails without using up the walk's time", async () => {
    const conversation = interceptedConversation(session.runtime, async (request) => {
      if (request.method !== 'rows') return undefined
      await list().freeze()
      onTestFinished(async () => void (await list().thaw()))
      // Past the test's own limit, so only the limit on one call can end it.
      request.timeoutMs = 2 * WALKS.timeout
      return undefined
    })
    const { code, text } = await conversation.call({ action: 'read', window_id: list().hwnd, target: 'Files' })
    expect(code, text).toBe('TIMEOUT')
  })
})
