import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import { onTestFinished } from 'vitest'
import type { Conversation } from '../../src/core/api.ts'
import type { Runtime } from '../../src/helper/runtime.ts'
import type { ConfigInput } from '../../src/index.ts'
import { testComputer } from './computer.ts'

export interface HelperRequest {
  readonly method: string
  timeoutMs: number
  args: Record<string, unknown>
}

/** Returns a result to answer in the helper's place, or nothing to pass the request on, changed or not. */
export type Interceptor = (request: HelperRequest) => Promise<object | undefined> | object | undefined

/** A conversation, for one test, whose requests pass `intercept` on their way to a real helper. */
export function interceptedConversation(runtime: Runtime, intercept: Interceptor, config?: ConfigInput): Conversation {
  const start: Runtime['start'] = async (program, args) => {
    const helper = await runtime.start(program, args)
    const stdin = new PassThrough()
    const stdout = helper.stdout.pipe(new PassThrough())
    const relay = async (): Promise<void> => {
      for await (const line of createInterface({ input: stdin })) {
        const request = JSON.parse(line)
        const result = await intercept(request)
        if (result) stdout.write(`${JSON.stringify({ id: request.id, result })}\n`)
        else helper.stdin.write(`${JSON.stringify(request)}\n`)
      }
    }
    void relay().finally(() => helper.stdin.end())
    return { ...helper, stdin, stdout }
  }
  const computer = testComputer({ runtime: { ...runtime, start }, config })
  onTestFinished(() => computer.dispose())
  return computer.conversation()
}
