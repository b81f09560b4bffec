// A combo box whose items can be read only while it is open. What is to be done depends on them.

import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { hasUnreadRows, is, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { literal } from '../../view/literal.ts'
import { byName, fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { boxOf, itemLine, itemsOf, pickByTexts, textsOf } from '../find/item.ts'
import { isRecord } from '../profiles/item-lists.ts'
import type { Found, Place } from '../read/scene.ts'
import { byPattern } from '../routes/route.ts'
import { closeList, farRow, itemAtRest } from '../send/choosing.ts'
import type { Hands } from '../send/hands.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import { takenValue, withNote } from './taken-value.ts'

const OPEN_MS = 1500
const MAX_CANDIDATES = 10

/** An item's texts, and its row if the list holds more than it shows. */
interface Entry {
  readonly cells: readonly string[]
  readonly number?: number
}

/** Chooses the item of this name. If that is a check box, it gets checked. */
export function listedChoicePlan(hands: Hands, combo: Element, name: string): Plan {
  // One that has a text of its own may merely show the item's.
  if (combo.value === name && combo.chosen && !is(combo, 'expanded'))
    return { intent: undefined, readBack: readBackOf(combo, (now) => now.value === name, stillIs), blind: true }
  return {
    intent: { kind: 'chooseItem', name },
    async lookInside(place) {
      if (!is(place.element ?? combo, 'expanded')) await hands.perform(place, { kind: 'expand' })
      return whileOpen(hands, place, combo, async (list) => {
        if (itemsOf(list.element).length === 0)
          throw new ToolError('PATTERN_UNAVAILABLE', `${label(combo)} did not show its list`)
        return itemPlan(hands, combo, list, name, await farRow(hands, list.element, name))
      })
    },
  }
}

/** For one that also takes text. An item that has all of the text is chosen, and `typing` enters any other. */
export function itemOrTextPlan(hands: Hands, combo: Element, text: string, typing: Plan): Plan {
  const starts = (cell: string): boolean => text !== '' && fold(cell).startsWith(fold(text))
  const decide = async (list: Found): Promise<Plan> => {
    const items = itemsOf(list.element)
    const entries: readonly Entry[] =
      hasUnreadRows(list.element) && text !== ''
        ? await hands.findRows(list.element, starts, Number.POSITIVE_INFINITY)
        : items.map((item) => ({ cells: textsOf(item) })).filter(({ cells }) => cells.some(starts))
    const texts = entries.flatMap(({ cells }) => cells)
    const whole = text && (texts.find((cell) => cell === text) ?? texts.find((cell) => fold(cell) === fold(text)))
    if (whole) {
      const { number } = pickByTexts(combo, entries, literal(whole), ({ cells }) => cells)
      return itemPlan(hands, combo, list, literal(whole), number)
    }
    const listsRecords = items.some((item) => isRecord(list.scene.nodes, item))
    if (listsRecords && entries.length > 0) throw onlyStarts(combo, text, entries)
    await closeList(hands, list)
    // A record may be searched by a text that it does not show, and an empty list may fill as the keys come.
    const mayChoose = entries.length > 0 || listsRecords || items.length === 0
    const note = text
      ? 'its list had no item of that name, so it was entered as text, which the app may not keep'
      : undefined
    return {
      ...typing,
      intent: { kind: 'setText', text, manner: mayChoose ? 'noItem' : undefined },
      readBack: typing.readBack && withNote(typing.readBack, () => note, listsRecords),
      respellings: undefined,
      undo: earlierChoice(combo, items, typing.undo),
    }
  }
  return {
    intent: { kind: 'chooseItem', name: text },
    async lookInside(place) {
      // It is only looked into, so the app gets no click that a person who types would not make.
      await hands.send(byPattern(combo, { op: 'expand' }), place)
      return whileOpen(hands, place, combo, decide)
    },
  }
}

/** A refusal leaves the list closed. */
async function whileOpen(
  hands: Hands,
  place: Place,
  combo: Element,
  decide: (list: Found) => Promise<Plan>,
): Promise<Plan> {
  const { scene, element = combo } = (await hands.until(place, OPEN_MS, (now) => itemsOf(now).length > 0)) ?? place
  try {
    return await decide({ scene, element })
  } catch (error) {
    await closeList(hands, { scene, element })
    throw error
  }
}

async function itemPlan(
  hands: Hands,
  combo: Element,
  list: Found,
  name: string,
  row: number | undefined,
): Promise<Plan> {
  const shown =
    row === undefined ? itemsOf(list.element).filter((item) => byName(textsOf(item), name, String).length > 0) : []
  const item =
    shown.length > 0 ? pickByTexts(combo, shown, name, textsOf) : (await itemAtRest(hands, list, name, row)).element
  if (!boxOf(item)) return choosing(combo, item, name, row)
  const others = itemsOf(list.element).filter((other) => other.index !== item.index && isChecked(other))
  const note = `${quote(textOf(item))} is checked${others.map((other) => `, and so is ${quote(textOf(other))}`).join('')}`
  return {
    intent: { kind: 'chooseItem', name, row },
    readBack: withNote(
      takenValue(combo, (now) => !is(now, 'expanded'), stillIs),
      () => note,
    ),
    blind: true,
  }
}

function isChecked(item: Element): boolean {
  const box = boxOf(item)
  return box !== undefined && is(box, 'checked')
}

function choosing(combo: Element, item: Element, name: string, row?: number): Plan {
  const holds = (now: Element): boolean | undefined => {
    if (now.value === undefined) return undefined
    if (is(now, 'expanded')) return false
    if (now.chosen) return byName([now.value], literal(textOf(item)), String).length > 0
    // Its text box may word the item otherwise than its list does.
    return textsOf(item).includes(now.value) || (now.value === combo.value && !is(item, 'selected') ? false : undefined)
  }
  return { intent: { kind: 'chooseItem', name, row }, readBack: takenValue(combo, holds, stillIs), blind: true }
}

/** Typing the earlier text again could choose another item that starts with it. */
function earlierChoice(combo: Element, items: readonly Element[], retyping: Plan | undefined): Plan | undefined {
  const chosen = items.find((item) => is(item, 'selected'))
  if (!chosen)
    return (
      retyping && {
        ...retyping,
        intent: { kind: 'setText', text: combo.value ?? '', manner: 'noItem' },
        respellings: undefined,
      }
    )
  const own = textsOf(chosen).find((text) => items.every((item) => item === chosen || !textsOf(item).includes(text)))
  if (own === undefined) return undefined
  const readBack = takenValue(combo, (now) => now.value === combo.value, stillIs)
  return { intent: { kind: 'chooseItem', name: literal(own) }, readBack, blind: true }
}

function onlyStarts(combo: Element, text: string, entries: readonly Entry[]): ToolError {
  return new ToolError(
    'TARGET_NOT_FOUND',
    `${label(combo)} has no item ${quote(text)}, and typing that would choose one that starts so`,
    {
      next: "repeat with an item's whole name",
      lines: entries.slice(0, MAX_CANDIDATES).map(({ cells }) => itemLine(cells)),
    },
  )
}
