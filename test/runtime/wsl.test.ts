// No real WSL has run. These tests are on the stand-in in wsl/.

import { existsSync } from 'node:fs'
import { readdir, rm, symlink } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { createInterface } from 'node:readline'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { type Result, runChecks } from '../../src/diagnostics/doctor/check.ts'
import { installationChecks } from '../../src/diagnostics/doctor/installation.ts'
import { integrityCheckUnder } from '../../src/diagnostics/doctor/integrity.ts'
import { anonymised } from '../../src/diagnostics/doctor/privacy.ts'
import { helperBuildCommand } from '../../src/helper/build/own-helper.ts'
import { createRuntime } from '../../src/helper/runtimes/index.ts'
import { buildForWine, dotnetCommand } from '../../src/helper/runtimes/wine/runtime.ts'
import { findWsl, type Wsl } from '../../src/helper/runtimes/wsl/host.ts'
import { createWslRuntime } from '../../src/helper/runtimes/wsl/runtime.ts'
import { findWindowsSide } from '../../src/helper/runtimes/wsl/windows-side.ts'
import { configSchema } from '../../src/index.ts'
import { ownComputer } from '../support/own-computer.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { useSession } from '../support/session.ts'
import { scratchFolder } from './probe.ts'
import { put, standInWsl } from './wsl/stand-in.ts'

describe.skipIf(process.platform !== 'linux')('on a stand-in for WSL', () => {
  const session = useSession()

  function runtimeIn(wsl: Wsl, dataDir: string, sourceRoot?: string) {
    const runtime = createWslRuntime({ dataDir }, wsl, sourceRoot)
    onTestFinished(() => runtime.dispose())
    return runtime
  }

  test('WSL is known without its variables and on any kernel, and a container on its kernel is not WSL', async () => {
    const [{ root }, container] = [await standInWsl(), await scratchFolder()]

    expect(findWsl({}, '5.15.167.4-microsoft-standard-WSL2', root)).toBeDefined()
    expect(findWsl({}, '4.4.0-19041-Microsoft', root)).toBeDefined()
    expect(findWsl({ WSL_DISTRO_NAME: 'Ubuntu' }, '6.9.0-mine', root)).toBeDefined()
    expect(findWsl({}, '6.9.0-generic', root)).toBeUndefined()
    expect(findWsl({}, '5.15.167.4-microsoft-standard-WSL2', container)).toBeUndefined()
  })

  test('interop is used unless Wine is chosen, as it is for these tests', async () => {
    const { root } = await standInWsl()
    onTestFinished(() => void vi.unstubAllEnvs())
    vi.stubEnv('WSL_DISTRO_NAME', 'Ubuntu')
    vi.stubEnv('PATH', join(root, 'usr', 'bin'))
    expect(createRuntime({ dataDir: root }).kind).toBe('wine')

    vi.stubEnv('DSH_COMPUTER_WINE', undefined)
    expect(createRuntime({ dataDir: root }).kind).toBe('wsl')
    expect(createRuntime(runtimeOptions()).kind).toBe('wine')
  })

  test('paths go both ways, also through links and to files that are not there yet', async () => {
    const { root, drives, wsl } = await standInWsl()
    const { toWindowsPath, toHostPath } = runtimeIn(wsl, root)
    await symlink(drives.C, join(root, 'link'))

    expect(toWindowsPath(join(root, 'link', '新 a', 'b.csv'))).toBe('C:\\新 a\\b.csv')
    expect(toWindowsPath('/no such/12:30.txt')).toBe('\\\\wsl.localhost\\Ubuntu\\no such\\12\uf03a30.txt')
    expect(toHostPath('c:/新 a/../b.csv')).toBe(join(drives.C, 'b.csv'))
    expect(toHostPath('\\\\wsl$\\Ubuntu\\tmp\\a.csv')).toBe('/tmp/a.csv')
    expect(['Q:\\a.csv', '\\\\wsl.localhost\\Debian\\a.csv'].map(toHostPath)).toEqual([undefined, undefined])
  })

  test('interop that is off, in either way, and a drive that is not mounted are told with their remedy', async () => {
    const { root, drives, wsl } = await standInWsl()
    const failure = async (changed: Partial<Wsl> = {}) =>
      (
        await ownComputer(runtimeIn({ ...wsl, ...changed }, root))
          .conversation()
          .call({ action: 'windows' })
      ).text

    expect(await failure({ env: {} })).toMatch(
      /^UNSUPPORTED_PLATFORM: .*connect failed.*\[interop\].*DSH_COMPUTER_WINE/,
    )
    await rm(join(drives.D, 'Users'), { recursive: true })
    expect(await failure()).toMatch(/^UNSUPPORTED_PLATFORM: .*not mounted.*\[automount\]/)
    await put(join(wsl.binfmtFolder, 'WSLInterop-late'), 'disabled\n')
    expect(await failure()).toMatch(/^UNSUPPORTED_PLATFORM: .*binfmt_misc.*\[interop\]/)
  })

  test('the doctor looks at interop and at Windows, not at Wine, and keeps the name of its user out of a report', async () => {
    const { root, home, wsl } = await standInWsl()
    async function examined() {
      const patient = { config: configSchema.parse({}), dataDir: root, runtime: runtimeIn(wsl, root), wsl }
      const all = [...installationChecks(patient), integrityCheckUnder(wsl)]
      const [checks, results] = [all.filter(({ name }) => !/schema|data|build|helper/.test(name)), [] as Result[]]
      for await (const result of runChecks(checks, new AbortController().signal)) results.push(result)
      return results
    }

    const healthy = await examined()
    expect(healthy.map(({ name, outcome, detail }) => [name, outcome, basename(detail)])).toEqual([
      ['WSL', 'pass', 'Windows'],
      ['compiler', 'pass', 'csc.exe'],
      ['integrity level', 'pass', 'medium'],
    ])
    expect(anonymised({ ...healthy[0], detail: join(home, 'a') }, { host: 'no such' }).detail).toMatch(
      /Users.<user>.a$/,
    )
    await rm(join(wsl.binfmtFolder, 'WSLInterop-late'))
    expect(await examined()).toMatchObject([
      { outcome: 'fail', remedy: expect.stringMatching(/^set enabled=true under \[interop\]/) },
      { outcome: 'skip' },
      { outcome: 'skip' },
    ])
  })

  test("a program is built and kept on Windows' side, gets no key of either side, and is ended", async () => {
    const { root, home, wsl } = await standInWsl()
    await put(
      join(root, 'helper', 'Deep', 'P.cs'),
      `using System;
      class P { static void Main(string[] names) {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine(Environment.CurrentDirectory + ";" + string.Join(";", Array.ConvertAll(names, Environment.GetEnvironmentVariable)));
        System.Threading.Thread.Sleep(-1);
      } }`,
    )
    const runtime = runtimeIn(wsl, join(root, 'data'), root)

    const program = await runtime.start('helper', ['SystemRoot', 'WINDOWS_API_KEY', 'LINUX_API_KEY'])

    const { value } = await createInterface({ input: program.stdout })[Symbol.asyncIterator]().next()
    expect(value ?? (await program.exited)).toBe(`${home};D:\\Windows;;`)
    expect(await readdir(join(home, 'AppData', 'Local', 'dsh-computer', 'helper'))).toHaveLength(1)
    expect(existsSync(join(root, 'data'))).toBe(false)
    await runtime.dispose()
    expect((await program.exited).exitCode).toBeUndefined()
  })

  test('the real helper fills in a form and saves a picture on C:', async () => {
    const options = runtimeOptions()
    const helper = await buildForWine('helper', options, new AbortController().signal)
    const { root, drives, wsl } = await standInWsl(dotnetCommand(options.wineDesktop, helper, []))
    const app = await session.open()
    const conversation = ownComputer(runtimeIn(wsl, root)).conversation()
    const steps = [
      { action: 'set_value', target: 'Customer', value: '爱达' },
      { action: 'screenshot', file: 'C:\\图\\form.png' },
    ]

    const { ok, text } = await conversation.call({ action: 'batch', window_id: app.hwnd, steps })

    expect(ok, text).toBe(true)
    expect((await app.state()).controls.customer?.text).toBe('爱达')
    expect(await readdir(join(drives.C, '图'))).toEqual(['form.png'])
    expect(helperBuildCommand((await findWindowsSide(wsl)).compiler())).toMatch(
      /^'[^=]*csc\.exe' .* '\/recurse:\\\\wsl\.localhost\\Ubuntu\\.*\\helper\\\*\.cs'$/,
    )
  })
})
