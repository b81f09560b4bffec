import type { Runtime, RuntimeOptions } from '../../src/helper/runtime.ts'
import { createRuntime } from '../../src/helper/runtimes/index.ts'
import { dataDir } from './folders.ts'
import { workerDesktop } from './worker.ts'

/** This worker's desktop, and the build cache that all workers share. */
export function runtimeOptions(): RuntimeOptions {
  return { dataDir, wineDesktop: workerDesktop() }
}

/** A new runtime on this worker's desktop. Disposing of it ends its own programs only. */
export function testRuntime(): Runtime {
  return createRuntime(runtimeOptions())
}
