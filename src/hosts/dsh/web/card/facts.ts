// What travels beside an answer, for its card. DSH stores it with the session, and the model never gets it.

export const FACTS_VERSION = 1

export type Effect = 'confirmed' | 'changed' | 'none' | 'unknown'

/** A window's title with its app's name, or a site. */
export interface Place {
  readonly name: string
  readonly app?: string | undefined
}

/** The parameters that a card's words depend on. What is typed or pasted is not among them. */
export type Particulars = Partial<Record<(typeof PARTICULARS)[number], string | number | boolean>>

// biome-ignore format: a list of names
const PARTICULARS = [
  'app', 'pid', 'window_id', 'element_index', 'ref', 'target', 'x', 'button', 'click_count', 'key', 'op', 'until', 'text',
  'file', 'url', 'name', 'accept', 'tab', 'resume', 'expect', 'rows',
] as const
const SEARCHES = ['find', 'wait']
const MAX_CHARS = 300

export interface Step {
  readonly action: string
  readonly args: Particulars
  readonly place?: Place | undefined
  /** The name of what it acted on. */
  readonly element?: string | undefined
  /** Absent for a step that only reads. */
  readonly effect?: Effect | undefined
  /** It failed, or was skipped. */
  readonly unfinished?: boolean | undefined
}

export interface CallFacts {
  readonly version: typeof FACTS_VERSION
  /** The call itself, with its aliases resolved. */
  readonly call?: Step | undefined
  /** The steps that a batch or routine began. Of a run over rows, those of its last row. */
  readonly steps: readonly Step[]
  /** The row that a run began last. */
  readonly row?: { readonly number: number; readonly name?: string | undefined } | undefined
}

export function particularsOf(action: string, args: Readonly<Record<string, unknown>>): Particulars {
  const kept: Particulars = {}
  for (const name of PARTICULARS) {
    const value = args[name]
    if (typeof value === 'number' || typeof value === 'boolean') kept[name] = value
    else if (Array.isArray(value) && value.length > 0) kept[name] = true
    else if (typeof value === 'string' && value !== '')
      kept[name] = name === 'text' && !SEARCHES.includes(action) ? true : value.slice(0, MAX_CHARS)
  }
  return kept
}

/** Undefined for a call that has none, or has those of another version. */
export function factsIn(meta: unknown): CallFacts | undefined {
  const facts = meta as Partial<CallFacts> | null | undefined
  return facts?.version === FACTS_VERSION && Array.isArray(facts.steps) ? (facts as CallFacts) : undefined
}
