import { expect, onTestFinished, test } from 'vitest'
import { instantClock } from '../support/clocks.ts'
import { testComputer } from '../support/computer.ts'
import { aWindow } from '../support/sample-windows.ts'
import { standInRuntime } from '../support/stand-in-runtime.ts'
import { rawNodes } from './support/trees.ts'

const [MEDIUM, HIGH] = [0x2000, 0x3000]
/** Enough that the window's pixels are not read too. */
const BUTTONS = ['Save', 'Open', 'Print', 'Copy', 'Undo', 'Help'].map((name) => ({ role: 'button', name }))

/** A stand-in for the helper with one window, whose process and its level a test can replace. */
function oneWindow() {
  const first = aWindow(1, 'ledger')
  const process = { pid: first.app.pid, level: MEDIUM }
  const asked: string[] = []
  const answer = (method: string, { windows = [] }: { windows?: number[] }): object => {
    asked.push(method)
    if (method === 'windows') return { windows: [{ ...first, app: { ...first.app, pid: process.pid } }], foreground: 1 }
    if (method === 'tree') return { nodes: rawNodes(BUTTONS), source: 'uia' }
    return { stopped: false, desktop: 'open', integrity: MEDIUM, windowIntegrity: windows.map(() => process.level) }
  }
  const runtime = standInRuntime((method, args) => ({ result: answer(method, args) }))
  const computer = testComputer({ runtime, clock: instantClock() })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  const observe = async (): Promise<string> => {
    asked.length = 0
    return (await conversation.call({ action: 'observe', window_id: 1 })).text
  }
  return { process, asked, observe }
}

test('a second look asks only for the windows and the tree', async () => {
  const { asked, observe } = oneWindow()
  await observe()
  expect(asked).toContain('conditions')

  expect(await observe()).toContain('button "Save"')
  expect(asked).toEqual(['windows', 'tree'])
})

test('a handle that has passed to an elevated process is refused, each time', async () => {
  const { process, observe } = oneWindow()
  expect(await observe()).toContain('button "Save"')
  Object.assign(process, { pid: process.pid + 1, level: HIGH })

  expect(await observe()).toMatch(/^ELEVATED_TARGET/)
  expect(await observe()).toMatch(/^ELEVATED_TARGET/)
})
