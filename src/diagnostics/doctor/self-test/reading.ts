import { ensure } from '../check.ts'
import { markerRegion, showsMarker } from '../colour.ts'
import type { Scenarios } from './driver.ts'

/** The actions that change nothing, on the main page. */
export const reading: Scenarios = {
  apps: (app) => app.tells({ action: 'apps' }, `pid ${app.fixture.pid} `),
  windows: (app) =>
    app.tells({ action: 'windows', pid: app.fixture.pid }, `${app.fixture.hwnd} "${app.fixture.title}"`),
  async status(app) {
    const { cursor } = await app.fixture.state()
    await app.tells({ action: 'status' }, `cursor ${cursor.x},${cursor.y}`)
  },
  async observe(app) {
    await app.fixture.send('setText', { control: 'customer', text: 'Grace' })
    await app.tells({ action: 'observe' }, 'edit "Customer" value="Grace"', 'button "Archive" disabled')
  },
  async 'observe: no password'(app) {
    await app.fixture.send('setText', { control: 'password', text: 'hunter2' })
    const { text } = await app.ok({ action: 'observe', full: true })
    ensure(text.includes('edit "Password"'), 'the password field was not seen')
    ensure(!text.includes('hunter2'), 'a password was shown')
  },
  async read(app) {
    const rows = (await app.fixture.state()).controls.prices?.cells ?? []
    ensure(rows.length > 0, 'the test window has no grid')
    await app.tells({ action: 'read', target: 'Prices' }, ...rows.map((cells) => cells.join('\t')))
  },
  find: (app) => app.tells({ action: 'find', text: 'Part 40' }, '1 match', '"Parts"'),
  async screenshot(app) {
    const region = markerRegion(await app.fixture.state(), 'blue')
    const { image } = await app.ok({ action: 'screenshot', region, space: 'screen', format: 'png' })
    ensure(image && showsMarker(image.data, 'blue'), 'the picture does not show the blue marker')
  },
}
