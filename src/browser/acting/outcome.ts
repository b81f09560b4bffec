import type { Outcome } from '../../core/answer.ts'
import { receipt } from '../../core/answer.ts'
import type { Dispatch } from '../../core/errors.ts'
import { ToolError } from '../../core/errors.ts'
import { EXPECT_MS, fateOfExpected, judge, PATIENCE_MS } from '../../core/judge.ts'
import { quote } from '../../view/quote.ts'
import type { Activity, Tab } from '../connection/tab.ts'
import { watched } from '../connection/watch.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import { focusOf, type Scene } from '../scene/scene.ts'
import { dialogLine, shows } from '../scene/view.ts'
import type { Reporting } from './changes.ts'
import { CHANGE_CHARS, describeChanges, wholeView } from './changes.ts'
import { printOf, type Settled, settle } from './settle.ts'

export interface Acting extends Reading, Reporting {
  readonly config: Reading['config'] & Reporting['config']
  /** How far the call's input has got. */
  readonly progress: { dispatch: Dispatch }
}

/** What a read-back showed. */
export interface Finding {
  readonly held: boolean
  /** Given, the action fails. */
  readonly complaint?: string | undefined
  readonly notes: readonly string[]
}

export interface Sent {
  readonly notes?: readonly string[]
  /** The effect is known to have come, though the page may not show it. */
  readonly done?: boolean
  /** Reads back, once the page has settled. */
  verify?(): Promise<Finding>
  /** The input has more than one effect, so the first change does not end the wait. */
  readonly linger?: boolean
}

export interface Plan {
  /** For the receipt, as in `click [5] button "Save"`. */
  readonly what: string
  readonly via: string
  readonly expect?: string | undefined
  /** The page is not read first: it may be blocked, broken or about to go. */
  readonly unread?: boolean
  /** The page may not show this action's effect, so that no change is no evidence. */
  readonly blind?: boolean
  /** A move of the focus, or scrolling, counts as a change. */
  readonly byFocus?: boolean
  readonly patienceMs?: number
  send(): Promise<Sent | undefined>
}

/** Sends once, and reports what the tab then shows. */
export async function carryOut(context: Acting, tab: Tab, plan: Plan): Promise<Outcome> {
  if (!plan.unread) await watched(context, tab, () => tab.devtools())
  const before = plan.unread ? undefined : await readScene(context, tab, true)
  const known = before ?? context.browsing.baselines.get(tab)
  const expectedBefore = plan.expect !== undefined && before !== undefined && shows(before, plan.expect)
  const awaited = expectedBefore ? undefined : plan.expect
  const activity = tab.record()
  context.progress.dispatch = 'possibly_sent'
  const sent = (await plan.send().catch(unlessItsOwnEffect)) ?? {}
  context.progress.dispatch = 'sent'

  const print = known && printOf(known, plan.byFocus ?? false)
  const isNewPage = (scene: Scene): boolean => scene.main.document !== known?.main.document
  const differs = (scene: Scene): boolean => isNewPage(scene) || printOf(scene, plan.byFocus ?? false) !== print
  const hasArrived = (scene: Scene): boolean =>
    awaited === undefined ? isNewPage(scene) || (!sent.linger && (sent.done || differs(scene))) : shows(scene, awaited)
  const patienceMs = awaited === undefined ? (plan.patienceMs ?? PATIENCE_MS) : EXPECT_MS
  const after = await settle(context, tab, activity, hasArrived, patienceMs).catch((error) => {
    throw error instanceof ToolError
      ? new ToolError(error.code, `after ${plan.what}, ${error.message}`, error.details)
      : error
  })

  const finding = tab.dialog || tab.page.isClosed() ? undefined : await sent.verify?.()
  const notes = [...(sent.notes ?? []), ...(finding?.notes ?? []), ...notesOn(context, after, activity)]
  if (expectedBefore) notes.push(`note: ${quote(plan.expect ?? '')} was there before, so it confirms nothing`)
  const budget = CHANGE_CHARS - notes.join('').length
  const lines = [
    ...notes,
    ...report(context, tab, after, budget),
    ...(plan.byFocus ? focusLines(before, after.scene) : []),
  ]
  const verdict = judge({
    sent: true,
    readBack: finding && (finding.complaint ? 'wrong' : finding.held ? 'holds' : 'differs'),
    expected:
      plan.expect === undefined ? undefined : fateOfExpected(expectedBefore, appeared(context, after, plan.expect)),
    changed: !after.scene || differs(after.scene) || activity.downloads.length > 0,
    observable: !plan.blind && !isInDoubt(after, activity),
  })
  if (!verdict.failed) return { lines: [receipt(plan.what, plan.via, verdict), ...lines] }
  const problem = finding?.complaint ?? `${quote(plan.expect ?? '')} did not appear`
  throw new ToolError('EXPECTATION_FAILED', `after ${plan.what}, ${problem}`, { lines })
}

/** Input that opens a dialog, or closes its tab, never reports back. */
function unlessItsOwnEffect(error: unknown): undefined {
  const interrupted = error instanceof ToolError && ['MODAL_BLOCKED', 'WINDOW_NOT_FOUND'].includes(error.code)
  if (!interrupted || error.details.dispatch === 'not_sent') throw error
}

function appeared(context: Acting, { tab, scene }: Settled, text: string): boolean {
  if (scene) return shows(scene, text)
  return context.secrets
    .hideIn(tab.dialog?.message() ?? '')
    .toLowerCase()
    .includes(text.toLowerCase())
}

/** The page did something that its text does not show, or a part of it cannot be seen. */
function isInDoubt({ scene, loading }: Settled, { requested }: Activity): boolean {
  const unseen = scene?.items.some(({ withheld, node }) => withheld || node.role === 'canvas')
  return loading || requested || !!unseen || !!scene?.parts.some(({ reading }) => reading.reacted || reading.cut)
}

function report(context: Acting, origin: Tab, { tab, scene }: Settled, budget: number): string[] {
  const closed = origin.page.isClosed() ? [`- tab ${origin.id}`] : []
  const isNew = tab.opener?.tab === origin
  if (!scene) {
    if (!tab.dialog) return closed
    return [...closed, ...(tab === origin ? [] : [`now tab ${tab.id}`]), `+ ${dialogLine(context.secrets, tab.dialog)}`]
  }
  if (tab === origin) return describeChanges(context, scene, budget)
  return [...closed, ...wholeView(context, scene, isNew ? '+' : 'now', budget)]
}

function notesOn(context: Acting, { tab, loading }: Settled, { status = 0, downloads, popups }: Activity): string[] {
  const fate = tab.connection.savesDownloads ? 'went to the browser' : 'was refused'
  return [
    ...(status >= 400 ? [`note: the server answered with HTTP ${status}`] : []),
    ...downloads.slice(0, 3).map((name) => `note: the download of ${quote(context.secrets.hideIn(name))} ${fate}`),
    ...(popups.length > 1 ? [`note: ${popups.length} tabs opened; tabs lists them`] : []),
    ...(loading ? ['note: the page is still loading; use wait'] : []),
  ]
}

function focusLines(before: Scene | undefined, after: Scene | undefined): string[] {
  if (!before || before.main.document !== after?.main.document) return []
  const focus = focusOf(after)
  const { scrolled } = after.main.reading
  return [
    ...(focus?.ref === focusOf(before)?.ref ? [] : [`~ focus on ${focus ? labelOf(focus) : 'the page'}`]),
    ...(scrolled === before.main.reading.scrolled ? [] : [`~ scrolled ${scrolled}% down`]),
  ]
}
