import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll } from 'vitest'
import { HelperClient } from '../../../src/helper/client.ts'
import type { Box, InputStep, Point, RawNode } from '../../../src/helper/protocol.ts'
import { createPlatformRuntime } from '../../build/platform.ts'
import { type Probe, startProbe } from '../../runtime/probe.ts'
import { runtimeOptions, testRuntime } from '../../support/runtime.ts'
import type { Session } from '../../support/session.ts'

export interface Scene {
  readonly window: number
  readonly request: HelperClient['request']
  /** From the app's own data. */
  fact(name: string): Promise<string>
  tree(window?: number): Promise<RawNode[]>
  /** The first node with this name, in a new read. */
  node(name: string): Promise<RawNode>
  /** The nodes of all of the app's open menus and lists. */
  popups(): Promise<RawNode[]>
  input(...steps: InputStep[]): Promise<unknown>
  click(point: Point): Promise<unknown>
}

/** The helper itself, and a function that shows one of the scenes in controls-app/fixture/Scenes.cs, in front. */
export function useScenes(): (scene: string) => Promise<Scene> {
  let app: Probe
  let helper: HelperClient
  beforeAll(async () => {
    const dataDir = join(runtimeOptions().dataDir, 'controls-app')
    const sources = fileURLToPath(new URL('controls-app', import.meta.url))
    const runtimes = [createPlatformRuntime({ ...runtimeOptions(), dataDir }, sources), testRuntime()] as const
    app = await startProbe(runtimes[0])
    helper = new HelperClient(runtimes[1], { timeoutMs: 30_000, idleMs: 600_000 })
    return async () => {
      await helper.dispose()
      await Promise.all(runtimes.map((runtime) => runtime.dispose()))
    }
  })
  return async (name) => {
    const window = Number(await app.ask(`show ${name}`))
    await helper.request('window', { window, op: 'activate' })
    const scene: Scene = {
      window,
      request: helper.request.bind(helper),
      fact: app.ask,
      tree: async (id = window) =>
        (await helper.request('tree', { window: id, maxNodes: 900, budgetMs: 20_000 })).nodes,
      node: async (wanted) => named(await scene.tree(), wanted),
      async popups() {
        const { windows } = await helper.request('windows', {})
        const thread = windows.find(({ id }) => id === window)?.thread
        const open = windows.filter((other) => other.kind === 'popup' && other.thread === thread)
        return (await Promise.all(open.map(({ id }) => scene.tree(id)))).flat()
      },
      input: (...steps) => helper.request('input', { window, steps }),
      click: ({ x, y }) =>
        scene.input(
          { kind: 'move', x, y },
          { kind: 'buttonDown', button: 'left' },
          { kind: 'buttonUp', button: 'left' },
        ),
    }
    return scene
  }
}

/** The same for tests of the tool: the session observes each scene, so that later calls go to it. */
export function useObservedScenes(session: Session): (scene: string) => Promise<Scene> {
  const show = useScenes()
  return async (name) => {
    const scene = await show(name)
    await session.ok({ action: 'observe', window_id: scene.window })
    return scene
  }
}

export function named(nodes: readonly RawNode[], name: string): RawNode {
  const node = nodes.find((candidate) => candidate.name === name)
  if (!node) throw new Error(`No ${name} among: ${nodes.map((other) => other.name).join(', ')}`)
  return node
}

export function boundsOf({ bounds, name }: RawNode): Box {
  if (!bounds) throw new Error(`${name} has no bounds`)
  return bounds
}

export function middleOf(node: RawNode): Point {
  const { x, y, width, height } = boundsOf(node)
  return { x: x + (width >> 1), y: y + (height >> 1) }
}

export function handleOf({ key, hwnd = 0 }: RawNode): { key: string; hwnd: number } {
  return { key, hwnd }
}
