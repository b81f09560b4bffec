// The grids of WinForms.

import type { Person } from '../person.ts'
import type { Narrowing, Step } from '../step.ts'
import { focusOrder, without } from '../step.ts'
import { scrollDown } from './text.ts'

const PASSING = /^Stock\.(CellEnter|CellLeave|CellValidating|CellBeginEdit|CellEndEdit|RowValidated|SelectionChanged)/

const passedCells: Narrowing = {
  why: 'the arrow keys enter and leave the cells on the way',
  keep(events) {
    const arrival = events.findLastIndex((event) => event.startsWith('Stock.CellEnter'))
    return events.filter((event, at) => at >= arrival || !PASSING.test(event))
  },
}

async function arrowTo(person: Person, cell: string): Promise<void> {
  await person.goTo('Stock')
  const from = await person.sees('Stock.current')
  await person.step(cell.charCodeAt(0) - from.charCodeAt(0), 'Right', 'Left')
  await person.step(Number(cell.slice(1)) - Number(from.slice(1)), 'Down', 'Up')
}

function selectCell(cell: string): Step {
  return {
    control: 'Stock',
    call: { action: 'select', target: `Stock > ${cell}` },
    person: (person) => arrowTo(person, cell),
    want: { Stock: cell, 'Stock.detail': cell },
    narrowed: [focusOrder],
  }
}

function setCell(cell: string, value: string, fill = (person: Person) => person.replace(value)): Step {
  return {
    control: 'Stock',
    call: { action: 'set_value', target: `Stock > ${cell}`, value },
    async person(person) {
      await arrowTo(person, cell)
      await person.press('F2')
      await fill(person)
      await person.press('Ctrl+Enter')
    },
    want: { [cell]: value },
    narrowed: [focusOrder],
  }
}

const steps: readonly Step[] = [
  // These two cells are one key away, so no cell is passed.
  { ...selectCell('A2'), alone: true },
  { ...setCell('B1', '25'), alone: true },
  { ...selectCell('E2'), narrowed: [focusOrder, passedCells] },
  { ...setCell('A3', 'Nut'), narrowed: [focusOrder, passedCells] },
  {
    ...setCell('D2', 'Rome', async (person) => {
      await person.click('Store', 'arrow')
      await person.click('Store.list', 'Rome')
    }),
    narrowed: [focusOrder, passedCells],
    alone: true,
  },
  {
    control: 'Stock',
    call: { action: 'toggle', target: 'Stock > C2' },
    async person(person) {
      await arrowTo(person, 'C2')
      await person.press('Space Ctrl+Enter')
    },
    want: ({ C2 }) => ({ C2: C2 === 'True' ? 'False' : 'True' }),
    narrowed: [focusOrder, passedCells],
  },
  {
    control: 'Stock',
    call: { action: 'select', target: 'Stock > A2:B3' },
    async person(person) {
      await arrowTo(person, 'A2')
      await person.press('Shift+Right Shift+Down')
    },
    want: { Stock: 'A2,A3,B2,B3', command: '' },
    narrowed: [focusOrder],
    alone: true,
  },
  {
    control: 'Stock',
    call: { action: 'click', target: 'Part 2 > Delete' },
    person: (person) => person.click('Stock', 'E2'),
    want: { command: 'Delete 2' },
  },
  { ...scrollDown('Stock'), narrowed: [without(/^Stock\.Scroll/, 'a page and a notch are different distances')] },
  {
    control: 'Settings',
    call: { action: 'set_value', target: 'Caption', value: 'Map' },
    async person(person) {
      await person.click('Settings', 'Caption')
      await person.type('Map')
      await person.press('Enter')
    },
    want: { Caption: 'Map' },
    alone: true,
  },
]

export const gridSteps = steps.map((step): Step => ({ ...step, only: 'WinForms' }))
