import { copyFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { toolchain } from '../../../../wine/toolchain.mjs'
import { cachedBuild } from '../../build/cache.ts'
import { packageRoot } from '../../build/package-root.ts'
import type { WineDesktop } from '../../runtime.ts'
import { modernFlags } from './bridge.ts'
import { roslynCompiler } from './tools.ts'

const OUTPUT = 'DshComputer.InApp.dll'

/**
 * Builds the part of the bridge that runs inside WPF and WinForms apps, and returns its path. Each desktop gets a copy, since no .NET
 * program would start there any more if the cache lost it.
 */
export async function installInAppPart({ prefix }: WineDesktop): Promise<string> {
  const folder = await cachedBuild({
    compiler: roslynCompiler(),
    assemblies: [
      { output: OUTPUT, sourceFolder: join('wine', 'bridge', 'InApp'), flags: ['/target:library', ...modernFlags()] },
    ],
    sourceRoot: packageRoot(),
    cacheFolder: join(toolchain().root, 'in-app'),
    signal: new AbortController().signal,
  })
  const copy = join(dirname(prefix), OUTPUT)
  await copyFile(join(folder, OUTPUT), copy)
  return copy
}
