import { useSyncExternalStore } from 'react'
import type { Status } from './contract.ts'
import { type AskHost, withRetries } from './host.ts'

/** The state of the clipboard and of the user's stop. One request waits for changes, while anything visible shows them. */
export class StatusFeed {
  private status: Status = { clipboardImage: false, stopped: false }
  private readonly listeners = new Set<() => void>()
  private following: AbortController | undefined

  constructor(private readonly ask: AskHost) {}

  readonly read = (): Status => this.status

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    this.followIfNeeded()
    return () => {
      this.listeners.delete(listener)
      this.followIfNeeded()
    }
  }

  /** For when the user turns to the page: a helper that has idled out heard nothing of what they copied meanwhile. */
  readonly wake = (): void => {
    if (document.hidden) return
    this.followIfNeeded()
    // Any change comes back through the request that is waiting, which keeps the answers in order.
    this.ask('status', { wake: true }).catch(() => {})
  }

  private readonly followIfNeeded = (): void => {
    if (this.listeners.size > 0) document.addEventListener('visibilitychange', this.followIfNeeded)
    else document.removeEventListener('visibilitychange', this.followIfNeeded)

    if (this.listeners.size === 0 || document.hidden) this.following?.abort()
    else if (this.following?.signal.aborted ?? true) void this.follow()
  }

  private async follow(): Promise<void> {
    const following = new AbortController()
    const { signal } = following
    this.following = following
    for (;;) {
      const next = await withRetries(() => this.ask('status', { known: this.status }, signal), signal)
      if (next === undefined) return following.abort()
      this.status = next
      for (const listener of this.listeners) listener()
    }
  }
}

export function useStatus(feed: StatusFeed): Status {
  return useSyncExternalStore(feed.subscribe, feed.read)
}
