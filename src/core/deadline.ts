import type { TimeLimit } from './api.ts'
import type { Clock } from './clock.ts'
import { ToolError } from './errors.ts'

/** What a row that has never been timed is given, unless the whole limit is short. */
const UNTIMED_ROW_MS = 15_000
const OUT_OF_TIME = "the host's time limit for this program is nearly up"
const NEW_PROGRAM = 'end this program and start another, with a longer limit if the host offers one'

/** Ends a call before its host would, since the host would throw away the answer that says how far it got. */
export class Deadline {
  private readonly at: number
  private readonly timeout: NodeJS.Timeout | undefined
  private reached = false

  constructor(
    private readonly clock: Clock,
    private readonly limit: TimeLimit,
    controller: AbortController,
  ) {
    this.at = clock.now() + limit.leftMs
    const abort = (): void => {
      if (controller.signal.aborted) return
      this.reached = true
      // It travels as a cancellation: on the way out, TIMEOUT would be taken for a busy app and waited out.
      const next = `${NEW_PROGRAM}; there, repeat a wait or a read, but look at the app before repeating any input`
      controller.abort(new ToolError('STOPPED', OUT_OF_TIME, { next }))
    }
    if (limit.leftMs > 0) this.timeout = setTimeout(abort, limit.leftMs)
    else abort()
  }

  /** Why a row should not be begun, if it might be left half entered. */
  refusalOfRow(longestRowMs: number): ToolError | undefined {
    const neededMs = Math.max(2 * longestRowMs, Math.min(UNTIMED_ROW_MS, this.limit.wholeMs / 4))
    if (this.at - this.clock.now() >= neededMs) return undefined
    return new ToolError('TIMEOUT', OUT_OF_TIME, { next: NEW_PROGRAM })
  }

  /** The call's failure, as the agent should get it. */
  explain(error: unknown): unknown {
    const isOurs = this.reached && error instanceof ToolError && error.code === 'STOPPED'
    return isOurs ? new ToolError('TIMEOUT', error.message, error.details) : error
  }

  dispose(): void {
    clearTimeout(this.timeout)
  }
}
