import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import type { CallContext, Conversation } from '../../../src/core/api.ts'
import type { Computer, ConfigInput } from '../../../src/index.ts'
import { testComputer } from '../../support/computer.ts'
import { type Site, startSite } from './site.ts'

/** No name but loopback's resolves, so the browser's own services reach nothing. */
export const OFFLINE = [
  '--no-proxy-server',
  '--disable-quic',
  '--host-resolver-rules=MAP 127.0.0.1 127.0.0.1,MAP localhost 127.0.0.1,MAP * ~NOTFOUND',
]

export const testConfig = {
  browser: 'isolated',
  browserHeadless: true,
  browserArgs: OFFLINE,
  timeoutMs: 30_000,
} as const

const newFolder = () => mkdtemp(join(tmpdir(), 'dsh-browser-test-'))
const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 20 })

export async function temporaryFolder(): Promise<string> {
  const folder = await newFolder()
  onTestFinished(() => remove(folder))
  return folder
}

/** Calls the tool as a model does, and finds refs in what it has been told. */
export function agentIn(conversation: Conversation, usual: CallContext = {}) {
  const told: string[] = []
  const call = async (args: unknown, context: CallContext = {}) => {
    const answer = await conversation.browse(args, { ...usual, ...context })
    told.push(answer.text)
    if (process.env.SHOW_ANSWERS) console.log(`> ${JSON.stringify(args)}\n${answer.text}`.slice(0, 1500))
    expect(answer.text.length).toBeLessThanOrEqual(8000)
    return answer
  }
  const text = async (args: unknown, context?: CallContext) => (await call(args, context)).text
  const ok = async (args: unknown, context?: CallContext) => {
    const answer = await call(args, context)
    expect(answer.ok, answer.text).toBe(true)
    return answer.text
  }
  const ref = (label: string): number => {
    const line = told.flatMap((answer) => answer.split('\n')).findLast((other) => other.includes(`] ${label}`))
    expect(line, `no answer has shown ${label}`).toBeDefined()
    return Number(/(\d+)$/.exec(line?.split(`] ${label}`)[0] ?? '')?.[1])
  }
  return { conversation, told, call, text, ok, ref, go: (url: string) => ok({ action: 'navigate', url }) }
}

export type Agent = ReturnType<typeof agentIn>

/** A Computer for one test. */
export async function ownComputer(config: ConfigInput = {}, dataDir?: string) {
  const folder = dataDir ?? (await temporaryFolder())
  const computer = testComputer({ config: { ...testConfig, ...config }, dataDir: folder })
  onTestFinished(() => computer.dispose())
  return { computer, dataDir: folder, agent: agentIn(computer.conversation()) }
}

/** One server for a file, with an empty log in each test. */
export function useSite(): Site {
  const site = {} as Site
  beforeAll(async () => void Object.assign(site, await startSite()))
  beforeEach(() => site.forget())
  afterAll(() => site.close())
  return site
}

/** One browser for a file, and a new conversation in each test. */
export function useAgent(config: () => ConfigInput = () => ({}), context: () => CallContext = () => ({})): Agent {
  const agent = {} as Agent
  let computer: Computer
  let dataDir: string
  beforeAll(async () => {
    dataDir = await newFolder()
    computer = testComputer({ config: { ...testConfig, ...config() }, dataDir })
  })
  beforeEach(() => void Object.assign(agent, agentIn(computer.conversation(), context())))
  afterAll(async () => {
    await computer.dispose()
    await remove(dataDir)
  })
  return agent
}

export function withoutRefs(text: string): string[] {
  return text.replace(/\[\d+\] /g, '').split('\n')
}
