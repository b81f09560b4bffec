import { availableParallelism } from 'node:os'
import { defaultExclude, defineConfig } from 'vitest/config'
import { longTests } from './test/tiers.ts'

/**
 * Under Wine each worker has a desktop of its own, and a core has room for two because tests often wait.
 * Windows has one pointer and one foreground window, so there files take turns.
 */
const workers = process.platform === 'linux' ? Math.min(2 * availableParallelism(), 8) : 1

// The mode names a tier. Without one, every file runs.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'long' ? longTests : ['test/**/*.test.ts'],
    exclude: [...defaultExclude, ...(mode === 'quick' ? longTests : [])],
    // Under WSL too, the tests get private desktops and leave the developer's own alone.
    env: { DSH_COMPUTER_WINE: '1' },
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/file-setup.ts'],
    // A worker keeps its modules and its desktop from one file to the next, so the pool must not shrink.
    isolate: false,
    minWorkers: workers,
    maxWorkers: workers,
    // These only end a test that hangs, and are far above what a slow machine needs.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
}))
