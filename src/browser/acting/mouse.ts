import type { Timer } from '../../core/clock.ts'
import { ToolError } from '../../core/errors.ts'
import { type Watching, watched } from '../connection/watch.ts'
import type { Point } from '../page/protocol.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Ready } from './ready.ts'

/** Playwright first waits for the element to stand still. A failure during that wait has sent nothing, and says so. */
export async function clickOn(context: Watching, item: Item, { id, offset }: Ready, clickCount: number): Promise<void> {
  let clicking: Promise<void> | undefined
  try {
    await item.document.withElement(context, id, (element, signal) => {
      clicking = element.click({ position: offset, clickCount, noWaitAfter: true, timeout: 0, signal })
      return clicking
    })
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    const log = await clicking?.then(() => '', String)
    // Only a log that shows the wait, and no click, is proof.
    const unsent = log === undefined || (/waiting for element/.test(log) && !/performing click action/.test(log))
    if (!unsent) throw error
    const moving = error.code === 'TIMEOUT' && /not stable/.test(log ?? '')
    const message = moving ? `${labelOf(item)} keeps moving` : error.message
    const next = moving ? 'repeat once it stands still, or use press with its ref and Enter' : error.details.next
    throw new ToolError(error.code, message, { next, dispatch: 'not_sent' })
  }
}

/** A point of an element, which goes along when the page scrolls. */
export interface Grip {
  readonly item: Item
  readonly id: number
  /** From the element's corner. */
  readonly offset: Point
}

/** Pages tell a drag from a click by a distance of up to about 10 pixels, and some by a pause as well. */
const LIFT = { pixels: 12, steps: 3, ms: 150 }
const DRAG_STEPS = 8
/** Some lists find out on a timer what the pointer is over. */
const LINGER_MS = 100

export async function gripOn(context: Watching, item: Item, { id, point }: Ready): Promise<Grip> {
  const corner = await item.document.withElement(context, id, (element) =>
    element.evaluate((own: Element) => ({ x: own.getBoundingClientRect().x, y: own.getBoundingClientRect().y })),
  )
  return { item, id, offset: { x: point.x - corner.x, y: point.y - corner.y } }
}

export async function hoverOver(context: Watching, item: Item, ready: Ready): Promise<void> {
  const { x, y } = await pointOf(context, await gripOn(context, item, ready))
  const { tab } = item.document
  await watched(context, tab, () => tab.page.mouse.move(x, y))
}

/** Real mouse input, from which the browser makes HTML's drag events where the page asks for them. `end` is a grip, or a distance. */
export async function dragBetween(context: Watching & { timer: Timer }, start: Grip, end: Grip | Point): Promise<void> {
  const { tab } = start.item.document
  const { mouse, keyboard } = tab.page
  const move = ({ x, y }: Point, steps: number): Promise<void> =>
    watched(context, tab, () => mouse.move(x, y, { steps }))
  const from = await pointOf(context, start)
  const goal = async (): Promise<Point> =>
    'item' in end ? pointOf(context, end) : { x: from.x + end.x, y: from.y + end.y }
  const heading = await goal()
  const share = Math.min(1, LIFT.pixels / Math.max(1, Math.hypot(heading.x - from.x, heading.y - from.y)))
  await move(from, 1)
  try {
    await watched(context, tab, () => mouse.down())
    await context.timer.pause(LIFT.ms)
    await move({ x: from.x + (heading.x - from.x) * share, y: from.y + (heading.y - from.y) * share }, LIFT.steps)
    if ('item' in end) await bringIntoView(context, end)
    const to = await goal()
    await move(to, DRAG_STEPS)
    await context.timer.pause(LINGER_MS)
    await move(to, 1)
  } catch (error) {
    // Escape calls the drag off, and the button must not stay down. A frozen page answers neither, so neither is awaited.
    keyboard
      .press('Escape')
      .then(() => mouse.move(from.x, from.y))
      .then(() => mouse.up())
      .catch(() => {})
    throw error
  }
  await watched(context, tab, () => mouse.up())
}

/** In the tab's viewport. */
async function pointOf(context: Watching, { item, id, offset }: Grip): Promise<Point> {
  const box = await item.document.withElement(context, id, (element) => element.boundingBox())
  if (!box) throw new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(item)} is not visible`)
  return { x: box.x + offset.x, y: box.y + offset.y }
}

/** What is dragged may lie over it, so all that is at the point counts. */
function bringIntoView(context: Watching, { item, id, offset }: Grip): Promise<void> {
  return item.document.withElement(context, id, (element) =>
    element.evaluate((own: Element, { x, y }) => {
      const box = own.getBoundingClientRect()
      const there = (own.getRootNode() as Document).elementsFromPoint(box.x + x, box.y + y)
      const isSeen = there.some((hit) => own.contains(hit))
      own.scrollIntoView({ block: isSeen ? 'nearest' : 'center', inline: 'nearest', behavior: 'instant' })
    }, offset),
  )
}
