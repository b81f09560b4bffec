import type { Outcome } from '../../core/answer.ts'
import { receipt } from '../../core/answer.ts'
import { alreadySent, callStep, invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import { unquoted } from '../../core/files.ts'
import type { Gateway } from '../../core/gateway.ts'
import { EXPECT_MS, judge } from '../../core/judge.ts'
import type { InstalledApp, WindowInfo } from '../../helper/protocol.ts'
import type { Launched, LaunchRequest } from '../../view/launching.ts'
import { isDocument, isOfProcess, isTitledAfter, launchedWindow, matchInstalled } from '../../view/launching.ts'
import { windowLabel } from '../../view/lines.ts'
import type { Sighting } from '../../view/mentions.ts'
import { insteadOf, notesOnExpected, sightingOf } from '../../view/mentions.ts'
import { fold, nearest } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { blockingDialog, exeStem, findWindow, isOfApp, owns, windowsOfApp } from '../../view/windows.ts'
import type { Fields } from '../call/fields.ts'
import { actingFields } from '../call/fields.ts'
import { isFullPath, launchPath } from '../call/paths.ts'
import { inheritLaunch, permitLaunch, subjectOfProgram, subjectOfWindow } from '../permit.ts'
import { EXPLORER } from '../profiles/explorer.ts'
import { profileOfWindow, showsSplash } from '../profiles/index.ts'
import { crashed, isCrash } from '../verify/crashes.ts'
import { settle } from '../verify/settle.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { openOwnTab } from './own-tab.ts'

const NAME_IT = 'repeat with its name as the Start menu shows it, or ask the user to start it'

/** How long a better match is waited for. */
const PATIENCE_MS: Record<Launched['tie'], number> = { started: 0, running: 1500, none: 5000 }
/** How long a splash screen is given to make way. */
const SPLASH_MS = 15_000

type Arrival = Launched & { readonly splash: boolean }

export const launch = defineAction({
  name: 'launch',
  summary:
    'Starts an installed app or an `ms-settings:` page, opens a `file` or folder, or brings back a hidden window; returns its view.',
  changes: true,
  optional: ['app', 'file', ...actingFields],
  check({ app, file }) {
    if (app === undefined && file === undefined) throw invalid('app or file', 'one of these is required')
  },
  async run(context, given) {
    const { gateway, reader, memory, permission, config, files, runtime } = context
    gateway.refuseInBackground('foreground')
    // What is typed next is meant for the new app, and must not land in the last one if this fails.
    memory.windowChain = []
    memory.timeline.inUse = undefined
    const args = (await namesFolder(context, given)) ? { ...given, app: undefined, file: given.app } : given
    const { app } = args
    const file = args.file === undefined ? undefined : launchPath(files, runtime, args.file)
    // Wine's Z: is all of this machine, and a path that was given so has not met the file rules yet.
    if (file !== undefined && runtime.kind === 'wine' && /^z:/i.test(file)) files.resolve(file)
    const what = `launch ${quote(app ?? file ?? '')}`
    const hidden = app !== undefined && file === undefined ? await hiddenWindow(gateway, app) : undefined
    if (hidden) {
      await permission.require(subjectOfWindow(hidden))
      await reader.desktop()
      await gateway.ask('window', { window: hidden.id, op: 'show' })
      await unless(['FOREGROUND_DENIED'], gateway.ask('window', { window: hidden.id, op: 'activate' }))
      return report(
        context,
        hidden,
        () => [receipt(what, 'show', judge({ sent: true, readBack: 'holds' }))],
        args.expect,
      )
    }

    const installed = app === undefined ? undefined : await resolve(context, app, file !== undefined)
    const opening =
      args.file === undefined || file === undefined
        ? undefined
        : { given: unquoted(args.file), path: file, ...(await gateway.ask('isFolder', { file })) }
    const explorer = subjectOfProgram(EXPLORER)
    if (!installed && opening?.folder && permission.denies(explorer)) await permission.require(explorer)
    await permitLaunch(
      permission,
      config.allowApps,
      installed,
      app !== undefined && isPath(app) ? unquoted(app) : undefined,
      opening,
    )
    const before = await reader.desktop()
    // Without the closing backslash, the shell would prefer a program of the folder's name.
    const folder = opening?.folder ? `${opening.path.replace(/\\$/, '')}\\` : undefined
    const { pid } = await gateway.ask('launch', {
      command: installed?.command,
      file: installed ? file : (folder ?? file),
    })
    try {
      const request = { before, pid, app, installed, file: folder ?? file }
      const found = await awaitWindow(context, request)
      if (found && found.tie !== 'none') {
        const tabNotes = await openOwnTab(context, found.window, file)
        const { lines } = await report(
          context,
          found.window,
          (now) => headingOf(what, request, found, now),
          args.expect,
        )
        return { lines: [...lines, ...tabNotes] }
      }
      const note = found
        ? `note: ${windowLabel(found.window)} ${findWindow(before, found.window.id) ? 'is in front, but may show another file' : "opened, but may be another app's"}; if it is the one, ${callStep({ action: 'observe', window_id: found.window.id })}`
        : `note: no window has appeared yet; ${callStep({ action: 'wait', until: 'window', app })}`
      if (args.expect !== undefined)
        throw new ToolError('EXPECTATION_FAILED', `after ${what}, no window of it appeared`, { lines: [note] })
      return { lines: [receipt(what, 'shell', judge({ sent: true })), note] }
    } catch (error) {
      throw alreadySent(error, 'sent')
    }
  },
})

/** That an app has started does not show that it took the file. */
function headingOf(what: string, { file }: LaunchRequest, { tie, splash }: Arrival, window: WindowInfo): string[] {
  const lacksFile = isDocument(file) && !isTitledAfter(window, file)
  const readBack = tie === 'started' && !splash && !lacksFile ? 'holds' : undefined
  const line = receipt(what, 'shell', judge({ sent: true, changed: !splash, readBack }))
  if (splash) return [line, `note: this looks like a splash screen; ${callStep({ action: 'wait', until: 'window' })}`]
  return lacksFile ? [line, 'note: its title does not name the file, so check that it is open'] : [line]
}

/** A folder that is given as the app can only be meant to be opened. */
async function namesFolder(
  { gateway, ...paths }: Uses<'gateway' | 'files' | 'runtime'>,
  { app, file }: Fields<'app' | 'file'>,
): Promise<boolean> {
  if (app === undefined || file !== undefined || !isPath(app)) return false
  return (await gateway.ask('isFolder', { file: appPath(paths, app) })).folder
}

async function hiddenWindow(gateway: Gateway, app: string): Promise<WindowInfo | undefined> {
  const own = windowsOfApp(await gateway.ask('windows', { includeHidden: true }), app).filter(
    (window) => isOfApp(window, app) || fold(window.title) === fold(app),
  )
  return own.every(({ hidden }) => hidden)
    ? own.find((window) => !profileOfWindow(window).managesOwnVisibility)
    : undefined
}

async function resolve(
  { gateway, ...paths }: Uses<'gateway' | 'files' | 'runtime'>,
  app: string,
  withFile: boolean,
): Promise<InstalledApp> {
  if (/^ms-settings:[\w-]*$/i.test(app)) return { name: 'SystemSettings', command: app }
  if (isPath(app)) return { name: app, command: appPath(paths, app) }
  const { apps } = await gateway.ask('installedApps', { exes: [`${exeStem(app)}.exe`] })
  const matches = matchInstalled(apps, app, withFile)
  const [first] = matches
  if (first && matches.length === 1) return first
  const names = [
    ...new Set((first ? matches.slice(0, 10) : nearest(apps, app, ({ name }) => name)).map(({ name }) => name)),
  ]
  const lines = names.map((name) => `app ${quote(name)}`)
  if (first)
    throw new ToolError('AMBIGUOUS_APP', `${matches.length} installed apps match ${quote(app)}`, {
      next: `${repeatStep({ app: first.name })} or another candidate`,
      lines,
    })
  throw new ToolError('APP_NOT_FOUND', `no installed app is called ${quote(app)}`, {
    next: `${callStep({ action: 'apps', full: true })} and repeat with a name from it, or ask the user to start it`,
    lines,
  })
}

function isPath(app: string): boolean {
  return /[\\/]/.test(app)
}

function appPath({ files, runtime }: Uses<'files' | 'runtime'>, app: string): string {
  const unknown = new ToolError('APP_NOT_FOUND', `${quote(app)} is not the full path of a program`, { next: NAME_IT })
  if (!isFullPath(app)) throw unknown
  try {
    return launchPath(files, runtime, app)
  } catch {
    throw unknown
  }
}

/** The app's window, or its splash screen if that is still all there is when the time is up. */
async function awaitWindow(
  context: Uses<'reader' | 'timer' | 'config' | 'permission' | 'gateway'>,
  request: LaunchRequest,
): Promise<Arrival | undefined> {
  const { reader, timer, config, permission, gateway } = context
  const started = timer.now()
  let found: Launched | undefined
  let splash: WindowInfo | undefined
  const look = async (): Promise<true | undefined> => {
    const desktop = await reader.desktop()
    found = launchedWindow(request, desktop)
    if (!found || found.tie === 'none') await requireNoCrash(gateway, splash?.app.pid ?? request.pid)
    if (!found || timer.now() - started < PATIENCE_MS[found.tie]) return undefined
    // Another app's window does not end the wait between a splash screen and the main window.
    if (found.tie === 'none') return splash ? undefined : true
    if (request.installed) inheritLaunch(permission, request.installed, found.window, request.pid)
    if (findWindow(request.before, found.window.id)) return true
    // An app that is starting may not answer yet.
    const scene = await unless(['WINDOW_NOT_FOUND', 'TIMEOUT'], reader.scene(desktop, found.window))
    if (scene && !showsSplash(scene.window, scene.elements)) return true
    if (scene || found.window.frameless) splash = found.window
    return undefined
  }
  const isReady =
    (await timer.poll(config.timeoutMs, async () => (await look()) ?? (splash && false), 50)) ||
    (splash && (await timer.poll(SPLASH_MS, look, 150)))
  return found && { ...found, splash: !isReady && found.window.id === splash?.id }
}

async function requireNoCrash(gateway: Gateway, pid: number): Promise<void> {
  const { code = 0 } = pid === 0 ? {} : await gateway.ask('exitCode', { pid, waitMs: 0 })
  if (isCrash(code)) throw crashed('the app', code)
}

async function report(
  context: Uses<'observer' | 'screenText' | 'reporter' | 'memory' | 'permission' | 'timer'>,
  first: WindowInfo,
  headingFor: (window: WindowInfo) => string[],
  expect: string | undefined,
): Promise<Outcome> {
  const { observer, screenText, reporter, memory, permission, timer } = context
  const before = memory.desktop
  await permission.require(subjectOfWindow(first))
  const read = async (): Promise<Snapshot> => {
    const after = await observer.snapshot(before, [first])
    // Another app may take the foreground meanwhile.
    const scenes = after.scenes.filter(
      ({ window }) =>
        window.id === first.id || isOfProcess(window, first.app.pid) || owns(after.desktop, first, window),
    )
    return { ...after, scenes }
  }
  let sighting: Sighting = { fate: 'missing', texts: [] }
  let unread: readonly string[] = []
  const hasArrived = async (now: Snapshot): Promise<boolean> => {
    // A window fills in a moment after it shows.
    if (expect === undefined) return (now.scenes.at(-1)?.elements.length ?? 0) > 0
    const search = await screenText.search(now, expect)
    sighting = sightingOf([], search.mentions)
    unread = search.unread
    return sighting.fate === 'appeared'
  }
  const { after, arrived } = await settle(timer, read, hasArrived, () => (expect === undefined ? 1000 : EXPECT_MS))
  const scene = after.scenes.findLast(({ window }) => !blockingDialog(after.desktop, window))
  memory.use(scene?.window ?? first)
  memory.timeline.launched = scene?.window
  const heading = headingFor(scene?.window ?? first)
  const lines = scene ? await reporter.view(scene) : ['note: its window has closed again']
  if (expect === undefined) return { lines: [...heading, ...lines] }
  if (arrived) return { lines: [...heading, ...notesOnExpected(expect, sighting), ...lines] }
  const problem = `the app started, but ${quote(expect)} did not appear${insteadOf(sighting)}`
  throw new ToolError('EXPECTATION_FAILED', problem, { lines: [...unread, ...lines], dispatch: 'sent' })
}
