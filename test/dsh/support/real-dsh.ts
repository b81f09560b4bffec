import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { AMPLE_TIMEOUT_MS } from '../../support/computer.ts'
import { borrowFixture, type LentFixture } from '../../support/fixture-pool.ts'
import { runtimeOptions } from '../../support/runtime.ts'
import { DshHome, type Run, type RunOptions } from './dsh-home.ts'
import { type InstalledHost, installHost, reasonToSkip } from './host-install.ts'
import { createPackageSources, type PackageSources } from './package-sources.ts'
import { processesMentioning } from './processes.ts'
import { type ToolCall, texts } from './scripted-model.ts'

export interface RealDsh {
  folder: string
  host: InstalledHost
  sources: PackageSources
  /** Has the plugin installed from the tarball. */
  home: DshHome
  /** A new one in each test. */
  fixture: LentFixture
  run(options: RunOptions, home?: DshHome): Promise<Run>
}

export const inRealDsh = `in the real DSH host${reasonToSkip ? ` (${reasonToSkip})` : ''}`
export const computer = (args: object): ToolCall => ({ tool: 'computer', args })
export const results = (run: Run) => texts(run.request, 'tool')
export const publishedTool = (run: Run) =>
  run.request.tools?.find((tool) => tool.function.name === 'computer')?.function

export function configWith(config: object = {}) {
  return { wineDesktop: runtimeOptions().wineDesktop, timeoutMs: AMPLE_TIMEOUT_MS, ...config }
}

/** One installation for a group of tests. With `compiles`, it builds its own helper, as a user's does. */
export function useRealDsh({ compiles = false } = {}): RealDsh {
  const dsh = {
    run: (options, home = dsh.home) => home.run({ config: configWith({ allowApps: ['*'] }), ...options }),
  } as RealDsh
  beforeAll(async () => {
    dsh.folder = await mkdtemp(join(tmpdir(), 'dsh-host-test-'))
    dsh.host = await installHost()
    dsh.sources = await createPackageSources(dsh.folder)
    dsh.home = await DshHome.withPlugin(dsh.host, join(dsh.folder, 'from-tarball'), dsh.sources.tarball)
    if (!compiles) await dsh.home.shareBuilds()
  })
  beforeEach(async () => {
    dsh.fixture = await borrowFixture({ parkPointer: true })
  })
  afterEach(async () => {
    await dsh.fixture.giveBack()
    expect(await processesMentioning(basename(dsh.folder)), 'left running after DSH ended').toEqual([])
  })
  afterAll(() => rm(dsh.folder, { recursive: true, force: true }))
  return dsh
}
