// Where the pointer goes, as input steps. All of it is pure.

import { ToolError } from '../../core/errors.ts'
import type { Box, InputStep, Point } from '../../helper/protocol.ts'
import { inTitleBar, isDrawnField } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import {
  ancestors,
  closest,
  descendants,
  hasUnreadRows,
  hostOf,
  scrolls,
  takesText,
  visibleBounds,
} from '../../view/element.ts'
import { area, centre, contains } from '../../view/geometry.ts'
import { label } from '../../view/lines.ts'
import { profileOf } from '../profiles/index.ts'
import type { Found, Place } from '../read/scene.ts'
import { elementAt, focusedIn, handleOf } from '../read/scene.ts'
import type { Aim, Press } from '../routes/route.ts'
import { holding } from '../routes/route.ts'

/** Apps begin a drag, and find its target, only from a series of moves. */
const MOVES_PER_DRAG = 10
const MOVE_MS = 15
const DWELL_MS = 60
const PIXELS_PER_NOTCH = 120
const MAX_SINGLE_NOTCHES = 100
/** From the right edge of a combo box or split button to within its arrow, at any scale. */
const ARROW_INSET = 6
const FIELD_INSET = 8
/** These act when the button is let go over them. */
const PRESSED_ROLES = ['button', 'checkbox', 'radio', 'link']
/** Their buttons repeat, or open a list, while they are held. */
const HOLDING_ROLES = ['spinner', 'scrollbar', 'slider', 'combobox']
const LIST_ROLES = ['list', 'tree', 'table', 'grid']

export type Move = Extract<InputStep, { kind: 'move' }>

/** The helper refuses the move if anything but the place's own window or control is at the point. */
export function moveOnto(place: Place): Move {
  const { element, scene } = place
  const host = element && profileOf(element).takesMessages ? hostOf(element) : undefined
  const inHost = host && element && !closest(element, ({ role }) => role === 'menuitem' || role === 'combobox')
  return { kind: 'move', ...screenPoint(place), over: inHost ? host.hwnd : scene.window.id }
}

/** The helper also refuses this move if the element does not stay where it was as the pointer arrives. */
export function moveToPress(place: Place): Move {
  const element = place.element?.face ?? place.element
  return element && !inTitleBar(element) ? { ...moveOnto(place), ...handleOf(element) } : moveOnto(place)
}

/** Keeps a click on something that the press itself moves, by taking the focus from a field. */
export function following({ element, point, scene }: Place, steps: readonly InputStep[]): readonly InputStep[] {
  const release = steps.findIndex(({ kind }) => kind === 'buttonUp')
  const focused = focusedIn(scene)
  if (release < 0 || point || !element || !focused || focused.role === 'button' || inTitleBar(element)) return steps
  if (closest(element, ({ role }) => HOLDING_ROLES.includes(role))) return steps
  const isButton =
    PRESSED_ROLES.includes(element.role) && element.column === undefined && !element.pixels && !element.face
  if (isButton) return steps.toSpliced(release, 0, { kind: 'follow' })
  // A row may move by being chosen, and following that would drag it. So the pointer goes only where its list does.
  const holder = holderOf({ element, scene })
  const leavesField = holder && takesText(focused) && !closest(focused, (outer) => outer === holder)
  return leavesField ? steps.toSpliced(release, 0, { kind: 'follow', ...handleOf(holder) }) : steps
}

/** The list that has this row, or the control that draws this. */
function holderOf(place: Found): Element | undefined {
  if (!place.element.pixels) return ancestors(place.element).find(({ role }) => LIST_ROLES.includes(role))
  const point = screenPoint(place)
  return place.scene.elements.findLast(({ hwnd, bounds }) => hwnd !== undefined && bounds && contains(bounds, point))
}

export function screenPoint({ element, point, scene }: Place): Point {
  if (point || !element) return point ?? centre(scene.window.bounds)
  const bounds = visibleBounds(element)
  if (!bounds)
    throw new ToolError('OBSCURED', `${label(element)} is not on screen`, {
      next: 'expand or scroll to what holds it, then repeat',
    })
  // The caret of a drawn field goes where it is clicked, and text is meant to follow what is there.
  return isDrawnField(element) ? { ...centre(bounds), x: bounds.x + bounds.width - FIELD_INSET } : centre(bounds)
}

export function aimedAt(place: Place, { element, at }: Aim): Place {
  const now = elementAt(place.scene, element.index) ?? element
  if (at === 'opener') return { scene: place.scene, element: now.opener ?? now }
  const box = at === 'centre' ? undefined : visibleBounds(now)
  if (!box) return { scene: place.scene, element: now }
  const x = at === 'border' ? box.x : box.x + box.width - Math.min(ARROW_INSET, Math.ceil(box.width / 4))
  return { scene: place.scene, element: now, point: { x, y: centre(box).y } }
}

/** One turn of the wheel that brings the element nearer to the middle of what holds it. */
export function wheelTowards({ element, scene }: Found): InputStep[] {
  const container = ancestors(element).find((parent) => area(visibleBounds(parent)) > 0)
  const viewport = container && visibleBounds(container)
  if (!element.bounds || !viewport)
    throw new ToolError('OBSCURED', `${label(element)} is not on screen, and has no position to scroll to`)
  const [from, to] = [centre(viewport), centre(element.bounds)]
  const horizontal = to.y >= viewport.y && to.y < viewport.y + viewport.height
  const distance = horizontal ? to.x - from.x : from.y - to.y
  const notches = Math.sign(distance) * Math.max(1, Math.min(10, Math.floor(Math.abs(distance) / PIXELS_PER_NOTCH / 2)))
  const point = wheelPoint(container, viewport)
  const move: InputStep = { kind: 'move', ...point, over: scene.window.id }
  const wouldPass = ({ bounds }: Element): boolean =>
    !bounds || contains(bounds, horizontal ? { x: bounds.x, y: point.y } : { x: point.x, y: bounds.y })
  // WPF takes any turn for one notch. But of several turns, a control that comes under the pointer would take the later ones.
  if (Math.abs(notches) === 1 || wheelTakers(container).some(wouldPass))
    return [move, { kind: 'wheel', notches, horizontal }]
  const length = Math.min(MAX_SINGLE_NOTCHES, Math.floor(Math.abs(distance) / PIXELS_PER_NOTCH))
  return [
    move,
    ...Array.from({ length }, (): InputStep => ({ kind: 'wheel', notches: Math.sign(notches), horizontal })),
  ]
}

function wheelTakers(container: Element): Element[] {
  return descendants(container).filter(
    (part) => scrolls(part) || hasUnreadRows(part) || ['combobox', 'spinner', 'slider'].includes(part.role),
  )
}

/** A control under the pointer would take the wheel for itself, and a combo box or slider would change its value. */
function wheelPoint(container: Element, viewport: Box): Point {
  const takers = wheelTakers(container).flatMap(({ bounds }) => bounds ?? [])
  const fractions = [0.5, 0.25, 0.75, 0.02]
  const points = fractions.flatMap((down) =>
    fractions.map((across) => ({
      x: Math.round(viewport.x + viewport.width * across),
      y: Math.round(viewport.y + viewport.height * down),
    })),
  )
  const free = points.find((point) => !takers.some((bounds) => contains(bounds, point)))
  if (!free) throw new ToolError('OBSCURED', `the controls in ${label(container)} would take the wheel for themselves`)
  return free
}

export function dragSteps(
  { button, modifiers, holdMs }: Press,
  start: Move,
  path: readonly Point[],
  end: Move,
): InputStep[] {
  const movesPerLeg = Math.ceil(MOVES_PER_DRAG / (path.length + 1))
  const moves = path
    .flatMap((corner, position) => between(path[position - 1] ?? start, corner, movesPerLeg))
    .flatMap((point): InputStep[] => [
      { kind: 'move', ...point },
      { kind: 'pause', ms: MOVE_MS },
    ])
  return [
    start,
    ...holding(modifiers, [
      { kind: 'buttonDown', button },
      { kind: 'pause', ms: Math.max(holdMs, DWELL_MS) },
      ...moves,
      { ...end, kind: 'glide', moves: movesPerLeg, ms: MOVE_MS },
      { kind: 'pause', ms: DWELL_MS },
      { kind: 'buttonUp', button },
      // An app may look at the keys only as it handles the drop, and would then move what it should copy.
      { kind: 'pause', ms: modifiers.length > 0 ? DWELL_MS : 0 },
    ]),
  ]
}

function between(from: Point, to: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / count),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / count),
  }))
}
