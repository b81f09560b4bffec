// From a call, through DSH's real registry of tools, to its card's words. The app is a replayed tree.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { conversationsBy, createTool } from '../../src/hosts/dsh/tool.ts'
import { type ConfigInput, configSchema, toolsFor } from '../../src/index.ts'
import { createHost } from '../dsh/support/in-process.ts'
import { replay, uia } from '../support/replay/index.ts'
import { cardOf, stored } from './support/card-words.ts'

// Routines and the progress of runs are kept on disk.
beforeEach(async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-cards-'))
  vi.stubEnv('DSH_HOME', home)
  return async () => {
    vi.unstubAllEnvs()
    await rm(home, { recursive: true, force: true })
  }
})

async function orders(config?: ConfigInput) {
  const status = uia('Text', 'Ready')
  const save = uia('Button', 'Save')
  const tree = uia('Window', 'Orders', [uia('Edit', 'Customer'), save, uia('Button', 'Idle'), status])
  const { app, computer } = replay(tree, { config })
  let saved = 0
  app.onClick(save, () => {
    status.Name = `Saved ${['one', 'two', 'three'][saved++]}`
  })
  const host = await createHost({ optionalServices: false })
  host.ctx.provide('sandboxPolicy', { resolve: () => ({ mode: 'workspace-write' }) })
  const conversations = conversationsBy(() => computer.conversation())
  host.ctx.tools.register(createTool(host.ctx, toolsFor(configSchema.parse({}))[0], conversations))
  const call = async (args: object) => {
    const result = await host.call(args)
    const block = { ...result, kind: 'tool-result', call: { argsRaw: JSON.stringify(args) } }
    return { result, ...cardOf(block), inChinese: cardOf(block, 'zh').says }
  }
  await call({ action: 'observe', window_id: 1 })
  return { app, tree, call }
}

const ALLOWED = { allowApps: ['*'] }
const CLICK = { action: 'click', target: 'Save' }

test('a call that names no app has it on its card, and the model gets no more than the text', async () => {
  const { call } = await orders(ALLOWED)
  const { result, says } = await call({ action: 'left_click', target: 'save' })

  expect(says).toBe('Clicked ‹Save› in ‹Orders›. It now shows: ‹Saved one›')
  expect(Object.keys(result.value)).toEqual(['text'])
  expect(result.content).toEqual([{ type: 'text', text: result.value.text }])
  expect(result.value.text).not.toContain('Orders')
})

test('so has a failure, and a refusal that comes before the window is looked for', async () => {
  const missing = await (await orders(ALLOWED)).call({ action: 'click', target: 'Print' })
  expect(missing).toMatchObject({
    state: 'failed',
    says: 'Could not click ‹Print› in ‹Orders›. Nothing of that name was found.',
    inChinese: '未能在‹Orders›中点击‹Print›。没有找到这个名称的内容。',
  })
  const refused = await (await orders({ ...ALLOWED, readOnly: true })).call(CLICK)
  expect(refused.says).toBe('Could not click ‹Save› in ‹Orders›. Only reading is allowed at present.')
})

test('everyday failures are told in Chinese, with no English beside them', async () => {
  const told = async (config: ConfigInput, args: object) => {
    const { inChinese, detail } = await (await orders(config)).call(args)
    return [inChinese.split('。')[1], detail]
  }
  const steps = [{ action: 'click', target: '${姓名}' }]
  expect([
    await told({ denyApps: ['Orders'] }, { ...CLICK, window_id: 1 }),
    await told(ALLOWED, { action: 'type', text: 'allowed-for-good.json' }),
    await told(ALLOWED, { action: 'batch', steps, file: join(tmpdir(), 'no such folder', 'a.csv') }),
    await told(ALLOWED, { action: 'batch', steps, rows: [{ 名字: '甲' }] }),
    await told(ALLOWED, { action: 'routine', op: 'run', name: 'None' }),
  ]).toEqual(
    [
      '它在“禁止的应用”中',
      '智能体不能操作 DSH 自己的页面和设置',
      '文件不存在',
      '表格中缺少‹姓名›这一列',
      '没有这个名称的例程',
    ].map((reason) => [reason, undefined]),
  )
})

test("the user's Reject reads as theirs", async () => {
  const { computer } = replay(uia('Window', 'Orders', [uia('Button', 'Save')]))
  const args = { ...CLICK, app: 'Orders' }
  const { text } = await computer.conversation().call(args, { approve: async () => 'rejected' })
  expect(cardOf(stored(args, text)).says).toBe('Could not click ‹Save› in ‹Orders›. You did not allow it.')
})

test('a missing expected text is named, with what shows instead', async () => {
  const { says } = await (await orders(ALLOWED)).call({ ...CLICK, expect: 'Printed' })
  expect(says).toBe(
    'Tried to click ‹Save› in ‹Orders›. The expected text ‹Printed› did not appear. It now shows: ‹Saved one›',
  )
})

test('a batch lists its steps, and one that changed nothing puts it in doubt', async () => {
  const { call } = await orders(ALLOWED)
  const steps = [{ action: 'click', target: 'Idle' }, { action: 'click', target: 'Tips', optional: true }, CLICK]
  expect(await call({ action: 'batch', steps })).toMatchObject({
    state: 'unsure',
    steps: [
      '1 unchanged: Tried to click ‹Idle›.',
      '2 done: Did not click ‹Tips›, as it was not there.',
      '3 done: Clicked ‹Save›.',
    ],
  })
  const failed = await call({ action: 'batch', steps: [CLICK, { action: 'click', target: 'Print' }] })
  expect(failed.says).toMatch(/^Tried to take several steps in ‹Orders›. It ended at step 2 of 2. Nothing of that name/)
  expect(failed.steps).toEqual(['1 done: Clicked ‹Save›.', '2 failed: Tried to click ‹Print›.'])
})

test('a run names its failed row, and stores no other cell', async () => {
  const { call } = await orders(ALLOWED)
  const rows = [
    { Note: 'private', Password: 'hunter2', Name: 'Ada', Button: 'Save' },
    { Note: 'private', Password: 'hunter2', Name: 'Bob', Button: 'Print' },
  ]
  const steps = [
    { action: 'set_value', target: 'Customer', value: '${Name}${Password}' },
    { action: 'click', target: '${Button}' },
  ]
  const { says, inChinese, result } = await call({ action: 'batch', rows, steps })

  expect(says).toMatch(/^Tried to go through a table in ‹Orders›. It ended at row 2 \(‹Bob›\)\. .* Rows done: 1 of 2\./)
  expect(inChinese).toContain('在第 2 行（‹Bob›）中断。')
  expect(JSON.stringify(result.meta)).not.toMatch(/private|hunter2/)

  const again = await call({ action: 'batch', app: 'Orders', rows, steps })
  expect(again.says).toContain(
    'It ended at row 2. It is uncertain whether the app has that row, so nothing more was entered.',
  )
})

test('a routine is named, with the app in which it ran', async () => {
  const { call } = await orders(ALLOWED)
  const saved = await call({ action: 'routine', op: 'save', name: 'Card test', app: 'Orders', steps: [CLICK] })
  expect(saved.says).toBe('Saved the routine ‹Card test›.')
  const ran = await call({ action: 'routine', op: 'run', name: 'Card test' })
  expect(ran.says).toBe('Ran the routine ‹Card test› in ‹Orders›. It now shows: ‹Saved one›')
})

test('a secret in a title, a target or a row is not in the facts', async () => {
  vi.stubEnv('CARD_SECRET', 'Zebra7-Hunter')
  const { app, call } = await orders({ ...ALLOWED, secrets: { mail: { env: 'CARD_SECRET', apps: ['other'] } } })
  app.windows[0].info.title = 'Zebra7-Hunter'
  const steps = [{ action: 'click', target: '${Name}' }]
  const { result, says } = await call({ action: 'batch', rows: [{ Name: 'Zebra7-Hunter' }], steps })

  expect(says).toContain('in ‹<secret:mail>›. It ended at row 1 (‹<secret:mail>›)')
  expect(JSON.stringify(result.meta)).not.toContain('Zebra7')
})
