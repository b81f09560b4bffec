import { expect, onTestFinished, test, vi } from 'vitest'
import { UserControls } from '../../src/desktop/user-controls.ts'
import type { HelperClient } from '../../src/helper/client.ts'

/** When a look is taken, and what it finds. */
type Look = readonly [atMs: number, state: 'showing' | 'gone' | 'copied']

/** Takes a snip from a stand-in helper. Also gives what a second snip is told during each look. */
async function snipWith(looks: readonly Look[]) {
  const { signal } = new AbortController()
  const left = [...looks]
  const refusals: string[] = []
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => clock.mockRestore())
  const request = async (method: string): Promise<object> => {
    if (method !== 'snipState') return { opened: true, sequence: 1, base64: 'image' }
    await controls.snip(signal).catch(({ message }) => refusals.push(message))
    const [, state] = left.shift() ?? expect.unreachable('it looked once too often')
    now = left[0]?.[0] ?? now
    return { showing: state === 'showing', copied: state === 'copied' }
  }
  const controls = new UserControls({ request, announceUserStateChange() {} } as unknown as HelperClient)
  return { ...(await controls.snip(signal)), refusals }
}

test('a snip that copies after it has left the screen is taken, and is open only once it was seen', async () => {
  const looks: Look[] = [
    [0, 'gone'],
    [9000, 'showing'],
    [20_000, 'gone'],
    [21_900, 'gone'],
    [21_950, 'copied'],
  ]

  expect(await snipWith(looks)).toEqual({
    outcome: 'taken',
    base64: 'image',
    refusals: ['opening', 'opening', 'open', 'open', 'open'].map((state) => `a snip is ${state} already`),
  })
})

test('a snip that has left and copies nothing is cancelled', async () => {
  const looks: Look[] = [
    [0, 'showing'],
    [100, 'gone'],
    [200, 'gone'],
    [2300, 'gone'],
  ]

  expect(await snipWith(looks)).toMatchObject({ outcome: 'cancelled' })
})
