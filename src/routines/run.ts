import type { BrowserTool } from '../browser/tool.ts'
import type { Outcome } from '../core/answer.ts'
import type { CallScope } from '../core/conversation.ts'
import type { Fields } from '../desktop/call/fields.ts'
import type { DesktopTool } from '../desktop/tool.ts'
import type { Runtime } from '../helper/runtime.ts'

/** What a run works with, in one conversation. */
export interface RunSetup {
  readonly computer: DesktopTool
  readonly browser: BrowserTool
  readonly dataDir: string
  readonly runtime: Runtime
}

/** `again` has three states: true enters done rows again, false enters only the others, and left out it asks. */
export type RunArgs = Fields<
  | 'app'
  | 'pid'
  | 'window_id'
  | 'expect'
  | 'background'
  | 'rows'
  | 'file'
  | 'offset'
  | 'limit'
  | 'unfinished'
  | 'again'
  | 'to_file'
> & { readonly steps: readonly unknown[] }

/** How a run was asked for. */
export interface Origin {
  /** For the answer's first line, as in `batch` or `routine "Orders"`. */
  readonly title: string
  /** The whole call, from which an answer makes the one that goes on. */
  readonly call: Readonly<Record<string, unknown>>
}

/** Runs steps of either tool: once, or for each row of `rows` or `file`. A step with `"tool": "browser"` is that tool's. */
export function runSteps(setup: RunSetup, scope: CallScope, args: RunArgs, _origin: Origin): Promise<Outcome> {
  return setup.computer.parse({ action: 'batch', ...args }).perform(scope)
}
