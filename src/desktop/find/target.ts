import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import { callStep, repeatStep, ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, is, isActionable, textOf } from '../../view/element.ts'
import { formatPlace } from '../../view/geometry.ts'
import { elementLine, label, windowLabel } from '../../view/lines.ts'
import { nearest, resembles } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import type { CellAddress, CellRange, MatchOptions } from '../../view/target.ts'
import { matchScopes, matchTarget, parseCells, parseSelector, splitPath } from '../../view/target.ts'
import type { Reader } from '../read/reader.ts'
import type { Found, Place, Scene } from '../read/scene.ts'
import { elementAt, isAsleep } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { cellInView, wayToCell } from './cells.ts'
import type { FileMatch } from './files.ts'
import { filesNamed, isOfOtherFile, severalFiles } from './files.ts'
import { refuseHiddenRivals, soleRowFor, uncreatedColumn } from './row.ts'

const APPEAR_MS = 1000
const OPEN_MS = 2000
const ENABLE_MS = 2000
const TOOLTIP_MS = 1500
const WAKE_MS = 8000
const WAKE_LOOK_MS = 400
const MAX_CANDIDATES = 10

/** Something that must be done before an element can be reached. */
export interface Prerequisite {
  readonly place: Place
  readonly intent:
    | Extract<Intent, { kind: 'revealRow' | 'revealItem' | 'workbook' }>
    | { readonly kind: 'expand' | 'collapse' }
    | Extract<Intent, { kind: 'hover' | 'window' }>
}

/** A search changes nothing. It yields each prerequisite, and goes on once the sender has carried that out. */
export type Search<Result> = AsyncGenerator<Prerequisite, Result, void>

export interface SearchOptions extends Pick<MatchOptions, 'suits'> {
  /** A tooltip can be read, but a click on it would reach whatever lies beneath. */
  readonly acting?: boolean
  /** How long to wait for it to appear. */
  readonly patienceMs?: number | undefined
  /** Gets a remark for each list that was not searched to its end. */
  readonly unsearched?: string[]
}

/** Finds the element that a `target` names in a window's tree. */
export class TreeSearch {
  constructor(
    private readonly ask: Look,
    private readonly reader: Reader,
    private readonly timer: Timer,
  ) {}

  /** Tries a name on screen, a cell address, a row out of view, and a role. Then it waits a moment for the name to appear. */
  async *find(first: Scene, target: string, options: SearchOptions = {}): Search<Found | undefined> {
    const inView = (scene: Scene, namesOnly = false): Found | undefined =>
      single(
        scene,
        target,
        matchTarget(options.acting ? withoutTooltips(scene) : scene.elements, target, { ...options, namesOnly }),
      )
    const { patienceMs = APPEAR_MS } = options
    const deadline = this.timer.now() + patienceMs
    const shown = inView(first, true)
    const files = await filesNamed(this.ask, first, target, shown?.element)
    if (files?.count) return yield* this.findFile(first, files, target, inView)
    const remarks = shown ? await refuseHiddenRivals(this.ask, this.timer, first, target, shown.element) : []
    options.unsearched?.push(...remarks)
    const found =
      shown ??
      (yield* this.findCell(first, target, options)) ??
      (files ? undefined : yield* this.findInRows(first, target, options)) ??
      inView(first)
    if (found) return found
    // The search of the rows was time in which it could appear.
    const look = async (): Promise<Found | undefined> => inView(await this.reader.reread(first))
    return patienceMs > 0 ? this.timer.poll(deadline - this.timer.now(), look) : undefined
  }

  /** An app disables a control while it works on the step before. One that comes back as another, as Next does as Install, does not count. */
  async onceEnabled(place: Place): Promise<Place> {
    const { element: disabled, scene: first } = place
    if (!disabled || takesInput(disabled)) return place
    const look = async (): Promise<Place | undefined> => {
      const scene = await this.reader.reread(first)
      const element = elementAt(scene, disabled.index)
      const isReady = element && element.name === disabled.name && takesInput(element) && scene.window.enabled
      return isReady ? { ...place, scene, element } : undefined
    }
    return (await this.timer.poll(ENABLE_MS, look)) ?? place
  }

  async *cellAt(first: Scene, grid: Element, cell: CellAddress): Search<Found | undefined> {
    const inView = (scene: Scene): Found | undefined => {
      const cells = descendants(elementAt(scene, grid.index) ?? grid)
      const element = cells.find(({ row, column }) => row === cell.row && column === cell.column)
      return element && { scene, element }
    }
    return (
      inView(first) ??
      (cell.row < (grid.rowCount ?? 0) ? yield* this.revealRow(first, grid, cell.row, inView, cell.column) : undefined)
    )
  }

  /** Has a row scrolled into view, and waits until `look` finds what it is after. */
  async *revealRow(
    scene: Scene,
    list: Element,
    row: number,
    look: (scene: Scene) => Found | undefined,
    column?: number,
  ): Search<Found | undefined> {
    yield { place: { scene, element: list }, intent: { kind: 'revealRow', row, column } }
    const found = await this.timer.poll(APPEAR_MS, async () => look(await this.reader.reread(scene)))
    return found && { ...found, revealed: true }
  }

  /** Has the tree items expanded that hide the rest of a path such as `Inbox > Work`. Only an action may do that. */
  async *openPath(scene: Scene, target: string, acting: boolean, expanded: Element[]): Search<Scene> {
    const item = collapsedOnPath(scene, target)
    if (!item) return scene
    if (!acting || !can(item, 'expand')) {
      throw new ToolError('TARGET_NOT_FOUND', `${label(item)} is collapsed`, {
        next: `${callStep({ action: 'expand', element_index: item.index })}, then repeat`,
      })
    }
    yield { place: { scene, element: item }, intent: { kind: 'expand' } }
    expanded.push(item)
    const opened = await this.timer.poll(OPEN_MS, async () => {
      const now = await this.reader.reread(scene)
      const element = elementAt(now, item.index)
      return element && is(element, 'expanded') && element.children.length > 0 ? now : undefined
    })
    return opened ? yield* this.openPath(opened, target, acting, expanded) : this.reader.reread(scene)
  }

  /** Has them closed again, the innermost first, so that a search that failed leaves the tree as it was. */
  async *closePath(scene: Scene, expanded: readonly Element[]): Search<void> {
    for (const { index } of expanded.toReversed()) {
      const now = await this.reader.reread(scene)
      const element = elementAt(now, index)
      if (element && is(element, 'expanded')) yield { place: { scene: now, element }, intent: { kind: 'collapse' } }
    }
  }

  /** Waits for a sleeping window to describe its page, which it may not do while it is covered. */
  async *wake(scene: Scene, mayActivate: boolean): Search<Scene | undefined> {
    const { window, desktop } = scene
    if (mayActivate && (desktop.foreground !== window.id || window.minimized))
      yield { place: { scene }, intent: { kind: 'window', op: 'activate' } }
    const look = async (): Promise<Scene | undefined> => {
      const now = await this.reader.reread(scene)
      return isAsleep(now) ? undefined : now
    }
    return this.timer.poll(WAKE_MS, look, WAKE_LOOK_MS)
  }

  /** Has the pointer rest on each toolbar button that has no name, and gives what its tooltip then says. */
  async *tooltips(scene: Scene, buttons: readonly Element[]): Search<Map<number, string>> {
    const names = new Map<number, string>()
    const tooltipIn = ({ elements }: Scene): Element | undefined =>
      elements.find(({ role, name }) => role === 'tooltip' && name)
    let last = tooltipIn(scene)
    let noneIsDue = false
    // The pointer may be resting on the first one, whose tooltip then comes only at a second visit.
    for (const element of [...buttons, ...buttons.slice(0, 1)]) {
      if (names.get(element.index)) continue
      yield { place: { scene, element }, intent: { kind: 'hover', ms: 0 } }
      let shown: Element | undefined
      // The tooltip of the place before may linger, or come late. Where this could be that one, only the last look counts.
      await this.timer.poll(TOOLTIP_MS, async () => {
        shown = tooltipIn(await this.reader.reread(scene))
        return (noneIsDue && shown && shown.name !== last?.name) || undefined
      })
      const isNew = shown?.name !== last?.name || !isDeepStrictEqual(shown?.bounds, last?.bounds)
      const tooltip = isNew ? shown : undefined
      noneIsDue = tooltip !== undefined
      names.set(element.index, tooltip?.name ?? '')
      last = tooltip ?? last
      // A toolbar whose first buttons have no tooltip has none.
      if (names.size === 2 && [...names.values()].every((name) => name === '')) break
    }
    return names
  }

  private async *findCell(scene: Scene, target: string, { acting }: SearchOptions): Search<Found | undefined> {
    const far = acting ? await wayToCell(this.ask, scene, target) : undefined
    if (far) {
      yield { place: { scene }, intent: { kind: 'workbook', ...far } }
      return this.timer.poll(APPEAR_MS, async () => cellInView(await this.reader.reread(scene), far.range.first))
    }
    const cells = findRange(scene, target)
    if (!cells) return undefined
    const { first, last } = cells.range
    if (first.row === last.row && first.column === last.column) return yield* this.cellAt(scene, cells.grid, first)
    throw new ToolError('AMBIGUOUS_TARGET', `${quote(target)} is several cells`, {
      next: 'name one cell; read and select take a range',
    })
  }

  private async *findFile(
    scene: Scene,
    files: FileMatch,
    target: string,
    inView: (scene: Scene) => Found | undefined,
  ): Search<Found | undefined> {
    const fileIn = (now: Scene): Found | undefined => {
      const shown = inView(now)
      return shown && !isOfOtherFile(shown.element, files) ? shown : undefined
    }
    let found = fileIn(scene)
    if (!found) {
      yield { place: { scene, element: files.list }, intent: { kind: 'revealItem', name: files.name } }
      found = await this.timer.poll(APPEAR_MS, async () => fileIn(await this.reader.reread(scene)))
    }
    if (files.count > 1) throw severalFiles(files)
    if (!found) throw targetNotFound(await this.reader.reread(scene), target)
    return found
  }

  private async *findInRows(scene: Scene, target: string, options: SearchOptions): Search<Found | undefined> {
    const hit = await soleRowFor(this.ask, this.timer, scene, target, options.unsearched)
    if (!hit) return undefined
    const column = uncreatedColumn(hit, target)
    if (column !== undefined)
      return yield* this.cellAt(await this.reader.reread(scene), hit.list, { row: hit.row.number, column })
    let latest = scene
    const found = yield* this.revealRow(scene, hit.list, hit.row.number, (now) => {
      latest = now
      return single(now, target, matchTarget(now.elements, target, options))
    })
    if (!found) throw targetNotFound(latest, target)
    return found
  }
}

export function targetNotFound(scene: Scene, target: string): ToolError {
  const selector = parseSelector(splitPath(target).at(-1) ?? target)
  const nameOf = (element: Element): string =>
    selector.id === undefined ? textOf(element) : (element.automationId ?? '')
  const pool = scene.elements.filter(
    (element) =>
      isActionable(element) || !scene.elements.some((other) => isActionable(other) && other.name === element.name),
  )
  const wanted = selector.id ?? selector.name ?? target
  const similar = nearest(pool, wanted, nameOf)
  const observe = callStep({ action: 'observe', window_id: scene.window.id })
  const [first, second] = similar
  // Of two with one name, the first is no likelier.
  const near =
    first && resembles(nameOf(first), wanted) && (!second || nameOf(second) !== nameOf(first)) ? first : undefined
  return new ToolError('TARGET_NOT_FOUND', `nothing in ${windowLabel(scene.window)} matches ${quote(target)}`, {
    next: near
      ? `${repeatStep({ element_index: near.index, target: null })} if you meant that one, or ${observe}`
      : observe,
    nearMatch: near && elementLine(near),
    lines: similar.map((element) => elementLine(element, { full: selector.id !== undefined })),
  })
}

export function single(scene: Scene, target: string, matches: readonly Element[]): Found | undefined {
  const [element] = matches
  if (matches.length <= 1) return element && { scene, element }
  const shown = matches.slice(0, MAX_CANDIDATES)
  throw new ToolError('AMBIGUOUS_TARGET', `${matches.length} elements match ${quote(target)}`, {
    next: `${repeatStep({ element_index: element?.index, target: null })} or another candidate`,
    lines: [...shown.map((match) => candidateLine(scene, match)), ...more(matches.length - shown.length)],
  })
}

/** The grid and cells that `C7` or `Prices > A1:B3` names. */
export function findRange(scene: Scene, target: string): { grid: Element; range: CellRange } | undefined {
  const path = splitPath(target)
  const range = parseCells(path.at(-1) ?? '')
  if (!range) return undefined
  const scopes = path.length > 1 ? matchScopes(scene.elements, path.slice(0, -1)) : scene.tops
  const grids = scopes.flatMap((scope) => [scope, ...descendants(scope)]).filter((element) => can(element, 'grid'))
  const [grid] = grids
  if (grids.length <= 1) return grid && { grid, range }
  throw new ToolError('AMBIGUOUS_TARGET', `${grids.length} grids have the cell ${quote(target)}`, {
    next: `${repeatStep({ target: `${grid?.name ?? `#${grid?.automationId}`} > ${path.at(-1)}` })} or another grid`,
    lines: grids.map((candidate) => candidateLine(scene, candidate)),
  })
}

export function withoutTooltips({ elements }: Scene): Element[] {
  return elements.filter((element) => !closest(element, ({ role }) => role === 'tooltip'))
}

function collapsedOnPath({ elements }: Scene, target: string): Element | undefined {
  const path = splitPath(target)
  const matches = (text: string): Element[] => matchTarget(elements, text)
  if (path.length === 1 || matches(target).length > 0) return undefined
  for (let depth = 1; depth < path.length; depth++) {
    const [item, ...rivals] = matches(path.slice(0, depth).join(' > '))
    if (item?.role === 'treeitem' && is(item, 'collapsed') && rivals.length === 0) return item
  }
  return undefined
}

function candidateLine(scene: Scene, element: Element): string {
  const { parent, bounds } = element
  const within = parent?.index && parent.name ? ` in ${quote(parent.name, 60)}` : ''
  return `${elementLine(element)}${within}${bounds ? ` ${formatPlace(bounds, scene.window.bounds)}` : ''}`
}

function more(count: number): string[] {
  return count > 0 ? [`(${count} more)`] : []
}

function takesInput(element: Element): boolean {
  return !is(element, 'disabled') && !element.veil
}
