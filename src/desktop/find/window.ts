import { callStep, invalid, repeatStep, ToolError } from '../../core/errors.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { isOfProcess } from '../../view/launching.ts'
import { windowLabel, windowLine } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { blockingDialog, findWindow, normalWindows, owns, windowsOfApp } from '../../view/windows.ts'
import type { WindowArgs } from '../call/fields.ts'
import type { Memory } from '../read/memory.ts'

export interface WindowChoice {
  readonly window: WindowInfo
  /** Set when `window` is a dialog on top of the one that the call named. */
  readonly beneath?: WindowInfo
}

export function namesWindow({ app, pid, window_id }: WindowArgs): boolean {
  return app !== undefined || pid !== undefined || window_id !== undefined
}

export function namesScreen({ app }: WindowArgs): boolean {
  return app !== undefined && fold(app).trim() === 'screen'
}

/** The window that a call means. Only `window_id` stays on a window that has a dialog on top of it. */
export function chooseWindow(memory: Memory, desktop: Desktop, args: WindowArgs): WindowChoice {
  const named = namedWindow(memory, desktop, args)
  // Giving the foreground back to the user does not leave a dialog that the agent works in.
  const inUse = [desktop.foreground, ...(desktop.setAside ?? [])].flatMap((id) => findWindow(desktop, id) ?? [])
  const onTop =
    blockingDialog(desktop, named) ?? inUse.find((front) => front.kind === 'normal' && owns(desktop, named, front))
  return onTop && args.window_id === undefined ? { window: onTop, beneath: named } : { window: named }
}

/** Whether a window is one of those that the call names, or a dialog of one. */
export function fitsCall(desktop: Desktop, window: WindowInfo, args: WindowArgs): boolean {
  return (
    !namesWindow(args) ||
    matching(desktop, args).some((other) => other.id === window.id || owns(desktop, other, window))
  )
}

function matching(desktop: Desktop, { app, pid, window_id }: WindowArgs): WindowInfo[] {
  const all = window_id === undefined ? normalWindows(desktop) : desktop.windows
  // Both an id and a title may be given, and the title may have changed since.
  const named = app === undefined || window_id !== undefined ? all : windowsOfApp(desktop, app)
  return named.filter((window) => (window_id ?? window.id) === window.id && (pid ?? window.app.pid) === window.app.pid)
}

function namedWindow(memory: Memory, desktop: Desktop, args: WindowArgs): WindowInfo {
  if (namesScreen(args)) throw invalid('app', '"screen" can only be captured, or pointed at with x and y')
  const recent = memory.windowChain.flatMap((id) => findWindow(desktop, id) ?? [])
  if (!namesWindow(args)) {
    if (recent[0]) return recent[0]
    const heir = heirOfSplash(memory, desktop)
    if (heir) return heir
    const why = memory.windowChain.length > 0 ? 'the window last used has closed' : 'no window has been named yet'
    throw new ToolError('WINDOW_NOT_FOUND', why, { lines: candidates(desktop, normalWindows(desktop)) })
  }
  const found = matching(desktop, args)
  const mains = found.filter((window) => !found.some((other) => isAbove(desktop, window, other)))
  const chosen = mains.length === 1 ? mains[0] : recent.find((window) => mains.includes(window))
  if (chosen) return chosen
  throw mains.length === 0 ? notFound(desktop, args) : ambiguous(desktop, mains)
}

/** A window that was launched, and closed before anything was sent to it, has made way for its app's new window. */
function heirOfSplash(memory: Memory, desktop: Desktop): WindowInfo | undefined {
  const { launched } = memory.timeline
  const then =
    launched && launched.id === memory.windowChain[0] ? memory.baseline(launched.id)?.scene.desktop : undefined
  if (!launched || !then) return undefined
  const heirs = normalWindows(desktop).filter(
    (window) =>
      isOfProcess(window, launched.app.pid) && !findWindow(then, window.id) && !findWindow(desktop, window.owner),
  )
  return heirs.length === 1 ? heirs[0] : undefined
}

function isAbove(desktop: Desktop, dialog: WindowInfo, window: WindowInfo): boolean {
  return owns(desktop, window, dialog) || blockingDialog(desktop, window) === dialog
}

function notFound(desktop: Desktop, { app, pid, window_id }: WindowArgs): ToolError {
  const lines = candidates(desktop, normalWindows(desktop))
  if (window_id !== undefined) {
    const window = findWindow(desktop, window_id)
    if (window) return invalid('pid and window_id', `${windowLabel(window)} belongs to pid ${window.app.pid}`)
    return new ToolError('WINDOW_NOT_FOUND', `there is no window ${window_id}`, { lines })
  }
  if (app === undefined || pid !== undefined)
    return new ToolError('APP_NOT_FOUND', `pid ${pid} has no such window`, { lines })
  const next = `${callStep({ action: 'launch', app })}, then repeat; or name one of the open windows`
  return new ToolError('APP_NOT_FOUND', `no open window matches ${quote(app)}`, { next, lines })
}

function ambiguous(desktop: Desktop, windows: readonly WindowInfo[]): ToolError {
  return new ToolError('AMBIGUOUS_APP', `${windows.length} windows match`, {
    next: `${repeatStep({ window_id: windows[0]?.id, app: null })} or another candidate`,
    lines: candidates(desktop, windows),
  })
}

function candidates(desktop: Desktop, windows: readonly WindowInfo[]): string[] {
  return windows.map((window) => windowLine(window, desktop.foreground))
}
