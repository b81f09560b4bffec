import { expect, it, vi } from 'vitest'
import { formatRecording, parseRecording } from '../../src/helper/recording.ts'
import { replay, uia } from '../support/replay/index.ts'

const value = (Value: string) => ({ Patterns: { Value: { Value, IsReadOnly: false } } })
const bank = () =>
  uia('Window', 'Bank of Ada', { BoundingRectangle: [0, 0, 800, 600] }, [
    uia('Edit', 'Payee', { ...value('Grace Hopper'), AutomationId: 'payee', FullDescription: 'Pay Grace' }),
    uia('Edit', 'PIN', { ...value('4711'), IsPassword: true }),
    uia('CheckBox', 'Urgent', { Patterns: { Toggle: { ToggleState: 1 } }, IsEnabled: false }),
    uia('List', 'Chats', [uia('ListItem', 'Linus\nHello', { AutomationId: 'session_item_Linus' })]),
    uia('Button', 'Call', { AutomationId: 'call_Linus', FrameworkId: 'Chrome', ClassName: 'avatar user-Linus' }),
    uia('Edit', 'Note', { ...value('Hopper'), AutomationId: 'noteForHopper' }),
    uia('Button', 'Send', { AutomationId: 'send', FrameworkId: 'XAML' }, [uia('Text', '\ue724')]),
    uia('Text', 'Token hunter2-zebra', { AutomationId: 'hunter2-zebra' }),
  ])

async function dumped(withText: boolean, config = {}) {
  const source = replay(bank(), { config })
  source.app.open(uia('Menu', '', [uia('MenuItem', 'Copy')]), { kind: 'popup', owner: 1 })
  const { text, recording } = await source.computer.record({ window_id: 1 }, withText)
  return { source, text, json: recording && formatRecording(recording) }
}

it('a dump replays as the window that it was made from, with its popups', async () => {
  const { source, json = '' } = await dumped(true)
  const view = await source.call({ action: 'observe', full: true })
  expect(view).toContain('menuitem "Copy"')
  expect(await replay(parseRecording(json)).call({ action: 'observe', full: true })).toBe(view)
  expect(json).toContain('\\ue724')
})

it('holds no password and no secret', async () => {
  vi.stubEnv('BANK_TOKEN', 'hunter2-zebra')
  const { json } = await dumped(true, { secrets: { token: { env: 'BANK_TOKEN', apps: ['recorded'] } } })
  expect(json).toContain('Token <secret:token>')
  expect(json).not.toMatch(/4711|hunter2/)
})

it('without text, holds none, and can still be acted on by id', async () => {
  const { json = '' } = await dumped(false)
  expect(json).not.toMatch(/Ada|Grace|Hopper|Linus|Hello|Urgent|Copy|hunter2/)
  expect(await replay(parseRecording(json)).call({ action: 'click', target: '#send' })).toMatch(/^ok click/)
})

it('is refused for a denied app', async () => {
  expect(await dumped(true, { denyApps: ['recorded'] })).toMatchObject({
    text: expect.stringMatching(/^APP_DENIED/),
    json: undefined,
  })
})
