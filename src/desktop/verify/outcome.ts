import type { Outcome } from '../../core/answer.ts'
import { cautions, receipt } from '../../core/answer.ts'
import { alreadySent, ToolError } from '../../core/errors.ts'
import { judge } from '../../core/judge.ts'
import { isDialog, windowLabel } from '../../view/lines.ts'
import { insteadOf, notesOnExpected, quoteWhole } from '../../view/mentions.ts'
import { quote } from '../../view/quote.ts'
import type { BatchLog } from '../read/memory.ts'
import type { Place, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import type { Reporter } from './reporter.ts'
import { questionLine } from './reporter.ts'
import { otherAppInFront } from './snapshot.ts'
import type { Observed, ReadBack } from './verifier.ts'

/** One sending of an action. */
export interface Attempt {
  readonly expect: string | undefined
  readonly place: Place
  readonly readBack: ReadBack | undefined
  /** For the receipt, as in `click [5] button "Save"`. */
  readonly what: string
  /** Absent when nothing had to be sent. */
  readonly route: { readonly via: string; readonly needs?: string | undefined } | undefined
  readonly notes: readonly string[]
}

/** Has the evidence judged, and words the result: a receipt with what changed, or a failure. */
export class Outcomes {
  constructor(
    private readonly reporter: Reporter,
    private readonly batch: BatchLog | undefined,
  ) {}

  /** `observe` gathers the evidence, and may replace the attempt by a second one. */
  async of(first: Attempt, observe: () => Promise<{ attempt: Attempt; observed: Observed }>): Promise<Outcome> {
    try {
      const { attempt, observed } = await observe()
      return await this.answer(attempt, observed)
    } catch (error) {
      if (!first.route) throw error
      // The app is busy, perhaps with what we sent. That is no failure of the action, unless an outcome was demanded.
      if (error instanceof ToolError && error.code === 'TIMEOUT' && first.expect === undefined) {
        const verdict = judge({ sent: true, busy: true })
        return { lines: [receipt(first.what, first.route.via, verdict), `note: ${error.message}; wait until idle`] }
      }
      throw alreadySent(error, 'sent')
    }
  }

  private async answer({ expect, place, readBack, what, route, notes }: Attempt, observed: Observed): Promise<Outcome> {
    const { before, after, evidence } = observed
    const verdict = judge(evidence)
    const { expected, question } = observed
    const asked = question && after.closed.some(({ id }) => id === place.scene.window.id)
    const changes = [
      ...(asked ? [questionLine(windowLabel(place.scene.window), question)] : []),
      ...(await this.changesOf(observed, place.scene)),
    ]
    if (verdict.failed) {
      const complaint = verdict.failed === 'readBack' ? readBack?.complaint?.(after) : undefined
      const intruder = route?.needs && complaint ? otherAppInFront(after, place.scene.window) : undefined
      const cause = intruder ? `, and ${windowLabel(intruder)} has come to the front` : ''
      throw new ToolError(
        intruder ? 'FOREGROUND_DENIED' : 'EXPECTATION_FAILED',
        `after ${what}, ${complaint ?? unmet(expect ?? '', observed)}${cause}`,
        { dispatch: verdict.dispatch, lines: [...notes, ...((!complaint && expected?.unread) || []), ...changes] },
      )
    }
    const caveat = readBack?.caveat?.()
    const tookFocus =
      route && !route.needs && after.desktop.foreground !== before.desktop.foreground && after.closed.length === 0
    return {
      lines: [
        receipt(what, route?.via ?? 'none', verdict) + (tookFocus ? ' focus_changed' : ''),
        ...notes,
        ...(evidence.readBack === 'differs' && readBack?.doubt ? [`note: ${readBack.doubt}`] : []),
        ...(caveat ? [`note: ${caveat}`] : []),
        ...(route ? [] : ['note: it was already so']),
        ...(expected ? notesOnExpected(expect ?? '', expected) : []),
        ...cautions(verdict, evidence),
        ...changes,
      ],
    }
  }

  /** A batch tells all its changes at its end, and until then needs to know only of a dialog. */
  private async changesOf({ after, evidence }: Observed, subject: Scene): Promise<string[]> {
    if (!this.batch) {
      const late = this.reporter.late(after)
      const changes = await this.reporter.changes(after, subject.window.id)
      return [...late, ...(evidence.late ? changes.map((line) => `late? ${line}`) : changes)]
    }
    const expected = evidence.expected === 'appeared'
    const dialog = after.opened.find(
      (window) => isDialog(window) || after.scenes.every((scene) => scene.window.id !== subject.window.id),
    )
    // WinUI and web pages show a dialog inside the window.
    const inner = after.scenes
      .find(({ window }) => window.id === subject.window.id)
      ?.elements.find(
        ({ role, index, name, modal }) => role === 'window' && (modal ?? name) && !elementAt(subject, index),
      )
    this.batch.dialog = dialog
      ? { window: dialog, expected }
      : inner && { window: subject.window, element: inner.index, expected }
    return []
  }
}

function unmet(text: string, { expected, evidence }: Observed): string {
  if (expected?.fate === 'was there' && evidence.changed)
    return `nothing shows that the row went in, and ${quote(text)} was there before`
  if (expected?.fate === 'was there') return `nothing changed, and ${quote(text)} was there before`
  const instead = expected ? insteadOf(expected) : ''
  const error = !instead && expected?.error ? `; an error box says ${quoteWhole(expected.error)}` : ''
  return `${quote(text)} did not appear${instead}${error}`
}
