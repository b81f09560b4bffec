import { expect, onTestFinished, test } from 'vitest'
import type { RawNode } from '../../src/helper/protocol.ts'
import { boundsOf, handleOf, middleOf, named, type Scene, useScenes } from './support/controls-app.ts'

const show = useScenes()
const TYPE = { button: 50000, checkBox: 50002, comboBox: 50003, edit: 50004, link: 50005, dataItem: 50029 }
const F2 = { kind: 'chord', keys: [{ vk: 0x71 }] } as const
const F4 = { kind: 'chord', keys: [{ vk: 0x73 }] } as const

function cellAt(nodes: readonly RawNode[], row: number, column: number): RawNode {
  const cell = nodes.find((node) => node.row === row && node.column === column)
  if (!cell) throw new Error(`No cell at ${row},${column}`)
  return cell
}

function focus(scene: Scene, { key }: RawNode): Promise<unknown> {
  return scene.request('pattern', { window: scene.window, key, op: 'focus' })
}

async function focusedControl(scene: Scene): Promise<string | undefined> {
  return (await scene.tree()).find(({ control, states }) => control && states.includes('focused'))?.control
}

test('an open combo box lists the rows in view where a click finds them, and scrolls to others', async () => {
  const scene = await show('Lists')
  const city = await scene.node('City')
  const rows = async () => (await scene.tree()).filter(({ key }) => key.startsWith(`${city.key}/`))
  expect(await rows()).toEqual([])
  await scene.click(middleOf(city))
  await expect.poll(async () => (await rows())[0]).toMatchObject({ row: 0, name: 'City 0\nNorth' })
  expect((await rows()).length).toBeLessThan(10)
  await scene.request('revealRow', { ...handleOf(city), offset: 250 })
  await scene.click(middleOf(named(await rows(), 'City 250\nNorth')))
  await expect.poll(() => scene.fact('city')).toBe('250')
})

test('rows with check boxes can be toggled and tell their state, and other rows cannot', async () => {
  const nodes = await (await show('Lists')).tree()
  const mark = (name: string) => {
    const { can, states } = named(nodes, name)
    return can.includes('toggle') ? (states.find((state) => state === 'checked' || state === 'mixed') ?? 'off') : 'none'
  }
  expect(['Sweep', 'Dust', 'Mop', 'Red'].map(mark)).toEqual(['checked', 'off', 'mixed', 'none'])
  expect(['Oak', 'Elm', 'a.txt', 'b.txt'].map(mark)).toEqual(['checked', 'off', 'checked', 'off'])
})

test('a name that has changed is in the next reading, even if it changed during the last', async () => {
  const scene = await show('Renaming')
  const names = async () => (await scene.tree()).map(({ name }) => name)
  expect(await names()).toEqual(expect.arrayContaining(['Working', 'Town', 'Play']))
  await scene.fact('rename')
  await names()
  expect(await names()).toEqual(expect.arrayContaining(['Done', 'City', 'Pause']))
})

test('a popup that is shown while the windows are listed is listed in front, where it is', async () => {
  const scene = await show('Submenus')
  onTestFinished(async () => void (await scene.fact('close')))
  const seen = new Set<number>()
  while (seen.size < 60) {
    const { windows } = await scene.request('windows', {})
    const popups = windows.filter(({ title }) => title === 'Menu' || title === 'Submenu')
    expect(popups.at(-1)?.title).toBe('Menu')
    for (const { id } of popups) seen.add(id)
  }
})

/** Reads the dialog of a press that is still pending, which leaves only Win32 to read it with. */
async function readVanishing(what: string) {
  const scene = await show(`Vanishing ${what}`)
  await scene.request('pattern', { window: scene.window, key: (await scene.node('Ask')).key, op: 'invoke' })
  onTestFinished(async () => void (await scene.fact('close')))
  await expect.poll(() => scene.fact('events')).toBe('shown')
  const dialog = (await scene.request('windows', {})).windows.find(({ title }) => title === 'Question')
  await scene.fact('arm')
  return scene.request('tree', { window: dialog.id, maxNodes: 900, budgetMs: 20_000 })
}

test('a control that is destroyed as it is read is left out', async () => {
  const { nodes, source } = await readVanishing('one')
  expect([source, ...nodes.flatMap(({ name }) => name || [])]).toEqual(['win32', 'Question', 'Lasting'])
})

test('a window that is destroyed as it is read is not found', async () => {
  await expect(readVanishing('all')).rejects.toMatchObject({ code: 'WINDOW_NOT_FOUND' })
})

test('a slow scroll is awaited, so that the next reading is not blocked by it', async () => {
  const scene = await show('Sluggish')
  const { key } = await scene.node('Sheet')
  const scroll = { window: scene.window, key, op: 'scroll', pagesX: 0, pagesY: 1 } as const
  expect(await scene.request('pattern', scroll)).toEqual({ returned: true })
})

test('an edit tells whether it takes lines and how long its password is, and selects all', async () => {
  const scene = await show('Edits')
  const nodes = await scene.tree()
  const edits = ['Secret', 'Blank', 'Notes', 'Letter', 'Line'].map((name) => named(nodes, name))
  expect(edits.map(({ multiline }) => multiline)).toEqual([undefined, undefined, true, true, undefined])
  expect(edits.map(({ passwordLength }) => passwordLength)).toEqual([7, 0, undefined, undefined, undefined])
  expect(JSON.stringify(nodes)).not.toContain('hunter2')
  await scene.request('control', { hwnd: handleOf(named(nodes, 'Line')).hwnd, op: 'selectAll' })
  expect(await scene.fact('selected')).toBe('one two')
})

test("a grid's cells have their types, and the focus makes one current without a click", async () => {
  const scene = await show('Grid 3')
  const nodes = await scene.tree()
  const types = [0, 1, 2, 3, 4].map((column) => cellAt(nodes, 1, column).type)
  expect(types).toEqual([TYPE.edit, TYPE.checkBox, TYPE.comboBox, TYPE.link, TYPE.button])
  expect(cellAt(nodes, 1, 1).can).toContain('toggle')
  expect([0, 1].map((row) => cellAt(nodes, row, 1).states.includes('checked'))).toEqual([false, true])
  await focus(scene, cellAt(nodes, 2, 4))
  expect([await scene.fact('current'), await scene.fact('focused')]).toEqual(['2,4 of 1', 'True'])
  expect(await scene.fact('events')).toBe('')
  const selected = (await scene.tree()).filter(({ states }) => states.includes('selected'))
  expect(selected).toMatchObject([{ row: 2, column: 4 }])
})

test.for([3, 200])('the editor of a cell is in the tree of a grid of %i rows', async (rows) => {
  const scene = await show(`Grid ${rows}`)
  const nodes = await scene.tree()
  await focus(scene, cellAt(nodes, 1, 0))
  await scene.input(F2)
  await expect.poll(() => focusedControl(scene)).toBe('edit')
  await focus(scene, cellAt(nodes, 2, 2))
  await scene.input(F2)
  await expect.poll(() => focusedControl(scene)).toBe('combobox')
  await scene.input(F4)
  await expect.poll(() => scene.node('Large')).toMatchObject({ row: 1, bounds: {} })
})

test('a grid scrolls to a row and keeps its current cell', async () => {
  const scene = await show('Grid 200')
  const grid = handleOf(await scene.node('Orders'))
  for (const offset of [110, 199, 0]) {
    await scene.request('revealRow', { ...grid, offset })
    expect(cellAt(await scene.tree(), offset, 0)).toMatchObject({ value: `Item ${offset}`, bounds: {} })
  }
  expect(await scene.fact('current')).toBe('0,0 of 1')
})

test('a property grid shows its rows, its editor and its open list', async () => {
  const scene = await show('Properties')
  const row = async (name: string) =>
    named(
      (await scene.tree()).filter(({ type }) => type === TYPE.dataItem),
      name,
    )
  expect(await row('Label')).toMatchObject({ value: 'Desk', can: expect.arrayContaining(['value']), bounds: {} })
  expect((await row('Label')).states).not.toContain('readonly')
  expect((await row('Watts')).states).toContain('readonly')
  await focus(scene, await row('Lit'))
  expect(await scene.fact('current')).toBe('Lit')
  expect((await row('Lit')).states).toEqual(expect.arrayContaining(['selected', 'focused']))
  expect((await scene.tree()).find(({ control }) => control === 'edit')).toMatchObject({ value: 'False' })
  await scene.input(F4)
  await expect.poll(async () => named(await scene.popups(), 'True')).toMatchObject({ bounds: {} })
  await scene.input({ kind: 'chord', keys: [{ vk: 0x1b }] })
})

test('the focus activates the MDI child that it goes to', async () => {
  const scene = await show('Documents')
  await scene.request('control', { hwnd: handleOf(await scene.node('Left body')).hwnd, op: 'focus' })
  expect(await scene.fact('Left')).toBe('True')
  await scene.request('control', { hwnd: handleOf(await scene.node('Right')).hwnd, op: 'focus' })
  expect(await scene.fact('Right')).toBe('True')
})

test('the arrow of a split or drop-down button opens its menu, and no pattern runs its command', async () => {
  const scene = await show('Strip')
  for (const [name, item] of Object.entries({ View: 'Zoom', Print: 'Preview' })) {
    const button = await scene.node(name)
    expect(button).toMatchObject({ type: TYPE.button, can: expect.arrayContaining(['expand']), states: ['collapsed'] })
    const expansion = scene.request('pattern', { window: scene.window, key: button.key, op: 'expand' })
    await expect(expansion).rejects.toMatchObject({ code: 'PATTERN_UNAVAILABLE' })
    const { x, width } = boundsOf(button)
    await scene.click({ x: x + width - 4, y: middleOf(button).y })
    await expect.poll(async () => named(await scene.popups(), item)).toMatchObject({ bounds: {} })
    expect((await scene.node(name)).states).toContain('expanded')
    await scene.request('pattern', { window: scene.window, key: button.key, op: 'collapse' })
    expect((await scene.node(name)).states).toContain('collapsed')
  }
  expect(await scene.fact('events')).toBe('')
})
