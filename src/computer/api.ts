import type { Clock } from '../core/clock.ts'
import type { Runtime } from '../helper/runtime.ts'
import type { HostModel } from '../vision/model/index.ts'
import type { ConfigInput } from './config.ts'
import type { Desk } from './desk/index.ts'
import type { ErrorCode } from './errors.ts'

export interface Picture {
  readonly data: Uint8Array
  readonly mediaType: 'image/png' | 'image/jpeg'
  readonly width: number
  readonly height: number
}

export interface Answer {
  readonly ok: boolean
  /** What the model reads. A failure starts with its code. */
  readonly text: string
  readonly code?: ErrorCode
  readonly image?: Picture
}

/** Puts a question to the user. `unavailable` means that nobody could answer it. */
export type Approver = (question: string, signal: AbortSignal) => Promise<'allowed' | 'rejected' | 'unavailable'>

/** Has the user pick one of the options. Undefined means that they picked none, or that nobody could be asked. */
export type Chooser = (question: string, options: readonly string[], signal: AbortSignal) => Promise<string | undefined>

export interface CallContext {
  /** Left out, apps need no approval; the lists in the config still hold. */
  readonly approve?: Approver | undefined
  /** Asks which browser to use, where the config leaves that to the user. */
  readonly choose?: Chooser | undefined
  /** The port of the host's own web page, which the browser tool keeps out of. */
  readonly hostPort?: number | undefined
  /** Allows only the actions that change nothing. */
  readonly readOnly?: boolean | undefined
  readonly signal?: AbortSignal
  /** False for a text-only model, which gets a sentence in place of a picture. Default true. */
  readonly acceptsImages?: boolean
  /** Serves the `visionModels` that name a provider. */
  readonly hostModel?: HostModel
}

/** One agent's state: its indices, last window and last picture. */
export interface Conversation {
  /** Takes a call as the model wrote it. Never rejects. */
  call(args: unknown, context?: CallContext): Promise<Answer>
  /** The same for a call of the browser tool. Both tools share the stop, the approvals and the secrets. */
  browse(args: unknown, context?: CallContext): Promise<Answer>
}

/** What a host offers to its model. */
export interface Tool {
  readonly name: string
  readonly description: string
  /** A JSON Schema. */
  readonly parameters: Record<string, unknown>
  call(conversation: Conversation, args: unknown, context?: CallContext): Promise<Answer>
}

export interface Computer {
  conversation(): Conversation
  /** @internal For the user's own buttons: the snip, the clipboard's image, and their stop. */
  readonly desk: Desk
  /** Builds and starts the helper ahead of the first call. Never rejects: that call reports any failure. */
  warm(): Promise<void>
  /** Resolves when the work has stopped and the helper and any browser that was started have ended. */
  dispose(): Promise<void>
}

export interface ComputerOptions {
  readonly config?: ConfigInput
  /** Default: `$DSH_HOME/plugin-data/dsh-computer`. */
  readonly dataDir?: string
  /** @internal Runs the helper here, and leaves disposing of it to the caller. */
  readonly runtime?: Runtime
  /** @internal Times every wait of a call. */
  readonly clock?: Clock
}
