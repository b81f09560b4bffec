// What the page may ask of the host half. src/hosts/dsh/page.ts answers it.

import type { Language } from '../../../words/index.ts'

/** Up to DSH 0.1.1, a plugin has a channel to itself. */
export const OWN_CHANNEL = '/dsh-computer'
/** After that it has routes in DSH's own channel. */
export const SHARED_CHANNEL = '/api'
export const ROUTE_PREFIX = 'dsh-computer/'

export interface Status {
  readonly clipboardImage: boolean
  readonly takenImage?: true | undefined
  readonly stopped: boolean
}

export interface RowProgress {
  readonly done: number
  readonly total: number
}

export interface ModelChoice {
  readonly provider: string
  readonly model: string
}

export interface ImageLimits {
  readonly maxImageBytes: number
  readonly maxImageDimension: number
  readonly maxImagePixels: number
  readonly maxImagesPerMessage: number
}

/** Another plugin that does the job of one of our tools. */
export interface OtherProvider {
  readonly slot: 'computerUse' | 'browserUse'
  readonly name: string
}

export type Nothing = Record<string, never>
export type Endpoint<Payload, Value = Nothing> = { payload: Payload; value: Value }

/**
 * A feature adds its own from its own file, with `declare module './contract.ts' { interface Endpoints { … } }`,
 * and answers them with `Page.serve`. A name has only letters.
 */
export interface Endpoints extends DeskEndpoints {
  language: Endpoint<{ language: Language }>
  otherProviders: Endpoint<Nothing, { providers: readonly OtherProvider[] }>
}

/** For the cards and the screenshot button. Images are PNGs in base64. */
export interface DeskEndpoints {
  tools: Endpoint<Nothing, { names: readonly string[] }>
  /** Has no limits for a model that takes no images. */
  model: Endpoint<ModelChoice, { limits?: ImageLimits | undefined }>
  /** With `known`, it is answered only once the status differs from that. `wake` may start the helper. */
  status: Endpoint<{ known?: Status | undefined; wake?: boolean | undefined }, Status>
  /** Has no rows for a call that is not running over any. */
  progress: Endpoint<{ callId: string }, { rows?: RowProgress | undefined }>
  snip: Endpoint<Nothing, { outcome: 'taken'; base64: string } | { outcome: 'cancelled' | 'unavailable' }>
  clipboardImage: Endpoint<Nothing, { base64?: string | undefined }>
  stop: Endpoint<Nothing>
  resume: Endpoint<Nothing>
}

/** DSH's envelope. Its page accepts only the error codes that it knows. */
export type RpcResult =
  | { readonly ok: true; readonly value: unknown }
  | {
      readonly ok: false
      readonly error: { readonly code: 'internal' | 'bad-request'; readonly message: string; readonly details: object }
    }
