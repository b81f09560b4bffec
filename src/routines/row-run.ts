import type { Outcome } from '../core/answer.ts'
import type { CallScope } from '../core/conversation.ts'
import type { ErrorCode } from '../core/errors.ts'
import { cancellation, ToolError } from '../core/errors.ts'
import { quotePath } from '../core/files.ts'
import { effectOf } from '../core/steps.ts'
import type { Fields } from '../desktop/call/fields.ts'
import { plural, quote } from '../view/quote.ts'
import type { JobState, Journal, RowEvent } from './journal.ts'
import { applyEvent } from './journal.ts'
import type { Frame, Tools } from './pass.ts'
import { runPass } from './pass.ts'
import type { Gathered } from './results.ts'
import { gathers, resultColumns, resultLines, resultOf } from './results.ts'
import { requireOwnOrNew, writeResults } from './results-file.ts'
import { pair, resume } from './resume.ts'
import { rowName } from './row-name.ts'
import type { Row, Source } from './source.ts'
import type { Step } from './template.ts'
import { columnEntered, enters, fill, placeholdersIn } from './template.ts'
import type { Origin, Stoppage } from './wording.ts'
import { goingOn, refusal, rowNumbers, shortened, stoppage } from './wording.ts'

/** Keeps the answer for any number of good rows within 300 tokens. */
const CHANGE_CHARS = 300
/** A failure of one of these kinds may be due to the row. Any other that has sent nothing leaves the row as it was. */
const ROW_FAULTS: readonly ErrorCode[] = [
  'INVALID_ARGUMENT',
  'EXPECTATION_FAILED',
  'TARGET_NOT_FOUND',
  'AMBIGUOUS_TARGET',
  'NOT_SETTABLE',
  'DISABLED',
  'PATTERN_UNAVAILABLE',
  'NAVIGATION_FAILED',
]

export interface Work {
  readonly steps: readonly Step[]
  readonly frame: Frame
  readonly source: Source
  /** The rows that `offset` and `limit` leave. */
  readonly chosen: readonly Row[]
  readonly toFile: string | undefined
  readonly origin: Origin
}

type Halt = Pick<Stoppage, 'where' | 'error' | 'row'>

/** Takes a table's rows through the steps, with its progress on disk before and after each. */
export class RowRun {
  private job: JobState = { finished: false, table: [], done: [], earlier: [] }
  private entered = 0
  private change: readonly string[] = []
  /** The rows on which each remark was made. */
  private readonly remarks = new Map<string, number[]>()

  /** There is no journal where nothing may be written, and so nothing can be entered either. */
  constructor(
    private readonly tools: Tools,
    private readonly scope: CallScope,
    private readonly work: Work,
    private readonly journal: Journal | undefined,
  ) {}

  async perform({ again, unfinished }: Fields<'again' | 'unfinished'>): Promise<Outcome> {
    const { source, chosen, toFile, origin } = this.work
    const resumption = resume(await this.journal?.read(), source.rows, { chosen, again, unfinished })
    if (resumption.kind !== 'enter' && resumption.kind !== 'done') throw refusal(resumption, chosen.length, origin)
    this.job = resumption.job
    if (resumption.kind === 'done') return this.answerWithoutEntering()

    if (toFile) await requireOwnOrNew(toFile, this.job.out)
    await this.store()
    const halt = await this.enterAll(resumption.queue)
    this.job.finished = this.job.done.length === source.rows.length
    const unwritten = await this.store().then(() => undefined, asToolError)
    const { done, skipped } = this.tally()
    const lines = [
      ...skipped,
      ...[...this.remarks].map(([remark, numbers]) => `note: in ${rowNumbers(numbers)}, ${remark}`),
      ...(resumption.abandoned > 0
        ? [
            `note: these rows are all new; the table that had this path before was left with ${plural(resumption.abandoned, 'row')} not done`,
          ]
        : []),
    ]
    if (halt) {
      const results = unwritten ? [`note: ${unwritten.message}`] : toFile ? this.resultLines() : []
      throw stoppage({ ...halt, done, total: chosen.length, lines: [...lines, ...results] }, origin)
    }
    const earlier = done > this.entered ? ` (${this.entered} in this call)` : ''
    const count = `${done} of ${plural(chosen.length, 'row')} done${earlier}`
    if (unwritten)
      throw unwritten.with(
        { dispatch: 'sent', next: 'repeat with another to_file, which sends nothing' },
        `${count}, but ${unwritten.message}`,
      )
    const results = this.resultLines()
    await this.forgetResultsOnceTold()
    const change = results.length > 0 ? [] : shortened(this.change, CHANGE_CHARS)
    return { lines: [`ok ${origin.title} ${count}`, ...lines, ...results, ...change] }
  }

  private async answerWithoutEntering(): Promise<Outcome> {
    const { source, chosen, toFile, origin } = this.work
    const hasResults = this.gathered().rows.length > 0
    this.job.finished = this.job.done.length === source.rows.length
    if (hasResults && toFile) await this.store()
    const { done, skipped } = this.tally()
    if (toFile && !hasResults && done > 0)
      throw new ToolError(
        'INVALID_ARGUMENT',
        'to_file: these rows are done, and their results are no longer kept; no file was written',
        { dispatch: 'not_sent', next: `to enter the rows again, ${goingOn(origin, { again: true })}` },
      )
    return {
      lines: [
        `ok ${origin.title} ${done} of ${plural(chosen.length, 'row')} done already, by an earlier call; nothing was sent`,
        ...skipped,
        `to enter them again, ${goingOn(origin, { again: true })}`,
        ...(hasResults ? this.resultLines() : []),
      ],
    }
  }

  private async enterAll(queue: readonly Row[]): Promise<Halt | undefined> {
    const { chosen } = this.work
    const total = Math.max(chosen.length, queue.length)
    const report = (): void => this.scope.host.onProgress?.({ done: total - queue.length + this.entered, total })
    report()
    const { timer, deadline } = this.scope
    let longestMs = 0
    for (const row of queue) {
      const { signal } = this.scope.link
      const error = deadline?.refusalOfRow(longestMs) ?? (signal.aborted ? cancellation(signal) : undefined)
      if (error) return { where: `before row ${row.number}`, error, row: 'untouched' }
      const began = timer.now()
      const mark = { key: row.key, row: row.number }
      const name = this.scope.link.secrets.hideIn(rowName(this.work.source, row))
      this.scope.host.onReport?.({ kind: 'row', number: row.number, name })
      await this.record({ begin: mark })
      const result = await this.enter(row, row === queue.at(-1))
      if (!Array.isArray(result)) {
        this.job.open = result.row === 'failed' ? { ...mark, failed: true } : undefined
        return result
      }
      await this.record({ end: { ...mark, ...(result.length > 0 && { results: result }) } })
      this.entered++
      longestMs = Math.max(longestMs, timer.now() - began)
      report()
    }
    return undefined
  }

  /** Returns what the row's `read` steps have gathered, or why the run ends here. */
  private async enter(row: Row, isLast: boolean): Promise<string[] | Halt> {
    const { steps, frame, source } = this.work
    const halt = (position: number | undefined, error: ToolError, sentEarlier: boolean): Halt => {
      const { dispatch = 'not_sent' } = error.details
      const sent = sentEarlier && dispatch === 'not_sent' ? 'sent' : dispatch
      const isUntouched = sent === 'not_sent' && !ROW_FAULTS.includes(error.code)
      const message = this.scope.link.secrets.hideIn(error.message)
      return {
        where: this.whereIn(row, position),
        error: error.with({ dispatch: sent }, message),
        row: isUntouched ? 'untouched' : 'failed',
      }
    }
    const calls: (Step & { position: number })[] = []
    for (const [position, step] of steps.entries()) {
      const column = columnEntered(step)
      const plain = column === undefined ? undefined : source.plainValue(row, column)
      try {
        calls.push(...fill(step, (name) => source.cell(row, name)).map((call) => ({ ...step, call, position, plain })))
      } catch (error) {
        return halt(position, asToolError(error), false)
      }
    }
    const last = calls.findLastIndex(({ changes }) => changes)
    const looksUp = calls.slice(last + 1).some(gathers)
    const pass = { row: { looksUp }, tellsChange: isLast }
    const { outcomes, change, error, sentEarlier, at } = await runPass(this.tools, this.scope, frame, calls, pass)
    if (error) return halt(calls[at]?.position, error, sentEarlier)
    this.change = change

    const final = outcomes[last]
    const effect = looksUp || !final ? undefined : effectOf(final)
    if (effect === 'none' && calls.slice(0, last).some(enters)) {
      const unseen = 'nothing changed, so nothing shows that the row went in'
      return halt(calls[last]?.position, new ToolError('EXPECTATION_FAILED', unseen, { dispatch: 'sent' }), true)
    }
    for (const [index, { lines }] of outcomes.entries()) {
      const step = `step ${(calls[index]?.position ?? 0) + 1}`
      if (lines[0]?.startsWith('skipped: ')) this.remark(row, `${step} was skipped, since its target was absent`)
      if (index === last && (effect === 'none' || effect === 'unknown'))
        this.remark(row, `${step} had effect=${effect}, so check the app; give it an expect to have that done`)
    }
    return outcomes.filter((_, index) => calls[index] && gathers(calls[index])).map(resultOf)
  }

  private whereIn(row: Row, position: number | undefined): string {
    const { steps, source } = this.work
    const { call } = steps[position ?? -1] ?? {}
    if (position === undefined || !call) return `row ${row.number}, after its last step`
    const cells = [...new Set(placeholdersIn(call))].map((name) => source.nameOf(row, name))
    const subject = [call.action, ...(typeof call.target === 'string' ? [quote(call.target, 80)] : [])].join(' ')
    return `row ${row.number}, step ${position + 1} of ${steps.length} (${[subject, ...cells].join(', ')})`
  }

  private remark({ number }: Row, remark: string): void {
    if (!this.remarks.has(remark)) this.remarks.set(remark, [])
    this.remarks.get(remark)?.push(number)
  }

  private async record(happened: RowEvent): Promise<void> {
    await this.journal?.append(happened)
    applyEvent(this.job, happened)
  }

  private async store(): Promise<void> {
    const { toFile } = this.work
    const save = async (): Promise<void> => this.journal?.save(this.job)
    await save()
    if (toFile) await writeResults(toFile, this.gathered(this.work.source.rows), this.job, save)
  }

  /** Results are what the app showed, so they are kept only while a later call could need them. */
  private async forgetResultsOnceTold(): Promise<void> {
    const gathered = this.gathered()
    const isTold = gathered.rows.length > 0 && resultLines(gathered).shown === gathered.rows.length
    if (!this.job.finished || this.job.out || !isTold) return
    for (const entry of this.job.done) entry.results = undefined
    await this.journal?.save(this.job)
  }

  private tally(): { done: number; skipped: string[] } {
    const { paired } = pair(this.work.source.rows, this.job.done)
    const ended = this.work.chosen.filter((row) => paired.has(row))
    const skipped = ended.filter((row) => paired.get(row)?.skipped).map(({ number }) => number)
    return {
      done: ended.length - skipped.length,
      skipped:
        skipped.length > 0
          ? [`skipped: ${rowNumbers(skipped)}; uncertain whether the app has ${skipped.length > 1 ? 'them' : 'it'}`]
          : [],
    }
  }

  /** A file gets whole rows of the table. An answer gets only the cells that the steps use. */
  private gathered(whole?: readonly Row[]): Gathered {
    const { steps, source, chosen } = this.work
    const { paired } = pair(source.rows, this.job.done)
    const kept = whole ? source.columns.map((_, at) => at) : source.usedColumns
    const rows = (whole ?? chosen).flatMap((row) => {
      const { results } = paired.get(row) ?? {}
      const cells = kept.map((at) => this.scope.link.secrets.hideIn(row.cells[at] ?? ''))
      return results ? { number: row.number, cells: [...cells, ...results] } : []
    })
    const columns = kept.map((at) => source.columns[at] ?? '')
    return { columns: [...columns, ...resultColumns(steps, columns)], rows }
  }

  private resultLines(): string[] {
    const { steps, source, toFile, origin } = this.work
    if (!steps.some(gathers)) return []
    if (toFile)
      return [`results of ${plural(this.gathered(source.rows).rows.length, 'row')} are in ${quotePath(toFile)}`]
    const gathered = this.gathered()
    const { lines, shown } = resultLines(gathered)
    const rest = gathered.rows.length - shown
    const whole = goingOn(origin, { again: false, to_file: 'results.csv' })
    return rest > 0
      ? [...lines, `(${plural(rest, 'more row')}; to have them all without sending anything, ${whole})`]
      : lines
  }
}

function asToolError(error: unknown): ToolError {
  if (error instanceof ToolError) return error
  throw error
}
