import type { Dialog } from 'playwright-core'
import { fitting, PAGE_CHARS } from '../../core/answer.ts'
import type { Secrets } from '../../core/secrets.ts'
import { plural, quote } from '../../view/quote.ts'
import type { ViewLine } from '../../view/view.ts'
import { labelOf } from './refs.ts'
import { MAX_ITEMS, type Scene, type SceneItem } from './scene.ts'

export const TEXT_CHARS = 600
const QUESTION_CHARS = 4000
const SHOWN_OPTIONS = 10

export function headerOf({ tab, url, main }: Scene): string {
  return `tab ${tab.id} ${quote(main.reading.title)} ${quote(url)}`
}

export function lineOf(item: Omit<SceneItem, 'parent' | 'depth'>): string {
  const { role, name, value, states, options = [] } = item.node
  if (role === 'text') return `[${item.ref}] text ${quote(name, TEXT_CHARS)}`
  const shown = options.slice(0, SHOWN_OPTIONS).map((option) => quote(option, 60))
  const parts = [
    labelOf(item),
    value && `value=${quote(value)}`,
    shown.length > 0 && `options=${shown.join(',')}`,
    options.length > shown.length && `+${options.length - shown.length} more`,
    ...states,
    item.withheld && `(${item.withheld})`,
  ]
  return parts.filter(Boolean).join(' ')
}

export function viewOf(items: readonly SceneItem[]): ViewLine[] {
  return items.map((item) => ({
    index: item.ref,
    parent: item.parent,
    depth: Math.min(item.depth, 20),
    label: labelOf(item),
    text: lineOf(item),
    states: item.node.states,
  }))
}

export function dialogLine(secrets: Secrets, dialog: Dialog): string {
  const [message = '', value = ''] = secrets.hideIn([dialog.message(), dialog.defaultValue()])
  return `dialog ${dialog.type()} ${quote(message, QUESTION_CHARS)}${value ? ` value=${quote(value)}` : ''}`
}

/** As many lines as an answer may hold, with a count of the rest. */
export function pageOf(maxNodes: number, lines: readonly string[], offset = 0, budget = PAGE_CHARS): string[] {
  const shown = fitting(lines.slice(offset, offset + maxNodes), budget)
  const end = offset + shown.length
  const rest = `(${plural(lines.length - end, 'more line')}; snapshot with offset ${end}, or with query)`
  return end < lines.length ? [...shown, rest] : shown
}

export function limitNotes({ parts }: Scene): string[] {
  const cut = parts.some(({ reading }) => reading.cut)
  return cut ? [`(only the first ${MAX_ITEMS} elements were read; a selector reaches the rest)`] : []
}
