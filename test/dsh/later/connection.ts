// A stand-in for the `connection` service of DSH 0.1.5 to 0.2, and for the web server in front of it.

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { type Context, Service } from '@deepseek-ai/cordis'
import { onTestFinished } from 'vitest'

/** A name that the user has put in `trustedHosts`. DSH lets it in. Nothing connects to it: it is only ever a header. */
export const TRUSTED_HOST = 'study-pc.invalid'

interface Route {
  path: string
  methods: string[]
  requestBody: string
  fetch(request: Request): Promise<Response>
}

export class StandInConnection extends Service {
  readonly routes = new Map<string, Route>()

  constructor(ctx: Context) {
    super(ctx, 'connection')
  }

  get rpc() {
    return {
      handle() {
        throw new Error('cannot get property "webServer" without inject')
      },
    }
  }

  get fetch() {
    const { ctx: owner, routes } = this
    return {
      register(route: Route) {
        if (!/^\/api(\/[\w$.-]+)+$/.test(route.path)) throw new Error(`not a route: ${route.path}`)
        if (route.methods.length === 0 || route.requestBody !== 'buffered') throw new Error('not a buffered route')
        return owner.effect(() => {
          if (routes.has(route.path)) throw new Error(`registered twice: ${route.path}`)
          routes.set(route.path, route)
          return () => routes.delete(route.path)
        })
      },
    }
  }

  /** DSH Desktop 0.1.5 calls this directly, with no server. */
  async dispatch(request: Request): Promise<Response> {
    const route = this.routes.get(new URL(request.url).pathname)
    return route?.methods.includes(request.method) ? route.fetch(request) : new Response('not found', { status: 404 })
  }
}

/** Serves `/api` to a browser that has logged in at `loginUrl`, and `files` by their paths. */
export async function serve(ctx: Context, files: Record<string, string> = {}) {
  const token = randomUUID()
  const cookie = `dsh-auth=${randomUUID()}`
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? '', 'http://dsh.internal')
    if (url.searchParams.get('token') === token)
      return response.writeHead(303, { location: '/', 'set-cookie': `${cookie}; HttpOnly; SameSite=Strict` }).end()
    if (!url.pathname.startsWith('/api/')) return sendFile(request, response, files[url.pathname])
    if (!passesFence(request)) return response.writeHead(403).end()
    if (request.headers.cookie !== cookie) return response.writeHead(401).end()
    void ctx.waterfall('connection/request', request, response, () => bridge(ctx, url, request, response))
  }).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  return { port, cookie, loginUrl: `http://127.0.0.1:${port}/?token=${token}` }
}

function sendFile({ method, url }: IncomingMessage, response: ServerResponse, text: string | undefined): void {
  const status = method !== 'GET' ? 405 : text === undefined ? 404 : 200
  const type = url?.endsWith('.js') ? 'text/javascript' : 'text/html'
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(text)
}

function passesFence({ headers: { host = '', origin, 'sec-fetch-site': site } }: IncomingMessage): boolean {
  const isKnown = ['127.0.0.1', 'localhost', TRUSTED_HOST].includes(host.split(':')[0])
  return isKnown && site !== 'cross-site' && (origin === undefined || origin === `http://${host}`)
}

async function bridge(ctx: Context, url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const withdrawn = new AbortController()
  response.on('close', () => response.writableEnded || withdrawn.abort())
  const body = await buffer(request).catch(() => Buffer.alloc(0))
  const init = { method: request.method, headers: request.headers, signal: withdrawn.signal }
  const answer = await ctx.get('connection').dispatch(new Request(url, { ...init, ...(body.length > 0 && { body }) }))
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text())
}
