import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import { ownComputer } from '../support/own-computer.ts'
import { findColour } from '../support/pictures.ts'
import { eventsOf, useSession } from '../support/session.ts'

const session = useSession()
const RED = [255, 0, 0]
const withConfig = (config) => ownComputer(session.runtime, config).conversation()

it("denies DSH's own window but not its app's other windows, unless listed", async () => {
  const [host, other] = [
    await session.open({ title: 'My chat - DeepSeek Harness' }),
    await session.open({ page: 'form', x: 800 }),
  ]
  const click = { action: 'click', window_id: host.hwnd, target: 'Save' }
  expect(await session.fails('APP_DENIED', click)).toContain(`add "dsh" to the allowApps config`)
  await session.ok({ action: 'observe', window_id: other.hwnd })
  expect((await withConfig({ allowApps: ['*'] }).call(click)).code).toBe('APP_DENIED')
  expect(await eventsOf(host, 'save')).toEqual([])
  expect((await withConfig({ allowApps: ['dsh'] }).call(click)).ok).toBe(true)
})

it('checks again when a window becomes a denied one in the middle of a batch or a conversation', async () => {
  const app = await session.start()
  await app.send('setText', { text: 'DeepSeek Harness' })
  await session.fails('APP_DENIED', { action: 'batch', steps: [{ action: 'type', text: 'yes' }] })
  expect((await app.state()).characters).toBe('')
})

it('blanks a denied window in a picture of the whole screen', async () => {
  const app = await session.open({ title: 'Payroll 2026' })
  const screen = { action: 'screenshot', app: 'screen' }
  await expect.poll(async () => findColour((await session.call(screen)).image, RED)).toBeDefined()
  await session.open({ page: 'form', x: 800 })
  const denying = withConfig({ denyApps: ['payroll'], allowApps: ['*'] })
  expect(findColour((await denying.call(screen)).image, RED)).toBeUndefined()
  const { x, y } = (await app.state()).controls.canvas.bounds
  expect((await denying.call({ action: 'click', app: 'screen', space: 'screen', x: x + 50, y: y + 50 })).code).toBe(
    'APP_DENIED',
  )
})

it.skipIf(process.platform === 'win32')(
  'denies the real Run box and a real console (a test must not open them on a real desktop)',
  async () => {
    const helper = new HelperClient(session.runtime, { timeoutMs: 30_000, idleMs: 60_000 })
    onTestFinished(() => helper.dispose())
    const windowWhere = async (test) => {
      await expect.poll(async () => (await helper.request('windows', {})).windows.some(test)).toBe(true)
      return (await helper.request('windows', {})).windows.find(test)
    }
    await helper.request('launch', { command: 'wineconsole.exe' })
    const terminal = await windowWhere(({ className }) => /console/i.test(className))
    expect(await session.fails('APP_DENIED', { action: 'type', window_id: terminal.id, text: 'dir' })).toContain(
      'terminal',
    )
    await helper.request('window', { window: terminal.id, op: 'close' })

    await session.ok({ action: 'launch', app: 'taskmgr' })
    const opened = await session.ok({ action: 'menu', target: 'File > New Task (Run...)' })
    const runBox = await windowWhere((window) => window.runBox)
    expect(opened).not.toContain('button "OK"')
    expect(await session.fails('APP_DENIED', { action: 'type', text: 'calc' })).toContain('the Run box')
    await helper.request('window', { window: runBox.id, op: 'close' })
    await expect.poll(() => session.ok({ action: 'windows' })).not.toContain(String(runBox.id))
    await session.ok({ action: 'window', op: 'close' })
  },
)

it('launch starts no terminal, command-line program, path or script', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'launch-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [script, proof] = [join(folder, 'run.bat'), join(folder, 'ran.txt')]
  writeFileSync(script, `echo ran > "${session.runtime.toWindowsPath(proof)}"\r\n`)
  const calls = [
    { app: 'cmd' },
    { app: 'hostname' },
    { app: 'C:\\Windows\\notepad.exe' },
    { app: script },
    { file: script },
    { app: 'explorer', file: script },
  ]
  for (const call of calls)
    expect(await session.fails('APP_DENIED', { action: 'launch', ...call })).toContain('dispatch=not_sent')
  expect(await session.ok({ action: 'launch', app: 'notepad', file: script })).toContain('echo ran')
  await session.ok({ action: 'window', op: 'close' })
  expect(existsSync(proof)).toBe(false)

  const allowing = withConfig({ allowApps: ['c:/windows/notepad.exe'] })
  expect((await allowing.call({ action: 'launch', app: 'C:\\Windows\\notepad.exe' })).text).toMatch(/^ok launch/)
  await allowing.call({ action: 'window', op: 'close' })
})

it('keys cannot follow a shortcut that opens a window of the shell', async () => {
  for (const key of ['win+r c m d Return', 'ctrl+Escape c m d', 'alt+Tab Delete'])
    await session.fails('INVALID_ARGUMENT', { action: 'key', key })
})

it('a denied clipboard cannot be read by pasting it either', async () => {
  const app = await session.open()
  const denying = withConfig({ denyApps: ['clipboard'] })
  for (const call of [{ action: 'clipboard' }, { action: 'key', window_id: app.hwnd, key: 'ctrl+v' }])
    expect((await denying.call(call)).code).toBe('APP_DENIED')
  expect((await app.state()).keys).toEqual([])
})
