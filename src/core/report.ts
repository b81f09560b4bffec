// What a host may hear of a call besides its answer, in order to put it into a person's words.

/** A window's title with its app's name, or a site. */
export interface Whereabouts {
  readonly name: string
  readonly app?: string | undefined
}

export type Report =
  | {
      /** The call itself, or one step of a batch, routine or row, has ended. */
      readonly kind: 'call' | 'step'
      readonly action: string
      readonly args: Readonly<Record<string, unknown>>
      readonly place: Whereabouts | undefined
      /** The first line of its outcome. Absent if it failed. */
      readonly heading: string | undefined
    }
  | {
      /** A run begins a row. */
      readonly kind: 'row'
      readonly number: number
      readonly name: string | undefined
    }

interface Scope {
  readonly host: { readonly onReport?: ((report: Report) => void) | undefined }
  readonly link: { readonly secrets: { hideIn(text: string): string } }
}

/** Does the work, and reports how it ended. `place` is asked only then. */
export async function reported<Outcome extends { readonly lines: readonly string[] }>(
  { host, link: { secrets } }: Scope,
  kind: 'call' | 'step',
  { action, args }: { readonly action: { readonly name: string }; readonly args: object },
  place: () => Whereabouts | undefined,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const { onReport } = host
  // A run hands its steps over as batches, which are none of the agent's.
  if (!onReport || (kind === 'step' && action.name === 'batch')) return work()
  const hidden = (value: unknown): unknown => (typeof value === 'string' ? secrets.hideIn(value) : value)
  let heading: string | undefined
  try {
    const outcome = await work()
    heading = secrets.hideIn(outcome.lines[0] ?? '')
    return outcome
  } finally {
    const safe = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, hidden(value)]))
    const where = place()
    onReport({
      kind,
      action: action.name,
      args: safe,
      heading,
      place: where && { ...where, name: secrets.hideIn(where.name) },
    })
  }
}
