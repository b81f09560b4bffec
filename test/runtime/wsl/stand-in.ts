import { mkdir, readdir, realpath, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Command } from '../../../src/helper/runtimes/process.ts'
import { roslynCompiler } from '../../../src/helper/runtimes/wine/tools.ts'
import { findWsl } from '../../../src/helper/runtimes/wsl/host.ts'
import { scratchFolder } from '../probe.ts'

const PROGRAMS = fileURLToPath(new URL('programs.mjs', import.meta.url))
const KERNEL = '6.6.87.2-microsoft-standard-WSL2'
const VARIABLES = {
  SystemRoot: 'D:\\Windows',
  USERPROFILE: 'D:\\Users\\张 三',
  LOCALAPPDATA: 'D:\\Users\\张 三\\AppData\\Local',
  WINDOWS_API_KEY: 'not-a-real-key',
}
const SESSION = { WSL_INTEROP: '/run/WSL/8_interop', WSLENV: 'LINUX_API_KEY', LINUX_API_KEY: 'not-a-real-key' }

export async function put(file: string, content: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  await writeFile(file, content, { mode: 0o755 })
}

/**
 * A stand-in for WSL, whose Windows is on D: and whose drives are not under /mnt. What its csc.exe builds is compiled
 * by Roslyn and runs on Linux. Given `underWine`, nothing is compiled, and the exe is that command.
 */
export async function standInWsl(underWine?: Command) {
  const root = await realpath(await scratchFolder())
  const drives = { C: join(root, 'drives', 'c'), D: join(root, 'drives', 'd') }
  const [settings, output] = [join(root, 'settings.json'), join(root, 'compiled.exe')]
  const role = (name: string) => `"${process.execPath}" "${PROGRAMS}" "${settings}" ${name}`
  const script = (name: string) => `#!/bin/sh\nexec ${role(name)} "$@"\n`
  const roslyn = roslynCompiler()
  const runtimeConfig = roslyn.args[0].replace(/dll$/, 'runtimeconfig.json')
  const { file, args, env } = underWine ?? { ...roslyn, args: ['exec', '--runtimeconfig', runtimeConfig, output] }
  const words = [...Object.entries(env).map((entry) => entry.join('=')), file, ...args].map((word) => `'${word}'`)
  const shared = underWine ? '' : `eval "set -- $(${role('environment')}) ${words.join(' ')} \\"\\$@\\""`
  const exe = `#!/bin/sh\n${shared}\nexec env -i ${underWine ? words.join(' ') : ''} "$@"\n`
  await put(
    settings,
    JSON.stringify({ drives, variables: VARIABLES, exe, roslyn: !underWine && { ...roslyn, output } }),
  )

  const framework = join(drives.D, 'Windows', 'Microsoft.NET', 'Framework64', 'v4.0.30319')
  const home = join(drives.D, 'Users', '张 三')
  await put(join(root, 'usr', 'bin', 'wslpath'), script('wslpath'))
  await put(join(drives.D, 'Windows', 'System32', 'cmd.exe'), script('cmd'))
  await put(join(drives.D, 'Windows', 'System32', 'whoami.exe'), '#!/bin/sh\necho S-1-16-8192\n')
  await put(join(framework, 'csc.exe'), script('csc'))
  for (const name of await readdir(roslyn.frameworkFolder))
    await symlink(join(roslyn.frameworkFolder, name), join(framework, name))
  for (const folder of [drives.C, join(home, 'AppData', 'Local')]) await mkdir(folder, { recursive: true })
  const wsl = findWsl(SESSION, KERNEL, root)
  for (const name of ['status', 'WSLInterop-late']) await put(join(wsl.binfmtFolder, name), 'enabled\n')
  return { root, drives, home, wsl }
}
