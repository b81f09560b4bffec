// What needs no helper: addresses, values, and a stand-in for the cells in Excel's tree.
import { describe, expect, test } from 'vitest'
import type { RecordedNode } from '../../src/helper/recording.ts'
import type { Cell } from '../../src/helper/workbook-protocol.ts'
import { parseRange, parseReference, rangeName } from '../../src/view/addresses.ts'
import { cellTable } from '../../src/view/cell-table.ts'
import { type CellValue, holdsValue, parseCellValue, typedFor, writtenOf } from '../../src/view/cell-values.ts'
import { replay, uia } from '../support/replay/index.ts'

const meaningOf = (written: string) => parseCellValue(written) as CellValue
const cell = (kind: Cell['kind'], value: string, more = {}): Cell => ({ row: 0, column: 0, kind, value, ...more })

describe('addresses', () => {
  test.each([
    ['b3', undefined, 'B3'],
    ['$D$9:$B$3', undefined, 'B3:D9'],
    ['XFD1048576', undefined, 'XFD1048576'],
    ['工作表1!C:A', '工作表1', 'A:C'],
    ["'It''s Q1!'!3:5", "It's Q1!", '3:5'],
    ['My sheet!AA10', 'My sheet', 'AA10'],
  ])('%s', (target, sheet, name) => {
    const reference = parseReference(target)
    expect([reference?.sheet, reference && rangeName(reference.range)]).toEqual([sheet, name])
  })

  test.each(['XFE1', 'A1048577', 'A0', 'A', '12', 'A1:B', 'A1:B2:C3', 'Save', 'button:OK', ''])(
    '%j is none',
    (target) => {
      expect(parseReference(target)).toBeUndefined()
    },
  )
})

describe('what is typed', () => {
  test.each([
    ['12.5', 'General', '12,5'],
    ['-1,250.75', 'General', '-1250,75'],
    ['12,5', 'General', '12,5'],
    ['0.07', '0.0%', '7%'],
    ['7', '0 "%"', '7'],
    ['0.30000000000000004', 'General', '0,3'],
    ['2025-03-31T14:30', 'General', '2025-03-31 14:30'],
    ['Apple', 'General', 'Apple'],
    ['007', '@', '007'],
    ...[
      '007',
      '1.2.3',
      '10.100.200.255',
      '+4930123456',
      '110101199003077777',
      '2025-02-30',
      '1e5',
      'MARCH1',
      '/x',
      '@a',
    ].map((text) => [text, 'General', `'${text}`]),
    ["'12.5", 'General', "'12.5"],
  ])('%s in a German cell of format %s is %s', (written, format, typed) => {
    expect(typedFor(meaningOf(written), format, ',')).toBe(typed)
  })
})

describe('what a cell holds', () => {
  test.each([
    ['=sum( a1:a3', cell('number', '6', { formula: '=SUM(A1:A3)' }), true],
    ['=A1*.50', cell('number', '6', { formula: '=A1*0.5' }), true],
    ['="a b"', cell('text', 'ab', { formula: '="ab"' }), false],
    ['=A1', cell('text', '=A1'), false],
    ['=A1/0', cell('error', '#DIV/0!', { formula: '=A1/0' }), true],
    ['6', cell('number', '6', { formula: '=2*3' }), false],
    ['12.5', cell('number', '125'), false],
    ['12.5', cell('text', '12.5'), false],
    ['2025-03-31', cell('number', '45747'), true],
    ['2025-03-04', cell('date', '2025-04-03'), false],
    ['apple', cell('text', 'Apple'), false],
    ['', cell('text', 'x'), false],
  ])('%j as %j: %s', (written, held, holds) => {
    expect(holdsValue(held, meaningOf(written))).toBe(holds)
  })

  test.each(['12', '=A1', '2025-03-31', "'quoted", '1,250', '007', 'plain'])(
    'the text %j can be written back as read',
    (text) => {
      const held = cell('text', text)
      expect(holdsValue(held, meaningOf(writtenOf(held)))).toBe(true)
    },
  )
})

test('a page holds the formulas of all its rows, and no cell can start a line', () => {
  const cells = Array.from({ length: 300 }, (_, row) =>
    cell('text', 'a\nok\tb', { row, formula: `=F(${row})`, relative: `${row}` }),
  )
  const { lines, lastRow } = cellTable(cells, parseRange('A1:A300') ?? expect.unreachable(), 1000)
  expect(lines.join('\n').length).toBeLessThanOrEqual(1000)
  expect(lines[1]).toBe('1\ta\\nok\\tb')
  expect(lines.at(-1)).toBe(`formula A${lastRow + 1} "=F(${lastRow})"`)
})

describe('a sheet that is scrolled to row 100', () => {
  function scrolledSheet() {
    const cellNode = (address: string, Value: string, Row: number): RecordedNode =>
      uia('DataItem', address, {
        ClassName: 'XLSpreadsheetCell',
        AutomationId: address,
        Patterns: { Value: { Value }, SelectionItem: {}, GridItem: { Row, Column: 1 } },
      })
    const sheet = { ClassName: 'XLSpreadsheetGrid', AutomationId: 'Grid', Patterns: { Grid: { RowCount: 3 } } }
    const grid = uia('DataGrid', 'Grid', sheet, [cellNode('A100', 'B2', 1), cellNode('A101', 'Pears', 2)])
    const box = uia('ComboBox', '', { AutomationId: '13' }, [
      uia('Edit', 'Name Box', { AutomationId: '1001', NativeWindowHandle: 9 }),
    ])
    const paper = uia('ListItem', 'A4')
    const state = { at: 'A100', written: {} as Record<string, string>, typed: '' }
    const inBox = () => app.focused?.AutomationId === '1001'
    const methods = {
      workbook: () => ({ sheets: [{ name: 'S', used: 'A1:B200' }], activeSheet: 'S', decimalSign: '.' }),
      rangeFacts: ({ range }) => ({ reference: range, extent: range }),
      cellCursor: () =>
        inBox() ? { focus: 'nameBox' } : { focus: 'sheet', sheet: 'S', cell: state.at, selection: state.at },
      cells: ({ range }) => ({
        cells: state.written[range] ? [cell('text', state.written[range], parseRange(range)?.first)] : [],
      }),
    }
    const tree = uia('Window', 'Book', { ClassName: 'XLMAIN' }, [
      uia('Pane', '', { ClassName: 'EXCEL;' }, [box]),
      paper,
      grid,
    ])
    const { app, call } = replay(tree, { methods })
    app.onText = (text) => {
      state.typed = text
      return false
    }
    app.onKey = (chord) => {
      if (chord === 'ctrl+Return') state.written[state.at] = state.typed
      if (chord !== 'Return') return
      state.at = state.typed
      grid.Children = [cellNode(state.at, '', 1)]
      app.focus(grid.Children[0])
    }
    return { app, call, state, paper }
  }

  test('takes an address for itself, not for a place in view or a text that a cell shows', async () => {
    const { call, state } = scrolledSheet()
    expect(await call({ action: 'set_value', target: 'B2', value: 'x' })).toContain('effect=confirmed')
    expect(state.written).toEqual({ B2: 'x' })
  })

  test('writes a cell that is named by its text at its address', async () => {
    const { call, state } = scrolledSheet()
    expect(await call({ action: 'set_value', target: 'Pears', value: 'Plums' })).toMatch(/^ok .*effect=confirmed/)
    expect(state.written).toEqual({ A101: 'Plums' })
  })

  test('goes to a cell in order to click it', async () => {
    const { call, app } = scrolledSheet()
    expect(await call({ action: 'click', target: 'C3', button: 'right' })).toContain('selected that cell first')
    expect(app.clicked.at(-1)?.Name).toBe('C3')
  })

  test('sets no value in the Name Box, which would take it for a new name', async () => {
    const { call, app } = scrolledSheet()
    expect(await call({ action: 'set_value', target: 'Name Box', value: 'Total' })).toMatch(/^NOT_SETTABLE/)
    expect(app.typed).toEqual([])
  })

  test('leaves a control its name', async () => {
    const { call, app, paper } = scrolledSheet()
    await call({ action: 'select', target: 'A4' })
    expect(app.clicked).toEqual([paper])
  })
})
