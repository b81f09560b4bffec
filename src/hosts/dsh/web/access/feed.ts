import { useEffect, useSyncExternalStore } from 'react'
import type { AskHost } from '../host.ts'
import type { Access } from './contract.ts'

const ASK_EVERY_MS = 1000

/** What the user has answered. All the views share it, so that a page of cards makes one request. */
class AccessFeed {
  private access: Access | undefined
  private asking = false
  private isStale = false
  private readonly listeners = new Set<() => void>()

  constructor(private readonly ask: AskHost) {}

  readonly read = (): Access | undefined => this.access

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  async refresh(): Promise<void> {
    this.isStale = true
    if (this.asking) return
    this.asking = true
    while (this.isStale) {
      this.isStale = false
      // What fails to come is asked for again by the next view.
      const access = await this.ask('access', {}).catch(() => this.access)
      if (JSON.stringify(access) === JSON.stringify(this.access)) continue
      this.access = access
      for (const listener of this.listeners) listener()
    }
    this.asking = false
  }
}

const feeds = new WeakMap<AskHost, AccessFeed>()

export function feedOf(ask: AskHost): AccessFeed {
  const feed = feeds.get(ask) ?? new AccessFeed(ask)
  feeds.set(ask, feed)
  return feed
}

/** Asks when the view appears and when `live` ends, and every second meanwhile. Undefined until the first answer. */
export function useAccess(ask: AskHost, live: boolean): Access | undefined {
  const feed = feedOf(ask)
  useEffect(() => {
    void feed.refresh()
    if (!live) return undefined
    const timer = setInterval(() => document.hidden || void feed.refresh(), ASK_EVERY_MS)
    return () => clearInterval(timer)
  }, [feed, live])
  return useSyncExternalStore(feed.subscribe, feed.read)
}
