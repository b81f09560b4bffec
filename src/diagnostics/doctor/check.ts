import { setTimeout as delay } from 'node:timers/promises'
import { nextSteps } from '../../core/errors.ts'
import { HelperError } from '../../helper/helper-error.ts'

export interface Check {
  readonly name: string
  /** Checks that must have passed, or this one is skipped. */
  readonly needs?: readonly string[]
  /** For a failure that brings no remedy of its own. */
  readonly remedy?: string
  readonly deadlineMs?: number
  /** Fails by throwing. A string that it gives is shown beside the result. */
  run(): unknown
}

export interface Result {
  readonly name: string
  readonly outcome: 'pass' | 'fail' | 'skip'
  readonly ms: number
  readonly detail: string
  readonly remedy?: string
  /** The helper's code for a failure. */
  readonly code?: string
}

/** Thrown by a check that does not apply here, with the reason. */
export class Skip extends Error {}

export const REPORT_IT = 'report this, with the output of "dsh-computer doctor --self-test"'
const DEADLINE_MS = 60_000
const PATIENCE_MS = 5000
const POLL_MS = 25

/** Runs the checks in order. None can stop the others, by throwing or by hanging. */
export async function* runChecks(checks: readonly Check[], signal: AbortSignal): AsyncGenerator<Result> {
  const passed = new Set<string>()
  for (const check of checks) {
    const unmet = check.needs?.find((name) => !passed.has(name))
    const started = performance.now()
    signal.throwIfAborted()
    const verdict = unmet ? ({ outcome: 'skip', detail: `needs ${unmet}` } as const) : await judge(check)
    signal.throwIfAborted()
    if (verdict.outcome === 'pass') passed.add(check.name)
    yield { name: check.name, ms: Math.round(performance.now() - started), ...verdict }
  }
}

async function judge(check: Check): Promise<Omit<Result, 'name' | 'ms'>> {
  const { deadlineMs = DEADLINE_MS } = check
  let timer: NodeJS.Timeout | undefined
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no result within ${deadlineMs / 1000} s`)), deadlineMs)
  })
  try {
    const detail = await Promise.race([check.run(), overdue])
    return { outcome: 'pass', detail: typeof detail === 'string' ? detail : '' }
  } catch (error) {
    if (error instanceof Skip) return { outcome: 'skip', detail: error.message }
    const detail = error instanceof Error ? error.message : String(error)
    const remedy = remedyOf(error) ?? check.remedy ?? REPORT_IT
    return { outcome: 'fail', detail, remedy, ...(error instanceof HelperError && { code: error.code }) }
  } finally {
    clearTimeout(timer)
  }
}

/** Next steps are worded for the model, and those that it passes on to the user are remedies. */
function remedyOf(error: unknown): string | undefined {
  if (!(error instanceof HelperError)) return undefined
  if (error.code === 'UNSUPPORTED_PLATFORM' && !error.details.next?.startsWith('ask '))
    return 'use Windows, or x64 Linux with Wine'
  const next = error.details.next ?? (error.code === 'DESKTOP_LOCKED' ? nextSteps.DESKTOP_LOCKED : '')
  return /^ask the user to (.*)/s
    .exec(next)?.[1]
    ?.replaceAll(/\btheir\b/g, 'your')
    .replaceAll(/\bthey\b/g, 'you')
    .replaceAll(/(, (?:or )?(?:else )?|and )to /g, '$1')
}

export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise)
}

/** For what an app does a moment after it was asked. */
export async function eventually(holds: () => Promise<unknown>, otherwise: string): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS
  while (!(await holds())) {
    ensure(performance.now() < deadline, otherwise)
    await delay(POLL_MS)
  }
}
