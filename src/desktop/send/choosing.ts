// Choosing in lists, trees and drop-downs, as a person does it.

import { isDeepStrictEqual } from 'node:util'
import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, hasUnreadRows, is, isInView, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { byName } from '../../view/names.ts'
import { itemsOf, pickItem } from '../find/item.ts'
import type { Found, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { chords } from '../routes/route.ts'
import type { Hands } from './hands.ts'

const DROP_DOWN_MS = 1500
const SELECT_MS = 1000
const MAX_RIVALS = 10

/** Opens the drop-down and clicks the item. Where there is no such item, it is closed again. */
export async function chooseItem(
  hands: Hands,
  place: Found,
  { name, row }: Extract<Intent, { kind: 'chooseItem' }>,
): Promise<void> {
  const combo = place.element
  if (!is(combo, 'expanded')) await hands.perform(place, { kind: 'expand' })
  try {
    await clickItem(hands, place, name, row)
  } catch (error) {
    const now = await hands.reader.element(combo)
    if (now && is(now, 'expanded')) await hands.perform(place, { kind: 'collapse' })
    throw error
  }
}

/** In the list that has just dropped down from the place's element. */
export async function clickItem(
  hands: Hands,
  { scene, element: owner }: Found,
  name: string,
  row?: number,
): Promise<void> {
  const { reader, timer } = hands
  // Most toolkits create the items only now, some of them in a window of their own.
  const look = (test: (item: Element) => boolean): Promise<{ now: Scene; items: Element[] } | undefined> =>
    timer.poll(DROP_DOWN_MS, async () => {
      const now = await reader.reread(scene)
      const inside = itemsOf(elementAt(now, owner.index) ?? owner)
      const items =
        inside.length > 0 ? inside : now.elements.filter((item) => item.window !== owner.window && can(item, 'select'))
      return items.some(test) ? { now, items } : undefined
    })
  let shown = await look(() => true)
  if (!shown) throw new ToolError('PATTERN_UNAVAILABLE', `${label(owner)} did not show its list`)
  const opened = elementAt(shown.now, owner.index)
  if (row === undefined && opened && opened.hwnd === undefined && opened.children.length > 0)
    return hands.click(await itemAtRest(hands, { scene: shown.now, element: opened }, name))
  const inRow = (item: Element): boolean => item.row === row && isInView(item)
  if (row !== undefined && !shown.items.some(inRow)) {
    await hands.perform({ scene: shown.now, element: owner }, { kind: 'revealRow', row })
    shown = (await look(inRow)) ?? shown
  }
  const items = row === undefined ? shown.items : shown.items.filter(inRow)
  // A long text is cut in the tree, so a row that was chosen by all of it is known by its start.
  const [sameRow] = items.filter((item) => row !== undefined && name.startsWith(textOf(item)))
  await hands.click({ scene: shown.now, element: sameRow ?? pickItem(owner, items, name, textOf) })
}

/** In a drop-down that lists its own items. It may hold more than it shows, and may still be sliding open. */
async function itemAtRest(hands: Hands, place: Found, name: string): Promise<Found> {
  const { element: owner } = place
  const isNamed = (text: string): boolean => byName([text], name, String).length > 0
  if (hasUnreadRows(owner)) {
    const rows = await hands.findRows(owner, isNamed, MAX_RIVALS)
    const row = rows.length > 0 && pickItem(owner, rows, name, ({ cells }) => cells.find(isNamed) ?? '')
    if (row) await hands.perform(place, { kind: 'revealRow', row: row.number })
  }
  let before: Element | undefined
  let items: Element[] = []
  const found = await hands.timer.poll(DROP_DOWN_MS, async () => {
    const scene = await hands.reader.reread(place.scene)
    items = itemsOf(elementAt(scene, owner.index) ?? owner)
    const element = items.some((item) => isNamed(textOf(item))) ? pickItem(owner, items, name, textOf) : undefined
    const isStill = element && isDeepStrictEqual(element.bounds, before?.bounds)
    before = element
    return isStill ? { scene, element } : undefined
  })
  return found ?? { scene: place.scene, element: pickItem(owner, items, name, textOf) }
}

/** A click on the part itself leaves the selection alone. Without one, the row is selected and gets the key. */
export async function workRow(hands: Hands, place: Found, part: 'check' | 'expander', key: string): Promise<void> {
  if (await hands.clickPart(place, part)) return
  const row = place.element
  // A second click on a row would start to rename it.
  if (!is(row, 'selected') || !is(row, 'focused')) await hands.click(place)
  const now = (await hands.until(place, SELECT_MS, (element) => is(element, 'selected') || is(element, 'focused')))
    ?.element
  if (!now) throw new ToolError('PATTERN_UNAVAILABLE', `${label(row)} could not be selected`)
  const state = part === 'check' ? 'checked' : 'expanded'
  // In some lists the click has done it already.
  if (is(now, state) === is(row, state)) await hands.press(place, chords(key))
}

export async function arrowTo(hands: Hands, { scene, element: item }: Found): Promise<void> {
  const { parent: list = item, row = 0 } = item
  await hands.focus({ scene, element: list })
  const from = list.children.find((other) => is(other, 'selected'))?.row
  const distance = row - (from ?? 0)
  const keys = [
    ...chords('Home', from === undefined ? 1 : 0),
    ...chords(distance < 0 ? 'Up' : 'Down', Math.abs(distance)),
  ]
  if (keys.length > 0) await hands.press({ scene }, keys)
  if (!(await hands.until({ scene, element: item }, SELECT_MS, (now) => is(now, 'selected'))))
    throw new ToolError('PATTERN_UNAVAILABLE', `${label(item)} could not be selected`)
}
