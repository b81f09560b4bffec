// A standard list or drop-down whose app draws the items. They all have the same name, such as that of their class.

import { callStep, ToolError } from '../../core/errors.ts'
import { isHidden, muteControlAt } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, hasUnreadRows, is, isRow, textOf, visibleBounds } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { byName } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { itemLine, pickByTexts } from '../find/item.ts'
import type { Found, Place } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import { stillIs } from '../verify/verifier.ts'
import type { Uses } from './action.ts'
import { takenValue, withNote } from './taken-value.ts'

const OPEN_MS = 1500

type Seeing = Uses<'sender' | 'drawn' | 'camera'>

/** The row in which a drawn text stands. */
export function rowUnder({ scene, element }: Found): Element | undefined {
  const control = element.bounds && muteControlAt(element.bounds, scene.elements)
  return control && can(control, 'select') ? control : undefined
}

/** Of the rows in view. A drop-down may take a moment to be painted. */
export async function drawnRowNamed({ sender, drawn, camera }: Seeing, list: Found, name: string): Promise<Element> {
  let rows: { row: Element; texts: string[] }[] = []
  await sender.timer.poll(OPEN_MS, async () => {
    const scene = await sender.reader.reread(list.scene)
    const frame = await camera.grab(scene, true)
    const inView = elementAt(scene, list.element.index)?.children.filter(
      (row) => isRow(row) && !isHidden(row, scene.elements),
    )
    rows = []
    // Read together, rows that lie close run into one another.
    for (const row of inView ?? []) {
      const lines = await drawn.closeUp(frame, { region: visibleBounds(row) })
      if (lines.length > 0) rows.push({ row, texts: lines.map(({ text }) => text) })
    }
    return rows.length > 0 || undefined
  })
  if (rows.some(({ texts }) => byName(texts, name, String).length > 0))
    return pickByTexts(list.element, rows, name, ({ texts }) => texts).row
  const { role, index } = list.element
  const next = callStep(
    role === 'combobox' ? { action: 'expand', element_index: index } : { action: 'observe', ocr: true },
  )
  const unseen = hasUnreadRows(list.element) ? ' in view' : ''
  throw new ToolError(
    'TARGET_NOT_FOUND',
    `${label(list.element)} draws its items, and OCR reads ${quote(name)} in none${unseen}`,
    {
      next: `${next}, scroll if need be, and click the item`,
      lines: rows.map(({ texts }) => itemLine(texts)),
    },
  )
}

export function drawnDropDownPlan(context: Seeing, combo: Element, name: string): Plan {
  const { sender } = context
  const lookInside = async (place: Place): Promise<Plan> => {
    if (!is(place.element ?? combo, 'expanded')) await sender.perform(place, { kind: 'expand' })
    const { scene, element } = (await sender.until(place, OPEN_MS, (now) => is(now, 'expanded'))) ?? {}
    if (!scene || !element) throw new ToolError('PATTERN_UNAVAILABLE', `${label(combo)} did not show its list`)
    const item = await drawnRowNamed(context, { scene, element }, name).catch(async (error) => {
      await sender.perform({ scene, element }, { kind: 'collapse' })
      throw error
    })
    const closed = takenValue(combo, (now) => (is(now, 'expanded') ? false : undefined), stillIs)
    return {
      intent: { kind: 'chooseItem', name: textOf(item), row: item.row },
      readBack: withNote(
        closed,
        () => `the item in which OCR read ${quote(name)} was clicked; the box tells no choice, so look at it`,
      ),
      blind: true,
    }
  }
  return { intent: { kind: 'chooseItem', name }, lookInside }
}
