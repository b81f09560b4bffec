import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { windowsDotnetVersion } from '../../../../wine/toolchain.mjs'
import type { Assembly } from '../../build/compiler.ts'
import { windowsDotnet } from './tools.ts'

/** The UI Automation core that Wine lacks. It hosts `helper`, which must be built first into the same folder. */
export function bridgeAssembly(helper: Assembly): Assembly {
  return {
    output: 'Bridge.exe',
    sourceFolder: join('wine', 'bridge'),
    flags: ['/target:exe', '/unsafe', ...modernFlags(), `/reference:${helper.output}`],
  }
}

/** For code that runs only on the Windows .NET runtime, and so is not held to C# 5. */
export function modernFlags(): string[] {
  return ['/langversion:latest', '/nullable:enable', ...runtimeAssemblies().map((path) => `/reference:${path}`)]
}

/** The managed libraries of the Windows .NET runtime. Of two with one name, the desktop's is the real one. */
export function runtimeAssemblies(): string[] {
  const byName = new Map<string, string>()
  for (const framework of ['Microsoft.NETCore.App', 'Microsoft.WindowsDesktop.App']) {
    const folder = join(dirname(windowsDotnet()), 'shared', framework, windowsDotnetVersion)
    // Native libraries lie in the same folder; the manifest lists those under another key.
    const manifest: DependencyManifest = JSON.parse(readFileSync(join(folder, `${framework}.deps.json`), 'utf8'))
    const managed = Object.values(manifest.targets)
      .flatMap((target) => Object.values(target))
      .flatMap((library) => Object.keys(library.runtime ?? {}))
      .map((path) => basename(path))
    for (const name of [...managed, ...(framework === 'Microsoft.NETCore.App' ? [CORE_LIBRARY] : [])]) {
      byName.set(name, join(folder, name))
    }
  }
  return [...byName.values()]
}

/** Managed, although the manifest lists it as native. */
const CORE_LIBRARY = 'System.Private.CoreLib.dll'

interface DependencyManifest {
  readonly targets: Record<string, Record<string, { readonly runtime?: Record<string, unknown> }>>
}
