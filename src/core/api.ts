import type { Language } from '../words/index.ts'
import type { ErrorCode } from './errors.ts'
import type { Report } from './report.ts'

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

/** Asks one of the host's own models. The message of a rejection is shown to the agent. */
export type HostModel = (request: {
  provider: string
  model: string
  prompt: string
  picture: { data: Uint8Array; mediaType: 'image/png' }
  signal: AbortSignal
}) => Promise<string>

/** How far a run over rows has got. */
export interface Progress {
  /** The chosen rows that are done or skipped, those of earlier calls included. */
  readonly done: number
  readonly total: number
}

/** Gives what the host keeps under the name of an environment variable. */
export type CredentialStore = (name: string) => Promise<string | undefined>

export interface PictureLimits {
  readonly maxPixels: number
  readonly maxSide: number
}

/** The time of a program that makes calls, and that the host ends when it is up. */
export interface TimeLimit {
  readonly wholeMs: number
  readonly leftMs: number
}

export interface CallContext {
  /** Is asked for `secrets` and `apiKeyEnv` before the environment is. */
  readonly credentials?: CredentialStore | undefined
  /** The largest picture that reaches the model unscaled, as far as the host knows. */
  readonly pictureLimits?: Partial<PictureLimits> | undefined
  /** A call that needs longer fails with TIMEOUT, and says how to go on. */
  readonly timeLimit?: TimeLimit | undefined
  /** Hears from a run over rows before its first row, and after each. */
  readonly onProgress?: ((progress: Progress) => void) | undefined
  /** @internal Hears where each step worked, and which row is begun. The answer does not say that. */
  readonly onReport?: ((report: Report) => void) | undefined
  /** Left out, apps need no approval; the lists in the config still hold. */
  readonly approve?: Approver | undefined
  /** @internal The host's id for the call, by which its card finds what the call asked about. */
  readonly callId?: string | undefined
  /** Asks which browser to use, where the config leaves that to the user. */
  readonly choose?: Chooser | undefined
  /** The port of the host's own web page, which the browser tool keeps out of. */
  readonly hostPort?: number | undefined
  /** The language of what the user reads during the call. The answer is always English. */
  readonly language?: Language | undefined
  /** Allows only the actions that change nothing. */
  readonly readOnly?: boolean | undefined
  /** The folder at which a relative `file` starts. Default: the working folder. */
  readonly workspace?: string | undefined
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
