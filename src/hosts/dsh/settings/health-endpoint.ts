import * as z from 'zod'
import type { Handlers } from '../page.ts'
import { describeError } from '../services.ts'
import type { HealthView } from '../web/settings/contract.ts'
import type { HealthSetup } from './examination.ts'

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
    this.view = { running: true, checks: [], report: '' }
    const add = (text: string, ...checks: HealthView['checks']): void => {
      this.view = { running: true, checks: [...this.view.checks, ...checks], report: `${this.view.report}${text}\n` }
    }
    try {
      // Loaded only now, so that DSH starts no slower for it.
      const { examineForPage } = await import('./examination.ts')
      await examineForPage(this.setup, add, this.disposal.signal)
    } catch (error) {
      add(describeError(error), { name: 'doctor', outcome: 'fail' })
    }
    this.view = { ...this.view, running: false }
  }
}
