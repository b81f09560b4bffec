import type { Context } from '@deepseek-ai/cordis'
import * as z from 'zod'
import { LANGUAGES, type Language, type Translate, translator } from '../../words/index.ts'
import { systemLanguage } from '../../words/language.ts'
import { openTransport, type Transport } from './page-transport.ts'
import { describeError, withService } from './services.ts'
import type { Endpoints, RpcResult } from './web/contract.ts'

export interface Handler<Payload, Value> {
  readonly schema: z.ZodType<Payload>
  /** The message of a rejection goes to the page. The signal aborts when the page withdraws its request. */
  answer(payload: Payload, signal: AbortSignal): Promise<Value>
}

/** What answers these endpoints. */
export type Handlers<Name extends keyof Endpoints> = {
  [Each in Name]: Handler<Endpoints[Each]['payload'], Endpoints[Each]['value']>
}

/** The host's side of the half that runs in DSH's page. In a profile with no page, nobody asks. */
export class Page {
  private readonly handlers = new Map<string, Handler<unknown, unknown>>()
  private transport: Transport | undefined
  private spoken: Language | undefined

  constructor(ctx: Context) {
    this.serve<'language'>({
      language: {
        schema: z.strictObject({ language: z.enum(LANGUAGES) }),
        answer: async ({ language }) => {
          this.spoken = language
          return {}
        },
      },
    })
    withService(ctx, 'connection', (child) => {
      const transport = openTransport(child, (...request) => this.answer(...request))
      child.effect(() => {
        this.transport = transport
        return () => {
          this.transport = undefined
        }
      })
      for (const endpoint of this.handlers.keys()) transport.add(endpoint)
    })
  }

  /** That of the page which spoke last, or the system's until one has. */
  get language(): Language {
    return this.spoken ?? systemLanguage()
  }

  readonly t: Translate = (label, blanks) => translator(this.language)(label, blanks)

  /** Answers these endpoints from now on, in place of whatever answered them before. */
  serve<Name extends keyof Endpoints>(handlers: Handlers<Name>): void {
    for (const [endpoint, handler] of Object.entries<Handler<unknown, unknown>>(handlers)) {
      if (!this.handlers.has(endpoint)) this.transport?.add(endpoint)
      this.handlers.set(endpoint, handler)
    }
  }

  private async answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<RpcResult> {
    const handler = this.handlers.get(endpoint)
    if (handler === undefined) return badRequest(`there is no endpoint ${JSON.stringify(endpoint)}`)
    const parsed = handler.schema.safeParse(payload)
    if (!parsed.success) return badRequest(z.prettifyError(parsed.error))
    try {
      return { ok: true, value: await handler.answer(parsed.data, signal) }
    } catch (error) {
      return { ok: false, error: { code: 'internal', message: describeError(error), details: {} } }
    }
  }
}

function badRequest(message: string): RpcResult {
  return { ok: false, error: { code: 'bad-request', message, details: { issues: [] } } }
}
