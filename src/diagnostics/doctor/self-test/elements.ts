import { ensure } from '../check.ts'
import { field, logged, type Scenarios } from './driver.ts'

const set = (target: string, value: string) => ({ action: 'set_value', target, value })

/** The actions on elements, on the main page. */
export const elements: Scenarios = {
  click: (app) => app.causes({ action: 'click', target: 'Save', background: true }, logged('save', 'click')),
  'click: disabled': (app) => app.refuses('DISABLED', { action: 'click', target: 'Archive' }),
  'set_value: text': (app) => app.causes(set('Customer', 'Ada 张'), field('customer', 'Ada 张')),
  'set_value: combo box': (app) => app.causes(set('Country', 'Japan'), field('country', 'Japan')),
  'set_value: number': (app) => app.causes(set('Quantity', '12'), field('quantity', 12)),
  'set_value: slider': (app) => app.causes(set('Volume', '7'), field('volume', 7)),
  'set_value: grid cell': (app) =>
    app.causes(set('B2', '9.99'), ({ controls }) => controls.prices?.cells?.[1]?.[1] === '9.99'),
  toggle: (app) => app.causes({ action: 'toggle', target: 'Express' }, field('express', true)),
  'select: row': (app) => app.causes({ action: 'select', target: 'Washer' }, field('parts', 'Washer')),
  'select: tab': (app) => app.causes({ action: 'select', target: 'Advanced' }, field('settings', 'Advanced')),
  async 'select: text'(app) {
    await app.fixture.send('setText', { control: 'notes', text: 'red fish, blue fish' })
    return app.causes(
      { action: 'select', target: 'Notes', text: 'blue' },
      ({ controls }) => controls.notes?.selectedText === 'blue',
    )
  },
  async 'expand, collapse'(app) {
    await app.causes({ action: 'expand', target: 'Inbox' }, logged('folders', 'expand'))
    return app.causes({ action: 'collapse', target: 'Inbox' }, logged('folders', 'collapse'))
  },
  focus: (app) => app.causes({ action: 'focus', target: 'Order number' }, ({ focused }) => focused === 'orderNumber'),
  scroll: (app) =>
    app.causes(
      { action: 'scroll', target: 'Parts', direction: 'down' },
      ({ controls }) => (controls.parts?.topIndex ?? 0) > 2,
    ),
  menu: (app) => app.causes({ action: 'menu', target: 'File > Recent > Two' }, logged('two', 'click')),
  batch: (app) =>
    app.causes(
      { action: 'batch', steps: [set('Customer', 'Edsger'), { action: 'click', target: 'Large' }] },
      ({ fields }) => fields.customer === 'Edsger' && fields.size === 'Large',
    ),
  async routine(app) {
    const routine = { action: 'routine', name: 'Self-test' }
    await app.ok({ ...routine, op: 'save', window_id: app.fixture.hwnd, steps: [set('Customer', 'Barbara')] })
    return app.causes({ ...routine, op: 'run' }, field('customer', 'Barbara'))
  },
  async stop(app) {
    const save = { action: 'click', target: 'Save' }
    await app.ok({ action: 'stop' })
    await app.refuses('STOPPED', save)
    ensure((await app.fixture.state()).events.length === 0, 'the window got a click after the stop')
    await app.ok({ action: 'stop', resume: true })
    await app.causes(save, logged('save', 'click'))
  },
}
