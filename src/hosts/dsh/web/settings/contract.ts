// What the settings page may ask of the host half. No answer holds anything that was read from a window.

import type { Blanks, Label } from '../../../../words/index.ts'
import type { Endpoint, Nothing } from '../contract.ts'

/** Worded by whoever shows it, in their language. */
export interface Sentence {
  readonly label: Label
  readonly blanks?: Blanks
}

export type BrowserMode = 'off' | 'isolated' | 'ask' | 'user'
export type AppList = 'allowApps' | 'denyApps'

export interface Keys {
  readonly stopKey: string
  readonly resumeKey: string
}

export interface SettingsView {
  readonly problems: readonly Sentence[]
  /** The stored settings cannot be used, and so cannot be changed. */
  readonly damaged: boolean
  readonly lists: Record<AppList, readonly { readonly app: string; readonly fromConfig: boolean }[]>
  readonly readOnly: { readonly on: boolean; readonly fromConfig: boolean }
  /** The config rules out the modes that are not among `choices`. */
  readonly browser: { readonly mode: BrowserMode; readonly choices: readonly BrowserMode[] }
  readonly keys: Keys & { readonly fromConfig: boolean }
}

export type Change =
  | { kind: 'add'; list: AppList; app: string }
  | { kind: 'remove'; list: AppList; app: string }
  | { kind: 'readOnly'; on: boolean }
  | { kind: 'browser'; mode: BrowserMode }
  | { kind: 'keys'; keys: Keys }

/** Without a `refusal`, it was done. */
export interface Decision {
  readonly refusal?: Sentence | undefined
}

export interface AppChoice {
  readonly name: string
  readonly entry: string
  readonly running: boolean
}

export interface RoutineView {
  readonly name: string
  readonly damage?: string | undefined
  readonly apps: readonly string[]
  readonly blanks: readonly string[]
  /** A sentence for each, in the page's language. */
  readonly steps: readonly string[]
  readonly expect?: string | undefined
}

/** What the person may choose when an earlier run has left a table half done. */
export type Choice = 'retryRow' | 'skipRow' | 'onlyNewRows' | 'allRowsAgain'

export interface RunRequest {
  name: string
  values?: Record<string, string> | undefined
  file?: string | undefined
  choices?: Choice[] | undefined
}

export interface RunResult {
  readonly tone: 'done' | 'warning' | 'error'
  readonly sentences: readonly Sentence[]
  readonly choices: readonly Choice[]
}

export interface RunView {
  readonly name: string
  readonly rows?: { readonly done: number; readonly total: number } | undefined
  /** Absent while it runs. */
  readonly result?: RunResult | undefined
}

export interface CheckView {
  readonly name: string
  readonly outcome: 'pass' | 'fail' | 'skip'
  readonly code?: string | undefined
}

export interface HealthView {
  readonly running: boolean
  readonly checks: readonly CheckView[]
  /** The doctor's own table, in English, without personal names and paths. */
  readonly report: string
}

declare module '../contract.ts' {
  interface Endpoints {
    settings: Endpoint<Nothing, SettingsView>
    changeSetting: Endpoint<Change, Decision>
    setSettingsAside: Endpoint<Nothing, Decision>
    appChoices: Endpoint<Nothing, { apps: readonly AppChoice[] }>
    routines: Endpoint<Nothing, { routines: readonly RoutineView[] }>
    /** Answers once the run has begun. */
    runRoutine: Endpoint<RunRequest, Decision>
    /** The run that is under way, or else the last one. */
    routineRun: Endpoint<Nothing, { run?: RunView | undefined }>
    stopRoutine: Endpoint<Nothing>
    deleteRoutine: Endpoint<{ name: string }, Decision>
    health: Endpoint<{ start?: boolean | undefined }, HealthView>
  }
}
