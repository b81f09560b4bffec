// Turns a call as a model wrote it into a valid one, or refuses it with the field's name.

import * as z from 'zod'
import { nearest } from '../view/names.ts'
import { quote, word } from '../view/quote.ts'
import type { ActionOf, ArgsOf, CallOf, FieldTable } from './action.ts'
import { isRecord } from './action.ts'
import { invalid } from './errors.ts'

export type LooseCall = Record<string, unknown>
/** Rewrites the conventions of other tools as ours. Keys are in snake case already. */
export type Aliases = (given: LooseCall) => LooseCall

/** Fields that hold a list or an object, which models also send as a string of JSON. */
const STRUCTURED = new Set([
  'steps',
  'rows',
  'actions',
  'path',
  'region',
  'coordinate',
  'start_coordinate',
  'keys',
  'key',
  'modifiers',
])
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['minimise', 'minimize'],
  ['maximise', 'maximize'],
  ['jpg', 'jpeg'],
])

/** The one place where a call as a model wrote it becomes a clean one. What it cannot mend, validation refuses. */
export function normalise(raw: unknown, table: FieldTable, translate: Aliases): LooseCall {
  const given = typeof raw === 'string' ? fromJson(raw) : raw
  if (!isRecord(given)) throw invalid('the call', 'it must be a JSON object with an action')
  const entries = new Map<string, unknown>()
  // OpenAI's calls hold the parameters inside the action.
  const { action, ...others } = given
  for (const [written, value] of isRecord(action) ? [action, others].flatMap(Object.entries) : Object.entries(given)) {
    const key = snakeCase(written)
    if (isUnused(key, value)) continue
    if (entries.has(key)) throw invalid(word(key), 'it is given twice')
    entries.set(key, STRUCTURED.has(key) && typeof value === 'string' ? fromJson(value) : value)
  }
  return Object.fromEntries(
    Object.entries(translate(Object.fromEntries(entries))).flatMap(([key, value]) => {
      const schema = Object.hasOwn(table, key) ? table[key] : undefined
      const clean = schema ? coerce(value, schema) : value
      return clean === '' && key === 'modifiers' ? [] : [[key, clean]]
    }),
  )
}

function isUnused(key: string, value: unknown): boolean {
  // Only text can be meant as empty: that clears a field.
  if (value === '') return key !== 'text' && key !== 'value'
  // Without its rows, a batch would enter the placeholders themselves.
  if (key === 'rows' && Array.isArray(value)) return false
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0)
}

export function coerce(value: unknown, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodString) return ['number', 'boolean'].includes(typeof value) ? String(value) : value
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => coerce(typeof item === 'string' ? fromJson(item) : item, schema.element))
  if (schema instanceof z.ZodObject && isRecord(value)) {
    const entries = Object.entries(value).map(([key, item]) => {
      const known = Object.hasOwn(schema.shape, snakeCase(key))
      return known ? [snakeCase(key), coerce(item, schema.shape[snakeCase(key)])] : [key, item]
    })
    return Object.fromEntries(entries)
  }
  if (schema instanceof z.ZodNumber && Array.isArray(value) && value.length === 1 && !Array.isArray(value[0]))
    return coerce(value[0], schema)
  if (typeof value !== 'string') return value
  const text = value.normalize('NFKC').trim().toLowerCase()
  if (schema instanceof z.ZodEnum) return SPELLINGS.get(text) ?? text
  if (schema instanceof z.ZodBoolean) return text === 'true' || text === 'false' ? text === 'true' : value
  // An index is often copied with its brackets.
  const [, number] = /^\[?([+-]?(?:\d+(?:\.\d*)?|\.\d+))\]?$/.exec(text) ?? []
  return schema instanceof z.ZodNumber && number !== undefined ? Number(number) : value
}

function fromJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text
  } catch {
    return text
  }
}

export function snakeCase(name: string): string {
  return name
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase()
}

/** A list of keys is one chord, unless it is a list of chords. */
export function chord(keys: unknown): unknown {
  if (!Array.isArray(keys) || !keys.every((key) => typeof key === 'string')) return keys
  return keys.map((key) => (key === ' ' ? 'space' : key)).join(keys.some((key) => /.\+./.test(key)) ? ' ' : '+')
}

/** Validates a normalised call. Every refusal names the field. */
export function validate<Table extends FieldTable, Context>(
  { action: name, ...given }: LooseCall,
  table: Table,
  actions: readonly ActionOf<Table, Context>[],
): CallOf<Table, Context> {
  const action = actions.find((candidate) => candidate.name === name)
  if (!action) throw unknownAction(name, actions)

  const args: LooseCall = {}
  for (const [key, value] of Object.entries(given)) {
    const applies = Object.hasOwn(action.schema.shape, key)
    // Some models fill in every field of the schema.
    const schema = Object.hasOwn(table, key) ? table[key] : undefined
    if (schema && isBlank(value) && (!applies || isPlaceholder(key, schema, value))) continue
    if (!applies)
      throw invalid(word(key), `${action.name} takes ${Object.keys(action.schema.shape).join(', ') || 'no parameters'}`)
    args[key] = value
  }
  const parsed = action.schema.safeParse(args, { error: describeIssue })
  const issue = parsed.error?.issues[0]
  if (issue) throw invalid(issue.path.join('.'), issue.message)
  const call = { action, args: parsed.data as ArgsOf<Table, keyof Table> }
  action.check?.(call.args)
  return call
}

function unknownAction(name: unknown, actions: readonly { readonly name: string }[]): Error {
  const names = actions.map((action) => action.name)
  if (typeof name !== 'string') return invalid('action', `it is required, as one of ${names.join(', ')}`)
  if (/mouse_(down|up)$/.test(name) && names.includes('drag'))
    return invalid('action', 'no button stays down between calls; use drag, or click with hold_ms')
  if (['batch', 'routine', 'stop'].includes(name) && !names.includes('stop'))
    return invalid('action', `${name} cannot be a step of a batch`)
  const [similar] = nearest(names, name.slice(0, 100), String, 1)
  return invalid('action', `${quote(name, 60)} is unknown; the nearest is ${similar}, out of ${names.join(', ')}`)
}

function isBlank(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.values(value).every((part) => !part))
}

/** A blank that cannot be meant: no window, process or element has the number 0, and no list is empty. */
function isPlaceholder(key: string, schema: z.ZodType, value: unknown): boolean {
  if (typeof value === 'object') return !schema.safeParse(value).success
  return value === 0 && /^(pid|(to_)?(window_id|element_index))$/.test(key)
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'it is required'
  if (issue.code === 'too_big') return `the limit is ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}`
  return undefined
}
