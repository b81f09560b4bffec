import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll } from 'vitest'
import { createPlatformRuntime } from '../../build/platform.ts'
import { startProbe } from '../../runtime/probe.ts'
import { runtimeOptions } from '../../support/runtime.ts'

export interface VirtualList {
  readonly hwnd: number
  selected(): Promise<string>
  freeze(): Promise<string>
  thaw(): Promise<string>
}

/** A window with the list "Files", of "File 1" to "File 2500". */
export function useVirtualList(): () => VirtualList {
  let list: VirtualList
  beforeAll(async () => {
    const dataDir = join(runtimeOptions().dataDir, 'virtual-list')
    const sources = fileURLToPath(new URL('virtual-list', import.meta.url))
    const runtime = createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources)
    const program = await startProbe(runtime)
    list = {
      hwnd: Number(await program.ask('hwnd')),
      selected: () => program.ask('selected'),
      freeze: () => program.ask('freeze'),
      thaw: () => program.ask('thaw'),
    }
    return () => runtime.dispose()
  })
  return () => list
}
