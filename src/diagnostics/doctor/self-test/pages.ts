import { ensure } from '../check.ts'
import { field, logged, type Scenarios } from './driver.ts'

const click = (target: string) => ({ action: 'click', target })

/** On the dynamic page. */
export const dialogs: Scenarios = {
  async 'dialog: message box'(app) {
    await app.tells(click('Ask'), '+ dialog', 'Do you want to continue?')
    // The buttons are named in the system's language, but keep their ids.
    return app.causes(click('#7'), logged('question', 'answer', { value: 'No' }))
  },
  async 'dialog: modal form'(app) {
    await app.causes(click('Edit details'), ({ windows }) => windows.length === 2)
    await app.refuses('MODAL_BLOCKED', { ...click('Nothing'), window_id: app.fixture.hwnd })
    await app.causes({ action: 'set_value', target: 'Reason', value: 'Because' }, field('reason', 'Because'))
    return app.causes(click('OK'), ({ windows }) => windows.length === 1)
  },
  'set_value: date': (app) =>
    app.causes({ action: 'set_value', target: 'Due', value: '2025-03-04' }, field('due', '2025-03-04')),
  async wait(app) {
    const late = { action: 'wait', until: 'text', text: 'Very slow done' }
    await app.refuses('EXPECTATION_FAILED', { ...late, timeout_ms: 0 })
    await app.ok(click('Very slow'))
    await app.ok(late)
    ensure((await app.fixture.state()).status === late.text, 'the wait ended before the text was there')
  },
}

export const longLists: Scenarios = {
  'long list: click': (app) => app.causes(click('Long list > Item 900'), field('longList', 'Item 900')),
  'long list: read': (app) => app.tells({ action: 'read', target: 'Virtual', offset: 998 }, 'Entry 999', 'Entry 1000'),
  'long list: row button': (app) =>
    app.causes(click('Stock > 1042 > Delete'), logged('stock', 'delete', { value: '1042' })),
  'long document: read': (app) => app.tells({ action: 'read', target: 'Document', offset: 48_800 }, 'Line 5000'),
}

export const drawn: Scenarios = {
  async 'drawn: read'(app) {
    await app.fixture.send('drawStatus', { text: 'Level complete' })
    await app.tells({ action: 'read', ocr: true }, 'Level complete')
  },
  async 'drawn: click'(app) {
    // Skips where there is no OCR, which a click would report as a missing target.
    await app.ok({ action: 'read', ocr: true })
    return app.causes(click('Options'), logged('options', 'click'))
  },
}
