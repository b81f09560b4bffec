// A stand-in for DSH 0.1.5 to 0.2, which cannot be installed here. It has the real registries of 0.1.0-rc.8, and what
// has changed since is written after DSH's later source. The plugin and its core are real; the helper is scripted.

import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import type { Clock } from '../../../src/core/clock.ts'
import * as plugin from '../../../src/hosts/dsh/plugin.ts'
import * as core from '../../../src/index.ts'
import { instantClock } from '../../support/clocks.ts'
import { standInRuntime } from '../../support/stand-in-runtime.ts'
import { type Screen, scriptedHelper } from '../../unit/support/scripted-desktop.ts'
import { node } from '../../unit/support/trees.ts'
import { agentOn, createHost } from '../support/in-process.ts'
import { StandInConnection } from './connection.ts'

const bounds = { x: 10, y: 40, width: 80, height: 24 }
const saveButton = () => node('button', 'Save', { can: ['invoke'], bounds })
export const orders = (): Screen => ({
  title: 'Orders',
  tops: [saveButton()],
  next: [saveButton(), node('text', 'Saved 1 order')],
})

export interface LaterOptions {
  readonly config?: object
  readonly services?: Record<string, unknown>
  readonly screen?: Screen
  /** Answers these methods of the helper in place of the screen. */
  readonly helper?: Record<string, (args) => object>
  readonly clock?: Clock
}

export async function loadOnLaterDsh({
  config,
  services = {},
  screen = orders(),
  helper = {},
  clock,
}: LaterOptions = {}) {
  const home = await mkdtemp(join(tmpdir(), 'dsh-later-'))
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 5 }))
  const scripted = scriptedHelper(screen)
  const answers = { status: () => ({}), ...helper }
  const runtime = standInRuntime((method, args) => ({ result: answers[method]?.(args) ?? scripted(method, args) }))
  if (vi.isMockFunction(core.createComputer)) vi.mocked(core.createComputer).mockRestore()
  const { createComputer } = core
  const creating = vi
    .spyOn(core, 'createComputer')
    .mockImplementation((options) => createComputer({ ...options, runtime, clock: clock ?? instantClock() }))
  const warnings: string[] = []
  const warning = vi.spyOn(console, 'warn').mockImplementation((message) => warnings.push(message))
  onTestFinished(() => {
    creating.mockRestore()
    warning.mockRestore()
  })

  const host = await createHost({ toolMode: 'codeRuntime' in services ? 'both' : 'native' })
  const dshHomePath = (...segments: string[]) => join(home, ...segments)
  for (const [name, service] of Object.entries({ dshHomePath, ...services })) host.ctx.provide(name, service)
  await host.ctx.plugin(StandInConnection)
  const fiber = await host.ctx.plugin(plugin, { allowApps: ['*'], timeoutMs: 60_000, ...config })
  await vi.waitUntil(() => host.ctx.get('connection').routes.has('/api/dsh-computer/tools'), { timeout: 30_000 })

  const agent = agentOn('vision')
  Object.assign(agent.session, { append() {} })
  return {
    ...host,
    fiber,
    warnings,
    agent,
    /** What the model reads. */
    async answer(args: object, name = 'computer'): Promise<string> {
      return (await host.call(args, { agent, name })).content[0].text
    },
  }
}
