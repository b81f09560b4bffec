// Check boxes, radio buttons, numbers and dates.

import type { Person } from '../person.ts'
import type { Step } from '../step.ts'
import { focusOrder, lastOfEach, without } from '../step.ts'
import { clickOnLast, refusedAttempts, setText, UNNAMED } from './text.ts'

const MAX_FIELD_VISITS = 5

async function clickAndLeave(person: Person, control: string): Promise<void> {
  await person.click(control)
  await person.press('Tab')
}

function check(action: string, wanted: boolean): Step {
  const state = wanted ? 'Checked' : 'Unchecked'
  return {
    control: 'Urgent',
    call: { action, target: 'Urgent', value: String(wanted) },
    async person(person) {
      if ((await person.sees('Urgent')) !== state) await clickAndLeave(person, 'Urgent')
    },
    want: { Urgent: state },
  }
}

function chooseRadio(name: string, call: Step['call']): Step {
  return {
    control: 'Delivery',
    call: { ...call, target: name },
    async person(person) {
      if ((await person.sees('Delivery')) !== name) await clickAndLeave(person, name)
    },
    want: { Delivery: name },
  }
}

/** Left by Tab, a NumericUpDown is validated before it reads its text, and a binding never gets the value. */
function setUpDown(control: string, value: string): Step {
  return {
    ...setText(control, value),
    async person(person) {
      await person.clickInto(control)
      await person.replace(value)
      await person.click('Last')
    },
    only: 'WinForms',
    alone: true,
    narrowed: [clickOnLast],
  }
}

function slide(control: string, value: number): Step {
  return {
    control,
    call: { action: 'set_value', target: control, value: String(value) },
    async person(person) {
      await person.goTo(control)
      await person.step(value - Number(await person.sees(control)), 'Right', 'Left')
      await person.press('Tab')
    },
    want: { [control]: String(value) },
    narrowed: [
      focusOrder,
      lastOfEach(/\.(Scroll|ValueChanged|LINE|ENDSCROLL)/, 'the arrow keys pass through the values on the way'),
    ],
  }
}

function dragThumb(target: string): Step {
  return {
    control: 'Offset',
    call: { action: 'set_value', target, value: '4' },
    person: (person) => person.drag('Offset', '0', '4'),
    want: { Offset: '4' },
    alone: true,
    narrowed: [
      without(/^Offset\.WM_LBUTTON/, 'the person drags the thumb, of which a scroll bar tells by its notifications'),
      lastOfEach(/^Offset\.(THUMBTRACK|Scroll ThumbTrack)/, 'the thumb passes through the values on the way'),
    ],
  }
}

/** Which field of a picker comes first differs between systems, so the person sees what the Up key moves. */
function setMoment(control: string, value: string): Step {
  const fields = (text: string): number[] => text.split(/\D/).map(Number)
  return {
    control,
    call: { action: 'set_value', target: control, value },
    async person(person) {
      await person.goTo(control)
      for (let visit = 0; visit < MAX_FIELD_VISITS && (await person.sees(control)) !== value; visit++) {
        const before = fields(await person.sees(control))
        await person.press('Up')
        const after = fields(await person.sees(control))
        const field = after.findIndex((number, at) => number !== before[at])
        await person.step((fields(value)[field] ?? 0) - (after[field] ?? 0), 'Up', 'Down')
        await person.press('Right')
      }
      await person.press('Tab')
    },
    want: { [control]: value },
    narrowed: [
      focusOrder,
      lastOfEach(/\.(ValueChanged|TextChanged|DTN_DATETIMECHANGE)/, 'the fields pass through other values on the way'),
      without(/\.(KeyPress|WM_CHAR) \d/, 'a field is set by its digits or by the arrow keys'),
    ],
  }
}

export function pressKey(control: string, key: string, keys: string, value: string, target = control): Step {
  return {
    control,
    call: { action: 'key', target, key },
    async person(person) {
      await person.goTo(control)
      await person.press(keys)
    },
    want: { [control]: value },
    pending: true,
    alone: true,
    narrowed: [focusOrder],
  }
}

const NEXT_STATE: Record<string, string> = {
  Unchecked: 'Checked',
  Checked: 'Indeterminate',
  Indeterminate: 'Unchecked',
}

export const valueSteps: readonly Step[] = [
  check('set_value', true),
  check('toggle', false),
  {
    control: 'Urgent',
    call: { action: 'click', target: 'Urgent' },
    person: (person) => person.click('Urgent'),
    want: ({ Urgent }) => ({ Urgent: Urgent === 'Checked' ? 'Unchecked' : 'Checked' }),
    pending: true,
  },
  {
    control: 'Urgent',
    call: { action: 'focus', target: 'Urgent' },
    person: (person) => person.goTo('Urgent'),
    want: { Urgent: 'Unchecked' },
    focuses: 'Urgent',
    narrowed: [focusOrder],
    alone: true,
  },
  {
    control: 'Mixed',
    call: { action: 'toggle', target: 'Mixed' },
    person: (person) => clickAndLeave(person, 'Mixed'),
    want: ({ Mixed = '' }) => ({ Mixed: NEXT_STATE[Mixed] ?? '' }),
  },
  chooseRadio('Courier', { action: 'select' }),
  chooseRadio('Post', { action: 'set_value', value: 'true' }),
  {
    // The app keeps the focus there, and so has not taken the value.
    control: 'Waiver',
    call: { action: 'set_value', target: 'Waiver', value: 'true' },
    async person(person) {
      await clickAndLeave(person, 'Waiver')
      await person.click('Last')
    },
    narrowed: [clickOnLast, refusedAttempts],
    want: { Waiver: 'Unchecked' },
    fails: 'EXPECTATION_FAILED',
    only: 'WinForms',
    needs: 'bound',
    alone: true,
  },
  { ...setText('Copies', '12'), only: 'Win32' },
  setUpDown('Copies', '12'),
  setUpDown('Price', '12.5'),
  { ...pressKey('Branch', 'Down', 'Down', 'Lima'), only: 'WinForms' },
  slide('Volume', 7),
  slide('Volume', 0),
  { ...dragThumb('Offset'), only: 'WinForms' },
  { ...dragThumb(UNNAMED), only: 'Win32' },
  setMoment('Due', '2025-03-12'),
  setMoment('Alarm', '11:14'),
  { ...pressKey('Month', 'Right', 'Right', '2024-05-11'), needsWindows: "Wine's month calendar takes no keys" },
  { ...pressKey('Shortcut', 'ctrl+k', 'Ctrl+k', '24B', UNNAMED), only: 'Win32' },
]
