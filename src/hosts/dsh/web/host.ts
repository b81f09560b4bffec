import { CHANNEL, type Endpoints } from './contract.ts'
import type { Rpc } from './dsh.ts'

/** Asks the plugin's half inside DSH. Rejects with the reason that it gives. */
export type AskHost = <Name extends keyof Endpoints>(
  endpoint: Name,
  payload: Endpoints[Name]['payload'],
  signal?: AbortSignal,
) => Promise<Endpoints[Name]['value']>

const FIRST_RETRY_MS = 500
const LAST_RETRY_MS = 30_000

export function connectToHost(rpc: Rpc): AskHost {
  return async (endpoint, payload, signal) => {
    const result = await rpc.call(CHANNEL, endpoint, payload, signal)
    if (!result.ok) throw new Error(result.error.message)
    return result.value as never
  }
}

/** For what the page needs while DSH may be starting or restarting. Undefined if it never came, or on abort. */
export async function withRetries<Value>(ask: () => Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  for (let waitMs = FIRST_RETRY_MS; waitMs < LAST_RETRY_MS && !signal.aborted; waitMs *= 2) {
    try {
      const value = await ask()
      return signal.aborted ? undefined : value
    } catch {
      await new Promise((resume) => setTimeout(resume, waitMs))
    }
  }
  return undefined
}
