import * as z from 'zod'
import { atMostOne } from '../../core/action.ts'
import { invalid } from '../../core/errors.ts'
import { fold } from '../../view/names.ts'
import { plural, quote } from '../../view/quote.ts'
import { elementFields } from '../call/fields.ts'
import { type Found, locate, namesElement } from '../find/locate.ts'
import { nodeSchema } from '../page/protocol.ts'
import { currentTab } from '../scene/browsing.ts'
import { readScene } from '../scene/read.ts'
import { focusOf, MAX_ITEMS, type Scene, type SceneItem } from '../scene/scene.ts'
import { headerOf, limitNotes, lineOf, pageOf, TEXT_CHARS } from '../scene/view.ts'
import type { BrowserContext } from './action.ts'
import { defineAction } from './action.ts'

export const snapshot = defineAction({
  name: 'snapshot',
  summary: "Lists the page's controls and text. With an element, only that part, and with no text cut short.",
  changes: false,
  optional: [...elementFields, 'query', 'offset'],
  check: (args) => void atMostOne(args, ...elementFields),
  async run(context, { query, offset = 0, ...element }) {
    const found = namesElement(element) ? await locate(context, element) : undefined
    const scene = found?.scene ?? (await readScene(context, currentTab(context.browsing)))
    const part = found ? await branchOf(context, found) : scene.items
    const items = query === undefined ? part : matching(part, query)
    const lines = items.flatMap(lineWriter(scene, items, found !== undefined))
    if (offset > 0 && offset >= lines.length) throw invalid('offset', `there are only ${plural(lines.length, 'line')}`)
    // A part of the page says nothing of what has changed in the rest.
    const known = context.browsing.baselines.get(scene.tab)?.main.document === scene.main.document
    if (items === scene.items || !known) context.browsing.baselines.set(scene.tab, scene)
    const empty = query === undefined ? '(no text or controls)' : `(nothing holds ${quote(query)})`
    return {
      lines: [
        headerOf(scene),
        ...(lines.length > 0 ? pageOf(context.config.maxNodes, lines, offset) : [empty]),
        ...limitNotes(scene),
      ],
    }
  },
})

function lineWriter(scene: Scene, items: readonly SceneItem[], whole: boolean): (item: SceneItem) => string[] {
  const focus = focusOf(scene)
  const top = Math.min(...new Set(items.map(({ depth }) => depth)))
  return (item) => {
    const margin = '  '.repeat(Math.min(item.depth - top, 20))
    const line = `${margin}${lineOf(item)}${item.ref === focus?.ref ? ' focused' : ''}`
    const { role, name, value, options = [] } = item.node
    if (!whole) return [line]
    const long = [name.length > (role === 'text' ? TEXT_CHARS : 200) && name, value.length > 200 && value]
    const pieces = long.flatMap((text) => (text ? (text.match(/.{1,400}/gsu) ?? []) : []))
    const rest = [...pieces, ...(options.length > 10 ? options : [])].map((piece) => `${margin}| ${quote(piece, 2000)}`)
    return [role === 'text' && pieces.length > 0 ? `${margin}[${item.ref}] text` : line, ...rest]
  }
}

async function branchOf(context: BrowserContext, { scene, item }: Found): Promise<SceneItem[]> {
  const { document, node } = item
  if (scene.parts.some((part) => part.document === document && part.reading.cut) && node.role !== 'text') {
    const arg = { id: node.id, limit: MAX_ITEMS }
    const nodes = await document.ask(context, z.array(nodeSchema), (reader, a) => reader.branch(a.id, a.limit), arg)
    return nodes.map((own) => ({
      ...context.browsing.refs.itemFor(document, own),
      parent: 0,
      depth: 0,
      ...(own.role === 'frame' && { withheld: 'not read' }),
    }))
  }
  const ids = scene.items.flatMap((other) => (other.document === document ? other.node.id : []))
  const arg = { id: node.id, ids }
  const inside = new Set(await document.ask(context, z.array(z.int()), (reader, a) => reader.within(a.id, a.ids), arg))
  const kept = new Set<number>()
  for (const other of scene.items)
    if (kept.has(other.parent) || (other.document === document && inside.has(other.node.id))) kept.add(other.ref)
  return scene.items.filter(({ ref }) => kept.has(ref))
}

/** The items that hold the text or have it as their role, with what they hold and the way to them. */
function matching(items: readonly SceneItem[], query: string): SceneItem[] {
  const wanted = fold(query)
  const hits = new Set<number>()
  for (const { ref, parent, node } of items) {
    const texts = [node.name, node.value, ...(node.options ?? [])]
    if (hits.has(parent) || node.role === wanted || texts.some((text) => fold(text).includes(wanted))) hits.add(ref)
  }
  for (const { ref, parent } of items.toReversed()) if (hits.has(ref)) hits.add(parent)
  return items.filter(({ ref }) => hits.has(ref))
}
