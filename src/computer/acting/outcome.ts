import { type Element, isActionable } from '../../view/element.ts'
import { isDialog, windowLabel } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { Outcome } from '../answer.ts'
import type { ActingArgs } from '../call/fields.ts'
import { ToolError } from '../errors.ts'
import { grabQuietly } from '../pixels/frames.ts'
import type { Run } from '../run.ts'
import type { Place } from '../scene/locate.ts'
import { elementAt, type Scene } from '../scene/scene.ts'
import { isDrawn } from '../scene/text.ts'
import { isWhole } from '../scene/unfinished.ts'
import { type Aftermath, anyShows, differs, type FaintSign, otherAppInFront, unchanged } from './aftermath.ts'
import { describeChanges } from './changes.ts'
import { settle } from './settle.ts'
import { startWatch, type Watch } from './watch.ts'
import { alreadySent, type Way } from './ways.ts'

/** How long a window may stay unchanged before the action is said to have had no effect. */
export const PATIENCE_MS = 600
export const EXPECT_MS = 5000

export type Effect = 'confirmed' | 'changed' | 'none' | 'unknown'

export interface ReadBack {
  /** Undefined when it cannot be told, as when the element has gone. */
  holds(after: Aftermath): boolean | undefined | Promise<boolean | undefined>
  /** Says what was found instead. Given, a read-back that does not hold fails the action. */
  complaint?(after: Aftermath): string
  /** A note in place of a failure, where the app may rightly have altered what it got. */
  readonly doubt?: string
}

export interface Plan {
  /** Absent when things are already as asked. */
  readonly way: Way | undefined
  readonly prepare?: ((run: Run, place: Place) => Promise<Place>) | undefined
  readonly readBack?: ReadBack | undefined
  /** For a setter: tried when the read-back shows that the first way changed nothing at all. */
  readonly secondWay?: Way | undefined
  readonly signs?: readonly FaintSign[] | undefined
  /** The tree may not show this action's effect, so that no change is no evidence. */
  readonly blind?: boolean | undefined
  readonly patienceMs?: number | undefined
  /** Other windows in which the effect may show. */
  readonly alsoWatch?: readonly Scene[] | undefined
}

/** A read-back of one element, which says nothing once the element has gone. */
export function readBackOf(
  element: Element,
  holds: (now: Element) => boolean | undefined | Promise<boolean | undefined>,
  complaint?: (now: Element) => string,
): ReadBack {
  const current = ({ scenes }: Aftermath): Element | undefined =>
    scenes.map((scene) => elementAt(scene, element.index)).find(Boolean)
  return {
    holds: (after) => {
      const now = current(after)
      return now && holds(now)
    },
    ...(complaint && { complaint: (after) => complaint(current(after) ?? element) }),
  }
}

export function receipt(what: string, via: string, dispatch: string, effect: Effect): string {
  return `ok ${what} via=${via} dispatch=${dispatch} effect=${effect}`
}

/** Sends the plan's way once, and reports what the window then shows. */
export async function carryOut(run: Run, args: ActingArgs, place: Place, plan: Plan, what: string): Promise<Outcome> {
  const before = unchanged([place.scene, ...(plan.alsoWatch ?? [])])
  const frame = plan.blind && isOpaque(place) ? await grabQuietly(run, place.scene) : undefined
  const shows = async (now: Aftermath): Promise<boolean> =>
    args.expect !== undefined && (await anyShows(run, now, args.expect, frame ? true : undefined)) === true
  const expectedBefore = await shows(before)
  for (const { window } of before.scenes) run.batch?.touched.set(window.id, window)
  const watch = await startWatch(run, args, place, plan, before, frame)
  const notes = (await plan.way?.send(run, place)) ?? []
  try {
    return await judge(run, { args, place, plan, what, before, watch, shows, expectedBefore, notes })
  } catch (error) {
    if (!plan.way) throw error
    // The app is busy, perhaps with what we sent. That is no failure of the action, unless an outcome was demanded.
    if (error instanceof ToolError && error.code === 'TIMEOUT' && args.expect === undefined) {
      return { lines: [receipt(what, plan.way.via, 'sent', 'unknown'), `note: ${error.message}; wait until idle`] }
    }
    throw alreadySent(error, 'sent')
  }
}

interface Attempt {
  readonly args: ActingArgs
  readonly place: Place
  readonly plan: Plan
  readonly what: string
  readonly before: Aftermath
  readonly watch: Watch
  /** Whether `expect` holds. */
  shows(now: Aftermath): Promise<boolean>
  readonly expectedBefore: boolean
  readonly notes: readonly string[]
}

async function judge(run: Run, attempt: Attempt): Promise<Outcome> {
  const { args, place, plan, before, watch, shows, expectedBefore } = attempt
  const { way, readBack } = plan
  const awaited = expectedBefore ? undefined : args.expect
  const changed = (after: Aftermath): boolean => differs(before, after, plan.signs)
  const hasArrived = async (after: Aftermath): Promise<boolean> => {
    if (awaited !== undefined) return shows(after)
    return !way || after.opened.length > 0 || ((await readBack?.holds(after)) ?? changed(after))
  }
  const patienceMs = awaited === undefined ? (plan.patienceMs ?? PATIENCE_MS) : EXPECT_MS
  const { after, still } = await settle(run, watch.read, hasArrived, patienceMs, watch.witness)
  const scene = after.scenes.find(({ window }) => window.id === place.scene.window.id)
  if (run.batch && still && scene) run.batch.settled = { scene, at: run.clock.now() }

  const held = await readBack?.holds(after)
  if (held === false && plan.secondWay && !changed(after) && !(args.background && plan.secondWay.needs)) {
    const notes = (await plan.secondWay.send(run, place)) ?? []
    return judge(run, { ...attempt, notes, plan: { ...plan, way: plan.secondWay, secondWay: undefined } })
  }
  const expected = args.expect === undefined || (await shows(after))
  const changes = await report(run, after, place.scene, awaited !== undefined && expected)
  const dispatch = way ? 'sent' : 'not_sent'
  const complaint = held === false ? readBack?.complaint?.(after) : undefined
  if (complaint !== undefined || !expected) {
    const problem = complaint ?? `${quote(args.expect ?? '')} did not appear`
    const intruder = way?.needs && complaint !== undefined ? otherAppInFront(after, place.scene.window) : undefined
    const cause = intruder ? `, and ${windowLabel(intruder)} has come to the front` : ''
    throw new ToolError(
      intruder ? 'FOREGROUND_DENIED' : 'EXPECTATION_FAILED',
      `after ${attempt.what}, ${problem}${cause}`,
      {
        dispatch,
        lines: [...attempt.notes, ...changes],
      },
    )
  }

  const confirmed = held === true || awaited !== undefined || !way
  const effect = confirmed
    ? 'confirmed'
    : changed(after)
      ? 'changed'
      : wouldHaveShown(plan, before, after)
        ? 'none'
        : 'unknown'
  const tookFocus =
    way && !way.needs && after.desktop.foreground !== before.desktop.foreground && after.closed.length === 0
  return {
    lines: [
      receipt(attempt.what, way?.via ?? 'none', dispatch, effect) + (tookFocus ? ' focus_changed' : ''),
      ...attempt.notes,
      ...(held === false && readBack?.doubt ? [`note: ${readBack.doubt}`] : []),
      ...(way ? [] : ['note: it was already so']),
      ...(expectedBefore ? [`note: ${quote(args.expect ?? '')} was there before, so it confirms nothing`] : []),
      ...changes,
    ],
  }
}

/** A batch tells all its changes at its end. */
async function report(run: Run, after: Aftermath, subject: Scene, expected: boolean): Promise<string[]> {
  if (!run.batch) return describeChanges(run, after, subject.window.id)
  const dialog = after.opened.find(
    (window) => isDialog(window) || after.scenes.every((scene) => scene.window.id !== subject.window.id),
  )
  // WinUI and web pages show a dialog inside the window.
  const inner = after.scenes
    .find(({ window }) => window.id === subject.window.id)
    ?.elements.find(({ role, index, name }) => role === 'window' && name && !elementAt(subject, index))
  run.batch.dialog = dialog
    ? { window: dialog, expected }
    : inner && { window: subject.window, element: inner.index, expected }
  return []
}

function isOpaque({ scene, element, point }: Place): boolean {
  return (
    point !== undefined ||
    isDrawn(scene) ||
    (element !== undefined && !isActionable(element) && element.role !== 'grid')
  )
}

/** Whether an effect would have been seen. A key may only move the caret, which neither tree nor pixels show. */
function wouldHaveShown({ blind, way }: Plan, before: Aftermath, { scenes, pixels }: Aftermath): boolean {
  if (blind) return pixels?.live === true && way?.needs === 'pointer'
  return [...before.scenes, ...scenes].every(isWhole)
}
