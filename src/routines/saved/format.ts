// A routine's file: JSON, with a line for each step.

import type { ParseError } from 'jsonc-parser'
import * as z from 'zod'
import { limits, shortText } from '../../core/action.ts'
import { ToolError } from '../../core/errors.ts'
import { quote } from '../../view/quote.ts'
import { checkStored } from './steps.ts'

const VERSION = 1

const routineSchema = z.strictObject({
  app: shortText.optional(),
  programs: z.record(z.string(), shortText).optional(),
  expect: shortText.optional(),
  background: z.boolean().optional(),
  /** Its `${…}` is text to enter, so it runs without rows. */
  literal: z.boolean().optional(),
  steps: z.array(z.looseObject({})).min(1).max(limits.steps),
})

export type Routine = z.output<typeof routineSchema>

/** What is wrong with a file, and on which line. */
export class Damage extends Error {
  constructor(line: number, cause: string) {
    super(`line ${line}: ${cause}`)
  }
}

export function formatRoutine({ steps, ...head }: Routine): string {
  const fields = Object.entries({ version: VERSION, ...head }).filter(([, value]) => value !== undefined)
  return [
    '{',
    ...fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value)},`),
    '  "steps": [',
    steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n'),
    '  ]',
    '}\n',
  ].join('\n')
}

/** Takes what people add by hand too: comments, and a comma after the last item. Throws a `Damage`. */
export async function parseRoutine(text: string): Promise<Routine> {
  const { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } = await import('jsonc-parser')
  const linesTo = (offset: number): string[] => text.slice(0, offset).split(/\r\n?|\n/)
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) {
    const cause = error
      ? printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'it is empty'
    const advice = /escape|unicode/.test(cause) ? '; double each backslash of a path' : ''
    throw new Damage(linesTo(error?.offset ?? 0).length, `it is not JSON (${cause})${advice}`)
  }
  const damage = (path: readonly PropertyKey[], cause: string): Damage => {
    const place = path.map((key) => (typeof key === 'number' ? key : String(key)))
    return new Damage(linesTo((findNodeAtLocation(root, place) ?? root).offset).length, cause)
  }
  if (root.type !== 'object') throw damage([], 'it must be an object with a version and steps')
  const { version, ...rest } = structuredClone(getNodeValue(root))
  if (typeof version === 'number' && version > VERSION)
    throw damage(['version'], `its version ${version} needs a newer dsh-computer; this one reads version ${VERSION}`)
  if (version !== VERSION) throw damage(['version'], `version must be ${VERSION}`)

  const parsed = routineSchema.safeParse(rest)
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    const [unknown] = issue?.code === 'unrecognized_keys' ? issue.keys : []
    throw unknown === undefined
      ? damage(issue?.path ?? [], `${issue?.path.join('.')}: ${issue?.message}`)
      : damage([unknown], `${quote(unknown, 60)} is not a field of a routine`)
  }
  for (const [position, step] of parsed.data.steps.entries()) {
    try {
      checkStored(step)
    } catch (error) {
      throw error instanceof ToolError ? damage(['steps', position], `step ${position + 1}: ${error.message}`) : error
    }
  }
  return parsed.data
}
