import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { counterOf } from '../../bench/speed/counter.ts'
import { shapeOf } from '../../bench/speed/tree.ts'
import { ownComputer } from '../support/own-computer.ts'
import { useSession } from '../support/session.ts'

const session = useSession()

/** A helper that has read nothing yet, with so much time that only counts decide what it reads. */
async function countedHelper() {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-counts-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  const counter = counterOf(session.runtime, join(folder, 'counts'))
  const conversation = ownComputer(counter.runtime, { timeoutMs: 600_000 }).conversation()
  const call = async (args: object) => (await conversation.call(args)).text
  async function observe(window_id: number) {
    let view = ''
    const counts = await counter.count(async () => {
      view = await call({ action: 'observe', window_id })
    })
    return { ...counts, view }
  }
  return { call, observe }
}

describe.skipIf(process.platform === 'win32')('by the counts of the Wine bridge', () => {
  test('300 elements take a call a container at most, then half of that, and stay bounded when a list grows', async () => {
    const app = await session.open({ page: 'crowded' })
    const { call, observe } = await countedHelper()
    const first = await observe(app.hwnd)
    const again = await observe(app.hwnd)
    const { elements, containers } = await shapeOf(call)

    expect(elements).toBeGreaterThanOrEqual(300)
    expect(first.calls).toBeLessThanOrEqual(containers)
    // Reading properties singly takes more than a call an element.
    expect(first.calls * 10).toBeLessThanOrEqual(elements)
    expect(again.calls).toBeLessThanOrEqual(first.calls / 2)
    expect(again.view).toBe(first.view)

    await session.ok({ action: 'click', window_id: app.hwnd, target: 'Grow' })
    const grown = await observe(app.hwnd)
    expect(grown.view).toMatch(/list "Log" \(rows 1-\d+ of 10000/)
    expect(grown.elements).toBeLessThan(first.elements * 2)
  }, 300_000)

  test('a small branch is fetched whole, but not once its list has grown to 10,000 rows', async () => {
    const app = await session.open({ page: 'crowded' })
    const { observe } = await countedHelper()
    // The other sections would make the window too slow for one call on a busy machine.
    await app.send('hide', { control: 'sections' })
    await expect.poll(async () => (await observe(app.hwnd)).calls, { timeout: 60_000 }).toBe(3)

    await session.ok({ action: 'click', window_id: app.hwnd, target: 'Grow' })
    const grown = await observe(app.hwnd)
    expect(grown.view).toMatch(/list "Log" \(rows 1-\d+ of 10000/)
    expect(grown.elements).toBeLessThan(150)
  })

  test('lists of 10,000 rows fetch at most twice the elements of lists of 100', async () => {
    const { observe } = await countedHelper()
    const short = await observe((await session.open({ page: 'lists', rows: 100 })).hwnd)
    const long = await observe((await session.open({ page: 'lists' })).hwnd)

    expect(long.view.match(/ of 10000;/g)).toHaveLength(4)
    expect(long.elements).toBeLessThanOrEqual(short.elements * 2)
  }, 300_000)
})
