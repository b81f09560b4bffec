import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { RunningProgram, Runtime, RuntimeOptions } from '../../src/helper/runtime.ts'
import { createWindowsRuntime } from '../../src/helper/runtimes/windows.ts'
import { createWineRuntime } from '../../src/helper/runtimes/wine/runtime.ts'

export type LargeKind = 'buttons' | 'win32-buttons' | 'listbox' | 'listview' | 'virtual-listview' | 'grid'
export type LargeExtra = 'none' | 'twins' | 'hidden' | 'headless' | 'strip' | 'canvas'

/** Its buttons, or the rows of its list "Rows", are "Item 1" and so on. */
export interface LargeWindow {
  readonly hwnd: number
  /** The last one that was pressed or selected, by the app's own handlers. */
  chosen(): Promise<string>
  dispose(): Promise<void>
}

/** This platform's runtime over the sources in another folder. `name` keeps its builds apart. */
export function runtimeOver(options: RuntimeOptions, name: string, sources: string): Runtime {
  const create = process.platform === 'win32' ? createWindowsRuntime : createWineRuntime
  return create({ ...options, dataDir: join(options.dataDir, name) }, sources)
}

/** For a program that answers each line with one. */
export function askerOf({
  stdin,
  stdout,
}: Pick<RunningProgram, 'stdin' | 'stdout'>): (line: string) => Promise<string> {
  const answers = createInterface({ input: stdout })[Symbol.asyncIterator]()
  return async (line) => {
    stdin.write(`${line}\n`)
    const { done, value } = await answers.next()
    if (done) throw new Error(`The program ended without answering ${line}.`)
    return value
  }
}

export async function openLarge(
  options: RuntimeOptions,
  kind: LargeKind,
  count: number,
  extra: LargeExtra = 'none',
): Promise<LargeWindow> {
  const runtime = runtimeOver(options, 'large', join(packageRoot(), 'bench', 'speed', 'large'))
  try {
    const ask = askerOf(await runtime.start('fixture', [kind, String(count), extra]))
    return { hwnd: Number(await ask('hwnd')), chosen: () => ask('chosen'), dispose: () => runtime.dispose() }
  } catch (error) {
    await runtime.dispose()
    throw error
  }
}
