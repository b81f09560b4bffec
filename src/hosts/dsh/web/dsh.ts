// The parts of DSH's page that are used here. Its own types come only with the whole web client.

import type { FC } from 'react'
import type { ModelChoice, RpcResult } from './contract.ts'

type Dispose = () => void

export interface ImageReference {
  readonly attachmentId: string
  readonly width?: number
  readonly height?: number
}

export interface Draft {
  readonly id: string
}

/** Later versions of DSH have `createDrafts` in place of `createDraftImages`, and likewise for the other pairs. */
export interface ConversationService {
  createDraftImages?(files: readonly File[]): readonly Draft[]
  createDrafts?(sessionId: string, files: readonly File[]): readonly Draft[]
  releaseDraftImages?(drafts: readonly Draft[]): void
  releaseDraftAttachments?(drafts: readonly Draft[]): void
  resolveDraftAttachments?(ids: readonly string[]): readonly (Draft & { readonly kind: 'image' | 'file' })[]
  /** Later versions lack it, and versions.ts makes up for that. */
  resolveImage(sessionId: string, image: ImageReference): Promise<string>
}

/** Both give false while the input is busy. */
export interface InputActions {
  addImages?(ids: readonly string[]): boolean
  addAttachments?(ids: readonly string[]): boolean
}

export interface ModelStore {
  getSnapshot(): { readonly current: ModelChoice | null }
  subscribe(listener: () => void): Dispose
}

export interface Rpc {
  call(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<RpcResult>
}

export interface PageContext {
  readonly connection: { readonly rpc: Rpc; readonly isLoopback: boolean }
  readonly conversation: ConversationService
  readonly modelDirectories: { directoryFor(sessionId: string): { readonly store: ModelStore } }
  readonly locale: {
    register(namespace: string, dictionaries: Record<string, Record<string, string>>): Dispose
    bind(namespace: string): (label: string) => string
    getSnapshot(): { readonly active: string }
  }
  readonly slots: {
    /** Calls `register` whenever the slot exists. */
    inject(slot: string, register: () => Dispose): void
    register<Props>(entry: { name: string; locale: string; id?: string; key?: string }, view: FC<Props>): Dispose
  }
  on(event: 'locale/change' | 'connection/reset', listener: () => void): void
  get(service: string): unknown
  effect(setUp: () => Dispose): void
  inject(services: readonly string[], setUp: (ctx: PageContext) => void): void
}

/** What a view in the input's toolbar gets, through versions.ts. */
export interface ToolbarProps {
  readonly sessionId: string
  readonly inputActions: InputActions
  readonly input: { readonly imageIds?: readonly string[] }
}

export interface RunningCall {
  readonly callId?: string
  readonly argsRaw: string
}

export interface SettledCall {
  readonly callId?: string
  readonly kind: 'tool-result'
  readonly call: RunningCall | null
  readonly content: readonly { readonly type: string; readonly text?: string; readonly attachment?: ImageReference }[]
  readonly isError: boolean
  readonly error?: { readonly code: string }
  /** What the tool stored beside its answer. A call that a program made in code mode has none. */
  readonly meta?: unknown
}

/** What the view of a tool call gets, through versions.ts. */
export interface ToolViewProps {
  readonly sessionId: string
  readonly toolName: string
  readonly block: RunningCall | SettledCall
  readonly inspect?: (() => void) | undefined
}
