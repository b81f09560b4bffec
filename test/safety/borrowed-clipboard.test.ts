import { expect, it } from 'vitest'
import { useSession } from '../support/session.ts'
import { useNeighbours } from './support/neighbours.ts'

const session = useSession()
const app = useNeighbours()
const paste = (text: string) => ({ action: 'paste', window_id: app.hwnd, target: 'Late paste', text })

it("an app that reads the clipboard seconds later gets the pasted text, not the user's", async () => {
  await app.ask('copy')
  await session.ok(paste('late'))
  expect([await app.ask('field'), await app.ask('clipboard')]).toEqual(['late', 'mine'])
})

it('nor does it get that when the call is cancelled meanwhile', async () => {
  await app.ask('copy')
  const controller = new AbortController()
  const pasting = session.call(paste('cancelled'), { signal: controller.signal })
  await expect.poll(() => app.ask('field')).toBe('waiting')
  controller.abort()
  expect((await pasting).code).toBe('STOPPED')
  await expect.poll(() => app.ask('field')).toBe('cancelled')
  await expect.poll(() => app.ask('clipboard')).toBe('mine')
})

it('what could not be put back is not taken away', async () => {
  await app.ask('copyAttachment')
  try {
    expect(await session.fails('CLIPBOARD_BUSY', paste('x'))).toMatch(/could not be put back.*not_sent/)
    expect(await app.ask('formats')).toContain('FileContents')
  } finally {
    await app.ask('copy')
  }
})

it('a clipboard that is held open at the end of a paste is given back once it is free', async () => {
  const other = await session.start()
  await other.send('clipboard', { text: 'held' })
  const pasting = session.ok({ action: 'paste', target: 'button:Save', text: 'x' })
  await expect.poll(async () => (await other.state()).keys.some(({ virtualKey }) => virtualKey === 86)).toBe(true)
  await other.send('holdClipboard')
  expect(await pasting).toContain('as soon as it is free')
  await other.send('releaseClipboard')
  await expect.poll(async () => (await other.send('clipboard', {})).text).toBe('held')
})
