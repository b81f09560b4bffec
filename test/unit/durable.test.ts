import { expect, test } from 'vitest'
import { durableApp, durableTarget } from '../../src/view/durable.ts'
import type { Element } from '../../src/view/element.ts'
import { aDesktop, aWindow } from '../support/sample-windows.ts'
import { node, reading, type Sketch, winFormsGrid } from './support/trees.ts'

const button = (name: string, more = {}) => node('button', name, { can: ['invoke'], ...more })
const edit = (name?: string, more = {}) => node('edit', name, { can: ['value'], ...more })
const line = (y: number, x = 0) => ({ bounds: { x, y, width: 50, height: 20 } })
const grid = winFormsGrid(
  'Stock',
  ['Part', 'Price'],
  [
    ['Bolt', '1'],
    ['Nut', '2'],
    ['', ''],
  ],
)
const last = (elements: Element[]) => elements.at(-1)
const cell = (row: number, column: number) => (elements: Element[]) =>
  elements.find((element) => element.row === row && element.column === column)

test.each<[string, Sketch[], (elements: Element[]) => Element | undefined, string | undefined]>([
  ['a plain name', [button('Open'), button('保存(&S)')], last, '保存(&S)'],
  ['a name that another role has too', [edit('Search'), button('Search')], last, 'button:Search'],
  [
    'a name in two groups',
    ['Billing', 'Shipping'].map((name) => node('group', name, [edit('Street')])),
    last,
    'Shipping > Street',
  ],
  ['a nameless field with an id', [edit(), edit(undefined, { automationId: 'zip' })], last, '#zip'],
  ['an id that is a window handle', [edit(), edit(undefined, { automationId: '6570', hwnd: 6570 })], last, undefined],
  ['an id that is made up', [edit(), edit(undefined, { automationId: 'c3fa85f64-5717' })], last, undefined],
  ['a field named by its content', [edit('Ada', { value: 'Ada', automationId: '1001' })], last, '#1001'],
  ['a status line', [node('text', 'Saved 1 order')], last, undefined],
  ['a name with a count', [button('Cart (2)', { automationId: 'cart' })], last, '#cart'],
  ['twins', [button('OK'), button('OK')], last, undefined],
  [
    'the button of the only row',
    [node('list', 'Orders', [node('listitem', '1042', [button('Delete')])])],
    last,
    '1042 > Delete',
  ],
  [
    'a button beside its text',
    [0, 1].flatMap((n) => [node('text', `Task ${n}`, line(30 * n)), button('Remove', line(30 * n, 60))]),
    last,
    'Task 1 > Remove',
  ],
  [
    'an item of a tree',
    [node('tree', 'Mail', [node('treeitem', 'Inbox', [node('treeitem', 'Work')])])],
    last,
    'Inbox > Work',
  ],
  ['a cell', [grid], cell(1, 1), 'Nut > Price'],
  ['the first cell of a row', [grid], cell(1, 0), 'Nut'],
  ['a cell of an empty row', [grid], cell(2, 1), undefined],
])('the target for %s', (_, sketches, pick, target) => {
  const { elements } = reading(sketches)
  expect(durableTarget(elements, pick(elements) as Element)).toBe(target)
})

test.each<[string, string[], string | undefined, string | undefined]>([
  ['a plain title', ['Orders'], undefined, 'Orders'],
  ["the agent's name", ['Orders'], 'shop', 'shop'],
  ["a document's title", ['*May 2025.txt - Acme Editor'], '*May 2025.txt - Acme Editor', 'Acme Editor'],
  ['a title with a number', ['Till 7'], undefined, 'shop.exe'],
  ['one of two documents', ['a.txt - Editor', 'b.txt - Editor'], undefined, 'a.txt - Editor'],
  ['one of two alike', ['Orders', 'Orders'], undefined, undefined],
])('the app for %s', (_, titles, called, app) => {
  const windows = titles.map((title, position) => aWindow(position + 1, 'shop', { title }))
  expect(durableApp(aDesktop(...windows), windows[0], called)).toBe(app)
})
