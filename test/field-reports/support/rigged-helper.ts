import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { beforeAll } from 'vitest'
import { packageRoot } from '../../../src/helper/build/package-root.ts'
import type { Runtime } from '../../../src/helper/runtime.ts'
import { createPlatformRuntime } from '../../build/platform.ts'
import { runtimeOptions } from '../../support/runtime.ts'

/** A class that implements the interface `IUI<name>` by doing nothing, for a stand-in to override. */
async function blankClass(name: string): Promise<string> {
  const source = await readFile(join(packageRoot(), 'helper', 'Interop', 'Uia', `IUI${name}.cs`), 'utf8')
  const declared = source.replace(/\[[A-Za-z][^\]]*\]/g, '').matchAll(/([\w[\]]+) \w+\(([^()]*)\)(?=;)/g)
  const methods = [...declared].map(([signature, result, parameters]) => {
    const outputs = [...parameters.matchAll(/out (\S+) (\w+)/g)].map(([, type, out]) => `${out} = default(${type});`)
    return `public virtual ${signature} { ${outputs.join(' ')} ${result === 'void' ? '' : `return default(${result});`} }`
  })
  return `internal class Blank${name} : IUI${name} { ${methods.join('\n')} }`
}

/** Builds the helper's sources with a folder of stand-ins in place of its entry point. Gives runtimes that start that. */
export function useRiggedHelper(
  standIns = join(import.meta.dirname, 'rigged-helper'),
): (providerFailures?: number) => Runtime {
  let runtime: Runtime
  beforeAll(async () => {
    const root = await mkdtemp(join(tmpdir(), 'dsh-rigged-'))
    // It takes the fixture's place, since under Wine a helper would be started through the bridge.
    const sources = join(root, 'fixture')
    const filter = (path: string) => basename(path) !== 'Program.cs'
    await cp(join(packageRoot(), 'helper'), sources, { recursive: true, filter })
    await cp(standIns, join(sources, 'Rigged'), { recursive: true })
    const blanks = await Promise.all(
      [
        'Automation2',
        'AutomationElement',
        'AutomationCacheRequest',
        'AutomationTextPattern',
        'AutomationTextRange',
      ].map(blankClass),
    )
    await writeFile(join(sources, 'Blanks.cs'), ['using System; using DshComputer.Interop;', ...blanks].join('\n'))
    const options = runtimeOptions()
    runtime = createPlatformRuntime({ ...options, dataDir: join(options.dataDir, 'rigged') }, root)
    return async () => {
      await runtime.dispose()
      await rm(root, { recursive: true, force: true, maxRetries: 5 })
    }
  })
  return (providerFailures = 0) => ({
    kind: runtime.kind,
    toWindowsPath: (path) => runtime.toWindowsPath(path),
    dispose: () => runtime.dispose(),
    start: () => runtime.start('fixture', [String(providerFailures)]),
  })
}
