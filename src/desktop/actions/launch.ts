import type { Outcome } from '../../core/answer.ts'
import { receipt } from '../../core/answer.ts'
import { alreadySent, callStep, invalid, repeatStep, ToolError, unless } from '../../core/errors.ts'
import type { Gateway } from '../../core/gateway.ts'
import { EXPECT_MS, judge } from '../../core/judge.ts'
import type { InstalledApp, WindowInfo } from '../../helper/protocol.ts'
import type { Launched, LaunchRequest } from '../../view/launching.ts'
import { isOfProcess, launchedWindow, matchInstalled } from '../../view/launching.ts'
import { windowLabel } from '../../view/lines.ts'
import { fold, nearest } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { blockingDialog, exeStem, isOfApp, owns, windowsOfApp } from '../../view/windows.ts'
import { actingFields } from '../call/fields.ts'
import { unquoted, windowsPath } from '../call/paths.ts'
import { isFolder, permitLaunch, subjectOfWindow } from '../permit.ts'
import { profileOfWindow } from '../profiles/index.ts'
import { settle } from '../verify/settle.ts'
import type { Snapshot } from '../verify/snapshot.ts'
import type { Context, Uses } from './action.ts'
import { defineAction } from './action.ts'

const NAME_IT = 'repeat with its name as the Start menu shows it, or ask the user to start it'

/** How long a better match is waited for. */
const PATIENCE_MS: Record<Launched['tie'], number> = { started: 0, running: 1500, none: 5000 }

export const launch = defineAction({
  name: 'launch',
  summary:
    'Starts an installed app or an `ms-settings:` page, opens a `file`, or brings back a hidden window; returns its view.',
  changes: true,
  optional: ['app', 'file', ...actingFields],
  check({ app, file }) {
    if (app === undefined && file === undefined) throw invalid('app or file', 'one of these is required')
  },
  async run(context, args) {
    const { gateway, reader, memory, permission, config, runtime } = context
    gateway.refuseInBackground('foreground')
    // What is typed next is meant for the new app, and must not land in the last one if this fails.
    memory.windowChain = []
    const { app } = args
    const file = args.file === undefined ? undefined : windowsPath(runtime, args.file)
    const what = `launch ${quote(app ?? file ?? '')}`
    const hidden = app !== undefined && file === undefined ? await hiddenWindow(gateway, app) : undefined
    if (hidden) {
      await permission.require(subjectOfWindow(hidden))
      await reader.desktop()
      await gateway.ask('window', { window: hidden.id, op: 'show' })
      await unless(['FOREGROUND_DENIED'], gateway.ask('window', { window: hidden.id, op: 'activate' }))
      return report(context, hidden, receipt(what, 'show', judge({ sent: true, readBack: 'holds' })), args.expect)
    }

    const installed = app === undefined ? undefined : await resolve(context, app, file !== undefined)
    const opening =
      args.file === undefined || file === undefined ? undefined : { given: unquoted(args.file), path: file }
    await permitLaunch(
      permission,
      config.allowApps,
      installed,
      app !== undefined && isPath(app) ? unquoted(app) : undefined,
      opening,
    )
    const before = await reader.desktop()
    // Without the closing backslash, the shell would prefer a program of the folder's name.
    const folder = !installed && opening && isFolder(opening) ? `${opening.path.replace(/\\$/, '')}\\` : undefined
    const { pid } = await gateway.ask('launch', { command: installed?.command, file: folder ?? file })
    try {
      const found = await awaitWindow(context, { before, pid, app, installed, file })
      if (found && found.tie !== 'none') {
        // The approval to start an app covers the window that it opens.
        if (installed) permission.inherit(subjectOfWindow(found.window))
        const heading = receipt(
          what,
          'shell',
          judge({ sent: true, changed: true, readBack: found.tie === 'started' ? 'holds' : undefined }),
        )
        return await report(context, found.window, heading, args.expect)
      }
      const note = found
        ? `note: ${windowLabel(found.window)} opened, but may be another app's; if it is the one, ${callStep({ action: 'observe', window_id: found.window.id })}`
        : `note: no window has appeared yet; ${callStep({ action: 'wait', until: 'window', app })}`
      if (args.expect !== undefined)
        throw new ToolError('EXPECTATION_FAILED', `after ${what}, no window of it appeared`, { lines: [note] })
      return { lines: [receipt(what, 'shell', judge({ sent: true })), note] }
    } catch (error) {
      throw alreadySent(error, 'sent')
    }
  },
})

async function hiddenWindow(gateway: Gateway, app: string): Promise<WindowInfo | undefined> {
  const own = windowsOfApp(await gateway.ask('windows', { includeHidden: true }), app).filter(
    (window) => isOfApp(window, app) || fold(window.title) === fold(app),
  )
  return own.every(({ hidden }) => hidden)
    ? own.find((window) => !profileOfWindow(window).managesOwnVisibility)
    : undefined
}

async function resolve(
  { gateway, runtime }: Uses<'gateway' | 'runtime'>,
  app: string,
  withFile: boolean,
): Promise<InstalledApp> {
  if (/^ms-settings:[\w-]*$/i.test(app)) return { name: 'SystemSettings', command: app }
  if (isPath(app)) return { name: app, command: appPath(runtime, app) }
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
    next: NAME_IT,
    lines,
  })
}

function isPath(app: string): boolean {
  return /[\\/]/.test(app)
}

function appPath(runtime: Context['runtime'], app: string): string {
  try {
    return windowsPath(runtime, app)
  } catch {
    throw new ToolError('APP_NOT_FOUND', `${quote(app)} is not the full path of a program`, { next: NAME_IT })
  }
}

async function awaitWindow(
  { reader, timer, config }: Uses<'reader' | 'timer' | 'config'>,
  request: LaunchRequest,
): Promise<Launched | undefined> {
  const started = timer.now()
  let found: Launched | undefined
  const look = async (): Promise<Launched | undefined> => {
    found = launchedWindow(request, await reader.desktop())
    return found && timer.now() - started >= PATIENCE_MS[found.tie] ? found : undefined
  }
  await timer.poll(config.timeoutMs, look, 50)
  return found
}

async function report(
  { observer, reporter, memory, permission, timer }: Uses<'observer' | 'reporter' | 'memory' | 'permission' | 'timer'>,
  first: WindowInfo,
  heading: string,
  expect: string | undefined,
): Promise<Outcome> {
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
  const { after, arrived } = await settle(
    timer,
    read,
    async ({ scenes }) => {
      // A splash screen hands over to the main window, and that fills in a moment after it shows.
      const scene = scenes.at(-1)
      return (
        scene !== undefined &&
        (expect === undefined ? scene.elements.length > 0 : (await observer.showsText(scene, expect)) === true)
      )
    },
    expect === undefined ? 1000 : EXPECT_MS,
  )
  const scene = after.scenes.findLast(({ window }) => !blockingDialog(after.desktop, window))
  memory.use(scene?.window ?? first)
  const lines = scene ? await reporter.view(scene) : ['note: its window has closed again']
  if (expect !== undefined && !arrived)
    throw new ToolError('EXPECTATION_FAILED', `the app started, but ${quote(expect)} did not appear`, {
      lines,
      dispatch: 'sent',
    })
  return { lines: [heading, ...lines] }
}
