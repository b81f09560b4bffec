import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { Ocr } from '../../src/desktop/pixels/ocr/index.ts'
import { createRuntime, startWineDesktop } from '../../src/helper/runtimes/index.ts'
import { testComputer } from '../support/computer.ts'
import { openFixture } from '../support/fixture.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { readsChinese } from '../support/ocr.ts'
import { findColour } from '../support/pictures.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { startScriptedVision } from '../support/scripted-vision.ts'
import { eventsOf, indexOf, useSession } from '../support/session.ts'

const session = useSession({ rememberTargets: false })
const drawn = { page: 'drawn' } as const
const FREE_PLACE = { x: 380, y: 170 }
const clicked = async (app) => (await app.state()).events.map(({ control }) => control)
const folder = mkdtempSync(join(tmpdir(), 'drawn-'))
afterAll(() => rmSync(folder, { recursive: true }))

function conversationWith(config, runtime = session.runtime) {
  const computer = testComputer({ runtime, config, dataDir: folder })
  onTestFinished(() => computer.dispose())
  return computer.conversation()
}

/** The index of the element that a view with bounds shows at the middle of this item. */
async function indexAt(app, item) {
  const { x, y, width, height } = (await app.state()).drawn.items[item]
  const view = await session.ok({ action: 'observe', bounds: true })
  const lines = [...view.matchAll(/^\[(\d+)\] box .*bounds=(\d+),(\d+) (\d+)x(\d+)/gm)].map((match) =>
    match.map(Number),
  )
  const line = lines.find(
    ([, , left, top, w, h]) => Math.hypot(left + w / 2 - x - width / 2, top + h / 2 - y - height / 2) < 5,
  )
  expect(line, view).toBeDefined()
  return line[1]
}

describe('a window with no tree', () => {
  it('is read by OCR without being asked, also for a text-only model', async () => {
    const app = await session.open(drawn)
    const { text, image } = await session.call({ action: 'observe', window_id: app.hwnd }, { acceptsImages: false })
    for (const caption of ['Start', 'Save game'])
      expect(text).toMatch(new RegExp(`^\\[\\d+\\] text "${caption}" @0\\.\\d\\d,0\\.\\d\\d$`, 'm'))
    expect(text).toMatch(/^\[\d+\] box @/m)
    expect(image).toBeUndefined()
  })

  it('has its buttons clicked by target, and answers with the text that changed', async () => {
    const app = await session.start(drawn)
    expect(await session.ok({ action: 'click', target: 'Start' })).toMatch(
      /found=ocr via=mouse dispatch=sent effect=changed\n[\s\S]*\+ \[\d+\] text "Clicked Start/,
    )
    await session.fails('AMBIGUOUS_TARGET', { action: 'click', target: 'Add' })
    expect(await session.fails('TARGET_NOT_FOUND', { action: 'click', target: 'Opitons' })).toContain('text "Options"')
    expect(await clicked(app)).toEqual(['start'])
  })

  it.runIf(readsChinese)('has its Chinese captions read, found and clicked (needs OCR for Chinese)', async () => {
    const app = await session.start(drawn)
    expect(app.view).toMatch(/^\[\d+\] text "开始游戏" @0\.\d\d,0\.\d\d$/m)
    expect(await session.ok({ action: 'find', text: '游戏' })).toContain('text "开始游戏"')
    await session.ok({ action: 'click', target: 'button:设置' })
    expect(await clicked(app)).toEqual(['settingsChinese'])
  })

  it('has an icon clicked by its box, also after it moved', async () => {
    const app = await session.start(drawn)
    const gear = await indexAt(app, 'gear')
    await session.ok({ action: 'click', element_index: gear })
    await app.send('moveItem', { item: 'gear', ...FREE_PLACE })
    await session.ok({ action: 'click', element_index: gear })
    expect(await clicked(app)).toEqual(['gear', 'gear'])
  })

  it('finds a moved button again, and refuses a removed one', async () => {
    const app = await session.start(drawn)
    const [start, options] = [indexOf(app.view, 'text "Start"'), indexOf(app.view, 'text "Options"')]
    await app.send('moveItem', { item: 'start', ...FREE_PLACE })
    await app.send('removeItem', { item: 'options' })
    await session.ok({ action: 'click', element_index: start })
    for (let attempt = 0; attempt < 2; attempt++)
      await session.fails('STALE_STATE', { action: 'click', element_index: options })
    expect(await clicked(app)).toEqual(['start'])
  })

  it('has its effects judged by pixels, a late one too', async () => {
    await session.start(drawn)
    expect(await session.ok({ action: 'click', target: 'Nothing' })).toMatch(/effect=none\nnote: .*$/)
    expect(await session.ok({ action: 'click', target: 'Slow' })).toContain('effect=changed')
    expect(await session.ok({ action: 'click', target: 'Options', expect: 'Clicked Options' })).toContain(
      'effect=confirmed',
    )
  })

  it('is read, searched and awaited through OCR', async () => {
    const app = await session.start(drawn)
    expect(await session.ok({ action: 'read' })).toMatch(/^\|Save game$/m)
    const [, left, top] = /^\|"game" (\d+),(\d+) \d+x\d+$/m
      .exec(await session.ok({ action: 'read', ocr: true, bounds: true }))
      .map(Number)
    const button = (await app.state()).drawn.items.saveGame
    expect([left > button.x, left < button.x + button.width, top > button.y, top < button.y + button.height]).toEqual([
      true,
      true,
      true,
      true,
    ])
    expect(await session.ok({ action: 'find', text: 'game' })).toContain('text "Save game"')
    const waiting = session.ok({ action: 'wait', until: 'text', text: 'Level complete' })
    await app.send('drawStatus', { text: 'Level complete' })
    expect(await waiting).toContain('is there')
  })

  it('shares the budget between tree, OCR and boxes, and counts what is cut from each', async () => {
    await session.start(drawn)
    const answer = await session.ok({ action: 'observe', limit: 4 })
    for (const role of ['button', 'text', 'box']) expect(answer).toContain(`] ${role} `)
    expect(answer).toMatch(/\d+ more OCR lines, \d+ more box(es)?; use offset 4/)
  })

  it('is marked with the indices', async () => {
    await session.start(drawn)
    const plain = await session.call({ action: 'screenshot' })
    const marked = await session.call({ action: 'screenshot', marks: true })
    expect([marked.image.width, marked.image.height]).toEqual([plain.image.width, plain.image.height])
    expect(marked.image.data.length).toBeGreaterThan(plain.image.data.length * 1.05)
  })
})

describe('wait until change', () => {
  it('ignores a blinking caret, and what is outside its region or below its threshold', async () => {
    const app = await session.start(drawn)
    const { items } = (await app.state()).drawn
    await session.ok({ action: 'click', x: items.name.x + 20, y: items.name.y + 10, space: 'screen' })
    const change = { action: 'wait', until: 'change', space: 'screen', timeout_ms: 1500 }
    await session.fails('EXPECTATION_FAILED', { ...change, region: items.name })

    let count = 0
    const ticking = setInterval(() => app.send('drawStatus', { text: `Tick ${count++}` }), 100)
    onTestFinished(() => clearInterval(ticking))
    await session.fails('EXPECTATION_FAILED', { ...change, region: items.start })
    await session.fails('EXPECTATION_FAILED', { ...change, threshold: 0.5 })
    const answer = await session.call({
      ...change,
      region: (await app.state()).bounds,
      screenshot: true,
      timeout_ms: 20_000,
    })
    clearInterval(ticking)
    expect(answer.text).toMatch(/^ok wait: pixels changed in \d+x\d+ @0\.\d\d,0\.\d\d/)
    expect(answer.image).toBeDefined()
  })
})

it('OCR adds nothing that the tree has', async () => {
  await session.start()
  const answer = await session.ok({ action: 'observe', ocr: true })
  for (const name of ['Save', 'Washer', 'Express', 'Customer']) expect(answer.split(`"${name}"`), name).toHaveLength(2)
})

it('the second click on a target needs no OCR, until the target looks different', async () => {
  const app = await session.open(drawn)
  const reads = vi.spyOn(Ocr.prototype, 'read')
  onTestFinished(() => reads.mockRestore())
  const click = { action: 'click', window_id: app.hwnd, target: 'Options' }
  expect((await conversationWith({}).call(click)).text).toContain('found=ocr')
  reads.mockClear()
  expect((await conversationWith({}).call(click)).text).toMatch(/found=memory .*effect=changed\n~ pixels changed/)
  expect(reads).not.toHaveBeenCalled()

  await app.send('moveItem', { item: 'options', ...FREE_PLACE })
  expect((await conversationWith({}).call(click)).text).toContain('found=ocr')
  expect(await clicked(app)).toEqual(['options', 'options', 'options'])
})

it('a vision model finds what has no text, and lists a scene; it is not asked what OCR can settle', async () => {
  const app = await session.open(drawn)
  const model = await startScriptedVision([255, 0, 255], 'pink square')
  onTestFinished(() => model.close())
  const conversation = conversationWith({
    rememberTargets: false,
    visionModels: [{ baseUrl: model.baseUrl, model: 'scripted' }],
  })
  await conversation.call({ action: 'click', window_id: app.hwnd, target: 'Start' })
  expect(model.requests).toEqual([])
  expect((await conversation.call({ action: 'click', target: 'pink square' })).text).toContain(
    'object "pink square" found=vision',
  )
  const scene = await conversation.call({ action: 'observe', scene: true })
  await conversation.call({ action: 'click', element_index: indexOf(scene.text, 'object "pink square"') })

  const { drawn: page } = await app.state()
  const clicks = await eventsOf(app, 'page', 'mouseDown')
  expect(clicks).toHaveLength(2)
  for (const { x, y } of clicks) {
    expect(
      Math.hypot(page.client.x + x - page.markers.magenta.x, page.client.y + y - page.markers.magenta.y),
    ).toBeLessThan(8)
  }
})

it.skipIf(process.platform === 'win32')(
  'without an OCR engine, says how to add one, and still lists boxes (Windows has its own)',
  async () => {
    const app = await session.open(drawn)
    const conversation = conversationWith({ tesseractPath: join(folder, 'missing'), rememberTargets: false })
    expect((await conversation.call({ action: 'observe', window_id: app.hwnd })).text).toMatch(
      /\] box @[\s\S]*was not read/,
    )
    expect((await conversation.call({ action: 'observe', ocr: true })).text).toMatch(
      /^OCR_UNAVAILABLE: .* Next: .*tesseract/i,
    )
    expect((await conversation.call({ action: 'wait', until: 'gone', text: 'Start', timeout_ms: 0 })).ok).toBe(false)
  },
)

it('config attaches a capped picture after each action', async () => {
  const app = await session.open()
  const { image } = await conversationWith({ screenshotAfterAction: true, maxPicturePixels: 50_000 }).call({
    action: 'click',
    window_id: app.hwnd,
    target: 'Save',
  })
  expect(image.width * image.height).toBeLessThanOrEqual(50_000)
  expect(image.width * image.height).toBeGreaterThan(45_000)
})

it('a covered window is never taken as evidence that nothing changed', async () => {
  await session.start(drawn)
  await session.open({ page: 'cover' })
  const answer = await session.call({ action: 'key', key: 'F9' })
  expect(answer.text).toMatch(/effect=unknown/)
})

it.skipIf(process.platform === 'win32')(
  'at 150%, marker pixels map to the screen within one image pixel (a test cannot change the scale on Windows)',
  async () => {
    const desktop = await startWineDesktop({ dpi: 144 })
    const runtime = createRuntime({ ...runtimeOptions(), wineDesktop: desktop })
    onTestFinished(async () => {
      await runtime.dispose()
      await desktop.stop()
    })
    const app = await openFixture(runtime, { ...drawn, x: 10, y: 10 })
    const conversation = conversationWith({ maxPicturePixels: 200_000, rememberTargets: false }, runtime)
    expect((await conversation.call({ action: 'status' })).text).toContain('scale=150%')
    const { image } = await conversation.call({ action: 'screenshot', window_id: app.hwnd })
    for (const [marker, colour] of Object.entries({ red: [255, 0, 0], magenta: [255, 0, 255] })) {
      const click = await conversation.call({ action: 'click', ...findColour(image, colour) })
      expect(click.ok, click.text).toBe(true)
      const { drawn: page, events, bounds } = await app.state()
      const pressed = events.findLast(({ event }) => event === 'mouseDown')
      const cursor = { x: page.client.x + pressed.x, y: page.client.y + pressed.y }
      const miss = Math.max(Math.abs(cursor.x - page.markers[marker].x), Math.abs(cursor.y - page.markers[marker].y))
      expect(miss).toBeLessThanOrEqual(Math.ceil(bounds.width / image.width))
    }
    await conversation.call({ action: 'click', target: '开始游戏' })
    expect(await eventsOf(app, 'startChinese')).toHaveLength(1)
  },
)

it.skipIf(process.platform === 'win32')(
  "menu operates the Win32 menu of Wine's notepad (Windows 11's has none)",
  async () => {
    await session.ok({ action: 'launch', app: 'notepad' })
    expect(await session.ok({ action: 'menu', target: 'File > Save as' })).toMatch(/^\+ dialog \d+ "Save As"/im)
    await session.ok({ action: 'click', target: 'Cancel' })
    expect(await session.ok({ action: 'menu', target: 'File > Exit' })).toMatch(/^- window \d+ /m)
    expect(await session.ok({ action: 'windows' })).not.toContain('notepad')
  },
)

it('typed text that shows with a letter too many is an error', async () => {
  const app = await session.open(drawn)
  // A stand-in for a toolkit that doubles a letter.
  const conversation = interceptedConversation(session.runtime, ({ args }) => {
    for (const step of args.steps ?? []) if (step.text === 'Ada') step.text = 'Aada'
    return undefined
  })
  const { x, y } = (await app.state()).drawn.items.name
  await conversation.call({ action: 'observe', window_id: app.hwnd })
  await conversation.call({ action: 'click', x: x + 20, y: y + 10, space: 'screen' })

  const garbled = await conversation.call({ action: 'type', text: 'Ada' })
  expect([garbled.code, garbled.text]).toEqual(['EXPECTATION_FAILED', expect.stringContaining('Aada')])
  expect((await conversation.call({ action: 'type', text: ' Byron' })).ok).toBe(true)
})
