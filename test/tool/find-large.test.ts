import { describe, expect, test } from 'vitest'
import { useSession } from '../support/session.ts'
import { matchesOf, useFullLists } from './support/lists.ts'

const session = useSession()

const matches = (call: Record<string, unknown>) => matchesOf(session, call)

describe('in 10,000 rows', () => {
  const lists = useFullLists(session)

  test.each([
    ['Long list', 'Item 10000'],
    ['Orders', 'Customer 10000'],
    ['Virtual', 'Entry 10000'],
    ['Stock', 'Product 10000'],
  ])('the last row of %s is found', async (target, text) => {
    const found = await matches({ window_id: lists().hwnd, target, text })
    expect(found).toEqual([expect.stringMatching(new RegExp(`^row 10000 of .*"${target}".*"${text}"`))])
  })

  test('a match in a document gives the offset to read from', async () => {
    const [line] = await matches({ window_id: lists().hwnd, target: 'Document', text: 'line 5000' })
    const offset = Number(/^offset (\d+)/.exec(line ?? '')?.[1])
    expect(await session.ok({ action: 'read', target: 'Document', offset })).toMatch(/\n\|Line 5000$/)
  })

  test('a common text stops at the limit and says so', async () => {
    const text = await session.ok({ action: 'find', window_id: lists().hwnd, text: 'Item', limit: 30 })
    expect(text).toContain('the first 30 matches; there are more')
    expect(text.match(/Item \d+/g)).toEqual(Array.from({ length: 30 }, (_, row) => `Item ${row + 1}`))
  })
})
