import { describe, expect, test } from 'vitest'
import { useSession } from '../support/session.ts'
import { useFullLists } from './support/lists.ts'

const session = useSession()

const rowsOf: Record<string, (n: number) => unknown[]> = {
  'Long list': (n) => [n, `Item ${n}`],
  Orders: (n) => [n, 1000 + n, `Customer ${n}`, `${(n - 1) % 500}.50`],
  Virtual: (n) => [n, `Entry ${n}`, `${(n - 1) % 100} KB`],
  Stock: (n) => [n, 1000 + n, `Product ${n}`, (n - 1) % 100, 'Delete'],
}

/** The lines of each page, following the offsets that the answers give. */
async function pages(call: Record<string, unknown>, first = 0): Promise<string[][]> {
  const all: string[][] = []
  for (let offset: string | undefined = String(first); offset !== undefined; ) {
    const text = await session.ok({ action: 'read', ...call, offset: Number(offset) })
    expect(text.length).toBeLessThanOrEqual(8000)
    all.push(text.split('\n'))
    offset = /\n\(use offset (\d+) for more\)$/.exec(text)?.[1]
  }
  return all
}

describe('on the lists page', () => {
  const lists = useFullLists(session)

  test.each(Object.entries(rowsOf))('%s is paged to its last row, and stays where it was', async (target, row) => {
    const read = await pages({ window_id: lists().hwnd, target }, 9300)
    expect(read.length).toBeGreaterThan(1)
    expect(read[0]?.[0]).toMatch(/rows 9301-\d+ of 10000$/)
    const expected = Array.from({ length: 700 }, (_, position) => row(9301 + position).join('\t'))
    expect(read.flat().filter((line) => /^\d/.test(line))).toEqual(expected)
    const { controls, events } = await lists().state()
    expect(['longList', 'orders', 'virtual', 'stock'].map((id) => controls[id]?.topIndex)).toEqual([0, 0, 0, 0])
    expect(events).toEqual([])
  })

  test('a document is paged with nothing lost or repeated', async () => {
    const read = await pages({ window_id: lists().hwnd, target: 'Document' })
    const texts = read.map((lines) => lines.flatMap((line) => (line.startsWith('|') ? line.slice(1) : [])).join('\n'))
    expect(texts.join('')).toBe(Array.from({ length: 5000 }, (_, line) => `Line ${line + 1}`).join('\n'))
  })

  test('a range gives just its cells', async () => {
    const text = await session.ok({ action: 'read', window_id: lists().hwnd, target: 'Stock > B9999:C10005' })
    expect(text.split('\n').slice(1)).toEqual(['#\tName\tCount', '9999\tProduct 9999\t98', '10000\tProduct 10000\t99'])
  })

  test('a limit ends the page, and an offset past the end gives the size', async () => {
    const call = { action: 'read', window_id: lists().hwnd, target: 'Long list' }
    const text = await session.ok({ ...call, limit: 2 })
    expect(text.split('\n').slice(1)).toEqual(['1\tItem 1', '2\tItem 2', '(use offset 2 for more)'])
    expect(await session.ok({ ...call, offset: 10_000 })).toMatch(/has 10000 rows$/)
  })
})
