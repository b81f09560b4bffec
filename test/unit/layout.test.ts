import { describe, expect, test } from 'vitest'
import type { RecordedNode } from '../../src/helper/recording.ts'
import { pattern, replay, uia } from '../support/replay/index.ts'
import { indexOf } from '../support/session.ts'

const OBSERVE = { action: 'observe' }
const range = (count: number): number[] => [...Array(count).keys()]
const at = (...BoundingRectangle: [number, number, number, number]) => ({ BoundingRectangle })
const app = (...parts: RecordedNode[]): RecordedNode => uia('Window', 'App', at(0, 0, 1600, 1000), parts)
const buttons = (stem: string, count: number, top = 0): RecordedNode[] =>
  range(count).map((n) => uia('Button', `${stem} ${n}`, at(n * 20, top, 20, 20)))
const menus = (): RecordedNode =>
  uia('MenuBar', 'Application', at(0, 0, 1600, 20), [uia('MenuItem', 'File', at(0, 0, 40, 20))])
const letter = (): RecordedNode =>
  uia('Document', 'Letter', { ...at(0, 200, 1600, 760), Patterns: { Text: { Text: 'Dear Ada' } } })

function ribbon(type: 'Pane' | 'ToolBar' = 'Pane') {
  const bold = uia('Button', 'Bold', { ...at(900, 60, 20, 20), Patterns: { Toggle: { ToggleState: 0 } } })
  const font = uia('ComboBox', 'Font', { ...at(930, 60, 90, 20), Patterns: { Value: { Value: 'Calibri' } } })
  const tabs = ['Home', 'Insert'].map((name, n) =>
    uia('TabItem', name, { ...at(n * 60, 0, 60, 20), Patterns: { SelectionItem: { IsSelected: n === 0 } } }),
  )
  const groups = ['Clipboard', 'Alignment', 'Number', 'Editing'].map((name, n) =>
    uia('Group', name, at(0, 40 + n * 20, 800, 20), buttons(name, 30, 40 + n * 20)),
  )
  const lower = uia('Pane', 'Lower', at(0, 40, 1600, 100), [
    ...groups,
    uia('Group', 'Type', at(900, 60, 200, 20), [bold, font]),
  ])
  const node = uia(type, 'Ribbon', at(0, 0, 1600, 150), [uia('Tab', 'Tabs', at(0, 0, 800, 20), tabs), lower])
  return { node, bold, font, groups }
}

function sheet(textAt: (address: string) => string): RecordedNode {
  const cells = range(30).flatMap((row) =>
    [...'ABCDEFGHIJKLMNOP'].map((letter, column) => {
      const Value = { Value: textAt(`${letter}${row + 1}`) }
      return uia('DataItem', `${letter}${row + 1}`, { ...at(column * 90, 200 + row * 25, 90, 25), Patterns: { Value } })
    }),
  )
  return uia('DataGrid', 'Grid', at(0, 200, 1600, 760), cells)
}

describe.each(['Pane', 'ToolBar'] as const)('a ribbon that is a %s', (type) => {
  test('takes one line, which tells its tabs, fields and groups, and opens by its index', async () => {
    const { call } = replay(app(ribbon(type).node, letter()))
    const view = await call(OBSERVE)
    expect(view.split('\n')).toHaveLength(4)
    expect(view).toMatch(
      /"Ribbon" \(\d+ folded\) "Home" selected, "Insert", combobox "Font"="Calibri", group "Clipboard"/,
    )
    expect(view).toContain('document "Letter"')
    const opened = await call({ ...OBSERVE, element_index: indexOf(view, `${type.toLowerCase()} "Ribbon"`) })
    expect(opened.match(/\] button /g)).toHaveLength(121)
  })

  test('still takes targets, and shows what changes in it', async () => {
    const { node, bold } = ribbon(type)
    const { call } = replay(app(node, letter()))
    await call(OBSERVE)
    expect(await call({ action: 'click', target: 'Bold' })).toMatch(/^~ \[\d+\] button "Bold" checked/m)
    expect(pattern(bold, 'Toggle')?.ToggleState).toBe(1)
    bold.HasKeyboardFocus = false
    expect(await call(OBSERVE)).toMatch(/folded\) .*"Bold" checked/)
    expect(await call({ ...OBSERVE, query: 'Number 7' })).toContain('button "Number 7"')
  })
})

test("a ribbon's gallery is neither the content nor a reason to leave the ribbon unfolded", async () => {
  const { node, groups } = ribbon()
  const styles = range(150).map((n) => uia('ListItem', `Style ${n}`, at(700, 40, 90, 20)))
  groups[0]?.Children?.push(uia('DataGrid', 'Styles', at(700, 40, 90, 20), styles))
  const small = { ...sheet(() => ''), ...at(0, 200, 400, 400) }
  expect(await replay(app(node, small)).call(OBSERVE)).toMatch(/"Ribbon" \(\d+ folded.*\n.*grid "Grid" \(A1:P30/)
})

test('what has the focus or is open is not folded away', async () => {
  const { node, bold, font } = ribbon()
  bold.HasKeyboardFocus = true
  font.Patterns = { ExpandCollapse: { ExpandCollapseState: 1 } }
  font.Children = [uia('ListItem', 'Arial', at(930, 80, 90, 20))]
  const view = await replay(app(node, letter())).call(OBSERVE)
  expect(view).toMatch(/folded.*\n {2}\[\d+\] button "Bold" focused\n.*"Font" expanded\n.*listitem "Arial"/)
})

test('a ribbon that is greyed out all at once takes one line of the change', async () => {
  const { node, groups, bold } = ribbon()
  const { app: program, call } = replay(app(node, letter()))
  program.onClick(bold, () => {
    for (const command of groups.flatMap(({ Children = [] }) => Children)) command.IsEnabled = false
  })
  await call(OBSERVE)
  expect((await call({ action: 'click', target: 'Bold' })).split('\n').slice(1)).toEqual([
    expect.stringContaining('"Bold" checked'),
    '~ of the folded commands, 120 became disabled and 0 enabled',
  ])
})

test('nothing is folded in a short view, or in a window that has only commands', async () => {
  const bar = (count: number) => uia('ToolBar', 'Tools', at(0, 0, 1600, 20), buttons('Tool', count))
  expect(await replay(app(bar(30), letter())).call(OBSERVE)).toContain('button "Tool 29"')
  expect(await replay(app(bar(75))).call(OBSERVE)).toContain('button "Tool 74"')
})

test('a folded toolbar names all its buttons where they fit its line', async () => {
  const bars = ['Draw', 'Edit', 'Zoom'].map((name, n) =>
    uia('ToolBar', '', at(0, n * 20, 1600, 20), buttons(name, 25, n * 20)),
  )
  const view = await replay(app(...bars, letter())).call(OBSERVE)
  expect(view.match(/^\[\d+\] toolbar \(25 folded\) "\w+ 0", .* "\w+ 24"$/gm)).toHaveLength(3)
})

describe('a sheet', () => {
  test('shows every cell of a full viewport under a ribbon', async () => {
    const view = await replay(
      app(
        ribbon().node,
        sheet((address) => `${address.length}50`),
      ),
    ).call(OBSERVE)
    expect(view.match(/\b[A-P]\d+="\d50"/g)).toHaveLength(480)
    expect(view).not.toContain('more element')
  })

  test('leaves its empty cells out, and says so', async () => {
    const { call } = replay(app(sheet((address) => ({ B2: 'Bolts', P30: 'a"b' })[address] ?? '')))
    expect((await call(OBSERVE)).split('\n').slice(1)).toEqual([
      '[1] grid "Grid" (A1:P30 in view; empty cells are left out)',
      '  B2="Bolts"',
      '  P30="a\\"b"',
    ])
  })
})

test('content keeps most of a full page, and leaves room for what comes after it', async () => {
  const rows = range(400).map((n) => uia('ListItem', `Order ${n}`, at(400, 200, 1200, 2)))
  const fields = range(400).map((n) => uia('CheckBox', `Filter ${n}`, at(0, 200, 300, 2)))
  const list = uia('List', 'Orders', at(400, 200, 1200, 760), rows)
  for (const parts of [
    [...fields, list],
    [list, ...fields],
  ]) {
    const { call } = replay(app(...parts))
    const pages = [await call(OBSERVE)]
    expect(pages[0]?.match(/"Order \d/g)?.length).toBeGreaterThan(130)
    expect(pages[0]).toContain('"Filter 0"')
    for (let more = /offset (\d+)/.exec(pages[0] ?? ''); more; more = /offset (\d+)/.exec(pages.at(-1) ?? ''))
      pages.push(await call({ ...OBSERVE, offset: Number(more[1]) }))
    const shown = pages.join('\n').match(/"(Order|Filter) \d+"/g) ?? []
    expect([shown.length, new Set(shown).size]).toEqual([800, 800])
  }
})

describe('a bare read', () => {
  const READ = { action: 'read' }

  test('gives the document, whatever lists the bars have', async () => {
    const { node, groups } = ribbon()
    groups[0]?.Children?.push(uia('List', 'Styles', at(700, 40, 90, 20), [uia('ListItem', 'Title')]))
    expect((await replay(app(menus(), node, letter())).call(READ)).split('\n').slice(1)).toEqual(['|Dear Ada'])
  })

  test('gives the large list, and names what stands beside it', async () => {
    const folders = uia('Tree', 'Folders', at(0, 40, 300, 900), [uia('TreeItem', 'Inbox')])
    const mails = uia('List', 'Mails', at(300, 40, 1300, 900), [uia('ListItem', 'Hello')])
    const filter = uia('Edit', 'Filter', { ...at(400, 960, 90, 20), Patterns: { Value: { Value: 'new' } } })
    const texts = ['1 unread', 'Filter'].map((text, n) => uia('Text', text, at(n * 300, 960, 90, 20)))
    expect((await replay(app(menus(), folders, mails, ...texts, filter)).call(READ)).split('\n').slice(1)).toEqual([
      '1\tHello',
      expect.stringMatching(/^\(beside it: \[\d+\] tree "Folders", "1 unread", \[\d+\] edit "Filter" value="new"\)$/),
    ])
  })

  test('gives the page beside a list for navigating', async () => {
    const places = uia('List', 'Places', at(0, 40, 300, 900), [uia('ListItem', 'Sound')])
    const page = uia('Group', '', at(300, 40, 1300, 900), [uia('Text', 'Display'), uia('Text', 'Brightness')])
    expect((await replay(app(places, page)).call(READ)).split('\n').slice(1)).toEqual([
      '|Display',
      '|Brightness',
      '(beside it: [1] list "Places")',
    ])
  })

  test('gives a dialog inside the window before the document beneath it', async () => {
    const parts = [uia('Text', 'Keep the changes?'), uia('Button', 'Keep')]
    const dialog = uia(
      'Window',
      'Closing',
      { ...at(500, 400, 400, 200), Patterns: { Window: { IsModal: true } } },
      parts,
    )
    expect(await replay(app(letter(), dialog)).call(READ)).toContain('|Keep the changes?\n|Keep')
  })

  test('gives the whole text of a form, without its bars', async () => {
    const long = 'word '.repeat(300)
    const notes = uia('Edit', 'Notes', { ...at(0, 100, 300, 60), Patterns: { Value: { Value: long } } })
    const bar = uia('ToolBar', 'Tools', at(0, 20, 1600, 20), buttons('Tool', 3, 20))
    const text = await replay(app(menus(), bar, uia('Text', 'Order 7', at(0, 60, 90, 20)), notes)).call(READ)
    expect(text.split('\n').slice(1)).toEqual(['|Order 7', `|${long}`])
  })
})
