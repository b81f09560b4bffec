// Combo boxes, lists, trees and tabs.

import type { Person } from '../person.ts'
import type { Step } from '../step.ts'
import { focusOrder } from '../step.ts'
import { scrollDown, UNNAMED } from './text.ts'
import { pressKey } from './values.ts'

const CHORES = ['Wash', 'Cook', 'Shop']

function choose(control: string, item: string, call: Step['call'] = { action: 'set_value', value: item }): Step {
  return {
    control,
    call: { ...call, target: control },
    async person(person) {
      // An editable one may merely show the item's text.
      if (control !== 'City' && (await person.sees(control)) === item) return
      await person.click(control, 'arrow')
      await person.click(`${control}.list`, item)
      await person.press('Tab')
    },
    want: { [control]: item },
  }
}

function dropDown(control: string, action: 'expand' | 'collapse' | 'click'): Step {
  const clickArrow = (person: Person): Promise<void> => person.click(control, 'arrow')
  return {
    control,
    call: { action, target: control },
    ...(action === 'collapse' && { prepare: clickArrow }),
    person: clickArrow,
    want: { [`${control}.open`]: action === 'collapse' ? 'False' : 'True' },
    alone: true,
  }
}

function select(control: string, item: string, call: Step['call'] = { action: 'select', target: item }): Step {
  return {
    control,
    call,
    async person(person) {
      if ((await person.sees(control)) !== item) await person.click(control, item)
    },
    want: { [control]: item },
  }
}

/** A WinForms list box that is bound by its selected item hands that over only when it is left. */
function selectAndHandOver(control: string, item: string, call?: Step['call']): Step {
  return {
    ...select(control, item, call),
    async person(person) {
      if ((await person.sees(control)) === item) return
      await person.click(control, item)
      if (person.layout.toolkit === 'WinForms') await person.press('Tab Shift+Tab')
    },
    narrowed: [focusOrder],
  }
}

function click(control: string, item: string): Step {
  return {
    ...select(control, item, { action: 'click', target: item }),
    person: (person) => person.click(control, item),
  }
}

/** Works a part of a row, and leaves the selection alone. */
function work(control: string, item: string, action: 'toggle' | 'expand' | 'collapse'): Step {
  const key = `${control}.${action === 'toggle' ? 'checked' : 'expanded'}`
  const wanted = (before = ''): string => (action === 'collapse' || (action === 'toggle' && before) ? '' : item)
  return {
    control,
    call: { action, target: item },
    async person(person) {
      const now = await person.sees(key)
      if (now !== wanted(now)) await person.click(control, `${item}/${action === 'toggle' ? 'check' : 'expander'}`)
    },
    want: (before) => ({ [key]: wanted(before[key]) }),
  }
}

/** A click on a checked list's row may check it too. */
async function arrowToChore(person: Person, item: string): Promise<void> {
  await person.goTo('Chores')
  if ((await person.sees('Chores')) === '') await person.press('Home')
  await person.step(CHORES.indexOf(item) - CHORES.indexOf(await person.sees('Chores')), 'Down', 'Up')
}

function focus(control: string): Step {
  return {
    control,
    call: { action: 'focus', target: control },
    person: (person) => person.goTo(control),
    want: {},
    focuses: control,
    narrowed: [focusOrder],
  }
}

export const listSteps: readonly Step[] = [
  choose('Colour', 'Blue'),
  choose('Colour', 'Shade 20', { action: 'select', text: 'Shade 20' }),
  dropDown('Colour', 'expand'),
  dropDown('Colour', 'collapse'),
  dropDown('Colour', 'click'),
  focus('Colour'),
  choose('City', 'Lima'),
  dropDown('City', 'expand'),
  { ...choose('Office', 'Rome'), only: 'Win32' },

  selectAndHandOver('Fruit', 'Pear'),
  selectAndHandOver('Fruit', 'Berry 20', { action: 'select', target: 'Fruit', text: 'Berry 20' }),
  click('Fruit', 'Plum'),
  scrollDown('Fruit'),
  focus('Fruit'),
  { ...selectAndHandOver('Toppings', 'Basil'), prepare: (person) => person.click('Toppings', 'Cheese'), alone: true },
  {
    ...selectAndHandOver('Depot', 'Lima', { action: 'set_value', target: 'Depot', value: 'Lima' }),
    only: 'WinForms',
    needs: 'bound',
    alone: true,
  },
  {
    control: 'Chores',
    call: { action: 'select', target: 'Shop' },
    person: (person) => arrowToChore(person, 'Shop'),
    want: { Chores: 'Shop', 'Chores.checked': '' },
    narrowed: [focusOrder],
    only: 'WinForms',
    alone: true,
  },
  {
    control: 'Chores',
    call: { action: 'toggle', target: 'Cook' },
    async person(person) {
      await arrowToChore(person, 'Cook')
      await person.press('Space')
    },
    want: { 'Chores.checked': 'Cook' },
    narrowed: [focusOrder],
    only: 'WinForms',
    alone: true,
  },

  select('Files', 'Minutes'),
  {
    ...select('Files', 'Scan 20', { action: 'select', target: 'Files > Scan 20' }),
    prepare: (person) => person.click('Files', 'Budget'),
    alone: true,
  },
  {
    control: 'Files',
    call: { action: 'click', target: 'Photo', click_count: 2 },
    person: (person) => person.click('Files', 'Photo', 'left', 2),
    want: { Files: 'Photo', command: 'Open' },
    alone: true,
  },
  {
    control: 'Files',
    call: { action: 'click', target: 'Photo', button: 'right' },
    person: (person) => person.click('Files', 'Photo', 'right'),
    want: { Files: 'Photo' },
    alone: true,
  },
  {
    control: 'Files',
    call: { action: 'click', target: 'Title' },
    person: (person) => person.click('Files', 'header'),
    want: { command: 'Sort' },
    alone: true,
  },
  scrollDown('Files'),
  work('Tasks', 'Cook', 'toggle'),
  select('Tasks', 'Shop'),

  select('Folders', 'Trash'),
  work('Folders', 'Archive', 'expand'),
  { ...work('Folders', 'Archive', 'collapse'), prepare: (person) => person.click('Folders', 'Archive/expander') },
  {
    control: 'Folders',
    call: { action: 'select', target: 'Archive > Autumn' },
    async person(person) {
      await work('Folders', 'Archive', 'expand').person(person)
      await select('Folders', 'Autumn').person(person)
    },
    want: { Folders: 'Autumn' },
  },
  work('Features', 'Extras', 'toggle'),

  select('Pages', 'Advanced'),
  click('Pages', 'About'),
  { ...pressKey('Pages', 'Right', 'Right', 'Advanced'), only: 'WinForms' },
  { ...pressKey('Pages', 'Right', 'Right', 'Advanced', UNNAMED), only: 'Win32' },
]
