import type { Frame } from 'playwright-core'
import type { Timer } from '../../core/clock.ts'
import { ToolError, unless } from '../../core/errors.ts'
import { quote } from '../../view/quote.ts'
import type { Tab } from '../connection/tab.ts'
import type { Watching } from '../connection/watch.ts'
import { readingSchema } from '../page/protocol.ts'
import type { SiteRules } from '../sites.ts'
import { addressOf, ERROR_PAGE, isOffLimits, permitSite } from '../sites.ts'
import type { Browsing } from './browsing.ts'
import { PageDocument } from './document.ts'
import { factsOf } from './facts.ts'
import type { Item } from './refs.ts'
import type { Part, Scene, SceneItem } from './scene.ts'
import { MAX_ITEMS } from './scene.ts'

const MAX_FRAME_DEPTH = 5

export interface Reading extends Watching, SiteRules {
  readonly config: Watching['config'] & SiteRules['config']
  readonly timer: Timer
  readonly browsing: Browsing
}

/** Every reading starts here, and every action reads first. `watch` has the page notice what follows. */
export async function readScene(context: Reading, tab: Tab, watch = false): Promise<Scene> {
  const attempt = (): Promise<Scene | undefined> => unless(['ELEMENT_UNAVAILABLE'], readOnce(context, tab, watch))
  const scene = (await attempt()) ?? (await context.timer.poll(context.config.timeoutMs, attempt))
  if (!scene) throw new ToolError('TIMEOUT', `tab ${tab.id} keeps loading new pages`)
  context.browsing.rhythms.note(factsOf(scene), context.timer.now())
  return scene
}

async function readOnce(context: Reading, tab: Tab, watch: boolean): Promise<Scene | undefined> {
  const address = addressOf(tab)
  await permitSite(context, address)
  if (tab.page.url() === ERROR_PAGE) {
    const cause = tab.failedLoad?.error ?? 'the browser shows its error page'
    throw new ToolError('NAVIGATION_FAILED', `${quote(context.secrets.hideIn(address))} did not load: ${cause}`)
  }
  const main = await readPart(context, tab, tab.page.mainFrame(), watch)
  // Another page may have come meanwhile.
  if (tab.page.url() === ERROR_PAGE) return undefined
  await permitSite(context, addressOf(tab), main.reading.title)
  const parts: Part[] = []
  const items: SceneItem[] = []

  const add = async (part: Part, depth: number, frameDepth: number): Promise<void> => {
    parts.push(part)
    const placed = new Map<number, SceneItem>()
    for (const node of part.reading.nodes) {
      const above = placed.get(node.parent)
      const place = { parent: above?.ref ?? part.holder?.ref ?? 0, depth: above ? above.depth + 1 : depth }
      const item: SceneItem = { ...context.browsing.refs.itemFor(part.document, node), ...place }
      placed.set(node.id, item)
      const hasRoom = frameDepth < MAX_FRAME_DEPTH && items.length < MAX_ITEMS
      const inner = node.role !== 'frame' ? undefined : await readFrame(context, item, watch, hasRoom)
      items.push(typeof inner === 'string' ? { ...item, withheld: inner } : item)
      if (typeof inner === 'object') await add({ ...inner, holder: item }, item.depth + 1, frameDepth + 1)
    }
  }
  await add(main, 0, 0)
  return { tab, url: context.secrets.hideIn(tab.page.url()), main, parts, items }
}

/** One frame that is frozen, or still to load, must not hide the page. */
async function readFrame(
  context: Reading,
  holder: Item,
  watch: boolean,
  hasRoom: boolean,
): Promise<Part | SceneItem['withheld']> {
  const { tab } = holder.document
  const frame = await holder.document.frameIn(context, holder.node.id)
  if (!frame || frame.url() === '' || frame.url() === ERROR_PAGE) return 'not read'
  if (isOffLimits(context, addressOf(tab, frame))) return 'off limits'
  if (!hasRoom) return 'not read'
  const read = (): Promise<Part> => readPart(context, tab, frame, watch, context.config.timeoutMs / 3)
  // The first try fails when the frame has loaded another page.
  const tries = async (): Promise<Part> => (await unless(['ELEMENT_UNAVAILABLE'], read())) ?? read()
  const part = await unless(['ELEMENT_UNAVAILABLE', 'TIMEOUT', 'INTERNAL', 'BROWSER_LOST'], tries())
  if (!part || frame.url() === ERROR_PAGE) return 'not read'
  return isOffLimits(context, addressOf(tab, frame), part.reading.title) ? 'off limits' : part
}

async function readPart(context: Reading, tab: Tab, frame: Frame, watch: boolean, limitMs?: number): Promise<Part> {
  const document = await PageDocument.of(context, tab, frame, limitMs)
  const options = { limit: MAX_ITEMS, watch }
  const reading = await document.ask(
    context,
    readingSchema,
    (reader, o) => reader.read(o.limit, o.watch),
    options,
    limitMs,
  )
  return { document, reading }
}
