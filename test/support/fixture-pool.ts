import { type Fixture, type FixtureCommands, type FixtureOptions, openFixture, reopenFixture } from './fixture.ts'
import { testRuntime } from './runtime.ts'

export interface LentFixture extends Fixture {
  /** Closes the window. The process may then serve another test. */
  giveBack(): Promise<void>
  /** For a failed test: prints what the app got, and keeps the process from serving another. */
  testify(): Promise<void>
}

/** What these commands do outlasts the page, so the process has to end. */
const LASTING: readonly (keyof FixtureCommands)[] = [
  'freeze',
  'frozenChild',
  'holdClipboard',
  'imitate',
  'shortcut',
  'yieldForeground',
]

const STUCK_MS = 10_000

/** Windowless, and ended with the worker. */
const idle: Fixture[] = []

/**
 * A new page with new controls. Under Wine its process may have served an earlier test, since starting .NET there
 * takes longer than most tests. Windows would not let an old process take the foreground.
 */
export async function borrowFixture(options: FixtureOptions): Promise<LentFixture> {
  const runtime = testRuntime()
  const dismissed = idle.pop()
  const fixture = (dismissed && (await reopen(dismissed, options))) ?? (await openFixture(runtime, options))
  let reusable = runtime.kind === 'wine'
  let givenBack = false
  const send: Fixture['send'] = async (command, args) => {
    if (givenBack) throw new Error('The test that opened this fixture has ended')
    if (LASTING.includes(command)) reusable = false
    return fixture.send(command, args)
  }
  return {
    ...fixture,
    send,
    state: () => send('state'),
    async testify() {
      reusable = false
      const replies = Promise.all([fixture.state(), fixture.send('desktop')])
      const [state, desktop] = (await unlessStuck(fixture, 'tell its state', replies)) ?? []
      if (!state) return
      const story = { ...state, controls: undefined, events: state.events.slice(-20), keys: state.keys.slice(-20) }
      console.warn(`${fixture.title}, window ${fixture.hwnd}, after the failure: ${JSON.stringify([story, desktop])}`)
    },
    async giveBack() {
      givenBack = true
      if (reusable && (await dismiss(fixture))) idle.push(fixture)
      else await fixture.close()
    },
  }
}

/** False if the test has ended the program, or has left it stuck. */
async function dismiss(fixture: Fixture): Promise<boolean> {
  return (await unlessStuck(fixture, 'close its page', fixture.send('dismiss')))?.dismissed === true
}

function reopen(dismissed: Fixture, options: FixtureOptions): Promise<Fixture | undefined> {
  return unlessStuck(dismissed, 'open another page', reopenFixture(dismissed, options))
}

/** Reusing a process only saves time, so one that is stuck is ended, and the next test gets a new one. */
async function unlessStuck<Result>(fixture: Fixture, what: string, work: Promise<Result>): Promise<Result | undefined> {
  let ending: Promise<void> | undefined
  const lastResort = setTimeout(() => {
    console.warn(`${fixture.title} did not ${what}, so its process is ended.`)
    ending = fixture.close()
  }, STUCK_MS)
  const result = await work.catch(() => undefined)
  clearTimeout(lastResort)
  await ending
  return ending ? undefined : result
}
