import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import type { CoreConfig } from '../../core/config.ts'
import { diffViews } from '../../view/diff.ts'
import { plural } from '../../view/quote.ts'
import { indent } from '../../view/view.ts'
import type { Browsing } from '../scene/browsing.ts'
import { factId } from '../scene/facts.ts'
import type { Scene } from '../scene/scene.ts'
import { headerOf, limitNotes, pageOf, viewOf } from '../scene/view.ts'

/** Leaves room for a receipt, a header and notes. */
export const CHANGE_CHARS = PAGE_CHARS - 600

export interface Reporting {
  readonly browsing: Browsing
  readonly config: Pick<CoreConfig, 'maxNodes'>
}

/** Tells what differs from what the agent last knew of the tab, and takes that as known. */
export function describeChanges(context: Reporting, scene: Scene, budget = CHANGE_CHARS): string[] {
  const baseline = context.browsing.baselines.get(scene.tab)
  if (baseline?.main.document !== scene.main.document) return wholeView(context, scene, 'now', budget)
  const view = viewOf(scene.items)
  const changes = diffViews(viewOf(baseline.items), view).map((line) =>
    ticksOn(context, line) ? `${line} (changes by itself)` : line,
  )
  if (changes.length > 1 && changes.join('').length > view.map(({ text }) => text).join('').length)
    return wholeView(context, scene, 'now', budget)
  context.browsing.baselines.set(scene.tab, scene)
  const shown = fitting(changes.slice(0, context.config.maxNodes), budget)
  const cut = changes.length - shown.length
  return [
    ...(headerOf(scene) === headerOf(baseline) ? [] : [`~ ${headerOf(scene)}`]),
    ...shown,
    ...(cut > 0 ? [`(${plural(cut, 'more line')} cut; snapshot shows the present state)`] : []),
  ]
}

/** What had changed between the last answer and `found`, the reading just before an action. It is then taken as known. */
export function describeLate(context: Reporting, found: Scene): string[] {
  const baseline = context.browsing.baselines.get(found.tab)
  if (baseline?.main.document !== found.main.document) return []
  const changes = diffViews(viewOf(baseline.items), viewOf(found.items)).filter((line) => !ticksOn(context, line))
  if (changes.length === 0) return []
  context.browsing.baselines.set(found.tab, { ...baseline, items: found.items })
  const shown = fitting(changes, CHANGE_CHARS / 3)
  const cut = changes.length - shown.length
  const rest = cut > 0 ? [`(${plural(cut, 'more line')}; snapshot shows the present state)`] : []
  return [...shown, ...rest].map((line) => `late: ${line}`)
}

/** A step's lines, where one combined change will follow them all. No text of a page can start a line. */
export function withoutChanges(lines: readonly string[]): string[] {
  const isChange = /^(late[:?] |now |[-~] |\+ (?!dialog )| *\[\d+\] |\(\d+ more line|\(only the first )/
  return lines.filter((line) => !isChange.test(line))
}

function ticksOn({ browsing }: Reporting, line: string): boolean {
  return browsing.rhythms.ticks(factId({ ref: Number(/^~ \[(\d+)\]/.exec(line)?.[1]) }))
}

export function wholeView(context: Reporting, scene: Scene, mark: 'now' | '+', budget = CHANGE_CHARS): string[] {
  context.browsing.baselines.set(scene.tab, scene)
  const lines = viewOf(scene.items).map((line) => indent(line))
  return [`${mark} ${headerOf(scene)}`, ...pageOf(context.config.maxNodes, lines, 0, budget), ...limitNotes(scene)]
}
