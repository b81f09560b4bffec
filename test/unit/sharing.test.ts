import { describe, expect, onTestFinished, test } from 'vitest'
import { noticeOf } from '../../src/core/lease.ts'
import { hasSomethingOpen } from '../../src/desktop/send/hand-back.ts'
import { instantClock } from '../support/clocks.ts'
import { testComputer } from '../support/computer.ts'
import { aWindow } from '../support/sample-windows.ts'
import { standInRuntime } from '../support/stand-in-runtime.ts'
import { rawNodes } from './support/trees.ts'

const CONTROLS = ['Save', 'Open', 'Print', 'Copy', 'Undo', 'Help'].map((name, row) => ({
  role: 'button',
  name,
  bounds: { x: 10, y: 30 * row + 10, width: 80, height: 20 },
}))
const SAVE = { action: 'click', window_id: 1, target: 'Save' }

/** A stand-in for the helper. `isTyping` is asked with each request that would know. */
function aDesk(isTyping: (method: string) => boolean = () => false) {
  const requests = []
  const clock = instantClock()
  const answer = (method, args) => {
    requests.push({ method, at: clock.now(), ...args })
    if (method === 'conditions')
      return { stopped: false, desktop: 'open', integrity: 0x2000, windowIntegrity: [], typing: isTyping(method) }
    if (method === 'takeDesktop') return isTyping(method) ? { typing: true } : { holder: args.holder }
    if (method === 'windows') return { windows: [aWindow(1, 'ledger')], foreground: 1 }
    if (method === 'tree') return { nodes: rawNodes(CONTROLS), source: 'uia' }
    if (method === 'grab') return { frame: 1, bounds: aWindow(1, 'ledger').bounds }
    return { x: args.x, y: args.y, share: 0 }
  }
  const computer = testComputer({
    runtime: standInRuntime((method, args) => ({ result: answer(method, args) })),
    clock,
  })
  onTestFinished(() => computer.dispose())
  const sent = (method: string) => requests.filter((request) => request.method === method)
  return { computer, conversation: computer.conversation(), sent, clock }
}

test('the notice names the stop key in either language', () => {
  expect(noticeOf('ctrl+alt+q', 'en')).toBe(
    'The AI agent is using the mouse and keyboard. Press Ctrl+Alt+Q to stop it.',
  )
  expect(noticeOf('F9', 'zh')).toContain('按 F9 可停止')
})

describe('while the user types', () => {
  test('an action waits for a pause, and reads the window only then', async () => {
    const desk = aDesk(() => desk.clock.now() < 3000)
    expect((await desk.conversation.call(SAVE)).text).toMatch(/^ok click/)
    expect(desk.sent('tree')[0].at).toBeGreaterThanOrEqual(3000)
    expect(desk.sent('input')).toHaveLength(1)
  })

  test('it gives up after 15 s with nothing sent, while reading and the background go on', async () => {
    const { conversation, sent, clock } = aDesk(() => true)
    expect((await conversation.call({ action: 'observe', window_id: 1 })).ok).toBe(true)
    expect((await conversation.call({ ...SAVE, background: true })).code).toBe('FOREGROUND_DENIED')
    expect(clock.now()).toBeLessThan(5000)
    expect((await conversation.call(SAVE)).text).toMatch(
      /^DESKTOP_BUSY: the user is typing, and has not paused in 15 s \(dispatch=not_sent\)/,
    )
    expect([...sent('input'), ...sent('window')]).toEqual([])
  })

  test('input that was aimed before they began is not sent', async () => {
    const { conversation, sent } = aDesk((method) => method === 'takeDesktop')
    expect((await conversation.call(SAVE)).text).toMatch(/^DESKTOP_BUSY: the user has begun to type .*not_sent/)
    expect(sent('input')).toEqual([])
  })
})

const HOVER = { ...SAVE, action: 'hover' }
const ACTIVATE = { action: 'window', window_id: 1, op: 'activate' }
const KEY = { action: 'key', window_id: 1, key: 'a' }

test.each([
  ['a click', [SAVE], 'back back'],
  ['a hover', [HOVER], 'stays stays'],
  ['a hover with empty offsets', [{ ...HOVER, dx: 0, dy: 0 }], 'stays stays'],
  ['a key after a hover', [HOVER, KEY], 'stays back'],
  ['a click after a hover', [HOVER, SAVE], 'back back'],
  ['a relative move', [{ ...HOVER, dx: 5 }], 'stays meant'],
  ['activating', [ACTIVATE], 'back meant'],
  ['a click after activating', [ACTIVATE, SAVE], 'back back'],
  ['a shortcut that switches windows', [{ ...KEY, key: 'alt+tab' }], 'back meant'],
  ['a batch that ends in a hover', [{ action: 'batch', steps: [SAVE, HOVER] }], 'stays stays'],
  ['a batch that activates', [{ action: 'batch', steps: [ACTIVATE, SAVE] }], 'back meant'],
])('the pointer and the foreground after %s', async (_, calls, expected) => {
  const { conversation, sent } = aDesk()
  for (const call of calls) expect((await conversation.call(call)).text).toMatch(/^ok/)
  const left = sent('leaveDesktop')
  expect(left).toHaveLength(calls.length)
  expect(`${left.at(-1).pointer} ${left.at(-1).foreground}`).toBe(expected)
})

test.each([
  ['a plain field', { role: 'edit', states: ['focused'] }, 'pane', false],
  ['a name that is being edited', { role: 'edit', states: ['focused'] }, 'tree', true],
  ['a current cell', { role: 'edit', states: ['focused'], column: 1 }, 'grid', false],
  ['an open list', { role: 'combobox', states: ['expanded'] }, 'pane', true],
  ['an expanded branch', { role: 'treeitem', states: ['expanded', 'focused'] }, 'tree', false],
  ['a menu bar that has the keys', { role: 'menuitem', states: ['focused'] }, 'menubar', true],
])('%s holds the desk, or does not', (_, element, role, holds) => {
  expect(hasSomethingOpen({ elements: [{ ...element, parent: { role, states: [] } }] })).toBe(holds)
})

test("a cell's editor holds the desk, though the cell has the focus too", () => {
  const inGrid = { states: ['focused'], parent: { role: 'grid', states: [] } }
  const elements = [
    { ...inGrid, role: 'edit' },
    { ...inGrid, role: 'cell', column: 1 },
  ]
  expect(hasSomethingOpen({ elements })).toBe(true)
})

describe('the PC is kept awake', () => {
  const wishes = (sent) => sent('stayAwake').map(({ awake }) => awake)

  test('from the start of a helper to the end of a batch, also one that fails, and not for one click', async () => {
    const { conversation, sent } = aDesk()
    expect((await conversation.call({ action: 'batch', steps: [SAVE, { ...SAVE, target: 'Nothing' }] })).ok).toBe(false)
    await conversation.call(SAVE)
    expect(wishes(sent)).toEqual([true, false])
  })

  test('but not while a question waits for the user', async () => {
    const { computer, conversation, sent } = aDesk()
    await computer.warm()
    const approve = async () => {
      await expect.poll(() => wishes(sent)).toEqual([true, false])
      return 'allowed'
    }
    expect((await conversation.call({ action: 'batch', steps: [SAVE] }, { approve })).text).toMatch(/^ok/)
    await expect.poll(() => wishes(sent)).toEqual([true, false, true, false])
  })
})
