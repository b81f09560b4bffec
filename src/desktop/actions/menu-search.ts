// Looks through a window's other menus and tabs for an item that was not where a path said.

import { unless } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, descendants, is } from '../../view/element.ts'
import { byName } from '../../view/names.ts'
import { ribbonIn } from '../profiles/ribbon.ts'
import type { Level, MenuWalk } from './menu-walk.ts'
import { hasSubmenu, isTopItem, itemsNamed } from './menu-walk.ts'

const MAX_OPENED = 24
const MAX_DEPTH = 3

/** The path to an item that the tree has although its menu is closed. */
export function pathInTree({ items }: Level, name: string): string[] | undefined {
  const inMenus = items.filter(isTopItem).flatMap(descendants)
  const [item] = byName(inMenus.filter(isMenuItem), name, nameOf)
  return item && [...ancestors(item).filter(isMenuItem).reverse(), item].map(nameOf)
}

/** Opens only what says that it is a menu or a tab, and leaves it to the caller to `retreat`. */
export async function pathByOpening(walk: MenuWalk, name: string): Promise<string[] | undefined> {
  let opened = 0
  const search = async (item: Element, depth: number): Promise<string[] | undefined> => {
    if (is(item, 'disabled') || opened++ >= MAX_OPENED) return undefined
    const level = await walk.enter(await walk.again(item))
    const [found] = itemsNamed(level, name, true)
    if (found) return [nameOf(item), nameOf(found)]
    const submenus = item.role === 'tab' || depth >= MAX_DEPTH ? [] : level.items.filter(hasSubmenu)
    for (const submenu of submenus) {
      const rest = await search(submenu, depth + 1)
      if (rest) return [nameOf(item), ...rest]
    }
    return undefined
  }
  const { scene, items } = walk.top
  const { tabs } = ribbonIn(scene.elements)
  const isBarMenu = (item: Element): boolean =>
    ['menubar', 'menu'].includes(item.parent?.role ?? '') && isMenuItem(item) && hasSubmenu(item)
  for (const item of items.filter((top) => tabs.includes(top) || isBarMenu(top))) {
    const path = await unless(['TARGET_NOT_FOUND', 'OBSCURED'], search(item, 1))
    await walk.closeMenu()
    if (path) return path
  }
  return undefined
}

function isMenuItem({ role }: Element): boolean {
  return role === 'menuitem'
}

/** Without the shortcut that follows a tab. */
function nameOf({ name = '' }: Element): string {
  return name.replace(/\t.*/s, '')
}
