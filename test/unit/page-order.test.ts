import { expect, test } from 'vitest'
import { layOut } from '../../src/view/layout.ts'
import { viewOf } from '../../src/view/view.ts'
import { aWindow } from '../support/sample-windows.ts'
import { node, reading } from './support/trees.ts'

test('a line that the content has pushed off the first page says what it is in', () => {
  const window = aWindow(1, 'stock', { bounds: { x: 0, y: 0, width: 800, height: 600 } })
  const items = (role: string, name: string) => Array.from({ length: 50 }, (_, at) => node(role, `${name} ${at}`))
  const { tops } = reading([
    node('tree', 'Aisles', { bounds: { x: 0, y: 0, width: 100, height: 600 }, children: items('treeitem', 'Aisle') }),
    node('list', 'Parts', { bounds: { x: 100, y: 0, width: 700, height: 600 }, children: items('listitem', 'Part') }),
  ])
  const texts = layOut(viewOf(tops), window, tops, { lines: 30, chars: 7000 }).lines.map(({ text }) => text)

  expect(texts.slice(29, 32)).toEqual([
    '[71] listitem "Part 18"',
    '[11] treeitem "Aisle 9" (in 1)',
    '[12] treeitem "Aisle 10"',
  ])
  expect(texts.filter((text) => text.includes('(in '))).toEqual([
    '[11] treeitem "Aisle 9" (in 1)',
    '[72] listitem "Part 19" (in 52)',
  ])
})
