import type * as z from 'zod'
import { type Config, configSchema, configShape } from '../../../index.ts'
import type { Leeway } from '../../../settings/combine.ts'
import { nearest } from '../../../view/names.ts'
import type { Label } from '../../../words/index.ts'
import type { Sentence } from '../web/settings/contract.ts'

export interface RowConfig {
  /** With `problems`, it has only the keys that are valid, and no call may run on it. */
  readonly config: Config
  readonly leeway: Leeway
  readonly problems: readonly Sentence[]
  /** The same problems for the log and the model. */
  readonly cause?: string
}

const EXPECTED: Readonly<Record<string, Label>> = {
  boolean: 'configNeedsSwitch',
  number: 'configNeedsNumber',
  int: 'configNeedsNumber',
  string: 'configNeedsText',
  object: 'configNeedsFields',
  record: 'configNeedsFields',
}

/** One sentence covers all that can be wrong with each of these. */
const RULES = new Map<string, Label>([
  ['stopKey', 'configKeysUnfit'],
  ['resumeKey', 'configKeysUnfit'],
  ['toolName', 'configNeedsToolName'],
  ['browserToolName', 'configNeedsToolName'],
])

/** Reads the `config` of the plugin's row. Never throws. */
export function readRowConfig(input: unknown): RowConfig {
  const parsed = configSchema.safeParse(input)
  const usable = Object.entries(Object(input)).filter(
    ([key, value]) => configSchema.safeParse({ [key]: value }).success,
  )
  const config = parsed.data ?? configSchema.safeParse(Object.fromEntries(usable)).data ?? configSchema.parse({})
  const leeway = { widestBrowser: 'browser' in Object(input) ? config.browser : 'user' } as const
  if (parsed.success) return { config, leeway, problems: [] }

  const { issues } = parsed.error
  const causes = issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  return { config, leeway, problems: issues.flatMap(sentencesOf), cause: causes.join('; ') }
}

/** None of them repeats a value, which may be a password in the wrong place. */
function sentencesOf(issue: z.core.$ZodIssue): Sentence[] {
  const key = issue.path.filter((part) => typeof part === 'string').join('.') || 'config'
  const rule = RULES.get(key)
  if (rule) return [{ label: rule, blanks: { key } }]
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((unknown): Sentence => {
        const [meant] = issue.path.length === 0 ? nearest(Object.keys(configShape), unknown, (name) => name) : []
        return meant
          ? { label: 'configKeyMisspelt', blanks: { key: unknown, meant } }
          : { label: 'configKeyUnknown', blanks: { key: [...issue.path, unknown].join('.') } }
      })
    case 'invalid_value':
      return [{ label: 'configNeedsChoice', blanks: { key, choices: issue.values.join(', ') } }]
    case 'too_small':
    case 'too_big':
      if (issue.origin !== 'number') break
      return issue.code === 'too_small'
        ? [{ label: 'configTooSmall', blanks: { key, limit: `${issue.minimum}` } }]
        : [{ label: 'configTooLarge', blanks: { key, limit: `${issue.maximum}` } }]
  }
  const label = issue.code === 'invalid_type' ? EXPECTED[issue.expected] : undefined
  return [{ label: label ?? 'configInvalid', blanks: { key, reason: issue.message } }]
}
