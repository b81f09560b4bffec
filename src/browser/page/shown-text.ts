import * as z from 'zod'
import type { Reader } from './reader.ts'

const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })

export const shownSchema = z.object({
  viewport: boxSchema,
  /** In document order. `concealed` is a filled password field, which the page may have revealed. */
  pieces: z.array(z.object({ text: z.string(), concealed: z.boolean(), boxes: z.array(boxSchema) })),
})

export type Shown = z.output<typeof shownSchema>

/** Every piece of text that is laid out, with its place in the viewport. It runs in the page, so it may use nothing outside itself. */
export function shownText(reader: Reader): string {
  const pieces: Shown['pieces'] = []
  const add = (text: string, rects: DOMRectList, concealed = false): void => {
    const boxes = [...rects].map(({ x, y, width, height }) => ({ x, y, width, height }))
    if (boxes.length > 0) pieces.push({ text, concealed, boxes })
  }
  const range = document.createRange()
  const visit = (node: Node): void => {
    if (node instanceof Text) {
      range.selectNodeContents(node)
      add(node.data, range.getClientRects())
    }
    if (!(node instanceof Element)) return
    const concealed = reader.isPassword(node) && reader.contentOf(node) !== ''
    const generated = ['::before', '::after'].map((part) => getComputedStyle(node, part).content.replace(/^none$/, ''))
    const inField = reader.isField(node) ? [node.value, node.textContent, node.getAttribute('placeholder')] : []
    const own = [...generated, ...inField, node.getAttribute('alt')].filter(Boolean).join('\n')
    if (concealed || own) add(concealed ? '' : own, node.getClientRects(), concealed)
    for (const child of reader.childrenOf(node)) visit(child)
  }
  visit(document.documentElement)
  return JSON.stringify({ viewport: { x: 0, y: 0, width: innerWidth, height: innerHeight }, pieces })
}
