import { expect, onTestFinished, test } from 'vitest'
import type { Box, InputStep, RawNode } from '../../src/helper/protocol.ts'
import { contains } from '../../src/view/geometry.ts'
import { instantClock } from '../support/clocks.ts'
import { testComputer } from '../support/computer.ts'
import { aWindow } from '../support/sample-windows.ts'
import { standInRuntime } from '../support/stand-in-runtime.ts'
import { rawNodes } from './support/trees.ts'

interface Control {
  role: string
  name: string
  states?: RawNode['states']
  onClick?(): void
}

const boxAt = (row: number): Box => ({ x: 0, y: row * 10, width: 200, height: 10 })
const status = (): Control => ({ role: 'text', name: 'Ready' })

/** A stand-in for the helper with a window of standard controls, in which a control's pixels follow its name and states. */
async function formWith(...own: Control[]) {
  const controls = [
    ...own,
    ...Array.from({ length: 40 }, (_, at): Control => ({ role: 'button', name: `Other ${at}` })),
  ]
  const window = aWindow(1, 'ledger', { bounds: { x: 0, y: 0, width: 200, height: controls.length * 10 } })
  const reads = { whole: 0 }
  let pressed: Control | undefined
  const looks = (): string[] =>
    controls.map((control) =>
      control.states?.includes('offscreen') ? '' : `${control.name} ${control.states} ${control === pressed}`,
    )
  const tree = (key?: string): RawNode[] => {
    const nodes = rawNodes(
      controls.map(({ onClick: _, ...control }, row) => ({
        ...control,
        hwnd: row + 2,
        framework: 'Win32',
        bounds: boxAt(row),
      })),
    )
    if (key === undefined) reads.whole++
    return key === undefined ? nodes : nodes.filter((node) => node.key === key).map((node) => ({ ...node, depth: 0 }))
  }
  const answer = (
    method: string,
    args: { key?: string; since?: string; holder?: string; steps?: InputStep[] },
  ): object => {
    if (method === 'conditions') return { stopped: false, desktop: 'open', integrity: 0x2000, windowIntegrity: [] }
    if (method === 'windows') return { windows: [window], foreground: window.id }
    if (method === 'tree') return { nodes: tree(args.key), source: 'uia' }
    if (method === 'glance') {
      const earlier: string[] | undefined = args.since ? JSON.parse(args.since) : undefined
      const changed = earlier && looks().flatMap((look, row) => (look === earlier[row] ? [] : boxAt(row)))
      return { hash: JSON.stringify(looks()), changed }
    }
    const [move] = args.steps ?? []
    if (move?.kind === 'move') {
      pressed = controls.find((_, row) => contains(boxAt(row), move))
      pressed?.onClick?.()
    }
    return { holder: args.holder }
  }
  const runtime = standInRuntime((method, args) => ({ result: answer(method, args) }))
  const computer = testComputer({ runtime, clock: instantClock() })
  onTestFinished(() => computer.dispose())
  const conversation = computer.conversation()
  await conversation.call({ action: 'observe', window_id: window.id })
  reads.whole = 0
  const click = (control: Control): object => ({ action: 'click', element_index: controls.indexOf(control) + 1 })
  const batch = async (...steps: object[]): Promise<string> =>
    (await conversation.call({ action: 'batch', steps })).text
  return { reads, click, batch }
}

test('ten clicks read the whole window only before the first and after the last', async () => {
  const label = status()
  const add: Control = {
    role: 'button',
    name: 'Add',
    onClick: () => void Object.assign(label, { name: `${label.name}x` }),
  }
  const { reads, click, batch } = await formWith(label, add)
  const answer = await batch(...Array(10).fill(click(add)))

  expect(answer).toContain('effects: 10 changed')
  expect(answer).toContain('text "Readyxxxxxxxxxx"')
  expect(reads.whole).toBe(2)
})

test.each([
  ['shows in the pixels', [], 'none'],
  ['does not', ['offscreen' as const], 'unknown'],
])("a dead button is not credited with an earlier click's change that %s", async (_, states, effect) => {
  const [label, second] = [status(), { role: 'text', name: 'Empty', states }]
  const save: Control = {
    role: 'button',
    name: 'Save',
    onClick: () => void [Object.assign(label, { name: 'Saved' }), Object.assign(second, { name: 'Full' })],
  }
  const dead: Control = { role: 'button', name: 'Dead' }
  const { click, batch } = await formWith(label, second, save, dead)
  const answer = await batch(click(save), click(dead))

  expect(answer).toMatch(new RegExp(`^1\\. .* effect=changed\\n2\\. .* effect=${effect}$`, 'm'))
  expect(answer).toContain('text "Full"')
})

test('nor is its `expect` met by such a change', async () => {
  const [label, hidden]: Control[] = [status(), { role: 'text', name: 'Empty', states: ['offscreen'] }]
  const save: Control = {
    role: 'button',
    name: 'Save',
    onClick: () => void [Object.assign(label, { name: 'Saved' }), Object.assign(hidden, { name: 'Full' })],
  }
  const dead: Control = { role: 'button', name: 'Dead' }
  const { click, batch } = await formWith(label, hidden, save, dead)

  expect(await batch(click(save), { ...click(dead), expect: 'Full' })).toMatch(/^EXPECTATION_FAILED: step 2 /)
})

test('a click that disables a button, or gives it the name of another, stops the next click there', async () => {
  let removed = 0
  const remove = (): Control => ({ role: 'button', name: 'Remove', onClick: () => void removed++ })
  const [first, second] = [remove(), remove()]
  const lock: Control = {
    role: 'button',
    name: 'Lock',
    onClick: () => void Object.assign(first, { states: ['disabled'] }),
  }
  const [north, south]: Control[] = [
    { role: 'button', name: 'North' },
    { role: 'button', name: 'South', onClick: () => void removed++ },
  ]
  const swap: Control = {
    role: 'button',
    name: 'Swap',
    onClick: () => void [Object.assign(north, { name: 'South' }), Object.assign(south, { name: 'North' })],
  }
  const { click, batch } = await formWith(first, second, lock, north, south, swap)

  expect(await batch(click(lock), click(first))).toMatch(/^DISABLED: step 2 /)
  expect(await batch(click(swap), click(south))).toMatch(/^ELEMENT_UNAVAILABLE: step 2 /)
  expect(removed).toBe(0)
})
