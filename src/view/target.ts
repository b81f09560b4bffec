import { inTitleBar } from './drawn.ts'
import { ancestors, can, closest, descendants, type Element, isActionable, isRow } from './element.ts'
import { centre } from './geometry.ts'
import { innerDialog, isBeneath } from './inner-dialog.ts'
import { masked, unmarked } from './literal.ts'
import { differInKey, linesOf, nameTests, normalName } from './names.ts'
import { isOverflowed } from './overflow.ts'
import { type Role, roleOfType, rolesNamed } from './roles.ts'
import { inSameCard, onSameLine, withRivalsInColumns } from './same-line.ts'

export interface MatchOptions {
  /** Breaks a tie in favour of what the action can work on. */
  readonly suits?: ((element: Element) => boolean) | undefined
  /** A word such as `document` is not taken for a role. */
  readonly namesOnly?: boolean
}

export interface Selector {
  readonly roles?: readonly Role[]
  readonly id?: string
  readonly name?: string
}

/** From 0. */
export interface CellAddress {
  readonly row: number
  readonly column: number
}

export interface CellRange {
  readonly first: CellAddress
  readonly last: CellAddress
}

export function splitPath(target: string): string[] {
  const cuts = [...masked(target).matchAll(/->|[→>＞]/g)]
  const starts = [0, ...cuts.map(({ index, 0: separator }) => index + separator.length)]
  const parts = starts.map((start, position) => target.slice(start, cuts[position]?.index).trim())
  return parts.every(Boolean) ? parts : [target.trim()]
}

export function parseSelector(text: string): Selector {
  if (/^#\S/.test(text)) return { id: unmarked(text.slice(1)) }
  const [, prefix = '', rest = ''] = /^([a-z _-]+):\s*(.*)$/is.exec(text) ?? []
  const roles = rolesNamed(prefix)
  if (!roles) return { name: text }
  return rest ? { roles, name: rest.replace(/^"(.+)"$/s, '$1') } : { roles }
}

/** `C7`, or `A1:D10`. */
export function parseCells(text: string): CellRange | undefined {
  const corners = text.split(':').map((corner) => /^([a-z]{1,2})([1-9]\d{0,6})$/i.exec(corner.trim()))
  if (corners.length > 2 || corners.includes(null)) return undefined
  const rows = corners.map((corner) => Number(corner?.[2]) - 1)
  const columns = corners.map(
    (corner) => [...(corner?.[1] ?? '')].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1,
  )
  return {
    first: { row: Math.min(...rows), column: Math.min(...columns) },
    last: { row: Math.max(...rows), column: Math.max(...columns) },
  }
}

/** The best matches for a target. More than one means that it is ambiguous. */
export function matchTarget(elements: readonly Element[], target: string, options: MatchOptions = {}): Element[] {
  const dialog = innerDialog(elements)
  const above = dialog
    ? matchAmong(
        elements.filter((element) => !isBeneath(element, dialog) && !inTitleBar(element)),
        target,
        options,
      )
    : []
  return above.length > 0 ? above : matchAmong(elements, target, options)
}

function matchAmong(elements: readonly Element[], target: string, options: MatchOptions): Element[] {
  const path = splitPath(target)
  // A caption may itself hold a ">".
  const whole = choose(matchPart(elements, target.trim()), options)
  if (whole.length > 0) return whole
  if (path.length === 1) return options.namesOnly ? [] : matchRole(elements, target.trim())
  const last = path.at(-1) ?? ''
  const anchors = path.length === 2 ? matchPart(elements, path[0] ?? '') : []
  const lines = anchors.map(inSameCard)
  const inOtherCards = anchors.flatMap(onSameLine).filter((part) => !lines.some((line) => line.includes(part)))
  const beside = lines.flatMap((line) => choose(matchPart(line, last), options)).flatMap(withRivalsInColumns)
  const inside = matchScopes(elements, path.slice(0, -1)).flatMap((scope) => {
    const named = matchPart(descendants(scope), last)
    const found = choose(named.length > 0 ? named : cellsInColumn(scope, last), options)
    return found.length > 0 ? found : matchRole(descendants(scope), last)
  })
  // A group around the whole list is a wider scope than the line, but a row of the same name is a rival.
  const rivals = beside.length > 0 ? inside.filter((element) => closest(element, isRow)) : inside
  const isSoleNeighbour = rivals.length === 1 && rivals.every((rival) => inOtherCards.includes(rival))
  return [...new Set([...beside, ...(isSoleNeighbour ? [] : rivals)])]
}

/** The rows or groups that a path's parts name, or that hold what they name. */
export function matchScopes(elements: readonly Element[], path: readonly string[]): Element[] {
  let scopes: Element[] = []
  for (const [position, part] of path.entries()) {
    const found = matchPart(position === 0 ? elements : scopes.flatMap(descendants), part)
    scopes = [...new Set(found.flatMap((element) => scopeOf(element) ?? []))]
  }
  return scopes
}

function scopeOf(element: Element): Element | undefined {
  const holdsOthers = element.children.length > 0 || element.rowCount !== undefined
  if (holdsOthers && element.column === undefined) return element
  return closest(element, (candidate) => isRow(candidate) || (candidate !== element && candidate.role === 'group'))
}

function matchPart(elements: readonly Element[], text: string): Element[] {
  const tiers = (selector: Selector): ((element: Element) => boolean)[] => {
    const { id, roles } = selector
    if (id !== undefined) {
      const isId = (other: string | undefined): boolean => other?.toLowerCase() === id.toLowerCase()
      return [(e) => e.automationId === id, (e) => isId(e.automationId) || isId(e.knownAs)]
    }
    const fits = (element: Element): boolean => !roles || hasRole(element, roles)
    const { name } = selector
    if (name === undefined) return [fits]
    const { whole, parts } = nameTests(name)
    const named = (test: (name: string) => boolean) => (e: Element) =>
      fits(e) && textsOf(e).some((own) => test(normalName(own)) && !differInKey(own, name))
    const byLine = (e: Element): boolean =>
      fits(e) &&
      closest(e, isRow) !== undefined &&
      !isCommand(e) &&
      textsOf(e).some((own) => linesOf(own).some(whole) && !differInKey(own, name))
    return [named(whole), byLine, ...parts.map(named)]
  }
  const selector = parseSelector(text)
  // "#1" and "Table: users" may be captions, and a caption comes before a bare role such as "Edit:".
  const literal = selector.name === text ? [] : tiers({ name: text }).slice(0, 1)
  const tests = selector.id === undefined ? [...literal, ...tiers(selector)] : [...tiers(selector), ...literal]
  for (const test of tests) {
    const found = elements.filter(test)
    if (found.length > 0) return found
  }
  return []
}

/** A profile may have given it another role than its app does. Both count. */
function hasRole({ role, type, pixels }: Element, roles: readonly Role[]): boolean {
  return roles.includes(role) || (!pixels && roles.includes(roleOfType(type)))
}

/** A role as a view writes it, in lower case. "Edit" and "Table" are captions, and must not mean a nameless field. */
function matchRole(elements: readonly Element[], text: string): Element[] {
  const roles = /^[a-z]+$/.test(text) ? rolesNamed(text) : undefined
  if (!roles || roles.includes('text')) return []
  const nameless = elements.filter((element) => (element.unnamed || !element.name) && hasRole(element, roles))
  if (nameless.length > 0 || text !== 'document') return nameless
  // A document's name is only its title, and a plain editor calls its text a field.
  const documents = elements.filter(({ role }) => role === 'document')
  return documents.length > 0
    ? documents
    : elements.filter(({ role, name, multiline }) => role === 'edit' && !name && multiline)
}

function textsOf({ name, value, column }: Element): string[] {
  return [name, column === undefined ? undefined : value].flatMap((text) => text || [])
}

/** One line of a button's caption may say the opposite of the whole. */
function isCommand({ role }: Element): boolean {
  return role === 'button' || role === 'link' || role === 'checkbox'
}

function cellsInColumn(row: Element, column: string): Element[] {
  const grid = closest(row, (candidate) => can(candidate, 'grid') || ['grid', 'table', 'list'].includes(candidate.role))
  const headers = grid ? descendants(grid).filter(({ role }) => role === 'column' || role === 'header') : []
  const [header] = matchPart(headers, column)
  if (!header?.bounds || !isRow(row)) return []
  const { x } = centre(header.bounds)
  return row.children.filter(({ bounds }) => bounds && bounds.x <= x && x < bounds.x + bounds.width)
}

/** Narrows equal matches to the one that a person would mean, where there is such a one. */
function choose(matches: readonly Element[], { suits }: MatchOptions): Element[] {
  const prefer = (from: readonly Element[], test: (element: Element) => boolean): readonly Element[] =>
    from.some(test) ? from.filter(test) : from
  let best: readonly Element[] = [...new Set(matches.map(labelled))]
  best = prefer(best, (element) => element.role !== 'text' && element.role !== 'tooltip')
  best = prefer(best, ({ veil }) => !veil)
  best = prefer(best, (element) => !inTitleBar(element))
  if (suits) best = prefer(best, suits)
  best = prefer(best, isActionable)
  // An open menu has the user's attention.
  best = prefer(best, (element) => closest(element, ({ role, parent }) => role === 'menu' && !parent) !== undefined)
  // An open overflow shows its toolbar's hidden commands once more.
  best = best.filter((element) => !isOverflowed(element) || best.every(({ window }) => window === element.window))
  // The arrow of every combo box is called "Open".
  best = prefer(best, ({ role, parent }) => role !== 'button' || parent?.role !== 'combobox')
  // A tile in a list may be nothing but a frame around its control.
  best = best.filter((element) => !isRow(element) || !isFrameOf(element, best))
  return best.filter((element) => !ancestors(element).some((ancestor) => best.includes(ancestor)))
}

function isFrameOf({ children: [control, other], opener }: Element, matches: readonly Element[]): boolean {
  return (
    !!control &&
    !other &&
    !opener &&
    matches.includes(control) &&
    ['button', 'checkbox', 'slider'].includes(control.role)
  )
}

/** A label stands for the nameless field after it. */
function labelled(element: Element): Element {
  if (element.role !== 'text' || element.column !== undefined) return element
  const siblings = element.parent?.children ?? []
  const next = siblings[siblings.indexOf(element) + 1]
  return next && !next.name && isActionable(next) ? next : element
}
