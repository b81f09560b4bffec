import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { ownComputer } from '../support/own-computer.ts'
import { isPaintedOver } from '../support/pictures.ts'
import { startScriptedVision } from '../support/scripted-vision.ts'
import { useSession } from '../support/session.ts'

const session = useSession()
const VALUE = 'Hunter2-Zebra77'
const secrets = { login: { env: 'TEST_SECRET', apps: ['Fixture.exe', 'dotnet.exe'], passwordFieldsOnly: false } }

beforeEach(() => void vi.stubEnv('TEST_SECRET', VALUE))
afterEach(() => void vi.unstubAllEnvs())

async function start(options = {}, config = {}) {
  const app = await session.open(options)
  const conversation = ownComputer(session.runtime, { secrets, maxPicturePixels: 4e6, ...config }).conversation()
  const call = (args) => conversation.call({ ...(args.app ? {} : { window_id: app.hwnd }), ...args })
  /** Whether a new picture has these parts of the screen painted over. */
  const hides = async (areas, args = {}) => {
    const { image, text } = await call({ action: 'screenshot', ...args })
    const [x, y] = /of screen (-?\d+),(-?\d+)/.exec(text)?.slice(1).map(Number) ?? []
    expect(image, text).toBeDefined()
    return areas.map((area) => isPaintedOver(image, { ...area, x: area.x - x, y: area.y - y }))
  }
  return { app, call, hides }
}

/** The start of the text in a field or a drawn item. */
const textIn = ({ x, y, height }, width = 60) => ({ x: x + 8, y: y + Math.floor(height / 2) - 3, width, height: 6 })

it('paints over a field that got a secret, also once edited and moved, and over one that shows it', async () => {
  const { app, call, hides } = await start()
  await call({ action: 'type', target: 'Customer', secret: 'login' })
  await call({ action: 'key', key: 'BackSpace', repeat: 8 })
  await app.send('setText', { control: 'notes', text: VALUE.toUpperCase() })
  await app.send('move', { x: 120 })
  const { controls, fields } = await app.state()
  const areas = [controls.customer, controls.notes, controls.save].map(({ bounds }) => textIn(bounds))

  expect(fields.customer).toBe('Hunter2')
  expect(await hides(areas)).toEqual([true, true, false])
  expect(await hides(areas, { app: 'screen' })).toEqual([true, true, false])
  expect((await call({ action: 'read', ocr: true })).text).not.toMatch(/hunter/i)
  await app.send('minimize')
  expect((await call({ action: 'screenshot' })).code).toBe('SCREENSHOT_UNAVAILABLE')
})

it('paints over a secret that was typed into a drawn field, also once too little is left to recognise', async () => {
  const { app, call, hides } = await start({ page: 'drawn' })
  const { name, start: button } = (await app.state()).drawn.items
  await call({ action: 'type', space: 'screen', x: name.x + 200, y: name.y + 15, secret: 'login' })
  await call({ action: 'key', key: 'BackSpace', repeat: 8 })

  expect((await app.state()).fields.name).toBe('Hunter2')
  expect(await hides([textIn(name, 40), textIn(button)])).toEqual([true, false])
  expect((await call({ action: 'observe' })).text).not.toMatch(/hunter/i)
  await app.send('removeItem', { item: 'name' })
  expect(await hides([textIn(name, 40)])).toEqual([false])
})

it('hides a secret that an app draws from OCR, from pictures and from a vision model', async () => {
  const model = await startScriptedVision([255, 0, 0], 'dot')
  onTestFinished(() => model.close())
  const { app, call, hides } = await start(
    { page: 'drawn' },
    { visionModels: [{ baseUrl: model.baseUrl, model: 'm' }] },
  )
  await app.send('captionItem', { item: 'name', text: 'Hunter2-Zebra7?' })
  const { name } = (await app.state()).drawn.items

  const { text } = await call({ action: 'observe', scene: true })
  expect(text).toContain('edit "Name" value="<secret:login>"')
  expect(text + (await call({ action: 'read', ocr: true, bounds: true })).text).not.toMatch(/hunter|zebra/i)
  expect(await hides([textIn(name)])).toEqual([true])
  const { x, y } = (await app.state()).bounds
  const area = textIn({ ...name, x: name.x - x, y: name.y - y })
  expect(model.requests.map(({ png }) => isPaintedOver({ data: png }, area))).toEqual([true])
})
