import type { Person } from '../person.ts'
import type { Step } from '../step.ts'
import { lastOfEach, without } from '../step.ts'

/** `arrive` is `goTo` for a field where a click could follow a link or open a list. */
export function setText(control: string, value: string, arrive: 'clickInto' | 'goTo' = 'clickInto'): Step {
  return {
    control,
    call: { action: 'set_value', target: control, value },
    async person(person) {
      await person[arrive](control)
      await person.replace(value)
      await person.press('Tab')
    },
    want: { [control]: value },
  }
}

/** The caret is put after the text. */
async function goToEnd(person: Person, control: string): Promise<void> {
  if (await person.isIn(control)) return
  await person.goTo(control)
  await person.press('Ctrl+End')
}

function type(control: string, text: string): Step {
  return {
    control,
    call: { action: 'type', target: control, text },
    async person(person) {
      await goToEnd(person, control)
      await person.type(text)
    },
    want: (before) => ({ [control]: before[control] + text }),
    pending: true,
  }
}

function focus(control: string): Step {
  return {
    control,
    call: { action: 'focus', target: control },
    person: (person) => goToEnd(person, control),
    want: {},
    focuses: control,
  }
}

function selectEnd(control: string, text: string, selection: string): Step {
  return {
    control,
    call: { action: 'select', target: control, text },
    async person(person) {
      await goToEnd(person, control)
      await person.press('Shift+Left', text.length)
    },
    want: { [`${control}.selection`]: selection },
    alone: true,
  }
}

/** The app does not take the value whole, so the old one is entered again. */
function refused(value: string): Step {
  return {
    ...setText('Name', value),
    async person(person) {
      await setText('Name', value).person(person)
      await setText('Name', 'Ada King').person(person)
    },
    want: { Name: 'Ada King' },
    fails: 'EXPECTATION_FAILED',
    alone: true,
  }
}

export const textSteps: readonly Step[] = [
  setText('Name', 'Bo 李'),
  setText('Name', ''),
  type('Name', ' Jr'),
  focus('Name'),
  selectEnd('Name', 'King', '4-8'),
  {
    control: 'Name',
    call: { action: 'click', target: 'Name' },
    person: (person) => person.click('Name'),
    want: {},
    focuses: 'Name',
  },
  { ...refused('a#b'), needs: 'filtering' },
  { ...refused('bad'), needs: 'validating' },
  setText('Password', 'pw1'),
  setText('Notes', 'new'),
  {
    ...setText('Notes', 'up\r\ndown'),
    narrowed: {
      why: 'several lines are pasted, and so come as one change and as no characters',
      keep: (events) => lastOfEach(/Change/, '').keep(without(/KeyPress|WM_CHAR/, '').keep(events)),
    },
  },
  type('Notes', '!'),
  selectEnd('Notes', 'two', '4-7'),
  setText('Letter', 'Hi'),
  type('Letter', ','),
  { ...setText('Phone', '1234567'), want: { Phone: '123-4567' }, only: 'WinForms' },
  setText('City', 'Bonn', 'goTo'),
  {
    control: 'Server',
    call: { action: 'type', target: 'Server', text: '10.1.2.3' },
    async person(person) {
      await person.goTo('Server')
      await person.type('10.1.2.3')
    },
    want: { Server: '10.1.2.3' },
    only: 'Win32',
    alone: true,
  },
  scrollDown('Journal'),
]

export function scrollDown(control: string): Step {
  return {
    control,
    call: { action: 'scroll', target: control, direction: 'down' },
    person: (person) => person.wheel(control, -1),
    want: {},
    scrolls: true,
    alone: true,
  }
}
