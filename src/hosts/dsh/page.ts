import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import type { Computer } from '../../index.ts'
import { type Handler, pageEndpoints } from './page-endpoints.ts'
import { describeError, withService } from './services.ts'
import type { Runs } from './tool.ts'
import { CHANNEL, type RpcResult } from './web/contract.ts'

type RpcHandler = (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<RpcResult>

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** A channel ends with the context that opened it. */
    connection: { rpc: { handle(channel: string, handler: RpcHandler, options: { authority: 'loopback' }): unknown } }
  }
}

/** Answers the half that runs in DSH's page. In a profile with no web server, nothing happens. */
export function servePage(ctx: Context, computer: Computer, toolNames: readonly string[], runs: Runs): void {
  withService(ctx, 'webServer', (web) =>
    withService(web, 'connection', (child) => {
      const handlers = new Map(Object.entries(pageEndpoints(child, computer.userControls, toolNames, runs)))
      // A bare route would have no check of Host or Origin. And only a browser on this PC may reach its clipboard.
      child.connection.rpc.handle(CHANNEL, (...request) => answer(handlers, ...request), { authority: 'loopback' })
    }),
  )
}

async function answer(
  handlers: ReadonlyMap<string, Handler<unknown, unknown>>,
  endpoint: string,
  payload: unknown,
  signal: AbortSignal,
): Promise<RpcResult> {
  const handler = handlers.get(endpoint)
  if (handler === undefined) return badRequest(`there is no endpoint ${JSON.stringify(endpoint)}`)
  const parsed = handler.schema.safeParse(payload)
  if (!parsed.success) return badRequest(z.prettifyError(parsed.error))
  try {
    return { ok: true, value: await handler.answer(parsed.data, signal) }
  } catch (error) {
    return { ok: false, error: { code: 'internal', message: describeError(error), details: {} } }
  }
}

function badRequest(message: string): RpcResult {
  return { ok: false, error: { code: 'bad-request', message, details: { issues: [] } } }
}
