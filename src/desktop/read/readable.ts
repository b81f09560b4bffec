import type { Desktop } from '../../helper/protocol.ts'
import { MAX_WINDOWS } from '../../view/identity.ts'
import { RecentMap } from '../../view/recent.ts'
import { findWindow } from '../../view/windows.ts'

/** The windows that were found not to be elevated. A process cannot gain rights, but a handle can pass to another process. */
export class ReadableWindows {
  private readonly pids = new RecentMap<number, number>(MAX_WINDOWS)

  /** `desktop` gives the latest list of windows. */
  constructor(private readonly desktop: () => Desktop) {}

  has(window: number): boolean {
    return this.pids.has(window) && this.pids.get(window) === this.pidOf(window)
  }

  add(window: number): void {
    const pid = this.pidOf(window)
    if (pid !== undefined) this.pids.set(window, pid)
  }

  private pidOf(window: number): number | undefined {
    return findWindow(this.desktop(), window)?.app.pid
  }
}
