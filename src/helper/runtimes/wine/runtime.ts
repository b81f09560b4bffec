import { join, resolve } from 'node:path'
import { cachedBuild } from '../../build/cache.ts'
import { ownHelper } from '../../build/own-helper.ts'
import { packageRoot } from '../../build/package-root.ts'
import { programAssembly } from '../../build/programs.ts'
import type { ProgramName, Runtime, RuntimeOptions, WineDesktop } from '../../runtime.ts'
import { type Command, startProcess } from '../process.ts'
import { ProgramGroup } from '../program-group.ts'
import { bridgeAssembly } from './bridge.ts'
import { startWineDesktop } from './desktop.ts'
import { toWinePath, wineEnvironment } from './environment.ts'
import { fromWinePath, keptDrive } from './paths.ts'
import type { OwnedWineDesktop } from './supervisor.ts'
import { requireCommands, roslynCompiler, windowsDotnet } from './tools.ts'

/** `sourceRoot` lets tests build other sources. */
export function createWineRuntime(options: RuntimeOptions, sourceRoot?: string): Runtime {
  const programs = new ProgramGroup()
  let ownDesktop: Promise<OwnedWineDesktop> | undefined

  async function desktop(): Promise<WineDesktop> {
    if (options.wineDesktop) return options.wineDesktop
    ownDesktop ??= startWineDesktop({ keptDrive: keptDrive(options.dataDir) }).catch((error) => {
      ownDesktop = undefined
      throw error
    })
    return ownDesktop
  }

  return {
    kind: 'wine',
    start: (program, args = []) =>
      programs.add(async (signal) => {
        requireCommands('wine')
        const building = buildForWine(program, options, signal, sourceRoot)
        const starting = desktop()
        // Neither may still be under way when a failure of the other is reported.
        await Promise.allSettled([building, starting])
        // A fault of the data folder fails both, and the build explains it better.
        const exe = await building
        // The helper's code is compiled once, as .NET Framework does it, and not again in the middle of its first calls.
        const config = program === 'helper' ? 'helper.runtimeconfig.json' : undefined
        return startProcess(dotnetCommand(await starting, exe, args, config))
      }),
    toWindowsPath: toWinePath,
    toHostPath: (path) => fromWinePath(options, path),
    async dispose() {
      await programs.dispose()
      await (await ownDesktop)?.stop()
    },
  }
}

/** Resolves to the exe to start. Missing tools are thrown at once, so that no desktop is started in vain. */
export function buildForWine(
  program: ProgramName,
  options: RuntimeOptions,
  signal: AbortSignal,
  sourceRoot = packageRoot(),
): Promise<string> {
  const compiler = roslynCompiler()
  // The bridge hosts the helper, so the user's own is copied beside it.
  const assembly = { ...programAssembly(program, compiler), prebuilt: ownHelper(program, options) }
  const bridge = program === 'helper' ? bridgeAssembly(assembly) : undefined
  const assemblies = bridge ? [assembly, bridge] : [assembly]
  const cacheFolder = resolve(options.dataDir, program)
  return cachedBuild({ compiler, assemblies, sourceRoot, cacheFolder, signal }).then((folder) =>
    join(folder, (bridge ?? assembly).output),
  )
}

/** Runs an exe that was built for .NET Framework on the Windows .NET runtime, since Debian's Wine has no Mono. */
export function dotnetCommand(
  desktop: WineDesktop,
  exe: string,
  args: readonly string[],
  config = 'runtimeconfig.json',
): Command {
  const runtimeConfig = toWinePath(join(packageRoot(), 'wine', config))
  return {
    file: 'wine',
    args: [windowsDotnet(), 'exec', '--runtimeconfig', runtimeConfig, toWinePath(exe), ...args],
    cwd: join(desktop.prefix, 'drive_c'),
    env: wineEnvironment(desktop),
  }
}
