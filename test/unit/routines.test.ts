import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import type { CallContext } from '../../src/core/api.ts'
import type { ConfigInput } from '../../src/index.ts'
import { scratch } from '../cli/command.ts'
import { indexOf } from '../support/session.ts'
import { button, type Control, liveDesktop, text } from './support/live-desktop.ts'

const TYPE_NAME = { action: 'type', text: '${Name}' }
const ENTER = [{ action: 'click', target: 'Name' }, TYPE_NAME, { action: 'click', target: 'Save', expect: 'Saved' }]

function field(name: string, ...own: 'password'[]): Control {
  let states: Control['states'] = []
  const control: Control = {
    role: 'edit',
    name,
    value: '',
    can: ['value'],
    onType(typed) {
      control.value += typed
    },
    get states() {
      return [...(states ?? []), ...own]
    },
    set states(now) {
      states = now
    },
  }
  return control
}

/** A new process of a stand-in app, and a new conversation. `saved` is the app's own data. */
function day(dataDir: string, { config, first = [] }: { config?: ConfigInput; first?: Control[] } = {}) {
  const desktop = liveDesktop({ dataDir, config })
  const saved: string[] = []
  const [name, code, status] = [field('Name'), field('Code', 'password'), text('Ready')]
  const save = button('Save', () => {
    saved.push(name.value ?? '')
    name.value = ''
    status.name = `Saved ${saved.length}`
  })
  const window = desktop.open('Ledger', [...first, name, code, save, status])
  const conversation = desktop.computer.conversation()
  const call = async (args: object, context?: CallContext) => (await conversation.call(args, context)).text
  const routine = (op: string, more = {}, context?: CallContext) =>
    call({ action: 'routine', op, ...(op !== 'list' && { name: '记账' }), ...more }, context)
  const observe = () => call({ action: 'observe', window_id: window.id })
  return { desktop, window, saved, save, call, routine, observe }
}

const pathIn = (dataDir: string) => join(dataDir, 'routines', '记账.json')
const stored = async (dataDir: string) => JSON.parse(await readFile(pathIn(dataDir), 'utf8'))
const files = async (dataDir: string) => (await readdir(dataDir, { recursive: true })).filter((name) => /\./.test(name))

async function withFile(content: string | Uint8Array) {
  const dataDir = await scratch()
  await mkdir(join(dataDir, 'routines'))
  await writeFile(pathIn(dataDir), content)
  return day(dataDir)
}

test('what has worked by index and window id runs after a restart, when the indices mean other things', async () => {
  const dataDir = await scratch()
  const monday = day(dataDir)
  const view = await monday.observe()
  await monday.call({ action: 'click', element_index: indexOf(view, 'edit "Name"') })
  await monday.call({ action: 'click', target: 'Nothing' })
  await monday.call({ action: 'screenshot' })
  const steps = [
    { action: 'type', text: 'Ada' },
    { action: 'click', element_index: indexOf(view, 'button "Save"') },
    { action: 'click', target: 'Dismiss', optional: true },
  ]
  await monday.call({ action: 'batch', window_id: monday.window.id, steps })

  expect(await monday.routine('save')).toMatch(/^ok saved routine "记账": 4 steps in "Ledger"\n1\. .*"Name"/)
  expect(await stored(dataDir)).toEqual({
    version: 1,
    app: 'Ledger',
    programs: { Ledger: 'ledger.exe' },
    steps: [ENTER[0], steps[0], { action: 'click', target: 'Save' }, steps[2]],
  })
  const wipe = vi.fn()
  const tuesday = day(dataDir, { first: [button('Wipe', wipe), button('Wipe all', wipe), button('Quit', wipe)] })
  expect(await tuesday.routine('run')).toMatch(/^ok routine "记账" 4 steps/)
  expect(tuesday.saved).toEqual(['Ada'])
  expect(wipe).not.toHaveBeenCalled()
})

test('a batch over rows is saved with its placeholders, and without the try before it', async () => {
  const dataDir = await scratch()
  const monday = day(dataDir)
  const save = { action: 'click', element_index: indexOf(await monday.observe(), 'button "Save"'), expect: 'Saved' }
  await monday.call({ action: 'click', target: 'Save' })
  await monday.call({ action: 'batch', rows: [{ Name: 'Ada' }, { Name: 'Bo' }], steps: [ENTER[0], TYPE_NAME, save] })

  expect(await monday.routine('save')).toContain('3 steps in "Ledger", for rows with Name')
  expect((await stored(dataDir)).steps).toEqual(ENTER)
  const tuesday = day(dataDir)
  expect(await tuesday.routine('run')).toMatch(/^INVALID_ARGUMENT: rows or file: the routine fills in Name/)
  await writeFile(join(dataDir, 'names.csv'), 'Name\r\n张三\r\nCy\r\n')
  for (const _ of ['once', 'and again']) await tuesday.routine('run', { file: join(dataDir, 'names.csv') })
  expect(tuesday.saved).toEqual(['张三', 'Cy'])
})

test('text that only looks like a placeholder stays text, and limit takes the last steps', async () => {
  const dataDir = await scratch()
  const monday = day(dataDir)
  await monday.call({ action: 'click', app: 'Ledger', target: 'Code' })
  await monday.call({
    action: 'batch',
    steps: [...ENTER.slice(0, 2), { action: 'click', target: 'Save' }],
    expect: 'Saved',
  })
  await monday.routine('save', { limit: 3 })

  expect(await stored(dataDir)).toMatchObject({ literal: true, steps: ENTER })
  const tuesday = day(dataDir)
  await tuesday.routine('run')
  expect(tuesday.saved).toEqual(['${Name}'])
})

test('given steps are saved without being run, with targets for their indices', async () => {
  const dataDir = await scratch()
  const { observe, routine, saved, window } = day(dataDir)
  const steps = [{ action: 'left_click', element_index: `[${indexOf(await observe(), 'button "Save"')}]` }]

  expect(await routine('save', { steps, pid: window.app.pid })).toContain('1. {"action":"click","target":"Save"')
  expect(await stored(dataDir)).toMatchObject({ app: 'Ledger', steps: [{ action: 'click', target: 'Save' }] })
  expect(saved).toEqual([])
})

test('a step in a dialog names it, so that a key can answer it', async () => {
  const dataDir = await scratch()
  const withQuestion = (title: string) => {
    const today = day(dataDir)
    const store = today.save.onClick
    today.save.onClick = () => {
      const yes = button('Yes', () => [today.desktop.close(dialog), store?.()])
      const dialog = today.desktop.open(title, [text('Sure?'), yes], { owner: today.window.id })
    }
    return today
  }
  const monday = withQuestion('Confirm')
  const asked = await monday.call({ action: 'click', app: 'Ledger', target: 'Save' })
  await monday.call({ action: 'click', element_index: indexOf(asked, 'button "Yes"') })
  await monday.call({ action: 'click', target: 'Name' })
  await monday.routine('save')

  expect((await stored(dataDir)).steps.map(({ app }) => app)).toEqual([undefined, 'Confirm', 'Ledger'])
  for (const [title, saved] of [
    ['Confirm', ['']],
    ['Delete everything', []],
  ] as const) {
    const later = withQuestion(title)
    await later.routine('run')
    expect(later.saved).toEqual(saved)
  }
})

test.each<[string, (view: string) => object, RegExp]>([
  ['coordinates', () => ({ action: 'click', x: 5, y: 5, space: 'screen' }), /step 2 \(click\) .*coordinates/],
  [
    'one of two twins',
    (view) => ({ action: 'click', element_index: indexOf(view, 'button "Go"') }),
    /step 2 .*button "Go"/,
  ],
])('a step by %s is named, whether it was given or has worked, and nothing is saved', async (_, stepIn, problem) => {
  const dataDir = await scratch()
  const { observe, call, routine } = day(dataDir, { first: [button('Go'), button('Go')] })
  const steps = [ENTER[0], stepIn(await observe())]

  expect(await routine('save', { steps })).toMatch(problem)
  for (const step of steps) await call(step)
  expect(await routine('save')).toMatch(problem)
  expect(await files(dataDir)).toEqual([])
})

test.each<[string, object[]]>([
  [
    'typed at the focus',
    [
      { action: 'click', target: 'Code' },
      { action: 'type', text: 'hunter2' },
    ],
  ],
  [
    'typed after a tab',
    [
      { action: 'click', target: 'Name' },
      { action: 'type', text: 'ada\thunter2' },
    ],
  ],
  [
    'pressed as keys',
    [
      { action: 'click', target: 'Code' },
      { action: 'key', key: 'h u n t e r 2' },
    ],
  ],
])('a password that is %s is never stored', async (_, steps) => {
  const dataDir = await scratch()
  const { observe, call, routine } = day(dataDir)
  await observe()

  expect(await routine('save', { steps })).toMatch(/step 2 .*password/)
  for (const step of steps) await call(step)
  const answer = await routine('save')
  expect(answer).toMatch(/step 2 .*password/)
  expect(answer).not.toMatch(/hunter|h u n/)
  expect(await files(dataDir)).toEqual([])
})

test('a password field is known though the conversation has not looked at its window', async () => {
  const steps = [{ action: 'set_value', target: 'Code', value: 'hunter2' }]
  expect(await day(await scratch()).routine('save', { app: 'Ledger', steps })).toMatch(/step 1 .*password/)
})

test('a step that was sent but failed is left out, and the answer says so', async () => {
  const { call, routine } = day(await scratch())
  await call({ action: 'click', app: 'Ledger', target: 'Name' })
  await call({ action: 'click', target: 'Save', expect: 'Stored' })
  expect(await routine('save')).toMatch(/1 step.*\nnote: click "Save" is left out: it was sent, but failed/)
})

test('a secret is stored by its name, and never by its value', async () => {
  vi.stubEnv('LEDGER_CODE', 'Zebra-7x')
  const dataDir = await scratch()
  const { observe, call, routine } = day(dataDir, {
    config: { secrets: { code: { env: 'LEDGER_CODE', apps: ['ledger'] } } },
  })
  await observe()

  expect(await routine('save', { steps: [{ action: 'set_value', target: 'Name', value: 'a zebra-7X' }] })).toMatch(
    /step 1 .*secret/,
  )
  expect(
    await routine('save', { steps: [{ action: 'set_value', app: 'Bank', target: '登录密码', value: 'x' }] }),
  ).toMatch(/password/)
  await call({ action: 'click', target: 'Code' })
  await call({ action: 'type', secret: 'code' })
  await routine('save')
  expect((await stored(dataDir)).steps[1]).toEqual({ action: 'type', secret: 'code' })
})

test('a changed app, a denied app and another program with a like title all get nothing', async () => {
  const dataDir = await scratch()
  await day(dataDir).routine('save', { app: 'Ledger', steps: [{ action: 'click', target: 'Save' }] })

  const changed = day(dataDir)
  changed.save.name = 'Save and send'
  expect(await changed.routine('run')).toMatch(/^TARGET_NOT_FOUND: step 1 of 1.*\n.*"Save and send"/)
  const denied = day(dataDir, { config: { denyApps: ['ledger'] } })
  expect(await denied.routine('run')).toMatch(/^APP_DENIED/)
  const other = day(dataDir)
  Object.assign(other.window, { title: 'ledger.csv - Excel', app: { pid: 9, name: 'Excel', path: 'C:\\excel.exe' } })
  expect(await other.routine('run')).toMatch(/^APP_NOT_FOUND: .*not ledger\.exe/)
  expect(await other.routine('run', { rows: [{ Name: 'Ada' }] })).toMatch(/^APP_NOT_FOUND/)
  expect(await other.observe()).not.toContain('routine')
  expect([changed, denied, other].flatMap(({ saved }) => saved)).toEqual([])
})

test('the first view of an app names its routines in one line', async () => {
  const dataDir = await scratch()
  await day(dataDir).routine('save', { app: 'Ledger', steps: ENTER })
  await day(dataDir).routine('save', { name: 'Elsewhere', app: 'Paint', steps: ENTER })
  await writeFile(join(dataDir, 'routines', 'broken.json'), '{')
  const { observe, routine } = day(dataDir)

  expect((await observe()).split('\n').filter((line) => line.includes('routine'))).toEqual([
    '(saved routines for this app: "记账" (rows: Name); use routine with op run or show)',
  ])
  expect(await observe()).not.toContain('routine')
  expect(await routine('list')).toMatch(
    /^3 routines.*\n"Elsewhere": 3 steps in "Paint".*\n"broken" is damaged: line 1.*\n"记账"/,
  )
  expect(await routine('list', { app: 'ledger.exe' })).toMatch(/^1 routine/)
})

test.each([
  ['save', { steps: [ENTER[0]] }],
  ['delete', {}],
])('%s over a routine needs approval and keeps a copy, and readOnly writes nothing', async (op, more) => {
  const dataDir = await scratch()
  const { routine } = day(dataDir)
  await routine('save', { app: 'Ledger', steps: ENTER })
  const before = await readFile(pathIn(dataDir), 'utf8')
  const approve = vi.fn(async () => 'rejected' as const)

  expect(await routine(op, more, { approve })).toMatch(/^APP_DENIED/)
  expect(approve.mock.calls).toEqual([[expect.stringMatching(/ing the routine "记账"/), expect.anything()]])
  expect(await routine(op, more, { readOnly: true })).toMatch(/^APP_DENIED/)
  expect(await files(dataDir)).toEqual([join('routines', '记账.json')])
  expect(await readFile(pathIn(dataDir), 'utf8')).toBe(before)

  expect(await routine(op, more, { approve: async () => 'allowed' })).toMatch(/^ok /)
  const [copy = ''] = (await files(dataDir)).filter((name) => name.includes('earlier'))
  expect(await readFile(join(dataDir, copy), 'utf8')).toBe(before)
  expect(await routine('show')).toMatch(op === 'save' ? /1 step/ : /there is no routine/)
})

test.each(['../up', 'a\\b', 'C:x', 'nul', 'COM1.txt', 'dot.', '.hidden', 'a\nb', '单'.repeat(61), ' '])(
  'the name %j is refused',
  async (name) => {
    const dataDir = await scratch()
    expect(await day(dataDir).routine('save', { name, steps: ENTER })).toMatch(/^INVALID_ARGUMENT: name: /)
    expect(await files(dataDir)).toEqual([])
  },
)

test('the longest Chinese name can be saved over, and letter case does not make a second routine', async () => {
  const dataDir = await scratch()
  const { routine } = day(dataDir)
  for (const name of ['单'.repeat(60), '单'.repeat(60), 'Pay', 'PAY'])
    expect(await routine('save', { name, steps: ENTER })).toMatch(/^ok /)
  expect(await routine('list')).toMatch(/^2 routines/)
})

const EDITED =
  '\ufeff{\r\n"version": 1, // by hand\r\n"app": "Ledger",\r\n"steps": [\r\n{"action":"click","target":"Save"},\r\n]}'

test.each([
  ['UTF-8', Buffer.from(EDITED)],
  ['UTF-16', Buffer.from(EDITED, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(EDITED, 'utf16le').swap16()],
])('a file that was edited and saved as %s with a BOM and CRLF runs', async (_, bytes) => {
  const { routine, saved } = await withFile(bytes)
  await routine('run')
  expect(saved).toEqual([''])
})

test.each<[string | Buffer, RegExp]>([
  [EDITED.replace('"Ledger",', '"Ledger"'), /line 4: it is not JSON/],
  [EDITED.replace('"Save"}', '"C:\\Users"}'), /line 5: .*double each backslash/],
  [EDITED.slice(0, -2), /line [56]: it is not JSON/],
  ['', /line 1: it is not JSON/],
  [EDITED.replace(': 1', ': 2'), /line 2: its version 2 needs a newer/],
  [EDITED.replace('"app"', '"ap"'), /line 3: "ap" is not a field/],
  [EDITED.replace('\r\n]', '\r\n{"action":"clik"}]'), /line 6: step 2: action: "clik" is unknown/],
  [
    EDITED.replace('\r\n]', '\r\n{"action":"click","element_index":3}]'),
    /line 6: step 2: element_index: it does not last/,
  ],
  [EDITED.replace('\r\n]', '\r\n{"action":"routine","op":"list"}]'), /line 6: .*routine cannot be a step/],
  [Buffer.from(EDITED.slice(1).replace('Save', 'Savé'), 'latin1'), /line 5: its encoding is not UTF-8/],
])('a damaged file gives its line and cause, and runs nothing (%#)', async (content, cause) => {
  const { routine, saved } = await withFile(content)
  expect(await routine('run')).toMatch(cause)
  expect(saved).toEqual([])
})

test('a routine that names no window does not run in the one last used', async () => {
  const { routine, observe, saved } = await withFile(EDITED.replace('"app": "Ledger",', ''))
  await observe()
  expect(await routine('run')).toMatch(/^INVALID_ARGUMENT: app: /)
  await routine('run', { app: 'Ledger' })
  expect(saved).toEqual([''])
})
