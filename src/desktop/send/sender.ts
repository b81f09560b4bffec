import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import { alreadySent, callStep, ToolError } from '../../core/errors.ts'
import type { Gateway } from '../../core/gateway.ts'
import type { Desktop, InputStep, WindowInfo } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { fieldOf, holdsFocus, is, isInView } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { isOverflowed, overflowOpeners } from '../../view/overflow.ts'
import type { CellAddress } from '../../view/target.ts'
import { blockingDialog, findWindow, popupsOf } from '../../view/windows.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { toScreenPoint } from '../find/coordinates.ts'
import type { Finder } from '../find/finder.ts'
import type { PictureCheck } from '../find/picture-check.ts'
import type { Search } from '../find/target.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Row } from '../read/rows.ts'
import { findRows, walkMs } from '../read/rows.ts'
import type { Found, Place } from '../read/scene.ts'
import { elementAt, handleOf } from '../read/scene.ts'
import { fieldInUse, isSetAside } from '../read/set-aside.ts'
import type { Aim, Drag, Intent, Route, Step } from '../routes/route.ts'
import { clickSteps } from '../routes/route.ts'
import { routesFor } from '../routes/routes.ts'
import type { Typing } from '../routes/text.ts'
import { workOnCells } from './cells.ts'
import { arrowTo, chooseItem, dropOthers, workRow } from './choosing.ts'
import { arrowToCell, dropItem, dropSuggestion, editInPlace, leave, leaveAndReturn } from './editing.ts'
import { clickIn, FOCUS_MS, focusScrolledList, giveFocus } from './focusing.ts'
import type { Hands } from './hands.ts'
import { Mouse } from './mouse.ts'
import { paste } from './pasting.ts'
import { aimedAt, dragSteps, wheelTowards } from './pointer.ts'
import { editInsideCell } from './row-editing.ts'
import { snapToTick } from './ticks.ts'

/** A generous bound on what one step or character takes, for the request's deadline. */
const STEP_MS = 50
const SCROLL_MS = 500
const DIALOG_MS = 2000
const MAX_WHEEL_TURNS = 60

/** Carries routes out. Nothing else in the desktop tool sends to a window. */
export class Sender implements Hands {
  /** What was done in order to reach an element, for the answer. */
  readonly detours: string[] = []
  private readonly mouse: Mouse

  constructor(
    private readonly gateway: Gateway,
    private readonly finder: Finder,
    readonly reader: Reader,
    private readonly memory: Pick<Memory, 'lastClick' | 'baseline'>,
    readonly timer: Timer,
    readonly typing: Typing,
    private readonly pictureCheck: PictureCheck,
    readonly batch: BatchLog | undefined,
  ) {
    this.mouse = new Mouse(gateway.ask, this.input.bind(this), this.relocate.bind(this), memory)
  }

  get background(): boolean {
    return this.gateway.background
  }

  /** The routes that this call may take, the best first. Under `background`, having none is a refusal. */
  routes(place: Place, intent: Intent): Route[] {
    const all = routesFor(place, intent, this.typing)
    const usable = all.filter((route) => !this.background || !route.needs)
    if (usable.length === 0 && all[0]?.needs) this.gateway.refuseInBackground(all[0].needs)
    return usable
  }

  /** Runs a search, and carries out what it needs on the way. */
  async reach<Result>(search: Search<Result>): Promise<Result> {
    for (let next = await search.next(); ; next = await search.next()) {
      if (next.done) return next.value
      const { place, intent } = next.value
      const [route] = this.routes(place, intent)
      if (route) await this.send(route, await this.getReady(route, place))
      if (intent.kind === 'workbook') this.detours.push('selected that cell first')
      const what = label(place.element ?? place.scene.root)
      if (intent.kind === 'revealRow') this.detours.push(`scrolled ${what} to row ${intent.row + 1} first`)
      if (intent.kind === 'revealItem') this.detours.push(`scrolled ${what} first`)
      if (intent.kind === 'expand') this.detours.push(`expanded ${what} first`)
      if (intent.kind === 'collapse') this.detours.push(`collapsed ${what} again`)
    }
  }

  relocate(place: Place, args: PlaceArgs = {}): Promise<Place> {
    return this.reach(this.finder.relocate(place, args))
  }

  async perform(place: Place, intent: Intent): Promise<void> {
    const [route] = this.routes(place, intent)
    if (route) await this.send(route, place)
  }

  /** What it takes to get ready is not the action's effect, so the place is read again afterwards. */
  async getReady({ needs, first, steps }: Route, found: Place, args: PlaceArgs = {}): Promise<Place> {
    if (!needs) return found
    let place = found
    const { window, desktop } = place.scene
    // Activating the window would dismiss a popup of it that has the foreground.
    const inFront = [window, ...popupsOf(desktop, window)].some(({ id }) => id === desktop.foreground)
    if (!inFront || window.minimized) {
      await this.gateway.ask('window', { window: window.id, op: 'activate' })
      place = await this.relocate(place, args)
      if (first === 'focus' && !place.element && !place.point && isSetAside(found.scene)) await this.resumeField(place)
    }
    await this.pictureCheck.require(place.scene, args)
    if (steps.some(pressesButton)) place = await focusScrolledList(this, place, args)
    if (needs === 'pointer') place = await this.bringIntoView(place)
    if (first === 'hover') place = await this.restOn(place)
    if (first === 'clickIn') return clickIn(this, place)
    return first === 'focus' ? this.focus(place) : place
  }

  /** What is drawn may move inside its control as the pointer arrives, which no bounds show. */
  private async restOn(first: Place): Promise<Place> {
    const place = await this.mouse.restOn(first)
    if (!(await this.finder.hasSlid(place))) return place
    const followed = await this.mouse.restOn(await this.relocate(place))
    if (await this.finder.hasSlid(followed)) throw new ToolError('OBSCURED', 'it keeps moving away from the pointer')
    return followed
  }

  /** Keys that name no element are meant for the field that had them. If that has closed meanwhile, this fails. */
  private async resumeField({ scene }: Place): Promise<void> {
    const known = this.memory.baseline(scene.window.id)?.scene
    const field = known && fieldInUse(known)
    if (field) await this.focus(await this.reach(this.finder.byIndex(scene, field.index)))
  }

  /** Sends the route once, and returns notes for the answer. */
  async send({ steps }: Pick<Route, 'steps'>, place: Place): Promise<string[]> {
    const notes = new Set<string>()
    for (const [position, step] of steps.entries()) {
      try {
        for (const note of await this.sendStep(step, place)) notes.add(note)
      } catch (error) {
        throw position > 0 ? alreadySent(error, 'possibly_sent') : error
      }
    }
    return [...notes]
  }

  private async sendStep(step: Step, place: Place): Promise<readonly string[]> {
    const { ask } = this.gateway
    const window = place.scene.window.id
    const found = { ...place, element: place.element ?? place.scene.root }
    switch (step.kind) {
      case 'message':
        return silently(ask('control', { hwnd: step.hwnd, ...step.operation }))
      case 'pattern':
        return silently(ask('pattern', { window: step.element.window, key: step.element.key, ...step.operation }))
      case 'keyboard':
        return silently(this.input(window, step.input, step.stay))
      case 'mouse':
        return silently(this.pointAt(place, step.input, step.aim))
      case 'window':
        return silently(ask('window', { window, op: step.op, bounds: step.bounds }))
      case 'scrollToRow':
        return silently(
          ask('revealRow', { ...handleOf(step.list), offset: step.row, column: step.column }, walkMs(step.list)),
        )
      case 'revealItem':
        return silently(ask('revealItem', { ...handleOf(found.element), name: step.name }))
      case 'wheelIntoView':
        return silently(this.wheelIntoView(place))
      case 'focusCell':
        return silently(this.focusCell(found, step.cell))
      case 'workbook':
        return silently(workOnCells(this, ask, place, step))
      case 'chooseItem':
        return silently(chooseItem(this, found, step))
      case 'workRow':
        return silently(workRow(this, found, step.part, step.key))
      case 'arrowTo':
        return silently(arrowTo(this, found))
      case 'arrowToCell':
        return silently(arrowToCell(this, found))
      case 'editInsideCell':
        return editInsideCell(this, found, step.text)
      case 'editInPlace':
        return silently(editInPlace(this, found, step.text))
      case 'dropSuggestion':
        return silently(dropSuggestion(this, ask, { ...place, element: step.field }, step.text))
      case 'dropItem':
        return silently(dropItem(this, found, step.text))
      case 'dropOthers':
        return silently(dropOthers(this, found))
      case 'snapToTick':
        return snapToTick(this, found, step.number)
      case 'leave':
        return silently(leave(this, { ...found, element: fieldOf(found.element) }))
      case 'leaveAndReturn':
        return silently(leaveAndReturn(this, { ...found, element: fieldOf(found.element) }))
      case 'drag':
        return silently(this.mouse.whileItMoves(place, (source) => this.drag(source, step)))
      case 'paste':
        return paste(this, ask, place.scene, step.content)
    }
  }

  /** A window is disabled a moment before its dialog shows. */
  awaitDialog({ id }: WindowInfo): Promise<{ desktop: Desktop; dialog: WindowInfo } | undefined> {
    return this.timer.poll(DIALOG_MS, async () => {
      const desktop = await this.reader.desktop()
      const window = findWindow(desktop, id)
      const dialog = window && blockingDialog(desktop, window)
      return dialog && { desktop, dialog }
    })
  }

  async click(place: Place): Promise<void> {
    await this.mouse.point(await this.bringIntoView(place), clickSteps())
  }

  clickPart(place: Found, part: 'check' | 'expander'): Promise<boolean> {
    return this.mouse.point(place, clickSteps(), async (now) => {
      const point = await this.mouse.clickPoint({ ...place, ...now }, part)
      return point && { ...now, point }
    })
  }

  findRows(list: Element, test: (cell: string) => boolean, limit: number): Promise<Row[]> {
    return findRows(this.gateway.ask, list, test, limit)
  }

  press({ scene }: Place, keys: readonly InputStep[]): Promise<void> {
    return this.input(scene.window.id, keys, true)
  }

  private async input(window: number, steps: readonly InputStep[], stay?: boolean): Promise<void> {
    const duration = (step: InputStep): number => {
      if (step.kind === 'text') return step.text.length * (step.ms + STEP_MS)
      return STEP_MS + (step.kind === 'pause' ? step.ms : 0)
    }
    const extraMs = steps.reduce((sum, step) => sum + duration(step), 0)
    await this.gateway.ask('input', { window, steps, stay }, extraMs)
  }

  private pointAt(place: Place, steps: readonly InputStep[], aim: Aim | undefined): Promise<boolean> {
    if (!aim) return this.mouse.point(place, steps)
    return this.mouse.point({ scene: place.scene, element: aim.element }, steps, (now) => aimedAt(now, aim))
  }

  /** A point, or something drawn, is clicked. */
  async focus(place: Place): Promise<Place> {
    if (place.point || place.element?.pixels) await this.mouse.point(place, clickSteps())
    return giveFocus(this, place)
  }

  private async bringIntoView(place: Place): Promise<Place> {
    if (!place.element || isReachable(place.element)) return place
    const [opener] = overflowOpeners([place.element].filter(isOverflowed))
    if (opener)
      throw new ToolError('OBSCURED', `its toolbar has no room for ${label(place.element)}`, {
        next: `${callStep({ action: 'click', element_index: opener.index })} to show it, then name it again`,
      })
    await this.perform(place, { kind: 'reveal' })
    return (await this.until(place, SCROLL_MS, isReachable)) ?? this.relocate(place)
  }

  private async wheelIntoView(first: Place): Promise<void> {
    let place: Place | undefined = first
    for (let turn = 0; turn < MAX_WHEEL_TURNS && place?.element && !isReachable(place.element); turn++) {
      const { element, scene }: Found = { ...place, element: place.element }
      await this.input(scene.window.id, wheelTowards({ element: element.face ?? element, scene }))
      place = await this.until(place, SCROLL_MS, ({ bounds }) => !isDeepStrictEqual(bounds, element.bounds))
    }
  }

  until(place: Place, limitMs: number, test: (element: Element) => boolean): Promise<Place | undefined> {
    return this.timer.poll(limitMs, async () => {
      const now = await this.relocate(place)
      return now.element && test(now.element) ? now : undefined
    })
  }

  private async focusCell({ scene, element: grid }: Found, cell: CellAddress): Promise<void> {
    const found = await this.reach(this.finder.tree.cellAt(await this.reader.reread(scene), grid, cell))
    if (!found)
      throw new ToolError('TARGET_NOT_FOUND', `${label(grid)} has no column ${cell.column + 1} in row ${cell.row + 1}`)
    await this.perform(found, { kind: 'select' })
    if (!(await this.until(found, FOCUS_MS, (now) => holdsFocus(now) || is(now, 'selected'))))
      throw new ToolError('PATTERN_UNAVAILABLE', `${label(found.element)} could not be selected`)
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
    const grip = await this.mouse.approach(from, true)
    await this.input(window.id, dragSteps(drag, grip, path, await this.mouse.approach(to, false)))
  }
}

function isReachable(element: Element): boolean {
  return isInView(element.face ?? element)
}

function pressesButton(step: Step): boolean {
  if (step.kind === 'mouse') return step.input.some(({ kind }) => kind === 'buttonDown')
  return step.kind === 'drag' || step.kind === 'workRow' || step.kind === 'editInPlace'
}

async function silently(work: Promise<unknown>): Promise<string[]> {
  await work
  return []
}
