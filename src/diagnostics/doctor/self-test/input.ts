import { ensure, eventually, Skip } from '../check.ts'
import { type Driver, logged, type Scenarios } from './driver.ts'

const PLAIN_TEXT_FORMATS = new Set(['Text', 'UnicodeText', 'OEMText', 'Locale', 'System.String'])

async function enter(app: Driver, action: string, text: string): Promise<string> {
  await app.fixture.send('setText', { control: 'notes', text: '' })
  return app.causes(
    { action, target: 'Notes', text },
    ({ controls }) => controls.notes?.text === text.replaceAll('\n', '\r\n'),
  )
}

/** The real mouse, keyboard and clipboard, on the main page. */
export const input: Scenarios = {
  async 'click: point'(app) {
    const { x = 0, y = 0 } = (await app.fixture.state()).controls.canvas?.bounds ?? {}
    return app.causes(
      { action: 'click', x: x + 37, y: y + 51, space: 'screen', button: 'right' },
      logged('canvas', 'mouseDown', { x: 37, y: 51, button: 'right' }),
    )
  },
  'click: double': (app) =>
    app.causes({ action: 'click', target: 'Canvas', click_count: 2 }, logged('canvas', 'doubleClick')),
  async hover(app) {
    // The pointer may be resting on the button already.
    await app.ok({ action: 'hover', target: 'Canvas' })
    await app.fixture.send('clearLog')
    return app.causes({ action: 'hover', target: 'Save' }, logged('save', 'tooltip'))
  },
  drag: (app) =>
    app.causes({ action: 'drag', target: 'Drag source', to_target: 'Drop target' }, logged('dropTarget', 'drop')),
  'scroll: wheel': (app) =>
    app.causes(
      { action: 'scroll', target: 'Canvas', direction: 'down', notches: 1 },
      logged('canvas', 'wheel', { delta: -120 }),
    ),
  type: (app) => enter(app, 'type', 'Café 你好 😀\nThe end'),
  async key(app) {
    await app.causes({ action: 'key', key: 'ctrl+k' }, ({ events }) => events.some(({ value }) => value === 'ctrl+k'))
    await app.until(({ modifiersDown }) => modifiersDown.length === 0, 'a key was left down')
  },
  async clipboard(app) {
    const { text = '', formats } = await app.fixture.send('clipboard', {})
    if (!formats.every((format) => PLAIN_TEXT_FORMATS.has(format)))
      throw new Skip('the clipboard holds more than plain text, which could not be given back')
    try {
      await app.ok({ action: 'clipboard', text: app.fixture.title })
      await eventually(
        async () => (await app.fixture.send('clipboard', {})).text === app.fixture.title,
        'the text did not reach the clipboard',
      )
      await app.fixture.send('clipboard', { text: 'copied in the test window' })
      await app.tells({ action: 'clipboard' }, 'copied in the test window')
    } finally {
      await app.fixture.send('clipboard', { text })
    }
  },
  // After `clipboard`, since what a paste gives back is marked to stay out of the history, and so is not plain text.
  async paste(app) {
    const before = await app.fixture.send('clipboard', {})
    await enter(app, 'paste', 'a\tb\n汉字')
    const after = await app.fixture.send('clipboard', {})
    ensure((after.text ?? '') === (before.text ?? ''), 'the clipboard was not given back')
  },
}
