import type { Outcome } from '../core/answer.ts'
import { callStep, ToolError } from '../core/errors.ts'
import type { Element } from '../view/element.ts'
import { fieldOf, is } from '../view/element.ts'
import { innerDialog, isBeneath } from '../view/inner-dialog.ts'
import { label, windowLabel } from '../view/lines.ts'
import type { ActingArgs, PlaceArgs } from './call/fields.ts'
import type { Finder, LocateOptions } from './find/finder.ts'
import type { BatchLog, Memory } from './read/memory.ts'
import { isReadAlone } from './read/reader.ts'
import type { Found, Place, Scene } from './read/scene.ts'
import { elementAt, isDrawn } from './read/scene.ts'
import type { Intent, Route } from './routes/route.ts'
import type { LateBindings } from './send/late-bindings.ts'
import { requireRowTaken } from './send/row-editing.ts'
import type { Sender } from './send/sender.ts'
import type { Attempt, Outcomes } from './verify/outcome.ts'
import { unchanged } from './verify/snapshot.ts'
import type { Check, Observed, ReadBack, Verifier } from './verify/verifier.ts'
import { unlessDialog } from './verify/verifier.ts'

/** What an action wants of the place that it found, and how to know that it came about. */
export interface Plan extends Check {
  /** Absent when things are already as asked. */
  readonly intent: Intent | undefined
  /** What the intent is done to, where that is an item inside the place's element. */
  readonly item?: Element | undefined
  /** Puts back what the field held, if the app does not take the new value whole. */
  readonly undo?: Plan | undefined
  /** Other ways to enter the same value, given what the field has made of this one. They are tried in turn before the undo. */
  readonly respellings?: ((now: Element) => readonly Respelling[]) | undefined
  /** Gives the real plan, where that depends on what only opening the element shows. */
  readonly lookInside?: ((place: Place) => Promise<Plan>) | undefined
  /** Whether the element is on its way to what is wanted, so that the intent is carried out once more. */
  readonly isHalfway?: ((now: Element) => boolean) | undefined
  /** The focus moves on, although the route has no step for that. */
  readonly leaves?: boolean | undefined
  /** Runs just before sending, when the window and the focus are ready. It may give the read-back. */
  readonly onReady?: ((place: Place) => Promise<ReadBack | undefined>) | undefined
}

export interface Respelling extends Plan {
  /** For the answer, as in `pasted as "0.25"`. */
  readonly how: string
}

export interface ActSpec {
  /** The action's name in the receipt. */
  readonly verb: string
  readonly suits?: ((element: Element) => boolean) | undefined
  /** Pointing and scrolling work on what is disabled. */
  readonly evenIfDisabled?: boolean
  /** It needs no pattern, so it also works on what is only drawn. */
  readonly pixels?: boolean
  /** With no place named, it goes to the field that the last action set and left. */
  readonly resumes?: boolean
  /** A dialog that it brings up is a failure, unless the call expects something. */
  readonly mayBeRefused?: boolean
  plan(place: Place): Plan | Promise<Plan>
}

/** Takes an action through its stages: find, route, send, verify, answer. */
export class Actor {
  constructor(
    private readonly finder: Finder,
    private readonly sender: Sender,
    private readonly verifier: Verifier,
    private readonly outcomes: Outcomes,
    private readonly memory: Pick<Memory, 'leftField' | 'chosenTabs'>,
    private readonly batch: BatchLog | undefined,
    private readonly lateBindings: LateBindings,
  ) {}

  locate(args: PlaceArgs, options: LocateOptions): Promise<Place> {
    return this.sender.reach(this.finder.locate(args, options))
  }

  async act(args: PlaceArgs & ActingArgs, spec: ActSpec): Promise<Outcome> {
    const options = { acting: true, suits: spec.suits, pixels: spec.pixels, controlMaySuffice: true }
    const place = await this.locate(args, {
      ...options,
      needsEnabled: !spec.evenIfDisabled,
      mayHover: !this.sender.background,
    })
    const left = spec.resumes && !place.element && !place.point ? this.leftField(place.scene) : undefined
    return this.actOn(args, left ?? place, spec)
  }

  /** Leaving a field moves the focus on, perhaps to a button. Keys that follow are still meant for the field. */
  leftField(scene: Scene): Found | undefined {
    const { window, index = 0 } = this.memory.leftField ?? {}
    const element = window === scene.window.id ? elementAt(scene, index) : undefined
    const dialog = innerDialog(scene.elements)
    return element && !is(element, 'disabled') && !(dialog && isBeneath(element, dialog))
      ? { scene, element }
      : undefined
  }

  async actOn(args: PlaceArgs & ActingArgs, found: Place, spec: ActSpec): Promise<Outcome> {
    if (!spec.evenIfDisabled) requireEnabled(found)
    if (found.element?.pixels && !spec.pixels && !spec.suits?.(found.element)) throw onlyDrawn(found.element)
    const plan = await spec.plan(found)
    await requireRowTaken(this.sender, found, plan.intent)
    if (await this.lateBindings.before(found, plan.intent))
      return this.actOn(args, await this.sender.relocate(found, args), spec)
    const aim = plan.item ? { ...found, element: plan.item } : found
    const routes = this.routesOf(aim, plan)
    if (aim.element?.role === 'tab' && ['click', 'select'].includes(plan.intent?.kind ?? 'select'))
      this.memory.chosenTabs.add(aim.element.index)
    if (found.scene.partlyStale && !this.soleControl(args, found, plan, routes))
      return this.actOn(args, await this.sender.relocate(found, args), spec)

    const [route] = routes
    if (route && plan.lookInside) {
      const ready = await this.sender.getReady(route, aim, plan.item ? {} : args)
      const informed = await plan.lookInside(ready)
      return this.actOn(args, await this.sender.relocate(ready), { ...spec, plan: () => informed })
    }
    // A real click must aim at the item, not at what holds it.
    const start = plan.item && route?.needs ? await this.sender.relocate(aim) : found
    const place = route ? await this.sender.getReady(route, start, args) : found
    const plain = (route && (await plan.onReady?.(place))) ?? plan.readBack
    const readBack =
      plain && route && spec.mayBeRefused && args.expect === undefined ? unlessDialog(plain, place.scene) : plain
    const what = `${spec.verb} ${subjectOf(found)}${found.foundBy ? ` found=${found.foundBy}` : ''}`
    if (route) this.memory.leftField = undefined
    if (place.element && (plan.leaves || route?.steps.some(({ kind }) => kind === 'leave')))
      this.memory.leftField = { window: place.scene.window.id, index: fieldOf(place.element).index }
    try {
      return await this.carryOut(args, place, { ...plan, readBack }, what, routes)
    } catch (error) {
      if (!isUnmet(error) || !(plan.undo || plan.respellings)) throw error
      return this.recover(args, place, spec, { ...plan, readBack: plain }, error)
    }
  }

  /** The field ends with the value that was asked for, or else with its earlier one. */
  private async recover(
    args: ActingArgs,
    place: Place,
    spec: ActSpec,
    failed: Plan,
    error: ToolError,
  ): Promise<Outcome> {
    const lines = [...(error.details.lines ?? [])]
    const wrong = failed.respellings && (await this.stillWrong(place, failed).catch(ignoreToolError))
    for (const respelling of (wrong?.element && failed.respellings?.(wrong.element)) || []) {
      lines.push(`note: the field did not come to hold the value, so it was ${respelling.how}`)
      try {
        const now = await this.sender.relocate(place)
        const [receipt = '', ...rest] = (await this.actOn(args, now, { ...spec, plan: () => respelling })).lines
        return { lines: [receipt, ...lines, ...rest] }
      } catch (next) {
        if (!(next instanceof ToolError)) throw next
        lines.push(...(next.details.lines ?? []))
        if (!['EXPECTATION_FAILED', 'CLIPBOARD_BUSY'].includes(next.code)) throw next.with({ dispatch: 'sent', lines })
        // A dialog or an unmet `expect` is now the news.
        if (!(await this.stillWrong(place, respelling))) throw next.with({ lines })
      }
    }
    throw error.with({ lines: [...lines, ...(failed.undo ? await this.undo(place, failed, failed.undo) : [])] })
  }

  /** Undefined if it was `expect` that failed, or a dialog is open. */
  private async stillWrong(place: Place, { readBack }: Plan): Promise<Place | undefined> {
    const now = await this.sender.relocate(place)
    return now.scene.window.enabled && (await readBack?.holds(unchanged([now.scene]))) === false ? now : undefined
  }

  /** A value that was cut or filtered must not stay, where the app could save it. */
  private async undo(place: Place, failed: Plan, undo: Plan): Promise<string[]> {
    try {
      const now = await this.stillWrong(place, failed)
      // The field may have refused every key.
      if (!now || (await undo.readBack?.holds(unchanged([now.scene])))) return []
      const { lines } = await this.actOn({}, now, { verb: 'undo', pixels: true, plan: () => undo })
      return ['note: then its earlier value was put back', ...lines.slice(1)]
    } catch (error) {
      if (error instanceof ToolError) return [`note: its earlier value could not be put back: ${error.message}`]
      throw error
    }
  }

  /** Sends the first route once, and reports what the window then shows. */
  async carryOut(
    args: ActingArgs,
    place: Place,
    plan: Plan,
    what: string,
    routes = this.routesOf(place, plan),
  ): Promise<Outcome> {
    const [route, other] = routes
    const look = await this.verifier.watch({
      ...plan,
      place,
      expect: args.expect,
      control: this.soleControl(args, place, plan, routes),
      sends: route !== undefined,
      byPointer: route?.needs === 'pointer',
    })
    const observe = (): Promise<Observed> => this.lateBindings.observe(place, plan, what, look)
    const notes = route ? await this.sender.send(route, place).catch((error) => this.showDialog(error, place)) : []
    const attempt: Attempt = { expect: args.expect, place, readBack: plan.readBack, what, route, notes }
    return this.outcomes.of(attempt, async () => {
      const observed = await observe()
      const [now] = observed.after.scenes.flatMap((scene) => elementAt(scene, place.element?.index ?? 0) ?? [])
      const fallback = now && plan.isHalfway?.(now) ? route : other
      if (!fallback || observed.evidence.readBack !== 'wrong' || observed.after.opened.length > 0)
        return { attempt, observed }
      const notes = await this.sender.send(
        fallback,
        await this.sender.getReady(fallback, await this.sender.relocate(place)),
      )
      return { attempt: { ...attempt, route: fallback, notes }, observed: await observe() }
    })
  }

  /** A dialog that has cut the keys short says why, so it comes with the failure. */
  private async showDialog(error: unknown, { scene }: Place): Promise<never> {
    if (!(error instanceof ToolError) || error.code !== 'MODAL_BLOCKED') throw error
    const { desktop, dialog } = (await this.sender.awaitDialog(scene.window)) ?? {}
    if (!desktop || !dialog) throw error
    const shown = await this.finder.modalBlocked(desktop, dialog, 'opened before all the keys were sent')
    throw shown.with({ dispatch: error.details.dispatch, next: 'answer the dialog, and look at what the field holds' })
  }

  /** Only a number keeps a second route, for the other decimal sign. Nothing else is safe to send again. */
  private routesOf(place: Place, { intent }: Plan): Route[] {
    return intent ? this.sender.routes(place, intent).slice(0, intent.kind === 'setNumber' ? 2 : 1) : []
  }

  /** A batch tells its changes at its end, so a step that its read-back proves need not read the rest of the window. */
  private soleControl(
    args: ActingArgs,
    { scene, element }: Place,
    plan: Plan,
    routes: readonly Route[],
  ): Element | undefined {
    const byReadBack = plan.readBack?.complaint !== undefined && args.expect === undefined && routes.length <= 1
    const inPlace = !plan.item && !plan.alsoWatch && !isDrawn(scene)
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

export function onlyDrawn(element: Element): ToolError {
  const next = `${callStep({ action: 'click', element_index: element.index })}, and use type for text`
  return new ToolError('PATTERN_UNAVAILABLE', `${label(element)} is only drawn`, { next })
}

export function unable(element: Element, done: string): ToolError {
  return new ToolError('PATTERN_UNAVAILABLE', `${label(element)} cannot be ${done}`, {
    next: `${callStep({ action: 'click', element_index: element.index })} if a click is what you meant`,
  })
}

function isUnmet(error: unknown): error is ToolError {
  return error instanceof ToolError && error.code === 'EXPECTATION_FAILED'
}

/** The undo that follows meets the same failure, and reports it. */
function ignoreToolError(error: unknown): undefined {
  if (!(error instanceof ToolError)) throw error
}

function subjectOf({ element, point, scene }: Place): string {
  if (element) return label(element)
  return `${point ? `screen ${point.x},${point.y} in ` : ''}${windowLabel(scene.window)}`
}
