// Real second processes and a real window, with stand-ins only for the Windows Runtime.
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { Connection } from '../../src/helper/connection.ts'
import type { Encoded, Frame, Word } from '../../src/helper/pixel-protocol.ts'
import { type Fixture, openFixture } from '../support/fixture.ts'
import { findColour } from '../support/pictures.ts'
import { testRuntime } from '../support/runtime.ts'
import { type StandInHelper, useStandIns } from './program.ts'

const start = useStandIns()
const runtime = testRuntime()
let app: Fixture
let plain: StandInHelper
beforeAll(async () => {
  ;[app, plain] = await Promise.all([openFixture(runtime), start()])
})
afterAll(() => runtime.dispose())

const grabArgs = () => ({ window: app.hwnd, popups: [], mayRaise: false })
const grab = (helper: StandInHelper, timeoutMs?: number) => helper.ask<Frame>('grab', grabArgs(), timeoutMs)
const running = async (witness: StandInHelper, ids: number[]) => (await witness.ask('running', { ids })).ids

async function expectFallback(helper: StandInHelper, timeoutMs?: number): Promise<Frame> {
  const frame = await grab(helper, timeoutMs)
  expect(frame).toMatchObject({ method: expect.stringMatching(/^(PrintWindow|screen)$/), blank: false })
  return frame
}

/** Where the stand-ins draw their marker, as two words. */
function halves({ bounds: { x, y } }: Frame) {
  return [100, 120].map((left) => ({ x: x + left, y: y + 50, width: 20, height: 12 }))
}

async function read(helper: StandInHelper, { frame }: Frame, args: object) {
  return helper.ask<{ language: string; lines: Word[][] }>('recognize', { frame, scale: 1, ...args })
}

it('grabs by Windows.Graphics.Capture first, and reports both methods as working', async () => {
  const { frame, method } = await grab(plain)
  const { base64 } = await plain.ask<Encoded>('encode', { frame, maxPixels: 1e7, maxSide: 1e4, format: 'png' })
  expect(method).toBe('GraphicsCapture')
  expect(findColour({ data: Buffer.from(base64, 'base64') }, [255, 0, 0])).toEqual({ x: 120, y: 56 })
  expect(await plain.ask('pixelStatus')).toEqual({
    graphicsCapture: 'ok',
    ocr: 'ok',
    ocrLanguages: ['en-US', 'zh-Hans-CN'],
  })
})

it.each([
  ['enlarged', { width: 200, height: 100 }, 3, '600x300'],
  ['enlarged only as far as the engine allows', { width: 200, height: 100 }, 9, '1000x500'],
  ['padded', { width: 50, height: 20 }, 1, '64x64'],
  ['enlarged and padded', { width: 50, height: 20 }, 2, '100x64'],
])('puts the words of a region that was %s back on the screen', async (_, size, scale, given) => {
  const frame = await grab(plain)
  const region = { x: frame.bounds.x + 95, y: frame.bounds.y + 47, ...size }
  const [left, right] = halves(frame)
  expect(await read(plain, frame, { region, scale, language: 'zh' })).toEqual({
    language: 'zh-Hans-CN',
    lines: [
      [
        { text: given, bounds: left },
        { text: '保存', bounds: right },
      ],
    ],
  })
})

it('names the installed languages when the wanted one is missing, and goes on working', async () => {
  const frame = await grab(plain)
  await expect(read(plain, frame, { language: 'ja' })).rejects.toMatchObject({
    code: 'OCR_UNAVAILABLE',
    message: expect.stringContaining('en-US, zh-Hans-CN'),
  })
  const region = { ...frame.bounds, width: 50, height: 50 }
  expect(await read(plain, frame, { region })).toEqual({ language: 'en-US', lines: [] })
})

describe.concurrent('with a quirk', () => {
  it('turns boxes by the angle of the text', async () => {
    const helper = await start('turned')
    const frame = await grab(helper)
    const { lines } = await read(helper, frame, { region: { ...frame.bounds, width: 300, height: 100 }, scale: 2 })
    expect(lines[0].map(({ bounds }) => bounds)).toEqual(halves(frame))
  })

  it.each(['no-frame', 'wrong-size', 'blank'])('%s, falls back without turning capture off', async (quirk) => {
    const helper = await start(quirk)
    await expectFallback(helper)
    expect(await helper.ask('pixelStatus')).toMatchObject({ graphicsCapture: 'ok' })
  })

  it.for<[string, RegExp]>([
    ['hang-capture', /did not answer within 3 s/],
    ['crash-capture', /crashed/],
    ['unsupported', /not available/],
  ])('%s, turns capture off once, and the screenshot still comes', async ([quirk, reason], { expect }) => {
    const helper = await start(quirk)
    await expectFallback(helper)
    await expectFallback(helper)
    const children = await helper.children()
    expect(children).toHaveLength(1)
    await expect.poll(() => running(helper, children)).toEqual([])
    expect(await helper.ask('pixelStatus')).toMatchObject({ graphicsCapture: expect.stringMatching(reason), ocr: 'ok' })
  })

  it.each([
    ['hang-ocr', /did not answer within 8 s/],
    ['crash-ocr', /crashed/],
  ])('%s, turns OCR off once, and capture goes on', async (quirk, reason) => {
    const helper = await start(quirk)
    const frame = await grab(helper)
    const refusal = { code: 'OCR_UNAVAILABLE', message: expect.stringMatching(reason) }
    await expect(read(helper, frame, {})).rejects.toMatchObject(refusal)
    await expect(read(helper, frame, {})).rejects.toMatchObject(refusal)
    expect((await grab(helper)).method).toBe('GraphicsCapture')
    expect(await helper.children()).toHaveLength(2)
  })
})

it('falls back within a call that is shorter than the deadline, and a killed helper takes its hung child along', async () => {
  const helper = await start('hang-capture', 'hang-ocr')
  await helper.ask('pixelStatus')
  const children = await helper.children()
  expect(await running(plain, children)).toHaveLength(2)
  const { frame } = await expectFallback(helper, 2900)
  // The hung capture is about to be ended for its deadline. OCR has 8 s.
  await expect(helper.ask('recognize', { frame, scale: 1 }, 1000)).rejects.toMatchObject({ code: 'TIMEOUT' })
  expect(await running(plain, children)).not.toEqual([])
  await expect(helper.ask('die')).rejects.toThrow(/ended/)
  await expect.poll(() => running(plain, children)).toEqual([])
})

it.runIf(runtime.kind === 'wine')('the real helper starts itself, finds both missing, and falls back', async () => {
  const helper = new Connection(await runtime.start('helper'))
  const { frame, method } = (await helper.exchange('grab', grabArgs(), 60_000)) as Frame
  expect(method).toMatch(/^(PrintWindow|screen)$/)
  await expect(helper.exchange('recognize', { frame, scale: 2 }, 60_000)).rejects.toMatchObject({
    code: 'OCR_UNAVAILABLE',
  })
  expect(await helper.exchange('pixelStatus', {}, 60_000)).toEqual({
    graphicsCapture: expect.stringMatching(/^Windows.Graphics.Capture is not available on this system/),
    ocr: expect.stringMatching(/^Windows.Media.Ocr is not available on this system.*0x80040154/),
    ocrLanguages: [],
  })
})
