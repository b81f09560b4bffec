import { expect, test } from 'vitest'
import { useSession } from '../support/session.ts'
import { matchesOf } from './support/lists.ts'

const session = useSession()

const matches = (call: Record<string, unknown>) => matchesOf(session, call)

test('each row is listed once, in view or not, and nothing is scrolled', async () => {
  const fixture = await session.start({ page: 'lists', rows: 40 })
  const products = await matches({ text: 'Product 3' })
  const numbers = products.map((line) => Number(/\brow (\d+)/.exec(line)?.[1]))
  expect(numbers.toSorted((a, b) => a - b)).toEqual([3, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39])
  expect(await matches({ text: '1040' })).toEqual([
    expect.stringContaining('"Customer 40"'),
    expect.stringContaining('"Product 40"'),
    expect.stringContaining('"Document"'),
  ])
  expect(await matches({ text: 'no such text' })).toEqual([])
  expect((await fixture.state()).controls.stock?.topIndex).toBe(0)
})
