import type { Outcome } from '../../core/answer.ts'
import { cautions, receipt } from '../../core/answer.ts'
import type { Dispatch } from '../../core/errors.ts'
import { ToolError } from '../../core/errors.ts'
import type { Evidence } from '../../core/judge.ts'
import { AT_ONCE_MS, EXPECT_MS, judge, LATE_MS, NONE_MS, PATIENCE_MS } from '../../core/judge.ts'
import type { RowFacts } from '../../core/steps.ts'
import type { Mention, Sighting } from '../../view/mentions.ts'
import { insteadOf, notesOnExpected, says, sightingOf } from '../../view/mentions.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { Change, Period } from '../../view/rhythm.ts'
import { TICK_MS, weightiest } from '../../view/rhythm.ts'
import { isBadNews } from '../../view/wording.ts'
import type { Activity, Tab } from '../connection/tab.ts'
import { watched } from '../connection/watch.ts'
import { factId, factsOf } from '../scene/facts.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import { focusOf, type Scene } from '../scene/scene.ts'
import { mentionsInDialog, mentionsOn, unreadOn } from '../scene/text.ts'
import { dialogLine } from '../scene/view.ts'
import type { Reporting } from './changes.ts'
import { CHANGE_CHARS, describeChanges, describeLate, wholeView } from './changes.ts'
import { catchingChoosers, unansweredChooser } from './chooser.ts'
import { showsRowTaken } from './row-taken.ts'
import { type Settled, settle } from './settle.ts'

export interface Acting extends Reading, Reporting {
  readonly config: Reading['config'] & Reporting['config']
  /** How far the call's input has got. */
  readonly progress: { dispatch: Dispatch }
  /** Set for one of several steps, which rely on each other's `expect`. */
  readonly step?: { readonly row?: RowFacts | undefined } | undefined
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
export function carryOut(context: Acting, tab: Tab, plan: Plan): Promise<Outcome> {
  return catchingChoosers(tab, () => sendAndReport(context, tab, plan))
}

async function sendAndReport(context: Acting, tab: Tab, plan: Plan): Promise<Outcome> {
  if (!plan.unread) await watched(context, tab, () => tab.devtools())
  const before = plan.unread ? undefined : await readScene(context, tab, true)
  const known = before ?? context.browsing.baselines.get(tab)
  const { browsing, timer } = context
  const earlier = before && plan.expect !== undefined ? mentionsOn(browsing, before, plan.expect) : []
  const owed = before !== undefined && isEffectOwed(context, before)
  const period = browsing.rhythms.act(known ? factsOf(known) : new Map())
  const activity = tab.record()
  browsing.inbox.expectFrom(tab)
  context.progress.dispatch = 'possibly_sent'
  const sent = (await plan.send().catch(unlessItsOwnEffect)) ?? {}
  context.progress.dispatch = 'sent'

  const started = timer.now()
  let unchangedAt = started
  const isBeyondPage = (): boolean => activity.downloads > 0 || tab.chooser !== undefined || tab.refusedPicker
  const isNewPage = (scene: Scene): boolean => scene.main.document !== known?.main.document
  const changeIn = (scene: Scene): Change | undefined =>
    !known || isNewPage(scene) ? 'real' : weigh(period, known, scene, plan.byFocus ?? false, timer.now())
  const sight = (settled: Omit<Settled, 'loading'>): Sighting | undefined =>
    plan.expect === undefined ? undefined : sightingOf(earlier, mentionsAfter(context, settled, plan.expect))
  const hasArrived = (scene: Scene): boolean => {
    const change = changeIn(scene)
    if (change !== 'real' && change !== 'unsure') unchangedAt = timer.now()
    const fate = sight({ tab, scene })?.fate
    if (fate === 'appeared' || refusalsOn(scene, activity).length > 0) return true
    if (fate === 'missing' || fate === 'echoed') return fate === 'echoed' && sent.done === true
    if (isBeyondPage()) return true
    return isNewPage(scene) || (!sent.linger && (sent.done || change === 'real'))
  }
  const patienceMs = (scene: Scene): number => {
    const { fate = 'was there' } = sight({ tab, scene }) ?? {}
    if (fate !== 'was there') return EXPECT_MS
    const usual = plan.patienceMs ?? PATIENCE_MS
    // Whether it changes by itself shows within one tick.
    if (changeIn(scene) === 'unsure') return usual && NONE_MS + 2 * TICK_MS
    return plan.blind ? usual : NONE_MS
  }
  const after = await settle(context, tab, activity, hasArrived, patienceMs)
    .catch((error) => {
      throw error instanceof ToolError
        ? new ToolError(error.code, `after ${plan.what}, ${error.message}`, error.details)
        : error
    })
    .finally(() => browsing.rhythms.rest())

  const { scene } = after
  const finding = tab.dialog || tab.page.isClosed() ? undefined : await sent.verify?.()
  const expected = sight(after)
  const refusals = scene ? refusalsOn(scene, activity) : []
  const change = !scene || isBeyondPage() ? 'real' : changeIn(scene)
  const evidence: Evidence = {
    sent: true,
    readBack: finding && (finding.complaint ? 'wrong' : finding.held ? 'holds' : 'differs'),
    expected: expected?.fate,
    // An agent that expects the page's complaint has got what it asked for.
    refused: refusals.length > 0 && !(expected?.fate === 'appeared' && asksForRefusal(plan.expect ?? '', refusals)),
    relied: context.step !== undefined,
    changed: change === 'real',
    taken: context.step?.row?.looksUp === false && before && scene ? showsRowTaken(browsing, before, scene) : undefined,
    late: owed && scene && !isNewPage(scene) && change === 'real' && unchangedAt - started >= AT_ONCE_MS,
    observable: !plan.blind && !isInDoubt(after, activity) && (change === undefined || change === 'tick'),
  }
  const verdict = judge(evidence)
  const isOpen = evidence.late || (!plan.blind && !evidence.changed)
  browsing.unanswered = scene && isOpen ? { facts: factsOf(scene), at: timer.now() } : undefined

  const notes = [
    ...(sent.notes ?? []),
    ...(finding?.notes ?? []),
    ...notesOn(after, activity),
    ...refusals.map(({ line }) => line),
    ...(verdict.failed === 'expected' && scene ? unreadOn(scene) : []),
    ...(expected && !verdict.failed ? notesOnExpected(plan.expect ?? '', expected) : []),
    ...(verdict.failed ? [] : cautions(verdict, evidence)),
    ...(before ? describeLate(context, before) : []),
  ]
  const changes = report(context, tab, after, CHANGE_CHARS - notes.join('').length)
  const lines = [
    ...notes,
    ...(evidence.late ? changes.map((line) => `late? ${line}`) : changes),
    ...(plan.byFocus ? focusLines(before, scene) : []),
  ]
  const unanswered = unansweredChooser(tab, plan.what, lines)
  if (unanswered) throw unanswered
  if (!verdict.failed) return { lines: [receipt(plan.what, plan.via, verdict), ...lines] }
  if (verdict.failed === 'refused') {
    const problem = `after ${plan.what}, the page's validation kept the form from being submitted`
    throw new ToolError('EXPECTATION_FAILED', problem, { lines, next: 'correct the fields below, then submit again' })
  }
  if (verdict.failed === 'stale') {
    const problem = `${quote(plan.expect ?? '')} was there before ${plan.what}, and nothing shows that the step worked`
    throw new ToolError('EXPECTATION_FAILED', problem, { lines })
  }
  const problem =
    finding?.complaint ?? `${quote(plan.expect ?? '')} did not appear${expected ? insteadOf(expected) : ''}`
  throw new ToolError('EXPECTATION_FAILED', `after ${plan.what}, ${problem}`, { lines })
}

/** How two readings of one page differ. What has the focus is taken to be changed by the input. */
function weigh(period: Period, before: Scene, after: Scene, byFocus: boolean, now: number): Change | undefined {
  const place = (scene: Scene): string => JSON.stringify([focusOf(scene)?.ref, scene.main.reading.scrolled])
  if (byFocus && place(before) !== place(after)) return 'real'
  const changes = period.changes(factsOf(before), factsOf(after), now)
  const focus = focusOf(after)
  const own = focus && factId(focus)
  return own && changes.has(own) && !period.wasMoving(own) ? 'real' : weightiest(changes.values())
}

/** Whether an earlier action showed no effect, and the page has shown none since. */
function isEffectOwed({ browsing: { unanswered, rhythms }, timer }: Acting, scene: Scene): boolean {
  if (!unanswered || timer.now() - unanswered.at > LATE_MS) return false
  return [...factsOf(scene)].every(([id, { print }]) => unanswered.facts.get(id)?.print === print || rhythms.ticks(id))
}

interface Refusal {
  readonly message: string
  readonly line: string
}

/** A script that got the submit and then asked its server has not blocked it. */
function refusalsOn({ parts }: Scene, { requested }: Activity): Refusal[] {
  return parts
    .flatMap(({ reading }) => reading.refusals)
    .filter(({ handled }) => !handled || !requested)
    .map(({ field, message }) => ({
      message,
      line: `invalid: ${field.role} ${quote(field.name)}${message && `: ${quote(message)}`}`,
    }))
}

function asksForRefusal(expect: string, refusals: readonly Refusal[]): boolean {
  return isBadNews(fold(expect)) || refusals.some(({ message }) => says(message, expect))
}

/** Input that opens a dialog, or closes its tab, never reports back. */
function unlessItsOwnEffect(error: unknown): undefined {
  const interrupted = error instanceof ToolError && ['MODAL_BLOCKED', 'WINDOW_NOT_FOUND'].includes(error.code)
  if (!interrupted || error.details.dispatch === 'not_sent') throw error
}

function mentionsAfter(context: Acting, { tab, scene }: Omit<Settled, 'loading'>, text: string): Mention[] {
  if (scene) return mentionsOn(context.browsing, scene, text)
  return mentionsInDialog(context.secrets.hideIn(tab.dialog?.message() ?? ''), text)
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

function notesOn({ loading }: Settled, { status = 0, popups }: Activity): string[] {
  return [
    ...(status >= 400 ? [`note: the server answered with HTTP ${status}`] : []),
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
