/** Each error code, with the step that usually gets out of it. */
export const nextSteps = {
  INVALID_ARGUMENT: 'correct the call and send it again',
  EXPECTATION_FAILED: 'call {"action":"observe"} and decide from what it shows; do not just repeat the action',
  APP_NOT_FOUND: 'call {"action":"apps"} to see what is running',
  APP_CRASHED:
    'tell the user, since unsaved work may be lost; launch it again, and check what was kept before repeating',
  AMBIGUOUS_APP: 'repeat with the window_id of one candidate',
  WINDOW_NOT_FOUND: 'call {"action":"windows"} and name one with app or window_id',
  TARGET_NOT_FOUND: 'call {"action":"observe"} to see what is there',
  AMBIGUOUS_TARGET: 'repeat with the element_index of one candidate',
  ELEMENT_UNAVAILABLE: 'call {"action":"observe"} and use an index from it',
  NOT_SETTABLE: 'choose a field that can be edited, or click this one and type',
  DISABLED: 'do what enables it first',
  PATTERN_UNAVAILABLE: 'use click, key or type instead',
  OBSCURED: 'move or close what covers it, then repeat',
  MODAL_BLOCKED: 'answer the dialog, then repeat',
  FOREGROUND_DENIED: 'ask the user to click the window, then repeat',
  ELEVATED_TARGET: 'ask the user to do this step, or to restart that app without administrator rights',
  CLIPBOARD_BUSY: 'call {"action":"wait","delay_ms":1000}, then repeat; or use type',
  NO_RASTER: 'call {"action":"screenshot"}, then repeat with x and y from that picture',
  STALE_STATE: 'call {"action":"screenshot"}, then repeat with x and y from that picture',
  SCREENSHOT_UNAVAILABLE: 'call {"action":"observe"} to read the window as text',
  SCREENSHOT_BLANK: 'call {"action":"observe"} to read the window as text',
  OCR_UNAVAILABLE: 'ask the user to add an OCR language',
  SUBAGENT_DENIED: 'report what is needed to the main agent, which can use the desktop',
  APP_DENIED: 'ask the user to do this step, or to list the app in the allowApps config',
  APPROVAL_REQUIRED: 'ask the user to list the app in the allowApps config',
  STOPPED: 'ask the user whether to go on',
  DESKTOP_BUSY: 'call {"action":"wait","delay_ms":3000}, then repeat',
  DESKTOP_LOCKED: 'ask the user to unlock or reconnect the desktop',
  TIMEOUT: 'call {"action":"wait","until":"idle"}, and look before sending anything again; other apps still work',
  HELPER_BUSY: 'call {"action":"wait","delay_ms":1000}, then repeat',
  HELPER_BUILD_FAILED: 'ask the user to run "dsh-computer doctor"',
  HELPER_BLOCKED: 'ask the user to run "dsh-computer doctor"',
  UNSUPPORTED_PLATFORM: 'tell the user that this tool needs Windows, or Linux with Wine',
  BROWSER_UNAVAILABLE: 'ask the user to check the browser config',
  PROFILE_IN_USE: 'ask the user to close the browser that has the profile open, then repeat',
  BROWSER_LOST: 'call navigate with a url to start again; earlier refs are void',
  NAVIGATION_FAILED: 'check the address and navigate again, or navigate "back"',
  SCRIPT_FAILED: 'correct the script; what it did before it threw has happened',
  INTERNAL: 'call {"action":"observe"} to see the present state before sending anything again',
} as const

export type ErrorCode = keyof typeof nextSteps
export type Dispatch = 'sent' | 'not_sent' | 'possibly_sent'

export interface ErrorDetails {
  /** Replaces the code's usual next step. */
  readonly next?: string | undefined
  /** Candidates, or the present state. */
  readonly lines?: readonly string[] | undefined
  readonly dispatch?: Dispatch | undefined
  /** The line of what was probably meant, where a name matched only in part. */
  readonly nearMatch?: string | undefined
}

export class ToolError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
    options?: ErrorOptions,
  ) {
    super(message, options)
  }

  /** The same failure with these details changed. */
  with(details: ErrorDetails, message = this.message): ToolError {
    return new ToolError(this.code, message, { ...this.details, ...details })
  }
}

/** Why the call's signal was aborted. */
export function cancellation(signal?: AbortSignal): ToolError {
  return signal?.reason instanceof ToolError ? signal.reason : new ToolError('STOPPED', 'the call was cancelled')
}

/** For a failure that comes after something has gone out. */
export function alreadySent(error: unknown, dispatch: 'sent' | 'possibly_sent'): unknown {
  return error instanceof ToolError ? error.with({ dispatch }) : error
}

/** Undefined in place of these failures. */
export async function unless<Result>(codes: readonly string[], work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work
  } catch (error) {
    if (error instanceof ToolError && codes.includes(error.code)) return undefined
    throw error
  }
}

export function invalid(field: string, problem: string): ToolError {
  return new ToolError('INVALID_ARGUMENT', `${field}: ${problem}`)
}

/** A next step that is another call. */
export function callStep(call: Record<string, unknown>): string {
  return `call ${JSON.stringify(call)}`
}

/** A next step that is the same call with these fields changed; null takes one out. */
export function repeatStep(fields: Record<string, unknown>): string {
  return `repeat with ${JSON.stringify(fields)}`
}
