import { buildForWine } from '../../src/helper/runtimes/wine/runtime.ts'
import { dataDir } from './folders.ts'

/** Builds the two programs, which every worker would otherwise compile at the same time. */
export default async function setUp(): Promise<void> {
  if (process.platform !== 'linux') return
  const { signal } = new AbortController()
  // A failure is left to the tests that need the program, so that the others still run.
  await Promise.allSettled(
    (['helper', 'fixture'] as const).map(async (program) => buildForWine(program, { dataDir }, signal)),
  )
}
