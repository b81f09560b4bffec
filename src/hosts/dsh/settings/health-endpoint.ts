import * as z from 'zod'
import type { Check } from '../../../diagnostics/doctor/check.ts'
import type { Config } from '../../../index.ts'
import type { Handlers } from '../page.ts'
import { describeError } from '../services.ts'
import type { HealthView } from '../web/settings/contract.ts'

export interface HealthSetup {
  readonly config: Config
  readonly dataDir: string
  /** Why the config is invalid, if it is. */
  readonly cause: string | undefined
}

/** Runs the doctor for those who have no command line. It touches only its own test window. */
export class Health {
  private view: HealthView = { running: false, checks: [], report: '' }
  private examination: Promise<void> | undefined
  private readonly disposal = new AbortController()

  constructor(private readonly setup: HealthSetup) {}

  readonly endpoints: Handlers<'health'> = {
    health: {
      schema: z.strictObject({ start: z.boolean().optional() }),
      answer: async ({ start }) => {
        if (start && !this.view.running) this.examination = this.examine()
        return this.view
      },
    },
  }

  /** Resolves when the test window and the doctor's helper have gone. */
  async dispose(): Promise<void> {
    this.disposal.abort()
    await this.examination
  }

  private async examine(): Promise<void> {
    const { config, dataDir, cause } = this.setup
    this.view = { running: true, checks: [], report: '' }
    const add = (text: string, ...checks: HealthView['checks']): void => {
      this.view = { running: true, checks: [...this.view.checks, ...checks], report: `${this.view.report}${text}\n` }
    }
    const configCheck: Check = {
      name: 'config',
      remedy: 'correct the dsh-computer row of cordis.patch.yml',
      run: () => cause && Promise.reject(new Error(cause)),
    }
    try {
      // Loaded only now, so that DSH starts no slower for it.
      const [{ examine }, { heading, row }] = await Promise.all([
        import('../../../diagnostics/doctor/index.ts'),
        import('../../../diagnostics/doctor/report.ts'),
      ])
      add(heading())
      await examine(
        { config, dataDir, configFile: undefined, configCheck, selfTest: false, anonymous: true },
        async (result) => add(row(result), { name: result.name, outcome: result.outcome, code: result.code }),
        this.disposal.signal,
      )
    } catch (error) {
      add(describeError(error), { name: 'doctor', outcome: 'fail' })
    }
    this.view = { ...this.view, running: false }
  }
}
