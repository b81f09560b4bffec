import type { InstalledApp, WindowInfo } from '../../helper/protocol.ts'
import { matchInstalled } from '../../view/installed-apps.ts'
import { isOfProcess, type Launched, type LaunchRequest, launchedWindow } from '../../view/launched.ts'
import { windowLabel } from '../../view/lines.ts'
import { fold, nearest } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { blockingDialog, exeStem, isOfApp, owns, windowsOfApp } from '../../view/windows.ts'
import { refuseInBackground } from '../acting/act.ts'
import { type Aftermath, readAftermath } from '../acting/aftermath.ts'
import { EXPECT_MS, receipt } from '../acting/outcome.ts'
import { settle } from '../acting/settle.ts'
import { alreadySent } from '../acting/ways.ts'
import type { Outcome } from '../answer.ts'
import { defineAction } from '../call/action.ts'
import { actingFields } from '../call/fields.ts'
import { unquoted, windowsPath } from '../call/paths.ts'
import { callStep, invalid, repeatStep, ToolError } from '../errors.ts'
import { inheritApproval, isFolder, permitLaunch } from '../guard/launching.ts'
import { permitWindow } from '../guard/permit.ts'
import { present } from '../pixels/drawn.ts'
import { poll, type Run, readDesktop, unless } from '../run.ts'
import { observation } from '../scene/observation.ts'
import { showsText } from '../scene/text.ts'

/** These keep their own record of being hidden, and stay blank when shown from outside. */
const SELF_MANAGED_CLASS = /^(Chrome_WidgetWin|Qt\d)/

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
  async run(run, args) {
    refuseInBackground(args, 'foreground')
    // What is typed next is meant for the new app, and must not land in the last one if this fails.
    run.memory.windowChain = []
    const { app } = args
    const file = args.file === undefined ? undefined : windowsPath(run, args.file)
    const what = `launch ${quote(app ?? file ?? '')}`
    const hidden = app !== undefined && file === undefined ? await hiddenWindow(run, app) : undefined
    if (hidden) {
      await permitWindow(run, hidden)
      await readDesktop(run)
      await run.ask('window', { window: hidden.id, op: 'show' })
      await unless(['FOREGROUND_DENIED'], run.ask('window', { window: hidden.id, op: 'activate' }))
      return report(run, hidden, receipt(what, 'show', 'sent', 'confirmed'), args.expect)
    }

    const installed = app === undefined ? undefined : await resolve(run, app, file !== undefined)
    const opening =
      args.file === undefined || file === undefined ? undefined : { given: unquoted(args.file), path: file }
    await permitLaunch(run, installed, app !== undefined && isPath(app) ? unquoted(app) : undefined, opening)
    const before = await readDesktop(run)
    // Without the closing backslash, the shell would prefer a program of the folder's name.
    const folder = !installed && opening && isFolder(opening) ? `${opening.path.replace(/\\$/, '')}\\` : undefined
    const { pid } = await run.ask('launch', { command: installed?.command, file: folder ?? file })
    try {
      const found = await awaitWindow(run, { before, pid, app, installed, file })
      if (found && found.tie !== 'none') {
        if (installed) inheritApproval(run, found.window)
        const heading = receipt(what, 'shell', 'sent', found.tie === 'started' ? 'confirmed' : 'changed')
        return await report(run, found.window, heading, args.expect)
      }
      const note = found
        ? `note: ${windowLabel(found.window)} opened, but may be another app's; if it is the one, ${callStep({ action: 'observe', window_id: found.window.id })}`
        : `note: no window has appeared yet; ${callStep({ action: 'wait', until: 'window', app })}`
      if (args.expect !== undefined)
        throw new ToolError('EXPECTATION_FAILED', `after ${what}, no window of it appeared`, { lines: [note] })
      return { lines: [receipt(what, 'shell', 'sent', 'unknown'), note] }
    } catch (error) {
      throw alreadySent(error, 'sent')
    }
  },
})

async function hiddenWindow(run: Run, app: string): Promise<WindowInfo | undefined> {
  const own = windowsOfApp(await run.ask('windows', { includeHidden: true }), app).filter(
    (window) => isOfApp(window, app) || fold(window.title) === fold(app),
  )
  return own.every(({ hidden }) => hidden)
    ? own.find(({ className }) => !SELF_MANAGED_CLASS.test(className))
    : undefined
}

async function resolve(run: Run, app: string, withFile: boolean): Promise<InstalledApp> {
  if (/^ms-settings:[\w-]*$/i.test(app)) return { name: 'SystemSettings', command: app }
  if (isPath(app)) return { name: app, command: appPath(run, app) }
  const { apps } = await run.ask('installedApps', { exes: [`${exeStem(app)}.exe`] })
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

function appPath(run: Run, app: string): string {
  try {
    return windowsPath(run, app)
  } catch {
    throw new ToolError('APP_NOT_FOUND', `${quote(app)} is not the full path of a program`, { next: NAME_IT })
  }
}

async function awaitWindow(run: Run, request: LaunchRequest): Promise<Launched | undefined> {
  const started = run.clock.now()
  let found: Launched | undefined
  const look = async (): Promise<Launched | undefined> => {
    found = launchedWindow(request, await readDesktop(run))
    return found && run.clock.now() - started >= PATIENCE_MS[found.tie] ? found : undefined
  }
  await poll(run, run.config.timeoutMs, look, 50)
  return found
}

async function report(run: Run, first: WindowInfo, heading: string, expect: string | undefined): Promise<Outcome> {
  const before = run.memory.desktop
  await permitWindow(run, first)
  const read = async (): Promise<Aftermath> => {
    const after = await readAftermath(run, before, [first])
    // Another app may take the foreground meanwhile.
    const scenes = after.scenes.filter(
      ({ window }) =>
        window.id === first.id || isOfProcess(window, first.app.pid) || owns(after.desktop, first, window),
    )
    return { ...after, scenes }
  }
  const { after, arrived } = await settle(
    run,
    read,
    async ({ scenes }) => {
      // A splash screen hands over to the main window, and that fills in a moment after it shows.
      const scene = scenes.at(-1)
      return (
        scene !== undefined &&
        (expect === undefined ? scene.elements.length > 0 : (await showsText(run, scene, expect)) === true)
      )
    },
    expect === undefined ? 1000 : EXPECT_MS,
  )
  const scene = after.scenes.findLast(({ window }) => !blockingDialog(after.desktop, window))
  run.memory.use(scene?.window ?? first)
  const lines = scene ? observation(run, await present(run, scene)) : ['note: its window has closed again']
  if (expect !== undefined && !arrived)
    throw new ToolError('EXPECTATION_FAILED', `the app started, but ${quote(expect)} did not appear`, {
      lines,
      dispatch: 'sent',
    })
  return { lines: [heading, ...lines] }
}
