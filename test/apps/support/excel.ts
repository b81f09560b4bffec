import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'
import { createPlatformRuntime } from '../../build/platform.ts'
import { startProbe } from '../../runtime/probe.ts'
import { runtimeOptions } from '../../support/runtime.ts'

export interface Excel {
  readonly hwnd: number
  /** One of the commands in excel/fixture/Commands.cs. */
  tell(...words: string[]): Promise<string>
}

/** Starts stand-ins for Excel, which last until the test file ends. */
export function useExcel(): (file?: string) => Promise<Excel> {
  const dataDir = join(runtimeOptions().dataDir, 'excel')
  const sources = fileURLToPath(new URL('excel', import.meta.url))
  const runtime = createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources)
  afterAll(() => runtime.dispose())
  return async (file) => {
    const program = await startProbe(runtime, 'fixture', file === undefined ? [] : [file])
    return { hwnd: Number(await program.ask('hwnd')), tell: (...words) => program.ask(words.join('|')) }
  }
}
