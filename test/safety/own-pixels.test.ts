import { expect, it } from 'vitest'
import { interceptedConversation } from '../support/intercept.ts'
import { findColour } from '../support/pictures.ts'
import { useSession } from '../support/session.ts'
import { useNeighbours } from './support/neighbours.ts'

const session = useSession({ denyApps: ['Payroll'] })
const app = useNeighbours()
const [RED, LIME, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]

async function picture(call = { window_id: app.hwnd }) {
  const { image, text } = await session.call({ action: 'screenshot', ...call })
  expect(image, text).toBeDefined()
  return image
}

it.each(['plain', 'shaped', 'keyed', 'overlay'])("shows none of a denied window's pixels: %s", async (kind) => {
  await app.ask(kind)
  await expect.poll(async () => findColour(await picture(), LIME)).toBeDefined()
  if (kind === 'plain' || kind === 'shaped')
    await expect.poll(async () => findColour(await picture(), BLUE)).toBeDefined()
  expect(findColour(await picture(), RED)).toBeUndefined()
})

it('shows nothing of a denied window that covers a window with a popup', async () => {
  await app.ask('covered')
  await expect.poll(async () => findColour(await picture({ app: 'screen' }), LIME)).toBeUndefined()
  const { image, code } = await session.call({ action: 'screenshot', window_id: app.hwnd })
  // Wine cannot raise such a window.
  if (process.platform === 'linux') expect(code).toBe('SCREENSHOT_UNAVAILABLE')
  else expect([RED, LIME].map((colour) => findColour(image, colour) !== undefined)).toEqual([false, true])
})

it('reads no text from between a window and its popup', async () => {
  await app.ask('plain')
  expect(await session.ok({ action: 'observe', window_id: app.hwnd, ocr: true })).not.toMatch(/Salary|98000/)
})

it("shows the window's own popup that opens after the windows were listed", async () => {
  await app.ask('field')
  let grabs = 0
  const conversation = interceptedConversation(
    session.runtime,
    async ({ method }) => void (method === 'grab' && grabs++ === 0 && (await app.ask('plain'))),
    { denyApps: ['Payroll'] },
  )
  const { image, text } = await conversation.call({ action: 'screenshot', window_id: app.hwnd })
  expect(text).not.toContain('covered')
  expect([RED, BLUE].map((colour) => findColour(image, colour) !== undefined)).toEqual([false, true])
})

it('on the whole screen, paints out a denied window but not the window in front of it', async () => {
  await app.ask('plain')
  const screen = await picture({ app: 'screen' })
  expect([RED, LIME, BLUE].map((colour) => findColour(screen, colour) !== undefined)).toEqual([false, true, true])
})

it('on the whole screen, paints out a window that opens after the windows were listed', async () => {
  await app.ask('plain')
  const conversation = interceptedConversation(
    session.runtime,
    async ({ method }) => void (method === 'grab' && (await app.ask('overlay'))),
    { denyApps: ['Payroll'] },
  )
  const { image } = await conversation.call({ action: 'screenshot', app: 'screen' })
  expect([RED, LIME].map((colour) => findColour(image, colour) !== undefined)).toEqual([false, true])
})
