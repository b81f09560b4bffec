import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, onTestFinished } from 'vitest'
import type { Runtime } from '../../src/helper/runtime.ts'
import { displayEnvironment } from '../../src/helper/runtimes/wine/environment.ts'
import type { ConfigInput } from '../../src/index.ts'
import { testComputer } from '../support/computer.ts'
import type { Fixture } from '../support/fixture.ts'
import { runtimeOptions } from '../support/runtime.ts'
import { watchHelpers } from '../support/watched-runtime.ts'

/** Windows flags all input that a program makes as injected, so there only a person can play the user. */
export const nobodyPlaysTheUser = process.platform === 'win32'

/** Runs xdotool on the test desktop, whose input Wine takes for the user's own. */
export async function user(...command: (string | number)[]): Promise<void> {
  const { wineDesktop } = runtimeOptions()
  if (!wineDesktop) throw new Error('There is no test desktop')
  await promisify(execFile)('xdotool', command.map(String), {
    env: { ...process.env, ...displayEnvironment(wineDesktop) },
  })
}

/** Wine 10 lets go of a sent modifier when a click moves the focus or the pointer, so the canvas is clicked beforehand. */
export async function readyForLongPress(caller: { ok(call: object): Promise<unknown> }, app: Fixture): Promise<void> {
  await caller.ok({ action: 'click', window_id: app.hwnd, target: 'Canvas' })
}

/** A computer with a helper of its own, as another process would have. */
export function ownComputer(base: Runtime, config: ConfigInput = {}) {
  const runtime = watchHelpers(base)
  const computer = testComputer({ runtime, config })
  onTestFinished(() => computer.dispose())
  return { computer, helpers: runtime.helpers, conversation: computer.conversation() }
}

export function longTyping(app: Fixture) {
  return { action: 'type', window_id: app.hwnd, target: 'Customer', text: 'x'.repeat(5000) }
}

/** Holds Shift and the left button for a minute. */
export function longPress(app: Fixture) {
  return { action: 'click', window_id: app.hwnd, target: 'Canvas', modifiers: 'shift', hold_ms: 60_000 }
}

export async function typingHasBegun(app: Fixture): Promise<void> {
  await expect.poll(async () => (await app.state()).characters).toContain('xxx')
}

export async function held(app: Fixture): Promise<string[]> {
  const { modifiersDown, buttonsDown } = await app.state()
  return [...modifiersDown, ...buttonsDown]
}

/** The count that an answer gives must be what the app got. */
export async function expectTypedAsTold(app: Fixture, answer: string): Promise<void> {
  const told = Number(/after (\d+) of 5000 characters/.exec(answer)?.[1])
  expect(told, answer).toBeLessThan(5000)
  await expect.poll(async () => (await app.state()).characters.replace(/[^x]/g, '').length).toBe(told)
}
