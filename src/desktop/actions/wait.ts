import { atMostOne, exactlyOne } from '../../core/action.ts'
import type { Outcome } from '../../core/answer.ts'
import { invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { isDialog, windowLabel } from '../../view/lines.ts'
import { says } from '../../view/mentions.ts'
import { opaquePart } from '../../view/opaque.ts'
import { quote } from '../../view/quote.ts'
import { findWindow, isOfApp, normalWindows, windowsOfApp } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { elementFields } from '../call/fields.ts'
import { toScreenRegion } from '../find/coordinates.ts'
import type { WindowChoice } from '../find/window.ts'
import { chooseWindow } from '../find/window.ts'
import { subjectOfWindow } from '../permit.ts'
import { showsSplash } from '../profiles/index.ts'
import type { Memory } from '../read/memory.ts'
import type { Scene } from '../read/scene.ts'
import { isDrawn } from '../read/scene.ts'
import type { Finding } from '../verify/conditions.ts'
import { conditionOf } from '../verify/conditions.ts'
import type { PixelWatch, Snapshot } from '../verify/snapshot.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { withPicture } from './observe.ts'

const DEFAULT_TIMEOUT_MS = 10_000
const LOOK_INTERVAL_MS = 100

const waitFields = [
  ...elementFields,
  'until',
  'text',
  'ocr',
  'region',
  'space',
  'threshold',
  'screenshot',
  'timeout_ms',
  'delay_ms',
] as const
type WaitArgs = Fields<(typeof waitFields)[number]>
type Watcher = Uses<'reader' | 'finder' | 'camera'>

export const wait = defineAction({
  name: 'wait',
  summary:
    'Waits `until` text or an element is there or gone, or a window opens, changes or is idle; `delay_ms` alone just waits.',
  changes: false,
  optional: waitFields,
  check(given) {
    const args = { ...given, text: given.text || undefined }
    const until = untilOf(args)
    if (until === undefined && args.delay_ms === undefined)
      throw invalid('until', 'it is required, unless delay_ms is given')
    if ((args.region || args.threshold) && until !== 'change')
      throw invalid('until', 'region and threshold go with change')
    if (until === 'text') exactlyOne(args, 'text')
    if (until === 'element') exactlyOne(args, 'target', 'element_index', 'text')
    if (until === 'gone') atMostOne(args, 'target', 'element_index', 'text')
  },
  async run(context, given) {
    const { gateway, timer } = context
    // A bare delay asks nothing of the helper, but one must be running to hear the stop key.
    await gateway.ask('conditions', { windows: [] })
    const args = { ...given, text: given.text || undefined }
    await timer.pause(args.delay_ms ?? 0)
    const until = untilOf(args)
    const awaiting = until === 'window' ? awaitWindow : awaitInWindow
    const outcome =
      until === undefined ? { lines: [`ok wait ${args.delay_ms} ms`] } : await awaiting(context, { ...args, until })
    return args.screenshot ? withPicture(context, outcome) : outcome
  },
})

function untilOf({ until, text, target, element_index }: WaitArgs): WaitArgs['until'] {
  return until ?? (text !== undefined ? 'text' : (target ?? element_index) !== undefined ? 'element' : undefined)
}

function expired(args: WaitArgs, lines: readonly string[], instead = ''): ToolError {
  const subject = args.text ?? args.target ?? args.app
  const timeout = args.timeout_ms ?? DEFAULT_TIMEOUT_MS
  return new ToolError(
    'EXPECTATION_FAILED',
    `waiting until ${args.until}${subject ? ` ${quote(subject)}` : ''} ended after ${timeout} ms${instead}`,
    {
      next: `decide from the present state below, or ${repeatStep({ timeout_ms: Math.min(600_000, Math.max(DEFAULT_TIMEOUT_MS, timeout * 2)) })}`,
      lines,
    },
  )
}

async function awaitWindow(
  { reader, reporter, memory, crashes, timer }: Uses<'reader' | 'reporter' | 'memory' | 'crashes' | 'timer'>,
  args: WaitArgs,
): Promise<Outcome> {
  // A window may have opened since the last call, so "new" is measured from there.
  const known = memory.desktop.windows.length > 0 ? memory.desktop : await reader.desktop()
  const { launched, inUse } = memory.timeline
  const name = args.text ?? args.target ?? args.app
  const isNamed = (name ?? args.pid ?? args.window_id) !== undefined
  const look = async (): Promise<Scene | undefined> => {
    const desktop = await reader.desktop()
    if (inUse && !isNamed) await crashes.requireNone(inUse, desktop, args)
    const fitting = windowsCalled(desktop, name).filter(
      ({ id, app }) => (args.pid ?? app.pid) === app.pid && (args.window_id ?? id) === id,
    )
    const fresh = fitting.filter(({ id }) => !findWindow(known, id))
    const ofLaunch = fitting.filter(
      ({ id, app }) =>
        id === launched?.id || (launched && !findWindow(desktop, launched.id) && app.pid === launched.app.pid),
    )
    for (const window of new Set([...fresh, ...(isNamed ? fitting : ofLaunch)])) {
      const scene = await unless(['WINDOW_NOT_FOUND'], reader.scene(desktop, window))
      // A progress window that an action opens looks like a splash screen, and may be just what is awaited.
      const isCalled =
        args.window_id !== undefined || (!window.frameless && name !== undefined && says(window.title, name))
      const mayBeSplash = !isDialog(window) && !isCalled
      if (scene && !(mayBeSplash && showsSplash(window, scene.elements))) return scene
    }
    return undefined
  }
  const scene = await timer.poll(args.timeout_ms ?? DEFAULT_TIMEOUT_MS, look, LOOK_INTERVAL_MS)
  if (!scene) throw expired(args, normalWindows(memory.desktop).map(windowLabel))
  memory.use(scene.window)
  memory.timeline.launched = undefined
  return {
    lines: [`ok wait: ${windowLabel(scene.window)} is open`, ...(await reporter.view(scene)).slice(1)],
  }
}

/** A window with the title "Not saved" is not the one called "Saved". */
function windowsCalled(desktop: Desktop, name: string | undefined): WindowInfo[] {
  if (name === undefined) return normalWindows(desktop)
  return windowsOfApp(desktop, name).filter(
    (window) =>
      window.kind !== 'normal' || isOfApp(window, name) || says(window.app.name, name) || says(window.title, name),
  )
}

async function awaitInWindow(
  context: Watcher &
    Uses<'observer' | 'screenText' | 'crashes' | 'reporter' | 'memory' | 'permission' | 'timer' | 'batch'>,
  args: WaitArgs,
): Promise<Outcome> {
  const { reader, observer, crashes, reporter, memory, permission, timer, batch } = context
  const desktop = await reader.desktop()
  const indexed = args.element_index === undefined ? undefined : memory.indices.lookup(args.element_index)
  if (args.element_index !== undefined && !indexed)
    throw new ToolError('ELEMENT_UNAVAILABLE', `element ${args.element_index} is not known`)
  const choice = subjectWindow(memory, desktop, indexed ? { ...args, window_id: indexed.window } : args)
  if (!choice) return { lines: ['ok wait: the window is gone'] }
  // A dialog that opened just before the wait is as new to the agent as one that opens during it.
  const surprise = choice.beneath && memory.baseline(choice.beneath.id) && !memory.baseline(choice.window.id)?.shown
  const window = (surprise && choice.beneath) || choice.window
  const before = { ...desktop, windows: desktop.windows.filter(({ id }) => !surprise || id !== choice.window.id) }
  await permission.require(subjectOfWindow(window))
  memory.use(window)

  const condition = conditionOf(context, args, window)
  const pixelWatch = await watchPixels(context, args, desktop, window)
  let last: Snapshot | undefined
  let finding: Finding = {}
  const look = async (): Promise<true | undefined> => {
    // A busy app is what waiting is for.
    last = await unless(['TIMEOUT'], observer.snapshot(before, [window], pixelWatch))
    if (!last) return undefined
    await crashes.requireNone(window, last.desktop, args)
    for (const scene of last.scenes)
      if (scene.window.id === window.id && !memory.baseline(window.id)) memory.remember(scene, false)
    finding = await condition(last)
    return finding.met !== undefined || (last.opened.some(isDialog) && args.until !== 'idle') || undefined
  }
  await timer.poll(args.timeout_ms ?? DEFAULT_TIMEOUT_MS, look, LOOK_INTERVAL_MS)
  const { met, instead = '', notes = [] } = finding
  const dialog = last?.opened.find(isDialog)
  if (batch) {
    batch.touched.set(window.id, window)
    if (dialog) batch.dialog = { window: dialog, expected: met !== undefined }
  }
  const changes = async (): Promise<string[]> => (last && !batch ? reporter.changes(last, window.id) : [])
  if (met !== undefined) return { lines: [`ok wait: ${met}`, ...notes, ...(await changes())] }
  if (dialog)
    throw new ToolError('EXPECTATION_FAILED', `${windowLabel(dialog)} opened during the wait${instead}`, {
      next: 'answer the dialog',
      lines: await changes(),
    })
  if (!last) throw expired(args, [`${windowLabel(window)} is not responding`])
  const [scene] = last.scenes
  throw expired(args, [...notes, ...(scene && !batch ? await reporter.view(scene) : await changes())], instead)
}

async function watchPixels(
  { reader, finder, camera }: Watcher,
  args: WaitArgs,
  desktop: Desktop,
  window: WindowInfo,
): Promise<PixelWatch | undefined> {
  if (args.until !== 'change' && args.until !== 'idle') return undefined
  const region = args.region && toScreenRegion(finder.seen, desktop, window, args.region, args.space)
  if (region || args.threshold) return { frame: await camera.grab({ desktop, window }, false), region }
  const scene = await unless(['TIMEOUT'], reader.scene(desktop, window))
  const part = scene && !isDrawn(scene) ? opaquePart(window, scene.elements) : undefined
  const frame = scene && (isDrawn(scene) || part) ? await camera.grabQuietly(scene) : undefined
  return frame && { frame, region: part }
}

/** Undefined when it is gone, and that is what was awaited. */
function subjectWindow(memory: Memory, desktop: Desktop, args: WaitArgs): WindowChoice | undefined {
  try {
    return chooseWindow(memory, desktop, args)
  } catch (error) {
    const closed = error instanceof ToolError && ['WINDOW_NOT_FOUND', 'APP_NOT_FOUND'].includes(error.code)
    const wasKnown = memory.windowChain.length > 0 || (args.app ?? args.pid ?? args.window_id) !== undefined
    if (closed && wasKnown && args.until === 'gone') return undefined
    throw error
  }
}
