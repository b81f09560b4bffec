import * as z from 'zod'
import { callStep, invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import { quote } from '../../view/quote.ts'
import { parseSelector } from '../../view/target.ts'
import { type ElementArgs, elementFields } from '../call/fields.ts'
import { nodeSchema } from '../page/protocol.ts'
import { currentTab } from '../scene/browsing.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { type Item, labelOf } from '../scene/refs.ts'
import type { Scene } from '../scene/scene.ts'
import { unreadOn } from '../scene/text.ts'
import { lineOf } from '../scene/view.ts'
import { addressOf, permitSite } from '../sites.ts'
import { elementsOf } from './elements.ts'
import { requireNoSecretProbe } from './secrets.ts'
import { candidatesFor, durableTarget, named, type Use } from './target.ts'

/** How long an element is awaited that is missing, disabled or covered. */
export const ELEMENT_PATIENCE_MS = 1000
const MAX_CANDIDATES = 10
const matchesSchema = z.array(nodeSchema).nullable()

export interface Found {
  readonly scene: Scene
  readonly item: Item
}

export interface Locating extends Reading {
  /** What the answer must add about how the element was found. */
  readonly notes: string[]
}

export function namesElement(args: ElementArgs): boolean {
  return elementFields.some((name) => args[name] !== undefined)
}

/** The one element that the call names, in the current tab, on a site that may be operated. */
export async function locate(context: Locating, args: ElementArgs, use?: Use): Promise<Found> {
  const tab = currentTab(context.browsing)
  const { ref, target } = args
  const look = async (): Promise<Found | undefined> => {
    const scene = await readScene(context, tab)
    const [item, ...others] = await matches(context, scene, args, use)
    if (item && others.length > 0) throw ambiguous(scene, target ?? args.selector ?? '', [item, ...others])
    return item && { scene, item }
  }
  const found = ref === undefined ? await context.timer.poll(ELEMENT_PATIENCE_MS, look) : await look()
  if (!found)
    throw target === undefined ? missing(context, args) : await unnamed(context, await readScene(context, tab), target)
  await permitSite(context, addressOf(tab, found.item.document.frame))
  if (target !== undefined) context.notes.push(...unreadOn(found.scene, 'another match may be there'))
  if (ref !== undefined)
    context.browsing.durable.set(ref, durableTarget(await elementsOf(context, found.scene), found.item, use))
  return found
}

/** As they are now. Frames that are off limits are not searched. */
export async function matches(context: Reading, scene: Scene, args: ElementArgs, use?: Use): Promise<Item[]> {
  const { ref, target, selector = '' } = args
  if (ref !== undefined) return byRef(context, scene, ref)
  if (target === undefined) return bySelector(context, scene, selector)
  const found = named(await elementsOf(context, scene), target, use).map((element) => element.item())
  // An element that shows nothing, such as a place to drop on, is in no view.
  const id = found.length === 0 ? parseSelector(target).id : undefined
  return id === undefined ? found : bySelector(context, scene, `[id=${JSON.stringify(id)}]`)
}

async function bySelector(context: Reading, scene: Scene, selector: string): Promise<Item[]> {
  const found: Item[] = []
  for (const { document } of scene.parts) {
    requireNoSecretProbe(context, document, selector)
    const asking = document.ask(context, matchesSchema, (reader, css) => reader.select(css), selector)
    const nodes = await unless(['ELEMENT_UNAVAILABLE'], asking)
    if (nodes === null) throw invalid('selector', `${quote(selector)} is not CSS; to go by text, use target`)
    found.push(...(nodes ?? []).map((node) => inScene(scene, context.browsing.refs.itemFor(document, node))))
  }
  return found
}

function byRef(context: Reading, scene: Scene, ref: number): Item[] | Promise<Item[]> {
  const known = context.browsing.refs.get(ref)
  if (!known) throw new ToolError('ELEMENT_UNAVAILABLE', `no element of this conversation has the ref ${ref}`)
  const { document, node } = known
  if (document.tab !== scene.tab && !document.tab.page.isClosed()) {
    throw new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(known)} is in tab ${document.tab.id}`, {
      next: `${callStep({ action: 'tabs', op: 'switch', tab: document.tab.id })}, then repeat`,
    })
  }
  const listed = scene.items.find((item) => item.ref === ref)
  if (listed) return [listed]
  // What a selector found need not have a line. Text that has lost its line has gone, though its element may stay.
  if (node.role === 'text' || !scene.parts.some((part) => part.document === document)) return []
  return document
    .ask(context, nodeSchema.nullable(), (reader, id) => reader.inspect(id), node.id)
    .then((now) => (now ? [{ ...known, node: now }] : []))
}

function inScene(scene: Scene, item: Item): Item {
  return scene.items.find(({ ref }) => ref === item.ref) ?? item
}

function missing(context: Reading, { ref, selector = '' }: ElementArgs): ToolError {
  const known = ref === undefined ? undefined : context.browsing.refs.get(ref)
  if (known) return new ToolError('ELEMENT_UNAVAILABLE', `${labelOf(known)} is gone or hidden`)
  return new ToolError('TARGET_NOT_FOUND', `nothing visible matches ${quote(selector)}`)
}

async function unnamed(context: Reading, scene: Scene, target: string): Promise<ToolError> {
  const { similar, near } = candidatesFor(await elementsOf(context, scene), target)
  return new ToolError('TARGET_NOT_FOUND', `nothing in tab ${scene.tab.id} matches ${quote(target)}`, {
    next:
      near &&
      `${repeatStep({ ref: near.ref, target: null })} if you meant that one, or ${callStep({ action: 'snapshot' })}`,
    nearMatch: near && lineOf(near),
    lines: [...similar.map(lineOf), ...unreadOn(scene)],
  })
}

export function ambiguous(scene: Scene, wanted: string, items: readonly Item[]): ToolError {
  const more = items.length - MAX_CANDIDATES
  const lines = items.slice(0, MAX_CANDIDATES).map((item) => {
    const position = scene.items.findIndex(({ ref }) => ref === item.ref)
    const words = scene.items.slice(0, Math.max(position, 0)).findLast(({ node }) => /^(text|heading)$/.test(node.role))
    return `${lineOf(item)}${words ? ` after ${quote(words.node.name, 60)}` : ''}`
  })
  return new ToolError('AMBIGUOUS_TARGET', `several elements match ${quote(wanted)}`, {
    lines: [...lines, ...(more > 0 ? [`(at least ${more} more)`] : [])],
  })
}
