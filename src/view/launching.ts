// Which installed app a name means, and which window its start has led to.

import type { Desktop, InstalledApp, WindowInfo } from '../helper/protocol.ts'
import { byName, fold, holdsWords, normalName } from './names.ts'
import { exeStem, findWindow, isOfApp, normalWindows } from './windows.ts'

/** The exe that an installed app starts, where its command shows that. */
export function exeOfCommand({ command }: InstalledApp): string | undefined {
  return /([^\\]+\.exe)$/i.exec(command)?.[1]
}

/** The AUMID by which the Start menu starts an app, where it does. */
export function aumidOfCommand({ command }: InstalledApp): string | undefined {
  return /^shell:AppsFolder\\(.+)$/i.exec(command)?.[1]
}

/** The installed apps that a name, exe or AUMID means, one entry for each. */
export function matchInstalled(installed: readonly InstalledApp[], app: string, withFile = false): InstalledApp[] {
  const wanted = fold(app).trim()
  if (exeStem(app) === '') return []
  const byExe = installed.filter((entry) => exeStem(exeOfCommand(entry) ?? '') === exeStem(app))
  const tiers = [
    installed.filter(({ name }) => fold(name) === wanted),
    installed.filter(({ command }) => fold(command) === `shell:appsfolder\\${wanted}`),
    byExe.slice(0, 1),
    byName(installed, app, ({ name }) => name),
    // People say "Word" for "Microsoft Word". Part of a name must not start an uninstaller, though.
    installed.filter(({ name }) => holdsWords(normalName(name), normalName(app)) && !/uninstall|卸载/i.test(name)),
  ]
  const matches = tiers.find((tier) => tier.length > 0) ?? []
  // An app is listed once by the Start menu and once as its shortcut, and only the shortcut can be given a file.
  const distinct = [...new Map(matches.map((entry) => [fold(entry.name), entry])).values()]
  // A Store app has no shortcut, but Notepad and Paint have an exe that takes one.
  const exe = byExe.find((entry) => !aumidOfCommand(entry))
  return withFile && exe && distinct.length === 1 && distinct.every(aumidOfCommand) ? [exe] : distinct
}

export interface LaunchRequest {
  readonly before: Desktop
  /** 0 when the shell handed the request to a running process. */
  readonly pid: number
  readonly app?: string | undefined
  readonly installed?: InstalledApp | undefined
  readonly file?: string | undefined
}

export interface Launched {
  readonly window: WindowInfo
  /** `running` is a window that the app already had. With `none` it is merely new, and may be any app's. */
  readonly tie: 'started' | 'running' | 'none'
}

/** Also through a launcher, which hands over to another process and exits. */
export function isOfProcess(window: WindowInfo, pid: number): boolean {
  const { app } = window
  return pid !== 0 && (app.pid === pid || app.parentPid === pid)
}

/** The window that a launch has most likely led to so far. */
export function launchedWindow(request: LaunchRequest, now: Desktop): Launched | undefined {
  const { before, pid, app, installed, file } = request
  const names = [app, ...(installed ? [installed.name, exeOfCommand(installed), aumidOfCommand(installed)] : [])]
  const fileName = fold(file?.split('\\').at(-1) ?? '')
  const ours = (window: WindowInfo): boolean =>
    isOfProcess(window, pid) ||
    names.some((name) => name !== undefined && isOfApp(window, name)) ||
    (app === undefined && holdsWords(fold(window.title), fileName))

  const fresh = normalWindows(now).filter(({ id }) => !findWindow(before, id))
  const started = fresh.find(ours)
  if (started) return { window: started, tie: 'started' }
  const front = normalWindows(now).find(({ id }) => id === now.foreground)
  if (front && ours(front)) {
    const reacted = before.foreground !== front.id || findWindow(before, front.id)?.title !== front.title
    // With a process under way, an untouched window of the same app is not the answer yet.
    if (reacted || pid === 0) return { window: front, tie: reacted && pid === 0 ? 'started' : 'running' }
  }
  const stranger = fresh.find((window) => window === front) ?? fresh[0]
  return stranger && { window: stranger, tie: 'none' }
}
