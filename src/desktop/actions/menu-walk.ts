// Opens what a menu path leads through, in a menu bar or a ribbon, and closes it again.

import { isDeepStrictEqual } from 'node:util'
import { ToolError } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, can, closest, descendants, is, isActionable } from '../../view/element.ts'
import { innerDialog, isBeneath } from '../../view/inner-dialog.ts'
import { byName, holdsWords, normalName } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { requireEnabled } from '../actor.ts'
import { single } from '../find/target.ts'
import type { Ribbon } from '../profiles/ribbon.ts'
import { halvesOf, isHolder, lidsIn, ribbonIn } from '../profiles/ribbon.ts'
import { hasPopups } from '../read/facts.ts'
import type { Found, Scene } from '../read/scene.ts'
import { elementAt } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import { chords } from '../routes/route.ts'
import type { Uses } from './action.ts'

const OPEN_MS = 2000
const CLOSE_MS = 500
const CLICK: Intent = { kind: 'click', button: 'left', count: 1, holdMs: 0, modifiers: [] }

/** What the next part of a path can name. */
export interface Level {
  readonly scene: Scene
  readonly items: readonly Element[]
  /** Those that count only where none of `items` has the name. */
  readonly others?: readonly Element[]
  /** The part of a ribbon that shows the items, and may hide more. */
  readonly holder?: Element | undefined
}

/** An item of the menu bar, or of a menu that is open already. */
export function isTopItem(element: Element): boolean {
  if (element.role !== 'menuitem' || closest(element, ({ role }) => role === 'titlebar')) return false
  const inClosedMenu = ancestors(element).some((parent) => parent.role === 'menuitem' && !is(parent, 'expanded'))
  return !inClosedMenu && !isHalf(element)
}

export function hasSubmenu(element: Element): boolean {
  const hasItems = descendants(element).some(({ role }) => role === 'menuitem')
  return is(element, 'expanded') || is(element, 'collapsed') || hasItems || element.role === 'splitbutton'
}

export class MenuWalk {
  /** What puts back each thing that was opened or chosen, the outermost first. */
  private readonly undos: (() => Promise<void>)[] = []
  private outerMenu: Element | undefined
  private hasLeftTab = false
  readonly top: Level

  constructor(
    private readonly context: Uses<'sender' | 'reader' | 'timer'>,
    private readonly start: Scene,
  ) {
    const dialog = innerDialog(start.elements)
    const usable = start.elements.filter((element) => !dialog || !isBeneath(element, dialog))
    const { tabs, pages, fileButton, fileMenu } = ribbonIn(usable)
    const onPages = new Set(pages.flatMap(commandsIn))
    const tabless = pages.filter((page) => !tabs.some(({ name }) => name === page.name))
    const menus = usable.filter((element) => isTopItem(element) && !onPages.has(element))
    this.top = {
      scene: start,
      items: [...new Set([fileMenu ?? fileButton ?? [], tabs, tabless, menus].flat())],
      others: [...new Set([...onPages, ...usable.filter(opensDropDown)])],
    }
  }

  /** How much is open, for `retreat`. */
  get depth(): number {
    return this.undos.length
  }

  /** The item of this name. It is looked for in collapsed groups too, and one that has it stays open. */
  async find(level: Level, name: string, isLast: boolean): Promise<Found | undefined> {
    const shown = pick(level, name, isLast)
    if (shown || !level.holder) return shown
    const { depth } = this
    for (const lid of lidsIn(level.holder, ribbonIn(level.scene.elements))) {
      const found = pick(await this.enter(await this.again(lid)), name, isLast)
      if (found) return found
      await this.retreat(depth)
    }
    return undefined
  }

  async enter(place: Found): Promise<Level> {
    const { scene, element } = place
    requireEnabled(place)
    const ribbon = ribbonIn(scene.elements)
    if (ribbon.tabs.includes(element)) return this.chooseTab(place, ribbon)
    if (element === ribbon.fileButton) return this.openFileMenu(place)
    if (closest(element, (other) => other !== element && other === ribbon.fileMenu)) return this.chooseFilePage(place)
    if (isHolder(element) && !is(element, 'collapsed')) return { scene, items: commandsIn(element), holder: element }
    const isInRibbon = ribbon.tabs.length + ribbon.pages.length > 0 && element.parent?.role !== 'menubar'
    return isInRibbon ? this.dropDown(place) : this.openMenu(place)
  }

  /** The element in a fresh reading. */
  async again({ index, name = '' }: Element): Promise<Found> {
    const scene = await this.context.reader.reread(this.start)
    const element = elementAt(scene, index)
    if (!element) throw new ToolError('TARGET_NOT_FOUND', `${quote(name)} has gone from the menu`)
    return { scene, element }
  }

  /** A menu left open would swallow the next input. */
  async retreat(depth = 0): Promise<void> {
    for (const undo of this.undos.splice(depth).reverse()) await undo()
  }

  private async chooseTab(place: Found, { tabs, pages }: Ribbon): Promise<Level> {
    const { element: tab } = place
    const earlier = tabs.find((other) => is(other, 'selected')) ?? tabs.find(({ name }) => name === pages[0]?.name)
    const look = (scene: Scene): Level | undefined => {
      const now = ribbonIn(scene.elements).pages
      // A page mostly has its tab's name. The last tab's page may stay for a moment after the click.
      const isFresh = (page: Element): boolean => earlier === tab || !pages.some(({ index }) => index === page.index)
      const isChosen = is(elementAt(scene, tab.index) ?? tab, 'selected')
      const named = now.find(({ name }) => name === tab.name)
      const holder =
        named ?? now.find((page) => isChosen && isFresh(page) && !tabs.some(({ name }) => name === page.name))
      return holder && { scene, items: commandsIn(holder), holder }
    }
    const shown = look(place.scene)
    if (shown) return shown
    const goBack = async (): Promise<void> => {
      // A minimised ribbon shows the page over the document, until Escape.
      if (pages.length === 0) await this.escapeWhile((scene) => ribbonIn(scene.elements).pages.length > 0)
      else if (earlier) await this.enter(await this.again(earlier))
      this.hasLeftTab = false
    }
    if (!this.hasLeftTab) this.undos.push(goBack)
    this.hasLeftTab = true
    await this.send(place, CLICK)
    return this.levelOnceShown(look)
  }

  private async openFileMenu(place: Found): Promise<Level> {
    const look = (scene: Scene): Level | undefined => {
      const { fileMenu } = ribbonIn(scene.elements)
      const items = fileMenu ? commandsIn(fileMenu) : droppedItems(place, scene)
      return items.length > 0 ? { scene, items } : undefined
    }
    this.undos.push(() => this.escapeWhile((scene) => look(scene) !== undefined))
    await this.send(place, CLICK)
    return this.levelOnceShown(look)
  }

  private async chooseFilePage(place: Found): Promise<Level> {
    const { element, scene: before } = place
    if (!can(element, 'select')) throw notASubmenu(element)
    const look = (scene: Scene): Level | undefined => {
      const { filePage } = ribbonIn(scene.elements)
      const all = filePage ? commandsIn(filePage) : []
      // The page before may have a button of the same name, such as Browse.
      const isThisPage = is(element, 'selected') || filePage?.children.some(({ name }) => name === element.name)
      const items = isThisPage ? all : all.filter(({ index }) => !elementAt(before, index))
      return items.length > 0 ? { scene, items } : undefined
    }
    if (is(element, 'selected')) return this.levelOnceShown(look)
    await this.send(place, CLICK)
    const level = await this.levelOnceShown(look)
    // Save and Close stand among the pages, and leave the File page as they run.
    const isLeft = !ribbonIn(level.scene.elements).fileMenu || !level.scene.window.enabled
    if (level.items.length === 0 && isLeft) throw mayHaveRun(element)
    return level
  }

  /** A ribbon's drop-down holds buttons and galleries as well as menu items. */
  private async dropDown(place: Found): Promise<Level> {
    const { element } = place
    const opener = halvesOf(element).arrow ?? element
    const isPage = element.role === 'tab' && can(element, 'select')
    if (!isPage && !hasSubmenu(element) && !can(opener, 'expand') && !standsOnPage(place)) throw notASubmenu(element)
    const look = (scene: Scene): Level | undefined => {
      const items = droppedItems(place, scene)
      return items.length > 0 ? { scene, items } : undefined
    }
    if (!is(opener, 'expanded')) {
      if (!isPage)
        this.undos.push(() => this.escapeWhile((scene) => look(scene) !== undefined && isOpen(opener, scene)))
      await this.send(place, isPage ? CLICK : { kind: 'expand' })
    }
    return this.levelOnceShown(look)
  }

  private async openMenu(place: Found): Promise<Level> {
    const { element, scene: before } = place
    // Clicking an item that has no submenu would run it. Some menu bars do not say which of their items have one.
    const isSilentBar =
      element.parent?.role === 'menubar' && !element.parent.children.some((item) => can(item, 'expand'))
    if (!hasSubmenu(element) && !isSilentBar) throw notASubmenu(element)
    const known = new Set(is(element, 'expanded') ? [] : before.elements.filter(isTopItem).map(({ index }) => index))
    // Closing the outermost menu closes all.
    if (!this.outerMenu)
      this.undos.push(async () => {
        await this.closeMenu()
        // A second click on a split button's arrow may open its menu anew.
        if (element.role !== 'menuitem') await this.escapeWhile((scene) => hasPopups(scene) && isOpen(element, scene))
      })
    this.outerMenu ??= element
    if (!is(element, 'expanded')) await this.send(place, { kind: 'expand' })
    const level = await this.levelOnceShown((scene) => {
      const own = descendants(elementAt(scene, element.index) ?? element).filter(isTopItem)
      // XAML shows a menu in a popup inside the window.
      const isNew = (item: Element): boolean =>
        isTopItem(item) && item.parent?.role !== 'menubar' && !known.has(item.index)
      const items = own.length > 0 ? own : scene.elements.filter(isNew)
      return items.length > 0 ? { scene, items } : undefined
    })
    if (level.items.length === 0 && !hasSubmenu(element) && !hasPopups(level.scene)) throw mayHaveRun(element)
    return level
  }

  /** Unlike `retreat` it presses no key, so it is safe after a command has run. */
  async closeMenu(): Promise<void> {
    const { sender, reader, timer } = this.context
    const index = this.outerMenu?.index
    this.outerMenu = undefined
    if (index === undefined) return
    const scene = await reader.reread(this.start)
    const element = elementAt(scene, index)
    if (!element || !is(element, 'expanded')) return
    await sender.perform({ scene, element }, { kind: 'collapse' })
    await timer.poll(CLOSE_MS, async () => !isOpen(element, await reader.reread(scene)) || undefined)
  }

  /** Once too often, Escape would reach the document or a dialog. */
  private async escapeWhile(isShown: (scene: Scene) => boolean): Promise<void> {
    const { sender, reader, timer } = this.context
    const scene = await reader.reread(this.start)
    if (!isShown(scene) || !scene.window.enabled) return
    await sender.press({ scene }, chords('Escape'))
    await timer.poll(CLOSE_MS, async () => !isShown(await reader.reread(scene)) || undefined)
  }

  private async send(place: Found, intent: Intent): Promise<void> {
    const { sender } = this.context
    const [route] = sender.routes(place, intent)
    if (route) await sender.send(route, await sender.getReady(route, place))
  }

  /** A level without items, if none shows in time. */
  private async levelOnceShown(look: (scene: Scene) => Level | undefined): Promise<Level> {
    let scene = this.start
    const level = await this.context.timer.poll(OPEN_MS, async () => {
      scene = await this.context.reader.reread(scene)
      return look(scene)
    })
    return level ?? { scene, items: [] }
  }
}

/** The items that a name means, at the end of a path or on the way. */
export function itemsNamed({ scene, items, others = [] }: Level, name: string, isLast: boolean): Element[] {
  const among = (candidates: readonly Element[]): Element[] => {
    const usable = isLast ? candidates.filter((item) => !isHolder(item) || is(item, 'collapsed')) : candidates
    const named = byName(usable, name, (item) => item.name ?? '')
    return named.filter((item) => !ancestors(item).some((outer) => named.includes(outer)))
  }
  // The File button is called "File Tab", or the like in another language.
  const { fileButton } = ribbonIn(scene.elements)
  const file = items.filter((item) => item === fileButton && holdsWords(normalName(item.name ?? ''), normalName(name)))
  return [among(items), file, among(others)].find((found) => found.length > 0) ?? []
}

function pick(level: Level, name: string, isLast: boolean): Found | undefined {
  return single(level.scene, name, itemsNamed(level, name, isLast))
}

/** The commands and the named groups that show in part of a ribbon. */
function commandsIn(holder: Element): Element[] {
  return holder.children.flatMap((child) => {
    const isItem = child.name !== undefined && (isActionable(child) || isHolder(child)) && child.role !== 'header'
    const isShut = child.role === 'combobox' || (child.role === 'menuitem' && !is(child, 'expanded'))
    const isArrow = halvesOf(holder).arrow === child
    return [...(isItem && !isArrow ? [child] : []), ...(isShut || isArrow ? [] : commandsIn(child))]
  })
}

/** What opening a ribbon's control has brought up, under the control or in a popup. */
function droppedItems({ element, scene: before }: Found, scene: Scene): Element[] {
  const now = elementAt(scene, element.index) ?? element
  const wasOpen = is(halvesOf(element).arrow ?? element, 'expanded')
  const known = new Set(wasOpen ? [] : before.elements.map(({ index }) => index))
  const own = new Set(descendants(now))
  const isOpenNow = isOpen(halvesOf(now).arrow ?? now, scene)
  const isPartOfIt = ({ role, parent }: Element): boolean =>
    parent === now && role === 'button' && ['splitbutton', 'combobox'].includes(now.role)
  const isShown = (item: Element): boolean =>
    own.has(item)
      ? isOpenNow && !isPartOfIt(item)
      : !known.has(item.index) && (item.window !== scene.window.id || !wasOpen)
  const items = scene.elements.filter(
    (item) => item.name !== undefined && isActionable(item) && item.role !== 'edit' && !isHalf(item) && isShown(item),
  )
  // An item may show under its control, and again in the popup.
  const isCopy = (item: Element): boolean =>
    own.has(item) &&
    items.some((other) => !own.has(other) && other.name === item.name && isDeepStrictEqual(other.bounds, item.bounds))
  return items.filter((item) => !isCopy(item))
}

function isOpen({ index }: Element, scene: Scene): boolean {
  const now = elementAt(scene, index)
  return now && (is(now, 'expanded') || is(now, 'collapsed')) ? is(now, 'expanded') : hasPopups(scene)
}

function isHalf(element: Element): boolean {
  return element.parent !== undefined && halvesOf(element.parent).arrow === element
}

/** On a ribbon's page, a menu item is always a button that drops something down. */
function standsOnPage({ element, scene }: Found): boolean {
  const { pages } = ribbonIn(scene.elements)
  const holder = ancestors(element).find((outer) => pages.includes(outer) || ['menu', 'menuitem'].includes(outer.role))
  return element.role === 'menuitem' && holder !== undefined && pages.includes(holder)
}

function opensDropDown(element: Element): boolean {
  return (element.role === 'splitbutton' && !isHalf(element)) || (element.role === 'button' && can(element, 'expand'))
}

function notASubmenu({ name = '' }: Element): ToolError {
  return new ToolError('TARGET_NOT_FOUND', `${quote(name)} is a command, not a submenu`, { next: 'end the path there' })
}

function mayHaveRun({ name = '' }: Element): ToolError {
  return new ToolError('TARGET_NOT_FOUND', `${quote(name)} opened no menu, and may have run as a command`, {
    dispatch: 'possibly_sent',
    next: 'look at the window before you repeat it',
  })
}
