// The ops of the `routine` action.

import type { Outcome } from '../../core/answer.ts'
import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import { cited, phrase } from '../../core/consent/wording.ts'
import type { CallScope } from '../../core/conversation.ts'
import { invalid, repeatStep } from '../../core/errors.ts'
import { quotePath } from '../../core/files.ts'
import type { Programs, Trail } from '../../core/trail.ts'
import type { RoutineArgs } from '../../desktop/actions/routine.ts'
import { namesWindow } from '../../desktop/find/window.ts'
import { fold } from '../../view/names.ts'
import { plural, quote, startOf, word } from '../../view/quote.ts'
import { exeStem } from '../../view/windows.ts'
import { type RunSetup, runSteps } from '../run.ts'
import { entriesOf, recentEntries, routineOf, stepsOf } from './draft.ts'
import type { Routine } from './format.ts'
import { appsOf, columnsOf, isBrowserStep, lacksWindow } from './steps.ts'
import { type Listed, RoutineStore, routineName } from './store.ts'

const MAX_STEP_CHARS = 600

export class Routines {
  private readonly store: RoutineStore

  constructor(
    private readonly setup: RunSetup,
    private readonly trail: Trail,
    /** What the user has seen and confirmed. It runs in place of what the file holds by then. */
    private readonly confirmed?: Routine,
  ) {
    this.store = new RoutineStore(setup.dataDir)
  }

  async perform(scope: CallScope, args: RoutineArgs): Promise<Outcome> {
    if (args.op === 'list') return this.list(args)
    const name = routineName(args.name ?? '')
    if (args.op === 'save') return this.save(scope, name, args)
    const file = await this.store.require(name)
    if (args.op === 'delete') {
      await scope.link.permission.requireOnce(
        phrase('toDeleteRoutine', { name: cited(file.name) }),
        `delete ${quotePath(file.path)}`,
      )
      return {
        lines: [`ok deleted routine ${quote(file.name)}; a copy is in ${quotePath(await this.store.remove(file))}`],
      }
    }
    const routine = this.confirmed ?? (await this.store.load(file))
    if (args.op === 'run') return this.run(scope, file.name, routine, args)
    return {
      lines: [`routine ${summaryOf({ ...file, routine })}`, `file ${quotePath(file.path)}`, ...stepLines(routine)],
    }
  }

  private async save(scope: CallScope, name: string, args: RoutineArgs): Promise<Outcome> {
    const { permission, secrets } = scope.link
    const { setup, trail } = this
    const { entries, notes } = args.steps
      ? { entries: await entriesOf(setup, scope, args.steps, args), notes: [] }
      : recentEntries(trail, args.limit)
    const steps = stepsOf(entries, secrets, scope.files)
    const draft = routineOf(steps)
    const asked = args.steps ? undefined : trail.run
    const routine: Routine = {
      app: draft.app,
      programs: this.programsOf(draft),
      expect: args.expect ?? asked?.expect,
      background: args.background || asked?.background || undefined,
      literal: (!args.steps && !asked && columnsOf({ steps }).length > 0) || undefined,
      steps: draft.steps,
    }
    if (routine.expect && secrets.spansIn(routine.expect).length > 0)
      throw invalid('expect', 'it holds the value of a secret, which is never stored')
    const earlier = await this.store.find(name)
    if (earlier)
      await permission.requireOnce(phrase('toReplaceRoutine', { name: cited(earlier.name) }), 'choose another name')
    const copy = earlier && (await this.store.replace(earlier, routine))
    const file = earlier ?? (await this.store.create(name, routine))
    trail.close()
    const isNews = steps.some(({ target }, position) => target !== args.steps?.[position]?.target) || !args.steps
    return {
      lines: [
        `ok saved routine ${summaryOf({ ...file, routine })}`,
        ...(copy ? [`the earlier one is in ${quotePath(copy)}`] : []),
        ...notes,
        ...(isNews ? stepLines(routine) : []),
      ],
    }
  }

  private run(scope: CallScope, name: string, routine: Routine, args: RoutineArgs): Promise<Outcome> {
    const { op, name: _, steps, rows, ...rest } = args
    const columns = columnsOf(routine)
    // Some models fill in every field. An empty list is a table only for a routine that takes one.
    const isBlank =
      rows?.every((row) => Object.keys(row).length === 0) && (columns.length === 0 || rest.file !== undefined)
    const given = { ...rest, rows: isBlank ? undefined : rows }
    if (columns.length > 0 && given.rows === undefined && given.file === undefined)
      throw invalid('rows or file', `the routine fills in ${columnList(columns)}, so one of these is required`)
    // The window last used may be any app's.
    if (!namesWindow(given) && routine.app === undefined && lacksWindow(routine.steps))
      throw invalid('app', 'the routine names no window, so it is required')
    const { app, expect, background, programs = {} } = routine
    const own = {
      ...(!namesWindow(given) && app && { app }),
      ...(expect && { expect }),
      ...(background && { background }),
    }
    const origin = { title: `routine ${quote(name)}`, call: { action: 'routine', op, name, ...given } }
    this.trail.restart([], undefined)
    const pinned = { programs, chosen: given.app }
    return this.trail.muted(pinned, () =>
      runSteps(this.setup, scope, { ...own, ...given, steps: routine.steps }, origin),
    )
  }

  private async list({ app, offset = 0 }: RoutineArgs): Promise<Outcome> {
    const isFor = (listed: Listed, wanted: string): boolean =>
      'routine' in listed &&
      [...appsOf(listed.routine), ...Object.values(listed.routine.programs ?? {})].some(
        (name) => fold(name) === fold(wanted) || exeStem(name) === exeStem(wanted),
      )
    const all = (await this.store.list()).filter((listed) => app === undefined || isFor(listed, app))
    const lines = fitting(all.slice(offset).map(summaryOf), PAGE_CHARS)
    const next = offset + lines.length
    return {
      lines: [
        `${plural(all.length, 'routine')}${app === undefined ? '' : ` for ${quote(app)}`} in ${quotePath(this.store.folder)}`,
        ...lines,
        ...(next < all.length ? [`(${all.length - next} more; ${repeatStep({ offset: next })})`] : []),
      ],
    }
  }

  private programsOf(routine: Routine): Programs | undefined {
    const known = appsOf(routine).flatMap((app) => {
      const exe = this.setup.computer.programOf(app)
      return exe ? [[app, exe]] : []
    })
    return known.length > 0 ? Object.fromEntries(known) : undefined
  }
}

function summaryOf(listed: Listed): string {
  if ('damage' in listed) return `${quote(listed.name)} is damaged: ${listed.damage}`
  const { routine } = listed
  const places = [
    ...new Map(appsOf(routine).map((app) => [fold(app), quote(app, 60)])).values(),
    ...(routine.steps.some(isBrowserStep) ? ['the browser'] : []),
  ]
  const columns = columnsOf(routine)
  const where = places.length > 0 ? ` in ${places.join(', ')}` : ''
  return `${quote(listed.name)}: ${plural(routine.steps.length, 'step')}${where}${columns.length > 0 ? `, for rows with ${columnList(columns)}` : ''}`
}

export function columnList(columns: readonly string[]): string {
  return columns.map(word).join(', ')
}

function stepLines({ steps, expect }: Routine): string[] {
  const lines = steps.map((step, position) => `${position + 1}. ${JSON.stringify(step)}`)
  const room = PAGE_CHARS - 1000
  const isLong = lines.join('\n').length > room
  const shown = fitting(
    isLong ? lines.map((line) => (line.length > MAX_STEP_CHARS ? `${startOf(line, MAX_STEP_CHARS)}…` : line)) : lines,
    room,
  )
  return [
    ...shown,
    ...(expect ? [`then it expects ${quote(expect)}`] : []),
    ...(isLong ? ['(the file has the rest)'] : []),
  ]
}
