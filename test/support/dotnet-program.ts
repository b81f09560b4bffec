import { basename, join } from 'node:path'
import { cachedBuild } from '../../src/helper/build/cache.ts'
import type { Compiler } from '../../src/helper/build/compiler.ts'
import type { RuntimeOptions } from '../../src/helper/runtime.ts'
import { startProcess } from '../../src/helper/runtimes/process.ts'
import { runtimeAssemblies } from '../../src/helper/runtimes/wine/bridge.ts'
import { dotnetCommand } from '../../src/helper/runtimes/wine/runtime.ts'
import { platformCompiler } from '../build/platform.ts'
import type { Ask } from '../differential/app.ts'
import { questioner } from '../differential/app.ts'

const FRAMEWORK = ['mscorlib', 'System', 'System.Core', 'System.Runtime.Serialization', 'System.Xml', 'System.Xaml']
const FORMS = ['System.Drawing', 'System.Windows.Forms']
const WPF = ['WindowsBase', 'PresentationCore', 'PresentationFramework']

export interface DotnetProgram {
  readonly ask: Ask
  dispose(): Promise<void>
}

/** Builds and starts the C# program in the folder `fixture` of `sourceRoot`. It may use WPF and WinForms. */
export async function startDotnetProgram(
  { dataDir, wineDesktop }: RuntimeOptions,
  sourceRoot: string,
  output: string,
): Promise<DotnetProgram> {
  const compiler = platformCompiler()
  const references = (wineDesktop ? runtimeAssemblies() : inboxAssemblies(compiler)).map((path) => `/reference:${path}`)
  const folder = await cachedBuild({
    compiler,
    assemblies: [{ output, sourceFolder: 'fixture', flags: ['/target:winexe', '/langversion:5', ...references] }],
    sourceRoot,
    cacheFolder: join(dataDir, `${basename(sourceRoot)}-fixture`),
    signal: new AbortController().signal,
  })
  const file = join(folder, output)
  const program = await startProcess(
    wineDesktop ? dotnetCommand(wineDesktop, file, []) : { file, args: [], cwd: dataDir, env: process.env },
  )
  return {
    ask: questioner(program),
    async dispose() {
      program.kill()
      await program.exited
    },
  }
}

/** Mono's reference assemblies have no WPF, so this is for Windows alone. */
function inboxAssemblies({ frameworkFolder }: Compiler): string[] {
  const names = [...FRAMEWORK, ...FORMS, ...WPF.map((name) => join('WPF', name))]
  return names.map((name) => join(frameworkFolder, `${name}.dll`))
}
