import { join } from 'node:path'
import { cachedBuild } from '../../src/helper/build/cache.ts'
import type { Compiler } from '../../src/helper/build/compiler.ts'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { RuntimeOptions } from '../../src/helper/runtime.ts'
import { startProcess } from '../../src/helper/runtimes/process.ts'
import { runtimeAssemblies } from '../../src/helper/runtimes/wine/bridge.ts'
import { dotnetCommand } from '../../src/helper/runtimes/wine/runtime.ts'
import { platformCompiler } from '../build/platform.ts'
import type { App } from '../differential/app.ts'
import { appOver, questioner } from '../differential/app.ts'

const OUTPUT = 'WpfFixture.exe'
const FRAMEWORK = ['mscorlib', 'System', 'System.Core', 'System.Runtime.Serialization', 'System.Xml', 'System.Xaml']
const FORMS = ['System.Drawing', 'System.Windows.Forms']
const WPF = ['WindowsBase', 'PresentationCore', 'PresentationFramework']

/** The program in fixture/. Its controls are named in Markup.cs. */
export interface WpfApp extends App {
  /** Returns once its window's thread has stopped answering. */
  freeze(): Promise<void>
  thaw(): Promise<void>
}

/** `suite` is the folder of test/ whose fixture/ holds the program. */
export async function startWpfApp({ dataDir, wineDesktop }: RuntimeOptions, suite = 'wpf'): Promise<WpfApp> {
  const compiler = platformCompiler()
  const references = (wineDesktop ? runtimeAssemblies() : inboxAssemblies(compiler)).map((path) => `/reference:${path}`)
  const folder = await cachedBuild({
    compiler,
    assemblies: [
      { output: OUTPUT, sourceFolder: 'fixture', flags: ['/target:winexe', '/langversion:5', ...references] },
    ],
    sourceRoot: join(packageRoot(), 'test', suite),
    cacheFolder: join(dataDir, `${suite}-fixture`),
    signal: new AbortController().signal,
  })
  const file = join(folder, OUTPUT)
  const program = await startProcess(
    wineDesktop ? dotnetCommand(wineDesktop, file, []) : { file, args: [], cwd: dataDir, env: process.env },
  )
  const ask = questioner(program)
  const dispose = async (): Promise<void> => {
    program.kill()
    await program.exited
  }
  return { ...appOver(ask, dispose), freeze: () => ask('freeze'), thaw: () => ask('thaw') }
}

/** Mono's reference assemblies have no WPF, so this is for Windows alone. */
function inboxAssemblies({ frameworkFolder }: Compiler): string[] {
  return [...FRAMEWORK, ...FORMS, ...WPF.map((name) => join('WPF', name))].map((name) =>
    join(frameworkFolder, `${name}.dll`),
  )
}
