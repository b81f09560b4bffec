import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A beacon is not among the requests that an action waits for, so logging does not help the tool. */
const PRELUDE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>const log = ((nth) => (entry) => void navigator.sendBeacon('/log?at=' + Date.now() + '&nth=' + nth++, entry))(0)</script>`

interface Entry {
  readonly text: string
  readonly at: number
  readonly nth: number
}

export type Site = Awaited<ReturnType<typeof startSite>>

/** A server on loopback. Its pages tell it what really happened to them, by calling `log`. */
export async function startSite() {
  const routes = new Map<string, RequestListener>()
  const log: string[] = []
  const requests: string[] = []
  let entries: Entry[] = []
  let forgottenAt = 0
  /** Beacons overtake each other, and one may arrive after its test has ended. */
  const record = (entry: Entry): void => {
    if (entry.at < forgottenAt) return
    entries = [...entries, entry].sort((one, other) => one.at - other.at || one.nth - other.nth)
    log.splice(0, log.length, ...entries.map(({ text }) => text))
  }
  const server = createServer(async (request, response) => {
    const [path = '', query] = (request.url ?? '').split('?')
    if (path === '/log') {
      const chunks = await request.toArray().catch(() => [])
      const { at = Date.now(), nth = 0 } = Object.fromEntries(new URLSearchParams(query))
      record({ text: Buffer.concat(chunks).toString(), at: Number(at), nth: Number(nth) })
      return response.end()
    }
    requests.push(request.url ?? '')
    response.setHeader('content-type', 'text/html')
    const route = routes.get(path)
    return route ? route(request, response) : response.writeHead(404).end(`${PRELUDE}No such page`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const origin = `http://127.0.0.1:${port}`

  const route = (listener: RequestListener): string => {
    const path = `/${routes.size + 1}`
    routes.set(path, listener)
    return origin + path
  }
  return {
    port,
    origin,
    log,
    requests,
    route,
    /** Drops all that has happened so far, also what is still on its way to the log. */
    forget() {
      forgottenAt = Date.now()
      entries = []
      log.length = 0
      requests.length = 0
    },
    page: (html: string, headers = {}) => route((_, response) => response.writeHead(200, headers).end(PRELUDE + html)),
    redirect: (location: string) => route((_, response) => response.writeHead(302, { location }).end()),
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

/** The same page as another site, which Chromium puts in a process of its own. */
export function onLocalhost(url: string): string {
  return url.replace('127.0.0.1', 'localhost')
}
