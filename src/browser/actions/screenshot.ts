import { PNG } from 'pngjs'
import { atMostOne } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import type { Picture } from '../../core/api.ts'
import { cited, phrase } from '../../core/consent/wording.ts'
import { ToolError } from '../../core/errors.ts'
import { createFile, pictureFormat, quotePath } from '../../core/files.ts'
import type { Box } from '../../helper/protocol.ts'
import { grow, intersect, regionToScreen, shift } from '../../view/geometry.ts'
import { reveal } from '../acting/ready.ts'
import { type ElementArgs, elementFields } from '../call/fields.ts'
import type { Tab } from '../connection/tab.ts'
import { watched } from '../connection/watch.ts'
import { locate, namesElement } from '../find/locate.ts'
import { secretAreas } from '../find/secret-areas.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import { headerOf } from '../scene/view.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

/** Where a PNG's header holds its size. */
const [WIDTH_AT, HEIGHT_AT] = [16, 20]
const GREY = Buffer.from([128, 128, 128, 255])
/** Letters reach a little beyond their boxes. */
const MARGIN = 2

export const screenshot = defineAction({
  name: 'screenshot',
  summary:
    'A picture of what is in view, after scrolling to the element if one is named. With `file` it is [saved](files.md#saving-a-picture).',
  changes: false,
  optional: [...elementFields, 'file'],
  check: (args) => void atMostOne(args, ...elementFields),
  run: (context, args) =>
    args.file === undefined ? takePicture(context, args) : savePicture(context, args, args.file),
})

export async function takePicture(context: BrowserContext, args: ElementArgs): Promise<Outcome> {
  const tab = currentTab(context.browsing)
  if (!context.acceptsImages)
    return { lines: ['No picture is attached, because this model takes no images. Work from snapshot.'] }
  const { image, line } = await capture(context, tab, args, 'fitted')
  return { lines: [line], image }
}

async function savePicture(context: BrowserContext, args: ElementArgs, file: string): Promise<Outcome> {
  const { files } = context
  pictureFormat(files.resolve(file), { '.png': 'png' })
  const tab = currentTab(context.browsing)
  // A site that is off limits is refused before the user is asked about a file.
  const source = cited((await readScene(context, tab)).url)
  const path = await files.toCreate(file, phrase('fileForPicture', { source }))
  const { image, line } = await capture(context, tab, args, 'full')
  await createFile(path, image.data)
  return { lines: [`wrote ${line} to ${quotePath(path)}`] }
}

async function capture(
  context: BrowserContext,
  tab: Tab,
  args: ElementArgs,
  size: 'fitted' | 'full',
): Promise<{ image: Picture; line: string }> {
  if (namesElement(args)) await reveal(context, (await locate(context, args)).item)
  const scene = await readScene(context, tab)
  const denied = scene.items.find(({ withheld }) => withheld === 'off limits')
  if (denied) throw new ToolError('SCREENSHOT_UNAVAILABLE', `it would show ${labelOf(denied)}, which is off limits`)
  const before = await secretAreas(context, scene)
  const { png, shown } = await watched(context, tab, async () => {
    // A tab in the background is not drawn.
    await tab.page.bringToFront()
    const session = await tab.devtools()
    const { cssVisualViewport: view, visualViewport: pixels } = await session.send('Page.getLayoutMetrics')
    const [width, height] = [pixels.clientWidth, pixels.clientHeight]
    const { maxPixels, maxSide } = context.pictureLimits
    // The browser rounds the picture's sides, which must not take it over a limit.
    const fitted = Math.sqrt(maxPixels / (width * height)) - 1 / Math.min(width, height)
    const scale = size === 'full' ? 1 : Math.min(1, fitted, (maxSide - 1) / Math.max(width, height))
    const zoom = view.zoom ?? 1
    const [x, y] = [view.pageX * zoom, view.pageY * zoom]
    const clip = { x, y, width: view.clientWidth * zoom, height: view.clientHeight * zoom, scale }
    const captured = await session.send('Page.captureScreenshot', { format: 'png', clip })
    const shown = { x: view.offsetX, y: view.offsetY, width: view.clientWidth, height: view.clientHeight }
    return { png: Buffer.from(captured.data, 'base64'), shown }
  })
  // The page may have moved meanwhile.
  const data = paintOver(png, shown, [...before, ...(await secretAreas(context, scene))])
  const [width, height] = [data.readUInt32BE(WIDTH_AT), data.readUInt32BE(HEIGHT_AT)]
  return {
    line: `picture ${width}x${height} of ${headerOf(scene)}`,
    image: { data, mediaType: 'image/png', width, height },
  }
}

/** `shown` is the part of the viewport that the picture holds. */
function paintOver(png: Buffer, shown: Box, areas: readonly Box[]): Buffer {
  if (areas.length === 0) return png
  const picture = PNG.sync.read(png)
  const bounds = { x: 0, y: 0, width: picture.width, height: picture.height }
  for (const area of areas) {
    const scaled = regionToScreen({ ...shown, bounds }, shift(grow(area, MARGIN, MARGIN), -shown.x, -shown.y))
    const { x = 0, y = 0, width = 0, height = 0 } = intersect(scaled, bounds) ?? {}
    for (let row = y; row < y + height; row++) {
      const start = (row * picture.width + x) * GREY.length
      picture.data.fill(GREY, start, start + width * GREY.length)
    }
  }
  return PNG.sync.write(picture)
}
