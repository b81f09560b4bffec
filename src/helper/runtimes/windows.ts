import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { blockedError, vanishedError } from '../build/blocked.ts'
import { cachedBuild } from '../build/cache.ts'
import { inboxCompiler } from '../build/inbox-compiler.ts'
import { ownHelper } from '../build/own-helper.ts'
import { packageRoot } from '../build/package-root.ts'
import { programAssembly } from '../build/programs.ts'
import { HelperError } from '../helper-error.ts'
import type { Runtime, RuntimeOptions } from '../runtime.ts'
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
        const cacheFolder = resolve(options.dataDir, program)
        const compiled = async (): Promise<string> => {
          const compiler = inboxCompiler(env)
          const assembly = programAssembly(program, compiler)
          const root = sourceRoot ?? packageRoot()
          const folder = await cachedBuild({ compiler, assemblies: [assembly], sourceRoot: root, cacheFolder, signal })
          return join(folder, assembly.output)
        }
        // The user's own is started where it is, since a policy may allow it by its path.
        const file = ownHelper(program, options) ?? (await compiled())
        // Windows locks a process's working folder, and launched apps inherit it: never use one that gets deleted.
        const cwd = existsSync(homedir()) ? homedir() : tmpdir()
        // Hiding the fixture would hide its main window, not just a console. Unless it is detached, Windows ends
        // the helper together with a killed host, before it can release the keys that it holds.
        const isHelper = program === 'helper'
        return startProcess({ file, args, cwd, env, windowsHide: isHelper, detached: isHelper }).catch((error) => {
          throw startError(file, cacheFolder, error)
        })
      }),
    toWindowsPath: (path) => resolve(path),
    toHostPath: (path) => resolve(path),
    dispose: () => programs.dispose(),
  }
}

function startError(file: string, cacheFolder: string, error: NodeJS.ErrnoException): HelperError {
  if (!existsSync(file)) return vanishedError(basename(file), cacheFolder)
  return blockedError(file, error) ?? new HelperError('INTERNAL', `${file} did not start: ${error.message}`)
}
