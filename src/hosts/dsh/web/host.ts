import { type Endpoints, OWN_CHANNEL, ROUTE_PREFIX, type RpcResult, SHARED_CHANNEL } from './contract.ts'
import type { Rpc } from './dsh.ts'

/** Asks the plugin's half inside DSH. Rejects with the reason that it gives. */
export type AskHost = <Name extends keyof Endpoints>(
  endpoint: Name,
  payload: Endpoints[Name]['payload'],
  signal?: AbortSignal,
) => Promise<Endpoints[Name]['value']>

const FIRST_RETRY_MS = 500
const LAST_RETRY_MS = 30_000

const WAYS = [
  { channel: OWN_CHANNEL, prefix: '' },
  { channel: SHARED_CHANNEL, prefix: ROUTE_PREFIX },
] as const

/** The host half listens in only one of the ways, so trying both cannot do a thing twice. */
export function connectToHost(rpc: Rpc): AskHost {
  let answered: (typeof WAYS)[number] | undefined
  return async (endpoint, payload, signal) => {
    const send = async (way: (typeof WAYS)[number]): Promise<RpcResult> => {
      const result = await rpc.call(way.channel, way.prefix + endpoint, payload, signal)
      if (result.ok) answered = way
      return result
    }
    const result = await (answered ? send(answered) : send(WAYS[0]).catch(() => send(WAYS[1])))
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
