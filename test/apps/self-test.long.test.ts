// `doctor --self-test --apps`, on Wine's own Notepad, Open dialog and Explorer. WordPad and a stand-in play Word and Excel.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { type Result, runChecks } from '../../src/diagnostics/doctor/check.ts'
import { type AppName, appChecks } from '../../src/diagnostics/doctor/self-test/apps/index.ts'
import { selfTestConfig } from '../../src/diagnostics/doctor/self-test/index.ts'
import { type ConfigInput, configSchema } from '../../src/index.ts'
import { cli, scratch } from '../cli/command.ts'
import { type Interceptor, interceptedConversation } from '../support/intercept.ts'
import { useSession } from '../support/session.ts'
import { useExcel } from './support/excel.ts'

const session = useSession()
const startExcel = useExcel()
const { signal } = new AbortController()

async function selfTest(app: AppName, intercept: Interceptor = () => undefined, config?: ConfigInput) {
  const converse = () => interceptedConversation(session.runtime, intercept, config)
  const { checks, removeAll } = appChecks([app], session.runtime, converse, configSchema.parse(config ?? {}), signal)
  const results: Result[] = []
  for await (const result of runChecks(checks, signal)) results.push(result)
  await removeAll()
  return results.map(({ outcome, name, detail }) => (outcome === 'pass' ? name : `${outcome} ${name}: ${detail}`))
}

function installedAs(name: string, command: string): Interceptor {
  return ({ method }) => (method === 'installedApps' ? { apps: [{ name, command }] } : undefined)
}

test('Notepad, with its Open dialog', async () => {
  const steps = ['open', 'read', 'type, saved', 'Open dialog', 'close']
  expect(await selfTest('notepad')).toEqual(steps.map((step) => `notepad: ${step}`))
})

test('Explorer', async () => {
  const steps = ['open', 'file out of view', 'rename', 'close']
  expect(await selfTest('explorer')).toEqual(steps.map((step) => `explorer: ${step}`))
})

test('Word, as played by WordPad', async () => {
  const results = await selfTest('word', installedAs('winword.exe', 'write.exe'))
  expect(results).toEqual(['word: open', 'word: find and read', 'word: close'])
})

test("Excel's stand-in, beside a workbook of the user's that stays as it is", async () => {
  const users = await startExcel()
  let file = ''
  const results = await selfTest('excel', async (request) => {
    if (request.method !== 'launch') return installedAs('excel', 'C:\\excel.exe')(request)
    file = String(request.args.file)
    return { pid: Number(await (await startExcel(file)).tell('pid')) }
  })
  const steps = ['open', 'read', 'write and undo', 'range, saved', 'close']
  expect(results).toEqual(steps.map((step) => `excel: ${step}`))
  expect([await users.tell('selection'), await users.tell('get', 'Sheet1', 'A1')]).toEqual(['Sheet1!A1', ''])
  expect(existsSync(dirname(file.replace(/^Z:/, '').replaceAll('\\', '/')))).toBe(false)
})

test('an app that the config denies is not started', async () => {
  const config = selfTestConfig(configSchema.parse({ denyApps: ['notepad'] }), 'apps')
  const noLaunch: Interceptor = ({ method }) => (method === 'launch' ? expect.unreachable() : undefined)
  const [opening, ...rest] = await selfTest('notepad', noLaunch, config)
  expect(opening).toBe('skip notepad: open: the config denies it')
  expect(rest.filter((line) => !line.startsWith('skip'))).toEqual([])
})

test('the command refuses a chat app, and --apps without the self-test', async () => {
  const chat = await cli(['doctor', '--self-test', '--apps', 'excel,wechat'], await scratch())
  expect([chat.exitCode, chat.stdout]).toEqual([2, ''])
  expect(chat.stderr).toContain('not "wechat"')
  expect((await cli(['doctor', '--apps', 'excel'], await scratch())).stderr).toContain('needs --self-test')
})
