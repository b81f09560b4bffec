import type { Element } from '../../view/element.ts'
import { closest } from '../../view/element.ts'
import { isUnfinished } from '../../view/gaps.ts'
import type { Fact, Facts } from '../../view/rhythm.ts'
import { factOf } from '../../view/rhythm.ts'
import { popupsOf } from '../../view/windows.ts'
import type { Scene } from './scene.ts'

const known = new WeakMap<Scene, Facts>()
const CHILDLESS = factOf([], [])

export function factId({ window, key }: Element): string {
  return `${window}/${key}`
}

/** WPF puts a tooltip in a popup that has a role of its own. */
export function inTooltip(element: Element): boolean {
  const wrapsTip = !element.parent && element.children.length > 0 && element.children.every(isTip)
  return wrapsTip || closest(element, isTip) !== undefined
}

function isTip({ role }: Element): boolean {
  return role === 'tooltip'
}

/** Whether a menu or list is open. A tooltip only follows the pointer. */
export function hasPopups({ desktop, window, tops }: Scene): boolean {
  const isTooltip = (id: number): boolean => tops.some((top) => top.window === id && inTooltip(top))
  return popupsOf(desktop, window).some(({ id }) => !isTooltip(id))
}

/** What readings say, apart from where things are, the focus and tooltips. */
export function factsOf(scenes: readonly Scene[]): Facts {
  const each = scenes.map((scene) => {
    const facts = known.get(scene) ?? gather(scene)
    known.set(scene, facts)
    return facts
  })
  return each.length === 1 && each[0] ? each[0] : new Map(each.flatMap((facts) => [...facts]))
}

function gather({ window, root, tops, elements }: Scene): Facts {
  const facts = factsAbout(elements)
  facts.set(`${window.id} title`, factOf([window.title], []))
  if (!isUnfinished(root)) facts.set(`${window.id} children`, keysOf(tops))
  return facts
}

export function factsAbout(elements: readonly Element[]): Map<string, Fact> {
  const facts = new Map<string, Fact>()
  for (const element of elements) {
    if (inTooltip(element)) continue
    const { name, value, valueHash, scrollX, scrollY, rowCount, states, role } = element
    const id = factId(element)
    const rest = [valueHash, element.excerpt, scrollX, scrollY, states.filter((state) => state !== 'focused')]
    facts.set(id, factOf([name, value], rest, role === 'progressbar'))
    if (isUnfinished(element)) continue
    facts.set(`${id} children`, keysOf(element.children))
    if (rowCount !== undefined) facts.set(`${id} rows`, factOf([], rowCount))
  }
  return facts
}

function keysOf(children: readonly Element[]): Fact {
  if (children.length === 0) return CHILDLESS
  const keys = children.filter((child) => !inTooltip(child)).map(({ key }) => key)
  return factOf([], keys)
}
