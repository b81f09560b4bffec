/** The failures that the helper, or building and starting it, can report. */
export const helperErrorCodes = [
  'INVALID_ARGUMENT',
  'APP_NOT_FOUND',
  'WINDOW_NOT_FOUND',
  'TARGET_NOT_FOUND',
  'ELEMENT_UNAVAILABLE',
  'NOT_SETTABLE',
  'DISABLED',
  'PATTERN_UNAVAILABLE',
  'OBSCURED',
  'MODAL_BLOCKED',
  'FOREGROUND_DENIED',
  'ELEVATED_TARGET',
  'CLIPBOARD_BUSY',
  'STALE_STATE',
  'SCREENSHOT_UNAVAILABLE',
  'SCREENSHOT_BLANK',
  'OCR_UNAVAILABLE',
  'STOPPED',
  'DESKTOP_BUSY',
  'DESKTOP_LOCKED',
  'TIMEOUT',
  'HELPER_BUSY',
  'HELPER_BUILD_FAILED',
  'HELPER_BLOCKED',
  'UNSUPPORTED_PLATFORM',
  'INTERNAL',
] as const

export type HelperErrorCode = (typeof helperErrorCodes)[number]

export interface HelperErrorDetails {
  /** Some of the request's effect may have reached the app. */
  readonly possiblySent?: boolean | undefined
  /** How far a long input got, as in `3 of 10 characters`. */
  readonly progress?: string | undefined
  readonly hresult?: number | undefined
  readonly win32Error?: number | undefined
  /** The windows or controls that `{0}` and `{1}` stand for in the message. The helper sends no title unquoted. */
  readonly windows?: readonly number[] | undefined
  /** With `OBSCURED`: the window or control that is in the way. */
  readonly cover?: number | undefined
  /** With `OBSCURED`: what was aimed at moved, or was covered, as the pointer arrived. */
  readonly moved?: boolean | undefined
  /** With `STOPPED`. */
  readonly stoppedBy?: 'host' | 'stopKey' | 'mouse' | undefined
  /** Replaces the code's usual next step. */
  readonly next?: string | undefined
}

export class HelperError extends Error {
  constructor(
    readonly code: HelperErrorCode,
    private readonly template: string,
    readonly details: HelperErrorDetails = {},
  ) {
    super()
    this.message = this.describe(() => undefined)
  }

  /** The message, with each window called what `nameOf` calls it. */
  describe(nameOf: (id: number) => string | undefined): string {
    const { windows = [], progress } = this.details
    const text = this.template.replace(/\{(\d)\}/g, (placeholder, position: string) => {
      const id = windows[Number(position)]
      return id === undefined ? placeholder : (nameOf(id) ?? `window ${id}`)
    })
    return progress === undefined ? text : `${text}, after ${progress}`
  }
}
