// The apps that a person can pick for a list, by the names that they know. No window's title is among them.

import { subjectOfWindow } from '../desktop/permit.ts'
import { hostedApp } from '../desktop/profiles/interpreters.ts'
import type { Desktop, InstalledApp } from '../helper/protocol.ts'
import { aumidOfCommand, exeOfCommand } from '../view/launching.ts'
import { fold } from '../view/names.ts'
import { exeStem, normalWindows } from '../view/windows.ts'

export interface AppChoice {
  readonly name: string
  /** What stands for it in a list. */
  readonly entry: string
  readonly running: boolean
}

/** Those that are running come first. */
export function appChoices(desktop: Desktop, installed: readonly InstalledApp[]): AppChoice[] {
  const running = normalWindows(desktop).map((window) => ({
    name: hostedApp(window.app)?.name ?? window.app.name,
    // Many scripts have one name.
    entry: hostedApp(window.app)?.path ?? subjectOfWindow(window).names[0] ?? '',
    running: true,
  }))
  const exes = installed.flatMap((app) => exeOfCommand(app) ?? [])
  const others = installed
    .filter((app) => !app.console && aumidOfCommand(app))
    .map((app) => ({ name: app.name, entry: entryOf(app, exes) ?? '', running: false }))
  const byName = (a: AppChoice, b: AppChoice): number => a.name.localeCompare(b.name)
  const all = [...running.sort(byName), ...others.sort(byName)].filter(({ entry }) => entry)
  return all.filter(({ entry }, position) => all.findIndex((app) => fold(app.entry) === fold(entry)) === position)
}

/** Undefined where the Start menu does not tell the program: denying a mere caption might deny nothing. */
function entryOf(app: InstalledApp, exes: readonly string[]): string | undefined {
  const id = aumidOfCommand(app) ?? ''
  if (id.includes('!')) return id
  if (id.includes('\\')) return exeOfCommand(app)
  // As in `Chrome` and `Microsoft.Office.WINWORD.EXE.15`.
  return exes.find((exe) => fold(id) === exeStem(exe) || `${fold(id)}.`.includes(`.${fold(exe)}.`))
}
