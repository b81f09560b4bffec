import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import type { CoreConfig } from '../../core/config.ts'
import { diffViews } from '../../view/diff.ts'
import { plural } from '../../view/quote.ts'
import { indent } from '../../view/view.ts'
import type { Browsing } from '../scene/browsing.ts'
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
  const changes = diffViews(viewOf(baseline.items), view)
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

export function wholeView(context: Reporting, scene: Scene, mark: 'now' | '+', budget = CHANGE_CHARS): string[] {
  context.browsing.baselines.set(scene.tab, scene)
  const lines = viewOf(scene.items).map((line) => indent(line))
  return [`${mark} ${headerOf(scene)}`, ...pageOf(context.config.maxNodes, lines, 0, budget), ...limitNotes(scene)]
}
