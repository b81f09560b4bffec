import { writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { actions } from '../../src/desktop/actions/index.ts'
import { type Check, type Result, runChecks } from '../../src/diagnostics/doctor/check.ts'
import { checkSchema } from '../../src/diagnostics/doctor/installation.ts'
import { judgeIntegrity } from '../../src/diagnostics/doctor/integrity.ts'
import { anonymised, withoutScreenText } from '../../src/diagnostics/doctor/privacy.ts'
import { selfTestChecks } from '../../src/diagnostics/doctor/self-test/index.ts'
import { interceptedConversation } from '../support/intercept.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import { cli, fileWith, onSharedDesktop, scratch } from './command.ts'

const session = useSession()
const { signal } = new AbortController()

async function resultsOf(checks: Check[]): Promise<Result[]> {
  const results = []
  for await (const result of runChecks(checks, signal)) results.push(result)
  return results
}

test('the self-test passes every action, gives the clipboard back and names nothing personal', async () => {
  const bystander = await session.open({ page: 'form', title: 'Private diary' })
  await bystander.send('clipboard', { text: 'what the user copied' })

  const { stdout, stderr, exitCode } = await cli(
    ['doctor', '--self-test', ...(await onSharedDesktop())],
    await scratch(),
  )

  expect(exitCode, stdout).toBe(0)
  expect(stderr).toContain('takes the mouse')
  for (const { name } of actions) expect(stdout).toMatch(new RegExp(`^pass  (expand, )?${name}\\b.* \\d+ ms`, 'm'))
  for (const text of ['Private diary', 'user copied', homedir(), runtimeOptions().dataDir])
    expect(stdout).not.toContain(text)
  expect((await bystander.send('clipboard', {})).text).toBe('what the user copied')
}, 300_000)

test('an action that answers ok and does nothing fails its check, and the next check still runs', async () => {
  const deaf = () => interceptedConversation(session.runtime, ({ args }) => (args.op === 'press' ? {} : undefined))
  const checks = selfTestChecks(session.runtime, deaf, signal).filter(({ name }) =>
    ['click', 'set_value: text'].includes(name),
  )

  expect(await resultsOf(checks)).toMatchObject([
    { name: 'click', outcome: 'fail', detail: expect.stringContaining('the window did not get it') },
    { name: 'set_value: text', outcome: 'pass' },
  ])
})

test('a bad config and an unwritable data folder each get a remedy', async () => {
  const home = join(await scratch(), 'a file')
  await writeFile(home, '')
  const config = await fileWith('{"apiKey": sk-1234}')

  const { stdout, exitCode } = await cli(['doctor', '--config', config], await scratch(), { env: { DSH_HOME: home } })

  expect(stdout).toMatch(/^FAIL {2}config .*\n +Remedy: correct the file/m)
  expect(stdout).toMatch(/^FAIL {2}data folder .*\n +Remedy: make .* writable/m)
  expect(stdout).toMatch(/^pass {2}compiler /m)
  expect(stdout).toMatch(/^skip {2}helper .*needs build/m)
  expect(stdout).not.toContain('sk-1234')
  expect(exitCode).toBe(1)
})

test('a config in another encoding fails its check', async () => {
  const home = await fileWith('')
  const config = await fileWith(Buffer.from('{"denyApps":["café"]}', 'latin1'))

  const { stdout } = await cli(['doctor', '--config', config], await scratch(), { env: { DSH_HOME: home } })

  expect(stdout).toMatch(/^FAIL {2}config .*encoding is not UTF-8/m)
})

test('a missing compiler, and missing Wine, each get a remedy', async ({ skip }) => {
  if (process.platform === 'win32') skip('Node itself needs the Windows folder, so the compiler cannot be hidden')
  const empty = await scratch()
  const env = { PATH: empty, DSH_COMPUTER_TOOLCHAIN: empty }

  const { stdout, exitCode } = await cli(['doctor'], empty, { env })

  for (const name of ['compiler', 'Wine'])
    expect(stdout).toMatch(new RegExp(`^FAIL  ${name} .*\\n +Remedy: run "npm run setup"`, 'm'))
  expect(exitCode).toBe(1)
})

test('the command that doctor prints builds a helper that helperPath starts', async () => {
  const folder = await scratch()
  const helperPath = join(folder, 'ComputerUseHelper.exe')
  const config = await fileWith(JSON.stringify({ helperPath, wineDesktop: runtimeOptions().wineDesktop }))
  const missing = await cli(['doctor', '--config', config], await scratch())
  expect(missing.stdout).toMatch(/^FAIL {2}build .*helperPath names .*ENOENT/m)

  await execa(missing.stdout.split('\n').at(-1) ?? '', { shell: true, cwd: folder })

  const { stdout, exitCode } = await cli(['run', '--config', config], await scratch(), { input: '{"action":"status"}' })
  expect(exitCode, stdout).toBe(0)
})

test('a check that hangs is a failure, and stops no other', async () => {
  const hangs = { name: 'hangs', deadlineMs: 1, run: () => new Promise(() => {}) }

  expect(await resultsOf([hangs, { name: 'next', run: () => {} }])).toMatchObject([
    { outcome: 'fail' },
    { outcome: 'pass' },
  ])
})

test('a low or unknown integrity level fails', () => {
  expect(judgeIntegrity('Everyone S-1-1-0\nLabel S-1-16-8192')).toBe('medium')
  expect(() => judgeIntegrity('Label S-1-16-4096')).toThrow('low')
  expect(() => judgeIntegrity('')).toThrow('did not give')
})

test('a schema with a union fails', () => {
  const schema = { type: 'object', additionalProperties: false, properties: { key: { type: ['string', 'array'] } } }

  expect(() => checkSchema(schema)).toThrow('call.key has no single type')
})

test('names, paths and quoted titles are taken out of a failure', () => {
  const result = {
    name: '',
    outcome: 'fail',
    ms: 0,
    detail: 'c:/users/ADA/x of Ada, Canada',
    remedy: 'C:\\Users\\Ada',
  } as const

  expect(anonymised(result, { user: 'Ada', home: 'C:\\Users\\Ada' })).toMatchObject({
    detail: '<home>/x of <user>, Canada',
    remedy: '<home>',
  })
  expect(withoutScreenText('OBSCURED: window 5 "My \\"diary\\"" covers it. Next: move it\n[1] text "Dear"')).toBe(
    'OBSCURED: window 5 "..." covers it.',
  )
})
