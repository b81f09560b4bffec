import { afterAll, expect, vi } from 'vitest'
import { pinWorker, startWorkerDesktop } from './worker.ts'

pinWorker()
if (!/\/test\/(unit|browser)\//.test(expect.getState().testPath ?? '')) await startWorkerDesktop()

// The worker's next file runs in this same process.
afterAll(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  vi.useRealTimers()
})
