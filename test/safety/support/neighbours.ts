import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll } from 'vitest'
import { createPlatformRuntime } from '../../build/platform.ts'
import { startProbe } from '../../runtime/probe.ts'
import { runtimeOptions } from '../../support/runtime.ts'

export interface Neighbours {
  readonly hwnd: number
  ask(command: string): Promise<string>
}

/** The program in neighbours/, for one file. */
export function useNeighbours(): Neighbours {
  const app = {} as Neighbours
  beforeAll(async () => {
    const dataDir = join(runtimeOptions().dataDir, 'neighbours')
    const sources = fileURLToPath(new URL('neighbours', import.meta.url))
    const runtime = createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources)
    const { ask } = await startProbe(runtime)
    Object.assign(app, { ask, hwnd: Number(await ask('hwnd')) })
    return () => runtime.dispose()
  })
  return app
}
