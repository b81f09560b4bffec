import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ownComputer, useSite } from '../browser/support/browser.ts'
import { scratch } from '../cli/command.ts'
import { ownComputer as ownDesktopComputer } from '../support/own-computer.ts'
import { findColour, isPaintedOver } from '../support/pictures.ts'
import { useSession } from '../support/session.ts'

const VALUE = 'Hunter2-Zebra77'
const SMALL = { maxPicturePixels: 100_000 }
const site = useSite()
const session = useSession(SMALL)
const picture = async (path: string) => {
  const data = await readFile(path)
  return { ...PNG.sync.read(data), data }
}

beforeEach(() => void vi.stubEnv('TEST_SECRET', VALUE))
afterEach(() => void vi.unstubAllEnvs())

test('a window is saved at full size under the file rules, also for a text-only model', async () => {
  const app = await session.start()
  const workspace = await scratch()
  const asked: string[] = []
  const approve = async (question: string) =>
    asked.push(question) && question.includes('no.png') ? 'rejected' : 'allowed'
  const save = (file: string, context = {}) =>
    session.call({ action: 'screenshot', file }, { workspace, acceptsImages: false, approve, ...context })
  const { image: shown, text } = await session.call({ action: 'screenshot' })
  const [width, height] = /of screen \S+ (\d+)x(\d+)/.exec(text)?.slice(1).map(Number) ?? []

  const saved = await save('图/a.png')

  expect(saved).toMatchObject({ ok: true, text: expect.stringContaining(`wrote picture ${width}x${height} `) })
  expect(saved.image).toBeUndefined()
  expect(asked.at(-1)).toContain('a.png')
  const first = await picture(join(workspace, '图', 'a.png'))
  expect(first).toMatchObject({ width, height })
  expect(shown?.width).toBeLessThan(width)
  expect((await save('b.JPG')).ok).toBe(true)
  expect([...(await readFile(join(workspace, 'b.JPG'))).subarray(0, 2)]).toEqual([0xff, 0xd8])

  await app.send('setText', { control: 'notes', text: 'Changed' })
  expect((await save('图/a.png')).text).toContain('never overwritten')
  expect((await readFile(join(workspace, '图', 'a.png'))).equals(first.data)).toBe(true)
  const refusals = [await save('run.bat'), await save('no.png'), await save('c.png', { readOnly: true })]
  expect(refusals.map(({ code }) => code)).toEqual(['INVALID_ARGUMENT', 'APP_DENIED', 'APP_DENIED'])
  expect(['run.bat', 'no.png', 'c.png'].filter((name) => existsSync(join(workspace, name)))).toEqual([])
})

test('a saved picture of the screen shows no secret and no denied app', async () => {
  const [denied, app] = [await session.open(), await session.open()]
  await app.send('move', { x: 400 })
  await app.send('setText', { control: 'notes', text: VALUE })
  const config = { denyApps: [denied.title], secrets: { login: { env: 'TEST_SECRET', apps: ['*'] } } }
  const conversation = ownDesktopComputer(session.runtime, config, await scratch()).conversation()
  const file = join(await scratch(), 'screen.png')

  expect((await conversation.call({ action: 'screenshot', window_id: denied.hwnd, file })).code).toBe('APP_DENIED')
  expect(await conversation.call({ action: 'screenshot', app: 'screen', file })).toMatchObject({ ok: true })

  const [{ controls }, { controls: others }] = [await app.state(), await denied.state()]
  const areas = [controls.notes, others.customer, controls.save].map(({ bounds: { x, y } }) => ({
    x: x + 8,
    y: y + 6,
    width: 40,
    height: 6,
  }))
  const saved = await picture(file)
  expect(areas.map((area) => isPaintedOver(saved, area))).toEqual([true, true, false])
  const { text } = await conversation.call({ action: 'routine', op: 'save', name: 'Picture' })
  expect(text).toContain(JSON.stringify({ action: 'screenshot', app: 'screen', file }))
})

test('a page is saved at full size without its secret, also for a text-only model', async () => {
  const { agent } = await ownComputer({ ...SMALL, secrets: { login: { env: 'TEST_SECRET', sites: [site.origin] } } })
  const context = { workspace: await scratch(), acceptsImages: false }
  const line = (colour: string, text: string) => `<p style="color: ${colour}; font: bold 40px sans-serif">${text}</p>`
  const report = '<script>log(`${innerWidth}x${innerHeight}`)</script>'
  await agent.go(site.page(line('red', VALUE) + line('blue', 'HHH') + report))

  expect(await agent.ok({ action: 'screenshot', file: 'page.png' }, context)).toMatch(/^wrote picture .*page\.png"$/)

  const saved = await picture(join(context.workspace, 'page.png'))
  await expect.poll(() => site.log).toEqual([`${saved.width}x${saved.height}`])
  expect([findColour(saved, [255, 0, 0]), findColour(saved, [0, 0, 255])].map(Boolean)).toEqual([false, true])
  expect(await agent.text({ action: 'screenshot', file: 'page.png' }, context)).toContain('never overwritten')
  expect(await agent.text({ action: 'screenshot', file: 'page.html' }, context)).toContain('must end in .png')
  expect(await agent.text({ action: 'screenshot', file: 'b.png' }, { ...context, readOnly: true })).toMatch(
    /^APP_DENIED/,
  )
})
