import type { Outcome } from '../../core/answer.ts'
import { callStep, ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants, holdsFocus, is, isRow, isToggle } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { CellRange } from '../../view/target.ts'
import { matchTarget } from '../../view/target.ts'
import { windowsLines } from '../../view/values.ts'
import type { Actor, Plan } from '../actor.ts'
import { unable } from '../actor.ts'
import type { ActingArgs, PlaceArgs } from '../call/fields.ts'
import { actingFields, elementFields, requiredElement } from '../call/fields.ts'
import { findRange, targetNotFound } from '../find/target.ts'
import type { Place } from '../read/scene.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import type { Action, Uses } from './action.ts'
import { defineAction } from './action.ts'
import { locateCells, selectCells } from './cells.ts'
import { choicePlan, hasChoices, parseBoolean, selectPlan, togglePlan } from './choice.ts'

const optional = [...elementFields, ...actingFields] as const

export const select = defineAction({
  name: 'select',
  summary: 'Selects an item, tab, radio button or range of cells; with `text`, that text in a document.',
  changes: true,
  optional: [...optional, 'text'],
  check: requiredElement,
  async run(context, args) {
    const { actor } = context
    const cells = args.text ? undefined : await locateCells(context, args, true)
    if (cells) return selectCells(context, args, cells)
    const range = args.target?.includes(':') ? await selectRange(actor, args, args.target) : undefined
    const { text } = args
    const plan = (place: Place): Plan | Promise<Plan> => {
      const element = elementOf(place)
      if (text)
        return hasChoices(element)
          ? choicePlan(context, place, element, text)
          : textSelectionPlan(context, element, text)
      if (!can(element, 'select') && element.column === undefined) throw unable(element, 'selected')
      return selectPlan(element)
    }
    return (
      range ??
      actor.act(args, {
        verb: 'select',
        mayBeRefused: true,
        suits: (element) => (text ? can(element, 'text', 'value') : can(element, 'select')),
        plan,
      })
    )
  },
})

export const toggle = defineAction({
  name: 'toggle',
  summary: 'Flips a check box or switch; with `value`, leaves it in that state.',
  changes: true,
  optional: [...optional, 'value'],
  check(args) {
    requiredElement(args)
    if (args.value) parseBoolean(args.value)
  },
  run: ({ actor }, args) =>
    actor.act(args, {
      verb: 'toggle',
      mayBeRefused: true,
      suits: isToggle,
      plan(place) {
        const element = elementOf(place)
        if (!isToggle(element) && element.role !== 'menuitem') throw unable(element, 'toggled')
        return togglePlan(element, args.value ? parseBoolean(args.value) : undefined)
      },
    }),
})

export const expand = expansion('expand', 'Opens a tree item, combo box, menu or split button.')
export const collapse = expansion('collapse', 'Closes a tree item, combo box, menu or split button.')

export const focus = defineAction({
  name: 'focus',
  summary: 'Brings the window to the front and gives an element the keyboard focus.',
  changes: true,
  optional,
  check: requiredElement,
  run: ({ actor }, args) =>
    actor.act(args, {
      verb: 'focus',
      plan: (place) => ({
        intent: { kind: 'focus' },
        readBack: readBackOf(elementOf(place), holdsFocus, () => 'it does not have the focus'),
        signs: ['focus'],
      }),
    }),
})

function expansion(name: 'expand' | 'collapse', summary: string): Action {
  const open = name === 'expand'
  const plan = (place: Place): Plan => {
    const element = elementOf(place)
    const isLeaf = element.role === 'treeitem' && !is(element, 'expanded') && !is(element, 'collapsed')
    if (!(can(element, 'expand') || element.control === 'combobox' || element.role === 'splitbutton') || isLeaf)
      throw unable(element, open ? 'expanded' : 'collapsed')
    const done = (now: Element): boolean => is(now, 'expanded') === open
    return { intent: done(element) ? undefined : { kind: name }, readBack: readBackOf(element, done, stillIs) }
  }
  return defineAction({
    name,
    summary,
    changes: true,
    optional,
    check: requiredElement,
    run: ({ actor }, args) => actor.act(args, { verb: name, suits: (element) => can(element, 'expand'), plan }),
  })
}

function elementOf({ element, scene }: Place): Element {
  return element ?? scene.root
}

async function textSelectionPlan(
  { reader, memory }: Uses<'reader' | 'memory'>,
  element: Element,
  text: string,
): Promise<Plan> {
  // Whether some text is there would give a secret away, a piece at a time.
  if (is(element, 'password') || memory.secretFields.has(element.index)) throw unable(element, 'searched')
  if (element.hwnd === undefined || element.control !== 'edit')
    return { intent: { kind: 'selectText', text }, blind: true }
  const content = await reader.wholeText(element)
  const wanted = windowsLines(text)
  const start = content.indexOf(wanted)
  if (start < 0)
    throw new ToolError('TARGET_NOT_FOUND', `${label(element)} does not hold ${quote(text)}`, {
      next: callStep({ action: 'read', element_index: element.index }),
    })
  if (content.includes(wanted, start + 1)) {
    throw new ToolError('AMBIGUOUS_TARGET', `${label(element)} holds ${quote(text)} more than once`, {
      next: 'repeat with more of the text around it',
    })
  }
  return {
    intent: { kind: 'selectText', text: wanted, start },
    blind: true,
    patienceMs: 0,
  }
}

/** Undefined unless the target is a range of cells. */
async function selectRange(actor: Actor, args: PlaceArgs & ActingArgs, target: string): Promise<Outcome | undefined> {
  const { scene } = await actor.locate({ ...args, target: undefined }, { acting: true })
  const cells = matchTarget(scene.elements, target).length > 0 ? undefined : findRange(scene, target)
  if (!cells) return undefined
  const { grid, range } = cells
  if (range.last.row >= (grid.rowCount ?? 0)) throw targetNotFound(scene, target)
  const readBack = rangeReadBack(grid, range)
  const plan: Plan = { intent: { kind: 'selectCells', ...range }, readBack, blind: true, signs: ['focus'] }
  return actor.actOn(args, { scene, element: grid }, { verb: 'select', plan: () => plan })
}

/** A grid may allow only one cell. One that selects whole rows has done what it can, and cells out of view cannot be checked. */
function rangeReadBack(grid: Element, { first, last }: CellRange): ReadBack {
  const cellsOf = (now: Element): Element[] =>
    descendants(now).filter((cell) => cell.row !== undefined && cell.column !== undefined && !isRow(cell))
  const inRows = ({ row = -1 }: Element): boolean => row >= first.row && row <= last.row
  const inRange = (cell: Element): boolean =>
    inRows(cell) && cell.column !== undefined && cell.column >= first.column && cell.column <= last.column
  const stray = (now: Element): Element | undefined =>
    cellsOf(now).find((cell) => (is(cell, 'selected') ? !inRows(cell) : inRange(cell)))
  const holds = (now: Element): boolean | undefined => {
    const selected = cellsOf(now).filter((cell) => is(cell, 'selected'))
    if (selected.length === 0) return undefined
    return stray(now) ? false : selected.every(inRange) || undefined
  }
  return readBackOf(grid, holds, (now) => {
    const cell = stray(now) ?? now
    return `the selection is not that range: ${label(cell)} is ${inRange(cell) ? 'left out' : 'selected too'}`
  })
}
