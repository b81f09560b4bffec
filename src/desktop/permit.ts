// What the policy means for windows, programs and fields.

import { win32 } from 'node:path'
import { cited } from '../core/consent/wording.ts'
import { ToolError } from '../core/errors.ts'
import type { Permission } from '../core/permission.ts'
import type { Subject } from '../core/policy.ts'
import { isListed } from '../core/policy.ts'
import type { Secret, Secrets, UsableSecret } from '../core/secrets.ts'
import { notAPasswordField, usable } from '../core/secrets.ts'
import type { AppInfo, InstalledApp, WindowInfo } from '../helper/protocol.ts'
import type { Element } from '../view/element.ts'
import { is } from '../view/element.ts'
import { aumidOfCommand, exeOfCommand, isOfProcess } from '../view/launching.ts'
import { label } from '../view/lines.ts'
import { fold } from '../view/names.ts'
import { quote, word } from '../view/quote.ts'
import { hazardOfProgram, hazardOfScript, hazardOfWindow, mightRun } from './profiles/hazards.ts'
import { hostedApp } from './profiles/interpreters.ts'

const LONGEST_NAME = 100

export function subjectOfWindow(window: WindowInfo): Subject {
  const app = subjectOfApp(window.app)
  const shellPart = window.kind === 'normal' || window.kind === 'popup' ? [] : [window.kind]
  const hazard = hazardOfWindow(window) ?? app.hazard
  return { ...app, names: [...shellPart, ...app.names], title: window.title, hazard }
}

/** For a question that names a window in passing. */
export function appAndWindow(window: WindowInfo): string {
  return `${subjectOfApp(window.app).name} › ${cited(window.title, LONGEST_NAME)}`
}

/** An interpreter stands for the app that it runs. A list in the config can name either. */
function subjectOfApp(app: AppInfo): Subject {
  const { path, aumid, pid } = app
  const exe = win32.basename(path)
  const hosted = hostedApp(app)
  const name = hosted?.name ?? app.name
  return {
    id: hosted?.id ?? fold(aumid ?? (path || `pid ${pid}`)),
    passing: hosted?.passing ?? !(aumid ?? path),
    kind: 'app',
    label: exe ? `${quote(name)} (${word(exe)})` : name ? quote(name) : `the app with pid ${pid}`,
    name: exe ? `${cited(name, LONGEST_NAME)} (${word(exe)})` : name ? cited(name, LONGEST_NAME) : `PID ${pid}`,
    place: hosted?.path ?? path,
    names: [hosted?.name, hosted?.path, exe, app.name, path, aumid].flatMap((each) => each || []),
    likelyNames: [hosted?.stem, hosted?.path ? undefined : hosted?.name].flatMap((each) => each || []),
    hazard: hosted?.stem ? hazardOfScript(hosted.stem) : undefined,
  }
}

export function subjectOfProgram(program: InstalledApp): Subject {
  const names = [program.name, exeOfCommand(program) ?? '', program.command.replace(/^shell:AppsFolder\\/i, '')].filter(
    Boolean,
  )
  return {
    id: fold(aumidOfCommand(program) ?? program.command),
    kind: 'app',
    name: cited(program.name, LONGEST_NAME),
    place: program.command,
    label: quote(program.name),
    names,
    hazard: hazardOfProgram(names, program.console ?? false),
  }
}

export interface Opening {
  /** As the call gave it, and as Windows sees it. */
  readonly given: string
  readonly path: string
  readonly folder: boolean
  readonly defaultApp?: AppInfo
}

/** `byPath` is the path that the call gave in place of a name. */
export async function permitLaunch(
  permission: Permission,
  allowApps: readonly string[],
  program: InstalledApp | undefined,
  byPath: string | undefined,
  file: Opening | undefined,
): Promise<void> {
  const subject: Subject = program
    ? subjectOfProgram(program)
    : { id: `file ${file?.path}`, kind: 'file', label: 'its default app', name: cited(file?.path ?? ''), names: ['*'] }
  if (program && byPath !== undefined && !isListed(allowApps, [byPath, program.command])) {
    throw new ToolError('APP_DENIED', `${quote(byPath)} is a path, not an installed app`, {
      next: 'repeat with the name of an installed app, or ask the user to add this full path to the allowApps config',
    })
  }
  if (file && !file.folder && mightRun(file.path, program && subject.names)) {
    throw new ToolError('APP_DENIED', `opening ${quote(file.given)} this way might run it`, {
      next: 'name the app that should show it, such as notepad; programs and scripts are never run',
    })
  }
  const opener = program || !file?.defaultApp ? undefined : subjectOfOpener(file.defaultApp)
  if (opener && permission.denies(opener)) await permission.require(opener)
  await permission.require(subject, (t) => {
    const app = (program ? subject : opener)?.name ?? t('subjectDefaultApp')
    return file ? t('toOpen', { file: cited(file.path), app }) : t('toStart', { app })
  })
}

function subjectOfOpener(app: AppInfo): Subject {
  const subject = subjectOfApp(app)
  return { ...subject, hazard: hazardOfProgram(subject.names, false) }
}

/** The approval to start an app covers the window that it opens. An interpreter's window could be any script's, unless it was started. */
export function inheritLaunch(permission: Permission, program: InstalledApp, window: WindowInfo, pid: number): void {
  if (!hostedApp(window.app) || isOfProcess(window, pid))
    permission.inherit(subjectOfWindow(window), subjectOfProgram(program))
}

/** The secret of this name, if it may go to this window. */
export function secretFor(secrets: Secrets, name: string, window: WindowInfo): UsableSecret {
  const secret = secrets.named(name)
  const subject = subjectOfWindow(window)
  if (!isListed(secret.apps, subject.names)) {
    throw new ToolError('APP_DENIED', `the secret ${name} may not go to ${subject.label}`, {
      next: `ask the user to enter it, or to add the app to secrets.${name}.apps in the config`,
    })
  }
  return usable(secret)
}

export function requireFitField(secret: Secret, field: Element | undefined): void {
  if (!secret.passwordFieldsOnly || (field && is(field, 'password'))) return
  throw notAPasswordField(field ? label(field) : 'what has the focus')
}
