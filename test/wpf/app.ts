import { join } from 'node:path'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { RuntimeOptions } from '../../src/helper/runtime.ts'
import type { App } from '../differential/app.ts'
import { appOver } from '../differential/app.ts'
import { startDotnetProgram } from '../support/dotnet-program.ts'

/** The program in fixture/. Its controls are named in Markup.cs. */
export interface WpfApp extends App {
  /** Returns once its window's thread has stopped answering. */
  freeze(): Promise<void>
  thaw(): Promise<void>
}

/** `suite` is the folder of test/ whose fixture/ holds the program. */
export async function startWpfApp(options: RuntimeOptions, suite = 'wpf'): Promise<WpfApp> {
  const { ask, dispose } = await startDotnetProgram(options, join(packageRoot(), 'test', suite), 'WpfFixture.exe')
  return { ...appOver(ask, dispose), freeze: () => ask('freeze'), thaw: () => ask('thaw') }
}
