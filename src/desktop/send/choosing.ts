// Choosing in lists, trees and drop-downs, as a person does it.

import { isDeepStrictEqual } from 'node:util'
import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, hasUnreadRows, is, isInView, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { byName } from '../../view/names.ts'
import { boxOf, itemsOf, pickByTexts, pickItem, textsOf } from '../find/item.ts'
import type { Found, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { byPattern, chords } from '../routes/route.ts'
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
  if (opened && opened.hwnd === undefined && opened.children.length > 0) {
    const list = { scene: shown.now, element: opened }
    const item = await itemAtRest(hands, list, name, row ?? (await farRow(hands, opened, name)))
    const box = boxOf(item.element)
    return box ? checkAndClose(hands, list, { ...item, element: box }) : hands.click(item)
  }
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

/** The item's row, in a drop-down that holds more than it shows. */
export async function farRow(hands: Hands, list: Element, name: string): Promise<number | undefined> {
  const isNamed = (text: string): boolean => byName([text], name, String).length > 0
  const rows = hasUnreadRows(list) ? await hands.findRows(list, isNamed, MAX_RIVALS) : []
  return rows.length > 0 ? pickByTexts(list, rows, name, ({ cells }) => cells).number : undefined
}

/** In a drop-down that lists its own items, and may still be sliding open. */
export async function itemAtRest(hands: Hands, place: Found, name: string, row: number | undefined): Promise<Found> {
  const { element: owner } = place
  const isNamed = (item: Element): boolean => byName(textsOf(item), name, String).length > 0
  if (row !== undefined) await hands.perform(place, { kind: 'revealRow', row })
  let before: Element | undefined
  let items: Element[] = []
  const found = await hands.timer.poll(DROP_DOWN_MS, async () => {
    const scene = await hands.reader.reread(place.scene)
    items = itemsOf(elementAt(scene, owner.index) ?? owner)
    const element = items.some(isNamed) ? pickByTexts(owner, items, name, textsOf) : undefined
    const isStill = element && isDeepStrictEqual(element.bounds, before?.bounds)
    before = element
    return isStill ? { scene, element } : undefined
  })
  return found ?? { scene: place.scene, element: pickByTexts(owner, items, name, textsOf) }
}

/** A drop-down of check boxes stays open, and hides them once it is closed, so the box is read back here. */
async function checkAndClose(hands: Hands, list: Found, box: Found): Promise<void> {
  if (is(box.element, 'disabled')) throw new ToolError('DISABLED', `${label(box.element)} is disabled`)
  if (!is(box.element, 'checked')) await hands.click(box)
  const isChecked = await hands.timer.poll(SELECT_MS, async () => {
    const now = await hands.reader.element(box.element)
    return (now && is(now, 'checked')) || undefined
  })
  await closeList(hands, list)
  if (!isChecked)
    throw new ToolError('EXPECTATION_FAILED', `${label(box.element)} is not checked after a click`, {
      dispatch: 'sent',
    })
}

/** By its pattern, since a key or a click might choose an item. */
export async function closeList(hands: Hands, list: Found): Promise<void> {
  await hands.send(byPattern(list.element, { op: 'collapse' }), list)
  await hands.until(list, DROP_DOWN_MS, (now) => !is(now, 'expanded'))
}

export async function dropOthers(hands: Hands, place: Found): Promise<void> {
  // If the app has refused the click, the rest of the selection stays too.
  const { scene, element: item } = (await hands.until(place, SELECT_MS, (now) => is(now, 'selected'))) ?? {}
  if (!scene || !item?.parent) return
  const list = { scene, element: item.parent }
  const { selectedRows } = item.parent
  if (!selectedRows) return void (await hands.send(byPattern(item, { op: 'select' }), list))
  for (const row of selectedRows.filter((other) => other !== item.row)) {
    await hands.click(await rowInView(hands, list, row))
    if (!(await hands.until(list, SELECT_MS, (now) => !now.selectedRows?.includes(row)))) break
  }
  if (item.row !== undefined) await rowInView(hands, list, item.row)
}

async function rowInView(hands: Hands, list: Found, row: number): Promise<Found> {
  const rowOf = (now: Element): Element | undefined => now.children.find((item) => item.row === row && isInView(item))
  const look = (limitMs: number) => hands.until(list, limitMs, (now) => rowOf(now) !== undefined)
  const shown = (await look(0)) ?? (await hands.perform(list, { kind: 'revealRow', row }).then(() => look(SELECT_MS)))
  const element = shown?.element && rowOf(shown.element)
  if (!element) throw new ToolError('ELEMENT_UNAVAILABLE', `${label(list.element)} has changed`)
  return { scene: shown.scene, element }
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
