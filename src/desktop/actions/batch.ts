import { changesSomething } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { withoutNotSent } from '../../core/answer.ts'
import type { Picture } from '../../core/api.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { EXPECT_MS } from '../../core/judge.ts'
import { isAbsence, numbered, parseStep, skipped, stepFailure, summarised } from '../../core/steps.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { isMessageBox } from '../../view/dialogs.ts'
import { descendants } from '../../view/element.ts'
import { isDialog, label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { plural } from '../../view/quote.ts'
import { matchTarget } from '../../view/target.ts'
import { findWindow } from '../../view/windows.ts'
import { resolveAliases } from '../call/aliases.ts'
import type { ActingArgs, WindowArgs } from '../call/fields.ts'
import { actingFields, fields, rowFields, windowFields } from '../call/fields.ts'
import { chooseWindow, namesWindow } from '../find/window.ts'
import { isFileNameBox } from '../profiles/file-dialog.ts'
import type { BatchLog } from '../read/memory.ts'
import { elementAt } from '../read/scene.ts'
import { PAINT_MS, questionLine } from '../verify/reporter.ts'
import type { Action, Call, Uses } from './action.ts'
import { defineAction } from './action.ts'

interface Step extends Call {
  readonly optional: boolean
}

type Closing = Uses<'observer' | 'reader' | 'reporter' | 'memory' | 'timer'>

/** `actions` are what a step may be: neither another batch nor a stop. */
export function defineBatch(actions: readonly Action[]): Action {
  const parseSteps = (args: ActingArgs & { steps: readonly unknown[] }): Step[] => {
    const closing =
      args.expect === undefined ? [] : [{ action: 'wait', until: 'text', text: args.expect, timeout_ms: EXPECT_MS }]
    return [...args.steps, ...closing].map((raw, position) => {
      const step = parseStep(raw, position, fields, resolveAliases, actions)
      return args.background ? { ...step, args: { ...step.args, background: true } } : step
    })
  }
  return defineAction({
    name: 'batch',
    summary:
      'Runs up to 50 `steps` in order, stops at a failure or an unexpected dialog, and ends with one combined change. With `rows` or `file` it runs them [for each row](tables.md).',
    changes: (args) => parseSteps(args).some(changesSomething),
    required: ['steps'],
    optional: [...windowFields, ...actingFields, ...rowFields],
    check(args) {
      // A batch with rows is a run's, which hands it here one row at a time.
      const stray = (['offset', 'limit', 'to_file'] as const).find((field) => args[field])
      if (stray) throw invalid(stray, 'it needs rows or file')
      parseSteps(args)
    },
    run: (context, args) => runSteps(context, args, parseSteps(args)),
  })
}

async function runSteps(
  context: Closing & Uses<'performStep' | 'screenText' | 'pass'>,
  args: WindowArgs & ActingArgs,
  steps: readonly Step[],
): Promise<{ lines: string[]; image: Picture | undefined }> {
  const { reader, memory, performStep, pass } = context
  const expected = args.expect === undefined ? undefined : { text: args.expect, earlier: new Map(), due: false }
  const batch: BatchLog = { touched: new Map(), expected, row: pass?.row && { ...pass.row, entered: new Map() } }
  const before = await reader.desktop()
  if (namesWindow(args) && steps[0]?.action.name !== 'launch') {
    const { window, beneath } = chooseWindow(memory, before, args)
    memory.use(beneath ?? window)
  }
  const outcomes: Outcome[] = []
  const told = (lines: string[]): string[] => (memory.timeline.hasSent ? withoutNotSent(lines) : lines)
  let sentEarlier = false
  try {
    for (const [position, step] of steps.entries()) {
      if (expected) expected.due = position === steps.length - 1
      const next = steps[position + 1]
      batch.clickFollows =
        next?.action.name === 'click' && next.args.element_index !== undefined && next.args.expect === undefined
      batch.entryFollows = next?.action.name === 'set_value' && !next.optional
      const question = await admitDialog(context, batch, step)
      const previous = outcomes.pop()
      if (previous) outcomes.push({ ...previous, lines: [...previous.lines, ...question] })
      const outcome = await performStep(step, batch).catch((error) =>
        step.optional && isAbsence(error) ? skipped(error) : Promise.reject(error),
      )
      outcomes.push(outcome)
      pass?.onStep({ ...outcome, lines: [...outcome.lines, ...question] })
      sentEarlier = memory.timeline.hasSent
    }
    // A dialog that is left standing, and that the next row does not work in, may be this row's refusal.
    const opening = batch.row && steps.find(changesSomething)
    if (opening) await admitDialog(context, batch, opening)
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    const own = error.details.lines ?? []
    const change = await combinedChange(context, before, batch)
    if (pass) throw error.with({ lines: [...own, ...change] })
    throw stepFailure(error, outcomes.length, steps.length, sentEarlier).with({
      lines: [...own, ...told(numbered(outcomes)), ...change],
    })
  }
  const receipts = pass ? [] : told(summarised(`ok batch ${plural(steps.length, 'step')}`, outcomes))
  return {
    lines: [...receipts, ...(pass?.tellsChange === false ? [] : await combinedChange(context, before, batch))],
    image: outcomes.findLast(({ image }) => image)?.image,
  }
}

/** A batch goes on into a dialog only if it foresaw it: a bare Return must never dismiss a surprise. Returns what it asks. */
async function admitDialog(
  { reader, memory, screenText, timer }: Uses<'reader' | 'memory' | 'screenText' | 'timer'>,
  batch: BatchLog,
  next: Step,
): Promise<string[]> {
  const { dialog } = batch
  if (!dialog || !changesSomething(next)) return []
  const desktop = await reader.desktop()
  const window = findWindow(desktop, dialog.window.id)
  const scene = window && (await reader.scene(desktop, window))
  const { app, window_id, target } = next.args
  const inner = scene && dialog.element !== undefined ? elementAt(scene, dialog.element) : undefined
  const content = dialog.element === undefined ? scene?.elements : inner && descendants(inner)
  const named = !inner && window && (window_id === window.id || (app !== undefined && fold(window.title) === fold(app)))
  const answersFileDialog = next.action.name === 'set_value' && next.args.file !== undefined
  const resolves = answersFileDialog
    ? content?.some(isFileNameBox)
    : content && target !== undefined && matchTarget(content, target).length > 0
  if (window && content && !dialog.expected && !named && !resolves) {
    throw new ToolError(
      'MODAL_BLOCKED',
      `${inner ? label(inner) : windowLabel(window)} opened, which no step expected`,
      {
        next: 'answer the dialog, then send the steps that are left',
        dispatch: 'not_sent',
      },
    )
  }
  if (inner) memory.knownDialog = inner.index
  else if (scene) memory.remember(scene, true)
  batch.dialog = undefined
  if (!scene || !content || !(inner || isDialog(scene.window))) return []
  const ask = async (): Promise<string | undefined> => (await screenText.question(scene, inner)) || undefined
  const question = await timer.poll(!inner && isMessageBox(content) ? PAINT_MS : 0, ask, 150)
  return question ? [questionLine(inner ? label(inner) : windowLabel(scene.window), question)] : []
}

async function combinedChange(
  { observer, reader, reporter, memory, timer }: Closing,
  before: Desktop,
  batch: BatchLog,
): Promise<string[]> {
  const windows: WindowInfo[] = [...batch.touched.values()]
  const [subject] = windows
  if (!subject || timer.signal.aborted) return []
  try {
    const after = await observer.snapshot(before, windows, undefined, (desktop, window) =>
      reader.settledOrFresh(batch, desktop, window),
    )
    // A window that a step launched has been shown whole already.
    const opened = after.opened.filter((window) => window.owner !== 0 || !memory.baseline(window.id)?.shown)
    // What the earlier rows changed is no late effect, and is told with the rest.
    const late = batch.row ? [] : reporter.late(after)
    return [...late, ...(await reporter.changes({ ...after, opened }, subject.id))]
  } catch (error) {
    if (error instanceof ToolError) return [`note: the change could not be read: ${error.message}`]
    throw error
  }
}
