import { onTestFinished } from 'vitest'
import type { InputStep, KeySpec, WindowInfo } from '../../../src/helper/protocol.ts'
import type { ComputerOptions } from '../../../src/index.ts'
import { contains } from '../../../src/view/geometry.ts'
import { instantClock } from '../../support/clocks.ts'
import { testComputer } from '../../support/computer.ts'
import { aWindow } from '../../support/sample-windows.ts'
import { standInRuntime } from '../../support/stand-in-runtime.ts'
import { rawNodes, type Sketch } from './trees.ts'

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] }

/** A control that a test changes as its app would. */
export type Control = Mutable<Sketch> & { onClick?(): void; onType?(text: string, pasted?: boolean): void }
export type LiveWindow = Mutable<WindowInfo> & { controls: Control[]; drawn?: string; highlighted?: boolean }

export const text = (name: string): Control => ({ role: 'text', name })
export const button = (name: string, onClick = () => {}): Control => ({
  role: 'button',
  name,
  can: ['invoke'],
  onClick,
})

export const focusedIn = ({ controls }: LiveWindow) => controls.find(({ states }) => states?.includes('focused'))

const PID = 7
const ROW_HEIGHT = 24

/** The whole tool over a stand-in for the helper, with one app whose windows change as the instant clock goes on. */
export function liveDesktop({ config, dataDir }: ComputerOptions = {}) {
  const clock = instantClock()
  const windows: LiveWindow[] = []
  const timers: { at: number; run(): void }[] = []
  const app = {
    exitCode: undefined as number | undefined,
    onLaunch() {},
    onKeys(_window: LiveWindow, _keys: readonly KeySpec[]) {},
  }
  let lastId = 0

  const after = (ms: number, run: () => void): void => void timers.push({ at: clock.now() + ms, run })
  const every = (ms: number, run: (count: number) => void): void => {
    const start = clock.now()
    const tick = (count: number): void =>
      void timers.push({ at: start + count * ms, run: () => [run(count), tick(count + 1)] })
    tick(1)
  }
  const open = (title: string, controls: Control[], more: Partial<LiveWindow> = {}): LiveWindow => {
    const window = { ...aWindow(++lastId, 'ledger', { title, thread: 1, app: { pid: PID } }), controls, ...more }
    for (const owner of windows) if (owner.id === window.owner) owner.enabled = false
    windows.unshift(window)
    return window
  }
  const close = (window: LiveWindow): void => {
    windows.splice(windows.indexOf(window), 1)
    for (const owner of windows) if (owner.id === window.owner) owner.enabled = true
  }
  const exit = (code: number): void => {
    windows.length = 0
    app.exitCode = code
  }
  const laidOut = ({ controls }: LiveWindow): Control[] =>
    controls.map((control, row) => {
      control.hwnd ??= ++lastId
      control.key ??= `control ${control.hwnd}`
      control.bounds ??= { x: 0, y: row * ROW_HEIGHT, width: 200, height: ROW_HEIGHT }
      return control
    })

  /** As with a real mouse, a click also moves the focus. */
  const play = (window: LiveWindow, steps: InputStep[]): void => {
    let under: Control | undefined
    for (const step of steps) {
      if (step.kind === 'move' || step.kind === 'glide')
        under = laidOut(window).find(({ bounds }) => bounds && contains(bounds, step))
      if (step.kind === 'text') focusedIn(window)?.onType?.(step.text)
      if (step.kind === 'chord') app.onKeys(window, step.keys)
      if (step.kind !== 'buttonUp') continue
      for (const control of window.controls) control.states = control === under ? ['focused'] : []
      under?.onClick?.()
    }
  }

  const answer = (method: string, args): object => {
    for (let due = timers.findIndex(isDue); due >= 0; due = timers.findIndex(isDue)) timers.splice(due, 1)[0].run()
    const window = windows.find(({ id }) => id === args.window)
    const gone = { error: { code: 'WINDOW_NOT_FOUND', message: 'it has closed' } }
    const [front] = windows
    switch (method) {
      case 'conditions':
        return { result: { stopped: false, desktop: 'open', integrity: 0x2000, windowIntegrity: [] } }
      case 'windows':
        return {
          result: {
            windows: windows.map(({ controls, drawn, highlighted, ...info }) => info),
            foreground: front?.id ?? 0,
          },
        }
      case 'tree':
        return window ? { result: { nodes: rawNodes(laidOut(window).map(cutName)), source: 'uia' } } : gone
      case 'text':
        return {
          result: {
            text: front.controls.flatMap(({ key, value, name }) => (key === args.key ? (value ?? name) : []))[0],
          },
        }
      case 'input':
        if (window) play(window, args.steps)
        return window ? { result: {} } : gone
      case 'paste':
        focusedIn(front)?.onType?.(args.content.text, true)
        return { result: { read: true, clipboard: 'restored' } }
      case 'exitCode':
        return { result: { code: app.exitCode } }
      case 'installedApps':
        return { result: { apps: [{ name: 'Ledger', command: 'C:\\Apps\\ledger.exe' }] } }
      case 'launch':
        app.onLaunch()
        return { result: { pid: PID } }
      case 'grab':
        return {
          result: {
            frame: args.window,
            bounds: window?.bounds,
            live: true,
            hash: `${window?.drawn}${window?.highlighted}`,
          },
        }
      case 'compare':
        return { result: front.highlighted ? { share: 0.1, bounds: front.bounds } : { share: 0 } }
      case 'recognize': {
        const { drawn } = windows.find(({ id }) => id === args.frame) ?? {}
        const bounds = { x: 20, y: 200, width: 300, height: 16 }
        return { result: { language: 'en', lines: drawn ? [[{ text: drawn, bounds }]] : [] } }
      }
      default:
        return { result: { holder: args.holder, share: 0, boxes: [], wells: [], signatures: [] } }
    }
  }
  const isDue = ({ at }: { at: number }): boolean => at <= clock.now()
  const cutName = (control: Control): Sketch => ({ ...control, name: control.name?.slice(0, 1000) })

  const runtime = standInRuntime(answer)
  const computer = testComputer({ runtime, clock, dataDir, config: { rememberTargets: false, ...config } })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  const call = async (args: object): Promise<string> => (await conversation.call(args)).text

  return {
    ...{ app, after, every, open, close, exit, call, computer },
    now: clock.now,
    /** Opens the main window, and shows it to the agent. */
    async start(...controls: Control[]) {
      const window = open('Ledger', controls)
      return Object.assign(window, { view: await call({ action: 'observe', window_id: window.id }) })
    },
    click: (target: string, more = {}) => call({ action: 'click', target, ...more }),
    wait: (args: object) => call({ action: 'wait', ...args }),
    batch: (steps: object[], more = {}) => call({ action: 'batch', steps, ...more }),
  }
}
