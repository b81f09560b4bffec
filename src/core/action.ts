// How either tool defines an action. Validation, types, the published schema and the reference page follow from that.

import * as z from 'zod'
import type { Outcome } from './answer.ts'
import { invalid } from './errors.ts'

export const limits = {
  textChars: 100_000,
  nameChars: 1000,
  steps: 50,
  rows: 100_000,
  pathPoints: 200,
  waitMs: 600_000,
  holdMs: 60_000,
} as const

export const shortText = z.string().min(1).max(limits.nameChars)
export const milliseconds = (max: number): z.ZodInt => z.int().min(0).max(max)

/** The parameters that both tools have. */
export const sharedFields = {
  text: z.string().max(limits.textChars),
  key: shortText.describe('"ctrl+s"; spaces separate chords'),
  secret: shortText.describe('Name of a configured secret to enter'),
  expect: shortText.describe('Text that must appear after the action'),
  query: shortText,
  offset: z.int().min(0).max(100_000_000),
  click_count: z.int().min(1).max(3),
  timeout_ms: milliseconds(limits.waitMs),
  delay_ms: milliseconds(limits.waitMs),
  steps: z
    .array(z.looseObject({}))
    .min(1)
    .max(limits.steps)
    .describe('Calls; optional:true skips one whose target is absent'),
  rows: z
    .array(z.looseObject({}))
    .max(limits.rows)
    .describe('Run steps for each, filling in ${Column}; or file: CSV/XLSX'),
  unfinished: z.enum(['retry', 'skip']),
  again: z.boolean(),
  to_file: shortText.describe("Table for the rows' read results"),
  resume: z.boolean(),
  reason: shortText,
}

/** The parameters of one tool. */
export type FieldTable = Readonly<Record<string, z.ZodType>>

export type ArgsOf<Table extends FieldTable, Optional extends keyof Table, Needed extends keyof Table = never> = {
  readonly [Key in Optional]?: z.output<Table[Key]> | undefined
} & { readonly [Key in Needed]: z.output<Table[Key]> }

interface ActionSpec<Table extends FieldTable, Context, Optional extends keyof Table, Needed extends keyof Table> {
  readonly name: string
  /** For the reference page. */
  readonly summary: string
  /** Whether a call can change anything. */
  readonly changes: boolean | ((args: ArgsOf<Table, Optional, Needed>) => boolean)
  /** It ends in real input, so even a scroll on the way there would disturb whoever holds the mouse and keyboard. */
  readonly takesInput?: boolean
  readonly required?: readonly Needed[]
  readonly optional: readonly Optional[]
  /** Throws for missing or contradictory parameters. It runs before anything is sent, also for each step of a batch. */
  check?(args: ArgsOf<Table, Optional, Needed>): void
  run(context: Context, args: ArgsOf<Table, Optional, Needed>): Promise<Outcome>
}

export interface ActionOf<Table extends FieldTable, Context> extends ActionSpec<Table, Context, keyof Table, never> {
  readonly schema: z.ZodObject
}

export interface CallOf<Table extends FieldTable, Context> {
  readonly action: ActionOf<Table, Context>
  readonly args: ArgsOf<Table, keyof Table>
}

/** Gives a tool its `defineAction`. */
export function actionDefiner<Table extends FieldTable, Context>(
  table: Table,
): <Optional extends keyof Table = never, Needed extends keyof Table = never>(
  spec: ActionSpec<Table, Context, Optional, Needed>,
) => ActionOf<Table, Context> {
  return (spec) => {
    const schema = z.strictObject(
      Object.fromEntries([
        ...(spec.required ?? []).map((name) => [name, table[name]]),
        ...spec.optional.map((name) => [name, table[name]?.optional()]),
      ]),
    )
    // The schema is what guarantees the argument types that the spec's functions declare.
    return { ...spec, schema } as unknown as ActionOf<Table, Context>
  }
}

export function changesSomething<Table extends FieldTable, Context>({ action, args }: CallOf<Table, Context>): boolean {
  return typeof action.changes === 'boolean' ? action.changes : action.changes(args)
}

type Given<Name extends string> = { readonly [Key in NoInfer<Name>]?: unknown }

export function atMostOne<Name extends string>(args: Given<Name>, ...names: Name[]): Name | undefined {
  const given = names.filter((name) => args[name] !== undefined)
  if (given.length > 1) throw invalid(given.join(' and '), 'give only one of these')
  return given[0]
}

export function exactlyOne<Name extends string>(args: Given<Name>, ...names: Name[]): void {
  if (!atMostOne(args, ...names)) throw invalid(names.join(' or '), 'one of these is required')
}

export function bothOrNeither<Name extends string>(args: Given<Name>, first: Name, second: Name): void {
  if ((args[first] === undefined) === (args[second] === undefined)) return
  const [missing, given] = args[first] === undefined ? [first, second] : [second, first]
  throw invalid(missing, `it is required with ${given}`)
}

/** The keywords that DSH and every provider accept. Limits are enforced when a call is validated. */
const PORTABLE_KEYWORDS = new Set([
  'type',
  'description',
  'enum',
  'items',
  'properties',
  'required',
  'additionalProperties',
])

/** One flat object for all actions, since one schema that a provider rejects breaks every turn of a conversation. */
export function publishSchema(
  actions: readonly { readonly name: string }[],
  table: FieldTable,
): Record<string, unknown> {
  const all = z.strictObject({
    action: z.enum(actions.map(({ name }) => name)),
    ...z.object(table).partial().shape,
  })
  return portable(z.toJSONSchema(all))
}

function portable(schema: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.fromEntries(Object.entries(schema).filter(([keyword]) => PORTABLE_KEYWORDS.has(keyword)))
  if (isRecord(kept.items)) kept.items = portable(kept.items)
  if (isRecord(kept.properties)) {
    const properties = Object.entries(kept.properties).map(([name, part]) => [
      name,
      isRecord(part) ? portable(part) : part,
    ])
    kept.properties = Object.fromEntries(properties)
    kept.additionalProperties = kept.additionalProperties !== false
  }
  return kept
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
