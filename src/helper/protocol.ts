// The data that crosses the pipe to the helper. methods.ts says which method takes what.

export interface Point {
  readonly x: number
  readonly y: number
}

/** Physical screen pixels, which are negative left of and above the primary monitor. */
export interface Box extends Point {
  readonly width: number
  readonly height: number
}

export interface AppInfo {
  readonly pid: number
  readonly name: string
  readonly path: string
  readonly aumid?: string
  readonly parentPid?: number
  /** Only of an interpreter, such as python. They may hold secrets, and are never shown. */
  readonly args?: readonly string[]
}

export interface WindowInfo {
  readonly id: number
  readonly title: string
  readonly className: string
  readonly kind: 'normal' | 'popup' | 'taskbar' | 'tray' | 'desktop' | 'overlay'
  readonly thread: number
  /** 0 for none. */
  readonly owner: number
  readonly bounds: Box
  readonly enabled: boolean
  readonly hidden: boolean
  readonly minimized: boolean
  readonly maximized: boolean
  readonly app: AppInfo
  /** A dialog box of the system's own class, whether or not it has an owner. */
  readonly dialogBox?: boolean
  /** The shell's Run dialog, whichever process shows it. */
  readonly runBox?: boolean
  /** It has no title bar, and cannot be minimised. */
  readonly frameless?: boolean
}

export interface Desktop {
  /** From front to back. */
  readonly windows: readonly WindowInfo[]
  /** Shadows and overlays, which only a picture of the whole screen has to do with. */
  readonly overlays?: readonly WindowInfo[]
  readonly foreground: number
  /** The windows, one of an app, that had the foreground until that was given back to the user. Input finds them as they were left. */
  readonly setAside?: readonly number[]
}

export interface Monitor {
  readonly bounds: Box
  readonly workArea: Box
  readonly dpi: number
  readonly primary: boolean
}

export type State =
  | 'checked'
  | 'mixed'
  | 'selected'
  | 'expanded'
  | 'collapsed'
  | 'disabled'
  | 'readonly'
  | 'password'
  | 'invalid'
  | 'focused'
  | 'offscreen'
  // Of a document's selected text.
  | 'bold'
  | 'italic'
  | 'underlined'

/** The UI Automation patterns that an element offers. `default` is MSAA's default action. */
export type Ability =
  | 'invoke'
  | 'toggle'
  | 'select'
  | 'expand'
  | 'value'
  | 'range'
  | 'scroll'
  | 'scrollItem'
  | 'text'
  | 'grid'
  | 'cell'
  | 'items'
  | 'default'

/**
 * `tint` is a reddish background, `red` and `colour` a red or another warm patch, and `frame` a line around the field. The
 * others have a text: an `overlay` lies over the window as an error template does, and an `alarm` is in red or orange.
 */
export interface Sign {
  readonly kind: 'tint' | 'red' | 'colour' | 'frame' | 'overlay' | 'alarm' | 'text'
  readonly text?: string
}

export interface RawNode {
  /** The runtime id. Windows may give it to another element later. */
  readonly key: string
  readonly depth: number
  /** UIA control type id. */
  readonly type: number
  readonly states: readonly State[]
  readonly can: readonly Ability[]
  readonly name?: string
  readonly value?: string
  /** Both are set only when `value` was cut. */
  readonly valueLength?: number
  readonly valueHash?: number
  /** UIA's FullDescription, where Office has its tips. */
  readonly description?: string
  readonly automationId?: string
  readonly className?: string
  readonly framework?: string
  readonly hwnd?: number
  /** Whether it blocks the rest of its app. Absent without the Window pattern. */
  readonly modal?: boolean
  /** Set for a standard control, which can be operated by message. */
  readonly control?: 'button' | 'edit' | 'listbox' | 'combobox' | 'trackbar' | 'datepicker'
  /** The text box of a standard combo box that takes any text. */
  readonly editor?: number
  /** A standard or rich edit control that takes line breaks. */
  readonly multiline?: boolean
  /** The first 1,000 characters of a document that has no value. */
  readonly excerpt?: string
  /** How many characters are selected in a document that can be formatted, counted up to 1,000. */
  readonly selectedChars?: number
  /** How many characters a standard password box holds. */
  readonly passwordLength?: number
  /** A standard picker's own date and time, as `2025-03-12T14:30:00`. Absent while its check box is off. */
  readonly moment?: string
  /** Of a WPF combo box without a value: its item's name, then the texts that the item shows. Empty while none is chosen. */
  readonly chosen?: readonly string[]
  /** The message that the app has drawn beside an `invalid` field. */
  readonly problem?: string
  /** Why `invalid` may be wrong: only the field's own border is red, or another window hides where a mark would be. */
  readonly markDoubt?: 'border' | 'covered'
  /** Of a WPF field: what is drawn on or beside it. A text that is near no field has one if its ink is red or orange. */
  readonly signs?: readonly Sign[]
  /** Of a small WPF element that can be seen: its ink's brightness less its paper's, from -255 to 255. */
  readonly contrast?: number
  readonly paper?: number
  readonly bounds?: Box
  readonly min?: number
  readonly max?: number
  /** Percent; absent where it does not scroll that way. */
  readonly scrollX?: number
  readonly scrollY?: number
  readonly rowCount?: number
  /** Of a standard list box in which a click adds a row to the selection: all the selected rows, in view or not. */
  readonly selectedRows?: readonly number[]
  /** From 0. */
  readonly row?: number
  readonly column?: number
  /** Only the rows on screen were read. */
  readonly moreRows?: boolean
  /** The limit of nodes or time left children unread. */
  readonly cut?: boolean
  /** Its provider failed to give its children. */
  readonly failed?: boolean
}

export type MouseButton = 'left' | 'right' | 'middle' | 'back' | 'forward'
export type KeySpec = { readonly vk: number; readonly extended?: boolean } | { readonly character: string }

/** The element that a step is about. */
interface StepElement {
  readonly key?: string
  readonly hwnd?: number
}

/** `over` is the window or control that must be at the point before the first step. */
type Destination = Point & StepElement & { readonly over?: number }

export type InputStep =
  /** It fails if `over` is not there afterwards. An element gets a moment to react, and must not move or be covered. */
  | ({ readonly kind: 'move' } & Destination)
  /** The last leg of a drag, with a pause of `ms` after each move. It follows its element until the pointer is on it. */
  | ({ readonly kind: 'glide'; readonly moves: number; readonly ms: number } & Destination)
  /** A relative move, in the mouse's own units. A button or wheel after it is refused if the pointer has left the window. */
  | { readonly kind: 'moveBy'; readonly x: number; readonly y: number }
  /** Lets the app react to the step before. If that has moved this element, or else the one aimed at, the pointer goes along. */
  | ({ readonly kind: 'follow' } & StepElement)
  | { readonly kind: 'buttonDown' | 'buttonUp'; readonly button: MouseButton }
  /** Positive is up, or right. */
  | { readonly kind: 'wheel'; readonly notches: number; readonly horizontal: boolean }
  | { readonly kind: 'keysDown' | 'keysUp' | 'chord'; readonly keys: readonly KeySpec[] }
  /** `ms` is the pause after each character. */
  | { readonly kind: 'text'; readonly text: string; readonly ms: number }
  | { readonly kind: 'pause'; readonly ms: number }

export interface InputScript {
  readonly window: number
  readonly steps: readonly InputStep[]
  /** Stops when the input opens another window. Left out, the rest goes to that window, as a person's would. */
  readonly stay?: boolean
}

/** One end of a selection: a short text within one line, which is all that some editors can search for. */
export interface TextAnchor {
  readonly text: string
  /** How many places before it have the same text. */
  readonly earlier: number
  /** How many line breaks the selection takes in beyond it. */
  readonly breaks: number
}

export type PatternOperation =
  | { op: 'invoke' | 'select' | 'expand' | 'collapse' | 'scrollIntoView' | 'focus' }
  | { op: 'setValue'; text: string }
  | { op: 'selectText'; first: TextAnchor; last: TextAnchor }
  | { op: 'setRange'; number: number }
  | { op: 'scroll'; pagesX: number; pagesY: number }

export type ControlOperation =
  | { op: 'press' | 'focus' | 'selectAll' }
  | { op: 'slide'; value: number }
  | { op: 'setDate'; text: string }
  | { op: 'selectText'; start: number; end: number }

export interface ClipboardContent {
  readonly text?: string
  readonly files?: readonly string[]
  readonly hasImage?: boolean
}

export interface InstalledApp {
  readonly name: string
  readonly command: string
  /** Known for an exe: it is a command-line program. */
  readonly console?: boolean
}

export interface RowPage {
  readonly total: number
  readonly headers: readonly string[]
  /** May be fewer than asked for, when the app is slow. */
  readonly rows: readonly (readonly string[])[]
}

/** Each chord is the virtual keys of its modifiers, then that of its key. */
export interface StopChords {
  readonly stop: readonly number[]
  readonly resume: readonly number[]
}

/** What becomes of the pointer and the foreground at the end of a lease. What `stays` may go back after a later call. */
export interface HandBack {
  readonly pointer: 'back' | 'stays'
  /** `meant`: the window that is now in front stays there for good. */
  readonly foreground: 'back' | 'stays' | 'meant'
  /** An editor or a list is open, which depends on both. */
  readonly somethingOpen?: boolean
}

export interface Conditions {
  /** The user has pressed the stop key, and not yet the resume key. */
  readonly stopped: boolean
  /** The user has pressed a key a moment ago, or holds one. */
  readonly typing?: boolean
  readonly desktop: 'open' | 'locked' | 'secure' | 'disconnected'
  /** The helper's mandatory level, such as 0x2000 for medium; -1 when unknown. */
  readonly integrity: number
  /** The same for each window asked about. */
  readonly windowIntegrity: readonly number[]
  /** Who holds global input. */
  readonly holder?: string
}

export interface UserState {
  /** Windows raises it at every change of the clipboard. */
  readonly sequence: number
  /** False too for an image that its owner keeps from clipboard monitors, as our own paste does with what it restores. */
  readonly hasImage: boolean
  readonly stopped: boolean
}

export interface ClipboardPicture {
  readonly sequence: number
  /** A PNG. Absent if the clipboard holds no image. */
  readonly base64?: string
}
