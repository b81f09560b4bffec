// Finds a file in the shell's view of a folder, in view or not.

import { ToolError } from '../../core/errors.ts'
import type { Look } from '../../helper/methods.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, closest, hasUnreadRows, isRow } from '../../view/element.ts'
import { unmarked } from '../../view/literal.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { matchTarget, parseSelector, splitPath } from '../../view/target.ts'
import { isItemsView } from '../profiles/explorer.ts'
import type { Scene } from '../read/scene.ts'
import { handleOf } from '../read/scene.ts'

/** A large folder is gone through inside one call. */
const SEARCH_MS = 10_000

export interface FileMatch {
  readonly list: Element
  readonly name: string
  /** 2 stands for several, as when extensions are hidden. */
  readonly count: number
}

/** How many files a target names. Undefined where the target is not for such a list to answer, or `shown` lies outside it. */
export async function filesNamed(
  ask: Look,
  { elements }: Scene,
  target: string,
  shown: Element | undefined,
): Promise<FileMatch | undefined> {
  const list = elements.find((element) => isItemsView(element) && hasUnreadRows(element))
  if (!list || (shown && !ancestors(shown).includes(list))) return undefined
  const path = splitPath(target)
  const namesList = path.length > 1 && matchTarget(elements, path[0] ?? '').includes(list)
  const { name } = parseSelector(path[namesList ? 1 : 0] ?? '')
  // The list matches whole names only.
  if (name === undefined || name.includes('*')) return undefined
  const { count } = await ask('countItems', { ...handleOf(list), name: unmarked(name) }, SEARCH_MS)
  return { list, name, count }
}

/** Another file may have the name in one of its columns, or differ only by what a caption's decoration would be. */
export function isOfOtherFile(element: Element, { name }: FileMatch): boolean {
  const file = closest(element, isRow)
  return file !== undefined && fold(file.name ?? '') !== fold(unmarked(name))
}

export function severalFiles({ name }: FileMatch): ToolError {
  return new ToolError('AMBIGUOUS_TARGET', `several files are shown as ${quote(name)}`, {
    next: 'observe the list and use the index of one; in Open or Save, give #fileName the name with its extension',
  })
}
