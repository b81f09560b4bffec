import { repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, closest, descendants, is } from '../../view/element.ts'
import { elementLine, windowLabel } from '../../view/lines.ts'
import { byName, nearest, resembles } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { splitPath } from '../../view/target.ts'
import { requireEnabled } from '../actor.ts'
import { actingFields, windowFields } from '../call/fields.ts'
import { single } from '../find/target.ts'
import type { Found, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import { byKeyboard } from '../routes/route.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { clickPlan } from './click.ts'

const OPEN_MS = 2000

export const menu = defineAction({
  name: 'menu',
  summary: "Follows a path such as `File > Save As` through the menu bar, an open menu or a split button's drop-down.",
  changes: true,
  required: ['target'],
  optional: [...windowFields, ...actingFields],
  async run(context, args) {
    const { actor, finder, sender } = context
    const path = splitPath(args.target)
    let { scene } = await actor.locate({ ...args, target: undefined }, { acting: true })
    // A command such as Select All is meant for the field that was just set.
    const left = actor.leftField(scene)
    if (left && ['edit', 'document'].includes(left.element.role) && !sender.background)
      await unless(['PATTERN_UNAVAILABLE'], sender.getReady(byKeyboard([]), left))
    let items = scene.elements.filter((element) => isTopItem(element) || opensDropDown(element))
    const dialog =
      !items.some(isTopItem) && scene.desktop.windows.some(({ id, enabled }) => id === scene.window.owner && !enabled)
    if (dialog) throw await finder.modalBlocked(scene.desktop, scene.window, 'blocks the menu beneath it')
    let first: Element | undefined
    try {
      for (const position of path.keys()) {
        const place = pick(scene, items, path, position)
        if (position === path.length - 1) {
          return await actor.actOn(args, place, { verb: 'menu', plan: (found) => clickPlan(found, {}) })
        }
        first ??= place.element
        ;({ scene, items } = await open(context, place))
      }
      throw new Error('a menu path has at least one part')
    } catch (error) {
      if (first) await close(context, scene, first)
      // Opening menus on the way has run no command.
      const ranNothing =
        error instanceof ToolError && !error.details.dispatch && ['TARGET_NOT_FOUND', 'DISABLED'].includes(error.code)
      throw ranNothing ? error.with({ dispatch: 'not_sent' }) : error
    }
  },
})

/** An item of the menu bar, or of a menu that is open already. */
function isTopItem(element: Element): boolean {
  const inTitleBar = closest(element, ({ role }) => role === 'titlebar')
  const inClosedMenu =
    element.parent && closest(element.parent, (parent) => parent.role === 'menuitem' && !is(parent, 'expanded'))
  return element.role === 'menuitem' && !inTitleBar && !inClosedMenu
}

function opensDropDown(element: Element): boolean {
  return element.role === 'splitbutton' || (element.role === 'button' && can(element, 'expand'))
}

function pick(scene: Scene, items: readonly Element[], path: readonly string[], position: number): Found {
  const name = path[position] ?? ''
  const nameOf = (item: Element): string => item.name ?? ''
  const named = byName(items, name, nameOf)
  const found = single(scene, name, named.some(isTopItem) ? named.filter(isTopItem) : named)
  if (found) return found
  const similar = nearest(items, name, nameOf, 1).find((item) => resembles(nameOf(item), name))
  const menuName =
    position === 0 ? `the menu of ${windowLabel(scene.window)}` : quote(path.slice(0, position).join(' > '))
  throw new ToolError('TARGET_NOT_FOUND', `${menuName} has no item ${quote(name)}`, {
    next:
      similar && `${repeatStep({ target: path.with(position, nameOf(similar)).join(' > ') })} if you meant that one`,
    lines: items.map((item) => elementLine(item).replace(/^\[\d+\] /, '')),
  })
}

async function open(
  { sender, reader, timer }: Uses<'sender' | 'reader' | 'timer'>,
  place: Found,
): Promise<{ scene: Scene; items: Element[] }> {
  const { element, scene: before } = place
  requireEnabled(place)
  // Clicking an item that has no submenu would run it. Some menu bars do not say which of their items have one.
  const isSilentBar = element.parent?.role === 'menubar' && !element.parent.children.some((item) => can(item, 'expand'))
  if (
    !is(element, 'expanded') &&
    !is(element, 'collapsed') &&
    element.children.length === 0 &&
    element.role !== 'splitbutton' &&
    !isSilentBar
  ) {
    throw new ToolError('TARGET_NOT_FOUND', `${quote(element.name ?? '')} is a command, not a submenu`, {
      next: 'end the path there',
    })
  }
  const known = new Set(is(element, 'expanded') ? [] : before.elements.filter(isTopItem).map(({ index }) => index))
  if (!is(element, 'expanded')) {
    const [route] = sender.routes(place, { kind: 'expand' })
    if (route) await sender.send(route, await sender.getReady(route, place))
  }
  let scene = before
  const items = await timer.poll(OPEN_MS, async () => {
    scene = await reader.reread(before)
    const own = descendants(elementAt(scene, element.index) ?? element).filter(isTopItem)
    const shown =
      own.length > 0
        ? own
        : scene.elements.filter((item) => isTopItem(item) && item.window !== element.window && !known.has(item.index))
    return shown.length > 0 ? shown : undefined
  })
  return { scene, items: items ?? [] }
}

/** A menu left open would swallow the next input. */
async function close({ sender, reader }: Uses<'sender' | 'reader'>, scene: Scene, item: Element): Promise<void> {
  try {
    const now = await reader.reread(scene)
    const element = elementAt(now, item.index)
    if (element && is(element, 'expanded')) await sender.perform({ scene: now, element }, { kind: 'collapse' })
  } catch {
    // The failure that led here is the one to report.
  }
}
