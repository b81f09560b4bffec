// A stand-in for the shell's list of files, after Microsoft's "How to Query a Virtualized Item in Items View".
import { expect, test } from 'vitest'
import type { RecordedNode } from '../../src/helper/recording.ts'
import { pattern, replay, uia } from '../support/replay/index.ts'

const IN_VIEW = 5
const FILES = Array.from({ length: 20 }, (_, number) => `Rechnung ${number}`)

function shell(ControlType: RecordedNode['ControlType'], name: string, rest: RecordedNode, children?: RecordedNode[]) {
  return uia(ControlType, name, { FrameworkId: 'DirectUI', ...rest }, children)
}

function fileRow(name: string, position: number, line: number): RecordedNode {
  const y = 100 + 20 * line
  const cells = Object.entries({ Name: name, Größe: `${position} KB` }).map(([column, Value], Column) =>
    shell('Edit', column, {
      ClassName: 'UIProperty',
      BoundingRectangle: [200 * Column, y, 200, 20],
      Patterns: { Value: { Value }, GridItem: { Row: position, Column } },
    }),
  )
  const Patterns = { SelectionItem: {}, Invoke: {}, ScrollItem: {}, Value: { Value: name } }
  const own = { ClassName: 'UIItem', AutomationId: String(position), Patterns, BoundingRectangle: [0, y, 400, 20] }
  return shell('ListItem', name, own as RecordedNode, cells)
}

/** A German Save or Open dialog. */
function dialog(kind: 'save' | 'open', files = FILES, config = {}) {
  const arrow = () => uia('Button', 'Öffnen', { AutomationId: 'DropDown' })
  const nameEdit = uia('Edit', 'Dateiname:', { AutomationId: kind === 'save' ? '1001' : '1148' })
  const nameBox = uia('ComboBox', 'Dateiname:', { AutomationId: kind === 'save' ? 'FileNameControlHost' : '1148' }, [
    nameEdit,
    arrow(),
  ])
  const typeBox = uia('ComboBox', 'Dateityp:', { AutomationId: kind === 'save' ? 'FileTypeControlHost' : '1136' }, [
    arrow(),
  ])
  const Patterns = { Grid: { RowCount: 1 }, ItemContainer: {}, Value: {}, Scroll: { VerticalScrollPercent: 0 } }
  const list = shell('List', 'Elementansicht', {
    ClassName: 'UIItemsView',
    Patterns,
    BoundingRectangle: [0, 100, 400, 100],
  })
  const accept = uia('Button', 'Öffnen', { AutomationId: '1' })
  const cancel = uia('Button', 'Abbrechen', { AutomationId: '2' })
  const view = uia('Pane', '', { ClassName: 'DUIViewWndClassName' }, [list])
  const scrollTo = (first: number): void => {
    list.Children = files.slice(first, first + IN_VIEW).map((name, line) => fileRow(name, first + line, line))
  }
  scrollTo(0)
  const named = (name: string) => files.flatMap((file, at) => (file.toLowerCase() === name.toLowerCase() ? at : []))
  const methods = {
    countItems: ({ name }: { name: string }) => ({ count: Math.min(2, named(name).length) }),
    revealItem: ({ name }: { name: string }) => {
      scrollTo(named(name)[0])
      return {}
    },
    rows: () => expect.unreachable('going through the files would scroll to each'),
  }
  const tree = uia('Window', 'Datei', { ClassName: '#32770' }, [view, nameBox, typeBox, accept, cancel])
  const selected = () =>
    list.Children?.filter((row) => pattern(row, 'SelectionItem')?.IsSelected).map(({ Name }) => Name)
  return { ...replay(tree, { methods, config }), list, nameEdit, accept, cancel, selected }
}

test.each(['rechnung 17', '#files > Rechnung 17', 'listitem:Rechnung 17'])(
  '%s is reached out of view',
  async (target) => {
    const { call, selected } = dialog('open')
    expect(await call({ action: 'select', target })).toContain('effect=confirmed')
    expect(selected()).toEqual(['Rechnung 17'])
  },
)

test('a name that no file has, or that is only part of one, scrolls nothing', async () => {
  const { call, list } = dialog('open')
  expect(await call({ action: 'click', target: 'Rechnung' })).toMatch(/^TARGET_NOT_FOUND.*dispatch=not_sent/)
  expect(list.Children?.[0].Name).toBe('Rechnung 0')
})

test('a file in view is refused when one out of view is shown under the same name', async () => {
  const { call, app } = dialog('open', [...FILES, 'Rechnung 1'])
  expect(await call({ action: 'click', target: 'Rechnung 1' })).toMatch(/^AMBIGUOUS_TARGET: several files/)
  expect(app.clicked).toEqual([])
})

test('readOnly does not scroll to a file', async () => {
  const { call, list } = dialog('open', FILES, { readOnly: true })
  expect(await call({ action: 'read', target: 'Rechnung 17' })).toContain('readOnly')
  expect(list.Children?.[0].Name).toBe('Rechnung 0')
})

test('a file is one line, and its cells take no keys, which would jump to another file', async () => {
  const { call, app } = dialog('open')
  const view = await call({ action: 'observe' })
  expect(view).toMatch(/listitem "Rechnung 3" cells="3 KB"\n/)
  expect(view).toContain('use read or find')
  expect(await call({ action: 'set_value', target: 'Rechnung 3 > 3 KB', value: 'x' })).toMatch(/^NOT_SETTABLE/)
  expect([app.typed, app.keys]).toEqual([[], []])
})

test.each(['save', 'open'] as const)('the %s dialog is filled in by id, in any language', async (kind) => {
  const { call, app, nameEdit, accept } = dialog(kind)
  const steps = [
    { action: 'set_value', target: '#fileName', value: 'C:\\Neu.txt' },
    { action: 'click', target: '#accept' },
  ]
  expect(await call({ action: 'batch', steps })).toMatch(/^ok batch/)
  expect([app.typed, pattern(nameEdit, 'Value')?.Value]).toEqual([['C:\\Neu.txt'], 'C:\\Neu.txt'])
  expect(app.clicked.at(-1)).toBe(accept)
  expect(await call({ action: 'focus', target: '#fileType' })).toContain('combobox "Dateityp:"')
})

test("neither a file's position nor a drop-down's arrow is taken for a button", async () => {
  const { call, app, accept, cancel } = dialog('open')
  for (const target of ['#1', 'Öffnen', '#2', '#cancel']) await call({ action: 'click', target })
  expect(app.clicked).toEqual([accept, accept, cancel, cancel])
})

/** F2 renames every selected file. `shellName` is what the shell makes of a name. */
function renaming(shellName = (name: string) => name) {
  const files = [...FILES]
  const started = dialog('open', files)
  const { app, list } = started
  const rows = list.Children ?? []
  const editor = uia('Edit', '', { ClassName: 'UIRenameTextElement', Patterns: { Value: {} } })
  const isSelected = (row: RecordedNode) => pattern(row, 'SelectionItem')?.IsSelected
  app.onKey = (key) => {
    if (key === 'F2') {
      list.Children = [...rows, Object.assign(editor, { BoundingRectangle: app.focused?.BoundingRectangle })]
      app.focus(editor)
    } else if (key === 'Return') {
      list.Children = rows
      for (const row of rows.filter(isSelected)) row.Name = shellName(String(pattern(editor, 'Value')?.Value))
    }
  }
  const selectBoth = () => {
    for (const row of rows.slice(1, 3)) Object.assign(pattern(row, 'SelectionItem') ?? {}, { IsSelected: true })
    app.focus(rows[1])
  }
  const rename = (value: string) => started.call({ action: 'set_value', target: 'Rechnung 1', value })
  return { ...started, selectBoth, rename, names: () => rows.slice(0, 3).map(({ Name }) => Name) }
}

test('a file is renamed alone, although others were selected with it', async () => {
  const { selectBoth, rename, names } = renaming()
  selectBoth()
  expect(await rename('Mahnung')).toContain('effect=confirmed')
  expect(names()).toEqual(['Rechnung 0', 'Mahnung', 'Rechnung 2'])
})

test('a name that the shell alters is not ok, and one that it would cut is not typed', async () => {
  expect(await renaming((name) => `${name} (2)`).rename('Mahnung')).toMatch(/^EXPECTATION_FAILED.*"Mahnung \(2\)"/)
  const { app, rename } = renaming()
  expect(await rename('Q1/Q2')).toMatch(/^INVALID_ARGUMENT.*"\/"/)
  expect(app.keys).toEqual([])
})

test('selecting a selected file lets go of those that are selected out of view', async () => {
  const { app, call, list } = dialog('open')
  const [first, far] = [list.Children?.[0] ?? {}, fileRow('Rechnung 19', 19, 19)]
  Object.assign(pattern(first, 'SelectionItem') ?? {}, { IsSelected: true })
  const selection = [first, far]
  app.select = (item) => void selection.splice(0, 2, item)
  expect(await call({ action: 'select', target: 'Rechnung 0' })).toContain('effect=confirmed')
  expect([selection, app.clicked]).toEqual([[first], []])
})

test('a Save dialog without a view of the folder is known by its ids', async () => {
  const box = uia('ComboBox', 'Nom :', { AutomationId: 'FileNameControlHost' }, [uia('Edit', 'Nom :')])
  const save = uia('Button', 'Enregistrer', { AutomationId: '1' })
  const { app, call } = replay(uia('Window', 'Enregistrer sous', [box, save]))
  expect(await call({ action: 'set_value', target: '#fileName', value: 'a.txt' })).toContain('effect=confirmed')
  await call({ action: 'click', target: '#accept' })
  expect(app.clicked.at(-1)).toBe(save)
})

test.each(['3 KB', 'R&D'])('the far file %s is not mistaken for a cell or a similar name in view', async (name) => {
  const { call, selected } = dialog('open', ['RD', ...FILES, name])
  await call({ action: 'click', target: name })
  expect(selected()).toEqual([name])
})
