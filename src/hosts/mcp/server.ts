import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type Tool as ListedTool,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js'
import type { Answer, Conversation, Tool } from '../../core/api.ts'
import { skill } from '../../desktop/prompts.ts'
import { packageRoot } from '../../helper/build/package-root.ts'
import { type Config, createComputer, toolsFor } from '../../index.ts'
import { progressReports } from './progress.ts'

/** Well within the minute after which clients give up on a silent request. */
const PROGRESS_INTERVAL_MS = 5000

/** Serves one client on stdio, as one conversation, until it leaves or `signal` aborts. Returns the exit code. */
export async function serveMcp(config: Config, acceptsImages: boolean, signal: AbortSignal): Promise<number> {
  const computer = createComputer({ config })
  const server = createServer(config, computer.conversation(), acceptsImages)
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve
  })
  // The SDK's transport does not notice that its client has gone.
  process.stdin.once('end', () => server.close())
  signal.addEventListener('abort', () => server.close())
  try {
    signal.throwIfAborted()
    await server.connect(new StdioServerTransport())
    if (config.enabled) void computer.warm()
    await closed
  } finally {
    process.stdin.destroy()
    await computer.dispose()
  }
  return 0
}

/** The SDK's `McpServer` would refuse calls that stray from the schema, before they could be normalised. */
function createServer(config: Config, conversation: Conversation, acceptsImages: boolean): Server {
  const tools = config.enabled ? toolsFor(config) : []
  const { name, version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8'))
  const instructions = config.enabled && config.announceToAgent ? skill.content : undefined
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions })
  server.onerror = (error) => console.error(error.message)

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => listed(tool, config)) }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) {
      const known = tools.map(({ name }) => name).join(', ') || 'none'
      throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}. The tools are: ${known}.`)
    }
    const progressToken = params._meta?.progressToken
    const { beat, onProgress } = progressReports((report) => {
      if (progressToken === undefined) return
      sendNotification({ method: 'notifications/progress', params: { progressToken, ...report } }).catch(() => {})
    })
    const heartbeat = setInterval(beat, PROGRESS_INTERVAL_MS)
    try {
      return resultOf(await tool.call(conversation, params.arguments, { signal, onProgress, acceptsImages }))
    } finally {
      clearInterval(heartbeat)
    }
  })
  return server
}

function listed({ name, description, parameters }: Tool, { readOnly }: Config): ListedTool {
  return {
    name,
    description,
    inputSchema: { ...parameters, type: 'object' },
    annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, idempotentHint: false, openWorldHint: true },
  }
}

function resultOf({ ok, text, image }: Answer): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text }]
  if (image)
    content.push({ type: 'image', data: Buffer.from(image.data).toString('base64'), mimeType: image.mediaType })
  return { content, isError: !ok }
}
