// In code mode the model writes a program that makes the calls, and DSH ends that program after a time.

import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { TimeLimit } from '../../core/api.ts'

interface Allowance {
  readonly defaultMs: number
  readonly maxMs: number
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** Runs the programs in later versions of DSH. One that sets no limit has no `timeout`. */
    ptcRuntime: { readonly timeout?: Allowance }
  }
}

/** For a runtime that only its own agents can see. */
const STOCK_ALLOWANCE: Allowance = { defaultMs: 120_000, maxMs: 600_000 }
/** Kept back for our answer, and for the program to print it. */
const ANSWER_MS = 10_000

/** The programs that are running, by the token that their calls carry. */
const programs = new Map<ToolExecution['token'], { readonly started: number; readonly limitMs: number }>()

export function watchPrograms(ctx: Context): void {
  ctx.on('tools/execute', async ({ name, token, arguments: args }, next) => {
    const limitMs = name === 'run_code' ? limitOf(ctx, Object(args).timeoutMs) : undefined
    if (limitMs === undefined) return next()
    programs.set(token, { started: performance.now(), limitMs })
    try {
      return await next()
    } finally {
      programs.delete(token)
    }
  })
}

/** The limit is the program's, so the calls before this one have used some of it. */
export function timeLimitOf({ parent }: ToolExecution): TimeLimit | undefined {
  const program = parent && programs.get(parent)
  if (!program) return undefined
  const wholeMs = program.limitMs - Math.min(ANSWER_MS, program.limitMs / 5)
  return { wholeMs, leftMs: program.started + wholeMs - performance.now() }
}

function limitOf(ctx: Context, asked: unknown): number | undefined {
  // The earlier runtime has one limit for all programs, and shows it only in its config.
  const fixed: unknown = Object(ctx.get('codeRuntime')).config?.maxWallMs
  const runtime = ctx.get('ptcRuntime')
  if (runtime === undefined && typeof fixed === 'number') return fixed
  const allowance = runtime === undefined ? STOCK_ALLOWANCE : runtime.timeout
  return allowance && Math.min(typeof asked === 'number' ? asked : allowance.defaultMs, allowance.maxMs)
}
