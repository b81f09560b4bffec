import { repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { can, is } from '../../view/element.ts'
import { innerDialog } from '../../view/inner-dialog.ts'
import { elementLine, windowLabel } from '../../view/lines.ts'
import { nearest, resembles } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { splitPath } from '../../view/target.ts'
import { actingFields, windowFields } from '../call/fields.ts'
import { hasPopups } from '../read/facts.ts'
import type { Scene } from '../read/scene.ts'
import { ASLEEP, hasGaps, isAsleep } from '../read/scene.ts'
import { byKeyboard } from '../routes/route.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { clickPlan } from './click.ts'
import { DrawnMenus } from './drawn-menus.ts'
import { pathByOpening, pathInTree } from './menu-search.ts'
import type { Level } from './menu-walk.ts'
import { itemsNamed, MenuWalk } from './menu-walk.ts'
import { requireOwnTabForMenu } from './own-tab.ts'

const MAX_LISTED = 60

export const menu = defineAction({
  name: 'menu',
  summary:
    "Follows a path such as `File > Save As` through the menu bar, a ribbon, an open menu or a split button's drop-down.",
  changes: true,
  required: ['target'],
  optional: [...windowFields, ...actingFields],
  async run(context, args) {
    const { actor, finder, sender } = context
    const path = splitPath(args.target)
    const scene = await awake(
      context,
      (await actor.locate({ ...args, target: undefined }, { acting: true })).scene,
      path,
    )
    // A command such as Select All is meant for the field that was just set.
    const left = actor.leftField(scene)
    if (left && ['edit', 'document'].includes(left.element.role) && !sender.background)
      await unless(['PATTERN_UNAVAILABLE'], sender.getReady(byKeyboard([]), left))
    const walk = new MenuWalk(context, scene)
    const drawnMenus = new DrawnMenus(context, scene)
    let level = walk.top
    const inner = innerDialog(scene.elements)
    if (inner && itemsNamed(level, path[0] ?? '', false).length === 0)
      throw finder.blockedInside(scene, inner, 'blocks the menu beneath it')
    if (
      level.items.length === 0 &&
      scene.desktop.windows.some(({ id, enabled }) => id === scene.window.owner && !enabled)
    )
      throw await finder.modalBlocked(scene.desktop, scene.window, 'blocks the menu beneath it')
    try {
      for (const [position, name] of path.entries()) {
        const isLast = position === path.length - 1
        if (itemsNamed(level, name, isLast).length === 0) level = await drawnMenus.named(level)
        const place = await walk.find(level, name, isLast)
        const isGroup = !place && itemsNamed(level, name, false).length > 0
        if (isGroup)
          throw new ToolError('TARGET_NOT_FOUND', `${quote(name)} is a group, not a command`, {
            next: 'add the command to the path',
          })
        if (!place) throw missed(level, path, position, await pathElsewhere(context, walk, path.at(-1) ?? ''))
        await requireOwnTabForMenu(context, place)
        if (isLast && place.element.pixels) return await drawnMenus.run(args, place)
        if (isLast) {
          const done = await actor.actOn(args, place, { verb: 'menu', plan: (found) => clickPlan(found, {}) })
          return { ...done, lines: [...done.lines, ...earlierCheck(place.element)] }
        }
        level = await (place.element.pixels ? drawnMenus : walk).enter(place)
      }
      throw new Error('a menu path has at least one part')
    } catch (error) {
      if (!(error instanceof ToolError)) throw error
      // The failure that led here is the one to report.
      await drawnMenus.close().catch(() => {})
      await (error.details.dispatch ? walk.closeMenu() : walk.retreat()).catch(() => {})
      // Opening menus on the way has run no command.
      const ranNothing =
        !error.details.dispatch && ['TARGET_NOT_FOUND', 'AMBIGUOUS_TARGET', 'DISABLED'].includes(error.code)
      throw ranNothing ? error.with({ dispatch: 'not_sent' }) : error
    }
  },
})

/** The menu has closed, so no change shows which way such an item was switched. */
function earlierCheck(item: Element): string[] {
  if (item.role !== 'menuitem' || !(is(item, 'checked') || can(item, 'toggle'))) return []
  return [`note: that item was ${is(item, 'checked') ? 'checked' : 'not checked'} before this`]
}

/** A page may draw the menu bar itself. */
async function awake(
  context: Uses<'sender' | 'finder' | 'reader' | 'timer'>,
  scene: Scene,
  [first = '']: readonly string[],
): Promise<Scene> {
  const { sender, finder } = context
  if (!isAsleep(scene) || itemsNamed(new MenuWalk(context, scene).top, first, false).length > 0) return scene
  return (await sender.reach(finder.tree.wake(scene, !sender.background))) ?? scene
}

function unreadIn(scene: Scene): string[] {
  if (isAsleep(scene)) return [`note: ${ASLEEP}, so it may hold a match`]
  return hasGaps(scene) ? [`note: part of ${windowLabel(scene.window)} was not read, and may hold a match`] : []
}

async function pathElsewhere({ sender }: Uses<'sender'>, walk: MenuWalk, name: string): Promise<string[] | undefined> {
  // Opening another menu would dismiss the one that was open before the call.
  const mayOpen = !sender.background && !hasPopups(walk.top.scene)
  const known = pathInTree(walk.top, name)
  if (known || !mayOpen) return known
  await walk.retreat()
  return pathByOpening(walk, name)
}

function missed(level: Level, path: readonly string[], position: number, elsewhere: string[] | undefined): ToolError {
  const name = path[position] ?? ''
  const items = position === 0 && level.items.length === 0 ? (level.others ?? []) : level.items
  const nameOf = (item: Element): string => item.name ?? ''
  const similar = nearest(items, name, nameOf, 1).find((item) => nameOf(item) !== name && resembles(nameOf(item), name))
  const target = (elsewhere ?? (similar && path.with(position, nameOf(similar))))?.join(' > ')
  const menuName =
    position === 0 ? `the menu of ${windowLabel(level.scene.window)}` : quote(path.slice(0, position).join(' > '))
  const problem = `${menuName} has no item ${quote(name)}`
  const lines = [...new Set(items.map((item) => elementLine(item).replace(/^\[\d+\] /, '')))]
  return new ToolError('TARGET_NOT_FOUND', elsewhere ? `${problem}; there is ${quote(target ?? '')}` : problem, {
    next: target && `${repeatStep({ target })} if you meant that one`,
    lines: elsewhere
      ? []
      : [
          ...lines.slice(0, MAX_LISTED),
          ...(lines.length > MAX_LISTED ? [`(${lines.length - MAX_LISTED} more)`] : []),
          ...unreadIn(level.scene),
        ],
  })
}
