// Makes a routine of the steps that a call gives, or of those that have just worked.

import { win32 } from 'node:path'
import { limits } from '../../core/action.ts'
import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import type { CallScope } from '../../core/conversation.ts'
import { invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { Files } from '../../core/files.ts'
import type { Secrets } from '../../core/secrets.ts'
import type { Entry, Step, Trail } from '../../core/trail.ts'
import { stepName } from '../../core/trail.ts'
import type { WindowArgs } from '../../desktop/call/fields.ts'
import { namesScreen } from '../../desktop/find/window.ts'
import { plural } from '../../view/quote.ts'
import type { RunSetup } from '../run.ts'
import type { Routine } from './format.ts'
import { isBrowserStep, parseSteps } from './steps.ts'

const NO_DESKTOP = ['HELPER_BUILD_FAILED', 'HELPER_BLOCKED', 'UNSUPPORTED_PLATFORM']

/** The steps of a call, by what the conversation knows now. A step that names no window goes where the one before it went. */
export async function entriesOf(
  { computer, browser }: RunSetup,
  scope: CallScope,
  steps: readonly unknown[],
  { app, pid, window_id }: WindowArgs,
): Promise<Entry[]> {
  const parsed = parseSteps(steps)
  const named = parsed.flatMap((step) => (step.tool === 'computer' ? [step.call.args] : []))
  if (named.length > 0) await unless(NO_DESKTOP, computer.survey(scope, [{ app, pid, window_id }, ...named]))
  const write = computer.stepWriter({ app, pid, window_id })
  const entries: Entry[] = []
  for (const { tool, call, optional } of parsed) {
    const durable =
      tool === 'browser' ? await browser.durableStep(scope, { ...call, optional }) : write({ ...call, optional })
    entries.push({ what: stepName(call.action.name, call.args.target), kind: 'change', ...durable })
  }
  return entries
}

/** What has just worked: from the first change on, or just the last `limit` steps of that. */
export function recentEntries(trail: Trail, limit: number | undefined): { entries: Entry[]; notes: string[] } {
  const start = trail.entries.findIndex(({ kind }) => kind !== 'look')
  const all = trail.entries.slice(Math.max(start, 0))
  const isKept = (entry: Entry): boolean => entry.kind === 'change' || (entry.kind === 'look' && 'step' in entry)
  const entries = all.filter(isKept).slice(-(limit ?? all.length))
  const [first] = entries
  if (!first) throw invalid('steps', 'nothing has worked yet in this conversation, so they are required')
  if (entries.length > limits.steps) {
    throw invalid('steps', `${entries.length} have just worked, and a routine holds ${limits.steps}`).with({
      next: `${repeatStep({ limit: limits.steps })} or less to save only the last steps, or give steps`,
    })
  }
  const notes = all
    .slice(limit === undefined ? 0 : all.indexOf(first))
    .filter((entry) => !isKept(entry))
    .map((entry) => `note: ${entry.what} is left out: ${'problem' in entry ? entry.problem : ''}`)
  return { entries, notes }
}

/** Refuses them all if one cannot be made durable, since the rest would then do something else. */
export function stepsOf(entries: readonly Entry[], secrets: Secrets, files: Files): Step[] {
  const checked = entries.map((entry) => withoutSecrets(entry, secrets))
  let last: number | undefined
  const written = checked.map((entry) => {
    if ('problem' in entry) {
      last = undefined
      return entry
    }
    if (isBrowserStep(entry.step)) return entry
    const { app, ...rest } = entry.step
    const step = entry.window !== undefined && entry.window === last ? rest : entry.step
    if (app !== undefined || entry.step.action === 'launch')
      last = step.optional && 'app' in step ? undefined : entry.window
    return { step }
  })
  const problems = checked.flatMap((entry, position) =>
    'problem' in entry ? [`step ${position + 1} (${entry.what}) cannot be saved: ${entry.problem}`] : [],
  )
  if (problems.length === 0)
    return written.flatMap((entry) => ('step' in entry ? [withFullPath(entry.step, files)] : []))
  const lines = written.map(
    (entry, position) => `${position + 1}. ${'step' in entry ? JSON.stringify(entry.step) : entry.problem}`,
  )
  throw new ToolError(
    'INVALID_ARGUMENT',
    `${problems[0]}${problems.length > 1 ? `; nor can ${plural(problems.length - 1, 'other')}` : ''}`,
    {
      next: 'repeat with steps, as below but for what cannot be saved; nothing was saved',
      lines: fitting(lines, PAGE_CHARS - 1000),
    },
  )
}

/** The first step's app becomes the routine's, which a run can replace and each row starts from. */
export function routineOf(steps: readonly Step[]): Routine {
  const [first = {}, ...others] = steps
  const { app: own, ...rest } = first
  const isPlain =
    typeof own === 'string' &&
    !namesScreen({ app: own }) &&
    !['launch', 'window', 'wait'].includes(String(first.action)) &&
    !first.optional
  return isPlain ? { app: own, steps: [rest, ...others] } : { steps: [...steps] }
}

/** Whatever field it is in, a secret's value stays out of the file. */
function withoutSecrets(entry: Entry, secrets: Secrets): Entry {
  if ('problem' in entry) return entry
  const holds = (value: unknown): boolean => typeof value === 'string' && secrets.spansIn(value).length > 0
  if (!Object.entries(entry.step).some(([field, value]) => field !== 'secret' && field !== 'action' && holds(value)))
    return entry
  const problem = 'it holds the value of a secret, which is never stored; give its name as secret'
  return { what: String(entry.step.action), kind: entry.kind, problem }
}

/** Tomorrow's run may start in another folder. */
function withFullPath(step: Step, files: Files): Step {
  const { file } = step
  const isRelative = typeof file === 'string' && !win32.isAbsolute(file) && !/^["%~$]|:/.test(file)
  return isRelative ? { ...step, file: files.resolve(file) } : step
}
