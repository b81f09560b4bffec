import { expect, test, vi } from 'vitest'
import { createComputer } from '../../src/index.ts'

async function answerTo(call: unknown) {
  const start = vi.fn(() => Promise.reject(new Error('there is no helper here')))
  const computer = createComputer({
    runtime: { kind: 'windows', start, toWindowsPath: String, dispose: async () => {} },
  })
  const answer = await computer.conversation().call(call)
  await computer.dispose()
  return { ...answer, start }
}

const save = { action: 'click', target: 'Save' }

// biome-ignore format: a table
test.each<[field: string, fault: string, call: unknown]>([
  ['the call', 'null', null],
  ['the call', 'a list', [save]],
  ['action', 'missing', { target: 'Save' }],
  ['action', 'unknown', { action: 'clik' }],
  ['action', 'a number', { action: 7 }],
  ['colour', 'unknown', { ...save, colour: 'red' }],
  ['__proto__', 'unknown', JSON.parse('{"action":"apps","__proto__":{"x":1}}')],
  ['direction', 'of another action', { ...save, direction: 'up' }],
  ['key', 'unknown', { action: 'key', key: 'ctrl+banana' }],
  ['key', 'missing', { action: 'key' }],
  ['modifiers', 'no modifier', { ...save, modifiers: 'a' }],
  ['x', 'a word', { action: 'click', x: 'left', y: 1 }],
  ['y', 'missing', { action: 'click', x: 1 }],
  ['element_index', 'a fraction', { action: 'click', element_index: 1.5 }],
  ['element_index', 'negative', { action: 'click', element_index: -1 }],
  ['target', 'an object', { action: 'click', target: { name: 'Save' } }],
  ['button', 'unknown', { ...save, button: 'top' }],
  ['background', 'a word', { ...save, background: 'maybe' }],
  ['element_index or target or x', 'missing', { action: 'click' }],
  ['element_index and target', 'contradictory', { ...save, element_index: 3 }],
  ['target and x', 'contradictory', { ...save, x: 1, y: 1 }],
  ['value or secret', 'missing', { action: 'set_value', target: 'A' }],
  ['value', 'no state', { action: 'toggle', target: 'A', value: 'perhaps' }],
  ['text or secret', 'missing', { action: 'type' }],
  ['text', 'empty', { action: 'find', text: ' ' }],
  ['text and file', 'contradictory', { action: 'paste', text: 'a', file: 'C:\\a' }],
  ['file', 'relative', { action: 'paste', file: 'a.txt' }],
  ['app or file', 'missing', { action: 'launch' }],
  ['to_element_index or to_target or to_x', 'missing', { action: 'drag', target: 'A' }],
  ['pages and notches', 'contradictory', { action: 'scroll', direction: 'up', pages: 1, notches: 1 }],
  ['direction', 'missing', { action: 'scroll' }],
  ['region', 'missing', { action: 'window', op: 'move' }],
  ['region.height', 'missing', { action: 'screenshot', region: { x: 0, y: 0, width: 5 } }],
  ['until', 'missing', { action: 'wait', timeout_ms: 5 }],
  ['click_count', 'past its limit', { ...save, click_count: 4 }],
  ['repeat', 'past its limit', { action: 'key', key: 'a', repeat: 101 }],
  ['timeout_ms', 'past its limit', { action: 'wait', until: 'idle', timeout_ms: 600_001 }],
  ['text', 'past its limit', { action: 'paste', text: 'a'.repeat(100_001) }],
  ['target', 'past its limit', { action: 'click', target: 'a'.repeat(1001) }],
  ['steps', 'past its limit', { action: 'batch', steps: Array(51).fill(save) }],
  ['steps', 'empty', { action: 'batch', steps: [] }],
  ['steps', 'broken JSON', { action: 'batch', steps: '[{"action":' }],
  ['steps.1: key', 'unknown in a later step', { action: 'batch', steps: [save, { action: 'key', key: 'banana' }] }],
  ['steps.0: action', 'a batch in a batch', { action: 'batch', steps: [{ action: 'batch', steps: [save] }] }],
])('%s, %s: it is named, and nothing is sent', async (field, _, call) => {
  const { code, text, start } = await answerTo(call)

  expect(code, text).toBe('INVALID_ARGUMENT')
  expect(text.startsWith(`INVALID_ARGUMENT: ${field}: `), text).toBe(true)
  expect(text).toContain('. Next: ')
  expect(start).not.toHaveBeenCalled()
})

test.each([save, { action: 'batch', steps: Array(50).fill(save) }])(
  'a good $action does reach the runtime',
  async (call) => {
    expect((await answerTo(call)).start).toHaveBeenCalledOnce()
  },
)
