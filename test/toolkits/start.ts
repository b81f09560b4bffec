import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { execa } from 'execa'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { WineDesktop } from '../../src/helper/runtime.ts'
import { toWinePath, wineEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import { toolchain } from '../../wine/toolchain.mjs'

export const PROGRAMS = join(packageRoot(), 'test', 'toolkits', 'programs')

export interface Started {
  dispose(): Promise<void>
}

export interface Form extends Started {
  /** The program's own data, as it last wrote it. */
  data(): Promise<Record<string, string>>
}

export function startOnWine(desktop: WineDesktop, exe: string, ...args: string[]): Started {
  const options = { env: wineEnvironment(desktop), extendEnv: false, stdio: 'ignore', reject: false } as const
  const program = execa('wine', [exe, ...args], { ...options, cwd: join(desktop.prefix, 'drive_c') })
  return {
    async dispose() {
      program.kill('SIGKILL')
      await program
    },
  }
}

/** Runs one of the Tcl or Java sources in `programs`, which writes `name=value` lines to `file`. */
export function startForm(desktop: WineDesktop, source: string, file: string): Form {
  const { wish, javaw } = toolchain()
  const paths = [join(PROGRAMS, source), file].map(toWinePath)
  return {
    ...startOnWine(desktop, source.endsWith('.tcl') ? wish : javaw, ...paths),
    async data() {
      const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n').filter(Boolean)
      return Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2)))
    },
  }
}
