import type { Outcome } from '../core/answer.ts'
import { receipt } from '../core/answer.ts'
import { alreadySent, callStep, ToolError } from '../core/errors.ts'
import { judge } from '../core/judge.ts'
import type { Element } from '../view/element.ts'
import { is } from '../view/element.ts'
import { isDialog, label, windowLabel } from '../view/lines.ts'
import { quote } from '../view/quote.ts'
import type { ActingArgs, PlaceArgs } from './call/fields.ts'
import type { Finder, LocateOptions } from './find/finder.ts'
import type { BatchLog } from './read/memory.ts'
import { isReadAlone } from './read/reader.ts'
import type { Place, Scene } from './read/scene.ts'
import { elementAt, isDrawn } from './read/scene.ts'
import type { Intent, Route } from './routes/route.ts'
import type { Sender } from './send/sender.ts'
import type { Reporter } from './verify/reporter.ts'
import { otherAppInFront } from './verify/snapshot.ts'
import type { Check, Observed, ReadBack, Verifier } from './verify/verifier.ts'

/** What an action wants of the place that it found, and how to know that it came about. */
export interface Plan extends Check {
  /** Absent when things are already as asked. */
  readonly intent: Intent | undefined
  /** What the intent is done to, where that is an item inside the place's element. */
  readonly item?: Element | undefined
  /** Runs just before sending, when the window and the focus are ready. It may give the read-back. */
  readonly onReady?: ((place: Place, route: Route) => Promise<ReadBack | undefined>) | undefined
}

export interface ActSpec {
  /** The action's name in the receipt. */
  readonly verb: string
  readonly suits?: ((element: Element) => boolean) | undefined
  /** Pointing and scrolling work on what is disabled. */
  readonly evenIfDisabled?: boolean
  /** It needs no pattern, so it also works on what is only drawn. */
  readonly pixels?: boolean
  plan(place: Place): Plan | Promise<Plan>
}

/** Takes an action through its stages: find, route, send, verify, answer. */
export class Actor {
  constructor(
    private readonly finder: Finder,
    private readonly sender: Sender,
    private readonly verifier: Verifier,
    private readonly reporter: Reporter,
    private readonly batch: BatchLog | undefined,
  ) {}

  locate(args: PlaceArgs, options: LocateOptions): Promise<Place> {
    return this.sender.reach(this.finder.locate(args, options))
  }

  async act(args: PlaceArgs & ActingArgs, spec: ActSpec): Promise<Outcome> {
    const options = { acting: true, suits: spec.suits, pixels: spec.pixels, controlMaySuffice: true }
    return this.actOn(args, await this.locate(args, options), spec)
  }

  async actOn(args: PlaceArgs & ActingArgs, found: Place, spec: ActSpec): Promise<Outcome> {
    if (!spec.evenIfDisabled) requireEnabled(found)
    if (found.element?.pixels && !spec.pixels) {
      const next = `${callStep({ action: 'click', element_index: found.element.index })}, and use type for text`
      throw new ToolError('PATTERN_UNAVAILABLE', `${label(found.element)} is only drawn`, { next })
    }
    const plan = await spec.plan(found)
    const aim = plan.item ? { ...found, element: plan.item } : found
    const routes = this.routesOf(aim, plan)
    if (found.scene.partlyStale && !this.soleControl(args, found, plan, routes))
      return this.actOn(args, await this.sender.relocate(found, args), spec)

    const [route] = routes
    // A real click must aim at the item, not at what holds it.
    const start = plan.item && route?.needs ? await this.sender.relocate(aim) : found
    const place = route ? await this.sender.getReady(route, start, args) : found
    const readBack = (route && (await plan.onReady?.(place, route))) ?? plan.readBack
    const what = `${spec.verb} ${subjectOf(place)}${found.foundBy ? ` found=${found.foundBy}` : ''}`
    return this.carryOut(args, place, { ...plan, readBack }, what, routes)
  }

  /** Sends the first route once, and reports what the window then shows. */
  async carryOut(
    args: ActingArgs,
    place: Place,
    plan: Plan,
    what: string,
    routes = this.routesOf(place, plan),
  ): Promise<Outcome> {
    const [route, fallback] = routes
    const observe = await this.verifier.watch({
      ...plan,
      place,
      expect: args.expect,
      control: this.soleControl(args, place, plan, routes),
      sends: route !== undefined,
      byPointer: route?.needs === 'pointer',
    })
    if (!route) return this.answer({ args, place, plan, what, route, notes: [] }, await observe())
    let attempt: Attempt = { args, place, plan, what, route, notes: await this.sender.send(route, place) }
    try {
      let observed = await observe()
      if (fallback && observed.evidence.readBack === 'wrong' && !observed.evidence.changed) {
        const notes = await this.sender.send(fallback, await this.sender.getReady(fallback, place))
        attempt = { ...attempt, route: fallback, notes }
        observed = await observe()
      }
      return await this.answer(attempt, observed)
    } catch (error) {
      // The app is busy, perhaps with what we sent. That is no failure of the action, unless an outcome was demanded.
      if (error instanceof ToolError && error.code === 'TIMEOUT' && args.expect === undefined) {
        const verdict = judge({ sent: true, busy: true })
        return { lines: [receipt(what, route.via, verdict), `note: ${error.message}; wait until idle`] }
      }
      throw alreadySent(error, 'sent')
    }
  }

  /** Only a setter keeps a second route, for when the first changes nothing at all: nothing else is safe to send again. */
  private routesOf(place: Place, { intent }: Plan): Route[] {
    if (!intent) return []
    const routes = this.sender.routes(place, intent)
    if (routes.length === 0) throw noRoute(place.element ?? place.scene.root, intent)
    return routes.slice(0, intent.kind === 'setText' || intent.kind === 'setNumber' ? 2 : 1)
  }

  /** A batch tells its changes at its end, so a step that its read-back proves need not read the rest of the window. */
  private soleControl(
    args: ActingArgs,
    { scene, element }: Place,
    plan: Plan,
    routes: readonly Route[],
  ): Element | undefined {
    const byReadBack = plan.readBack?.complaint !== undefined && args.expect === undefined && routes.length <= 1
    const inPlace = !routes[0]?.needs && !plan.item && !plan.alsoWatch && !isDrawn(scene)
    return this.batch && byReadBack && inPlace && element && isReadAlone(scene, element) ? element : undefined
  }

  private async answer({ args, place, plan, what, route, notes }: Attempt, observed: Observed): Promise<Outcome> {
    const { before, after, evidence } = observed
    const verdict = judge(evidence)
    const expected = quote(args.expect ?? '')
    const changes = await this.changesOf(observed, place.scene)
    if (verdict.failed) {
      const complaint = verdict.failed === 'readBack' ? plan.readBack?.complaint?.(after) : undefined
      const intruder = route?.needs && complaint ? otherAppInFront(after, place.scene.window) : undefined
      const cause = intruder ? `, and ${windowLabel(intruder)} has come to the front` : ''
      throw new ToolError(
        intruder ? 'FOREGROUND_DENIED' : 'EXPECTATION_FAILED',
        `after ${what}, ${complaint ?? `${expected} did not appear`}${cause}`,
        { dispatch: verdict.dispatch, lines: [...notes, ...changes] },
      )
    }
    const tookFocus =
      route && !route.needs && after.desktop.foreground !== before.desktop.foreground && after.closed.length === 0
    return {
      lines: [
        receipt(what, route?.via ?? 'none', verdict) + (tookFocus ? ' focus_changed' : ''),
        ...notes,
        ...(evidence.readBack === 'differs' && plan.readBack?.doubt ? [`note: ${plan.readBack.doubt}`] : []),
        ...(route ? [] : ['note: it was already so']),
        ...(evidence.expected === 'was there' ? [`note: ${expected} was there before, so it confirms nothing`] : []),
        ...changes,
      ],
    }
  }

  /** A batch tells all its changes at its end, and until then needs to know only of a dialog. */
  private async changesOf({ after, evidence }: Observed, subject: Scene): Promise<string[]> {
    if (!this.batch) return this.reporter.changes(after, subject.window.id)
    const expected = evidence.expected === 'appeared'
    const dialog = after.opened.find(
      (window) => isDialog(window) || after.scenes.every((scene) => scene.window.id !== subject.window.id),
    )
    // WinUI and web pages show a dialog inside the window.
    const inner = after.scenes
      .find(({ window }) => window.id === subject.window.id)
      ?.elements.find(({ role, index, name }) => role === 'window' && name && !elementAt(subject, index))
    this.batch.dialog = dialog
      ? { window: dialog, expected }
      : inner && { window: subject.window, element: inner.index, expected }
    return []
  }
}

interface Attempt {
  readonly args: ActingArgs
  readonly place: Place
  readonly plan: Plan
  /** For the receipt, as in `click [5] button "Save"`. */
  readonly what: string
  readonly route: Route | undefined
  readonly notes: readonly string[]
}

export function requireEnabled({ element, scene }: Place): void {
  if (!element || !is(element, 'disabled')) return
  const wait = callStep({ action: 'wait', until: 'element', window_id: scene.window.id, element_index: element.index })
  throw new ToolError('DISABLED', `${label(element)} is disabled`, {
    next: `do what enables it, or ${wait}, then repeat`,
  })
}

export function unable(element: Element, done: string): ToolError {
  return new ToolError('PATTERN_UNAVAILABLE', `${label(element)} cannot be ${done}`, {
    next: `${callStep({ action: 'click', element_index: element.index })} if a click is what you meant`,
  })
}

function noRoute(element: Element, { kind }: Intent): ToolError {
  if (kind !== 'setText' && kind !== 'setNumber') return unable(element, 'operated in this way')
  return new ToolError('NOT_SETTABLE', `${label(element)} takes text only from the keyboard`, {
    next: 'select all in it with key, then paste',
  })
}

function subjectOf({ element, point, scene }: Place): string {
  if (element) return label(element)
  return `${point ? `screen ${point.x},${point.y} in ` : ''}${windowLabel(scene.window)}`
}
