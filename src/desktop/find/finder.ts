import { callStep, invalid, ToolError } from '../../core/errors.ts'
import type { Desktop, Point, WindowInfo } from '../../helper/protocol.ts'
import { inTitleBar, isMostlyDrawn } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, hasUnreadRows, isActionable, isInView, isRow } from '../../view/element.ts'
import { centre, contains } from '../../view/geometry.ts'
import { innerDialog, isBeneath } from '../../view/inner-dialog.ts'
import { label, windowLabel } from '../../view/lines.ts'
import { opaquePart, unseenRows } from '../../view/opaque.ts'
import { overflowNotes } from '../../view/overflow.ts'
import { matchTarget } from '../../view/target.ts'
import { indent } from '../../view/view.ts'
import { blockingDialog, findWindow, normalWindows, popupsOf } from '../../view/windows.ts'
import type { PlaceArgs } from '../call/fields.ts'
import { profileOf } from '../profiles/index.ts'
import type { BatchLog, Memory } from '../read/memory.ts'
import type { Reader } from '../read/reader.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { ASLEEP, elementAt, isAsleep, isDrawn, isWhole, sceneView } from '../read/scene.ts'
import type { Seen } from './coordinates.ts'
import { toScreenPoint } from './coordinates.ts'
import type { DrawnSearch } from './drawn.ts'
import { goneFromPixels } from './drawn.ts'
import { isSlipInTree } from './slip.ts'
import type { Search, SearchOptions, TreeSearch } from './target.ts'
import { single, targetNotFound, withoutTooltips } from './target.ts'
import { chooseWindow, fitsCall, namesScreen, namesWindow } from './window.ts'

const MAX_TOOLTIPS = 60

export interface LocateOptions extends SearchOptions {
  /** Acting is refused under a modal dialog, and blind input to a dialog that the agent has not seen. */
  readonly acting: boolean
  /** Whether the action can work on something that is only drawn. */
  readonly pixels?: boolean | undefined
  /** The pointer may be moved to read the tooltips of buttons that have no name, and the window brought to the front. */
  readonly mayHover?: boolean
  /** A disabled element is given a moment to become enabled. */
  readonly needsEnabled?: boolean
  /** The caller can deal with a scene that is `partlyStale`. */
  readonly controlMaySuffice?: boolean
}

export interface Located {
  readonly place: Place
  readonly options: LocateOptions
}

/** Finds the window, element or point that a call means. It can only read; see `Search`. */
export class Finder {
  /** What limits the search's result, for the answer. */
  readonly remarks: string[] = []
  readonly located: Located[] = []

  constructor(
    readonly tree: TreeSearch,
    private readonly drawn: DrawnSearch,
    private readonly reader: Reader,
    private readonly memory: Memory,
    private readonly acceptsImages: boolean,
    private readonly batch: BatchLog | undefined,
  ) {}

  get seen(): Seen {
    return { picture: this.memory.picture, acceptsImages: this.acceptsImages }
  }

  async *locate(args: PlaceArgs, options: LocateOptions): Search<Place> {
    const desktop = await this.reader.desktop()
    const found = yield* this.find(desktop, args, options)
    const place = options.needsEnabled ? await this.tree.onceEnabled(found) : found
    this.memory.use(place.scene.window)
    this.located.push({ place, options })
    if (options.acting) this.requireAboveDialog(place)
    return place
  }

  /** Finds the same element or point again, after something may have moved it. */
  async *relocate(place: Place, args: PlaceArgs): Search<Place> {
    const scene = await this.reader.reread(place.scene)
    if (place.element) return yield* this.byIndex(scene, place.element.index)
    return { scene, point: this.pointOf(scene.desktop, scene.window, args) }
  }

  async hasSlid({ scene, element }: Place): Promise<boolean> {
    return element?.pixels !== undefined && this.drawn.hasSlid(scene, element)
  }

  async modalBlocked(desktop: Desktop, dialog: WindowInfo, what: string): Promise<ToolError> {
    const scene = await this.reader.scene(desktop, dialog)
    this.memory.remember(scene, true)
    const dismiss = callStep({ action: 'window', op: 'close', window_id: dialog.id })
    return new ToolError('MODAL_BLOCKED', `${windowLabel(dialog)} ${what}`, {
      next: `answer the dialog, or ${dismiss} to dismiss it, then repeat`,
      lines: sceneView(scene).map((line) => indent(line, 1)),
    })
  }

  /** The same for a dialog inside the window. */
  blockedInside(scene: Scene, dialog: Element, what: string): ToolError {
    this.memory.use(scene.window)
    this.memory.knownDialog = dialog.index
    return new ToolError('MODAL_BLOCKED', `the dialog ${label(dialog)} ${what}`, {
      next: 'answer the dialog, or press Escape to dismiss it, then repeat',
      lines: sceneView({ ...scene, tops: [dialog], showsDrawn: false })
        .filter(({ index }) => index !== dialog.index)
        .map((line) => indent(line)),
    })
  }

  private requireAboveDialog({ scene, element, point }: Place): void {
    const dialog = innerDialog(scene.elements)
    if (!dialog) return
    const at = element?.pixels && element.bounds ? centre(element.bounds) : point
    const popups = popupsOf(scene.desktop, scene.window)
    if (at && dialog.bounds && ![dialog, ...popups].some(({ bounds }) => bounds && contains(bounds, at)))
      throw this.blockedInside(scene, dialog, 'blocks that point')
    if (element && !at && isBeneath(element, dialog))
      throw this.blockedInside(scene, dialog, `blocks ${label(element)}`)
    const baseline = this.memory.baseline(scene.window.id)
    const isSeen =
      this.memory.knownDialog === dialog.index || (baseline?.shown && elementAt(baseline.scene, dialog.index))
    if (!element && !at && !isSeen) throw this.blockedInside(scene, dialog, 'has opened, and would get this input')
  }

  private async *find(desktop: Desktop, args: PlaceArgs, options: LocateOptions): Search<Place> {
    const open = async (window: WindowInfo): Promise<Scene> => {
      if (options.acting) await this.requireUnblocked(desktop, window)
      const scene = await this.reader.settledOrFresh(
        this.batch,
        desktop,
        window,
        options.controlMaySuffice ? args.element_index : undefined,
      )
      this.memory.completeBaseline(scene)
      return scene
    }
    if (args.element_index !== undefined) {
      return yield* this.byIndex(await open(this.windowOfIndex(desktop, args.element_index, args)), args.element_index)
    }
    if (args.x !== undefined) {
      const window = this.windowOfPoint(desktop, args)
      const point = this.pointOf(desktop, window, args)
      return { scene: await open(window), point }
    }

    const { window, beneath } = chooseWindow(this.memory, desktop, args)
    if (args.target === undefined) {
      const unseen = beneath && options.acting && !this.memory.baseline(window.id)?.shown
      if (unseen) throw await this.modalBlocked(desktop, window, 'has opened, and would get this input')
      return { scene: await open(window) }
    }
    const scene = await open(window)
    const exact = (candidate: Scene, target: string): boolean => matchTarget(candidate.elements, target).length > 0
    if (beneath && !exact(scene, args.target) && exact(await this.reader.scene(desktop, beneath), args.target)) {
      return yield* this.byTarget(await open(beneath), args.target, options)
    }
    // Before anything beneath a dialog is scrolled or expanded.
    const [match] = options.acting && innerDialog(scene.elements) ? matchTarget(scene.elements, args.target) : []
    if (match) this.requireAboveDialog({ scene, element: match })
    const expanded: Element[] = []
    try {
      return yield* this.byTarget(
        yield* this.tree.openPath(scene, args.target, options.acting, expanded),
        args.target,
        options,
      )
    } catch (error) {
      if (error instanceof ToolError && error.code.includes('TARGET')) yield* this.tree.closePath(scene, expanded)
      throw error
    }
  }

  private async *byTarget(scene: Scene, target: string, options: LocateOptions): Search<Place> {
    // An action that needs a pattern may still be meant for a drawn field or row.
    const inPixels = options.pixels || (options.acting && (isDrawn(scene) || opaquePart(scene.window, scene.elements)))
    const bare = inPixels && isMostlyDrawn(scene.elements)
    const unsearched = this.remarks
    if (!isWhole(scene) && !isAsleep(scene))
      unsearched.push(`part of ${windowLabel(scene.window)} was not read, and may hold a match`)
    const inTree = yield* this.tree.find(scene, target, { ...options, ...(bare && { patienceMs: 0 }), unsearched })
    // A drawn "Close" is likelier meant than the title bar's, which would end the app.
    if (inTree && !(bare && inTitleBar(inTree.element))) {
      // Searching the rows of a WPF grid scrolls it, which leaves what was read before in the wrong place.
      const mayHaveScrolled =
        closest(inTree.element, isRow) &&
        scene.elements.some((list) => can(list, 'grid') && hasUnreadRows(list) && !profileOf(list).takesMessages)
      return mayHaveScrolled ? yield* this.relocate(inTree, {}) : inTree
    }
    const byTooltip = !inTree && options.mayHover ? yield* this.byTooltip(scene, target, options) : undefined
    if (byTooltip) return byTooltip
    const isSlip = inPixels && !inTree && !this.memory.layers.has(scene.window.id) && isSlipInTree(scene, target)
    if (isSlip)
      unsearched.push('the pixels were not searched for a name so like one in the tree; observe with ocr reads them')
    const below =
      inPixels && !isSlip ? await this.drawn.find(scene, target, !inTree && !!options.pixels, options) : undefined
    const found = below?.found ?? inTree
    if (found) return found
    if (isAsleep(scene)) {
      const awake = yield* this.tree.wake(scene, options.mayHover ?? false)
      if (awake) return yield* this.byTarget(awake, target, options)
      unsearched.push(`${ASLEEP}, so it may hold a match`)
    }
    const searched = below?.scene ?? scene
    const { code, message, details } = targetNotFound(
      { ...searched, elements: [...searched.elements, ...searched.drawn] },
      target,
    )
    const notes = (below?.problems ?? []).map((problem) => `note: ${problem}`)
    throw new ToolError(code, message, {
      ...details,
      lines: [...(details.lines ?? []), ...notes, ...unseenRows(scene.elements), ...overflowNotes(scene.elements)],
    })
  }

  /** An icon in a toolbar often has no name but its tooltip. What is learnt stays the button's name. */
  private async *byTooltip(scene: Scene, target: string, options: LocateOptions): Search<Found | undefined> {
    const nameless = scene.elements.filter(
      (element) =>
        !element.name &&
        element.parent?.role === 'toolbar' &&
        isActionable(element) &&
        isInView(element) &&
        !this.memory.tooltips.has(element.index),
    )
    if (nameless.length === 0 || nameless.length > MAX_TOOLTIPS) return undefined
    const names = yield* this.tree.tooltips(scene, nameless)
    for (const { index } of nameless) this.memory.tooltips.set(index, names.get(index) ?? '')
    const now = await this.reader.reread(scene)
    return single(now, target, matchTarget(withoutTooltips(now), target, options))
  }

  async *byIndex(first: Scene, index: number): Search<Found> {
    const look = (scene: Scene): Found | undefined => {
      const element = elementAt(scene, index)
      return element && { scene, element }
    }
    const known = this.memory.indices.lookup(index)
    const list = known?.place && elementAt(first, known.place.list)
    const row = known?.place?.row ?? 0
    const found =
      look(first) ??
      (list && row < (list.rowCount ?? 0) ? yield* this.tree.revealRow(first, list, row, look) : undefined)
    if (found) return found.element.pixels ? this.drawn.confirm(found.scene, found.element) : found
    if (known?.drawn) throw goneFromPixels(first, label(known))
    const fate = isWhole(first) ? 'is no longer there' : 'is not in the part of the window that could be read'
    throw new ToolError('ELEMENT_UNAVAILABLE', `${known ? label(known) : `element ${index}`} ${fate}`, {
      next: `${callStep({ action: 'observe', window_id: first.window.id })} and use an index from it`,
    })
  }

  private async requireUnblocked(desktop: Desktop, window: WindowInfo): Promise<void> {
    const dialog = blockingDialog(desktop, window)
    if (dialog) throw await this.modalBlocked(desktop, dialog, `blocks ${windowLabel(window)}`)
    if (!window.enabled) throw new ToolError('DISABLED', `${windowLabel(window)} takes no input at present`)
  }

  private windowOfIndex(desktop: Desktop, index: number, args: PlaceArgs): WindowInfo {
    const known = this.memory.indices.lookup(index)
    if (!known) {
      const why = this.memory.indices.wasIssued(index)
        ? 'is too old to be remembered'
        : 'has not been seen in this conversation'
      throw new ToolError('ELEMENT_UNAVAILABLE', `element ${index} ${why}`)
    }
    const window = findWindow(desktop, known.window)
    if (!window) throw new ToolError('ELEMENT_UNAVAILABLE', `the window of ${label(known)} has closed`)
    if (!fitsCall(desktop, window, args))
      throw invalid('element_index', `${label(known)} is in ${windowLabel(window)}, not in the window named`)
    return window
  }

  private pointOf(desktop: Desktop, window: WindowInfo | undefined, { x, y, space }: PlaceArgs): Point | undefined {
    return x === undefined || y === undefined ? undefined : toScreenPoint(this.seen, desktop, window, { x, y }, space)
  }

  private windowOfPoint(desktop: Desktop, args: PlaceArgs): WindowInfo {
    const { picture } = this.memory
    const inPicture = (args.space ?? 'image') === 'image' && picture !== undefined && !namesWindow(args)
    const pictured = inPicture ? findWindow(desktop, picture.window?.id) : undefined
    if (pictured) return pictured
    const anywhere =
      namesScreen(args) ||
      inPicture ||
      (!namesWindow(args) && this.memory.windowChain.length === 0 && args.space !== 'relative')
    if (!anywhere) return chooseWindow(this.memory, desktop, args).window

    const point = this.pointOf(desktop, undefined, args)
    const top = desktop.windows.find(({ bounds, minimized }) => point && !minimized && contains(bounds, point))
    if (!top) throw new ToolError('WINDOW_NOT_FOUND', `there is no window at ${point?.x},${point?.y} on the screen`)
    return normalWindows(desktop).find((window) => popupsOf(desktop, window).includes(top)) ?? top
  }
}
