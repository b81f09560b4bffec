import { expect, test } from 'vitest'
import type { Point, RawNode } from '../../src/helper/protocol.ts'
import { boundsOf, handleOf, middleOf, named, type Scene, useScenes } from './support/controls-app.ts'

const show = useScenes()
const PRESS = [
  { kind: 'buttonDown', button: 'left' },
  { kind: 'buttonUp', button: 'left' },
] as const

async function aim(scene: Scene, node: RawNode, proposal = middleOf(node), hwnd = 0): Promise<Point> {
  const { x, y, cover } = await scene.request('clickPoint', { key: node.key, hwnd, ...proposal })
  if (x === undefined || y === undefined) throw new Error(`${cover} covers ${node.name}`)
  return { x, y }
}

test('a row of a list view is hit on its text, not on an empty column or its check box', async () => {
  const scene = await show('Lists')
  const row = await scene.node('b.txt')
  const point = await aim(scene, row)
  expect(await aim(scene, row, { x: boundsOf(row).x + 8, y: point.y })).toEqual(point)
  await scene.click(point)
  await expect.poll(() => scene.fact('events')).toBe('file b.txt False')
})

test('a tree item keeps a good proposal, and is not hit on its check box', async () => {
  const scene = await show('Lists')
  const item = await scene.node('Elm')
  expect(await aim(scene, item)).toEqual(middleOf(item))
  await scene.click(await aim(scene, item, { x: boundsOf(item).x - 8, y: middleOf(item).y }))
  await expect.poll(() => scene.fact('node')).toBe('Elm False')
})

test('a row of an open combo box is followed when its list scrolls, and refused once it is out of view', async () => {
  const scene = await show('Lists')
  const city = await scene.node('City')
  const { hwnd } = handleOf(city)
  await scene.click(middleOf(city))
  await expect.poll(() => scene.node('City 3\nNorth')).toBeDefined()
  const nodes = await scene.tree()
  const [first, fourth] = [named(nodes, 'City 0\nNorth'), named(nodes, 'City 3\nNorth')]
  expect(await aim(scene, fourth, middleOf(fourth), hwnd)).toEqual(middleOf(fourth))
  await scene.request('revealRow', { ...handleOf(city), offset: 2 })
  await expect(aim(scene, first, middleOf(first), hwnd)).rejects.toMatchObject({ code: 'ELEMENT_UNAVAILABLE' })
  await scene.click(await aim(scene, fourth, middleOf(fourth), hwnd))
  await expect.poll(() => scene.fact('city')).toBe('3')
})

test("a grid's row is not hit on its button, link, check box or combo box, and such a cell is", async () => {
  const scene = await show('Grid 3')
  const nodes = await scene.tree()
  const cells = nodes.filter(({ row, column }) => row === 1 && column !== undefined)
  const row = nodes.slice(0, nodes.indexOf(cells[0] as RawNode)).findLast(({ depth }) => depth < (cells[0]?.depth ?? 0))
  for (const cell of cells.slice(1)) {
    expect((await aim(scene, row as RawNode, middleOf(cell))).x).toBeLessThan(boundsOf(cells[1] as RawNode).x)
    expect(await aim(scene, cell)).toEqual(middleOf(cell))
  }
})

test('an item is hit beside what covers its middle, and one that is all covered names its cover', async () => {
  const scene = await show('Covered')
  const nodes = await scene.tree()
  const hidden = named(nodes, 'Hidden')
  const answer = await scene.request('clickPoint', { key: hidden.key, hwnd: 0, ...middleOf(hidden) })
  expect(answer).toEqual({ cover: named(nodes, 'Lid 1').key })
  const half = named(nodes, 'Half covered up')
  const { x } = await aim(scene, half)
  expect(x).toBeGreaterThanOrEqual(boundsOf(half).x)
  expect(x).toBeLessThan(boundsOf(named(nodes, 'Lid 2')).x)
})

test('a button goes down where a relative move has ended, unless that is outside the window', async () => {
  const scene = await show('Canvas')
  const start = { kind: 'move', x: 100, y: 200 } as const
  await scene.input(start, { kind: 'moveBy', x: 60, y: 0 }, { kind: 'moveBy', x: 60, y: 0 }, ...PRESS)
  // How far it goes depends on the user's pointer speed.
  await expect.poll(async () => Number((await scene.fact('events')).split(' ')[1])).toBeGreaterThan(110)
  const away = { kind: 'moveBy', x: -2000, y: 0 } as const
  await expect(scene.input(start, away, ...PRESS)).rejects.toMatchObject({ code: 'OBSCURED' })
})
