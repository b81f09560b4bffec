import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, vi } from 'vitest'
import { pinWorker, startWorkerDesktop } from './worker.ts'

pinWorker()
if (!/\/test\/(unit|browser)\//.test(expect.getState().testPath ?? '')) await startWorkerDesktop()

// Otherwise what a test stores would go to the developer's own data, and be there for other tests and later runs.
const home = await mkdtemp(join(tmpdir(), 'dsh-test-home-'))
process.env.DSH_HOME = home

// The worker's next file runs in this same process.
afterAll(async () => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  vi.useRealTimers()
  await rm(home, { recursive: true, force: true })
})
