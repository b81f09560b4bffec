// The plugin in DSH's real registries, asked as its page would. The person's answer is a stand-in, and no helper runs.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { UserControls } from '../../src/desktop/user-controls.ts'
import { Page } from '../../src/hosts/dsh/page.ts'
import * as plugin from '../../src/hosts/dsh/plugin.ts'
import * as core from '../../src/index.ts'
import { createHost } from '../dsh/support/in-process.ts'
import { cardOf, stored as storedCall } from '../web/support/card-words.ts'
import { newDataDir, storeRoutine, storeSettings } from './support.ts'

const { createComputer } = core
afterEach(() => void vi.restoreAllMocks())

async function load(config: object = {}, folder?: string) {
  const dataDir = folder ?? (await newDataDir())
  const runRoutine = vi.fn<core.Computer['runRoutine']>(async () => ({
    ok: true,
    text: 'ok routine\n+ "On the screen"',
  }))
  vi.spyOn(core, 'createComputer').mockImplementation((options) => ({
    ...createComputer(options),
    warm: async () => {},
    runRoutine,
  }))
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const confirm = vi.spyOn(UserControls.prototype, 'confirm').mockReset().mockResolvedValue(false)
  const served = vi.spyOn(Page.prototype, 'serve').mockClear()
  const host = await createHost({ optionalServices: false })
  host.ctx.provide('dshHomePath', () => dataDir)
  await host.ctx.plugin(plugin, config)
  const handlers = Object.assign({}, ...served.mock.calls.flat())
  const ask = async (endpoint: string, payload: object = {}) =>
    handlers[endpoint].answer(handlers[endpoint].schema.parse(payload), new AbortController().signal)
  await ask('language', { language: 'en' })
  const toolNames = () => host.ctx.tools.schemas().map(({ name }) => name)
  const stored = () => readFile(join(dataDir, 'settings.json'), 'utf8')
  return { ...host, dataDir, ask, confirm, runRoutine, toolNames, stored }
}

const WRITE = { action: 'clipboard', text: 'x' }
const DECLINED = { refusal: { label: 'settingsDeclined' } }
const RESTRICTED = { allowApps: ['paint'], denyApps: ['bank'], readOnly: true, browser: 'isolated' }

describe('a change', () => {
  test.for([
    [{ kind: 'add', list: 'allowApps', app: 'notepad' }, 'notepad'],
    [{ kind: 'add', list: 'allowApps', app: 'Python.exe' }, 'all of them would be allowed'],
    [{ kind: 'remove', list: 'denyApps', app: 'bank' }, 'bank'],
    [{ kind: 'readOnly', on: false }, 'read-only off'],
    [{ kind: 'browser', mode: 'ask' }, 'Ask me'],
    [{ kind: 'browser', mode: 'user' }, 'with my logins'],
    [{ kind: 'keys', keys: { stopKey: 'f24', resumeKey: 'ctrl+alt+r' } }, 'Stop: F24'],
  ] as const)('%j widens, and is saved only once it is confirmed', async ([change, words]) => {
    const { ask, confirm, dataDir, stored } = await load()
    await storeSettings(dataDir, RESTRICTED)
    const [file, view] = [await stored(), await ask('settings')]

    expect(await ask('changeSetting', change)).toEqual(DECLINED)
    expect(confirm.mock.calls).toEqual([[expect.stringContaining(words), 'en', expect.anything()]])
    expect([await stored(), await ask('settings')]).toEqual([file, view])
    confirm.mockResolvedValue(true)
    expect(await ask('changeSetting', change)).toEqual({})
    expect(await ask('settings')).not.toEqual(view)
  })

  test('from asking to a separate browser is confirmed, since it would get round "No browser"', async () => {
    const { ask, dataDir } = await load()
    await storeSettings(dataDir, { browser: 'ask' })

    expect(await ask('changeSetting', { kind: 'browser', mode: 'isolated' })).toEqual(DECLINED)
  })

  test('that narrows asks nothing, holds at the next call, and outlasts a restart', async () => {
    const { ask, confirm, dataDir, call } = await load()
    await storeSettings(dataDir, { allowApps: ['paint'], browser: 'user' })
    await ask('changeSetting', { kind: 'remove', list: 'allowApps', app: 'paint' })
    await Promise.all([
      ask('changeSetting', { kind: 'add', list: 'denyApps', app: '网上银行' }),
      ask('changeSetting', { kind: 'readOnly', on: true }),
      ask('changeSetting', { kind: 'browser', mode: 'isolated' }),
    ])

    expect(confirm).not.toHaveBeenCalled()
    expect((await call(WRITE)).error?.message).toMatch(/^APP_DENIED: .*readOnly.*Settings > Computer use/s)
    expect(await (await load({}, dataDir)).ask('settings')).toMatchObject({
      lists: { allowApps: [], denyApps: [{ app: '网上银行', fromConfig: false }] },
      readOnly: { on: true, fromConfig: false },
      browser: { mode: 'isolated' },
    })
  })

  test('that waits to be confirmed does not undo one that is made meanwhile', async () => {
    const { ask, confirm, stored } = await load()
    confirm.mockImplementation(() => ask('changeSetting', { kind: 'readOnly', on: true }).then(() => true))
    await ask('changeSetting', { kind: 'add', list: 'allowApps', app: 'notepad' })

    expect(JSON.parse(await stored())).toEqual({ version: 1, allowApps: ['notepad'], denyApps: [], readOnly: true })
  })

  test('that has come to widen by its turn is not saved', async () => {
    const { ask, stored, dataDir } = await load()
    await storeSettings(dataDir, { browser: 'user' })
    const [, late] = await Promise.all(['off', 'ask'].map((mode) => ask('changeSetting', { kind: 'browser', mode })))

    expect([late, JSON.parse(await stored()).browser]).toEqual([{ refusal: { label: 'settingsOvertaken' } }, 'off'])
  })

  test('offers and withdraws the browser tool while DSH runs', async () => {
    const { ask, confirm, toolNames } = await load()
    confirm.mockResolvedValue(true)
    await ask('changeSetting', { kind: 'browser', mode: 'isolated' })
    expect([toolNames().sort(), (await ask('tools')).names]).toEqual([
      ['browser', 'computer'],
      ['computer', 'browser'],
    ])

    await ask('changeSetting', { kind: 'browser', mode: 'off' })
    expect(toolNames()).toEqual(['computer'])
  })

  test('lifts no restriction of the config file, and the view says which are its', async () => {
    const { ask, confirm } = await load({ denyApps: 'bank', readOnly: true, browser: 'isolated', stopKey: 'f9' })
    confirm.mockResolvedValue(true)
    await ask('changeSetting', { kind: 'remove', list: 'denyApps', app: 'bank' })

    for (const change of [
      { kind: 'readOnly', on: false },
      { kind: 'browser', mode: 'user' },
    ])
      expect(await ask('changeSetting', change)).toEqual({ refusal: { label: 'settingsBarred' } })
    expect(await ask('settings')).toMatchObject({
      lists: { denyApps: [{ app: 'bank', fromConfig: true }] },
      readOnly: { on: true, fromConfig: true },
      browser: { mode: 'isolated', choices: ['off', 'isolated'] },
      keys: { stopKey: 'f9', fromConfig: true },
    })
  })

  test('is refused for keys that typing would press, and for a name that could disguise the question', async () => {
    const { ask, confirm } = await load()
    const keys = { stopKey: 'q', resumeKey: 'ctrl+r' }

    expect(await ask('changeSetting', { kind: 'keys', keys })).toEqual({ refusal: { label: 'keysUnfit' } })
    await expect(ask('changeSetting', { kind: 'add', list: 'allowApps', app: 'a\nb' })).rejects.toThrow('pattern')
    expect(confirm).not.toHaveBeenCalled()
  })
})

describe('a file that cannot be used', () => {
  test.for([
    ['cut short', '{"version":1,"denyApps":["ba', 'settingsDamaged'],
    ['empty', '', 'settingsDamaged'],
    ['in GBK', Buffer.from('{"version":1,"denyApps":["\xcd\xf8\xd2\xf8"]}', 'latin1'), 'settingsDamaged'],
    ['with an unknown field', { denySites: ['bank.example'] }, 'settingsDamaged'],
    ['newer', { version: 2 }, 'settingsNewer'],
  ] as const)('%s, stops every call and is never overwritten', async ([, content, label]) => {
    const { ask, call, confirm, dataDir, stored } = await load()
    await storeSettings(dataDir, content)
    const before = await stored()

    expect((await call({ action: 'apps' })).error?.message).toMatch(/^INVALID_ARGUMENT: .*settings\.json.*Next: ask/)
    expect(await ask('settings')).toMatchObject({ damaged: true, problems: [{ label }] })
    expect((await ask('changeSetting', { kind: 'readOnly', on: true })).refusal.label).toBe('settingsNotSaved')
    expect(await ask('setSettingsAside')).toEqual(DECLINED)
    expect(await stored()).toBe(before)

    confirm.mockResolvedValue(true)
    await ask('setSettingsAside')
    const [kept] = await readdir(dataDir)
    expect([await readFile(join(dataDir, kept), 'utf8'), (await ask('settings')).problems]).toEqual([before, []])
  })
})

test('with an invalid config the page is served and told why, and no routine runs', async () => {
  const { ask, call } = await load({ denyApp: 'bank' })

  expect(await ask('tools')).toEqual({ names: ['computer'] })
  expect(cardOf(storedCall({}, (await call(WRITE)).error.message)).says).toContain('The settings have a mistake.')
  expect((await ask('settings')).problems).toEqual([
    { label: 'configKeyMisspelt', blanks: { key: 'denyApp', meant: 'denyApps' } },
  ])
  expect(await ask('runRoutine', { name: 'Any' })).toEqual({ refusal: { label: 'runConfigInvalid' } })
})

test('a host with no page takes the restrictions while it runs, and nothing that widens', async () => {
  const dataDir = await newDataDir()
  const computer = createComputer({ dataDir, config: { browser: 'user', denyApps: ['*'], allowApps: ['notepad'] } })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()

  await storeSettings(dataDir, { readOnly: true, browser: 'off', allowApps: ['clipboard'] })
  expect((await conversation.call(WRITE)).text).toMatch(/^APP_DENIED: .*readOnly/)
  expect((await conversation.browse({ action: 'tabs' })).code).toBe('BROWSER_UNAVAILABLE')
  expect((await conversation.call({ action: 'clipboard' })).text).toMatch(/^APP_DENIED: the clipboard is off limits/)
})

describe('a routine', () => {
  const steps = [
    { action: 'set_value', target: 'Customer', value: `\${Name}` },
    { action: 'launch', file: 'C:\\a.txt' },
  ]
  const request = { name: 'Order', values: { Name: 'Ada' } }

  test('runs only as it was confirmed, and its result holds nothing from the screen', async () => {
    const { ask, confirm, dataDir, runRoutine } = await load()
    await storeRoutine(dataDir, 'Order', { app: 'Orders', steps })
    expect([await ask('runRoutine', request), runRoutine.mock.calls]).toEqual([DECLINED, []])
    expect(confirm.mock.calls[0][0]).toMatch(
      /“Order”.*Orders.*C:\\a\.txt.*‹Name› "Ada".*1\. Setting "Customer" to "‹Name›"/s,
    )

    const swapped = { steps: [{ action: 'launch', app: 'mail' }] }
    confirm.mockImplementation(() => storeRoutine(dataDir, 'Order', swapped).then(() => true))
    await ask('runRoutine', request)
    expect(runRoutine.mock.calls[0].slice(0, 2)).toMatchObject([{ steps }, { rows: [{ Name: 'Ada' }], again: true }])
    expect(await ask('routineRun')).toEqual({
      run: { name: 'Order', result: { tone: 'done', sentences: [{ label: 'runFinished' }], choices: [] } },
    })
  })

  test("has its steps in the page's language", async () => {
    const { ask, dataDir } = await load()
    const click = { action: 'click', target: '保存', button: 'right', expect: `已保存 \${编号}`, optional: true }
    await storeRoutine(dataDir, 'Order', { steps: [click, { tool: 'browser', action: 'press', key: 'Enter' }] })
    await ask('language', { language: 'zh' })

    expect((await ask('routines')).routines[0].steps).toEqual([
      '点击 "保存"（鼠标按键：右；没有则跳过：是），之后应显示 "已保存 ‹编号›"',
      '在浏览器中按下按键 "Enter"',
    ])
  })

  test('is deleted only once that is confirmed, with a copy', async () => {
    const { ask, confirm, dataDir } = await load()
    await storeRoutine(dataDir, 'Order', { steps })
    expect(await ask('deleteRoutine', { name: 'Order' })).toEqual(DECLINED)
    expect((await ask('routines')).routines).toMatchObject([{ name: 'Order', blanks: ['Name'] }])

    confirm.mockResolvedValue(true)
    await ask('deleteRoutine', { name: 'Order' })
    expect((await ask('routines')).routines).toEqual([])
    expect(await readdir(join(dataDir, 'routines', 'earlier'))).toHaveLength(1)
  })
})
