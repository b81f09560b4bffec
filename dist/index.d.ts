export interface Answer {
  readonly ok: boolean
  /** What the model reads. A failure starts with its code. */
  readonly text: string
  readonly code?: ErrorCode
  readonly image?: Picture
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
  /** Left out, apps need no approval; the lists in the config still hold. */
  readonly approve?: Approver | undefined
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

export interface Picture {
  readonly data: Uint8Array
  readonly mediaType: 'image/png' | 'image/jpeg'
  readonly width: number
  readonly height: number
}

export type ErrorCode = "INVALID_ARGUMENT" | "EXPECTATION_FAILED" | "APP_NOT_FOUND" | "APP_CRASHED" | "AMBIGUOUS_APP" | "WINDOW_NOT_FOUND" | "TARGET_NOT_FOUND" | "AMBIGUOUS_TARGET" | "ELEMENT_UNAVAILABLE" | "NOT_SETTABLE" | "DISABLED" | "PATTERN_UNAVAILABLE" | "OBSCURED" | "MODAL_BLOCKED" | "FOREGROUND_DENIED" | "ELEVATED_TARGET" | "CLIPBOARD_BUSY" | "NO_RASTER" | "STALE_STATE" | "SCREENSHOT_UNAVAILABLE" | "SCREENSHOT_BLANK" | "OCR_UNAVAILABLE" | "SUBAGENT_DENIED" | "APP_DENIED" | "APPROVAL_REQUIRED" | "STOPPED" | "DESKTOP_BUSY" | "DESKTOP_LOCKED" | "TIMEOUT" | "HELPER_BUSY" | "HELPER_BUILD_FAILED" | "HELPER_BLOCKED" | "UNSUPPORTED_PLATFORM" | "BROWSER_UNAVAILABLE" | "PROFILE_IN_USE" | "BROWSER_LOST" | "NAVIGATION_FAILED" | "SCRIPT_FAILED" | "INTERNAL"

export declare const toolDescription: string

export declare const toolParameters: { [x: string]: unknown; }

export interface Computer {
  conversation(): Conversation
  /** Builds and starts the helper ahead of the first call. Never rejects: that call reports any failure. */
  warm(): Promise<void>
  /** Resolves when the work has stopped and the helper and any browser that was started have ended. */
  dispose(): Promise<void>
}

export interface ComputerOptions {
  readonly config?: ConfigInput
  /** Default: `$DSH_HOME/plugin-data/dsh-computer`. */
  readonly dataDir?: string
}

export type ConfigInput = { helperPath?: string | undefined; wineDesktop?: { prefix: string; display: string; } | undefined; browser?: "off" | "isolated" | "user" | "ask" | undefined; browserToolName?: string | undefined; browserPath?: string | undefined; browserHeadless?: boolean | undefined; browserArgs?: string[] | undefined; browserProfile?: string | undefined; browserAddress?: string | undefined; browserSchemes?: string[] | undefined; visionModels?: ({ provider: string; model: string; timeoutMs?: number | undefined; } | { baseUrl: string; model: string; apiKeyEnv?: string | undefined; timeoutMs?: number | undefined; })[] | undefined; ocrLanguage?: string | undefined; tesseractPath?: string | undefined; typing?: "unicode" | "clipboard" | undefined; typeDelayMs?: number | undefined; bindingDelayMs?: number | undefined; rememberTargets?: boolean | undefined; screenshotAfterAction?: boolean | undefined; maxPicturePixels?: number | undefined; allowApps?: string[] | undefined; denyApps?: string[] | undefined; requireApprovalFor?: string[] | undefined; readOnly?: boolean | undefined; secrets?: Record<string, { env: string; apps?: string[] | undefined; sites?: string[] | undefined; passwordFieldsOnly?: boolean | undefined; }> | undefined; stopKey?: string | undefined; resumeKey?: string | undefined; idleMs?: number | undefined; maxNodes?: number | undefined; timeoutMs?: number | undefined; enabled?: boolean | undefined; announceToAgent?: boolean | undefined; toolName?: string | undefined; }

/** Starts nothing until the first call, or `warm`. Throws if the config is invalid. */
export declare function createComputer(options?: ComputerOptions): Computer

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

/** How far a run over rows has got. */
export interface Progress {
  /** The chosen rows that are done or skipped, those of earlier calls included. */
  readonly done: number
  readonly total: number
}

/** Puts a question to the user. `unavailable` means that nobody could answer it. */
export type Approver = (question: string, signal: AbortSignal) => Promise<'allowed' | 'rejected' | 'unavailable'>

/** Has the user pick one of the options. Undefined means that they picked none, or that nobody could be asked. */
export type Chooser = (question: string, options: readonly string[], signal: AbortSignal) => Promise<string | undefined>

export type Language = "en" | "zh"

/** Asks one of the host's own models. The message of a rejection is shown to the agent. */
export type HostModel = (request: {
  provider: string
  model: string
  prompt: string
  picture: { data: Uint8Array; mediaType: 'image/png' }
  signal: AbortSignal
}) => Promise<string>
