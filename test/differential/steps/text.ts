import type { Person } from '../person.ts'
import type { Narrowing, Step } from '../step.ts'
import { focusOrder, lastOfEach, without } from '../step.ts'

/** The id of the one Win32 control under test, for those that take no name from their label. */
export const UNNAMED = '#104'

export function setText(control: string, value: string): Step {
  return {
    control,
    call: { action: 'set_value', target: control, value },
    async person(person) {
      await person.clickInto(control)
      await person.replace(value)
      await person.press('Tab')
    },
    want: { [control]: value },
  }
}

/** A click in a document could follow a link, and a Tab could be taken as text. */
function setDocument(control: string, value: string, ...narrowed: Narrowing[]): Step {
  return {
    ...setText(control, value),
    async person(person) {
      await person.goTo(control)
      await person.replace(value)
      await goToEnd(person, 'Last')
    },
    alone: true,
    narrowed: [focusOrder, ...narrowed],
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
    narrowed: [focusOrder],
  }
}

function focus(control: string): Step {
  return {
    control,
    call: { action: 'focus', target: control },
    person: (person) => goToEnd(person, control),
    want: {},
    focuses: control,
    narrowed: [focusOrder],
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
    narrowed: [focusOrder],
  }
}

/** The app does not take the value whole, so the old one is entered again. */
function refused(value: string): Step {
  return {
    ...setText('Name', value),
    async person(person) {
      await setText('Name', value).person(person)
      // Not every window moves the focus on Tab, so that is tried in a second way.
      if (await person.isIn('Name')) await person.click('Last')
      await setText('Name', 'Ada King').person(person)
    },
    want: { Name: 'Ada King' },
    fails: 'EXPECTATION_FAILED',
    alone: true,
  }
}

const clickOnNotes = without(
  /^Notes\.(Mouse|Click|WM_LBUTTON)/,
  'it is entered by a click where the system calls it an edit, and by the focus where it calls it a document',
)

export const clickOnLast = without(
  /^Last\.(Mouse|Click|WM_LBUTTON)/,
  'the person moves on by a click on the next field',
)

export const refusedAttempts = lastOfEach(
  /\.(Enter|Leave|Validating|GotFocus|LostFocus|EN_SETFOCUS|EN_KILLFOCUS)$/,
  'a click tries more often than SetFocus does to take the focus from a field that refuses to be left',
)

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
  { ...refused('bad'), needs: 'validating', narrowed: [clickOnLast, refusedAttempts] },
  setText('Password', 'pw1'),
  setDocument('Notes', 'new', clickOnNotes),
  setDocument(
    'Notes',
    'up\r\ndown',
    clickOnNotes,
    without(/^Notes\.(KeyPress|WM_CHAR)/, 'several lines are pasted, and so come as no characters'),
    lastOfEach(/^Notes\.(TextChanged|EN_CHANGE)/, 'several lines are pasted, and so come as one change'),
  ),
  type('Notes', '!'),
  selectEnd('Notes', 'two', '4-7'),
  setDocument('Letter', 'Hi'),
  {
    ...type('Letter', ','),
    async prepare(person) {
      await goToEnd(person, 'Letter')
      await person.click('First')
    },
    alone: true,
  },
  { ...setText('Phone', '1234567'), want: { Phone: '123-4567' }, only: 'WinForms' },
  {
    ...setText('City', 'Bonn'),
    // A click could open the list.
    async person(person) {
      await person.goTo('City')
      await setText('City', 'Bonn').person(person)
    },
    narrowed: [focusOrder],
  },
  {
    // No key or click puts the focus on a label.
    control: 'Banner',
    call: { action: 'type', target: 'Banner', text: 'x' },
    person: async () => {},
    want: { command: '' },
    fails: 'PATTERN_UNAVAILABLE',
    unless: 'mdi',
    alone: true,
  },
  {
    control: 'Server',
    call: { action: 'type', target: UNNAMED, text: '10.1.2.3' },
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
