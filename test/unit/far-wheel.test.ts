import { expect, test } from 'vitest'
import type { Scene } from '../../src/desktop/read/scene.ts'
import { wheelTowards } from '../../src/desktop/send/pointer.ts'
import { node, reading, type Sketch } from './support/trees.ts'

function notchesTowardsFarButton(...others: Sketch[]): number[] {
  const far = node('button', 'Far', { bounds: { x: 0, y: 3800, width: 50, height: 20 }, states: ['offscreen'] })
  const bounds = { x: 0, y: 0, width: 400, height: 400 }
  const { elements } = reading([node('pane', 'Page', { bounds, scrollY: 0, children: [far, ...others] })])
  const steps = wheelTowards({ element: elements[1], scene: { window: { id: 1 } } as Scene })
  return steps.flatMap((step) => (step.kind === 'wheel' ? step.notches : []))
}

const comboAt = (x: number): Sketch => node('combobox', 'Unit', { bounds: { x, y: 900, width: 60, height: 20 } })

test('a far element is approached by many single notches, each of which any toolkit counts', () => {
  expect(notchesTowardsFarButton(comboAt(10))).toEqual(Array(30).fill(-1))
})

test('but by one turn, where a combo box would come under the pointer and take the rest', () => {
  expect(notchesTowardsFarButton(comboAt(180))).toEqual([-10])
})
