import { once } from 'node:events'
import { mkdir, readdir, readFile, readlink, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { build } from 'esbuild'
import { execa } from 'execa'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import { startWineDesktop } from '../../src/helper/runtimes/index.ts'
import { installSystem } from '../../src/helper/runtimes/wine/drive.ts'
import { displayEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { probeRuntime, scratchFolder, startProbe } from './probe.ts'

afterEach(() => vi.unstubAllEnvs())

/** The live processes whose command line or environment names `folder`. */
async function processesUsing(folder: string): Promise<string[]> {
  const read = (pid: string, file: string) => readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '')
  const found = []
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    if (`${await read(pid, 'cmdline')}${await read(pid, 'environ')}`.includes(folder)) found.push(pid)
  }
  return found
}

/** Makes desktops appear in a folder of their own, so that whatever they leave behind can be seen. */
async function privateTemporaryFolder(): Promise<string> {
  const folder = await scratchFolder()
  vi.stubEnv('TMPDIR', folder)
  return folder
}

describe.skipIf(process.platform !== 'linux')('Wine desktops (Linux only)', () => {
  test('a desktop has the size and scale asked for', async () => {
    const wineDesktop = await startWineDesktop({ dpi: 144, size: { width: 1600, height: 900 } })
    onTestFinished(() => wineDesktop.stop())
    const probe = await startProbe(await probeRuntime({ ...runtimeOptions(), wineDesktop }))

    expect(await probe.ask('screen')).toBe('1600x900@144')
  })

  test('the system font loads, and Chinese is drawn as glyphs, not as boxes', async () => {
    const probe = await startProbe(await probeRuntime(runtimeOptions()))

    expect(await probe.ask('font')).toBe('Tahoma')
    for (const font of ['Tahoma', 'MS Shell Dlg', 'Microsoft Sans Serif', 'SimSun', 'Microsoft YaHei']) {
      expect(await probe.ask(`ink ${font}|保`), font).not.toBe(await probe.ask(`ink ${font}|存`))
    }
  })

  test("a user's folders are not links out of the prefix", async () => {
    const users = join(runtimeOptions().wineDesktop?.prefix ?? '', 'drive_c', 'users')
    const entries = await readdir(users, { recursive: true, withFileTypes: true })

    expect(entries.map((entry) => entry.name)).toContain('Documents')
    const links = entries.filter((entry) => entry.isSymbolicLink())
    expect(await Promise.all(links.map((link) => readlink(join(link.parentPath, link.name))))).toEqual([])
  })

  test('the desktop, and an app that the helper launched, outlive the helper', async () => {
    const runtime = await probeRuntime({ dataDir: runtimeOptions().dataDir })
    const first = await startProbe(runtime, 'helper')
    const desktop = await first.ask('desktop')
    first.kill()
    await first.exited

    const second = await startProbe(runtime, 'helper')
    expect(await second.ask('desktop')).toBe(desktop)
    const notepad = await second.ask('launch notepad.exe')
    second.kill()
    await second.exited

    expect(await (await startProbe(runtime, 'helper')).ask(`running ${notepad}`)).toBe('True')
  })

  test('two runtimes have a desktop each, and one can end without the other', async () => {
    const { dataDir } = runtimeOptions()
    const [one, other] = [await probeRuntime({ dataDir }), await probeRuntime({ dataDir })]
    const [first, second] = await Promise.all([startProbe(one), startProbe(other)])
    expect(await first.ask('env DISPLAY')).not.toBe(await second.ask('env DISPLAY'))

    await one.dispose()
    expect(await second.ask('screen')).toBe('1280x800@96')
  })

  test('what is saved on C: is there for the next run, and in the data folder', async () => {
    const dataDir = await scratchFolder()
    const paths = ['C:\\报告.txt', 'C:\\users\\Public\\Documents\\a.txt']
    const runtime = await probeRuntime({ dataDir })
    const first = await startProbe(runtime)
    for (const path of paths) await first.ask(`save ${path}`)
    await runtime.dispose()

    expect(await readFile(join(dataDir, 'drive_c', '报告.txt'), 'utf8')).toBe('saved')
    expect((await stat(join(dataDir, 'drive_c'))).mode & 0o077).toBe(0)
    const second = await startProbe(await probeRuntime({ dataDir }))
    for (const path of paths) expect(await second.ask(`read ${path}`)).toBe('saved')
  })

  test("another version of Wine replaces its own files on C:, and leaves the user's", async () => {
    const folder = await scratchFolder()
    const drive = join(folder, 'drive')
    const files = ['a.dll', 'a.exe']
    for (const version of ['old', 'new']) {
      await mkdir(join(folder, version, 'windows', 'Fonts'), { recursive: true })
      for (const file of files) await writeFile(join(folder, version, 'windows', file), version)
    }
    await installSystem(join(folder, 'old'), drive)
    await writeFile(join(drive, 'windows', 'mine.txt'), 'mine')
    await Promise.all([installSystem(join(folder, 'new'), drive), installSystem(join(folder, 'new'), drive)])

    const contents = [...files, 'mine.txt'].map((file) => readFile(join(drive, 'windows', file), 'utf8'))
    expect(await Promise.all(contents)).toEqual(['new', 'new', 'mine'])
  })

  test('the X server admits only a client that has its cookie, which only this user can read', async () => {
    const env = displayEnvironment(runtimeOptions().wineDesktop)
    const connects = async (XAUTHORITY: string) =>
      !(await execa('xdotool', ['getmouselocation'], { env: { ...env, XAUTHORITY }, reject: false })).failed

    expect([await connects(env.XAUTHORITY), await connects('/dev/null')]).toEqual([true, false])
    expect((await stat(env.XAUTHORITY)).mode & 0o077).toBe(0)
  })

  test('dispose leaves no process and no file, even of a launched app', async () => {
    const runtime = await probeRuntime({ dataDir: runtimeOptions().dataDir })
    const folder = await privateTemporaryFolder()
    await (await startProbe(runtime)).ask('launch notepad.exe')
    expect(await processesUsing(folder)).not.toEqual([])
    const [desktop] = await readdir(folder)
    // Debian's Wine names the folder of its socket here; other builds have no such file.
    const socketFolder = await readFile(join(folder, desktop, 'prefix', 'wineserver'), 'utf8').catch(() => undefined)

    await runtime.dispose()
    expect(await readdir('/tmp')).not.toContain(socketFolder)
    expect(await processesUsing(folder)).toEqual([])
    expect(await readdir(folder)).toEqual([])
  })

  test.each(['is killed with its whole process group', 'ends without stopping it'])(
    'nothing is left when the process that started a desktop %s',
    async (fate) => {
      const host = join(packageRoot(), 'node_modules', '.cache', `desktop-host-${process.pid}.mjs`)
      onTestFinished(() => rm(host))
      await build({
        entryPoints: [join(import.meta.dirname, 'programs', 'desktop-host.ts')],
        outfile: host,
        bundle: true,
        format: 'esm',
        platform: 'node',
        packages: 'external',
      })
      const folder = await privateTemporaryFolder()
      const child = execa(process.execPath, [host], { detached: true, reject: false })
      onTestFinished(() => void child.kill('SIGKILL'))
      const [line] = await once(child.stdout, 'data')
      const { prefix, display } = JSON.parse(line)
      const socket = `/tmp/.X11-unix/X${display.slice(1)}`
      const { ctimeMs } = await stat(socket)
      expect(dirname(dirname(prefix))).toBe(folder)

      if (fate.includes('killed')) process.kill(-Number(child.pid), 'SIGKILL')
      else child.stdin.end()
      await child
      await expect.poll(() => processesUsing(folder)).toEqual([])
      expect(await readdir(folder)).toEqual([])
      // Another run may have taken the display's number since.
      expect((await stat(socket).catch(() => undefined))?.ctimeMs).not.toBe(ctimeMs)
    },
  )

  test('the bridge gets its switch for counting calls', async () => {
    vi.stubEnv('DSH_COMPUTER_BRIDGE_COUNTS', 'counts.txt')
    const probe = await startProbe(await probeRuntime(runtimeOptions()), 'helper')

    expect(await probe.ask('env DSH_COMPUTER_BRIDGE_COUNTS')).toBe('counts.txt')
  })

  test.each(['DSH_COMPUTER_TOOLCHAIN', 'PATH'])('an empty %s is answered with the set-up command', async (variable) => {
    const runtime = await probeRuntime(runtimeOptions())
    vi.stubEnv(variable, await scratchFolder())

    await expect(runtime.start('helper')).rejects.toMatchObject({
      code: 'HELPER_BUILD_FAILED',
      details: { next: expect.stringContaining('npm run setup') },
    })
  })

  test('a desktop that cannot start says why, and is tried again at the next start', async () => {
    const runtime = await probeRuntime({ dataDir: runtimeOptions().dataDir })
    const missing = join(await scratchFolder(), 'missing')
    vi.stubEnv('TMPDIR', missing)
    await expect(runtime.start('fixture')).rejects.toMatchObject({
      code: 'HELPER_BUILD_FAILED',
      message: expect.stringContaining('No such file or directory'),
    })

    vi.unstubAllEnvs()
    expect(await (await startProbe(runtime)).ask('screen')).toBe('1280x800@96')
  })
})
