import { expect, it } from 'vitest'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession({ maxPicturePixels: 4e6 })

/** Takes a picture, and returns what finds a point of a screen rectangle in it. */
async function picture() {
  const [left, top] = /of screen (\d+),(\d+)/
    .exec(await session.ok({ action: 'screenshot' }))
    .slice(1)
    .map(Number)
  return ({ x, y, width, height }, right = width / 2, down = height / 2) => ({
    x: Math.round(x + right - left),
    y: Math.round(y + down - top),
  })
}

it('refuses a press where something was replaced, has gone or has come, and not elsewhere', async () => {
  const app = await session.open({ page: 'drawn' })
  await session.ok({ action: 'window', op: 'activate', window_id: app.hwnd })
  const { items, client } = (await app.state()).drawn
  const at = await picture()
  await app.send('captionItem', { item: 'start', text: 'Erase' })
  await app.send('moveItem', { item: 'options', x: 380, y: 170 })

  for (const call of [
    { action: 'click', ...at(items.start) },
    { action: 'type', text: 'x', ...at(items.options) },
    { action: 'drag', path: [at(items.slow), at(client, 440, 188)] },
  ])
    expect(await session.fails('STALE_STATE', call)).toMatch(/has changed since the last picture.*not_sent/)
  expect((await app.state()).events).toEqual([])

  await session.ok({ action: 'click', ...at(items.saveGame) })
  await session.ok({ action: 'click', ...at(items.saveGame) })
  await session.ok({ action: 'type', text: 'Ada', ...at(items.name, 20) })
  await session.ok({ action: 'type', text: '!', ...at(items.name, 20) })
  expect([(await eventsOf(app, 'saveGame', 'click')).length, (await app.state()).fields.name]).toEqual([2, 'Ada!'])
})

it('lets one picture of a canvas serve for strokes that cross, and for clicks on them', async () => {
  const app = await session.start()
  const { bounds } = (await app.state()).controls.canvas
  const at = await picture()
  await session.ok({ action: 'drag', path: [at(bounds, 60, 30), at(bounds, 160, 90)] })
  await session.ok({ action: 'drag', path: [at(bounds, 110, 60), at(bounds, 60, 90)] })
  await session.ok({ action: 'click', ...at(bounds, 85, 75) })
  expect(await eventsOf(app, 'canvas', 'mouseDown')).toHaveLength(3)
})

it('lets a list be clicked and scrolled on, but not clicked once other rows are there', async () => {
  const app = await session.start({ page: 'lists' })
  const { bounds } = (await app.state()).controls.orders
  const at = await picture()
  const [first, second] = [at(bounds, 30, 60), at(bounds, bounds.width - 40, 100)]
  for (const point of [first, second, first]) await session.ok({ action: 'click', ...point })
  await session.ok({ action: 'scroll', direction: 'down', ...first })
  await session.ok({ action: 'scroll', direction: 'down', ...first })
  await app.send('clearLog')

  for (const point of [first, second]) await session.fails('STALE_STATE', { action: 'click', ...point })
  expect((await app.state()).events).toEqual([])
})
