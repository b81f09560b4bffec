import type { Outcome } from '../core/answer.ts'
import { callStep, ToolError } from '../core/errors.ts'
import type { Element } from '../view/element.ts'
import { is } from '../view/element.ts'
import { label, windowLabel } from '../view/lines.ts'
import type { ActingArgs, PlaceArgs } from './call/fields.ts'
import type { Finder, LocateOptions } from './find/finder.ts'
import type { BatchLog } from './read/memory.ts'
import { isReadAlone } from './read/reader.ts'
import type { Place } from './read/scene.ts'
import { isDrawn } from './read/scene.ts'
import type { Intent, Route } from './routes/route.ts'
import type { Sender } from './send/sender.ts'
import type { Attempt, Outcomes } from './verify/outcome.ts'
import type { Check, ReadBack, Verifier } from './verify/verifier.ts'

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
    private readonly outcomes: Outcomes,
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
    const notes = route ? await this.sender.send(route, place) : []
    const attempt: Attempt = { expect: args.expect, place, readBack: plan.readBack, what, route, notes }
    return this.outcomes.of(attempt, async () => {
      const observed = await observe()
      if (!fallback || observed.evidence.readBack !== 'wrong' || observed.evidence.changed) return { attempt, observed }
      const notes = await this.sender.send(fallback, await this.sender.getReady(fallback, place))
      return { attempt: { ...attempt, route: fallback, notes }, observed: await observe() }
    })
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
