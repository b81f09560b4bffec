import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { Ocr } from '../../src/desktop/pixels/ocr/index.ts'
import type { Frame } from '../../src/helper/pixel-protocol.ts'
import type { Box } from '../../src/helper/protocol.ts'
import { area, centre, contains, imageToScreen, intersect } from '../../src/view/geometry.ts'
import { isFeatureless, looksSame } from '../../src/view/signature.ts'
import type { DrawnItem } from '../support/fixture.ts'
import { readsChinese } from '../support/ocr.ts'
import { findColour } from '../support/pictures.ts'
import { eventsOf } from '../support/session.ts'
import { useDrawnPage } from './drawn-page.ts'

const CAPTIONS = {
  start: 'Start',
  saveGame: 'Save game',
  options: 'Options',
  startChinese: '开始游戏',
  settingsChinese: '设置',
  add: 'Add',
  'add#2': 'Add',
  slow: 'Slow',
  nothing: 'Nothing',
  nameLabel: 'Name',
  status: 'Clicked Start 2 times',
}

for (const dpi of [undefined, 144]) {
  describe.skipIf(dpi && process.platform !== 'linux')(`the drawn page at ${dpi ?? "the desktop's"} DPI`, () => {
    const page = useDrawnPage(dpi)
    const compare = (before: Frame, after: Frame, region?: Box) =>
      page.ask('compare', { before: before.frame, after: after.frame, region })
    const sign = async (region: Box, frame?: Frame) =>
      (await page.ask('signatures', { frame: (frame ?? (await page.grab())).frame, regions: [region] })).signatures[0]
    const boxesIn = async (region: Box) =>
      (await page.ask('boxes', { frame: (await page.grab()).frame })).boxes.filter((box) => intersect(box, region))
    beforeEach(() => page.fixture.send('drawStatus', { text: CAPTIONS.status }))

    test('every caption is read exactly, in order and in its place, and nothing else is', async ({ skip }) => {
      skip(!readsChinese, 'needs OCR for Chinese')
      const { items, client } = await page.drawn()

      const { lines } = await new Ocr({}).read(page.ask, await page.grab())

      const inside = lines.filter(({ bounds }) => intersect(bounds, client))
      expect(inside.map(({ text }) => text)).toEqual(Object.values(CAPTIONS))
      for (const [index, id] of Object.keys(CAPTIONS).entries()) {
        expect(intersect(inside[index].bounds, items[id as DrawnItem]), id).toEqual(inside[index].bounds)
      }
    })

    test('a region is read alone, with a box for each word', async () => {
      const region = (await page.drawn()).items.saveGame

      const { lines } = await new Ocr({ ocrLanguage: 'en-US' }).read(page.ask, await page.grab(), { region })

      const words = lines.flatMap((line) => line.words)
      expect(words.map(({ text }) => text)).toEqual(['Save', 'game'])
      expect(words.every(({ bounds }) => contains(region, centre(bounds)))).toBe(true)
    })

    test('each button, the field and each marker is one box', async () => {
      const { items, markers, client } = await page.drawn()
      const { nameLabel: _label, status: _status, ...outlined } = items

      const boxes = await boxesIn(client)

      expect(boxes).toEqual(expect.arrayContaining(Object.values(outlined)))
      expect(boxes.map(centre)).toEqual(expect.arrayContaining(Object.values(markers)))
      expect(boxes).toHaveLength(Object.keys(outlined).length + 4)
    })

    test('marker pixels map back to the screen, shrunk or enlarged', async () => {
      const { markers } = await page.drawn()
      const { frame } = await page.grab()
      for (const size of [{ maxSide: 400 }, { maxSide: 4000, scale: 2 }]) {
        const picture = await page.ask('encode', { frame, format: 'png', maxPixels: 1e7, ...size })
        const found = findColour({ data: Buffer.from(picture.base64, 'base64') }, [255, 0, 255])
        const { x, y } = imageToScreen(picture, found ?? { x: 0, y: 0 })
        const miss = Math.max(Math.abs(x - markers.magenta.x), Math.abs(y - markers.magenta.y))
        expect(miss).toBeLessThanOrEqual(Math.ceil(picture.bounds.width / picture.width))
      }
    })

    test('a signature tells words and icons apart, and holds across captures', async () => {
      const { items, client } = await page.drawn()
      onTestFinished(async () => void (await page.fixture.send('captionItem', { item: 'start', text: 'Start' })))
      const signed = async (item: DrawnItem, text: string) => {
        await page.fixture.send('captionItem', { item, text })
        return sign(items[item])
      }
      const start = await sign(items.start)
      const screen = await page.ask('grab', { window: 0, popups: [], mayRaise: false })

      expect(looksSame(start, await sign(items.start, screen))).toBe(true)
      expect(looksSame(await sign(items.add), await sign(items['add#2']))).toBe(true)
      expect(looksSame(await sign(items.gear), await sign(items.star))).toBe(false)
      expect(looksSame(start, await signed('start', 'Stop'))).toBe(false)
      expect(looksSame(await signed('start', 'Item 1'), await signed('start', 'Item 7'))).toBe(false)
      expect(looksSame(await signed('status', 'Item 8'), await signed('status', 'Item 6'))).toBe(false)
      expect(isFeatureless(start)).toBe(false)
      expect(isFeatureless(await sign({ ...items.gear, x: client.x + 1 }))).toBe(true)
      expect(await sign({ ...items.start, x: -50 })).toBe('')
    })

    test('a comparison says where the change is, and heeds its region', async () => {
      const { items } = await page.drawn()
      const before = await page.grab()
      await page.fixture.send('drawStatus', { text: 'Clicked Start 3 times' })
      const after = await page.grab()

      const change = await compare(before, after)

      expect(change.share).toBeGreaterThan(0)
      expect(change.bounds && intersect(change.bounds, items.status)).toEqual(change.bounds)
      expect((await compare(before, after, items.status)).share).toBeCloseTo(
        (change.share * area(after.bounds)) / area(items.status),
      )
      expect(await compare(before, after, items.start)).toEqual({ share: 0 })
      const screen = await page.ask('grab', { window: 0, popups: [], mayRaise: false })
      expect(await compare(screen, after)).toEqual({ share: 1, bounds: after.bounds })
    })

    test('a blinking caret is no change, but a typed letter is', async () => {
      await page.fixture.send('activate')
      await expect.poll(async () => (await page.fixture.state()).foreground).toBe(page.fixture.hwnd)
      await page.click('name')
      await expect.poll(() => eventsOf(page.fixture, 'name', 'click')).toHaveLength(1)
      const first = await page.grab()
      let blinked = first
      await expect
        .poll(async () => {
          blinked = await page.grab()
          // Using the first frame also keeps it in the helper.
          expect(await compare(first, blinked)).toEqual({ share: 0 })
          return blinked.hash
        })
        .not.toBe(first.hash)

      await page.ask('input', { window: page.fixture.hwnd, steps: [{ kind: 'text', text: 'a', ms: 0 }] })
      await expect.poll(async () => (await page.fixture.state()).fields.name).toBe('a')

      expect((await compare(blinked, await page.grab())).share).toBeGreaterThan(0)
    })

    test('a moved button is a box at its new place, and a removed one is none', async () => {
      const { items, client } = await page.drawn()
      const moved = { ...items.nothing, x: items.options.x }
      await page.fixture.send('moveItem', { item: 'nothing', x: moved.x - client.x, y: moved.y - client.y })
      await page.fixture.send('removeItem', { item: 'slow' })

      expect(await boxesIn({ ...client, y: moved.y, height: moved.height })).toEqual([moved])
    })

    // Last, since the sample replaces the page.
    test.each([16, 28, 48])('letters of %i pixels are not boxes', async (size) => {
      await page.fixture.send('drawSample', { text: 'GOOD 808 Dog HOME\n中国人口 回收站 日期', size })

      expect(await boxesIn((await page.drawn()).client)).toEqual([])
    })
  })
}
