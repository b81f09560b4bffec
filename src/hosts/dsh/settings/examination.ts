import type { Check } from '../../../diagnostics/doctor/check.ts'
import { examine } from '../../../diagnostics/doctor/index.ts'
import { heading, row } from '../../../diagnostics/doctor/report.ts'
import type { Config } from '../../../index.ts'
import type { CheckView } from '../web/settings/contract.ts'

export interface HealthSetup {
  readonly config: Config
  readonly dataDir: string
  /** Why the config is invalid, if it is. */
  readonly cause: string | undefined
}

/** Runs the doctor's checks. `add` hears each line of the report, with its check. */
export async function examineForPage(
  { config, dataDir, cause }: HealthSetup,
  add: (text: string, ...checks: CheckView[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const configCheck: Check = {
    name: 'config',
    remedy: 'correct the dsh-computer row of cordis.patch.yml',
    run: () => cause && Promise.reject(new Error(cause)),
  }
  add(heading())
  await examine(
    { config, dataDir, configFile: undefined, configCheck, selfTest: false, anonymous: true },
    async (result) => add(row(result), { name: result.name, outcome: result.outcome, code: result.code }),
    signal,
  )
}
