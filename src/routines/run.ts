import { moveOf } from '../browser/actions/navigate.ts'
import type { Outcome } from '../core/answer.ts'
import { phrase } from '../core/consent/wording.ts'
import type { CallScope } from '../core/conversation.ts'
import { invalid, ToolError } from '../core/errors.ts'
import { numbered, stepFailure, summarised } from '../core/steps.ts'
import { requireTableName } from '../core/tables/index.ts'
import type { Fields } from '../desktop/call/fields.ts'
import { namesWindow } from '../desktop/find/window.ts'
import type { WindowInfo } from '../helper/protocol.ts'
import { exeOf } from '../view/lines.ts'
import { fold } from '../view/names.ts'
import { plural } from '../view/quote.ts'
import { Journal } from './journal.ts'
import type { Frame, Tools } from './pass.ts'
import { checkStep, runPass } from './pass.ts'
import { gathers } from './results.ts'
import { RowRun } from './row-run.ts'
import { Source } from './source.ts'
import type { Step } from './template.ts'
import { fill, placeholdersIn, refuseCommandsFromCells, stepOf, withExpect } from './template.ts'
import type { Origin } from './wording.ts'

export type { Origin }

/** What a run works with, in one conversation. */
export interface RunSetup extends Tools {
  readonly dataDir: string
}

/** `again` has three states: true enters done rows again, false enters only the others, and left out it asks. */
export type RunArgs = Frame &
  Fields<'expect' | 'rows' | 'file' | 'offset' | 'limit' | 'unfinished' | 'again' | 'to_file'> & {
    readonly steps: readonly unknown[]
  }

/** Stands for every cell while the steps are checked. It fits a field for text, and one for a number. */
const SAMPLE_CELL = '1'

/** Runs steps of either tool: once, or for each row of `rows` or `file`. A step with `"tool": "browser"` is that tool's. */
export async function runSteps(setup: RunSetup, scope: CallScope, args: RunArgs, origin: Origin): Promise<Outcome> {
  if (args.rows !== undefined && args.file !== undefined) throw invalid('rows and file', 'give only one of these')
  const hasRows = (args.rows ?? args.file) !== undefined
  const stray = hasRows ? undefined : (['offset', 'limit', 'to_file'] as const).find((field) => args[field])
  if (stray) throw invalid(stray, 'it needs rows or file')
  const checked = args.steps.map((raw, position) => checkedStep(setup, raw, position, hasRows))
  const changes = checked.some((step) => step.changes)
  const steps = withExpect(checked, args.expect)
  if (args.to_file !== undefined && !steps.some(gathers)) throw invalid('to_file', 'it needs a read among the steps')

  const { stop, permission } = scope.link
  if (changes) stop.requireNone()
  await permission.requireAction('batch', args, changes)
  const { app, pid, window_id, background } = args
  const frame = { app, pid, window_id, background }
  return hasRows
    ? runRows(setup, scope, { ...args, steps, frame, changes }, origin)
    : runOnce(setup, scope, frame, steps, origin)
}

function checkedStep(tools: Tools, raw: unknown, position: number, hasRows: boolean): Step {
  try {
    const step = stepOf(raw)
    if (hasRows) refuseCommandsFromCells(step)
    const calls = hasRows ? fill(step, () => SAMPLE_CELL) : [step.call]
    return { ...step, changes: calls.some((call) => checkStep(tools, { ...step, call })) }
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    throw error.with({}, `steps.${position}: ${error.message}; no step has run`)
  }
}

async function runOnce(
  tools: Tools,
  scope: CallScope,
  frame: Frame,
  steps: readonly Step[],
  { title }: Origin,
): Promise<Outcome> {
  const { outcomes, change, error, at, sentEarlier } = await runPass(tools, scope, frame, steps, { tellsChange: true })
  if (!error) {
    const lines = [...summarised(`ok ${title} ${plural(steps.length, 'step')}`, outcomes), ...change]
    return { lines, image: outcomes.findLast(({ image }) => image)?.image }
  }
  const lines = [...(error.details.lines ?? []), ...numbered(outcomes), ...change]
  throw stepFailure(error, at, steps.length, sentEarlier).with({ lines })
}

async function runRows(
  setup: RunSetup,
  scope: CallScope,
  args: Omit<RunArgs, 'steps'> & { steps: readonly Step[]; frame: Frame; changes: boolean },
  origin: Origin,
): Promise<Outcome> {
  const { steps, offset = 0, limit = Number.POSITIVE_INFINITY } = args
  const source = await Source.load(scope.files, args, [...new Set(placeholdersIn(steps))])
  const chosen = source.rows.slice(offset, offset + limit)
  if (chosen.length === 0) {
    const beyond = source.rows.length > 0 ? `, and offset ${offset} is past its end` : ''
    return {
      lines: [`ok ${origin.title}: the table has ${plural(source.rows.length, 'row')}${beyond}; nothing was sent`],
    }
  }
  if (args.to_file !== undefined) requireTableName(scope.files.resolve(args.to_file), 'to_file')
  const toFile = args.to_file && (await scope.files.toWrite(args.to_file, phrase('fileForResults')))

  const window = await windowOfRun(setup, scope, args.frame, steps)
  // Every row starts in the same window, wherever the last one ended.
  const frame = window && !namesWindow(args.frame) ? { ...args.frame, window_id: window.id } : args.frame
  const work = steps.map(({ tool, call }) => [tool, Object.entries(call).toSorted(([a], [b]) => (a < b ? -1 : 1))])
  const sites = worksInCurrentTab(steps) ? [setup.browser.site()] : []
  const jobIn = (app: unknown): unknown[] => [app, work, source.identity, ...sites]
  const { names, alias } = namesOfApp(window, args.app)
  const journal = scope.link.permission.isReadOnly
    ? undefined
    : await Journal.open(setup.dataDir, names.map(jobIn), alias && jobIn(alias))
  try {
    const run = new RowRun(setup, scope, { steps, frame, source, chosen, toFile, origin }, journal)
    // Steps that only read can do no harm by running twice.
    const harmless = { again: args.again ?? true, unfinished: args.unfinished ?? 'retry' }
    return await run.perform(args.changes ? args : harmless)
  } finally {
    await journal?.close()
  }
}

/** Undefined where the steps themselves say which window they work in. */
async function windowOfRun(
  { computer }: Tools,
  scope: CallScope,
  frame: Frame,
  steps: readonly Step[],
): Promise<WindowInfo | undefined> {
  const first = steps.find(needsWindow)?.call
  if (!first || first.action === 'launch' || (namesWindow(first) && !namesWindow(frame))) return undefined
  return computer.windowOf(scope, frame)
}

/** Steps that say where they go are the same job, wherever the browser is when they start. */
function worksInCurrentTab(steps: readonly Step[]): boolean {
  const own = steps.filter(({ tool }) => tool === 'browser')
  return (
    own.some(({ changes }) => changes) && own.every(({ call }) => !call.tab && (!call.url || moveOf(String(call.url))))
  )
}

function needsWindow({ tool, call }: Step): boolean {
  const isPause = call.action === 'wait' && call.delay_ms !== undefined
  return tool === 'computer' && !isPause && !['apps', 'windows', 'status', 'clipboard'].includes(String(call.action))
}

/**
 * An app is its program, since a pid or a window's id does not outlast a restart. A call that names it by a title keeps
 * that window apart from the program's others. Either way, progress that was made under the other name is found.
 * A part of a title cannot be told from the window, so the whole title becomes its alias.
 */
function namesOfApp(window: WindowInfo | undefined, app: string | undefined): { names: unknown[]; alias?: string[] } {
  if (!window) return { names: [fold(app ?? '')] }
  const program = fold(window.app.path || window.app.name)
  const exe = fold(exeOf(window))
  const isByTitle =
    app !== undefined && ![exe, `${exe}.exe`, exe.replace(/\.exe$/, ''), fold(window.app.name)].includes(fold(app))
  const titled = [program, fold(window.title)]
  return isByTitle ? { names: [[program, fold(app)], titled, program], alias: titled } : { names: [program, titled] }
}
