import { onTestFinished } from 'vitest'
import type { Runtime } from '../../src/helper/runtime.ts'
import type { ConfigInput } from '../../src/index.ts'
import { testComputer } from './computer.ts'

/** A computer with a config of its own, which ends with the test. */
export function ownComputer(runtime: Runtime, config: ConfigInput = {}, dataDir?: string) {
  const computer = testComputer({ runtime, config, dataDir })
  onTestFinished(() => computer.dispose())
  return computer
}
