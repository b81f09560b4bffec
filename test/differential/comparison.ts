import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { HelperClient } from '../../src/helper/client.ts'
import { AMPLE_TIMEOUT_MS, testComputer } from '../support/computer.ts'
import { testRuntime } from '../support/runtime.ts'
import type { App, Layout, State, Toolkit, Trait } from './app.ts'
import { startApp } from './app.ts'
import { Person } from './person.ts'
import type { Step } from './step.ts'
import { suits, titleOf } from './step.ts'
import { steps } from './steps/index.ts'

/** Each trait is on in one and off in another, and the app is bound in both of the places away from the focus. */
export const variants: readonly (readonly Trait[])[] = [
  [],
  ['bound', 'validating', 'mouse', 'pane'],
  ['bound', 'filtering', 'mdi'],
]

/** Does a step in some way other than the person's. */
export type Rival = (step: Step, window: number) => Promise<string>

export interface Comparison {
  /** The person's, which tests may also use to reach past the tool. */
  readonly helper: HelperClient
  /** Has the person do the steps, and then the rival in a new window. Throws at the first step after which they differ. */
  run(layout: Layout, sequence: readonly Step[], rival?: Rival): Promise<void>
}

/** One app, one tool and one person for a test file. */
export function useComparison(start: () => Promise<App> = startApp): Comparison {
  const runtime = testRuntime()
  const computer = testComputer({ runtime, config: { bindingDelayMs: 0 } })
  const helper = new HelperClient(runtime, { timeoutMs: AMPLE_TIMEOUT_MS, idleMs: 600_000 })
  let app: App
  beforeAll(async () => {
    app = await start()
  })
  afterAll(async () => {
    await Promise.all([computer.dispose(), helper.dispose(), app?.dispose()])
    await runtime.dispose()
  })

  function tool(): Rival {
    const conversation = computer.conversation()
    return async (step, window) => {
      const answer = await conversation.call({ ...step.call, window_id: window })
      expect(answer.code, answer.text).toBe(step.fails)
      return answer.text
    }
  }

  /** The state before, and after with only the events that came between. */
  async function around<Result>(work: () => Promise<Result>): Promise<[State, State, Result]> {
    const before = await app.state()
    const result = await work()
    const after = await app.state()
    return [before, { ...after, events: after.events.slice(before.events.length) }, result]
  }

  return {
    helper,
    async run(layout, sequence, rival = tool()) {
      const prepare = sequence.length === 1 ? sequence[0]?.prepare : undefined
      const person = await Person.sitDown(app, helper, layout)
      await prepare?.(person)
      const expected: [Step, State][] = []
      for (const step of sequence) {
        const [before, after] = await around(() => step.person(person))
        expectDone(step, before, after, `the person's ${titleOf(step)} left ${JSON.stringify(after)}`)
        expected.push([step, after])
      }

      const bystander = await Person.sitDown(app, helper, layout)
      await prepare?.(bystander)
      const answers: string[] = []
      for (const [step, byPerson] of expected) {
        const [before, after, answer] = await around(() => rival(step, bystander.window))
        answers.push(`${titleOf(step)}\n${answer}`)
        const story = answers.join('\n\n')
        expect(comparable(step, after), story).toEqual(comparable(step, byPerson))
        expectDone(step, before, after, story)
      }
    },
  }
}

/** Two runs that both did nothing would be equal too. It also holds the tool's `confirmed` to the app's data. */
function expectDone(step: Step, before: State, after: State, story: string): void {
  const want = typeof step.want === 'function' ? step.want(before.shown) : step.want
  expect(step.pending ? after.shown : after.data, story).toMatchObject(want)
  if (step.focuses) expect(after.active.focus, story).toBe(step.focuses)
  if (step.scrolls) expect(after.scrolled, story).toContain(step.control)
}

/** How far a list has scrolled is no part of it. */
function comparable({ narrowed = [] }: Step, { data, shown, active, events }: State): Omit<State, 'scrolled'> {
  return { data, shown, active, events: narrowed.reduce((left, { keep }) => keep(left), events) }
}

export function canRunHere({ needsWindows }: Step): boolean {
  return needsWindows === undefined || process.platform === 'win32'
}

/** A test for every step, in every variant of the app. */
export function testEveryStep(toolkit: Toolkit): void {
  const comparison = useComparison()
  for (const traits of variants) {
    describe(traits.join(', ') || 'plain', () => {
      for (const step of steps.filter((candidate) => suits(candidate, { toolkit, traits }))) {
        test.runIf(canRunHere(step))(titleOf(step), () =>
          comparison.run({ toolkit, traits, controls: [step.control] }, [step]),
        )
      }
    })
  }
}
