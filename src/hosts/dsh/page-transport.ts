// Carries the page's requests, in the way that this version of DSH offers. Only a page on this PC is answered.

import type { IncomingMessage, ServerResponse } from 'node:http'
import { isIPv4 } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import { withService } from './services.ts'
import { OWN_CHANNEL, ROUTE_PREFIX, type RpcResult, SHARED_CHANNEL } from './web/contract.ts'

type Answerer = (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<RpcResult>

interface Routes {
  register(route: {
    path: string
    methods: ['POST']
    requestBody: 'buffered'
    fetch(request: Request): Promise<Response>
  }): unknown
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    /** A channel or route ends with the context that opened it. Only later versions have routes. */
    connection: {
      readonly rpc: { handle(channel: string, handler: Answerer, options: { authority: 'loopback' }): unknown }
      readonly fetch?: Routes
    }
  }
  interface Events {
    'connection/request'(request: IncomingMessage, response: ServerResponse, next: () => Promise<void>): Promise<void>
  }
}

export interface Transport {
  add(endpoint: string): void
}

const ROUTE_PATH = `${SHARED_CHANNEL}/${ROUTE_PREFIX}`
const envelope = z.object({
  type: z.literal('client-request'),
  rpcId: z.string(),
  method: z.string(),
  payload: z.unknown().optional(),
})

export function openTransport(ctx: Context, answer: Answerer): Transport {
  const routes = ctx.connection.fetch
  return routes === undefined ? openChannel(ctx, answer) : openRoutes(ctx, routes, answer)
}

/** Up to DSH 0.1.1, which checks Host and Origin for us. */
function openChannel(ctx: Context, answer: Answerer): Transport {
  withService(ctx, 'webServer', (web) => web.connection.rpc.handle(OWN_CHANNEL, answer, { authority: 'loopback' }))
  return { add() {} }
}

/** DSH also lets in the other machines that its config trusts, and those must not reach this PC's clipboard. */
function openRoutes(ctx: Context, routes: Routes, answer: Answerer): Transport {
  // A route sees only headers, which another machine can write as it likes.
  ctx.on('connection/request', async (request, response, next) => {
    const isOurs = new URL(request.url ?? '', 'http://localhost').pathname.startsWith(ROUTE_PATH)
    if (!isOurs || isLoopback(request.socket.remoteAddress ?? '')) return next()
    response.writeHead(403).end('forbidden')
  })
  return {
    add(endpoint) {
      const fetch = (request: Request): Promise<Response> => respond(request, endpoint, answer)
      routes.register({ path: ROUTE_PATH + endpoint, methods: ['POST'], requestBody: 'buffered', fetch })
    },
  }
}

async function respond(request: Request, endpoint: string, answer: Answerer): Promise<Response> {
  if (!comesFromOwnPage(request)) return new Response('forbidden', { status: 403 })
  // A browser sends this type to another site only if that site agrees.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? ''))
    return new Response('the body must be application/json', { status: 415 })
  const message = envelope.safeParse(await request.json().catch(() => undefined)).data
  if (message?.method !== ROUTE_PREFIX + endpoint)
    return new Response(`the body must be a client-request for ${ROUTE_PREFIX}${endpoint}`, { status: 400 })
  const result = await answer(endpoint, message.payload, request.signal)
  return Response.json({ type: 'server-response', rpcId: message.rpcId, result })
}

function comesFromOwnPage({ url, headers }: Request): boolean {
  const [host, origin] = [headers.get('host'), headers.get('origin')]
  if (headers.get('sec-fetch-site') === 'cross-site') return false
  // DSH Desktop may hand over its window's request without HTTP.
  if (host === null) return url.startsWith('dsh-app://app/') && (origin === null || origin === 'dsh-app://app')
  const asked = parseUrl(`http://${host}`)
  return asked !== undefined && isLoopback(asked.hostname) && (origin === null || parseUrl(origin)?.host === asked.host)
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined
}

/** Takes the host of a URL, or the address of a socket. */
function isLoopback(host: string): boolean {
  const address = host.replace(/^::ffff:/, '')
  return ['localhost', '[::1]', '::1'].includes(address) || (isIPv4(address) && address.startsWith('127.'))
}
