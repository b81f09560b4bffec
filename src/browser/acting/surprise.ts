// Steps go on into a dialog only if they foresaw it: a bare Enter must never dismiss a surprise.

import { ToolError, unless } from '../../core/errors.ts'
import { ancestors } from '../../view/element.ts'
import { quote } from '../../view/quote.ts'
import type { ElementArgs } from '../call/fields.ts'
import { lossOf } from '../connection/watch.ts'
import { elementsOf } from '../find/elements.ts'
import { matches, namesElement } from '../find/locate.ts'
import type { Reading } from '../scene/read.ts'
import { readScene } from '../scene/read.ts'
import { labelOf } from '../scene/refs.ts'
import type { Scene, SceneItem } from '../scene/scene.ts'

const QUESTION_CHARS = 2000
const NEXT = 'answer the dialog, then send the steps that are left'

/** Watches the steps of one call. */
export class Surprises {
  /** The dialogs in the page that the steps may take as they are. Unset until the first step that changes something. */
  private known: Set<number> | undefined
  /** The step before has got the text that it expected or awaited, and with it whatever dialog shows that. */
  foreseen = false

  /** Runs before a step that changes something. Returns what a dialog asks that the step goes into. */
  async admit(context: Reading, action: string, args: ElementArgs): Promise<string[]> {
    const { tab } = context.browsing
    const isFirst = this.known === undefined
    const known = this.known ?? new Set(dialogsOf(tab && context.browsing.baselines.get(tab)).map(({ ref }) => ref))
    this.known = known
    if (!tab || lossOf(tab) || action === 'dialog') return []
    if (tab.dialog && !isFirst) throw surprise('a dialog', undefined)
    if (tab.dialog || (isFirst && (action === 'navigate' || action === 'tabs'))) return []
    // A step may be about to leave a page that cannot be read.
    const scene = await unless(['NAVIGATION_FAILED', 'APP_DENIED'], readScene(context, tab))
    // A dialog that has closed is a surprise again when it comes back.
    for (const ref of known) if (!dialogsOf(scene).some((dialog) => dialog.ref === ref)) known.delete(ref)
    const opened = dialogsOf(scene).filter(({ ref }) => !known.has(ref))
    if (!scene || opened.length === 0) return []

    const elements = await elementsOf(context, scene)
    const meant = namesElement(args) ? await matches(context, scene, args, action === 'type' ? 'field' : undefined) : []
    const questions: string[] = []
    for (const dialog of opened) {
      const element = elements.find(({ index }) => index === dialog.ref)
      const inside = elements.filter((other) => element && ancestors(other).includes(element))
      const words = inside.flatMap(({ role, name, index }) => (role === 'text' && index !== 0 && name) || [])
      const question = `note: ${labelOf(dialog)} says ${quote(words.join('\n'), QUESTION_CHARS)}`
      const isEntered = meant.some(({ ref }) => inside.some(({ index }) => index === ref))
      // A calendar or a banner may call itself a dialog, and block nothing.
      const takesKeys = !namesElement(args) && (action === 'press' || action === 'type')
      const blocks = element?.modal || dialog.node.role === 'alertdialog' || takesKeys
      if (blocks && !isEntered && !this.foreseen) throw surprise(labelOf(dialog), question)
      if (!blocks && !isEntered) continue
      questions.push(question)
      known.add(dialog.ref)
    }
    return questions
  }
}

function dialogsOf(scene: Scene | undefined): SceneItem[] {
  return scene?.items.filter(({ node }) => /^(alert)?dialog$/.test(node.role)) ?? []
}

function surprise(what: string, question: string | undefined): ToolError {
  const details = { next: NEXT, dispatch: 'not_sent', lines: question ? [question] : [] } as const
  return new ToolError('MODAL_BLOCKED', `${what} opened, which no step expected`, details)
}
