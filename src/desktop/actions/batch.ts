import * as z from 'zod'
import { changesSomething } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { withoutNotSent } from '../../core/answer.ts'
import type { Picture } from '../../core/api.ts'
import { invalid, nextSteps, ToolError } from '../../core/errors.ts'
import { EXPECT_MS } from '../../core/judge.ts'
import { coerce, normalise, validate } from '../../core/parse.ts'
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
import { actingFields, fields, windowFields } from '../call/fields.ts'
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
    return [...args.steps, ...closing].map((raw, position) => parseStep(raw, position, actions, args))
  }
  return defineAction({
    name: 'batch',
    summary:
      'Runs up to 50 `steps` in order, stops at a failure or an unexpected dialog, and ends with one combined change.',
    changes: (args) => parseSteps(args).some(changesSomething),
    required: ['steps'],
    optional: [...windowFields, ...actingFields],
    check: (args) => void parseSteps(args),
    run: (context, args) => runSteps(context, args, parseSteps(args)),
  })
}

function parseStep(raw: unknown, position: number, actions: readonly Action[], { background }: ActingArgs): Step {
  try {
    const { optional = false, ...call } = normalise(raw, fields, resolveAliases)
    const skips = coerce(optional, z.boolean())
    if (typeof skips !== 'boolean') throw invalid('optional', 'it must be true or false')
    const { action, args } = validate(call, fields, actions)
    return {
      action,
      args: background ? { ...args, background } : args,
      optional: skips,
    }
  } catch (error) {
    throw error instanceof ToolError ? invalid(`steps.${position}`, `${error.message}; no step has run`) : error
  }
}

async function runSteps(
  context: Closing & Uses<'performStep' | 'screenText'>,
  args: WindowArgs & ActingArgs,
  steps: readonly Step[],
): Promise<{ lines: string[]; image: Picture | undefined }> {
  const expected = args.expect === undefined ? undefined : { text: args.expect, earlier: new Map(), due: false }
  const batch: BatchLog = { touched: new Map(), expected }
  const { reader, memory, performStep } = context
  const before = await reader.desktop()
  if (namesWindow(args) && steps[0]?.action.name !== 'launch') {
    const { window, beneath } = chooseWindow(memory, before, args)
    memory.use(beneath ?? window)
  }
  const lines: string[] = []
  const told = (): string[] => (memory.timeline.hasSent ? withoutNotSent(lines) : lines)
  let image: Picture | undefined
  for (const [position, step] of steps.entries()) {
    const sentEarlier = memory.timeline.hasSent
    if (expected) expected.due = position === steps.length - 1
    const next = steps[position + 1]
    batch.clickFollows =
      next?.action.name === 'click' && next.args.element_index !== undefined && next.args.expect === undefined
    try {
      lines.push(...(await admitDialog(context, batch, step)))
      const outcome = await performStep(step, batch).catch((error) =>
        step.optional && isAbsence(error) ? skipped(error) : Promise.reject(error),
      )
      const [first, ...rest] = outcome.lines
      lines.push(`${position + 1}. ${first}`, ...rest)
      image = outcome.image ?? image
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      const ran = position === 0 ? 'no step ran before it' : `steps 1-${position} ran; do not repeat them`
      const { dispatch } = error.details
      const own = sentEarlier && dispatch === 'not_sent' ? '; this step was not sent' : ''
      throw new ToolError(error.code, `step ${position + 1} of ${steps.length}: ${error.message}${own}; ${ran}`, {
        ...error.details,
        next: `for this step, ${error.details.next ?? nextSteps[error.code]}`,
        ...(sentEarlier && dispatch !== 'possibly_sent' && { dispatch: 'sent' }),
        lines: [...(error.details.lines ?? []), ...told(), ...(await combinedChange(context, before, batch))],
      })
    }
  }
  return {
    lines: [`ok batch ${plural(steps.length, 'step')}`, ...told(), ...(await combinedChange(context, before, batch))],
    image,
  }
}

const ABSENT = ['TARGET_NOT_FOUND', 'ELEMENT_UNAVAILABLE', 'APP_NOT_FOUND', 'WINDOW_NOT_FOUND']

/** A step that may have been sent did not find its target absent. */
function isAbsence(error: unknown): error is ToolError {
  return (
    error instanceof ToolError && ABSENT.includes(error.code) && (error.details.dispatch ?? 'not_sent') === 'not_sent'
  )
}

/** The notes say what could not be searched. */
function skipped({ details: { nearMatch, lines = [] } }: ToolError): Outcome {
  const near = nearMatch ? `; the nearest is ${nearMatch}` : ''
  return { lines: [`skipped: its target is absent${near}`, ...lines.filter((line) => line.startsWith('note: '))] }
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
    return [...reporter.late(after), ...(await reporter.changes({ ...after, opened }, subject.id))]
  } catch (error) {
    if (error instanceof ToolError) return [`note: the change could not be read: ${error.message}`]
    throw error
  }
}
