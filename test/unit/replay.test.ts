import { expect, it } from 'vitest'
import { parseRecording } from '../../src/helper/recording.ts'
import { replay, uia } from '../support/replay/index.ts'
import { readTree } from '../support/replay/nodes.ts'

const read = (tree, maxNodes = 100) => readTree(tree, ({ Name }) => Name ?? '', maxNodes)

it('a key that was not recorded is not read as false', () => {
  const [, unknown, known] = read(
    uia('Window', 'App', [uia('Button', 'A'), uia('Button', 'B', { IsEnabled: false, Patterns: {} })]),
  )
  expect(unknown).toMatchObject({ states: [], can: ['invoke'] })
  expect(known).toMatchObject({ states: ['disabled'], can: [] })
})

it('gives the control view, cut where the helper would cut it', () => {
  const raw = uia('Pane', 'Raw', { IsControlElement: false }, [uia('Edit', 'Field', [uia('Text', 'Hint')])])
  const tree = uia('Window', 'App', [raw, uia('Group', 'More', [uia('Text', 'Deep')])])
  expect(read(tree).map(({ name }) => name)).toEqual(['App', 'Field', 'More', 'Deep'])
  expect(read(tree, 3).at(-1)).toMatchObject({ name: 'More', cut: true })
})

it('sends class and description, and no value of a password', () => {
  const rest = { ClassName: 'PasswordBox', FullDescription: 'Yours', Patterns: { Value: { Value: 'hunter2' } } }
  const [field] = read(uia('Edit', 'PIN', { ...rest, IsPassword: true }))
  expect(field).toMatchObject({ className: 'PasswordBox', description: 'Yours', states: ['password'] })
  expect(field.value).toBeUndefined()
})

it('records what is clicked and typed, and its controls react', async () => {
  const [name, wrap, save] = [uia('Edit', 'Name'), uia('CheckBox', 'Wrap'), uia('Button', 'Save')]
  const status = uia('Text', 'Ready')
  const { app, call } = replay(uia('Window', 'App', [name, wrap, save, status]))
  app.onClick(save, () => Object.assign(status, { Name: 'Saved' }))

  expect(await call({ action: 'set_value', target: 'Name', value: 'Ada' })).toContain('effect=confirmed')
  expect(await call({ action: 'toggle', target: 'Wrap', value: 'true' })).toContain('effect=confirmed')
  expect(await call({ action: 'click', target: 'Save' })).toContain('text "Saved"')
  expect(app.clicked).toEqual([name, wrap, save])
  expect(app.typed).toEqual(['Ada'])
  expect(await call({ action: 'click', target: 'Nothing' })).toContain('TARGET_NOT_FOUND')
})

it('a row that is out of view comes before a role of the same name', async () => {
  const row = uia('ListItem', 'image')
  const list = uia('List', 'Layers', { helper: { moreRows: true, rowCount: 2 } }, [uia('ListItem', 'text')])
  const methods = {
    rows: () => ({ total: 2, headers: [], rows: [['text'], ['image']] }),
    revealRow: () => void list.Children?.push(row),
  }
  const { app, call } = replay(uia('Window', 'App', [uia('Image'), list]), { methods })
  await call({ action: 'click', target: 'image' })
  expect(app.clicked).toEqual([row])
})

it('a file that is no recording, or of a later version, is refused with the reason', () => {
  expect(() => parseRecording('{"Children":[{"ControlType":"Knob"}]}')).toThrow(/Children\[0\]\.ControlType/)
  expect(() => parseRecording('{"formatVersion":2}')).toThrow(/formatVersion/)
})
