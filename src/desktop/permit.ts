// What the policy means for windows, programs and fields.

import { ToolError } from '../core/errors.ts'
import type { Permission } from '../core/permission.ts'
import type { Subject } from '../core/policy.ts'
import { isListed } from '../core/policy.ts'
import type { Secret, Secrets, UsableSecret } from '../core/secrets.ts'
import { notAPasswordField, usable } from '../core/secrets.ts'
import type { InstalledApp, WindowInfo } from '../helper/protocol.ts'
import type { Element } from '../view/element.ts'
import { is } from '../view/element.ts'
import { exeOfCommand } from '../view/launching.ts'
import { exeOf, label } from '../view/lines.ts'
import { fold } from '../view/names.ts'
import { quote, word } from '../view/quote.ts'
import { hazardOfProgram, hazardOfWindow, mightRun } from './profiles/hazards.ts'

export function subjectOfWindow(window: WindowInfo): Subject {
  const { name, path, aumid, pid } = window.app
  const exe = exeOf(window)
  const shellPart = window.kind === 'normal' || window.kind === 'popup' ? [] : [window.kind]
  return {
    id: fold(aumid ?? (path || `pid ${pid}`)),
    label: exe ? `${quote(name)} (${word(exe)})` : `the app with pid ${pid}`,
    names: [...shellPart, exe, name, path, aumid ?? ''].filter(Boolean),
    title: window.title,
    hazard: hazardOfWindow(window),
  }
}

export function subjectOfProgram(program: InstalledApp): Subject {
  const names = [program.name, exeOfCommand(program) ?? '', program.command.replace(/^shell:AppsFolder\\/i, '')].filter(
    Boolean,
  )
  return {
    id: fold(program.command),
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
    : { id: `file ${file?.path}`, label: 'its default app', names: ['*'] }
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
  await permission.require(
    subject,
    file ? `opening ${quote(file.path, 2000)} with ${subject.label}` : `starting and operating ${subject.label}`,
  )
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
