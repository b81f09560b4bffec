import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { JsonSchemaNode, JsonValue, ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import { isRecord } from '../../core/action.ts'
import { failure } from '../../core/answer.ts'
import type { Answer, Conversation, Progress, Tool } from '../../core/api.ts'
import { FactGatherer } from './card-facts.ts'
import { chooserFor, consentFor } from './consent.ts'
import { servicesFor } from './host-context.ts'
import { createHostModel } from './host-model.ts'
import { modelAcceptsImages, type StoredAnswer, storeAnswer } from './images.ts'
import { callKey } from './web/access/contract.ts'

const storedAnswerSchema: JsonSchemaNode = {
  type: 'object',
  additionalProperties: false,
  required: ['text'],
  properties: {
    text: { type: 'string', description: 'The answer. Print it to read it.' },
    // Open, because later versions of DSH add fields to the reference.
    image: { type: 'object', additionalProperties: true, description: 'A picture, which is shown to you.' },
  },
}

/** Calls that other plugins make have no agent, and share one conversation. */
export type Conversations = (agent: Agent | undefined) => Conversation

/** How far each call has got that is running over rows, by its `callKey`. Its card asks for that. */
export type Runs = Map<string, Progress>

/** Gives each agent one conversation, for all the tools. */
export function conversationsBy(start: () => Conversation): Conversations {
  const started = new WeakMap<object, Conversation>()
  const nobody = {}
  return (agent) => {
    const conversation = started.get(agent ?? nobody) ?? start()
    started.set(agent ?? nobody, conversation)
    return conversation
  }
}

/** It declares no `timeoutMs`: DSH would replace our TIMEOUT, which says whether input was sent, by its own text. */
export function createTool(ctx: Context, tool: Tool, conversationOf: Conversations, runs?: Runs): ToolDefinition {
  const failureImages = new WeakMap<ToolExecution, ContentBlock[]>()
  const hostModel = createHostModel(ctx)
  /** By a call's arguments. In its value they would reach the model's program in code mode, and cost tokens. */
  const gathered = new WeakMap<object, FactGatherer>()
  const factsOf = (args: unknown): JsonValue => (isRecord(args) && gathered.get(args)?.facts) || null
  // DSH asks `presentationMeta` only of a call that succeeded.
  ctx.on('tools/execute', async (exec, next) => {
    const result = await next()
    const meta = result.isError ? factsOf(exec.arguments) : null
    return meta === null ? result : { ...result, meta }
  })

  async function answer(args: unknown, exec: ToolExecution, onReport: FactGatherer['hear']): Promise<Answer> {
    if (exec.agent !== undefined && isSubagent(exec.agent)) {
      return failure('SUBAGENT_DENIED', 'only the main agent may operate the computer')
    }
    const conversation = conversationOf(exec.agent)
    const acceptsImages = await modelAcceptsImages(ctx, exec)
    return tool.call(conversation, args, {
      signal: exec.signal,
      acceptsImages,
      hostModel,
      onReport,
      callId: keyOf(exec),
      onProgress: (progress) => runs?.set(keyOf(exec), progress),
      workspace: exec.agent?.session.header.cwd,
      hostPort: ctx.get('webServer')?.port,
      choose: chooserFor(ctx, exec),
      ...servicesFor(ctx, exec),
      ...consentFor(ctx, exec),
    })
  }

  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters,
    output: {
      schema: storedAnswerSchema,
      render(_args, value) {
        const stored = value as unknown as StoredAnswer
        return [{ type: 'text', text: stored.text }, ...imageBlocks(stored)]
      },
      presentationMeta: factsOf,
    },
    async execute(args, exec) {
      const gatherer = new FactGatherer()
      if (isRecord(args)) gathered.set(args, gatherer)
      const result = await answer(args, exec, gatherer.hear).finally(() => runs?.delete(keyOf(exec)))
      const stored = await storeAnswer(ctx, result)
      if (result.ok) return stored
      failureImages.set(exec, imageBlocks(stored))
      throw new Error(stored.text)
    },
    // An error carries only its message, so the picture of a failed answer is added here.
    finalizeContent: (exec, result) => [...result.content, ...(failureImages.get(exec) ?? [])],
  }
}

function keyOf({ agent, callId }: ToolExecution): string {
  return callKey(agent?.id, callId)
}

function isSubagent({ session: { header } }: Agent): boolean {
  return header.origin === 'subagent' || (header.delegationDepth ?? 0) > 0
}

function imageBlocks({ image }: StoredAnswer): ContentBlock[] {
  return image === undefined ? [] : [{ type: 'image', attachment: image }]
}
