import type { Secrets } from '../../core/secrets.ts'
import type { Box } from '../../helper/protocol.ts'
import { shift } from '../../view/geometry.ts'
import type { Watching } from '../connection/watch.ts'
import { watched } from '../connection/watch.ts'
import type { Shown } from '../page/shown-text.ts'
import { shownSchema, shownText } from '../page/shown-text.ts'
import type { Item } from '../scene/refs.ts'
import type { Part, Scene } from '../scene/scene.ts'

/** More than this between a frame's box and its viewport is no border: the frame is scaled. */
const MAX_BORDERS = 24

/** Where a tab shows a secret or a password, in CSS pixels of its viewport. The page never learns what is looked for. */
export async function secretAreas(context: Watching, scene: Scene): Promise<Box[]> {
  const anySecret = context.secrets.known.length > 0
  const holdsPassword = ({ reading }: Part): boolean => reading.nodes.some(({ states }) => states.includes('filled'))
  const areas: Box[] = []
  for (const part of scene.parts.filter((one) => anySecret || holdsPassword(one))) {
    const json = await watched(context, scene.tab, () => part.document.reader.evaluate(shownText))
    const { viewport, pieces } = shownSchema.parse(JSON.parse(json))
    const boxes = piecesToHide(context.secrets, pieces).flatMap((piece) => piece.boxes)
    if (!part.holder) areas.push(...boxes)
    else if (boxes.length > 0) areas.push(...inFrame(boxes, viewport, await boxOf(context, part.holder)))
  }
  for (const frame of scene.items.filter(({ withheld }) => anySecret && withheld)) {
    const box = await boxOf(context, frame)
    if (box) areas.push(box)
  }
  return areas
}

/** Markup may cut a secret into several pieces. */
function piecesToHide(secrets: Secrets, pieces: Shown['pieces']): Shown['pieces'] {
  const spans = secrets.spansIn(pieces.map(({ text }) => text).join(''))
  let offset = 0
  return pieces.filter(({ text, concealed }) => {
    const from = offset
    offset += text.length
    return concealed || spans.some(({ start, end }) => start < offset && from < end)
  })
}

function inFrame(boxes: readonly Box[], viewport: Box, frame: Box | null): Box[] {
  if (!frame) return []
  const [extraX, extraY] = [frame.width - viewport.width, frame.height - viewport.height]
  if (![extraX, extraY].every((extra) => extra >= 0 && extra <= MAX_BORDERS)) return [frame]
  return boxes.map((box) => ({
    ...shift(box, frame.x, frame.y),
    width: box.width + extraX,
    height: box.height + extraY,
  }))
}

function boxOf(context: Watching, { document, node }: Item): Promise<Box | null> {
  return document.withElement(context, node.id, (element) => element.boundingBox())
}
