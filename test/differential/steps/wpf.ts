// The controls of test/wpf/fixture.

import { expect } from 'vitest'
import type { Person } from '../person.ts'
import type { Step } from '../step.ts'
import { lastOfEach, without } from '../step.ts'
import { setText } from './text.ts'

function choose(control: string, item: string): Step {
  return {
    control,
    call: { action: 'set_value', target: control, value: item },
    async person(person) {
      if ((await person.sees(control)) === item) return
      await person.click(control)
      await person.click(control, item)
      await person.press('Tab')
    },
    want: { [control]: item },
  }
}

/** Nothing is done to what is already as asked. */
function clickUnless(
  key: string,
  value: string,
  control: string,
  part: string,
): Pick<Step, 'control' | 'person' | 'want'> {
  return {
    control,
    async person(person) {
      if ((await person.sees(key)) !== value) await person.click(control, part)
    },
    want: { [key]: value },
  }
}

function clicks(control: string, call: Step['call'], want: Step['want'], ...parts: string[]): Step {
  return {
    control,
    call,
    async person(person) {
      for (const part of parts) await person.click(control, part)
    },
    want,
  }
}

function flips(key: string): Step['want'] {
  return (before) => ({ [key]: before[key] === 'True' ? 'False' : 'True' })
}

/** A bar takes the focus from no field, so its command may or may not get the edit in "First". The two runs must agree. */
function ranFromBar(name: string): Step['want'] {
  return { command: expect.stringMatching(`^${name} with `) }
}

function setCell(cell: string, value: string, edit: (person: Person) => Promise<void>): Step {
  return {
    control: 'Stock',
    call: { action: 'set_value', target: `Stock > ${cell}`, value },
    async person(person) {
      await person.click('Stock', `A${cell.slice(1)}`)
      await person.press('Right', cell.charCodeAt(0) - 'A'.charCodeAt(0))
      await edit(person)
      await person.press('Ctrl+Enter')
    },
    want: { [cell]: value, Part: cell.startsWith('A') ? value : `Part ${cell.slice(1)}` },
    alone: true,
  }
}

const retype =
  (text: string, keys = 'F2') =>
  async (person: Person) => {
    await person.press(keys)
    await person.replace(text)
  }

export const wpfSteps: readonly Step[] = [
  setText('Customer', 'Ada 李'),
  setText('Secret', 'hunter2'),
  { ...setText('Colour', 'Blue'), narrowed: [lastOfEach(/^Colour\.Set/, 'a suggestion is deleted after the text')] },
  {
    ...setText('Due', '2025-03-04'),
    narrowed: [without(/^Due\.SelectionChanged/, 'its calendar follows the date')],
  },
  {
    control: 'Customer',
    call: { action: 'type', target: 'Customer', text: 'x' },
    async person(person) {
      await person.press('Tab')
      await person.type('x')
    },
    want: { Customer: 'xAnn' },
    pending: true,
    alone: true,
  },
  {
    control: 'Express',
    call: { action: 'toggle', target: 'Express' },
    async person(person) {
      await person.click('Express', 'Express')
      await person.press('Tab')
    },
    want: flips('Express'),
  },
  {
    control: 'Freight',
    call: { action: 'select', target: 'Air' },
    async person(person) {
      await person.click('Freight', 'Air')
      await person.press('Tab')
    },
    want: { Air: 'True' },
    alone: true,
  },
  choose('Team', 'Finance'),
  choose('Team', 'Support'),
  { ...choose('Owner', 'Owner 2'), alone: true },
  { ...choose('Country', 'Land 40'), alone: true },
  {
    control: 'Volume',
    call: { action: 'set_value', target: 'Volume', value: '35' },
    person: (person) => person.press('Tab Right Right Right Tab'),
    want: { Volume: '35' },
    alone: true,
    narrowed: [
      without(/^Volume\.Set (25|30)$/, 'the arrow keys pass the values on the way'),
      lastOfEach(/^Volume\.Set 35$/, 'a step back and forth shows whether it snaps to ticks'),
    ],
  },
  clicks('Save', { action: 'click', target: 'Save' }, { command: 'Save with edited' }, ''),
  clicks('Tools', { action: 'click', target: 'Print' }, ranFromBar('Print'), 'Print'),
  clicks('Menu', { action: 'menu', target: 'File > Export > PDF' }, ranFromBar('PDF'), 'File', 'Export', 'PDF'),
  clicks('Menu', { action: 'menu', target: 'View > Wrap' }, flips('Wrap'), 'View', 'Wrap'),
  {
    control: 'Desk',
    call: {
      action: 'batch',
      steps: [
        { action: 'click', target: 'Desk 2', button: 'right' },
        { action: 'menu', target: 'Book' },
      ],
    },
    async person(person) {
      await person.click('Desk', 'Desk 2', 'right')
      await person.click('Desk', 'Book')
    },
    want: { Desk: 'Desk 2', command: 'Book with edited' },
    alone: true,
  },
  { ...clickUnless('Desk', 'Desk 3', 'Desk', 'Desk 3'), call: { action: 'select', target: 'Desk 3' } },
  { ...clickUnless('Desk', 'Desk 50', 'Desk', 'Desk 50'), call: { action: 'select', target: 'Desk 50' }, alone: true },
  { ...clickUnless('Contact', 'Contact 2', 'Contact', 'Contact 2'), call: { action: 'select', target: 'Contact 2' } },
  {
    ...clicks(
      'Contact',
      { action: 'click', target: 'Contact 20 > Remove' },
      { command: 'Remove Contact 20' },
      'Contact 20 Remove',
    ),
    alone: true,
  },
  { ...clickUnless('Inbox', 'True', 'Folders', 'opener'), call: { action: 'expand', target: 'Inbox' } },
  { ...clickUnless('Folders', 'Inbox', 'Folders', 'Inbox'), call: { action: 'select', target: 'Inbox' } },
  {
    ...clicks('Folders', { action: 'select', target: 'Inbox > Mail 2' }, { Folders: 'Mail 2' }, 'opener', 'Mail 2'),
    alone: true,
  },
  { ...clickUnless('Pages', '1', 'Pages', 'Log'), call: { action: 'select', target: 'Log' } },
  { ...clickUnless('Details', 'True', 'Details', 'Details'), call: { action: 'expand', target: 'Details' } },
  {
    ...clickUnless('Details', 'False', 'Details', 'Details'),
    call: { action: 'collapse', target: 'Details' },
    prepare: (person) => person.click('Details', 'opener'),
  },
  { ...clickUnless('Part', 'Part 30', 'Stock', 'A30'), call: { action: 'select', target: 'Part 30' }, alone: true },
  setCell('A2', 'Nut', retype('Nut')),
  setCell('B3', '25', retype('25')),
  setCell('C2', 'True', (person) => person.press('Space')),
  setCell('D2', 'Rome', async (person) => {
    await person.press('F2')
    await person.click('Stock', 'D2')
    await person.click('Stock', 'Rome')
  }),
  setCell('E2', 'Late', retype('Late', 'F2 Tab')),
]
