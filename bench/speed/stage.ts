import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Fixture, type FixtureOptions, openFixture } from '../../src/diagnostics/fixture/client.ts'
import { packageRoot } from '../../src/helper/build/package-root.ts'
import type { Runtime, RuntimeOptions, WineDesktop } from '../../src/helper/runtime.ts'
import { createRuntime } from '../../src/helper/runtimes/index.ts'
import type { Computer, ConfigInput } from '../../src/index.ts'
import { createComputer } from '../../src/index.ts'
import type { Figure } from './figures.ts'
import { runtimeOver } from './large-window.ts'

export type Part = (stage: Stage) => Promise<Figure[]>

/** The text of a call in one conversation. A failure throws, so that no figure is of work that was not done. */
export type Call = (args: object) => Promise<string>

/** Folders from outside the project, each with something to compare against. */
export interface Others {
  /** A checkout of an earlier version. */
  readonly earlier?: string | undefined
  readonly python?: string | undefined
  readonly pywinauto?: string | undefined
}

/** On a slow machine the default limit cuts a read short, which would flatter its figures. */
const AMPLE_TIME = { timeoutMs: 60_000 }

/** What one part of the benchmark works with. All that it starts ends with the part. */
export class Stage {
  readonly runtime: Runtime
  private readonly endings: (() => Promise<unknown>)[] = []

  private constructor(
    readonly options: RuntimeOptions,
    readonly folder: string,
    readonly rounds: number,
    readonly signal: AbortSignal,
    readonly others: Others,
  ) {
    this.endings.push(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
    this.runtime = this.own(createRuntime(options))
  }

  static async play(
    part: Part,
    wineDesktop: WineDesktop | undefined,
    rounds: number,
    signal: AbortSignal,
    others: Others = {},
  ): Promise<Figure[]> {
    const dataDir = join(packageRoot(), 'node_modules', '.cache', 'dsh-computer')
    const stage = new Stage(
      { dataDir, wineDesktop },
      await mkdtemp(join(tmpdir(), 'dsh-bench-')),
      rounds,
      signal,
      others,
    )
    try {
      return await part(stage)
    } finally {
      for (const end of stage.endings.toReversed()) await end()
    }
  }

  own<Thing extends { dispose(): Promise<void> }>(thing: Thing): Thing {
    this.endings.push(() => thing.dispose())
    return thing
  }

  async open(options: FixtureOptions): Promise<Fixture> {
    const fixture = await openFixture(this.runtime, options)
    this.endings.push(() => fixture.close())
    return fixture
  }

  computer(runtime = this.runtime, config: ConfigInput = AMPLE_TIME): Computer {
    return this.own(createComputer({ runtime, dataDir: this.folder, config }))
  }

  /** The earlier version's own bundle, helper and bridge, on this desktop. */
  async earlierComputer(): Promise<Computer | undefined> {
    const { earlier } = this.others
    if (earlier === undefined) return undefined
    const bundle: { createComputer: typeof createComputer } = await import(
      pathToFileURL(join(earlier, 'index.js')).href
    )
    const runtime = this.own(runtimeOver(this.options, 'earlier', earlier))
    return this.own(bundle.createComputer({ runtime, dataDir: this.folder, config: AMPLE_TIME }))
  }

  converse(computer = this.computer()): Call {
    const conversation = computer.conversation()
    return async (args) => {
      const { ok, text } = await conversation.call(args, { signal: this.signal })
      if (!ok) throw new Error(`${JSON.stringify(args)} failed: ${text}`)
      return text
    }
  }
}

/** The index on the line of an answer that goes on with this text, such as `button "Save"`. */
export function indexOf(answer: string, element: string): number {
  const index = /\[(\d+)\]/.exec(answer.split('\n').find((line) => line.includes(`] ${element}`)) ?? '')?.[1]
  if (index === undefined) throw new Error(`No ${element} in:\n${answer}`)
  return Number(index)
}

export function demand(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint)
}
