import { useEffect, useSyncExternalStore } from 'react'
import type { AskHost } from '../host.ts'
import type { SettingsView } from './contract.ts'

/** The settings as the host half last gave them, for their page, the notice at the input box and the cards. */
export class SettingsStore {
  private view: SettingsView | undefined
  private asked = 0
  private readonly listeners = new Set<() => void>()

  constructor(private readonly ask: AskHost) {}

  readonly read = (): SettingsView | undefined => this.view

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Never rejects. While DSH restarts, the last view stays. */
  readonly refresh = async (): Promise<void> => {
    const turn = ++this.asked
    const view = await this.ask('settings', {}).catch(() => undefined)
    if (!view || turn !== this.asked) return
    this.view = view
    for (const listener of this.listeners) listener()
  }
}

/** Looks again whenever the person comes back to the page, perhaps from mending a file. */
export function useSettings(store: SettingsStore): SettingsView | undefined {
  useEffect(() => {
    const refresh = (): void => void store.refresh()
    refresh()
    window.addEventListener('focus', refresh)
    return () => window.removeEventListener('focus', refresh)
  }, [store])
  return useSyncExternalStore(store.subscribe, store.read)
}
