import * as z from 'zod'
import { HelperError, helperErrorCodes } from './helper-error.ts'
import { readLines } from './lines.ts'
import { laneOf } from './methods.ts'
import type { RunningProgram } from './runtime.ts'

/** How long past a request's deadline the helper's own watchdog gets to answer. */
const WATCHDOG_GRACE_MS = 3000
const EXIT_GRACE_MS = 2000
/** Channel.MaxLineBytes in the helper. */
export const MAX_REQUEST_BYTES = 16 * 2 ** 20
/** Above the longest document with every character escaped, and any picture. */
const MAX_REPLY_BYTES = 64 * 2 ** 20
const STOP_NOTICE = '{"notice":"stop"}'
const USER_STATE_NOTICE = '{"notice":"userState"}'

const replySchema = z.union([
  z.object({
    id: z.number(),
    code: z.enum(helperErrorCodes),
    message: z.string(),
    possiblySent: z.boolean(),
    exiting: z.boolean(),
    progress: z.string().optional(),
    hresult: z.number().optional(),
    win32Error: z.number().optional(),
    windows: z.array(z.number()).optional(),
    cover: z.number().optional(),
    moved: z.boolean().optional(),
    stoppedBy: z.enum(['host', 'stopKey', 'mouse']).optional(),
  }),
  z.object({ id: z.number(), result: z.looseObject({}) }),
])

export type Reply = z.infer<typeof replySchema>

/** Undefined for anything else on the helper's stdout, such as what an injected DLL printed. */
export function parseReply(line: string): Reply | undefined {
  try {
    // Stray output that lacks a new line shares one with the reply.
    const start = line.search(/\{"(id|code)":/)
    return replySchema.safeParse(JSON.parse(line.slice(start < 0 ? line.indexOf('{') : start))).data
  } catch {
    return undefined
  }
}

/** The helper's JSON reader is built on an XML reader, which takes U+FFFE and U+FFFF only as escapes. */
function encode(request: object): string {
  return JSON.stringify(request).replace(/[\ufffe\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
}

/** The helper ended, or had to be ended, before it answered. */
export class ConnectionLost extends Error {
  constructor(
    message: string,
    readonly exitCode?: number | undefined,
  ) {
    super(message)
  }
}

interface Pending {
  resolve(reply: Reply): void
  reject(lost: ConnectionLost): void
}

/** One helper process. */
export class Connection {
  open = true
  private nextId = 1
  private readonly pending = new Map<number, Pending>()
  private lost: ConnectionLost | undefined

  constructor(
    private readonly program: RunningProgram,
    onUserStop: () => void = () => {},
    onUserStateChange: () => void = () => {},
  ) {
    // A write to a helper that has died is reported by its exit.
    program.stdin.on('error', () => {})
    program.stdout.on('error', () => program.kill())
    const onLine = (line: string): void => {
      if (line.endsWith(STOP_NOTICE)) onUserStop()
      if (line.endsWith(STOP_NOTICE) || line.endsWith(USER_STATE_NOTICE)) onUserStateChange()
      const reply = parseReply(line)
      if (reply) this.pending.get(reply.id)?.resolve(reply)
    }
    readLines(program.stdout, MAX_REPLY_BYTES, onLine, () =>
      this.abandon(`it wrote a line of more than ${MAX_REPLY_BYTES / 2 ** 20} MB`),
    )
    void program.exited.then(({ exitCode, stderr }) => {
      const reason = `it ended with code ${exitCode ?? 'unknown'} ${stderr.trim().slice(0, 300)}`.trim()
      this.lose(new ConnectionLost(reason, exitCode))
    })
  }

  async exchange(method: string, args: unknown, timeoutMs: number, signal?: AbortSignal): Promise<unknown> {
    const id = this.nextId++
    const request = encode({ id, method, timeoutMs, lane: laneOf(method), args })
    if (Buffer.byteLength(request) > MAX_REQUEST_BYTES)
      throw new HelperError('INVALID_ARGUMENT', `the request is larger than ${MAX_REQUEST_BYTES / 2 ** 20} MB`)
    if (this.lost) throw this.lost
    const cancel = (): void => this.write(JSON.stringify({ id, method: 'cancel' }))
    const watchdog = setTimeout(() => this.abandon('it stopped answering'), timeoutMs + WATCHDOG_GRACE_MS)
    try {
      const reply = await new Promise<Reply>((resolve, reject) => {
        this.pending.set(id, { resolve, reject })
        signal?.addEventListener('abort', cancel)
        this.write(request)
      })
      if ('result' in reply) return reply.result
      const { id: _, code, message, exiting, ...details } = reply
      if (exiting) this.open = false
      throw new HelperError(code, message, details)
    } finally {
      this.pending.delete(id)
      clearTimeout(watchdog)
      signal?.removeEventListener('abort', cancel)
    }
  }

  /** Ending stdin lets the helper release what it holds; killing it would not. */
  async close(): Promise<void> {
    this.open = false
    this.program.stdin.end()
    const lastResort = setTimeout(() => this.program.kill(), EXIT_GRACE_MS)
    await this.program.exited
    clearTimeout(lastResort)
  }

  private abandon(reason: string): void {
    this.lose(new ConnectionLost(reason))
    this.program.kill()
  }

  private lose(lost: ConnectionLost): void {
    this.open = false
    this.lost ??= lost
    for (const { reject } of this.pending.values()) reject(this.lost)
  }

  private write(line: string): void {
    this.program.stdin.write(`${line}\n`)
  }
}
