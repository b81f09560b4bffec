import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import type { UserControls } from '../../desktop/user-controls.ts'
import type { Handlers } from './page.ts'
import type { Runs } from './tool.ts'
import type { DeskEndpoints, ImageLimits, ModelChoice, Status } from './web/contract.ts'

/** Browsers and proxies give up on a request that stays silent for minutes. */
const LONGEST_WAIT_MS = 50_000

const nothing = z.strictObject({})
const status = z.strictObject({
  clipboardImage: z.boolean(),
  takenImage: z.literal(true).optional(),
  stopped: z.boolean(),
})

/** None of these captures the screen: an image comes only from a snip that the user makes, or from what they copied. */
export function pageEndpoints(
  ctx: Context,
  controls: UserControls,
  toolNames: readonly string[],
  runs: Runs,
): Handlers<keyof DeskEndpoints> {
  return {
    tools: { schema: nothing, answer: async () => ({ names: toolNames }) },
    model: {
      schema: z.strictObject({ provider: z.string(), model: z.string() }),
      answer: async (choice, signal) => ({ limits: await imageLimits(ctx, choice, signal) }),
    },
    status: {
      schema: z.strictObject({ known: status.optional(), wake: z.boolean().optional() }),
      answer: ({ known, wake }, signal) => (known ? nextStatus(controls, known, signal) : controls.status({ wake })),
    },
    progress: {
      schema: z.strictObject({ callId: z.string() }),
      answer: async ({ callId }) => ({ rows: runs.get(callId) }),
    },
    snip: { schema: nothing, answer: (_, signal) => controls.snip(signal) },
    clipboardImage: {
      schema: nothing,
      answer: async (_, signal) => ({ base64: await controls.takeClipboardImage(signal) }),
    },
    stop: { schema: nothing, answer: () => controls.stop().then(() => ({})) },
    resume: { schema: nothing, answer: () => controls.resume().then(() => ({})) },
  }
}

async function imageLimits(ctx: Context, choice: ModelChoice, signal: AbortSignal): Promise<ImageLimits | undefined> {
  const info = await ctx.get('llm')?.resolveModelInfo(choice.provider, choice.model, signal)
  return info?.inputModalities?.includes('image') ? ctx.get('attachments')?.imageLimits : undefined
}

/** Looks once, and after that only when the helper gives notice. */
function nextStatus(controls: UserControls, known: Status, signal: AbortSignal): Promise<Status> {
  return new Promise((resolve) => {
    const finish = (result: Status): void => {
      stopListening()
      clearTimeout(timer)
      signal.removeEventListener('abort', giveUp)
      resolve(result)
    }
    const giveUp = (): void => finish(known)
    const look = async (): Promise<void> => {
      const now = await controls.status()
      if (status.keyof().options.some((field) => now[field] !== known[field])) finish(now)
    }
    const stopListening = controls.onChange(look)
    const timer = setTimeout(giveUp, LONGEST_WAIT_MS).unref()
    signal.addEventListener('abort', giveUp)
    void look()
  })
}
