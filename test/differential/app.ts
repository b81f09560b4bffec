import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Point } from '../../src/helper/protocol.ts'
import type { RunningProgram } from '../../src/helper/runtime.ts'
import { createPlatformRuntime } from '../build/platform.ts'
import { runtimeOptions } from '../support/runtime.ts'

export type Toolkit = 'Win32' | 'WinForms' | 'WPF'

/**
 * - `bound`: its data changes only by data binding or notification.
 * - `validating`: it keeps the focus in a field that holds "bad".
 * - `filtering`: it logs each character, and drops "#".
 * - `mouse`: it logs the mouse buttons.
 * - `mdi`, `pane`: the controls are in another document or pane than the focus.
 * - `bare`: there is no field "Last".
 *
 * The WPF app is always bound. With `bound` it takes a value when a field is left, and without it at every change.
 */
export type Trait = 'bound' | 'validating' | 'filtering' | 'mouse' | 'mdi' | 'pane' | 'bare'

export interface Layout {
  readonly toolkit: Toolkit
  readonly traits: readonly Trait[]
  readonly controls: readonly string[]
}

export type Values = Readonly<Record<string, string>>

export interface State {
  /** What the app would save. */
  readonly data: Values
  /** What its controls hold, by the same keys. */
  readonly shown: Values
  readonly active: { readonly focus: string; readonly document: string; readonly control?: string }
  /** The controls that are not at their top. */
  readonly scrolled: readonly string[]
  /** Each is `control.event`, since `begin`. */
  readonly events: readonly string[]
}

/** The program in app/. It answers only when it has handled all input. */
export interface App {
  /** Replaces the window, and returns its handle. */
  open(layout: Layout): Promise<number>
  /** Starts an edit in the field "First" and clears the events. Returns the system's double-click time. */
  begin(): Promise<number>
  state(): Promise<State>
  /** `wheel` is the way to turn it at that point, if the part is scrolled away. */
  locate(control: string, part: string): Promise<Point & { wheel: number }>
  accessKey(control: string): Promise<string>
  dispose(): Promise<void>
}

export async function startApp(): Promise<App> {
  const options = runtimeOptions()
  // In the shared cache, this build would push the real fixture's out.
  const dataDir = join(options.dataDir, 'differential')
  const runtime = createPlatformRuntime({ ...options, dataDir }, join(import.meta.dirname, 'app'))
  return appOver(questioner(await runtime.start('fixture')), () => runtime.dispose())
}

export type Ask = <Answer>(...words: string[]) => Promise<Answer>

export function questioner({ stdin, stdout, exited }: RunningProgram): Ask {
  const lines = createInterface({ input: stdout })[Symbol.asyncIterator]()
  return async (...words) => {
    stdin.write(`${words.join('\t')}\n`)
    const line = await lines.next()
    if (line.done) throw new Error(`the app ended: ${JSON.stringify(await exited)}`)
    const answer = JSON.parse(line.value)
    if (answer.error) throw new Error(`${words.join(' ')}: ${answer.error}`)
    return answer
  }
}

export function appOver(ask: Ask, dispose: () => Promise<void>): App {
  return {
    open: ({ toolkit, traits, controls }) => ask('open', toolkit, traits.join(','), ...controls),
    begin: () => ask('begin'),
    state: () => ask('state'),
    locate: (control, part) => ask('locate', control, part),
    accessKey: (control) => ask('accessKey', control),
    dispose,
  }
}
