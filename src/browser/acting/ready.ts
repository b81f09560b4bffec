import { callStep, ToolError } from '../../core/errors.ts'
import { ELEMENT_PATIENCE_MS, type Found } from '../find/locate.ts'
import { type Aim, aimSchema, nodeSchema, type Point } from '../page/protocol.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import { lineOf } from '../scene/view.ts'
import { isOffLimits, permitSite } from '../sites.ts'

const MAX_COVER_LINES = 12

export type Ready = Extract<Aim, { kind: 'ready' }>

/** Scrolls to the element, and returns once it is enabled and a click would reach it, through its frames too. */
export async function getReady(context: Reading, found: Found, lenience?: 'or disabled'): Promise<Ready> {
  let obstacle: ToolError | undefined
  const ready = await context.timer.poll(ELEMENT_PATIENCE_MS, async () => {
    const result = await tryAim(context, found, lenience !== undefined)
    if (!(result instanceof ToolError)) return result
    obstacle = result
    return undefined
  })
  if (!ready) throw obstacle
  return ready
}

/** The same, where the click would also lead to nothing that is off limits. */
export async function readyToClick(context: Reading, found: Found): Promise<Ready> {
  const ready = await getReady(context, found)
  const { href } = ready
  requireReadable(found)
  // A link to another scheme would start a program.
  if (href && !/^(javascript|blob|data):/.test(href) && isOffLimits(context, href)) await permitSite(context, href)
  return ready
}

export function requireReadable({ scene, item }: Found): void {
  if (scene.items.some(({ ref, withheld }) => ref === item.ref && withheld))
    throw new ToolError('APP_DENIED', `${labelOf(item)} holds a page that cannot be read`, {
      next: 'use another element',
    })
}

async function tryAim(context: Reading, { scene, item }: Found, mayBeDisabled: boolean): Promise<Ready | ToolError> {
  const now = await item.document.ask(context, nodeSchema.nullable(), (reader, id) => reader.inspect(id), item.node.id)
  if (!now) throw new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(item)} is gone or hidden`)
  if (now.states.includes('disabled') && !mayBeDisabled) {
    const wait = callStep({ action: 'wait', until: 'element', ref: item.ref })
    return new ToolError('DISABLED', `${labelOf(item)} is disabled`, { next: `do what enables it, or ${wait}` })
  }
  const own = await aimAt(context, item, undefined)
  let [aim, at] = [own, item]
  for (;;) {
    if (aim.kind === 'hidden') return hidden(item)
    if (aim.kind === 'covered') return covered(context, item, at, aim)
    const holder = scene.parts.find(({ document }) => document === at.document)?.holder
    if (!holder) return own as Ready
    ;[aim, at] = [await aimAt(context, holder, aim.point), holder]
    // What is in view in its frame may be out of view in the page.
    if (aim.kind !== 'ready') await reveal(context, item)
  }
}

export function reveal(context: Reading, { document, node }: Item): Promise<void> {
  return document.withElement(context, node.id, (element) =>
    element.evaluate((own: Element) => own.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })),
  )
}

function aimAt(context: Reading, { document, node }: Item, inFrame: Point | undefined): Promise<Aim> {
  return document.ask(context, aimSchema, (reader, arg) => reader.aim(arg.id, arg.inFrame), { id: node.id, inFrame })
}

function hidden(item: Item): ToolError {
  return new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(item)} is not visible`)
}

async function covered(context: Reading, item: Item, at: Item, aim: Aim & { kind: 'covered' }): Promise<ToolError> {
  const { items } = await readScene(context, item.document.tab)
  const cover = context.browsing.refs.itemFor(at.document, aim.cover)
  const ids = aim.inside.filter((id) => id !== aim.cover.id)
  const inside = items.filter(({ document, node }) => document === at.document && ids.includes(node.id))
  const more = inside.length - MAX_COVER_LINES
  return new ToolError('OBSCURED', `${labelOf(item)} is covered by ${labelOf(cover)}`, {
    lines: [...inside.slice(0, MAX_COVER_LINES).map(lineOf), ...(more > 0 ? [`(${more} more; use snapshot)`] : [])],
  })
}
