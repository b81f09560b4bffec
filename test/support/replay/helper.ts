import type { Clock } from '../../../src/core/clock.ts'
import type { WindowInfo } from '../../../src/helper/protocol.ts'
import type { RecordedNode, Recording } from '../../../src/helper/recording.ts'
import type { Runtime } from '../../../src/helper/runtime.ts'
import type { ConfigInput } from '../../../src/index.ts'
import { instantClock } from '../clocks.ts'
import { testComputer } from '../computer.ts'
import { standInRuntime } from '../stand-in-runtime.ts'
import { pattern, ReplayedApp } from './app.ts'
import { controlChildren, nodesOf, patternsOf, readTree } from './nodes.ts'

/** Answers one method of the helper. What it throws is the helper's failure, with the `code` that it has. */
// biome-ignore lint/suspicious/noExplicitAny: each method has arguments of its own
type Handler = (args: any) => object | undefined

export interface ReplayOptions {
  /** What the recording does not say of its window, such as `app`. */
  readonly window?: Partial<WindowInfo>
  readonly config?: ConfigInput
  /** Come before the stand-in's own. One that returns nothing leaves the request to that. */
  readonly methods?: Record<string, Handler>
}

const ROWS = ['ListItem', 'DataItem', 'TreeItem']

/** The whole tool over a stand-in for the helper, whose one app shows a recorded tree in window 1. */
export function startReplay(tree: Recording, { window, config, methods = {} }: ReplayOptions = {}) {
  const clock = instantClock()
  const app = new ReplayedApp()
  const { info } = app.open(tree, window)
  const timeline = timelineOf(clock)
  const own = handlersFor(app)
  const runtime = runtimeOf((method, args) => {
    timeline.runDue()
    const handle = (handlers: Record<string, Handler>) => handlers[method]?.(args)
    if (!own[method] && !methods[method]) fail('PATTERN_UNAVAILABLE', `a recording cannot answer ${method}`)
    return handle(methods) ?? handle(own) ?? {}
  })
  const computer = testComputer({ runtime, clock, config: { rememberTargets: false, ...config } })
  const conversation = computer.conversation()
  let isNamed = false
  const answer = (args: object) => {
    const where = isNamed ? {} : { window_id: info.id }
    isNamed = true
    return conversation.call({ ...where, ...args })
  }
  return {
    ...{ app, computer, runtime, answer, now: clock.now, after: timeline.after },
    /** The answer's text. The first call goes to window 1 unless it says otherwise. */
    call: async (args: object): Promise<string> => (await answer(args)).text,
    dispose: () => computer.dispose(),
  }
}

function timelineOf(clock: Clock) {
  let timers: { at: number; run(): void }[] = []
  return {
    after: (ms: number, run: () => void): void => void timers.push({ at: clock.now() + ms, run }),
    runDue(): void {
      const due = timers.filter(({ at }) => at <= clock.now())
      timers = timers.filter((timer) => !due.includes(timer))
      for (const { run } of due) run()
    },
  }
}

function fail(code: string, message: string): never {
  throw Object.assign(new Error(message), { code })
}

function handlersFor(app: ReplayedApp): Record<string, Handler> {
  const windowOf = (id: number) =>
    app.windows.find(({ info }) => info.id === id) ?? fail('WINDOW_NOT_FOUND', 'it has closed')
  const nodeOf = (key: string) => app.byKey(key) ?? fail('ELEMENT_UNAVAILABLE', 'the element has gone')
  const nothing = () => undefined
  return {
    ...{ listen: nothing, leaveDesktop: nothing, release: nothing, glance: nothing, exitCode: nothing },
    stayAwake: nothing,
    takeDesktop: ({ holder }) => ({ holder }),
    conditions: () => ({ stopped: false, desktop: 'open', integrity: 0x2000, windowIntegrity: [] }),
    windows: () => ({
      windows: app.windows.map(({ info }) => info),
      foreground: app.windows.find(({ info }) => info.kind !== 'popup')?.info.id ?? 0,
    }),
    window({ window, op }) {
      const found = windowOf(window)
      app.close(found.tree)
      if (op !== 'close') app.windows.unshift({ ...found, info: { ...found.info, minimized: op === 'minimize' } })
    },
    tree({ window, key, maxNodes }) {
      const found = windowOf(window)
      app.layOut(found)
      return { nodes: readTree(key === undefined ? found.tree : nodeOf(key), app.keyOf, maxNodes), source: 'uia' }
    },
    text: ({ key, limit }) => ({ text: wholeText(nodeOf(key)).slice(0, limit) }),
    rows({ key, offset, limit }) {
      const all = nodesOf(nodeOf(key))
      const rows = all.filter(({ ControlType = '' }) => ROWS.includes(ControlType))
      const headers = all.filter(({ ControlType }) => ControlType === 'HeaderItem').map(({ Name = '' }) => Name)
      return { total: rows.length, headers, rows: rows.slice(offset, offset + limit).map(cellsOf) }
    },
    clickPoint({ key, x, y, part }) {
      if (part) return {}
      const node = nodeOf(key)
      const inner = app.aimAt(node, { x, y })
      const isFilled = inner && String(inner.BoundingRectangle) === String(node.BoundingRectangle)
      return isFilled && ROWS.includes(node.ControlType ?? '') ? { cover: app.keyOf(inner) } : { x, y }
    },
    input({ window, steps }) {
      windowOf(window)
      app.play(steps)
    },
    paste({ content }) {
      app.enter(content.text ?? '', app.pasted)
      return { read: true, clipboard: 'restored' }
    },
    control({ hwnd, op }) {
      const node = app.nodes.find(({ NativeWindowHandle }) => NativeWindowHandle === hwnd)
      if (op === 'focus' && node) app.focus(node)
      else if (op === 'selectAll') app.selectAll()
      else fail('PATTERN_UNAVAILABLE', `a recording cannot ${op}`)
    },
    pattern({ key, op, number }) {
      const node = nodeOf(key)
      if (op === 'focus') app.focus(node)
      else if (op === 'select') app.select(node)
      else if (op === 'scrollIntoView') app.scrollIntoView(node)
      else if (op === 'setRange') Object.assign(pattern(node, 'RangeValue') ?? {}, { Value: number })
      else fail('PATTERN_UNAVAILABLE', `a recording cannot ${op}`)
      return { returned: true }
    },
    grab: () => fail('SCREENSHOT_UNAVAILABLE', 'a recording has no pixels'),
  }
}

/** A tree that a test writes may give the Text pattern a `Text`. */
function wholeText(node: RecordedNode): string {
  const { Text, Value } = patternsOf(node)
  return String(Text?.Text ?? Value?.Value ?? node.Name ?? '')
}

function cellsOf(row: RecordedNode): string[] {
  const cells = controlChildren(row).filter(({ ControlType = '' }) => !['Image', ...ROWS].includes(ControlType))
  const texts = cells.map(wholeText)
  return row.Name && !texts.includes(row.Name) ? [row.Name, ...texts] : texts
}

function runtimeOf(answer: (method: string, args: object) => object): Runtime {
  const reply = (method: string, args: object): object => {
    try {
      return { result: answer(method, args) }
    } catch (error) {
      return { code: error.code ?? 'INTERNAL', message: error.message, possiblySent: false, exiting: false }
    }
  }
  return standInRuntime(reply)
}
