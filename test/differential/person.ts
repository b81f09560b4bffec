import type { HelperClient } from '../../src/helper/client.ts'
import { HelperError } from '../../src/helper/helper-error.ts'
import type { InputScript, InputStep, KeySpec, MouseButton, Point } from '../../src/helper/protocol.ts'
import type { App, Layout } from './app.ts'

const PLAIN_KEYS: Record<string, number> = {
  Back: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Ctrl: 17,
  Alt: 18,
  Esc: 27,
  Space: 32,
  F2: 113,
  F4: 115,
}
const EXTENDED_KEYS: Record<string, number> = { End: 35, Home: 36, Left: 37, Up: 38, Right: 39, Down: 40 }
const DOUBLE_CLICK_PIXELS = 8
const MAX_NOTCHES = 30

/**
 * The oracle: a mouse and keyboard, at points that the app itself reports. Of the product it uses only the helper's
 * `input`, and nothing that finds, aims or routes.
 */
export class Person {
  private lastClick: Point | undefined

  private constructor(
    private readonly app: App,
    private readonly helper: HelperClient,
    readonly window: number,
    readonly layout: Layout,
    private readonly doubleClickMs: number,
  ) {}

  /** At a new window, which is in front and has the pointer in its corner. */
  static async sitDown(app: App, helper: HelperClient, layout: Layout): Promise<Person> {
    const window = await app.open(layout)
    await play(helper, { window, steps: [{ kind: 'move', x: 22, y: 120 }] })
    return new Person(app, helper, window, layout, await app.begin())
  }

  async sees(key: string): Promise<string> {
    return (await this.app.state()).shown[key] ?? ''
  }

  async isIn(control: string): Promise<boolean> {
    return (await this.app.state()).active.focus === control
  }

  async click(control: string, part = '', button: MouseButton = 'left', count = 1): Promise<void> {
    const { x, y } = await this.scrollTo(control, part)
    const isSameSpot = this.lastClick && Math.hypot(x - this.lastClick.x, y - this.lastClick.y) < DOUBLE_CLICK_PIXELS
    this.lastClick = { x, y }
    const press: InputStep[] = [
      { kind: 'buttonDown', button },
      { kind: 'buttonUp', button },
    ]
    // Someone who means two single clicks does not make a double click of them.
    const pause: InputStep = { kind: 'pause', ms: isSameSpot ? this.doubleClickMs + 50 : 0 }
    await this.send([pause, { kind: 'move', x, y }, ...Array(count).fill(press).flat()])
  }

  async drag(control: string, fromPart: string, toPart: string): Promise<void> {
    const [from, to] = [await this.app.locate(control, fromPart), await this.app.locate(control, toPart)]
    await this.send([
      { kind: 'move', x: from.x, y: from.y },
      { kind: 'buttonDown', button: 'left' },
      { kind: 'move', x: to.x, y: to.y },
      { kind: 'buttonUp', button: 'left' },
    ])
  }

  /** Clicks unless the focus is there already. */
  async clickInto(control: string): Promise<void> {
    if (!(await this.isIn(control))) await this.click(control)
  }

  /** By Tab where it is the next stop, and otherwise by its label's access key, which passes no other control either. */
  async goTo(control: string): Promise<void> {
    if ((await this.app.state()).active.document === 'Left') await this.click('Right', 'caption')
    if (await this.isIn(control)) return
    const isNext = this.layout.controls[0] === control && (await this.isIn('First'))
    await this.press(isNext ? 'Tab' : `Alt+${await this.app.accessKey(control)}`)
  }

  /** Such as `Ctrl+End Up`. */
  async press(chords: string, times = 1): Promise<void> {
    const once = chords.split(' ').map((chord): InputStep => ({ kind: 'chord', keys: chord.split('+').map(keyNamed) }))
    if (times > 0) await this.send(Array(times).fill(once).flat())
  }

  /** Presses `forward` this many times, or `back` for a negative count. */
  step(count: number, forward: string, back: string): Promise<void> {
    return this.press(count < 0 ? back : forward, Math.abs(count))
  }

  type(text: string): Promise<void> {
    return this.send([{ kind: 'text', text, ms: 0 }])
  }

  /** Selects all with the keys that every text box knows, and types over it. */
  async replace(text: string): Promise<void> {
    await this.press('Ctrl+Home Ctrl+Shift+End')
    await (text === '' ? this.press('Back') : this.type(text))
  }

  /** One notch; 1 is up. */
  async wheel(control: string, notches: number): Promise<void> {
    await this.turnWheel(await this.app.locate(control, ''), notches)
  }

  async scrollTo(control: string, part: string): Promise<Point> {
    for (let notch = 0; notch < MAX_NOTCHES; notch++) {
      const spot = await this.app.locate(control, part)
      if (spot.wheel === 0) return spot
      await this.turnWheel(spot, spot.wheel)
    }
    throw new Error(`${part} of ${control} did not come into view`)
  }

  /** Under Wine, WPF may be told that a resting pointer has left, and then ignores the wheel until it moves. */
  private turnWheel({ x, y }: Point, notches: number): Promise<void> {
    return this.send([
      { kind: 'move', x: x + 1, y },
      { kind: 'move', x, y },
      { kind: 'wheel', notches, horizontal: false },
    ])
  }

  private async send(steps: readonly InputStep[]): Promise<void> {
    await play(this.helper, { window: this.window, steps })
  }
}

/** Under Wine, a late report of where the tool's helper left the X pointer looks like a user's move to this helper. */
async function play(helper: HelperClient, script: InputScript): Promise<void> {
  await helper.request('input', script).catch((error) => {
    const sentNothing =
      error instanceof HelperError && error.details.stoppedBy === 'mouse' && !error.details.possiblySent
    if (!sentNothing || process.platform === 'win32') throw error
    return helper.request('input', script)
  })
}

function keyNamed(name: string): KeySpec {
  const extended = EXTENDED_KEYS[name]
  return extended ? { vk: extended, extended: true } : { vk: PLAIN_KEYS[name] ?? name.toUpperCase().charCodeAt(0) }
}
