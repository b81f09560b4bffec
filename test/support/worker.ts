import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { WineDesktop } from '../../src/helper/runtime.ts'
import { startWineDesktop } from '../../src/helper/runtimes/index.ts'

let pinned = false
let desktop: WineDesktop | undefined

/** Undefined on Windows, where tests use the real desktop. */
export function workerDesktop(): WineDesktop | undefined {
  return desktop
}

/** The desktop serves every later file of this worker, and ends when the worker does. */
export async function startWorkerDesktop(): Promise<void> {
  if (process.platform !== 'linux' || desktop) return
  const { prefix, display } = await startWineDesktop()
  desktop = { prefix, display }
}

/**
 * Keeps this worker, and all that it starts, on one core. Reading a window under Wine takes thousands of round trips
 * between processes, and in a virtual machine each costs three times as much when it has to wake another core.
 */
export function pinWorker(): void {
  if (process.platform !== 'linux' || pinned) return
  const cores = allowedCores()
  const core = cores[Number(process.env.VITEST_POOL_ID) % cores.length]
  execFileSync('taskset', ['--cpu-list', '--pid', String(core), String(process.pid)])
  pinned = true
}

function allowedCores(): number[] {
  const list = /^Cpus_allowed_list:\s*(.+)$/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0'
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset)
  })
}
