import type { Answer, Conversation } from '../../../core/api.ts'
import type { ErrorCode } from '../../../core/errors.ts'
import type { Fixture } from '../../fixture/client.ts'
import type { FixtureEvent, FixtureState } from '../../fixture/state.ts'
import { ensure, eventually, Skip } from '../check.ts'
import { withoutScreenText } from '../privacy.ts'

export type Call = { readonly action: string } & Record<string, unknown>
export type Scenarios = Readonly<Record<string, (driver: Driver) => Promise<unknown>>>
type Condition = (state: FixtureState) => unknown

/** Makes calls on one test window. No failure repeats what the window or an answer holds, which may be the user's. */
export class Driver {
  constructor(
    readonly fixture: Fixture,
    private readonly conversation: Conversation,
    private readonly signal: AbortSignal,
  ) {}

  async ok(call: Call): Promise<Answer> {
    const answer = await this.conversation.call(call, { signal: this.signal })
    if (answer.code === 'OCR_UNAVAILABLE') throw new Skip('needs OCR')
    ensure(answer.ok, `${call.action}: ${withoutScreenText(answer.text)}`)
    return answer
  }

  async refuses(code: ErrorCode, call: Call): Promise<void> {
    const answer = await this.conversation.call(call, { signal: this.signal })
    ensure(answer.code === code, `${call.action} gave ${answer.code ?? 'ok'} in place of ${code}`)
  }

  /** The call must make the condition true, in the window's own state. Returns the way that it acted. */
  async causes(call: Call, condition: Condition): Promise<string> {
    ensure(!condition(await this.fixture.state()), `the effect of ${call.action} was there before it`)
    const { text } = await this.ok(call)
    const via = / via=(\w+) dispatch=/.exec(text)?.[1] ?? ''
    await this.until(condition, `${call.action} answered ok${via && ` via ${via}`}, but the window did not get it`)
    return via
  }

  until(condition: Condition, otherwise: string): Promise<void> {
    return eventually(async () => condition(await this.fixture.state()), otherwise)
  }

  /** The answer must hold these texts, which the window is known to have. */
  async tells(call: Call, ...texts: string[]): Promise<void> {
    const { text } = await this.ok(call)
    const missing = texts.find((wanted) => !text.includes(wanted))
    ensure(missing === undefined, `the answer to ${call.action} lacks ${missing}`)
  }
}

/** The window's handlers have logged such an event exactly once. */
export function logged(control: string, event: FixtureEvent['event'], more: Partial<FixtureEvent> = {}): Condition {
  const wanted = Object.entries({ control, event, ...more })
  return ({ events }) =>
    events.filter((entry) => wanted.every(([key, value]) => entry[key as keyof FixtureEvent] === value)).length === 1
}

/** The field's own change handler last saw this value. */
export function field(name: string, value: unknown): Condition {
  return ({ fields }) => fields[name] === value
}
