import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { HelperClient } from '../../helper/client.ts'
import type { Ask } from '../../helper/methods.ts'
import { createRuntime, wslInUse } from '../../helper/runtimes/index.ts'
import type { Config } from '../../index.ts'
import { createComputer, defaultDataDir } from '../../index.ts'
import { SettingsFile } from '../../settings/stored.ts'
import { capabilityChecks, TEST_WINDOW } from './capabilities.ts'
import type { Check, Result } from './check.ts'
import { runChecks } from './check.ts'
import { installationChecks } from './installation.ts'
import { integrityCheck, integrityCheckUnder } from './integrity.ts'
import { anonymised, personalTexts } from './privacy.ts'
import { type AppName, appChecks } from './self-test/apps/index.ts'
import { selfTestChecks, selfTestConfig } from './self-test/index.ts'

export interface Examination {
  readonly config: Config
  readonly configFile: string | undefined
  /** The host's own check of where the config came from. */
  readonly configCheck: Check
  /** Also tries every action on a test window, and keeps personal names and paths out of the results. */
  readonly selfTest: boolean
  /** Keeps them out in any case. */
  readonly anonymous?: boolean
  readonly dataDir?: string
  /** The user's own apps that the self-test tries too, on scratch documents. */
  readonly apps?: readonly AppName[]
}

/** No call runs while the stored settings cannot be used, however good the config is. */
function withStoredSettings(configCheck: Check, dataDir: string): Check {
  const stored = new SettingsFile(dataDir).read()
  if (!('cause' in stored)) return configCheck
  return {
    name: configCheck.name,
    remedy: "open DSH's Settings > Computer use, or correct that file",
    run: () => Promise.reject(new Error(`${stored.path}: ${stored.cause}`)),
  }
}

/** Runs the doctor's checks. `onResult` hears of each as it ends. */
export async function examine(
  {
    config,
    configFile,
    configCheck,
    selfTest,
    anonymous = selfTest,
    dataDir = defaultDataDir(),
    apps = [],
  }: Examination,
  onResult: (result: Result) => Promise<void>,
  signal: AbortSignal,
): Promise<Result[]> {
  const runtime = createRuntime({ ...config, dataDir })
  const helper = new HelperClient(runtime, config)
  // The self-test's routine must not land among the user's.
  const scratch = selfTest ? await mkdtemp(join(tmpdir(), 'dsh-self-test-')) : undefined
  const computer = createComputer({ config: selfTestConfig(config, 'test window'), runtime, dataDir: scratch })
  const forApps = createComputer({ config: selfTestConfig(config, 'apps'), runtime, dataDir })
  const inApps = appChecks(apps, runtime, () => forApps.conversation(), config, signal)
  const ask: Ask = (method, args) => helper.request(method, args, { signal })
  const wsl = wslInUse(config)
  const patient = { config, dataDir, runtime, ask, wsl }
  const integrity = wsl ? integrityCheckUnder(wsl) : integrityCheck
  const capabilities = capabilityChecks(patient, selfTest)
  const personal = personalTexts({
    'data folder': dataDir,
    config: configFile,
    helperPath: config.helperPath,
    tesseractPath: config.tesseractPath,
  })
  const results: Result[] = []
  async function report(checks: readonly Check[]): Promise<void> {
    for await (const result of runChecks(checks, signal)) {
      results.push(result)
      await onResult(anonymous ? anonymised(result, personal) : result)
    }
  }
  const endBuild = (): void => void runtime.dispose().catch(() => {})
  signal.addEventListener('abort', endBuild)
  try {
    await report([
      withStoredSettings(configCheck, dataDir),
      ...installationChecks(patient),
      integrity,
      ...capabilities.checks,
    ])
    // From here an interruption must leave the programs time to let go of keys and give the clipboard back.
    signal.removeEventListener('abort', endBuild)
    await Promise.all([capabilities.close(), helper.dispose()])
    if (selfTest) {
      const ready = results.some(({ name, outcome }) => name === TEST_WINDOW && outcome === 'pass')
      const checks = [...selfTestChecks(runtime, () => computer.conversation(), signal), ...inApps.checks]
      await report(ready ? checks : checks.map((check) => ({ ...check, needs: [TEST_WINDOW] })))
    }
    return results
  } finally {
    await Promise.all([helper.dispose(), computer.dispose(), forApps.dispose(), inApps.removeAll()])
    await runtime.dispose()
    if (scratch) await rm(scratch, { recursive: true, force: true })
  }
}
