// Steps with `${Column}` in them, and what a row makes of them. A cell is only ever text.

import * as z from 'zod'
import { resolveAliases as browserAliases } from '../browser/call/aliases.ts'
import { fields as browserFields } from '../browser/call/fields.ts'
import { isRecord } from '../core/action.ts'
import { invalid } from '../core/errors.ts'
import { EXPECT_MS } from '../core/judge.ts'
import type { LooseCall } from '../core/parse.ts'
import { coerce, normalise } from '../core/parse.ts'
import { resolveAliases } from '../desktop/call/aliases.ts'
import { fields, placeFields } from '../desktop/call/fields.ts'
import { parseRange } from '../view/addresses.ts'
import { literal, unmarked } from '../view/literal.ts'
import { fold } from '../view/names.ts'
import { quote } from '../view/quote.ts'
import { rolesNamed } from '../view/roles.ts'

const PLACEHOLDER = /\$\{([^{}]*)\}/g
/** Here a cell would be a command. */
const REFUSED = ['action', 'key', 'modifiers', 'secret', 'script', 'selector']
const TARGETS = ['target', 'to_target']
const MAY_BE_EMPTY = ['text', 'value']
const BREAK = /[\r\n\t]/
const MAY_EXPECT = ['click', 'key', 'press', 'menu', 'type', 'paste', 'set_value', 'select', 'toggle']

export interface Step {
  readonly tool: 'computer' | 'browser'
  readonly call: LooseCall
  /** Whether it can change anything. */
  readonly changes?: boolean
  /** It stands for the `expect` of the whole batch. */
  readonly closes?: boolean
  /** The value behind the workbook's date or number that it enters. */
  readonly plain?: string | undefined
}

/** A row's cell in the column that a placeholder names. */
export type CellOf = (column: string) => string

export function namesTool(step: unknown): boolean {
  return isRecord(step) && Boolean(step.tool)
}

export function hasPlaceholder(value: unknown): boolean {
  return placeholdersIn(value).length > 0
}

/** With its aliases resolved, so that no other name for a field gets round the rules. */
export function stepOf(raw: unknown): Step {
  const { tool = 'computer', ...given } = normalise(raw, {}, (call) => call)
  const name = coerce(tool, z.enum(['computer', 'browser']))
  if (name === 'browser') return { tool: name, call: normalise(given, browserFields, browserAliases) }
  if (name === 'computer') return { tool: name, call: normalise(given, fields, resolveAliases) }
  throw invalid('tool', 'it must be computer or browser')
}

export function placeholdersIn(value: unknown): string[] {
  if (typeof value === 'string') return [...value.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(placeholdersIn) : []
}

export function refuseCommandsFromCells({ call }: Step): void {
  const field = REFUSED.find((name) => hasPlaceholder(call[name]))
  if (field) throw invalid(field, 'it cannot come from a cell, since a cell is only ever text')
}

export function enters({ call }: Step): boolean {
  return ['set_value', 'type', 'paste'].includes(String(call.action))
}

/** The column whose cell is all that a step enters. */
export function columnEntered({ call }: Step): string | undefined {
  const entered = call.value ?? call.text
  const [name] = placeholdersIn(entered)
  return entered === `\${${name}}` ? name : undefined
}

/** The last action is the one to bring what the whole batch expects. Where it cannot, the text is awaited after the steps. */
export function withExpect(steps: readonly Step[], expect: string | undefined): readonly Step[] {
  const last = steps.at(-1)
  if (expect === undefined || !last) return steps
  if (last.call.expect === undefined && MAY_EXPECT.includes(String(last.call.action)))
    return steps.with(-1, { ...last, call: { ...last.call, expect } })
  return [
    ...steps,
    { tool: last.tool, call: { action: 'wait', until: 'text', text: expect, timeout_ms: EXPECT_MS }, closes: true },
  ]
}

/** The calls that a step makes for one row: one, unless it types a cell that is empty or has a line break or tab. */
export function fill({ tool, call }: Step, cellOf: CellOf): LooseCall[] {
  const filled = Object.fromEntries(
    Object.entries(call).map(([field, value]) => [field, fillField(field, value, cellOf)]),
  )
  const inserts = call.action === 'type' || call.action === 'paste'
  if (!inserts || typeof call.text !== 'string' || !hasPlaceholder(call.text)) return [filled]
  if (filled.text === '') return withoutText(tool, filled)
  // The browser tool inserts these characters as text by itself.
  const mayPress = tool === 'computer' && call.action === 'type'
  return mayPress && placeholdersIn(call.text).some((name) => BREAK.test(cellOf(name)))
    ? typedInParts(filled, call.text, cellOf)
    : [filled]
}

function fillField(field: string, value: unknown, cellOf: CellOf): unknown {
  if (Array.isArray(value)) return value.map((item) => fillField(field, item, cellOf))
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillField(field, item, cellOf)]))
  if (typeof value !== 'string') return value
  return value.replace(PLACEHOLDER, (placeholder, name: string) => {
    const cell = cellOf(name)
    // A blank field counts as left out, and the step would then go to whatever has the focus.
    if (unmarked(cell).trim() === '' && !MAY_BE_EMPTY.includes(field))
      throw invalid(field, `its cell in the column ${quote(name, 60)} is empty`)
    if (TARGETS.includes(field)) return couldBeSyntax(cell) ? literal(cell) : unmarked(cell)
    return field === 'url' && placeholder !== value ? encodeURIComponent(cell) : cell
  })
}

function couldBeSyntax(cell: string): boolean {
  const text = fold(unmarked(cell)).trim()
  return /[>→*#:!"]|-$/.test(text) || rolesNamed(text) !== undefined || parseRange(text.toUpperCase()) !== undefined
}

/** There is nothing to enter, but the steps after it count on the focus. */
function withoutText(tool: Step['tool'], { text, ...call }: LooseCall): LooseCall[] {
  if (tool === 'browser') return call.clear || call.submit || call.expect ? [{ ...call, text }] : []
  if (call.x !== undefined) return [{ ...call, action: 'click' }]
  if ((call.target ?? call.element_index) !== undefined) return [{ ...call, action: 'focus' }]
  return call.expect === undefined ? [] : [{ ...call, text }]
}

/** The step's own line breaks and tabs are keys. A cell that has any is pasted. */
function typedInParts({ expect, ...call }: LooseCall, text: string, cellOf: CellOf): LooseCall[] {
  const parts = text.split(/([\r\n\t]+)/).flatMap((part) => {
    const pastes = placeholdersIn(part).some((name) => BREAK.test(cellOf(name)))
    const filled = fillField('text', part, cellOf)
    return filled === '' ? [] : { action: pastes ? 'paste' : 'type', text: filled }
  })
  // If the first part were skipped as optional, the others would go to whatever has the focus.
  const { optional, ...certain } = call
  const unplaced = Object.entries(certain).filter(([field]) => !placeFields.some((place) => place === field))
  return parts.map((part, position) => ({
    ...(position > 0 ? Object.fromEntries(unplaced) : parts.length > 1 ? certain : call),
    ...part,
    ...(position === parts.length - 1 && { expect }),
  }))
}
