import type { Clock } from '../core/clock.ts'
import { systemClock } from '../core/clock.ts'
import type { HelperClient } from '../helper/client.ts'
import type { Language, Translate } from '../words/index.ts'
import { translator } from '../words/index.ts'

const LOOK_MS = 100
const ANSWER_MS = 120_000
/** A program that asks again after each Cancel must not wear the user down. */
const MAX_REFUSALS = 3
const PAUSE_MS = 60_000

/** Puts one question at a time to the person at the PC, in a window of the helper's. */
export class Confirmations {
  private isOpen = false
  private refusedAt: number[] = []

  constructor(
    private readonly helper: Pick<HelperClient, 'request'>,
    private readonly reachable: boolean,
    private readonly clock: Clock = systemClock,
  ) {}

  async ask(question: string, language: Language, signal: AbortSignal): Promise<boolean> {
    const t = translator(language)
    if (!this.reachable) throw new Error(t('confirmUnreachable'))
    if (this.isOpen) throw new Error(t('confirmBusy'))
    this.refusedAt = this.refusedAt.filter((time) => this.clock.now() - time < PAUSE_MS)
    if (this.refusedAt.length >= MAX_REFUSALS) throw new Error(t('confirmPaused'))
    if (signal.aborted) return false
    this.isOpen = true
    try {
      const confirmed = await this.show(question, t, signal)
      this.refusedAt = confirmed ? [] : [...this.refusedAt, this.clock.now()]
      return confirmed
    } finally {
      this.isOpen = false
    }
  }

  /** The waiting is done here, so that it holds up no lane of the helper. */
  private async show(question: string, t: Translate, signal: AbortSignal): Promise<boolean> {
    try {
      await this.helper.request('openConfirmation', {
        title: t('confirmTitle'),
        text: `${question}\n\n${t('confirmAdvice')}`,
        confirm: t('confirmYes'),
        cancel: t('confirmNo'),
      })
      const deadline = this.clock.now() + ANSWER_MS
      while (!signal.aborted && this.clock.now() < deadline) {
        const { open, confirmed } = await this.helper.request('confirmationState', {})
        if (!open) return confirmed && !signal.aborted
        await this.clock.sleep(LOOK_MS, signal).catch(() => {})
      }
      return false
    } finally {
      await this.helper.request('closeConfirmation', {}).catch(() => {})
    }
  }
}
