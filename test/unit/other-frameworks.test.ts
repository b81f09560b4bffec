import { expect, it, onTestFinished } from 'vitest'
import { scriptedComputer } from './support/scripted-desktop.ts'
import { node } from './support/trees.ts'

// What is decided and sent for the trees of toolkits without window messages.

const bounds = { x: 10, y: 10, width: 80, height: 20 }
const filler = ['A', 'B', 'C'].map((name) => node('text', name, { key: name }))
const wpf = (role, name, rest) => node(role, name, { key: name, framework: 'WPF', bounds, ...rest })

async function answerOn(screen, call) {
  const sent = []
  const withFiller = (tops) => tops && [...filler, ...tops]
  const computer = scriptedComputer({
    title: 'App',
    sent,
    ...screen,
    tops: withFiller(screen.tops),
    next: withFiller(screen.next),
  })
  onTestFinished(() => computer.dispose())
  return { ...(await computer.conversation().call({ window_id: 1, ...call })), sent }
}

it.each([
  [wpf('checkbox', 'Wrap', { can: ['toggle'] }), { action: 'toggle' }],
  [wpf('button', 'Wrap', { can: ['invoke'] }), { action: 'click' }],
  [wpf('listitem', 'Wrap', { can: ['select'] }), { action: 'select' }],
  [wpf('edit', 'Wrap', { can: ['value'], value: '', states: ['focused'] }), { action: 'set_value', value: 'Ada' }],
  [node('menuitem', 'Wrap', { key: 'item', bounds, can: ['invoke'] }), { action: 'click' }],
])('a $role gets real input whatever patterns it offers, and in the background nothing', async (element, action) => {
  const call = { ...action, target: 'Wrap' }
  expect(new Set((await answerOn({ tops: [element], next: [] }, call)).sent)).toEqual(new Set(['input']))
  expect(await answerOn({ tops: [element] }, { ...call, background: true })).toMatchObject({
    code: 'FOREGROUND_DENIED',
    sent: [],
  })
})

it('a match in a tree that was not wholly read is not said to be the only one, nor a miss to be final', async () => {
  const tops = [wpf('button', 'Go'), node('group', 'Page', { cut: true })]
  for (const target of ['Go', 'Stay'])
    expect((await answerOn({ tops }, { action: 'observe', target })).text).toContain(
      'was not read, and may hold a match',
    )
  expect((await answerOn({ tops: [tops[0]] }, { action: 'observe', target: 'Go' })).text).not.toContain('not read')
})

it('a batch stops at a dialog inside the window', async () => {
  const close = node('button', 'Close tab', { key: 'close', bounds, can: ['invoke'] })
  const dialog = node('window', 'Save changes?', {
    key: 'dialog',
    children: [node('button', 'Save', { key: 'save', bounds, can: ['invoke'] })],
  })
  const batch = (step) => ({ action: 'batch', steps: [{ action: 'click', target: 'Close tab' }, step] })
  const screen = { tops: [close], next: [close, dialog] }
  expect(await answerOn(screen, batch({ action: 'key', key: 'Return' }))).toMatchObject({
    code: 'MODAL_BLOCKED',
    sent: ['input'],
  })
  expect((await answerOn(screen, batch({ action: 'click', target: 'Save' }))).sent).toEqual(['input', 'input'])
})

it('nothing is said to be gone from a tree that was not wholly read', async () => {
  const gone = { action: 'wait', until: 'gone', target: 'Spinner', timeout_ms: 0 }
  expect((await answerOn({ tops: [] }, gone)).ok).toBe(true)
  expect((await answerOn({ tops: [], source: 'win32' }, gone)).ok).toBe(false)
  expect((await answerOn({ tops: [node('group', 'Page', { cut: true })] }, gone)).ok).toBe(false)
})

it('an index that is missing from a tree that was not wholly read is not said to have gone', async () => {
  const tops = [wpf('button', 'Save', { can: ['invoke'] })]
  const steps = [
    { action: 'click', target: 'Save' },
    { action: 'click', element_index: 4 },
  ]
  const answerWith = async (page) => (await answerOn({ tops, next: [page] }, { action: 'batch', steps })).text
  expect(await answerWith(node('group', 'Page'))).toContain('"Save" is no longer there')
  expect(await answerWith(node('group', 'Page', { cut: true }))).toContain('"Save" is not in the part of the window')
})

it('a reading that was cut at another place is no change', async () => {
  const button = node('button', 'Go', { key: 'go', bounds, can: ['invoke'] })
  const page = (rest) => node('group', 'Page', { key: 'page', ...rest })
  const screen = { tops: [button, page({ children: [node('text', 'Deep')] })], next: [button, page({ cut: true })] }
  expect((await answerOn(screen, { action: 'click', target: 'Go' })).text).toContain('effect=unknown')
})
