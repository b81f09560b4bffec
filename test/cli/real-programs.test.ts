import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { wineEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { runtimeOptions, testRuntime } from '../support/runtime.ts'
import { cli, converse, onSharedDesktop, scratch } from './command.ts'

test('text typed into Notepad is saved through its Save dialog', async () => {
  const folder = await scratch()
  const file = join(folder, '备忘 note.txt')
  const text = 'Dear Ada,\n\t请放在门口。"café" 😀\nThe end'
  const run = converse(cli(['run', '--json', ...(await onSharedDesktop())], folder))

  await run.ok({ action: 'launch', app: 'notepad' })
  // The Notepad of Windows 11 reopens the user's last document.
  await run.ok({ action: 'key', key: 'ctrl+n' })
  await run.ok({ action: 'type', text })
  await run.ok({ action: 'key', key: 'ctrl+s', expect: 'Encoding' })
  await run.ok({ action: 'set_value', target: 'combobox:Encoding', value: 'UTF-8*' })
  await run.ok({ action: 'set_value', target: 'File name', value: testRuntime().toWindowsPath(file) })
  await run.ok({ action: 'click', target: 'button:Save' })
  await run.ok({ action: 'wait', until: 'window', app: '备忘 note' })
  await run.ok({ action: 'window', op: 'close' })

  expect(await run.end()).toBe(0)
  expect(new TextDecoder().decode(await readFile(file))).toBe(text.replaceAll('\n', '\r\n'))
})

test('a setting is changed in winecfg', async ({ skip }) => {
  const { wineDesktop } = runtimeOptions()
  if (!wineDesktop) return skip('winecfg is part of Wine')
  const reg = (verb: string, ...rest: string[]) =>
    execa('wine', ['reg', verb, 'HKCU\\Software\\Wine\\X11 Driver', '/v', 'GrabFullscreen', ...rest], {
      env: wineEnvironment(wineDesktop),
      extendEnv: false,
      reject: false,
    })
  onTestFinished(async () => void (await reg('delete', '/f')))
  expect((await reg('query')).stdout).not.toContain('REG_SZ')
  const calls = [
    { action: 'launch', app: 'winecfg' },
    { action: 'select', target: 'Graphics' },
    { action: 'toggle', target: 'Automatically capture the mouse*', value: true },
    { action: 'click', target: 'OK' },
  ]

  const { exitCode, stdout } = await cli(['run', ...(await onSharedDesktop())], await scratch(), {
    input: calls.map((call) => JSON.stringify(call)).join('\n'),
  })

  expect(exitCode, stdout).toBe(0)
  await expect.poll(async () => (await reg('query')).stdout).toMatch(/GrabFullscreen\s+REG_SZ\s+Y/)
})
