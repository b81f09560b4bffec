import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { blockedError, vanishedError } from '../build/blocked.ts'
import { cachedBuild } from '../build/cache.ts'
import type { Compiler } from '../build/compiler.ts'
import { inboxCompiler } from '../build/inbox-compiler.ts'
import { ownHelper } from '../build/own-helper.ts'
import { packageRoot } from '../build/package-root.ts'
import { programAssembly } from '../build/programs.ts'
import { HelperError } from '../helper-error.ts'
import type { ProgramName, RunningProgram, Runtime, RuntimeOptions } from '../runtime.ts'
import { startProcess } from './process.ts'
import { ProgramGroup } from './program-group.ts'
import { windowsEnvironment } from './windows-environment.ts'

/** `sourceRoot` and `hostEnv` let tests build other sources, with a stand-in for the Windows folder. */
export function createWindowsRuntime(
  options: RuntimeOptions,
  sourceRoot?: string,
  hostEnv: NodeJS.ProcessEnv = process.env,
): Runtime {
  const programs = new ProgramGroup()
  return {
    kind: 'windows',
    start: (program, args = []) =>
      programs.add(async (signal) => {
        const env = windowsEnvironment(hostEnv)
        const home = existsSync(homedir()) ? homedir() : tmpdir()
        const setup = { ...options, env, home, sourceRoot, buildFolder: options.dataDir }
        return startOnWindows({ ...setup, compiler: () => inboxCompiler(env) }, program, args, signal)
      }),
    toWindowsPath: (path) => resolve(path),
    toHostPath: (path) => resolve(path),
    dispose: () => programs.dispose(),
  }
}

interface WindowsSetup extends RuntimeOptions {
  readonly env: NodeJS.ProcessEnv
  /** Windows locks a process's working folder, and launched apps inherit it: so this is one that is never deleted. */
  readonly home: string
  readonly buildFolder: string
  readonly sourceRoot: string | undefined
  compiler(): Compiler
}

/** Builds the program with the compiler of Windows unless it is cached, and starts it. */
export async function startOnWindows(
  setup: WindowsSetup,
  program: ProgramName,
  args: readonly string[],
  signal: AbortSignal,
): Promise<RunningProgram> {
  const { env, home: cwd, sourceRoot = packageRoot() } = setup
  const cacheFolder = resolve(setup.buildFolder, program)
  const compiled = async (): Promise<string> => {
    const compiler = setup.compiler()
    const assembly = programAssembly(program, compiler)
    const folder = await cachedBuild({ compiler, assemblies: [assembly], sourceRoot, cacheFolder, signal })
    return join(folder, assembly.output)
  }
  // The user's own is started where it is, since a policy may allow it by its path.
  const file = ownHelper(program, setup) ?? (await compiled())
  // Hiding the fixture would hide its main window, not just a console. Unless it is detached, the helper is ended
  // together with a killed host, or under WSL by Ctrl+C, before it can release the keys that it holds.
  const isHelper = program === 'helper'
  return startProcess({ file, args, cwd, env, windowsHide: isHelper, detached: isHelper }).catch((error) => {
    throw startError(file, cacheFolder, error)
  })
}

function startError(file: string, cacheFolder: string, error: NodeJS.ErrnoException): HelperError {
  if (!existsSync(file)) return vanishedError(basename(file), cacheFolder)
  return blockedError(file, error) ?? new HelperError('INTERNAL', `${file} did not start: ${error.message}`)
}
