// Buttons, links, tool bars and menus. Each command logs what the app's data held when it ran.

import type { Person } from '../person.ts'
import type { Step } from '../step.ts'
import { focusOrder, without } from '../step.ts'
import { scrollDown } from './text.ts'

function click(control: string, part = ''): Step {
  return {
    control,
    call: { action: 'click', target: part || control },
    person: (person) => person.click(control, part),
    want: { command: part || control },
  }
}

function clicks(control: string, ...parts: string[]): (person: Person) => Promise<void> {
  return async (person) => {
    for (const part of parts) await person.click(control, part)
  }
}

function menu(...path: string[]): Step[] {
  const step: Step = {
    control: 'Menu',
    call: { action: 'menu', target: path.join(' > ') },
    person: clicks('Menu', ...path),
    want: { command: path.at(-1) ?? '' },
  }
  return [
    { ...step, only: 'WinForms' },
    { ...step, only: 'Win32', needsWindows: "Wine lets no process read another's menu bar" },
  ]
}

const inBackground = { action: 'click', target: 'Save', background: true }

export const commandSteps: readonly Step[] = [
  click('Save'),
  {
    ...click('Save'),
    call: inBackground,
    // Whether a dialog's access key also moves the focus is not documented. Enter for its default button does not.
    person: (person) => person.press(person.layout.toolkit === 'Win32' ? 'Enter' : 'Alt+s'),
    focuses: 'First',
    unless: 'mdi',
    alone: true,
  },
  {
    // No key reaches a button in another document.
    control: 'Save',
    call: inBackground,
    person: async () => {},
    want: { command: '' },
    fails: 'FOREGROUND_DENIED',
    needs: 'mdi',
    alone: true,
  },
  {
    control: 'Save',
    call: { action: 'focus', target: 'Save' },
    person: (person) => person.goTo('Save'),
    want: { command: '' },
    focuses: 'Save',
    narrowed: [focusOrder],
    alone: true,
  },
  { ...click('Send'), only: 'Win32' },
  click('Website'),
  click('Banner'),
  {
    control: 'Banner',
    prepare: (person) => person.click('Banner', '', 'right'),
    call: { action: 'menu', target: 'Hide' },
    person: clicks('Banner', 'Hide'),
    want: { command: 'Hide' },
    only: 'WinForms',
    alone: true,
  },
  click('Tools', 'Print'),
  {
    ...click('Tools', 'Bold'),
    call: { action: 'toggle', target: 'Bold' },
    want: ({ Bold }) => ({ Bold: Bold === 'Checked' ? 'Unchecked' : 'Checked' }),
  },
  { ...click('Tools', 'Send'), only: 'WinForms' },
  {
    control: 'Tools',
    call: { action: 'expand', target: 'Send' },
    person: clicks('Tools', 'arrow'),
    want: { 'Send.open': 'True', command: '' },
    only: 'WinForms',
    alone: true,
  },
  {
    control: 'Tools',
    call: { action: 'menu', target: 'Send > Later' },
    person: clicks('Tools', 'arrow', 'Later'),
    want: { command: 'Later' },
    only: 'WinForms',
  },
  ...menu('Order', 'Submit'),
  ...menu('Order', 'Export', 'Text'),
  {
    control: 'Menu',
    call: { action: 'expand', target: 'Order' },
    person: clicks('Menu', 'Order'),
    want: { 'Order.open': 'True', command: '' },
    only: 'WinForms',
    alone: true,
  },
  {
    control: 'Menu',
    prepare: clicks('Menu', 'Order'),
    call: { action: 'collapse', target: 'Order' },
    person: clicks('Menu', 'Order'),
    want: { 'Order.open': 'False', command: '' },
    only: 'WinForms',
    alone: true,
  },
  {
    control: 'Menu',
    prepare: clicks('Menu', 'Order'),
    call: { action: 'toggle', target: 'Wrap' },
    person: clicks('Menu', 'Wrap'),
    want: { Wrap: 'Checked' },
    only: 'WinForms',
    alone: true,
  },
  {
    ...scrollDown('Sheet'),
    only: 'WinForms',
    narrowed: [without(/^Sheet\.Scroll/, 'a panel tells of its scroll bar, but not of the wheel')],
  },
  {
    ...click('Sheet', 'Sign'),
    only: 'WinForms',
    narrowed: [without(/^Sheet\.Scroll/, 'a panel tells of its scroll bar, but not of the wheel')],
  },
]
