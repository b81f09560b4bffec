import { atMostOne } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { invalid } from '../../core/errors.ts'
import { mainContent } from '../../view/content.ts'
import { isDrawnCheckBox } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, descendants, holdsFocus, is, isRow, isToggle } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { CellRange } from '../../view/target.ts'
import { matchTarget } from '../../view/target.ts'
import type { Actor, ActSpec, Plan } from '../actor.ts'
import { onlyDrawn, unable } from '../actor.ts'
import type { ActingArgs, PlaceArgs } from '../call/fields.ts'
import { actingFields, elementFields, requiredElement } from '../call/fields.ts'
import { findRange, targetNotFound } from '../find/target.ts'
import type { Place } from '../read/scene.ts'
import { focusedIn } from '../read/scene.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf, stillIs } from '../verify/verifier.ts'
import type { Action } from './action.ts'
import { defineAction } from './action.ts'
import { locateCells, selectCells } from './cells.ts'
import { choicePlan, hasChoices, parseBoolean, selectPlan, togglePlan } from './choice.ts'
import { rowUnder } from './drawn-choice.ts'
import { drawnTogglePlan } from './drawn-toggle.ts'
import { checkStretch, textSelectionPlan } from './text-selection.ts'

const optional = [...elementFields, ...actingFields] as const

export const select = defineAction({
  name: 'select',
  summary:
    'Selects an item, tab, radio button or range of cells; with `text`, that text in a document. `offset`, as `find` gives it, says which one; `offset` with `limit` selects that many characters.',
  changes: true,
  optional: [...optional, 'text', 'offset', 'limit'],
  check(args) {
    checkStretch(args)
    if (args.text || args.limit) atMostOne(args, 'element_index', 'target')
    else requiredElement(args)
  },
  async run(context, args) {
    const { actor } = context
    const { text, offset, limit, target } = args
    const cells = text || limit ? undefined : await locateCells(context, args, true)
    if (cells) return selectCells(context, args, cells)
    const range = target?.includes(':') ? await selectRange(actor, args, target) : undefined
    const plan = (place: Place): Plan | Promise<Plan> => {
      const element = elementOf(place)
      if (text && !offset && hasChoices(element)) return choicePlan(context, place, element, text)
      if (text || limit) return textSelectionPlan(context, element, args)
      if (element.pixels && !can(element, 'select')) {
        const row = rowUnder({ ...place, element })
        if (!row) throw onlyDrawn(element)
        return { ...selectPlan(row), item: row }
      }
      if (!can(element, 'select') && element.column === undefined) throw unable(element, 'selected')
      return selectPlan(element)
    }
    const suits = (element: Element): boolean =>
      text || limit ? can(element, 'text', 'value') : can(element, 'select')
    const spec = { verb: 'select', mayBeRefused: true, pixels: !(text || limit), suits, plan }
    if (range) return range
    return target === undefined && args.element_index === undefined
      ? inEditor(actor, args, spec)
      : actor.act(args, spec)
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
  run: (context, args) =>
    context.actor.act(args, {
      verb: 'toggle',
      mayBeRefused: true,
      suits: isToggle,
      plan(place) {
        const element = elementOf(place)
        const wanted = args.value ? parseBoolean(args.value) : undefined
        if (isDrawnCheckBox(element)) return drawnTogglePlan(context, { ...place, element }, wanted)
        // A plain toolbar button shows that it is a switch only while it is pressed.
        if (!isToggle(element) && element.role !== 'menuitem' && !is(element, 'checked'))
          throw unable(element, 'toggled')
        return togglePlan(element, wanted)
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

/** With no element named, text is selected in the editor that has the focus, or else in the window's document. */
async function inEditor(actor: Actor, args: PlaceArgs & ActingArgs, spec: ActSpec): Promise<Outcome> {
  const { scene } = await actor.locate(args, { acting: true })
  const element = [actor.leftField(scene)?.element, focusedIn(scene), mainContent(scene.window, scene.elements)].find(
    (candidate) => candidate && ['edit', 'document'].includes(candidate.role),
  )
  if (!element) throw invalid('element_index or target', 'one of these is required, since no editor has the focus')
  return actor.actOn(args, { scene, element }, spec)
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
