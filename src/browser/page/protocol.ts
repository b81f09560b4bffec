import * as z from 'zod'

// A page can tamper with what runs in it, so whatever is shown without quotes is checked here.
const word = z.string().regex(/^[a-z]{1,20}$/)

export const nodeSchema = z.object({
  /** Unique in its document. */
  id: z.int(),
  parent: z.int(),
  role: word,
  name: z.string(),
  value: z.string(),
  states: z.array(word).max(12),
  options: z.array(z.string()).optional(),
})

export const readingSchema = z.object({
  title: z.string(),
  nodes: z.array(nodeSchema),
  cut: z.boolean(),
  focus: z.int(),
  scrolled: z.int(),
  readyState: word,
  reacted: z.boolean(),
  timersPending: z.boolean(),
  /** The fields that kept a form from being submitted since the watch began. `handled`: the page's own script had the submit. */
  refusals: z.array(z.object({ field: nodeSchema, message: z.string(), handled: z.boolean() })),
})

/** A listed node, or a `part` of the page that holds some. */
export const structureSchema = z.object({
  id: z.int(),
  parent: z.int(),
  part: z.enum(['table', 'row', 'cell', 'column', 'listitem', 'group', 'pane', 'text']).optional(),
  name: z.string(),
  domId: z.string(),
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  modal: z.boolean(),
  isLabelled: z.boolean(),
})

export const tableSummarySchema = z.object({ id: z.int(), name: z.string(), rowCount: z.int(), chars: z.int() })

export const tableSchema = z.object({
  /** Empty for a table without a header. */
  headers: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  /** As the page states it. A grid may hold only the rows in view, and may not know how many there are. */
  total: z.number().nullable(),
  isWhole: z.boolean(),
})

const pointSchema = z.object({ x: z.number(), y: z.number() })

export const aimSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('ready'),
    id: z.int(),
    point: pointSchema,
    offset: pointSchema.optional(),
    href: z.string().optional(),
  }),
  z.object({ kind: z.literal('covered'), cover: nodeSchema, inside: z.array(z.int()) }),
  z.object({ kind: z.literal('hidden') }),
])

export type PageNode = z.output<typeof nodeSchema>
export type DocumentReading = z.output<typeof readingSchema>
export type StructureNode = z.output<typeof structureSchema>
export type TableSummary = z.output<typeof tableSummarySchema>
export type PageTable = z.output<typeof tableSchema>
export type Point = z.output<typeof pointSchema>
export type Aim = z.output<typeof aimSchema>
