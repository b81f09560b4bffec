import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import { unless } from '../../core/errors.ts'
import { integrityName } from '../../core/gateway.ts'
import type { StopKeys } from '../../core/stop.ts'
import type { Look } from '../../helper/methods.ts'
import type { Desktop, WindowInfo } from '../../helper/protocol.ts'
import { is } from '../../view/element.ts'
import { formatBox } from '../../view/geometry.ts'
import { installedNames } from '../../view/launching.ts'
import { exeOf, label, windowLabel } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { quote, word } from '../../view/quote.ts'
import { exeStem, findWindow, normalWindows, windowsOfApp } from '../../view/windows.ts'
import { subjectOfWindow } from '../permit.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'

const VERIFIED = {
  wine: 'verified: the tests run on this platform, Wine with the UI Automation bridge',
  windows: 'verified: under Wine only; on Windows itself nothing has been tested yet, so check effects',
  wsl: 'verified: on a stand-in for WSL only, and not on Windows, so check effects. file takes Linux and Windows paths',
} as const

export const apps = defineAction({
  name: 'apps',
  summary: 'Lists the apps that have a window; with `full`, or a `query` for part of a name, the installed ones too.',
  changes: false,
  optional: ['full', 'query', 'offset'],
  async run({ gateway }, { full, query, offset }) {
    const desktop = await gateway.ask('windows', { includeHidden: true })
    const all = normalWindows(desktop)
    const running = all
      .filter((window) => all.find(({ app }) => app.pid === window.app.pid) === window)
      .filter((window) => fold(`${window.app.name} ${exeOf(window)}`).includes(fold(query ?? '')))
      .map((window) => {
        const { pid, name, aumid } = window.app
        const own = all.filter(({ app }) => app.pid === pid)
        const parts = [
          `pid ${pid} ${quote(name)} ${word(exeOf(window))}`,
          aumid && `aumid=${word(aumid)}`,
          own.some(({ id }) => id === desktop.foreground) && 'foreground',
          own.every(({ hidden }) => hidden) && 'hidden',
        ]
        return parts.filter(Boolean).join(' ')
      })
    const lines = running.length > 0 ? running : [`no ${query === undefined ? '' : 'such '}app has a window`]
    if (!full && query === undefined && !offset) return { lines }
    const room = PAGE_CHARS - lines.join('\n').length
    return { lines: [...lines, ...(await installedPage(gateway.ask, query, offset ?? 0, room))] }
  },
})

async function installedPage(ask: Look, query: string | undefined, offset: number, room: number): Promise<string[]> {
  // Windows' own programs can be launched by their exe, although nothing lists them.
  const exes = query === undefined ? [] : [`${exeStem(query)}.exe`]
  const names = installedNames((await ask('installedApps', { exes, registered: true })).apps, query)
  const shown = fitting(
    names.slice(offset).map((name) => quote(name)),
    room,
  )
  const end = offset + shown.length
  return [`${names.length} installed`, ...shown, ...(end < names.length ? [`(use offset ${end} for more)`] : [])]
}

export const windows = defineAction({
  name: 'windows',
  summary: 'Lists windows from front to back, of all apps or of one.',
  changes: false,
  optional: ['app', 'pid'],
  async run({ reader }, { app, pid }) {
    const desktop = await reader.desktop()
    const named = app === undefined ? normalWindows(desktop) : windowsOfApp(desktop, app)
    const lines = named
      .filter((window) => (pid ?? window.app.pid) === window.app.pid)
      .map((window) => listed(desktop, window))
    return { lines: lines.length > 0 ? lines : ['no window matches'] }
  },
})

export const status = defineAction({
  name: 'status',
  summary: 'Reports the capabilities in use, monitors, cursor and focus, and what is verified on this platform.',
  changes: false,
  optional: [],
  async run(context) {
    const { gateway, reader, runtime, config, stop } = context
    const system = await gateway.ask('status', {})
    const pixels = await gateway.ask('pixelStatus', {})
    const desktop = await reader.desktop()
    const front = findWindow(desktop, desktop.foreground)
    const tree =
      system.uiaProblem === undefined ? 'UI Automation' : `standard controls only (${quote(system.uiaProblem)})`
    return {
      lines: [
        `platform ${runtime.kind}; tree: ${tree}; typing: ${config.typing}`,
        `capture: ${pixels.graphicsCapture === 'ok' ? 'GraphicsCapture, ' : ''}PrintWindow, screen; OCR: ${pixels.ocr === 'ok' ? `Windows (${pixels.ocrLanguages.join(', ')})` : 'tesseract, if installed'}; vision models: ${config.visionModels.length}`,
        ...system.monitors.map(
          ({ bounds, dpi, primary }) =>
            `monitor ${formatBox(bounds)} scale=${Math.round((dpi / 96) * 100)}%${primary ? ' primary' : ''}`,
        ),
        `cursor ${system.cursorX},${system.cursorY}`,
        front ? `foreground ${windowLabel(front)}${await focusIn(context, desktop, front)}` : 'foreground none',
        ...(await conditionLines(gateway.ask, config)),
        ...(stop.reason === undefined ? [] : [`stopped: ${quote(stop.reason)}`]),
        VERIFIED[runtime.kind],
      ],
    }
  },
})

async function conditionLines(ask: Look, config: StopKeys): Promise<string[]> {
  const { desktop, holder, integrity, stopped } = await ask('conditions', { windows: [] })
  return [
    `desktop ${desktop}; mouse and keyboard: ${holder ? `held by ${quote(holder)}` : 'free'}; integrity ${integrityName(integrity)}`,
    `stop key ${config.stopKey}${stopped ? `; stopped by the user, until they press ${config.resumeKey}` : ''}`,
  ]
}

/** Only in a window that this conversation has already read. */
async function focusIn(
  { reader, memory, permission }: Uses<'reader' | 'memory' | 'permission'>,
  desktop: Desktop,
  window: WindowInfo,
): Promise<string> {
  const scene =
    memory.baseline(window.id) && permission.allows(subjectOfWindow(window))
      ? await unless(['TIMEOUT', 'WINDOW_NOT_FOUND'], reader.scene(desktop, window))
      : undefined
  const focused = scene?.elements.findLast((element) => is(element, 'focused'))
  return focused ? ` focus=${label(focused)}` : ''
}

function listed(desktop: Desktop, window: WindowInfo): string {
  const parts = [
    `${windowLabel(window)} ${word(exeOf(window))} pid=${window.app.pid}`,
    window.minimized ? 'minimized' : formatBox(window.bounds),
    window.owner === 0 && 'main',
    window.maximized && 'maximized',
    window.id === desktop.foreground && 'foreground',
  ]
  return parts.filter(Boolean).join(' ')
}
