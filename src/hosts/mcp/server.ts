import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type Tool as ListedTool,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio'
import type { Conversation, Tool } from '../../core/api.ts'
import { skill } from '../../desktop/prompts.ts'
import { packageRoot } from '../../helper/build/package-root.ts'
import { type Config, createComputer, toolsFor } from '../../index.ts'
import { systemLanguage } from '../../words/language.ts'
import { type CallRequest, Calls } from './calls.ts'
import { ANSWER_MINUTES, askingBy, type Elicit, showsForms } from './questions.ts'

export interface McpOptions {
  readonly acceptsImages: boolean
  /** False treats every client as one that cannot ask its user. */
  readonly asks: boolean
}

/** Serves one client on stdio, as one conversation, until it leaves or `signal` aborts. Returns the exit code. */
export async function serveMcp(config: Config, options: McpOptions, signal: AbortSignal): Promise<number> {
  signal.throwIfAborted()
  const computer = createComputer({ config })
  const conversation = computer.conversation()
  const transport = new StdioServerTransport()
  const connection = serveStdio(({ era }) => createServer(config, conversation, options, era === 'modern'), {
    transport,
    onerror: (error) => console.error(error.message),
  })
  try {
    if (config.enabled) void computer.warm()
    await new Promise<void>((resolve) => {
      const { onclose } = transport
      transport.onclose = () => resolve(onclose?.())
      signal.addEventListener('abort', () => resolve())
    })
    await connection.close()
  } finally {
    process.stdin.destroy()
    await computer.dispose()
  }
  return 0
}

/**
 * The SDK's `McpServer` would refuse calls that stray from the schema, before they could be normalised.
 * `retries` is for the protocol from 2026-07-28 on, in which a server sends no requests of its own.
 */
function createServer(config: Config, conversation: Conversation, options: McpOptions, retries: boolean): Server {
  const tools = config.enabled ? toolsFor(config) : []
  const { name, version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'))
  const instructions = config.enabled && config.announceToAgent ? skill.content : undefined
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions })
  const calls = new Calls()
  const usual = { acceptsImages: options.acceptsImages, language: systemLanguage() }

  server.setRequestHandler('tools/list', () => ({ tools: tools.map((tool) => listed(tool, config)) }))
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) {
      const known = tools.map(({ name }) => name).join(', ') || 'none'
      const message = `There is no tool named ${params.name}. The tools are: ${known}.`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    }
    const asks = options.asks && showsForms(retries ? declaredIn(mcpReq) : server.getClientCapabilities())
    return calls.serve(requestOf(mcpReq, structuredClone([params.name, params.arguments])), (context, pause) => {
      const asking = asks ? askingBy(retries ? pause : byRequest(mcpReq)) : {}
      return tool.call(conversation, params.arguments, { ...usual, ...context, ...asking })
    })
  })
  return server
}

type McpRequest = ServerContext['mcpReq']

function declaredIn({ envelope }: McpRequest): ClientCapabilities | undefined {
  return (envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY]
}

function requestOf({ _meta, signal, notify, requestState, inputResponses }: McpRequest, what: unknown): CallRequest {
  const progressToken = _meta?.progressToken
  return {
    what,
    signal,
    state: requestState(),
    responses: inputResponses,
    report(report) {
      if (progressToken === undefined) return
      notify({ method: 'notifications/progress', params: { progressToken, ...report } }).catch(() => {})
    },
  }
}

/** A client that fails to show the form has given no answer. */
function byRequest({ send }: McpRequest): Elicit {
  const timeout = ANSWER_MINUTES * 60_000
  return (params, signal) => send({ method: 'elicitation/create', params }, { signal, timeout }).catch(() => undefined)
}

function listed({ name, description, parameters }: Tool, { readOnly }: Config): ListedTool {
  return {
    name,
    description,
    inputSchema: { ...parameters, type: 'object' },
    annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, idempotentHint: false, openWorldHint: true },
  }
}
