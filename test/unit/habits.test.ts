import { describe, expect, test } from 'vitest'
import { fields } from '../../src/desktop/call/fields.ts'
import { parsed } from './support/calls.ts'

type Case = [written: unknown, clean: Record<string, unknown>]

const at = { x: 10, y: 20 }
const coordinate = [10, 20]
const click = { action: 'click', ...at }
const save = { action: 'click', target: 'Save' }
const twelve = { action: 'click', element_index: 12 }
const chord = { action: 'key', key: 'ctrl+s' }
const batch = { action: 'batch', steps: [click, chord] }

// biome-ignore format: a table
const habits: Record<string, Case[]> = {
  'any model': [
    [{ ...Object.fromEntries(Object.keys(fields).map((name) => [name, null])), ...save }, save],
    [{ ...save, app: '', text: '', pid: 0, element_index: 0, steps: [], path: [], full: false, coordinate: [], region: { x: 0, y: 0, width: 0, height: 0 } }, save],
    [{ action: 'click', x: '10', y: ' 20.0 ' }, click],
    [{ action: 'click', element_index: '[12]' }, twelve],
    [{ action: 'click', element_index: [12] }, twelve],
    [{ action: 'click', index: '１２' }, twelve],
    [{ Action: 'CLICK', elementIndex: 12, BUTTON: 'Right', background: 'True' }, { ...twelve, button: 'right', background: true }],
    [{ action: 'setValue', target: 1042, value: 12.5 }, { action: 'set_value', target: '1042', value: '12.5' }],
    [{ action: 'set-value', target: 'A', value: '' }, { action: 'set_value', target: 'A', value: '' }],
    [{ action: 'toggle', target: 'A', value: false }, { action: 'toggle', target: 'A', value: 'false' }],
    [{ action: 'type', text: ' [12] Null ' }, { action: 'type', text: ' [12] Null ' }],
    [{ action: 'window', op: 'Minimise' }, { action: 'window', op: 'minimize' }],
    [{ action: 'key', key: ['ctrl', 's'] }, chord],
    [{ action: 'key', key: '["ctrl","s"]', keys: ['ctrl', 's'] }, chord],
    [{ action: 'key', key: ['ctrl+a', 'Delete'] }, { action: 'key', key: 'ctrl+a Delete' }],
    [{ action: 'batch', steps: JSON.stringify(batch.steps) }, batch],
    [{ action: 'batch', steps: batch.steps.map((step) => JSON.stringify(step)) }, batch],
    [JSON.stringify(save), save],
  ],
  Anthropic: [
    [{ action: 'left_click', coordinate }, click],
    [{ action: 'left_click', coordinate: '[10, 20]' }, click],
    [{ action: 'right_click', coordinate }, { ...click, button: 'right' }],
    [{ action: 'middle_click', coordinate }, { ...click, button: 'middle' }],
    [{ action: 'double_click', coordinate }, { ...click, click_count: 2 }],
    [{ action: 'triple_click', coordinate }, { ...click, click_count: 3 }],
    [{ action: 'left_click', coordinate, text: 'shift' }, { ...click, modifiers: 'shift' }],
    [{ action: 'left_click', coordinate, key: 'shift' }, { ...click, modifiers: 'shift' }],
    [{ action: 'mouse_move', coordinate }, { action: 'hover', ...at }],
    [{ action: 'left_click_drag', start_coordinate: coordinate, coordinate: [30, 40], text: 'ctrl' }, { action: 'drag', ...at, to_x: 30, to_y: 40, modifiers: 'ctrl' }],
    [{ action: 'scroll', coordinate, scroll_direction: 'down', scroll_amount: 3, text: 'ctrl' }, { action: 'scroll', ...at, direction: 'down', notches: 3, modifiers: 'ctrl' }],
    [{ action: 'key', text: 'ctrl+s', repeat: 100 }, { ...chord, repeat: 100 }],
    [{ action: 'hold_key', text: 'ctrl+s', duration: 1.5 }, { ...chord, hold_ms: 1500 }],
    [{ action: 'wait', duration: 300 }, { action: 'wait', delay_ms: 300_000 }],
    [{ action: 'zoom', region: [10, 20, 110, 70] }, { action: 'screenshot', region: { ...at, width: 100, height: 50 } }],
    [{ action: 'cursor_position' }, { action: 'status' }],
  ],
  OpenAI: [
    [{ type: 'click', ...at, button: 'wheel', keys: ['CTRL', 'SHIFT'] }, { ...click, button: 'middle', modifiers: 'CTRL+SHIFT' }],
    [{ type: 'double_click', ...at, keys: null }, { ...click, click_count: 2 }],
    [{ type: 'move', ...at, keys: [] }, { action: 'hover', ...at }],
    [{ type: 'drag', path: [at, [30, '40']] }, { action: 'drag', path: [at, { x: 30, y: 40 }] }],
    [{ type: 'scroll', ...at, scroll_x: 0, scroll_y: 300 }, { action: 'scroll', ...at, direction: 'down', notches: 3 }],
    [{ type: 'scroll', ...at, scroll_x: -20, scroll_y: 0 }, { action: 'scroll', ...at, direction: 'left', notches: 1 }],
    [{ type: 'keypress', keys: ['ctrl', 's'] }, chord],
    [{ type: 'type', text: 'a' }, { action: 'type', text: 'a' }],
    [{ type: 'wait' }, { action: 'wait', delay_ms: 2000 }],
    [{ type: 'screenshot' }, { action: 'screenshot' }],
    [{ action: { type: 'click', ...at } }, click],
    [{ actions: [{ type: 'click', ...at }, { type: 'keypress', keys: ['ctrl', 's'] }] }, batch],
  ],
  'UI-TARS': [
    [{ action: 'left_double', ...at }, { ...click, click_count: 2 }],
    [{ action: 'right_single', ...at }, { ...click, button: 'right' }],
    [{ action: 'hotkey', key: 'ctrl s' }, chord],
  ],
}

describe.each(Object.entries(habits))('a call as %s writes it', (_, cases) => {
  test.each(cases)('%j', (written, clean) => {
    expect(parsed(written)).toEqual(clean)
    expect(parsed(clean)).toEqual(clean)
  })
})

// biome-ignore format: a table
test.each<[unknown, string]>([
  [{ action: 'left_mouse_down' }, 'no button stays down between calls; use drag'],
  [{ action: 'left_mouse_up' }, 'no button stays down between calls; use drag'],
  [{ action: 'left_click' }, 'element_index or target or x: one of these is required'],
  [{ action: 'left_click_drag', coordinate }, 'element_index or target or x: one of these is required'],
  [{ action: 'right_click', ...at, button: 'left' }, 'button and action right_click: they contradict'],
  [{ ...click, coordinate: [1, 2] }, 'x and coordinate: they contradict'],
  [{ action: 'click', coordinate: [1, 2, 3] }, 'coordinate: a point is [x, y]'],
  [{ action: 'wait', duration: 2000 }, 'duration: it counts seconds'],
  [{ action: 'wait', duration: '2s' }, 'duration: it must be a plain number'],
  [{ action: 'screenshot', region: [0, 0, 50, 50] }, 'region: a list could be two corners, or a corner and a size'],
  [{ type: 'scroll', ...at, scroll_x: 100, scroll_y: 100 }, 'scroll one way at a time'],
  [{ type: 'scroll', ...at, scroll_y: 'down' }, 'scroll_y: it must be a plain number'],
  [{ steps: [click], actions: [chord] }, 'steps and actions: they contradict'],
  [{ action: 'click', x: 500, y: 999, relative: true }, 'x and y run from 0 to 1'],
  [{ action: 'click', x: '1,000', y: 5 }, 'x: '],
  [{ action: 'click', target: 'A', Target: 'B' }, 'target: it is given twice'],
  [{ action: 'finished' }, '"finished" is unknown'],
  ["click(start_box='(1,2)')", 'it must be a JSON object'],
])('%j is unclear, and the refusal says why', (written, why) => {
  expect(() => parsed(written)).toThrow(why)
})
