import { type Config, configSchema } from '../../index.ts'

export interface Settings {
  /** If there is a `problem`, this is good only for deciding whether and under what name to report it. */
  readonly config: Config
  readonly problem?: string
}

/** Reads the `config` of the plugin's row. Never throws. */
export function readSettings(input: unknown): Settings {
  // An empty `config:` in YAML is null.
  const parsed = configSchema.safeParse(input ?? undefined)
  if (parsed.success) return { config: parsed.data }

  const problem = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  )
  const usable = Object.entries(Object(input)).filter(
    ([key, value]) => configSchema.safeParse({ [key]: value }).success,
  )
  const config = configSchema.safeParse(Object.fromEntries(usable)).data ?? configSchema.parse(undefined)
  return { config, problem: problem.join('; ') }
}
