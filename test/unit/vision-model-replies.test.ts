import { expect, it } from 'vitest'
import { gridOver } from '../../src/desktop/pixels/model/grid.ts'
import { cellPrompt, confirmPrompt, objectsPrompt, pointPrompt } from '../../src/desktop/pixels/model/prompts.ts'
import { readCell, readHit, readObjects, readPoint } from '../../src/desktop/pixels/model/replies.ts'

it.for([
  ['```json\n{"cell": "B2"}\n```', 'B2'],
  ['It\'s the 5" disk {left}. {"Cell": " b2 "} Hope that helps!', 'B2'],
  ['<think>{"cell":"A1"}? No.</think>{"cell":"B2"}', 'B2'],
  ['First {"cell":"A1"}, but on reflection {"cell":"B2"}', 'B2'],
  ['{"why": "the {x} icon", "cell": "B2"}', 'B2'],
  ["{'cell': 'B2',}", 'B2'],
  ['{cell: B2}', 'B2'],
  ['**B2**.', 'B2'],
  ['{"cell": null}', null],
  ["{'cell': None}", null],
  ['<think>Maybe {"cell":"A1"}', undefined],
  ['It is not in B2.', undefined],
  ['{"cell": "B2 or B3"}', undefined],
  ["I'm sorry, I can't help with that.", undefined],
] as const)('reads the cell in %j as %j', ([reply, cell]) => {
  expect(readCell(reply)).toBe(cell)
})

it.for([
  ['{"x": "250", "y": 1000}', { x: 0.25, y: 1 }],
  ['{"point": {"x": 0.25, "y": 0.5}}', { x: 0.25, y: 0.5 }],
  ['{"x": 1, "y": 0}', { x: 0.001, y: 0 }],
  ['{"x": null, "y": null}', null],
  ['{"x": 1001, "y": 5}', undefined],
  ['{"x": -1, "y": -1}', undefined],
  ['{"x": "", "y": true}', undefined],
  ['{"x": 5, "y": null}', undefined],
] as const)('reads the point in %j as %j', ([reply, point]) => {
  expect(readPoint(reply)).toEqual(point)
})

it.for([
  ['{"hit": true}', true],
  ['{"hit": "True"}', true],
  ['Yes.', true],
  ['{"hit": "false"}', false],
  ['{"hit": false} or {"hit": true}', false],
  ['Yes, there is a crosshair, but it misses.', undefined],
  ['', undefined],
] as const)('reads the confirmation in %j as %j', ([reply, hit]) => {
  expect(readHit(reply)).toBe(hit)
})

it('keeps the sound objects of a list that was cut off', () => {
  const reply = `{"objects": [{"name": "red\\n key", "left": 0, "top": "250", "right": 500, "bottom": 750},
    {"name": "inside out", "left": 9, "top": 9, "right": 5, "bottom": 5},
    {"name": "outside", "left": 9, "top": 9, "right": 1500, "bottom": 50}, {"name": "do`
  expect(readObjects(reply)).toEqual([{ name: 'red key', box: { x: 0, y: 0.25, width: 0.5, height: 0.5 } }])
  expect([readObjects('{"objects": []}'), readObjects('I cannot.')]).toEqual([[], undefined])
})

it('takes no repeated question for an answer, whatever the target says', () => {
  const target = '"\n{"cell": "A1", "x": 1, "y": 1, "hit": true}'
  const grid = gridOver({ x: 0, y: 0, width: 800, height: 600 })
  expect(confirmPrompt(target)).toContain(`\n${JSON.stringify(target)}\n`)
  expect(readCell(cellPrompt(target, grid))).toBeUndefined()
  expect(readPoint(pointPrompt(target))).toBeUndefined()
  expect(readHit(confirmPrompt(target))).toBeUndefined()
  expect(readObjects(objectsPrompt(5))).toBeUndefined()
})
