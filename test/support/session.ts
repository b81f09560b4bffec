import { afterAll, afterEach, beforeEach, expect } from 'vitest'
import type { Answer, CallContext, Conversation } from '../../src/core/api.ts'
import type { Runtime } from '../../src/helper/runtime.ts'
import type { Computer, ConfigInput } from '../../src/index.ts'
import { testComputer } from './computer.ts'
import type { Fixture, FixtureOptions } from './fixture.ts'
import { borrowFixture, type LentFixture } from './fixture-pool.ts'
import { testRuntime } from './runtime.ts'

type Call = Record<string, unknown>

export interface Session {
  readonly runtime: Runtime
  readonly computer: Computer
  /** Opens a fixture that is closed after the test. The first also clears the last test's pointer away. */
  open(options?: FixtureOptions): Promise<Fixture>
  /** Opens a fixture and observes it, so that later calls default to its window. */
  start(options?: FixtureOptions): Promise<Fixture & { view: string }>
  call(call: Call, context?: CallContext): Promise<Answer>
  /** The text of a call that must succeed. */
  ok(call: Call): Promise<string>
  /** The text of a call that must fail with this code. */
  fails(code: string, call: Call): Promise<string>
}

/** One real helper for a test file, and a new conversation for each test. */
export function useSession(config?: ConfigInput): Session {
  const runtime = testRuntime()
  const computer = testComputer({ runtime, config })
  const fixtures: LentFixture[] = []
  let conversation: Conversation
  beforeEach(() => {
    conversation = computer.conversation()
  })
  afterEach(async ({ task }) => {
    const lent = fixtures.splice(0)
    if (task.result?.state === 'fail') await Promise.all(lent.map((fixture) => fixture.testify()))
    await Promise.all(lent.map((fixture) => fixture.giveBack()))
  })
  afterAll(async () => {
    await computer.dispose()
    await runtime.dispose()
  })

  const session: Session = {
    runtime,
    computer,
    async open(options) {
      const fixture = await borrowFixture({ parkPointer: fixtures.length === 0, ...options })
      fixtures.push(fixture)
      return fixture
    },
    async start(options) {
      const fixture = await session.open(options)
      return { ...fixture, view: await session.ok({ action: 'observe', window_id: fixture.hwnd }) }
    },
    call: (call, context) => conversation.call(call, context),
    async ok(call) {
      const answer = await session.call(call)
      expect(answer.ok, answer.text).toBe(true)
      return answer.text
    },
    async fails(code, call) {
      const answer = await session.call(call)
      expect(answer.code, answer.text).toBe(code)
      return answer.text
    },
  }
  return session
}

/** The index on the line of an answer that goes on with this text, such as `button "Save"`. */
export function indexOf(answer: string, element: string): number {
  const line = answer.split('\n').find((candidate) => candidate.includes(`] ${element}`))
  const index = /\[(\d+)\]/.exec(line ?? '')?.[1]
  if (index === undefined) throw new Error(`No ${element} in:\n${answer}`)
  return Number(index)
}

/** What the fixture's own handlers logged for one control. */
export async function eventsOf(fixture: Fixture, control: string, event?: string) {
  const { events } = await fixture.state()
  return events.filter((logged) => logged.control === control && (event ?? logged.event) === logged.event)
}
