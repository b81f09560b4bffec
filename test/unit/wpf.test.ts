// The rules by which WPF's elements are named. test/wpf runs them on the real toolkit.
import { expect, onTestFinished, test, vi } from 'vitest'
import { takenValue } from '../../src/desktop/actions/taken-value.ts'
import { captionOf } from '../../src/desktop/profiles/wpf-names.ts'
import type { Snapshot } from '../../src/desktop/verify/snapshot.ts'
import type { Element } from '../../src/view/element.ts'
import { isToggle } from '../../src/view/element.ts'
import { matchTarget } from '../../src/view/target.ts'
import { scriptedComputer } from './support/scripted-desktop.ts'
import type { Sketch } from './support/trees.ts'
import { node, reading } from './support/trees.ts'

const at = (role: string, name: string | undefined, x: number, y: number, rest: Partial<Sketch> = {}): Sketch =>
  node(role, name, { framework: 'WPF', bounds: { x, y, width: 80, height: 20 }, ...rest })
const page = (...children: Sketch[]) => reading([node('group', 'Page', { framework: 'WPF', children })]).elements
const keysOf = (elements: ReturnType<typeof page>, target: string): string[] =>
  matchTarget(elements, target).map(({ key }) => key)

test.each([
  ['Shop.Models.Order', ['1042', 'Ada'], '1042'],
  ['Program+Ticket', [], undefined],
  ['Customer', ['Ada'], 'Ada'],
  ['{ Id = 4, Name = Ada }', ['Ada'], 'Ada'],
  ['[de, Germany]', ['Germany'], 'Germany'],
  ['System.Windows.Controls.TabItem Header: Content:', ['\ue80f', 'Home'], 'Home'],
  ['Node#1', ['File 1', '1'], 'File 1'],
  ['Ada, unread', ['Ada'], 'Ada, unread'],
  ['Inbox', ['3'], 'Inbox'],
  ['Newtonsoft.Json', ['13.0', 'Newtonsoft.Json'], 'Newtonsoft.Json'],
  ['report.txt', [], 'report.txt'],
])('an item named %s that shows %j is called %s', (name, texts, caption) => {
  expect(captionOf(name, texts)).toBe(caption)
})

test('a field goes by the label beside or above it, whatever their order in the tree', () => {
  const elements = page(
    at('text', 'Name', 0, 0),
    at('text', 'Age', 0, 30),
    at('text', 'Notes', 0, 60),
    at('edit', undefined, 90, 0, { key: 'name' }),
    at('edit', undefined, 90, 30, { key: 'age', description: 'In years' }),
    at('edit', undefined, 0, 82, { key: 'notes' }),
    at('edit', undefined, 300, 300, { key: 'search', description: 'Search' }),
  )
  expect(['Name', 'Age', 'Notes', 'Search'].flatMap((label) => keysOf(elements, label))).toEqual([
    'name',
    'age',
    'notes',
    'search',
  ])
})

test("an item's only check box goes by the item's name", () => {
  const children = [at('checkbox', undefined, 0, 0, { key: 'box', can: ['toggle'] }), at('text', 'Milk', 90, 0)]
  const elements = page(at('listitem', 'Shop.Task', 0, 0, { key: 'item', can: ['select'], children }))
  expect(matchTarget(elements, 'Milk', { suits: isToggle }).map(({ key }) => key)).toEqual(['box'])
  expect(keysOf(elements, 'Milk')).toEqual(['item'])
})

test('a button that shows only an icon goes by its tooltip', () => {
  expect(keysOf(page(at('button', '\ue74e', 0, 0, { key: 'save', description: 'Save' })), 'Save')).toEqual(['save'])
})

test('in a list without rows, a path stays on the line of its text, and out of the list beside it', () => {
  const elements = page(
    at('text', 'Left 1', 0, 0),
    at('text', 'Left 2', 0, 20),
    ...[1, 2].flatMap((row) => [
      at('checkbox', undefined, 100, 20 * (row - 1), { key: `box ${row}` }),
      at('text', `Task ${row}`, 200, 20 * (row - 1)),
      at('button', 'Remove', 300, 20 * (row - 1), { key: `remove ${row}` }),
    ]),
  )
  expect(keysOf(elements, 'Task 2 > Remove')).toEqual(['remove 2'])
  expect(keysOf(elements, 'Task 1')).toEqual(['box 1'])
  // The whole group is its scope, in which nothing is the only match.
  expect(keysOf(elements, 'Left 1 > Remove')).toEqual(['remove 1', 'remove 2'])
  expect(keysOf(elements, 'Left 2 > Remove')).toEqual(['remove 1', 'remove 2'])
})

test('a cell is not believed to hold a button that lies in another row', () => {
  const cell = (y: number, button: Sketch): Sketch =>
    at('custom', 'Item: A.B, Column Display Index: 0', 0, y, { column: 0, children: [button] })
  const elements = page(
    cell(0, at('button', 'Remove', 0, 0, { key: 'own' })),
    cell(20, at('button', 'Remove', 0, 60, { key: 'stale' })),
  )
  expect(keysOf(elements, 'Remove')).toEqual(['own'])
})

const beside = (kind: 'alarm' | 'text', text: string): Partial<Sketch> => ({ signs: [{ kind, text }] })
const redBorder: Partial<Sketch> = { states: ['invalid'], markDoubt: 'border' }

test.each<[string, boolean | undefined, Partial<Sketch>, Partial<Sketch>]>([
  ['is unmarked', true, {}, {}],
  ['is covered', undefined, {}, { markDoubt: 'covered' }],
  ['keeps a red border', undefined, redBorder, redBorder],
  ['gains a red border', false, {}, redBorder],
  ['has its hint replaced by bad news', false, { description: 'Two letters' }, { description: 'Invalid code' }],
  ['gains a tint', false, {}, { signs: [{ kind: 'tint' }] }],
  ['keeps a tint', undefined, { signs: [{ kind: 'tint' }] }, { signs: [{ kind: 'tint' }] }],
  ['shows a tint once it is uncovered', undefined, { markDoubt: 'covered' }, { signs: [{ kind: 'tint' }] }],
  ['keeps a frame of its style', true, { signs: [{ kind: 'frame' }] }, { signs: [{ kind: 'frame' }] }],
  ['keeps a red star', true, beside('alarm', '*'), beside('alarm', '*')],
  ['keeps a red message', undefined, beside('alarm', 'Too old'), beside('alarm', 'Too old')],
  ['gains bad news in black', false, {}, beside('text', '输入错误')],
  ['has another total beside it', true, beside('text', 'Total 3'), beside('text', 'Total 12')],
  ['keeps an error frame', false, { states: ['invalid'] }, { states: ['invalid'] }],
  ['keeps a red border and gains a complaint', false, redBorder, { ...redBorder, problem: 'Too old' }],
])('whether a field that %s has taken the value that it shows is %s', async (_, taken, before, after) => {
  const [old, now] = [before, after].map((facts) => reading([at('edit', 'Age', 0, 0, facts)]))
  const readBack = takenValue(old?.elements[0] as Element, () => true, String)
  expect(await readBack.holds({ scenes: [now] } as unknown as Snapshot)).toBe(taken)
})

test("what is left of a secret in a field does not show in the app's complaint about it", async () => {
  vi.stubEnv('SHOP_TOKEN', 'hunter2-zebra')
  const field = (rest: Partial<Sketch>): Sketch[] => [at('edit', 'Token', 0, 0, { can: ['value'], ...rest })]
  const cut = field({ value: 'hunter2-z', states: ['invalid', 'focused'], problem: 'No token hunter2-z' })
  const screen = { title: 'shop', tops: field({ value: '', states: ['focused'] }), next: cut }
  const secrets = { token: { env: 'SHOP_TOKEN', apps: ['shop'], passwordFieldsOnly: false } }
  const computer = scriptedComputer(screen, undefined, { secrets })
  onTestFinished(() => computer.dispose())
  const { text } = await computer
    .conversation()
    .call({ action: 'set_value', window_id: 1, target: 'Token', secret: 'token' })

  expect(text).toMatch(/^EXPECTATION_FAILED.*marks that as invalid/)
  expect(text).not.toContain('hunter2')
})

test.each([
  [
    ['Car', '☐', 'Pet', '☐'],
    ['Car', 'Pet'],
  ],
  [
    ['☐', 'Car', '☐', 'Pet'],
    ['Car', 'Pet'],
  ],
  [
    ['Extras', '☐', 'Car', '☐', 'Pet'],
    ['Car', 'Pet'],
  ],
  [['Car', '☐'], ['Car']],
])('the boxes of the line %j are called %j', (line, names) => {
  const parts = line.map((part, x) =>
    part === '☐' ? at('checkbox', undefined, x * 90, 0) : at('text', part, x * 90, 0),
  )
  expect(
    page(...parts)
      .filter(isToggle)
      .map(({ name }) => name),
  ).toEqual(names)
})

test('a field goes by the label before its currency sign', () => {
  const elements = page(
    at('text', 'Price', 0, 0),
    at('text', '$', 90, 0),
    at('edit', undefined, 180, 0, { key: 'price' }),
  )
  expect(keysOf(elements, 'Price')).toEqual(['price'])
})

test('a path does not take the button of the next card for one that its own card lacks', () => {
  const card = (name: string, column: number, row: number, hasButton: boolean): Sketch[] => [
    at('text', name, column * 200, row * 40),
    ...(hasButton ? [at('button', 'Approve', column * 200 + 90, row * 40, { key: name })] : []),
  ]
  const cards = [card('Ada', 0, 0, false), card('Bob', 1, 0, true), card('Cleo', 0, 1, true), card('Dan', 1, 1, false)]
  for (const name of ['Ada', 'Dan'])
    expect(keysOf(page(...cards.flat()), `${name} > Approve`).sort()).toEqual(['Bob', 'Cleo'])
})

test.each([
  ['has scrolled away', { states: ['offscreen'] }, true],
  ['is in view', {}, false],
] as const)('a refused field that shows no mark and %s is still invalid: %j, %s', async (_, later, isInvalid) => {
  const field = (rest: Partial<Sketch>): Sketch[] => [at('edit', 'IBAN', 0, 0, { can: ['value'], value: 'x', ...rest })]
  const screen = { title: 'shop', tops: field({ states: ['invalid'] }) }
  const computer = scriptedComputer(screen)
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  await conversation.call({ action: 'observe', window_id: 1 })
  screen.tops.splice(0, 1, ...field(later as Partial<Sketch>))
  const { text } = await conversation.call({ action: 'observe', window_id: 1 })
  expect(/edit "IBAN".* invalid/.test(text), text).toBe(isInvalid)
})

// biome-ignore format: a table
test.each([
  ['Fragile 4 ☐ 14 Express 4 ☐ 14 Weight 4 ▭ 0 kg', ['Fragile', 'Express']],
  ['Email 4 ☐ 14 SMS 4 ☐ 14 (any)', ['Email', 'SMS']],
  ['Email: 6 ☐ 6 SMS: 6 ☐ 6 Zone:', ['Email:', 'SMS:']],
  ['Days: 4 ☐ 6 Mon 4 ☐ 6 Tue 4 ▭', ['Mon', 'Tue']],
])('with its gaps in pixels, the line "%s" has the boxes %j', (line, names) => {
  let x = 0
  const parts = line.split(' ').flatMap((part, position) => {
    x += position % 2 ? 80 + Number(part) : 0
    const role = { '☐': 'checkbox', '▭': 'edit' }[part]
    return position % 2 ? [] : at(role ?? 'text', role ? undefined : part, x, 0)
  })
  expect(page(...parts).filter(isToggle).map(({ name }) => name)).toEqual(names)
})

test.each([[['A', 'Start', 'B', 'Stop']], [['Start', 'A', 'Stop', 'B']]])(
  'on the line %j a path stays in its own card',
  (line) => {
    const elements = page(
      ...line.map((name, x) => at(name.length > 1 ? 'button' : 'text', name, x * 90, 0, { key: name })),
    )
    const inCard = (target: string) => matchTarget(elements, target).map(({ key }) => key)
    expect(['A > Start', 'A > Stop', 'B > Start', 'B > Stop'].map(inCard)).toEqual([['Start'], [], [], ['Stop']])
  },
)
