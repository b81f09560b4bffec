// What the person is asked, and can change afterwards. A stand-in plays the helper, and its confirmation window.
import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { browserActions } from '../../src/browser/actions/index.ts'
import { browserParameters } from '../../src/browser/tool.ts'
import type { Approver, CallContext } from '../../src/core/api.ts'
import { Consents } from '../../src/core/consent/consents.ts'
import { stepSentence } from '../../src/core/consent/step-sentence.ts'
import { Files } from '../../src/core/files.ts'
import { Permission } from '../../src/core/permission.ts'
import { CLIPBOARD, rulingOn } from '../../src/core/policy.ts'
import { actions } from '../../src/desktop/actions/index.ts'
import { Confirmations } from '../../src/desktop/confirmation.ts'
import { toolParameters } from '../../src/desktop/tool.ts'
import { consentEndpoints } from '../../src/hosts/dsh/consent-endpoints.ts'
import { type ConfigInput, configSchema } from '../../src/index.ts'
import { translator } from '../../src/words/index.ts'
import { scratchFolder } from '../runtime/probe.ts'
import { instantClock } from '../support/clocks.ts'
import { replay, uia } from '../support/replay/index.ts'
import { button, liveDesktop } from './support/live-desktop.ts'

const { signal } = new AbortController()
const python = (pid: number, script: string) => ({
  app: { pid, name: 'Python', path: 'C:\\python.exe', args: [script] },
})

async function desk(config: ConfigInput = {}, folder?: string) {
  const dataDir = folder ?? (await scratchFolder())
  const live = liveDesktop({ config, dataDir })
  const { computer } = live
  const save = vi.fn()
  const ledger = live.open('Ledger "2027"', [button('Save', save)])
  const confirm = vi.spyOn(computer.userControls, 'confirm').mockResolvedValue(true)
  const approve = vi.fn<Approver>(async () => 'allowed')
  const endpoints = consentEndpoints(computer, { language: 'en' }, configSchema.parse(config))
  const access = () => endpoints.access.answer({}, signal)
  const talk = () => {
    const conversation = computer.conversation()
    return (call: object = {}, context: CallContext = {}) =>
      conversation.call({ action: 'observe', window_id: ledger.id, ...call }, { approve, callId: 'c1', ...context })
  }
  return {
    ...{ live, dataDir, save, confirm, approve, access, talk },
    file: join(dataDir, 'allowed-for-good.json'),
    states: async () => (await access()).lines.map(({ state }) => state),
    async press(change: 'allowForGood' | 'undoReject' | 'takeBack') {
      const [{ key }] = (await access()).lines
      return (await endpoints[change].answer({ key }, signal)).done
    },
  }
}

describe('a question', () => {
  test('names the app, the window, the use, the duration and the provider, in either language', async () => {
    const { talk, approve } = await desk()
    await talk()()
    await talk()({}, { language: 'zh' })
    expect(approve.mock.calls.map(([question]) => question)).toEqual([
      `Allow reading and operating "ledger" (ledger.exe)? The window is "Ledger '2027'". This holds for all its windows, for the rest of this conversation. What the agent reads or sees goes to the model's provider.`,
      `是否允许智能体读取并操作 "ledger" (ledger.exe)？当前窗口："Ledger '2027'"。此授权适用于它的所有窗口，在本次对话中一直有效。智能体读到的文字和看到的画面会发送给模型提供商。`,
    ])
  })

  test('of requireApprovalFor is a sentence that names the element behind an index, and the model reads English', async () => {
    const { talk, approve, save } = await desk({ allowApps: ['*'], requireApprovalFor: ['click'] })
    const call = talk()
    const element_index = Number(/\[(\d+)\] button "Save"/.exec((await call()).text)?.[1])
    approve.mockResolvedValue('rejected')
    const { text } = await call({ action: 'click', window_id: undefined, element_index }, { language: 'zh' })
    expect(approve.mock.lastCall?.[0]).toContain(
      `是否允许智能体在 "ledger" (ledger.exe) › "Ledger '2027'" 中点击 "Save"？此授权仅限这一次。`,
    )
    expect(text).toContain('the user refused clicking "Save" in "ledger"')
    expect(save).not.toHaveBeenCalled()
  })

  test.each([
    ['click', { x: 3, y: 4, button: 'right' }, 'clicking the point 3, 4 (mouse button: right)'],
    ['type', { secret: 'mail', target: 'PIN', expect: 'ok' }, 'typing the secret "mail" into "PIN"'],
    ['set_value', { file: 'C:\\a.txt' }, 'choosing the file "C:\\a.txt"'],
    ['drag', { target: 'a', to_target: 'b' }, 'dragging "a" (to: "b")'],
    ['launch', { app: 'notepad', file: 'C:\\a.txt' }, 'opening "notepad" (file: "C:\\a.txt")'],
    [
      'key',
      { key: 'ctrl+s', target: 'Text', hold_ms: 5 },
      'pressing the keys "ctrl+s" (at: "Text"; milliseconds held: 5)',
    ],
    ['evaluate', { script: 'x'.repeat(2005) }, `running the script "${'x'.repeat(2000)}…" and 5 more characters`],
    [
      'batch',
      { rows: [{}, {}], steps: [{ action: 'set_value', target: 'A', value: '{a}' }, { action: 'left_click' }] },
      'these steps: setting "A" to "{a}"; the action "left_click" (rows: 2)',
    ],
  ])('on %s says all that decides what it does', (action, args, sentence) => {
    expect(stepSentence(action, args, {}, translator('en'))).toBe(sentence)
  })

  test('has words for every action that can need approval', () => {
    const names = [...actions, ...browserActions].map(({ name }) => name)
    const wordless = names.filter((name) => stepSentence(name, {}, {}, translator('en')).startsWith('the action'))
    expect([...new Set(wordless)]).toEqual(['stop'])
  })

  test('has Chinese for every parameter of those, and for every word that one takes', () => {
    const sentences = [toolParameters, browserParameters]
      .flatMap(({ properties }) => Object.entries(properties))
      .filter(([field]) => !['action', 'resume', 'reason'].includes(field))
      .flatMap(([field, { enum: words = [1] }]) => words.map((word) => ({ [field]: word })))
      .map((args) => {
        const action =
          { key: 'key', secret: 'type', script: 'evaluate', url: 'navigate' }[Object.keys(args)[0]] ?? 'click'
        return stepSentence(action, args, {}, translator('zh'))
      })
    expect(sentences.filter((sentence) => /[a-z]/i.test(sentence.replaceAll('NaN', '')))).toEqual([])
  })
})

test('allowing one script does not allow another of its interpreter, and a relative one cannot be allowed for good', async () => {
  const { live, talk, approve, access, press } = await desk()
  const call = talk()
  for (const [pid, script] of ['main.py', 'main.py', 'C:\\shop.py', 'C:\\shop.py', 'C:\\bank.py'].entries())
    await call({ window_id: live.open('Tk', [], python(20 + pid, script)).id })
  expect(approve.mock.calls.map(([question]) => /"(.*?)"/.exec(question)?.[1])).toEqual([
    'main.py',
    'main.py',
    'shop.py',
    'bank.py',
  ])
  expect((await access()).lines.map(({ canLast }) => canLast)).toEqual([false, false, true, true])
  await expect(press('allowForGood')).rejects.toThrow('changed meanwhile')
})

describe('allowing for good', () => {
  test('holds in other conversations and processes, and taking it back holds at once in both', async () => {
    const { talk, approve, confirm, press, states, dataDir, file } = await desk()
    const [first, second] = [talk(), talk()]
    await first()
    expect(await press('allowForGood')).toBe(true)
    expect(confirm.mock.lastCall?.[0]).toMatch(/^Always allow reading and operating "ledger".*\nC:\\Apps\\ledger.exe\n/)
    expect(JSON.parse(await readFile(file, 'utf8'))).toMatchObject({ version: 1, allowed: [{ kind: 'app' }] })
    const other = await desk({}, dataDir)
    const third = other.talk()
    expect([(await second()).ok, (await third()).ok, await states()]).toEqual([true, true, ['granted']])
    expect([approve.mock.calls.length, other.approve.mock.calls.length]).toEqual([1, 0])

    await other.press('takeBack')
    expect(other.confirm).not.toHaveBeenCalled()
    for (const asker of [approve, other.approve]) asker.mockResolvedValue('rejected')
    for (const call of [first, second, third]) expect((await call()).code).toBe('APP_DENIED')
  })

  test('answers the question that is open', async () => {
    const { talk, approve, press, access } = await desk()
    approve.mockImplementation(
      (_, open) => new Promise((resolve) => open.addEventListener('abort', () => resolve('unavailable'))),
    )
    const answer = talk()()
    await expect.poll(async () => (await access()).lines).toMatchObject([{ state: 'asking', calls: ['c1'] }])
    await press('allowForGood')
    expect((await answer).text).toContain('button "Save"')
  })

  test('loses to a denial in the config, and its line says so', async () => {
    const { talk, press, dataDir } = await desk()
    await talk()()
    await press('allowForGood')
    for (const denied of ['ledger', '*']) {
      const later = await desk({ denyApps: [denied] }, dataDir)
      expect((await later.talk()()).code).toBe('APP_DENIED')
      expect((await later.access()).lines).toMatchObject([{ state: 'granted', overruled: 'denied' }])
    }
  })

  test.each([
    ['{"version":1,"allowed":[{"id":"c:\\\\apps\\\\ledger.exe"', 'is damaged'],
    ['{"version":2,"allowed":[{"id":"c:\\\\apps\\\\ledger.exe","kind":"app"}]}', 'newer version'],
  ])('takes nothing from %s, and leaves it as it is', async (content, problem) => {
    const { talk, approve, press, access, file } = await desk()
    await writeFile(file, content)
    await talk()()
    expect(approve).toHaveBeenCalledOnce()
    expect((await access()).problem).toContain(problem)
    await expect(press('allowForGood')).rejects.toThrow(problem)
    await press('takeBack')
    expect(await readFile(file, 'utf8')).toBe(content)
  })
})

test('a Reject stands until its undoing is confirmed, and then the question comes again', async () => {
  const { talk, approve, confirm, press, access } = await desk()
  const call = talk()
  approve.mockResolvedValueOnce('rejected')
  await call()
  confirm.mockResolvedValue(false)
  expect([await press('undoReject'), await press('allowForGood')]).toEqual([false, false])
  await expect(press('takeBack')).rejects.toThrow()
  expect((await call({}, { callId: 'c2' })).code).toBe('APP_DENIED')
  expect((await access()).lines).toMatchObject([{ state: 'rejected', calls: ['c1', 'c2'] }])
  confirm.mockResolvedValue(true)
  await press('undoReject')
  expect([(await call()).ok, approve.mock.calls.length]).toEqual([true, 2])
})

test('a Reject no longer counts once the app is on the allowed list', async () => {
  const policy = configSchema.parse({})
  const host = { approve: async () => 'rejected' as const }
  const permission = new Permission(policy, new Consents(await scratchFolder()).forConversation(), host, signal)
  await expect(permission.require(CLIPBOARD)).rejects.toThrow('the user refused')
  policy.allowApps = ['clipboard']
  expect([permission.allows(CLIPBOARD), permission.denies(CLIPBOARD)]).toEqual([true, false])
})

test('an address that was copied into denyApps denies its site', () => {
  const lists = { allowApps: ['*'], denyApps: ['https://Bank.example/login'] }
  expect(rulingOn(lists, { names: ['bank.example', 'https://bank.example'] }).kind).toBe('denied')
})

test('"No browser" is offered in Chinese, and can be undone', async () => {
  const { live, press } = await desk({ browser: 'ask' })
  const conversation = live.computer.conversation()
  const choose = vi.fn(async () => '不使用浏览器')
  const browse = () =>
    conversation.browse({ action: 'navigate', url: 'http://127.0.0.1:1' }, { choose, language: 'zh' })
  expect([(await browse()).code, (await browse()).code, choose.mock.calls.length]).toEqual([
    'APP_DENIED',
    'APP_DENIED',
    1,
  ])
  await press('undoReject')
  await browse()
  expect(choose).toHaveBeenCalledTimes(2)
})

test('taking back a launch takes back the window that came with it', async () => {
  const { live, talk, approve, press, states } = await desk()
  live.app.onLaunch = () => void live.open('Shop', [button('Buy')], python(7, 'C:\\shop.py'))
  const call = talk()
  await call({ action: 'launch', app: 'Ledger', window_id: undefined })
  expect([approve.mock.calls.length, await states()]).toEqual([1, ['allowed', 'allowed']])
  await press('takeBack')
  expect(await states()).toEqual([])
})

test('a document is not opened if its default app is denied', async () => {
  const launch = vi.fn(() => ({ pid: 0 }))
  const isFolder = () => ({ folder: false, defaultApp: { pid: 0, name: 'Microsoft Excel', path: 'C:\\EXCEL.EXE' } })
  const { call } = replay(uia('Window', 'Diary'), { methods: { launch, isFolder }, config: { denyApps: ['excel'] } })
  expect(await call({ action: 'launch', file: 'C:\\Pay.xlsx', window_id: undefined })).toMatch(
    /^APP_DENIED.*"Microsoft Excel" \(EXCEL.EXE\) is off limits/,
  )
  expect(launch).not.toHaveBeenCalled()
})

describe("the tool's own data", () => {
  test('is no file of a call, by any spelling, while what lies beside it is', async () => {
    const home = await scratchFolder()
    const dataDir = join(home, 'plugin-data', 'dsh-computer')
    const files = new Files(
      { requireOnce: async () => {}, requireWritable() {} },
      home,
      { toHostPath: String },
      dataDir,
    )
    const write = (file: string) => files.toWrite(file, () => '')
    await expect(write('plugin-data/dsh-computer/new.json')).rejects.toThrow('off limits')
    await mkdir(dataDir, { recursive: true })
    await symlink(dataDir, join(home, 'link'), 'junction')
    const spellings = ['link/a', 'link', 'x/../PLUGIN-DATA/dsh-computer/a/b', 'plugin-data/dsh-computer. /a']
    for (const file of [...spellings, '.', 'profiles/web/a.js', 'x/cordis.patch.yml'])
      await expect(write(file), file).rejects.toThrow('off limits')
    for (const file of ['plugin-data/dsh-computer2/a', 'link/drive_c/a.txt', 'a.csv']) await write(file)
  })

  test("is not typed into an app's dialog either", async () => {
    const { talk } = await desk()
    for (const text of ['%USERPROFILE%\\.dsh\\plugin-data\\dsh-computer\\a.json', 'allowed-for-good.json\n'])
      expect((await talk()({ action: 'type', text })).text).toMatch(/^APP_DENIED.*own data/)
  })
})

describe('the confirmation', () => {
  const standIn = (state: object) => ({ request: vi.fn(async (_method: string): Promise<never> => state as never) })

  test('names the config where nobody sees the desktop', async () => {
    const helper = standIn({})
    await expect(new Confirmations(helper, false).ask('?', 'zh', signal)).rejects.toThrow(/无人可见.*allowApps/)
    expect(helper.request).not.toHaveBeenCalled()
  })

  test('does not pile up, and ends when its time is over', async () => {
    const helper = standIn({ open: true })
    const confirmations = new Confirmations(helper, true, instantClock())
    const first = confirmations.ask('?', 'en', signal)
    await expect(confirmations.ask('?', 'en', signal)).rejects.toThrow('Another confirmation')
    expect(await first).toBe(false)
    expect(helper.request.mock.lastCall?.[0]).toBe('closeConfirmation')
  })

  test('pauses after three refusals', async () => {
    const confirmations = new Confirmations(standIn({ open: false, confirmed: false }), true)
    for (const _ of [1, 2, 3]) expect(await confirmations.ask('?', 'en', signal)).toBe(false)
    await expect(confirmations.ask('?', 'en', signal)).rejects.toThrow('in a minute')
  })
})
