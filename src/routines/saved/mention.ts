// Tells a conversation of the routines of an app that it sees for the first time.

import { fitting } from '../../core/answer.ts'
import { unless } from '../../core/errors.ts'
import type { WindowInfo } from '../../helper/protocol.ts'
import { exeOf } from '../../view/lines.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { windowsOfApp } from '../../view/windows.ts'
import type { Routine } from './format.ts'
import { columnList } from './routines.ts'
import { appsOf, columnsOf } from './steps.ts'
import type { RoutineStore } from './store.ts'

const MAX_LINE_CHARS = 300

export class Mentions {
  private readonly told = new Set<string>()

  constructor(private readonly store: RoutineStore) {}

  /** One line, or none. A view is worth having even if the routines cannot be read. */
  async linesFor(window: WindowInfo): Promise<string[]> {
    const listed = (await unless(['INVALID_ARGUMENT'], this.store.list())) ?? []
    const own = listed.flatMap((each) => ('routine' in each && isFor(each.routine, window) ? [each] : []))
    const key = (name: string): string => `${window.app.path} ${name}`
    if (own.every(({ name }) => this.told.has(key(name)))) return []
    for (const { name } of own) this.told.add(key(name))
    const names = own.map(({ name, routine }) => {
      const columns = columnList(columnsOf(routine))
      return quote(name) + (columns ? ` (rows: ${columns.length < 100 ? columns : 'see show'})` : '')
    })
    const shown = fitting(names, MAX_LINE_CHARS)
    const more = shown.length < names.length ? ` and ${names.length - shown.length} more` : ''
    return [`(saved routines for this app: ${shown.join(', ')}${more}; use routine with op run or show)`]
  }
}

function isFor(routine: Routine, window: WindowInfo): boolean {
  return appsOf(routine).some((app) => {
    const exe = new Map(Object.entries(routine.programs ?? {})).get(app)
    const isNamed = windowsOfApp({ windows: [window], foreground: 0 }, app).length > 0
    return isNamed && (exe === undefined || fold(exe) === fold(exeOf(window)))
  })
}
