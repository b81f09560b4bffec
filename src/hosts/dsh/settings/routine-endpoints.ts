import { isAbsolute } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { Answer, CallContext } from '../../../core/api.ts'
import { stepSentence } from '../../../core/consent/step-sentence.ts'
import { cited } from '../../../core/consent/wording.ts'
import { unquoted } from '../../../core/files.ts'
import type { Routine } from '../../../routines/saved/format.ts'
import { appsOf, columnsOf, type ParsedStep, parseStep } from '../../../routines/saved/steps.ts'
import { type Listed, RoutineStore } from '../../../routines/saved/store.ts'
import { oneLine, startOf } from '../../../view/quote.ts'
import type { Translate } from '../../../words/index.ts'
import type { Handlers } from '../page.ts'
import type { Choice, RoutineView, RunRequest, RunView } from '../web/settings/contract.ts'
import { type Confirm, DECLINED, OVERTAKEN } from './confirm.ts'
import { runResultOf } from './run-result.ts'

export interface RoutineSetup {
  readonly dataDir: string
  readonly confirm: Confirm
  readonly t: Translate
  /** Undefined while the config is invalid. */
  readonly run: ((routine: Routine, call: object, context: CallContext) => Promise<Answer>) | undefined
}

const FIELDS_OF_CHOICE: Record<Choice, object> = {
  retryRow: { unfinished: 'retry' },
  skipRow: { unfinished: 'skip' },
  onlyNewRows: { again: false },
  allRowsAgain: { again: true },
}

const MAX_DETAIL_LINES = 10
const MAX_DETAIL_CHARS = 120

const nothing = z.strictObject({})
const runRequest = z.strictObject({
  name: z.string(),
  values: z.record(z.string(), z.string().max(2000)).optional(),
  file: z.string().max(1000).optional(),
  choices: z
    .array(z.enum(['retryRow', 'skipRow', 'onlyNewRows', 'allRowsAgain']))
    .max(4)
    .optional(),
})

/** Lists, runs and deletes routines. One runs at a time, and goes on when the page is closed. */
export function routineEndpoints({
  dataDir,
  confirm,
  t,
  run,
}: RoutineSetup): Handlers<'routines' | 'runRoutine' | 'routineRun' | 'stopRoutine' | 'deleteRoutine'> {
  const store = new RoutineStore(dataDir)
  const find = async (name: string): Promise<Listed | undefined> =>
    (await store.list()).find((listed) => listed.name === name)
  let last: { view: RunView; readonly stop: AbortController } | undefined
  const isRunning = (): boolean => last !== undefined && last.view.result === undefined

  return {
    routines: {
      schema: nothing,
      answer: async () => ({ routines: (await store.list()).map((listed) => viewOf(listed, t)) }),
    },
    runRoutine: {
      schema: runRequest,
      async answer(request, signal) {
        if (!run) return { refusal: { label: 'runConfigInvalid' } }
        const listed = await find(request.name)
        if (!listed || !('routine' in listed)) return OVERTAKEN
        const input = inputOf(request, columnsOf(listed.routine))
        if (!input) return { refusal: { label: 'runNeedsPath' } }
        if (isRunning()) return { refusal: { label: 'runAnother' } }
        if (!(await confirm(questionOf(listed.name, listed.routine, input, request.choices ?? [], t), signal)))
          return DECLINED
        if (isRunning()) return { refusal: { label: 'runAnother' } }

        const { name } = listed
        const own: NonNullable<typeof last> = { view: { name }, stop: new AbortController() }
        last = own
        const chosen = Object.assign({}, ...choicesFor(input, request).map((choice) => FIELDS_OF_CHOICE[choice]))
        const context: CallContext = {
          signal: own.stop.signal,
          acceptsImages: false,
          onProgress({ done, total }) {
            own.view = { name, rows: { done, total } }
          },
        }
        // It is given the steps that were shown, whatever has become of their file since.
        void run(listed.routine, { action: 'routine', op: 'run', name, ...input, ...chosen }, context).then(
          (answer) => {
            own.view = { ...own.view, result: runResultOf(answer) }
          },
        )
        return {}
      },
    },
    routineRun: { schema: nothing, answer: async () => ({ run: last?.view }) },
    stopRoutine: {
      schema: nothing,
      async answer() {
        last?.stop.abort()
        return {}
      },
    },
    deleteRoutine: {
      schema: z.strictObject({ name: z.string() }),
      async answer({ name }, signal) {
        const listed = await find(name)
        if (!listed) return OVERTAKEN
        if (!(await confirm(t('askDeleteRoutine', { name: oneLine(name) }), signal))) return DECLINED
        if (!isDeepStrictEqual(await find(name), listed)) return OVERTAKEN
        await store.remove(listed)
        return {}
      },
    },
  }
}

interface Input {
  readonly rows?: readonly [Record<string, string>]
  readonly file?: string
}

/** Undefined for a table that has no full path. */
function inputOf({ values = {}, file }: RunRequest, blanks: readonly string[]): Input | undefined {
  if (blanks.length === 0) return {}
  if (file === undefined) return { rows: [Object.fromEntries(blanks.map((blank) => [blank, values[blank] ?? '']))] }
  return isAbsolute(unquoted(file)) ? { file: unquoted(file) } : undefined
}

/** Someone who types values and presses Run means them to go in, even if they did so before. */
function choicesFor({ rows, file }: Input, { choices = [] }: RunRequest): Choice[] {
  if (rows) return ['allRowsAgain', 'retryRow']
  return file === undefined ? [] : choices
}

function viewOf(listed: Listed, t: Translate): RoutineView {
  const { name } = listed
  if ('damage' in listed) return { name, damage: listed.damage, apps: [], blanks: [], steps: [] }
  const { routine } = listed
  const steps = routine.steps.map((step) => sentenceOf(parseStep(step), t))
  const expect = routine.expect && withBlanks(routine.expect)
  return { name, apps: appsOf(routine), blanks: columnsOf(routine), steps, expect }
}

function sentenceOf({ tool, call: { action, args }, optional }: ParsedStep, t: Translate): string {
  const deed = stepSentence(action.name, { ...args, optional: optional || undefined }, {}, t)
  const step = tool === 'browser' ? t('stepInBrowser', { step: deed }) : deed.replace(/^[a-z]/, (a) => a.toUpperCase())
  return withBlanks(args.expect === undefined ? step : t('stepExpects', { step, text: cited(args.expect) }))
}

/** A placeholder is shown as the blank that the person fills in. */
function withBlanks(text: string): string {
  return text.replace(/\$\{([^}]*)\}/g, '‹$1›')
}

/** This one answer stands for the approval of each app, site and file, so it names them all. The rest is cut to fit a screen. */
function questionOf(name: string, routine: Routine, input: Input, choices: Choice[], t: Translate): string {
  const apps = appsOf(routine)
  const steps = routine.steps.map(parseStep)
  const fields = steps.map(({ call }): Record<string, unknown> => ({ ...call.args }))
  const reached = [...new Set(fields.flatMap(({ file = [], url = [] }) => [file, url].flat()))]
  const details = [
    ...Object.entries(input.rows?.[0] ?? {}).map(([blank, value]) => `‹${blank}› ${cited(value)}`),
    ...steps.map((step, position) => `${position + 1}. ${sentenceOf(step, t)}`),
  ]
  const unshown = details.length - MAX_DETAIL_LINES
  const lines = [
    t('askRunRoutine', { name }),
    ...(apps.length > 0 ? [t('routineApps', { apps: apps.join(', ') })] : []),
    ...(reached.length > 0 ? [t('askRunReaches', { places: reached.join(', ') })] : []),
    ...(input.file ? [t('askRunTable', { file: input.file }), ...choices.map((choice) => t(choice))] : []),
    '',
    ...details
      .slice(0, MAX_DETAIL_LINES)
      .map((line) => (line.length > MAX_DETAIL_CHARS ? `${startOf(line, MAX_DETAIL_CHARS)}…` : line)),
    ...(unshown > 0 ? [t('askRunMore', { count: unshown })] : []),
  ]
  return lines.map(oneLine).join('\n')
}
