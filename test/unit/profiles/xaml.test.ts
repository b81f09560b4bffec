import { describe, expect, it } from 'vitest'
import { pattern, replay, uia } from '../../support/replay/index.ts'

const XAML = { FrameworkId: 'XAML' }
const POPUP = { ...XAML, ClassName: 'Popup', Patterns: { Window: { IsModal: true } } }
const question = () => [uia('Text', 'Erase it all?'), uia('Button', 'Erase'), uia('Button', 'Close')]

describe.each([
  ['says that it is modal', () => uia('Window', 'Erase?', POPUP, question())],
  ['is known by its shape alone', () => uia('Window', 'Erase?', question())],
  ['has no name', () => uia('Window', '', POPUP, [uia('Pane', '', question())])],
])('a dialog inside the window that %s', (_, makeDialog) => {
  function settings() {
    const [reset, name, dialog] = [uia('Button', 'Reset'), uia('Edit', 'Name'), makeDialog()]
    const [wipe, close] = [uia('CheckBox', 'Wipe'), uia('Button', 'Close')]
    const page = uia('Window', 'Settings', [name, wipe, reset, close])
    const started = replay(uia('Window', 'Settings', [page]))
    const open = () => page.Children?.push(dialog)
    started.app.onClick(reset, open)
    started.app.onClick(wipe, open)
    started.app.onClick(dialog, () => page.Children?.pop())
    return { ...started, open, close }
  }

  it('blocks what lies beneath by name, index and point, and shows its question', async () => {
    const { app, call, open } = settings()
    const index = Number(/\[(\d+)\] button "Reset"/.exec(await call({ action: 'observe' }))?.[1])
    open()
    for (const place of [{ target: 'Reset' }, { element_index: index }, { x: 5, y: 5, space: 'screen' }])
      expect(await call({ action: 'click', ...place })).toMatch(/^MODAL_BLOCKED.*"Erase it all\?"/s)
    expect(await call({ action: 'menu', target: 'File > New' })).toMatch(/^MODAL_BLOCKED/)
    expect(app.clicked).toEqual([])
  })

  it('comes first in the view, and wins a name that the page has too', async () => {
    const { app, call, open, close } = settings()
    open()
    expect(await call({ action: 'observe' })).toMatch(/"Erase it all\?".*button "Reset".*blocks the rest/s)
    expect(await call({ action: 'click', target: 'Close' })).toMatch(/^ok/)
    expect(app.clicked).toHaveLength(1)
    expect(app.clicked[0]).not.toBe(close)
    expect(await call({ action: 'click', target: 'Reset' })).toMatch(/^ok/)
  })

  it('gets no key before the agent has been shown it, nor does the field beneath', async () => {
    const { app, call, open } = settings()
    await call({ action: 'set_value', target: 'Name', value: 'Ada' })
    open()
    app.keys.length = 0
    expect(await call({ action: 'key', key: 'Return' })).toMatch(/^MODAL_BLOCKED.*would get this input/)
    expect(app.keys).toEqual([])
    expect(await call({ action: 'key', key: 'Return' })).toMatch(/^ok key window/)
  })

  it('stops a batch, unless the batch foresaw it', async () => {
    const steps = (first) => [
      { action: 'click', target: 'Reset', ...first },
      { action: 'key', key: 'Return' },
    ]
    const surprised = settings()
    expect(await surprised.call({ action: 'batch', steps: steps({}) })).toMatch(/^MODAL_BLOCKED/)
    expect(surprised.app.keys).toEqual([])
    const ready = settings()
    expect(await ready.call({ action: 'batch', steps: steps({ expect: 'Erase it all' }) })).toMatch(/^ok batch/)
    expect(ready.app.keys).toEqual(['Return'])
  })

  it('keeps a toggle from being confirmed', async () => {
    expect(await settings().call({ action: 'toggle', target: 'Wipe' })).toMatch(/^EXPECTATION_FAILED.*opened/)
  })
})

it.each([
  ['a docked panel', uia('Window', 'Layers', [uia('Group', '', [uia('Text', 'None')]), uia('Button', 'Float')])],
  [
    'a window that says it is not modal',
    uia('Window', 'Find', { Patterns: { Window: { IsModal: false } } }, question()),
  ],
  ["another toolkit's window", uia('Window', 'Tools', { FrameworkId: 'Qt' }, question())],
  ['a menu', uia('Window', 'Popup', POPUP, [uia('Menu', '', [uia('MenuItem', 'Copy')])])],
])('%s blocks nothing', async (_, inner) => {
  const { call } = replay(uia('Window', 'App', [uia('Button', 'Go'), inner]))
  expect(await call({ action: 'click', target: 'Go' })).toMatch(/^ok/)
})

it('follows a menu that opens in a popup inside the window', async () => {
  const collapsed = { Patterns: { ExpandCollapse: { ExpandCollapseState: 0 } } }
  const [file, save] = [uia('MenuItem', 'File', collapsed), uia('MenuItem', 'Save')]
  const tree = uia('Window', 'App', [uia('MenuBar', '', [file])])
  const { app, call } = replay(tree)
  app.onClick(file, () => tree.Children?.push(uia('Window', 'Popup', POPUP, [uia('Menu', '', [save])])))
  await call({ action: 'menu', target: 'File > Save' })
  expect(app.clicked).toEqual([file, save])
})

it('shows and reaches the controls inside a button', async () => {
  const mode = uia('CheckBox', 'Dark', XAML)
  const card = uia('Button', 'Colours', XAML, [uia('Text', 'Colours', XAML), uia('Text', 'Accent, theme', XAML), mode])
  const { app, call } = replay(uia('Window', 'App', [card]))
  expect(await call({ action: 'observe' })).toMatch(/button "Colours"\n.* text "Accent, theme"\n.* checkbox "Dark"/)
  expect(await call({ action: 'toggle', target: 'Dark' })).toContain('effect=confirmed')
  expect(app.clicked).toEqual([mode])
})

it('drops glyphs, keeps a private character inside a word, and still sees a glyph change', async () => {
  const icon = uia('Text', '\ue768')
  const player = uia('Button', 'Player', [icon])
  const others = [
    uia('Button', '\ue74e Save'),
    uia('Button', '\ue74d', { AutomationId: 'Bin' }),
    uia('Text', '王\ue863'),
    uia('Button', '\ue8e5Open'),
  ]
  const { app, call } = replay(uia('Window', 'App', [player, ...others, uia('Text', '\ue721')]))
  const view = await call({ action: 'observe' })
  expect(
    view
      .split('\n')
      .slice(1)
      .map((line) => line.replace(/^\[\d+\] /, '')),
  ).toEqual(['button "Player"', 'button "Save"', 'button "Bin"', 'text "王\ue863"', 'button "Open"'])
  app.onClick(player, () => Object.assign(icon, { Name: '\ue769' }))
  expect(await call({ action: 'click', target: 'Player' })).toContain('effect=changed')
})

it('gives a switch one state, and clicks its knob rather than its heading', async () => {
  const at = (y, height) => ({ BoundingRectangle: [0, y, 200, height] as [number, number, number, number] })
  const parts = [uia('Text', 'Wi-Fi', at(0, 60)), uia('Text', 'Aus'), uia('Text', 'Ein'), uia('Thumb', '', at(60, 20))]
  const wifi = uia('Button', 'Wi-Fi', { ...at(0, 80), Patterns: { Toggle: { ToggleState: 0 } } }, parts)
  const moves = []
  const { call } = replay(uia('Window', 'App', [wifi]), {
    methods: { input: ({ steps }) => void moves.push(steps[0]) },
  })
  expect(await call({ action: 'observe' })).not.toMatch(/Aus|Ein|checked/)
  expect(await call({ action: 'toggle', target: 'button:Wi-Fi', value: 'on' })).toMatch(/confirmed.*checked/s)
  expect(pattern(wifi, 'Toggle')).toEqual({ ToggleState: 1 })
  expect(moves[0]).toMatchObject({ y: 70 })
})

it('clicks the control of a tile that is only a frame around it', async () => {
  const rest = { BoundingRectangle: [0, 0, 80, 60] as [number, number, number, number] }
  const button = uia('Button', 'Bluetooth', rest)
  const { app, call } = replay(uia('Window', 'App', [uia('List', '', [uia('ListItem', 'Bluetooth', rest, [button])])]))
  await call({ action: 'click', target: 'Bluetooth' })
  expect(app.clicked).toEqual([button])
})
