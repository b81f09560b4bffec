import { expect, it } from 'vitest'
import { findColour } from '../support/pictures.ts'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()
const RED = [255, 0, 0]
const MAGENTA = [255, 0, 255]

async function picture(call) {
  const answer = await session.call(call)
  expect(answer.image, answer.text).toBeDefined()
  return answer.image
}

/** Clicks a marker where the picture shows it, and returns how far from it the app felt the click. */
async function missBy(app, image, marker, colour) {
  await app.send('clearLog')
  await session.ok({ action: 'click', ...findColour(image, colour) })
  const [click] = await eventsOf(app, 'canvas', 'mouseDown')
  const wanted = (await app.state()).controls.canvas.markers[marker]
  return Math.max(Math.abs(click.x - wanted.x), Math.abs(click.y - wanted.y))
}

it('maps the pixels of a window, of a shrunken screen and of a crop to the screen', async () => {
  const app = await session.start()
  expect(await missBy(app, await picture({ action: 'observe', screenshot: true }), 'red', RED)).toBeLessThanOrEqual(1)

  const screen = await picture({ action: 'screenshot', app: 'screen' })
  expect(screen.width * screen.height).toBeLessThanOrEqual(640_000)
  const { x, y } = findColour(screen, MAGENTA)
  const crop = await picture({ action: 'screenshot', region: { x: x - 30, y: y - 30, width: 60, height: 60 } })
  expect(crop.width).toBeGreaterThan(60)
  expect(await missBy(app, crop, 'magenta', MAGENTA)).toBeLessThanOrEqual(1)
})

it('refuses coordinates without a picture, outside it, and after the window moved', async () => {
  const app = await session.start()
  await session.fails('NO_RASTER', { action: 'click', x: 10, y: 10 })
  const red = findColour(await picture({ action: 'screenshot' }), RED)
  await session.fails('INVALID_ARGUMENT', { action: 'click', x: 5000, y: 10 })
  await app.send('move', { x: 90 })
  await session.fails('STALE_STATE', { action: 'click', ...red })
  expect((await app.state()).events).toEqual([])
})

it('shows a covered window itself, and leaves the cover in front', async () => {
  const app = await session.start()
  const cover = await session.open({ page: 'cover' })
  expect(findColour(await picture({ action: 'screenshot' }), RED)).toBeDefined()
  await session.fails('OBSCURED', { action: 'click', target: 'Canvas' })
  expect([(await cover.state()).events, (await app.state()).windowState]).toEqual([[], 'normal'])
})

it('leaves no dialog on top of everything after showing its owner, or a window beneath them', async () => {
  const [beneath, owner] = [await session.open({ x: 0, y: 0 }), await session.open({ page: 'dynamic', x: 0, y: 0 })]
  await session.ok({ action: 'click', window_id: owner.hwnd, target: 'Ask' })
  const front = await session.open({ x: 0, y: 0 })
  await session.ok({ action: 'window', op: 'maximize', window_id: front.hwnd })
  const order = () => session.ok({ action: 'windows' })
  const before = await order()
  expect(before).toContain('"Question"')
  await picture({ action: 'screenshot', window_id: beneath.hwnd })
  expect(await order()).toEqual(before)
  // Where only the screen can be copied, the dialog still covers its owner, and no picture comes.
  await session.call({ action: 'screenshot', window_id: owner.hwnd })
  expect(await order()).toEqual(before)
})

it('shows a minimised window for a moment, unless background forbids it', async () => {
  const app = await session.start()
  await app.send('minimize')
  await session.fails('SCREENSHOT_UNAVAILABLE', { action: 'screenshot', background: true })
  const answer = await session.call({ action: 'screenshot' })
  expect(answer.text).toContain('shown for a moment')
  expect(findColour(answer.image, RED)).toBeDefined()
  await expect.poll(async () => (await app.state()).windowState).toBe('minimized')
})

it('reports a blank window', async () => {
  const app = await session.start()
  await app.send('blank')
  await expect.poll(async () => (await session.call({ action: 'screenshot' })).code).toBe('SCREENSHOT_BLANK')
})

it('gives JPEG on request, and a text-only model a sentence', async () => {
  await session.start()
  const jpeg = await picture({ action: 'screenshot', format: 'jpeg' })
  expect([jpeg.mediaType, ...jpeg.data.slice(0, 2)]).toEqual(['image/jpeg', 0xff, 0xd8])
  const answer = await session.call({ action: 'observe', screenshot: true }, { acceptsImages: false })
  expect(answer.image).toBeUndefined()
  expect(answer.text).toContain('this model takes no images')
})
