import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { reasonToSkip } from './support/host-install.ts'
import { computer, configWith, inRealDsh, results, useRealDsh } from './support/real-dsh.ts'

describe.skipIf(reasonToSkip)(`consent ${inRealDsh}`, () => {
  const dsh = useRealDsh()

  const save = () => computer({ action: 'click', app: dsh.fixture.title, target: 'Save' })
  const status = async () => (await dsh.fixture.state()).status

  test('where nobody can be asked, the error names an entry of allowApps, which then works', async () => {
    const [refusal] = results(await dsh.run({ config: configWith(), calls: [save()] }))
    expect(refusal).toMatch(/^Error: APPROVAL_REQUIRED: .*add ".+" to the allowApps config/s)
    expect(await status()).toBe('Ready')

    const entry = /add "(.+)" to the allowApps/.exec(refusal)[1]
    await dsh.run({ config: configWith({ allowApps: [entry] }), calls: [save()] })
    expect(await status()).toBe('Saved 1 order')
  })

  test('full access works unasked', async () => {
    await dsh.run({ config: configWith(), env: { DSH_PERMISSION_MODE: 'danger-full-access' }, calls: [save()] })

    expect(await status()).toBe('Saved 1 order')
  })

  test('read-only mode reads, and refuses a click', async () => {
    const done = await dsh.run({
      env: { DSH_PERMISSION_MODE: 'read-only' },
      calls: [computer({ action: 'observe', app: dsh.fixture.title }), save()],
    })

    expect(results(done)).toEqual([
      expect.stringContaining('button "Save"'),
      expect.stringMatching(/^Error: APP_DENIED: .*read-only mode/),
    ])
    expect(await status()).toBe('Ready')
  })

  test("the user's yes and no each come through DSH, and are asked for once", async () => {
    const user = join(dsh.folder, 'user.mjs')
    await writeFile(
      user,
      `export function apply(ctx) {
          ctx.on('approval/request', async ({ toolName, callId, reason }) => {
            console.error(JSON.stringify({ toolName, callId, reason }))
            return reason.includes('clipboard') ? 'rejected' : 'allowed-once'
          })
        }`,
    )
    const readClipboard = computer({ action: 'clipboard' })
    const done = await dsh.run({
      config: configWith(),
      patch: [{ insert: [{ id: 'user', name: pathToFileURL(user).href }] }],
      calls: [computer({ action: 'observe', app: dsh.fixture.title }), save(), readClipboard, readClipboard],
    })

    const questions = done.stderr.trim().split('\n')
    expect(questions.map((line) => JSON.parse(line))).toEqual([
      { toolName: 'computer', callId: 'call_0', reason: expect.stringMatching(/^Allow reading and operating /) },
      { toolName: 'computer', callId: 'call_2', reason: expect.stringContaining('clipboard') },
    ])
    expect(await status()).toBe('Saved 1 order')
    expect(results(done).slice(2)).toEqual(Array(2).fill(expect.stringMatching(/APP_DENIED: the user refused/)))
  })

  test("a secret reaches the app, and neither the model nor DSH's log, even when the app shows it", async () => {
    const value = 'Tr0ub4dor-and-3'
    const login = { env: 'TEST_SECRET', apps: ['Fixture.exe', 'dotnet.exe'] }
    await dsh.fixture.send('setText', { control: 'notes', text: `Wrong password: ${value}` })
    const done = await dsh.run({
      config: configWith({ allowApps: ['*'], secrets: { login } }),
      env: { TEST_SECRET: value },
      calls: [
        computer({ action: 'type', app: dsh.fixture.title, target: 'Password', secret: 'login' }),
        computer({ action: 'set_value', target: 'Customer', secret: 'login' }),
        computer({ action: 'observe', full: true }),
        computer({ action: 'read', target: 'Notes' }),
      ],
    })

    const { password, customer } = (await dsh.fixture.state()).controls
    expect([password.text, customer.text.includes(value)]).toEqual([value, false])
    for (const record of [JSON.stringify(done.request), await dsh.home.sessionLogs()]) {
      expect(record).toContain('Wrong password: <secret:login>')
      expect(record).not.toContain('Tr0ub')
    }
    expect(done.stderr).toBe('')
  })
})
