import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import { Connection } from '../../src/helper/connection.ts'
import type { Runtime, RuntimeOptions } from '../../src/helper/runtime.ts'
import { runtimeOver } from './large-window.ts'

const TIMEOUT_MS = 300_000

/** The methods of baselines/Program.cs. */
export type Baseline = (method: 'walk' | 'copyScreen' | 'click', window: number, name?: string) => Promise<number>

/** Builds the helper's sources, copied into `folder`, with the baselines as their entry point. */
export async function baselineRuntime(options: RuntimeOptions, folder: string): Promise<Runtime> {
  for (const sources of ['helper', join('wine', 'bridge')])
    await cp(join(packageRoot(), sources), join(folder, sources), { recursive: true })
  await cp(join(packageRoot(), 'bench', 'speed', 'baselines'), join(folder, 'helper'), { recursive: true })
  return runtimeOver(options, 'baselines', folder)
}

export async function startBaseline(runtime: Runtime): Promise<Baseline> {
  const connection = new Connection(await runtime.start('helper'))
  return async (method, window, name) =>
    ((await connection.exchange(method, { window, name }, TIMEOUT_MS)) as { count: number }).count
}
