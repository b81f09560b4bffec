import { expect, test } from 'vitest'
import { beyondTree } from '../../src/view/drawn.ts'
import { byName, nearest } from '../../src/view/names.ts'
import { matchTarget, parseCells } from '../../src/view/target.ts'
import { node, reading, type Sketch, winFormsGrid } from './support/trees.ts'

/** The indices of the matches; elements are numbered from 1 in document order. */
function match(tops: Sketch[], target: string): number[] {
  return matchTarget(reading(tops).elements, target).map(({ index }) => index)
}

const buttons = (...names: string[]): Sketch[] => names.map((name) => node('button', name))

test.each([
  'SAVE',
  '&Save',
  'Save:',
  'Save...',
  'Save…',
  'Save：',
  'Ｓａｖｅ',
  'Save\tCtrl+S',
  'Save Ctrl+Shift+S',
  'Save (Ctrl+S)',
  'Save(S)',
  'Save（&S）...',
  '\u200eSave ',
])('the caption %j is exactly "Save", either way round', (caption) => {
  expect(match(buttons('Save all', caption), 'Save')).toEqual([2])
  expect(match(buttons('Save all', 'Save'), caption)).toEqual([2])
})

test.each<[string, Sketch[], string, number[]]>([
  ['an access key after Chinese is ignored', buttons('全部保存(L)', '保存(S)'), '保存', [2]],
  ['part of a name will not do', buttons('Open', 'Save all', "Don't save"), 'save', []],
  ['nor will part of a Chinese name', buttons('取消订阅', '订阅全部'), '订阅', []],
  ['nor will part of a name in a path', [node('group', 'Bills', buttons('Delete all'))], 'Bills > Delete', []],
  ['nor will part of a word or number', buttons('Item 10', 'Unsaved'), 'Item 1', []],
  ['nor will one line of a button', buttons("Don't\nsave"), 'Save', []],
  ['one whole line of a row will', ['Annie\nHi', 'Ann\nThanks'].map((name) => node('listitem', name)), 'Ann', [2]],
  ['* asks for a part', buttons('Open', 'Night light Use warm colours'), 'Night light*', [2]],
  ['* prefers the start of a name', buttons("Don't save", 'Save all'), 'Save*', [2]],
  ['* works in Chinese', buttons('另存为(A)...'), '另存*', [1]],
  ['* may fit several', buttons('Save all', 'Save as'), 'Save*', [1, 2]],
  ['a caption that ends in * comes first', [node('edit', 'Name of firm'), node('edit', 'Name*')], 'Name*', [2]],
  ['equal matches are all returned', buttons('OK', 'Cancel', 'OK'), 'OK', [1, 3]],
  ['a role narrows', [node('menuitem', 'Save'), node('button', 'Save')], 'Button: Save', [2]],
  ['a role may have its ARIA name', [node('button', 'Name'), node('edit', 'Name')], 'textbox:"Name"', [2]],
  ['a role may stand alone', [node('button', 'Go'), node('edit')], 'edit:', [2]],
  ['a nameless element goes by its role', [node('button', 'Go'), node('document')], 'document', [2]],
  ['so does a document with a title', [node('document', 'Letter'), node('edit')], 'document', [1]],
  ['and a plain editor', [node('edit'), node('edit', undefined, { multiline: true })], 'document', [2]],
  ['a caption comes before a role', [node('document'), node('button', 'Document')], 'document', [2]],
  ['a role does not mean a button that has a name', buttons('Delete'), 'button', []],
  ['nameless elements inside each other are rivals', [node('pane', undefined, [node('pane')])], 'pane', [1, 2]],
  ['a role may end a path', [node('group', 'A', [node('edit')]), node('group', 'B', [node('edit')])], 'B > edit', [4]],
  ['a word with a capital is a caption, not a role', [node('edit')], 'Edit', []],
  ["a button beats a combo box's arrow", [node('combobox', 'Type', buttons('Open')), ...buttons('Open')], 'Open', [3]],
  ['the wrong role matches nothing', buttons('Save'), 'checkbox:Save', []],
  ['# is an automation id', [node('button', 'save'), node('button', 'Go', { automationId: 'Save' })], '#save', [2]],
  ['a caption may start with #', buttons('#1'), '#1', [1]],
  ['a caption may look like a role', [node('table', 'users'), node('button', 'Table: users')], 'Table: users', [2]],
  ['a caption may hold >', buttons('< Back', 'Next >', 'A > B'), 'A > B', [3]],
  ['a caption may end in >', buttons('< Back', 'Next >'), 'Next >', [2]],
  ['a label yields to the control of its name', [node('text', 'Name:'), node('edit', 'Name')], 'Name:', [2]],
  ['a label yields to the nameless field after it', [node('text', 'Name:'), node('edit')], 'Name', [2]],
  ['a button beats the text inside it', [node('button', 'Go', [node('text', 'Go')])], 'Go', [1]],
  ['the page beats the title bar', [node('titlebar', undefined, buttons('Close')), ...buttons('Close')], 'Close', [3]],
  [
    'a path looks inside a group',
    ['Billing', 'Shipping'].map((name) => node('group', name, buttons('Clear'))),
    'Shipping > Clear',
    [4],
  ],
  [
    'a path looks inside the row that holds its first part',
    ['1041', '1042', '10420'].map((id) => node('listitem', undefined, [node('text', id), ...buttons('Delete')])),
    '1042 > Delete',
    [6],
  ],
  [
    'a path never leaves its row',
    [node('listitem', undefined, [node('text', '1042')]), node('listitem', undefined, buttons('Delete'))],
    '1042 > Delete',
    [],
  ],
])('%s', (_, tops, target, expected) => {
  expect(match(tops, target)).toEqual(expected)
})

test('the last part of a path may be a column', () => {
  const grid = [
    winFormsGrid(
      'Prices',
      ['Item', 'Price'],
      [
        ['Hammer', '12.50'],
        ['Pliers', '8.00'],
      ],
    ),
  ]

  for (const target of ['Pliers > Price', 'Row 2 > price', 'Prices > Pliers -> Price', '8.00'])
    expect(match(grid, target), target).toEqual([10])
})

test('a tie goes to what the action can work on', () => {
  const { elements } = reading([node('button', 'Search'), node('edit', 'Search')])

  expect(matchTarget(elements, 'Search', { suits: ({ role }) => role === 'edit' })).toEqual([elements[1]])
})

test('cells are named as in a spreadsheet', () => {
  expect(parseCells('c7')).toEqual({ first: { row: 6, column: 2 }, last: { row: 6, column: 2 } })
  expect(parseCells('AA10:A1')).toEqual({ first: { row: 0, column: 0 }, last: { row: 9, column: 26 } })
  for (const text of ['A0', '7C', 'A1:', 'A1:B2:C3', 'Save']) expect(parseCells(text), text).toBeUndefined()
})

test('a Chinese caption that is spread out is one word', () => {
  expect(byName(['确定并关闭', '确  定'], '确定', String)).toEqual(['确  定'])
})

test('the nearest names come first', () => {
  expect(nearest(['Open', '', 'Archive', 'Save'], 'Svae', String, 1)).toEqual(['Save'])
})

test.each([
  ['Shop.Person', 1],
  ['', 1],
  ['Boris K.', 0],
])('text drawn on a row named %j adds %i lines to the tree', (name, count) => {
  const bounds = { x: 0, y: 0, width: 100, height: 20 }
  const row = node('listitem', name, { bounds, can: ['select'] })
  const { elements } = reading([node('list', 'Staff', { bounds, children: [row] })])
  expect(beyondTree([{ text: 'Boris Klein', bounds }], [], elements).lines).toHaveLength(count)
})
