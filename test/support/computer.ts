import type { Computer, ComputerOptions } from '../../src/index.ts'
import { createComputer } from '../../src/index.ts'
import { steadyClock } from './clocks.ts'

/** A third of this is what the reading of a tree may take. Tests of time-outs set their own. */
export const AMPLE_TIMEOUT_MS = 60_000

/** A computer whose decisions do not depend on the machine's speed. */
export function testComputer({ config, ...options }: ComputerOptions): Computer {
  return createComputer({ clock: steadyClock(), ...options, config: { timeoutMs: AMPLE_TIMEOUT_MS, ...config } })
}
