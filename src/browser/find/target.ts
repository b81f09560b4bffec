import { ancestors, descendants, type Element, isRow } from '../../view/element.ts'
import { nearest, resembles } from '../../view/names.ts'
import { matchScopes, matchTarget, parseSelector, splitPath } from '../../view/target.ts'
import type { Item } from '../scene/refs.ts'
import { ELEMENT_ROLES, isCard, isField, type PageElement } from './elements.ts'

/** What an action wants of an element. It settles a tie, as between a field and a button of one name. */
export type Use = 'field' | 'table'

const SUITS: Readonly<Record<Use, (element: Element) => boolean>> = {
  field: isField,
  table: ({ role }) => role === 'table',
}
const MAX_DURABLE_CHARS = 80
const MAX_ANCHORS = 8
/** Frameworks number their ids anew at each load. */
const STEADY_ID = /^[a-z][a-z_-]*$/i

/** The best matches for a target. More than one means that it is ambiguous. */
export function named(elements: readonly PageElement[], target: string, use?: Use): PageElement[] {
  const match = (text: string): PageElement[] =>
    matchTarget(elements, text, { suits: use && SUITS[use] }) as PageElement[]
  const asWritten = match(target)
  const found = asWritten.length > 0 ? asWritten : byPageRole(target, match)
  return [...new Set(found.map((element) => fieldFor(elements, element, use) ?? element))]
}

/** A view of a page has role words that a window's lacks, as in `heading:Orders`. */
function byPageRole(target: string, match: (text: string) => PageElement[]): PageElement[] {
  const path = splitPath(target)
  const [, word = '', rest = ''] = /^([a-z]+)(:.*)?$/s.exec(path.at(-1) ?? '') ?? []
  const role = ELEMENT_ROLES.get(word)
  if (!role) return []
  return match(path.with(-1, role + rest).join(' > ')).filter((element) => element.item().node.role === word)
}

/** A cell stands for the control that is all it holds. To `type`, a text stands for the unlabelled field after it. */
function fieldFor(
  elements: readonly PageElement[],
  element: PageElement,
  use: Use | undefined,
): PageElement | undefined {
  const controls = element.role === 'cell' ? element.children.filter(({ role }) => role !== 'text') : []
  const [only, other] = controls
  if (only && !other && (use === 'field' ? isField(only) : !element.name && use !== 'table')) return only
  if (use !== 'field' || !['text', 'cell', 'column'].includes(element.role)) return undefined
  const isOwn = ({ name, role }: Element): boolean => role === 'text' && name === element.name
  const next = elements.slice(elements.indexOf(element) + 1).find((later) => later.index !== 0 && !isOwn(later))
  const rowOf = (part: Element): Element | undefined => ancestors(part).find(isRow)
  return next && isField(next) && !next.isLabelled && rowOf(next) === rowOf(element) ? next : undefined
}

/** What may have been meant by a target that matches nothing. `near` is a likely slip, or a match in part. */
export function candidatesFor(
  elements: readonly PageElement[],
  target: string,
): { similar: Item[]; near: Item | undefined } {
  const path = splitPath(target)
  const scopes = matchScopes(elements, path.slice(0, -1))
  const pool = scopes.length > 0 ? (scopes.flatMap(descendants) as PageElement[]) : elements
  const part = (scopes.length > 0 ? path.at(-1) : path[0]) ?? target
  const wanted = parseSelector(part).name ?? part
  const nameOf = ({ name = '', unnamed }: Element): string => (unnamed ? '' : name)
  const isShown = (element: PageElement): boolean =>
    element.index !== 0 || (element.role === 'cell' && !element.children.some(({ name }) => name === element.name))
  const similar = nearest(pool.filter(isShown), wanted, nameOf)
  const [first, second] = similar
  // What resembles a path's first part is not the element that was meant. Of two with one name, neither is likelier.
  const isNear =
    first && (path.length === 1 || scopes.length > 0) && resembles(nameOf(first), wanted) && first.name !== second?.name
  return { similar: similar.map((element) => element.item()), near: isNear ? first.item() : undefined }
}

/** The plainest target that means this item and no other. One in a row goes by that row, since tomorrow there may be more. */
export function durableTarget(elements: readonly PageElement[], item: Item, use?: Use): string | undefined {
  const element = elements.find(({ index }) => index === item.ref)
  if (!element) return undefined
  const nameOf = ({ name = '', unnamed }: Element): string[] =>
    unnamed || name.length > MAX_DURABLE_CHARS ? [] : [name]
  // What is read today will say something else tomorrow.
  const isContent = use === 'table' && item.node.role === 'text'
  const own = (isContent ? [] : nameOf(element)).flatMap((name) => [name, `${item.node.role}:${name}`])
  const row = ancestors(element).find((above) => isRow(above) || isCard(above))
  const inRow = row ? descendants(row).filter((other) => other.name !== element.name) : []
  const before = elements.slice(0, elements.indexOf(element)).findLast(({ role }) => role === 'text')
  const pathsBy = (anchors: readonly Element[]): string[] =>
    anchors
      .flatMap(nameOf)
      .slice(0, MAX_ANCHORS)
      .flatMap((anchor) => (own.length > 0 || isContent ? own : [item.node.role]).map((last) => `${anchor} > ${last}`))
  const isRepeated = row?.parent?.children.some((other) => other !== row && other.role === row.role)
  const id = STEADY_ID.test(element.automationId ?? '') ? [`#${element.automationId}`] : []
  const rowFirst = row && isRow(row) && isRepeated && !isField(element) ? pathsBy(inRow) : []
  const label = before && use === 'field' ? nameOf(before) : []
  const targets = [
    ...rowFirst,
    ...own,
    ...label,
    ...pathsBy(inRow),
    ...pathsBy([...ancestors(element), ...(before ? [before] : [])]),
    ...id,
  ]
  return targets.find((target) => {
    const found = named(elements, target, use)
    return found.length === 1 && found[0] === element
  })
}
