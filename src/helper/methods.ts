// Every method of the helper, and what it does to the desktop. helper/Services.cs is the other side.

import type { Encoded, EncodeRequest, Frame, GrabRequest, PixelChange, Shapes, Word } from './pixel-protocol.ts'
import type {
  AppInfo,
  Box,
  ClipboardContent,
  ClipboardPicture,
  Conditions,
  ControlOperation,
  Desktop,
  HandBack,
  InputScript,
  InstalledApp,
  Monitor,
  PatternOperation,
  Point,
  RawNode,
  RowPage,
  StopChords,
  UserState,
} from './protocol.ts'
import type { WorkbookMethods } from './workbook-protocol.ts'

type Nothing = Record<string, never>
type Handle = { key: string; hwnd: number }
type Method<Args, Result = Nothing> = { args: Args; result: Result }

export interface Methods extends WorkbookMethods {
  status: Method<Nothing, { monitors: Monitor[]; cursorX: number; cursorY: number; uiaProblem?: string }>
  windows: Method<{ includeHidden?: boolean }, Desktop>
  window: Method<{
    window: number
    op: 'activate' | 'minimize' | 'maximize' | 'restore' | 'show' | 'move' | 'close'
    bounds?: Box | undefined
  }>
  tree: Method<
    { window: number; key?: string; maxNodes: number; budgetMs: number },
    { nodes: RawNode[]; source: 'uia' | 'win32'; controls?: number }
  >
  pattern: Method<{ window: number; key: string } & PatternOperation, { returned: boolean }>
  control: Method<{ hwnd: number } & ControlOperation>
  text: Method<Handle & { limit: number }, { text: string }>
  /** The selected text, and some of what comes before it. Neither where the element does not tell. */
  selection: Method<Handle & { limit: number }, { text?: string; before?: string }>
  /**
   * A point at which the system says that the element is, given a proposal and the control that draws it (or 0). Or else the key
   * of what covers it. The proposal comes back where the system cannot tell, as under another window.
   * `part` asks for a row's check box or expander, and gets no point where the control cannot say.
   */
  clickPoint: Method<
    Handle & Point & { part?: 'check' | 'expander' | undefined },
    { x?: number; y?: number; cover?: string }
  >
  /** `text` asks a standard list for the rows whose first cell has it, or starts so. `numbers` comes if these are all. */
  rows: Method<
    Handle & { offset: number; limit: number; text?: string; atStart?: boolean; whole?: boolean },
    RowPage & { numbers?: readonly number[] }
  >
  revealRow: Method<Handle & { offset: number; column?: number | undefined }>
  /** For a list that searches itself by a whole name, in any letter case. It counts no further than 2. */
  countItems: Method<Handle & { name: string }, { count: number }>
  revealItem: Method<Handle & { name: string }>
  input: Method<InputScript>
  release: Method<InputScript>
  readClipboard: Method<Nothing, ClipboardContent>
  writeClipboard: Method<ClipboardContent>
  paste: Method<
    { window: number; content: ClipboardContent },
    { read: boolean; clipboard: 'restored' | 'partly' | 'superseded' | 'pending' }
  >
  /** `registered` adds every exe that has told Windows where it is. */
  installedApps: Method<{ exes: readonly string[]; registered?: boolean }, { apps: InstalledApp[] }>
  isFolder: Method<{ file: string }, { folder: boolean; defaultApp?: AppInfo }>
  launch: Method<{ command?: string | undefined; file?: string | undefined }, { pid: number }>
  /** Waits for a process to end. No code while it runs, or if it was neither launched nor had a window listed. */
  exitCode: Method<{ pid: number; waitMs: number }, { code?: number }>
  resourceUse: Method<Nothing, Record<string, number>>

  /** Each is `ok`, or why that is off. */
  pixelStatus: Method<Record<string, never>, { graphicsCapture: string; ocr: string; ocrLanguages: string[] }>
  /**
   * The hash is equal for equal pixels, and absent unless all of the window can be seen. `changed` is where they differ, if in few
   * places, from the glance whose hash is `since`. That one must have had a `since` too, which may be empty.
   */
  glance: Method<{ window: number; since?: string | undefined }, { hash?: string; changed?: Box[] }>
  grab: Method<GrabRequest, Frame>
  /** Makes a new frame. */
  paintOver: Method<{ frame: number; areas: readonly Box[] }, Pick<Frame, 'frame' | 'hash'>>
  /** Makes a new frame of the region alone, with a margin of its background. */
  cutOut: Method<{ frame: number; region: Box }, Pick<Frame, 'frame' | 'bounds' | 'hash'>>
  encode: Method<EncodeRequest, Encoded>
  /** Windows.Media.Ocr. OCR_UNAVAILABLE where it, or the language, is missing. */
  recognize: Method<
    { frame: number; region?: Box | undefined; scale: number; language?: string | undefined },
    { language: string; lines: Word[][] }
  >
  boxes: Method<{ frame: number }, Shapes>
  /** A short digest of how each region looks; empty for one that is not wholly in the frame. */
  signatures: Method<{ frame: number; regions: readonly Box[] }, { signatures: string[] }>
  /** Frames of different bounds differ everywhere. */
  compare: Method<{ before: number; after: number; region?: Box | undefined }, PixelChange>

  listen: Method<StopChords>
  conditions: Method<{ windows: readonly number[] }, Conditions>
  /** Shows the notice, and answers with whoever holds it afterwards. Takes nothing while the user is typing. */
  takeDesktop: Method<{ holder: string; notice: string }, { holder?: string; typing?: boolean }>
  /** `setAside`: the app that was worked in has just lost the foreground. */
  leaveDesktop: Method<{ holder: string } & HandBack, { setAside?: boolean }>
  /** The PC stays awake while any holder wants that. `wasAwake` is what the system had on record until now. */
  stayAwake: Method<{ holder: string; awake: boolean }, { wasAwake: boolean }>

  /** From the first of these on, the helper gives notice of each change. */
  userState: Method<Nothing, UserState>
  clipboardImage: Method<Nothing, ClipboardPicture>
  openSnip: Method<Nothing, { opened: boolean }>
  /** `copied`: since the snip opened, an image has reached the clipboard that no other program owns. */
  snipState: Method<Nothing, { showing: boolean; copied: boolean }>
  /** Does what the stop key or the resume key does. */
  userStop: Method<{ stopped: boolean }>
  /** Shows a question that only the user's own mouse or keyboard can confirm. */
  openConfirmation: Method<{ title: string; text: string; confirm: string; cancel: string }>
  confirmationState: Method<Nothing, { open: boolean; confirmed: boolean }>
  closeConfirmation: Method<Nothing>
}

export type MethodName = keyof Methods

/** What one request does. The gateway permits and records it by this alone. */
export interface Rule {
  /** `adjusts` scrolls, focuses or opens something, so twice is the same as once. `acts` may run a command. */
  readonly impact: 'reads' | 'adjusts' | 'acts'
  /** What it takes from the user. `raise` shows a covered window for a moment, without activating it. */
  readonly takes?: 'raise' | 'foreground' | 'pointer'
  /** It only moves the pointer or the focus, ready for input. */
  readonly onlyAims?: true
  /** It does not work in a session that is disconnected. */
  readonly needsScreen?: true
}

type Row<Args> = {
  /** Requests take turns within a lane. Input can last minutes and a read can hang, so neither holds up the rest. */
  readonly lane?: 'input' | 'safety'
  /** Set where no tool call may ask: for the user's own buttons, or for the code that runs the helper. */
  readonly onlyFor?: 'user' | 'plumbing'
} & (Rule | { variantOf(args: Args): string; readonly variants: Readonly<Record<string, Rule>> })

const READS = { impact: 'reads' } as const
const ADJUSTS = { impact: 'adjusts' } as const
const ACTS = { impact: 'acts' } as const
const FOREGROUND = { takes: 'foreground', needsScreen: true } as const
const POINTER = { takes: 'pointer', needsScreen: true } as const
const FOCUSES = { ...ADJUSTS, ...FOREGROUND, onlyAims: true } as const
const PLUMBING = { lane: 'safety', onlyFor: 'plumbing' } as const

function byOp<Args extends { op: string }>(
  variants: Record<Args['op'], Rule>,
): { variantOf(args: Args): string; variants: Record<Args['op'], Rule> } {
  return { variantOf: ({ op }) => op, variants }
}

/** A method, or an `op` of one, does not compile until it has a row here. */
export const methodTable = {
  status: READS,
  windows: READS,
  tree: READS,
  text: READS,
  selection: READS,
  clickPoint: READS,
  rows: READS,
  countItems: READS,
  workbook: READS,
  cellCursor: READS,
  rangeFacts: READS,
  cells: READS,
  readClipboard: READS,
  installedApps: READS,
  isFolder: READS,
  exitCode: READS,
  conditions: { ...READS, lane: 'safety' },

  pixelStatus: READS,
  glance: READS,
  paintOver: READS,
  cutOut: READS,
  encode: READS,
  recognize: READS,
  boxes: READS,
  signatures: READS,
  compare: READS,
  grab: {
    variantOf: ({ mayRaise }) => (mayRaise ? 'mayRaise' : 'inPlace'),
    variants: { inPlace: { ...READS, needsScreen: true }, mayRaise: { ...READS, takes: 'raise', needsScreen: true } },
  },

  revealRow: ADJUSTS,
  revealItem: ADJUSTS,
  window: byOp<Methods['window']['args']>({
    activate: FOCUSES,
    maximize: { ...ACTS, takes: 'foreground' },
    minimize: ACTS,
    restore: ACTS,
    show: ACTS,
    move: ACTS,
    close: ACTS,
  }),
  pattern: byOp<PatternOperation>({
    focus: FOCUSES,
    scrollIntoView: ADJUSTS,
    expand: ADJUSTS,
    collapse: ADJUSTS,
    invoke: ACTS,
    select: ACTS,
    setValue: ACTS,
    setRange: ACTS,
    selectText: ACTS,
    scroll: ACTS,
  }),
  control: byOp<ControlOperation>({
    focus: FOCUSES,
    selectAll: ADJUSTS,
    press: ACTS,
    slide: ACTS,
    setDate: ACTS,
    selectText: ACTS,
  }),
  input: {
    lane: 'input',
    variantOf({ steps }) {
      const others = steps.filter(({ kind }) => kind !== 'move' && kind !== 'pause')
      return others.length === 0 ? 'point' : others.every(({ kind }) => kind === 'wheel') ? 'wheel' : 'press'
    },
    variants: {
      point: { ...ADJUSTS, ...POINTER, onlyAims: true },
      wheel: { ...ADJUSTS, ...POINTER },
      press: { ...ACTS, ...POINTER },
    },
  },
  paste: { ...ACTS, ...FOREGROUND },
  writeClipboard: ACTS,
  launch: { ...ACTS, takes: 'foreground' },

  resourceUse: { ...READS, onlyFor: 'plumbing' },
  listen: { ...READS, ...PLUMBING },
  takeDesktop: { ...READS, ...PLUMBING },
  leaveDesktop: { ...ADJUSTS, ...PLUMBING },
  stayAwake: { ...READS, ...PLUMBING },
  release: { ...ADJUSTS, ...PLUMBING },

  userState: { ...READS, lane: 'safety', onlyFor: 'user' },
  snipState: { ...READS, lane: 'safety', onlyFor: 'user' },
  clipboardImage: { ...READS, onlyFor: 'user' },
  userStop: { ...ACTS, lane: 'safety', onlyFor: 'user' },
  openConfirmation: { ...ACTS, ...FOREGROUND, lane: 'safety', onlyFor: 'user' },
  confirmationState: { ...READS, lane: 'safety', onlyFor: 'user' },
  closeConfirmation: { ...ADJUSTS, lane: 'safety', onlyFor: 'user' },
  openSnip: { ...ACTS, ...FOREGROUND, onlyFor: 'user' },
} as const satisfies { readonly [Name in MethodName]: Row<Methods[Name]['args']> }

type RulesIn<Entry> = Entry extends { variants: Record<string, infer Variant> } ? Variant : Entry
type ReadingMethod = {
  [Name in MethodName]: RulesIn<(typeof methodTable)[Name]> extends typeof READS ? Name : never
}[MethodName]

/** Asks the helper within one call. Its failures have a `code`. `extraMs` is added to the request's deadline. */
export type Ask<Allowed extends MethodName = MethodName> = <Name extends Allowed>(
  method: Name,
  args: Methods[Name]['args'],
  extraMs?: number,
) => Promise<Methods[Name]['result']>

/** Code that is given only this cannot change an app. */
export type Look = Ask<ReadingMethod>

export function ruleOf(method: MethodName, args: unknown): Rule & Pick<Row<unknown>, 'onlyFor'> {
  const row: Row<never> = methodTable[method]
  if (!('variants' in row)) return row
  const rule = row.variants[row.variantOf(args as never)]
  if (!rule) throw new Error(`the method table has no row for this kind of ${method}`)
  return rule
}

export function laneOf(method: string): number {
  const row: Row<never> | undefined = methodTable[method as MethodName]
  return [undefined, 'input', 'safety'].indexOf(row?.lane)
}
