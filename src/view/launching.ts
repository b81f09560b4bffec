// Which installed app a name means, and which window its start has led to.

import type { Desktop, InstalledApp, WindowInfo } from '../helper/protocol.ts'
import { inTitleBar } from './drawn.ts'
import type { Element } from './element.ts'
import { isActionable } from './element.ts'
import { byName, fold, holdsWords, normalName } from './names.ts'
import { exeStem, findWindow, isOfApp, normalWindows } from './windows.ts'

const SETTINGS_ID = 'windows.immersivecontrolpanel_'
/** The app's name, or Office's remark on the document. In "Report - Copy - Word" there is more. */
const AFTER_DOCUMENT = /^(?: - [^-]+| {2}- {2}.*| \[.*)?$/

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
    // Its name is translated, and it has no exe that can be started.
    installed.filter((entry) => exeStem(app) === 'systemsettings' && aumidOfCommand(entry)?.startsWith(SETTINGS_ID)),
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

/** The names by which installed apps can be launched, in order. An exe that the Start menu has is named only as there. */
export function installedNames(installed: readonly InstalledApp[], query = ''): string[] {
  const isBareExe = (entry: InstalledApp): boolean => fold(entry.name) === fold(exeOfCommand(entry) ?? '')
  const listed = installed.filter((entry) => !isBareExe(entry))
  const stems = new Set(listed.flatMap((entry) => [entry.name, exeOfCommand(entry) ?? ''].map(exeStem)))
  const names = [...listed, ...installed.filter((entry) => isBareExe(entry) && !stems.has(exeStem(entry.name)))]
    .filter((entry) => !entry.console && fold(`${entry.name} ${exeOfCommand(entry) ?? ''}`).includes(fold(query)))
    .map(({ name }) => name)
  return [...new Map(names.map((name) => [fold(name), name])).values()].sort((a, b) => a.localeCompare(b))
}

export interface LaunchRequest {
  readonly before: Desktop
  /** 0 when the shell handed the request to a running process. */
  readonly pid: number
  readonly app?: string | undefined
  readonly installed?: InstalledApp | undefined
  /** A folder's ends in a backslash. */
  readonly file?: string | undefined
}

export interface Launched {
  readonly window: WindowInfo
  /** `running` is a window that the app already had. With `none` it is merely new, or shows another file. */
  readonly tie: 'started' | 'running' | 'none'
}

/** Also through a launcher, which hands over to another process and exits. */
export function isOfProcess(window: WindowInfo, pid: number): boolean {
  const { app } = window
  return pid !== 0 && (app.pid === pid || app.parentPid === pid)
}

/** The names under which a title may show a file: with its extension, and without. */
export function titlesOfFile(path: string): [string, string] {
  const name = fold(path.split('\\').findLast(Boolean) ?? '')
  return [name, name.replace(/(?<=.)\.[^.]+$/, '')]
}

export function isTitledAfter({ title }: WindowInfo, path: string): boolean {
  const [name, stem] = titlesOfFile(path)
  const shown = fold(title).replace(/^\*/, '')
  return holdsWords(shown, name) || (shown.startsWith(stem) && AFTER_DOCUMENT.test(shown.slice(stem.length)))
}

/** The window that a launch has most likely led to so far. */
export function launchedWindow(request: LaunchRequest, now: Desktop): Launched | undefined {
  const { before, pid, app, installed, file } = request
  const names = [app, ...(installed ? [installed.name, exeOfCommand(installed), aumidOfCommand(installed)] : [])]
  const ours = (window: WindowInfo): boolean =>
    isOfProcess(window, pid) ||
    names.some((name) => name !== undefined && isOfApp(window, name)) ||
    (app === undefined && file !== undefined && isTitledAfter(window, file))

  const fresh = normalWindows(now).filter(({ id }) => !findWindow(before, id))
  // A splash screen may still lie on top of the main window.
  const own = fresh.find((window) => ours(window) && !window.frameless) ?? fresh.find(ours)
  // Explorer's title is a translation for some folders, and a label for a drive.
  const started = own ?? fresh.find((window) => file?.endsWith('\\') && isOfApp(window, 'explorer'))
  if (started) return { window: started, tie: 'started' }
  const front = normalWindows(now).find(({ id }) => id === now.foreground)
  const stranger = fresh.find((window) => window === front) ?? fresh[0]
  if (front && ours(front)) {
    const isRetitled = findWindow(before, front.id)?.title !== front.title
    const reacted = before.foreground !== front.id || isRetitled
    // An app may bring the user's own document forward while it loads the file.
    const showsOther = isDocument(file) && !isRetitled && !isTitledAfter(front, file)
    // With a process under way, an untouched window of the same app is not the answer yet.
    if (reacted || pid === 0) {
      if (showsOther) return { window: stranger ?? front, tie: 'none' }
      return { window: front, tie: reacted && pid === 0 ? 'started' : 'running' }
    }
  }
  return stranger && { window: stranger, tie: 'none' }
}

export function isDocument(file: LaunchRequest['file']): file is string {
  return file !== undefined && !file.endsWith('\\')
}

const STARTING =
  /\b(loading|starting|initiali[sz]ing|please wait|splash|wird geladen|bitte warten)\b|加载|載入|启动|啟動|初始化|请稍|請稍/i
/** A game that fills the screen has no frame either. */
const LARGEST_SPLASH = { width: 1200, height: 700 }

/** A window that only says that its app is starting. It offers nothing to do, except perhaps to give up. */
export function isSplash(window: WindowInfo, elements: readonly Element[]): boolean {
  const content = elements.filter((element) => !inTitleBar(element))
  const givesUp = ({ name = '' }: Element): boolean => /^(cancel|close|minimi[sz]e|取消|关闭|最小化)$/i.test(name)
  if (window.maximized || content.some((element) => isActionable(element) && !givesUp(element))) return false
  const { width, height } = window.bounds
  const isPlain = window.frameless === true && (width <= LARGEST_SPLASH.width || height <= LARGEST_SPLASH.height)
  const texts = [window.title, ...content.map(({ name }) => name ?? '')]
  return isPlain || content.some(({ role }) => role === 'progressbar') || texts.some((text) => STARTING.test(text))
}
