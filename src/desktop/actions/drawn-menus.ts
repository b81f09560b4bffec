// Menus whose items only their pixels name, as Tk's and other owner-drawn ones.

import type { Outcome } from '../../core/answer.ts'
import { ToolError, unless } from '../../core/errors.ts'
import type { Box, WindowInfo } from '../../helper/protocol.ts'
import { holds } from '../../view/drawn.ts'
import type { Element } from '../../view/element.ts'
import { visibleBounds } from '../../view/element.ts'
import { intersect, sameBox } from '../../view/geometry.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { popupsOf } from '../../view/windows.ts'
import { requireEnabled } from '../actor.ts'
import type { ActingArgs, PlaceArgs } from '../call/fields.ts'
import { inTooltip } from '../read/facts.ts'
import type { Found, Scene } from '../read/scene.ts'
import { chords } from '../routes/route.ts'
import type { Uses } from './action.ts'
import { clickPlan } from './click.ts'
import type { Level } from './menu-walk.ts'

const OPEN_MS = 3000
const PAINT_MS = 1500

export class DrawnMenus {
  private hasOpened = false

  constructor(
    private readonly context: Uses<'actor' | 'sender' | 'reader' | 'drawn' | 'camera' | 'timer'>,
    private readonly start: Scene,
  ) {}

  /** Where the tree names no item of a level, those that OCR reads in the innermost open menu, or else on the menu bar. */
  async named(level: Level): Promise<Level> {
    if (level.holder || level.items.some(({ name }) => name)) return level
    const { reader, drawn, camera, timer } = this.context
    const menu = openMenus(level.scene).at(-1)
    const area = menu?.bounds ?? (level.scene === this.start ? barOf(level.scene) : undefined)
    if (!area) return level
    const look = async (): Promise<Level | undefined> => {
      const now = await reader.reread(level.scene)
      const scene = await drawn.read(now, await camera.grab(now, true))
      const texts = scene.drawn.filter(({ name, bounds }) => name && bounds && holds(area, bounds))
      // A shortcut stands to the right of its item.
      const items = menu ? texts.filter((text) => !texts.some((other) => standsLeftOf(other, text))) : texts
      return items.length > 0 ? { ...level, scene, items } : undefined
    }
    return (await unless(['OCR_UNAVAILABLE', 'SCREENSHOT_UNAVAILABLE'], timer.poll(PAINT_MS, look))) ?? level
  }

  /** Nothing says whether an item has a submenu, and a click would run one that has none. So the pointer only rests on it. */
  async enter(place: Found): Promise<Level> {
    const { sender, reader, timer } = this.context
    const { scene, element } = place
    requireEnabled(place)
    const depth = depthOf(place)
    const intent = (depth === 0 && clickPlan(place, {}).intent) || { kind: 'hover', ms: 0 }
    const [route] = sender.routes(place, intent)
    if (route) await sender.send(route, await sender.getReady(route, place))
    this.hasOpened ||= depth === 0
    const opened = await timer.poll(OPEN_MS, async () => {
      const now = await reader.reread(scene)
      return openMenus(now).length > depth ? now : undefined
    })
    if (opened) return { scene: opened, items: [] }
    const name = quote(element.name ?? '')
    throw depth === 0
      ? new ToolError('TARGET_NOT_FOUND', `${name} was clicked, and opened no menu`, { dispatch: 'sent' })
      : new ToolError('TARGET_NOT_FOUND', `${name} opens no submenu`, { next: 'end the path there' })
  }

  /** A greyed item looks like any other to OCR, and takes the click without closing its menu. */
  async run(args: PlaceArgs & ActingArgs, place: Found): Promise<Outcome> {
    const { actor, reader, timer } = this.context
    const depth = depthOf(place)
    const menu = openMenus(place.scene)[depth - 1]
    const outcome = await actor.actOn(args, place, {
      verb: 'menu',
      pixels: true,
      plan: (found) => clickPlan(found, {}),
    })
    const hasReacted = async (): Promise<true | undefined> => {
      const now = await unless(['WINDOW_NOT_FOUND', 'TIMEOUT'], reader.reread(place.scene))
      const innermost = now && openMenus(now).at(-1)
      return !menu || innermost?.id !== menu.id || !sameBox(innermost.bounds, menu.bounds) || undefined
    }
    if (await timer.poll(OPEN_MS, hasReacted)) return outcome
    throw new ToolError(
      'DISABLED',
      `${label(place.element)} was clicked and its menu stayed open, as for a disabled item`,
      {
        next: 'do what enables it, then repeat',
        dispatch: 'sent',
      },
    )
  }

  /** Escape would leave the menu bar active, which then swallows the next keys. */
  async close(): Promise<void> {
    if (!this.hasOpened) return
    const { sender, reader, drawn, timer } = this.context
    const isClosed = async (): Promise<true | undefined> =>
      openMenus(await reader.reread(this.start)).length === 0 || undefined
    if (await isClosed()) return
    await sender.press({ scene: this.start }, chords('alt'))
    await timer.poll(OPEN_MS, isClosed)
    // The menu's items would otherwise stay in the view.
    await drawn.present(await reader.reread(this.start))
  }
}

/** The outermost first. */
function openMenus({ desktop, window, tops }: Scene): WindowInfo[] {
  return popupsOf(desktop, window).filter(({ id }) => !tops.some((top) => top.window === id && inTooltip(top)))
}

/** 0 for an item of the menu bar. */
function depthOf({ scene, element: { bounds } }: Found): number {
  return openMenus(scene).findLastIndex((menu) => bounds && holds(menu.bounds, bounds)) + 1
}

function barOf({ elements }: Scene): Box | undefined {
  const bar = elements.find(({ role, parent }) => role === 'menubar' && parent?.role !== 'titlebar')
  return bar && visibleBounds(bar)
}

function standsLeftOf({ bounds: one }: Element, { bounds: other }: Element): boolean {
  return !!one && !!other && one.x < other.x && intersect({ ...one, x: other.x }, other) !== undefined
}
