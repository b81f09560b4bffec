import type { HelperClient } from '../helper/client.ts'

/** These can last longer than a PC stays awake by itself, without any input that would count as use. */
const LONG_ACTIONS: readonly string[] = ['batch', 'routine', 'wait']

let calls = 0

/** Keeps the PC awake for the length of one call. It starts no helper, and the call never waits for it. */
export class Wakefulness {
  private readonly holder = `call ${++calls}`
  private awake = false
  private ended = false

  constructor(private readonly helper: Pick<HelperClient, 'peek' | 'onUserStateChange'>) {}

  async during<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
    if (!LONG_ACTIONS.includes(action)) return work()
    // The request ends with its helper, so a new one is told again.
    const stopRenewing = this.helper.onUserStateChange(() => this.tell(this.awake))
    this.tell(true)
    try {
      return await work()
    } finally {
      this.ended = true
      stopRenewing()
      this.tell(false)
    }
  }

  /** A question may go unanswered all night, and the PC must then sleep and lock as usual. */
  exceptDuring<Args extends unknown[], Result>(
    ask: (...args: Args) => Promise<Result>,
  ): (...args: Args) => Promise<Result> {
    return async (...args) => {
      if (!this.awake) return ask(...args)
      this.tell(false)
      try {
        return await ask(...args)
      } finally {
        if (!this.ended) this.tell(true)
      }
    }
  }

  private tell(awake: boolean): void {
    this.awake = awake
    void this.helper.peek('stayAwake', { holder: this.holder, awake })
  }
}
