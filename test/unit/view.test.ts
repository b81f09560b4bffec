import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ancestors, isActionable } from '../../src/view/element.ts'
import { viewOf } from '../../src/view/view.ts'
import { check, histories } from './support/arbitraries.ts'
import { node, reading, viewText, winFormsGrid } from './support/trees.ts'

test('folding never hides what can be acted on, and full hides nothing', () => {
  check(
    fc.property(histories, ([sketches = []]) => {
      const { tops, elements } = reading(sketches)
      const shown = viewOf(tops).map(({ index }) => index)
      for (const element of elements.filter(isActionable)) {
        // A numeric box is worked as a whole.
        const standIn =
          element.parent?.role === 'spinner' && !shown.includes(element.index)
            ? ancestors(element).findLast(({ role }) => role === 'spinner')
            : element
        expect(shown).toContain(standIn?.index)
      }
      expect(viewOf(tops, { full: true }).map(({ index }) => index)).toEqual(elements.map(({ index }) => index))
    }),
    1000,
  )
})

test('a line has the index, role, name, value and states', () => {
  expect(
    viewText([
      node('edit', 'Customer', { value: 'Ada' }),
      node('checkbox', 'Express', { states: ['checked'] }),
      node('button', 'Save', { states: ['offscreen', 'disabled'] }),
      node('list', 'Items', {
        rowCount: 10000,
        moreRows: true,
        children: [node('listitem', 'Bolt', { row: 0, states: ['selected'] })],
      }),
      node('slider', 'Volume', { value: '3', min: 0, max: 10 }),
      node('edit', 'Notes', { value: 'x'.repeat(250), valueLength: 9000 }),
    ]),
  ).toEqual([
    '[1] edit "Customer" value="Ada"',
    '[2] checkbox "Express" checked',
    '[3] button "Save" disabled offscreen',
    '[4] list "Items" (rows 1-1 of 10000; use read or find)',
    '  [5] listitem "Bolt" selected',
    '[6] slider "Volume" value="3" (0-10)',
    `[7] edit "Notes" value="${'x'.repeat(200)}"+8800 chars`,
  ])
})

test('a document that has no value shows its start, unless a secret went into it', () => {
  expect(
    viewText([
      node('document', 'Short', { excerpt: 'Dear Ada\r', selectedChars: 3, states: ['bold'] }),
      node('document', 'Long', { excerpt: 'x'.repeat(1000) }),
      node('document', 'Secret', { excerpt: 'hunt', states: ['password'] }),
    ]),
  ).toEqual([
    '[1] document "Short" text="Dear Ada" (3 chars selected, bold)',
    `[2] document "Long" starts="${'x'.repeat(200)}"`,
    '[3] document "Secret" password',
  ])
})

test('empty containers and repeated text are folded', () => {
  const form = [
    node('text', 'Name:'),
    node('edit', 'Name'),
    node('button', 'Go', [node('text', 'Go')]),
    node('separator'),
    node('text', 'Ready'),
  ]

  expect(viewText([node('pane', undefined, [node('group', undefined, form)]), node('pane')])).toEqual([
    '[4] edit "Name"',
    '[5] button "Go"',
    '[8] text "Ready"',
  ])
})

test('a scroll bar is folded into what it scrolls, and shown when it stands alone', () => {
  const bar = node('scrollbar', 'Red', { can: ['range'], value: '40' })

  expect(viewText([node('pane', undefined, { scrollY: 25, children: [bar] }), bar])).toEqual([
    '[1] pane (scrolled 25% down)',
    '[3] scrollbar "Red" value="40"',
  ])
})

const numericBox = node('spinner', 'Quantity', [
  node('spinner', 'UpDown', [node('button', 'Up'), node('button', 'Down')]),
  node('edit', 'Quantity', { value: '12', states: ['focused'], can: ['value'] }),
])

test('a numeric box has its value and focus on its own line', () => {
  expect(viewText([numericBox])).toEqual([
    '[1] spinner "Quantity" value="12" focused',
    '  [3] button "Up"',
    '  [4] button "Down"',
  ])
  expect(viewText([numericBox], { query: '12' })[0]).toBe('[1] spinner "Quantity" value="12" focused')
})

test('a WinForms grid shows each cell once, and counts rows from 1', () => {
  expect(viewText([winFormsGrid('Prices', ['Item', 'Price'], [['Hammer', '']])])).toEqual([
    '[1] grid "Prices"',
    '  [3] header "Item"',
    '  [4] header "Price"',
    '  [5] row "Row 1"',
    '    [6] cell "Hammer"',
    '    [7] cell',
  ])
})

test('a row with a name of its own keeps it, and carries the cells that can only be read', () => {
  const cells = ['Order 7', 'Order 7 (copy)'].map((name, column) => node('text', name, { column, row: 0 }))

  expect(viewText([node('list', 'Orders', [node('item', 'Order 7', cells)])])).toEqual([
    '[1] list "Orders"',
    '  [2] row "Order 7" cells="Order 7 (copy)"',
  ])
})

test('a query keeps the matches and the way to them', () => {
  const page = [
    node('group', 'Billing', [node('edit', 'Street'), node('edit', 'City', { value: 'Oslo' })]),
    node('button', 'Save'),
  ]

  expect(viewText(page, { query: 'OSLO' })).toEqual(['[1] group "Billing"', '  [3] edit "City" value="Oslo"'])
  expect(viewText(page, { query: 'button' })).toEqual(['[4] button "Save"'])
})
