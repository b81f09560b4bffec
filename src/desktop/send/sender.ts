import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import { alreadySent, ToolError, unless } from '../../core/errors.ts'
import type { Gateway } from '../../core/gateway.ts'
import { HelperError } from '../../helper/helper-error.ts'
import type { InputStep, KeySpec } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { can, holdsFocus, is, isInView, textOf } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import type { CellAddress } from '../../view/target.ts'
import { popupsOf } from '../../view/windows.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { toScreenPoint } from '../find/coordinates.ts'
import type { Finder } from '../find/finder.ts'
import { itemsOf, pickItem } from '../find/item.ts'
import type { PictureCheck } from '../find/picture-check.ts'
import type { Search } from '../find/target.ts'
import type { Reader } from '../read/reader.ts'
import { walkMs } from '../read/rows.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { elementAt, handleOf } from '../read/scene.ts'
import type { Drag, Intent, Route, Step } from '../routes/route.ts'
import { clickSteps, holding } from '../routes/route.ts'
import { routesFor } from '../routes/routes.ts'
import type { Typing } from '../routes/text.ts'
import { aimedAt, dragSteps, moveOnto, wheelTowards } from './pointer.ts'

/** A generous bound on what one step or character takes, for the request's deadline. */
const STEP_MS = 50
const HIGHLIGHT_MS = 60
const FOCUS_MS = 500
const SCROLL_MS = 500
const DROP_DOWN_MS = 1000
const MAX_WHEEL_TURNS = 60
const CLIPBOARD_NOTES = {
  restored: [],
  partly: ['note: part of what the user had copied could not be put back on the clipboard'],
  superseded: [],
  pending: ['note: the clipboard is busy; what the user had copied is put back as soon as it is free'],
} as const

/** Carries routes out. Nothing else in the desktop tool sends to a window. */
export class Sender {
  /** What was done in order to reach an element, for the answer. */
  readonly detours: string[] = []

  constructor(
    private readonly gateway: Gateway,
    private readonly finder: Finder,
    private readonly reader: Reader,
    private readonly timer: Timer,
    private readonly typing: Typing,
    private readonly pictureCheck: PictureCheck,
  ) {}

  /** The routes that this call may take, the best first. Under `background`, having none is a refusal. */
  routes(place: Place, intent: Intent): Route[] {
    const all = routesFor(place, intent, this.typing)
    const usable = all.filter((route) => (this.gateway.background ? !route.needs : route.caveat === undefined))
    if (usable.length === 0 && all[0]?.needs) this.gateway.refuseInBackground(all[0].needs)
    return usable
  }

  /** Runs a search, and carries out what it needs on the way. */
  async reach<Result>(search: Search<Result>): Promise<Result> {
    for (let next = await search.next(); ; next = await search.next()) {
      if (next.done) return next.value
      const { place, intent } = next.value
      await this.perform(place, intent)
      const what = label(place.element)
      this.detours.push(intent.kind === 'expand' ? `expanded ${what}` : `scrolled ${what} to row ${intent.row + 1}`)
    }
  }

  relocate(place: Place, args: PlaceArgs = {}): Promise<Place> {
    return this.reach(this.finder.relocate(place, args))
  }

  /** For a step on the way, whose effect is not judged. */
  async perform(place: Place, intent: Intent): Promise<void> {
    const [route] = this.routes(place, intent)
    if (route) await this.send(route, place)
  }

  /** What it takes to get ready is not the action's effect, so the place is read again afterwards. */
  async getReady({ needs, first }: Route, found: Place, args: PlaceArgs = {}): Promise<Place> {
    if (!needs) return found
    let place = found
    const { window, desktop } = place.scene
    // Activating the window would dismiss a popup of it that has the foreground.
    const inFront = [window, ...popupsOf(desktop, window)].some(({ id }) => id === desktop.foreground)
    if (!inFront || window.minimized) {
      await this.gateway.ask('window', { window: window.id, op: 'activate' })
      place = await this.relocate(place, args)
    }
    await this.pictureCheck.require(place.scene, args)
    if (needs === 'pointer') place = await this.bringIntoView(place)
    if (first === 'hover') await this.point(place, [{ kind: 'pause', ms: HIGHLIGHT_MS }])
    return first === 'focus' ? this.focus(place) : place
  }

  /** Sends the route once, and returns notes for the answer. */
  async send({ steps, caveat }: Route, place: Place): Promise<string[]> {
    const notes = new Set<string>()
    for (const [position, step] of steps.entries()) {
      try {
        for (const note of await this.sendStep(step, place)) notes.add(note)
      } catch (error) {
        throw position > 0 ? alreadySent(error, 'possibly_sent') : error
      }
    }
    return [...notes, ...(caveat === undefined ? [] : [`note: ${caveat}`])]
  }

  private async sendStep(step: Step, place: Place): Promise<readonly string[]> {
    const { ask } = this.gateway
    const window = place.scene.window.id
    switch (step.kind) {
      case 'message':
        return silently(ask('control', { hwnd: step.hwnd, ...step.operation }))
      case 'pattern':
        return silently(ask('pattern', { window: step.element.window, key: step.element.key, ...step.operation }))
      case 'keyboard':
        return silently(this.input(window, step.input))
      case 'mouse':
        return silently(this.point(step.aim ? aimedAt(place, step.aim) : place, step.input))
      case 'window':
        return silently(ask('window', { window, op: step.op, bounds: step.bounds }))
      case 'scrollToRow':
        return silently(ask('revealRow', { ...handleOf(step.list), offset: step.row }, walkMs(step.list)))
      case 'wheelIntoView':
        return silently(this.wheelIntoView(place))
      case 'clickCell':
        return silently(this.clickCell(place, step.cell, step.modifiers))
      case 'chooseItem':
        return silently(this.chooseItem(place, step.name))
      case 'drag':
        return silently(this.drag(place, step))
      case 'paste': {
        const { read, clipboard } = await ask('paste', { window, content: step.content })
        return [...(read ? [] : ['note: the app was not seen to read the clipboard']), ...CLIPBOARD_NOTES[clipboard]]
      }
    }
  }

  private async input(window: number, steps: readonly InputStep[]): Promise<void> {
    const duration = (step: InputStep): number => {
      if (step.kind === 'text') return step.text.length * (step.ms + STEP_MS)
      return STEP_MS + (step.kind === 'pause' ? step.ms : 0)
    }
    const extraMs = steps.reduce((sum, step) => sum + duration(step), 0)
    await this.gateway.ask('input', { window, steps }, extraMs)
  }

  /** Moves the pointer onto the place, then goes on with `steps`. */
  private async point(place: Place, steps: readonly InputStep[]): Promise<void> {
    try {
      await this.input(place.scene.window.id, [moveOnto(place), ...steps])
    } catch (error) {
      throw namingCover(error, place.scene)
    }
  }

  /** Returns only when keys will go to the place's element. A point, or something drawn, is clicked. */
  private async focus(place: Place): Promise<Place> {
    const { element } = place
    if (place.point || element?.pixels) await this.point(place, clickSteps())
    if (!element || element.pixels || holdsFocus(element)) return place
    const focused = (): Promise<Place | undefined> => this.until(place, FOCUS_MS, holdsFocus)

    await unless(['PATTERN_UNAVAILABLE'], this.perform(place, { kind: 'focus' }))
    let result = await focused()
    // Clicking anything else could press it.
    if (!result && ['edit', 'document', 'cell'].includes(element.role)) {
      await this.point(await this.bringIntoView(place), clickSteps())
      result = await focused()
    }
    if (result) return result
    throw new ToolError('PATTERN_UNAVAILABLE', `${label(element)} did not take the keyboard focus`, {
      next: 'click it, then repeat without naming an element',
    })
  }

  private async bringIntoView(place: Place): Promise<Place> {
    if (!place.element || isInView(place.element)) return place
    await this.perform(place, { kind: 'reveal' })
    return (await this.until(place, SCROLL_MS, isInView)) ?? this.relocate(place)
  }

  private async wheelIntoView(first: Place): Promise<void> {
    let place: Place | undefined = first
    for (let turn = 0; turn < MAX_WHEEL_TURNS && place?.element && !isInView(place.element); turn++) {
      const { element, scene }: Found = { ...place, element: place.element }
      await this.input(scene.window.id, wheelTowards({ element, scene }))
      place = await this.until(place, SCROLL_MS, ({ bounds }) => !isDeepStrictEqual(bounds, element.bounds))
    }
  }

  /** The place as it is once its element passes the test. */
  private until(place: Place, limitMs: number, test: (element: Element) => boolean): Promise<Place | undefined> {
    return this.timer.poll(limitMs, async () => {
      const now = await this.relocate(place)
      return now.element && test(now.element) ? now : undefined
    })
  }

  private async clickCell(
    { scene, element: grid = scene.root }: Place,
    cell: CellAddress,
    held: readonly KeySpec[],
  ): Promise<void> {
    const found = await this.reach(this.finder.tree.cellAt(await this.reader.reread(scene), grid, cell))
    if (!found)
      throw new ToolError('TARGET_NOT_FOUND', `${label(grid)} has no column ${cell.column + 1} in row ${cell.row + 1}`)
    await this.point(await this.bringIntoView(found), holding(held, clickSteps()))
  }

  /** Most toolkits create a drop-down's items only while it is open. */
  private async chooseItem(place: Place, name: string): Promise<void> {
    const { scene, element: combo = scene.root } = place
    if (!is(combo, 'expanded')) await this.perform(place, { kind: 'expand' })
    try {
      const items = await this.timer.poll(DROP_DOWN_MS, async () => {
        const now = await this.reader.reread(scene)
        const inside = itemsOf(elementAt(now, combo.index) ?? combo)
        const found =
          inside.length > 0
            ? inside
            : now.elements.filter((item) => item.window !== scene.window.id && can(item, 'select'))
        return found.length > 0 ? found : undefined
      })
      await this.perform({ scene, element: pickItem(combo, items ?? [], name, textOf) }, { kind: 'select' })
    } finally {
      await unless(['ELEMENT_UNAVAILABLE', 'PATTERN_UNAVAILABLE'], this.perform(place, { kind: 'collapse' }))
    }
  }

  /** Scrolling to one end can move the other, so both places come from after the last scroll. */
  private async drag(source: Place, drag: Drag): Promise<void> {
    const to = await this.bringIntoView(await this.relocate(drag.to, drag.toArgs))
    let from = source
    if (source.element && to.scene.window.id === source.scene.window.id) {
      const element = elementAt(to.scene, source.element.index)
      if (!element || !isInView(element)) {
        throw new ToolError('OBSCURED', `${label(source.element)} and the place to drop it are not in view together`, {
          next: 'enlarge the window, or move it in several shorter drags',
        })
      }
      from = { scene: to.scene, element }
    }
    const { desktop, window } = from.scene
    const path = drag.path.map((point) => toScreenPoint(this.finder.seen, desktop, window, point, drag.toArgs.space))
    await this.input(window.id, dragSteps(drag, from, path, to))
  }
}

async function silently(work: Promise<unknown>): Promise<string[]> {
  await work
  return []
}

/** The helper knows a covering control by its handle only. */
function namingCover(error: unknown, { elements }: Scene): unknown {
  if (!(error instanceof ToolError) || !(error.cause instanceof HelperError)) return error
  const { cover } = error.cause.details
  const control = elements.find(({ hwnd, parent }) => parent && hwnd !== undefined && hwnd === cover)
  return control
    ? error.with(
        {},
        error.cause.describe(() => label(control)),
      )
    : error
}
