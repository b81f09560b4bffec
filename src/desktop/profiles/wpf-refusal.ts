// Whether a WPF or WinForms app has refused a value that its field still shows. All it gives away is what it draws.

import { isDeepStrictEqual } from 'node:util'
import type { Sign } from '../../helper/protocol.ts'
import type { Element } from '../../view/element.ts'
import { ancestors, descendants, editorOf, is } from '../../view/element.ts'
import { fold } from '../../view/names.ts'
import { quote } from '../../view/quote.ts'
import { isBadNews } from '../../view/wording.ts'
import { profileOf } from './index.ts'
import { hasNewErrorIcon } from './winforms.ts'

export interface Refusal {
  /** Otherwise it may as well be a hint or the field's style. */
  readonly isSure: boolean
  /** What was seen, as a clause. */
  readonly reason: string
}

/** From a field as it was before it got a value, and as it is now. */
export function refusalOf(before: Element, now: Element): Refusal | undefined {
  const found = [
    byErrorMark(before, now),
    hasNewErrorIcon(before, now) ? unsure('an icon has appeared beside it') : undefined,
  ]
  if (profileOf(now).drawsRefusals) found.push(byTooltip(before, now), ...bySigns(before, now), byNews(before, now))
  return found.find((refusal) => refusal?.isSure) ?? found.find(Boolean)
}

function sure(said: string | undefined): Refusal {
  return { isSure: true, reason: `the app marks that as invalid${said ? `: ${quote(said)}` : ''}` }
}

function unsure(reason: string): Refusal {
  return { isSure: false, reason }
}

function byErrorMark(before: Element, now: Element): Refusal | undefined {
  if (now.markDoubt === 'covered') return unsure('another window covers it')
  // A border that was red before may be the field's style, or a complaint that still stands.
  if (now.markDoubt === 'border' && before.markDoubt === 'border' && now.problem === before.problem)
    return unsure('its border is red, as it was before')
  return is(now, 'invalid') || is(editorOf(now), 'invalid') ? sure(now.problem) : undefined
}

function byTooltip(before: Element, now: Element): Refusal | undefined {
  const { description: tip } = now
  if (!tip || tip === now.value) return undefined
  if (tip === before.description) return tellsBadNews(tip, now) ? unsure(`its tooltip says ${quote(tip)}`) : undefined
  if (!before.description || tellsBadNews(tip, now)) return sure(tip)
  return isReworded(before.description, before, tip, now) ? unsure(`its tooltip now says ${quote(tip)}`) : undefined
}

function bySigns(before: Element, now: Element): (Refusal | undefined)[] {
  const earlier = before.signs ?? []
  // What could not be seen before may have been there all along.
  const wasSeen = before.markDoubt !== 'covered' && !is(before, 'offscreen')
  return (now.signs ?? []).map((sign) => {
    const isNew = !earlier.some((old) => isDeepStrictEqual(old, sign))
    const { kind, text } = sign
    if (text !== undefined) {
      const isEcho = (old: Sign): boolean => old.kind === kind && !isReworded(old.text ?? '', before, text, now)
      const isHint = earlier.some(isEcho)
      const isComplaint = kind !== 'text' || tellsBadNews(text, now)
      if (isComplaint && isNew && wasSeen) return sure(text)
      const standsOut = isComplaint && (kind === 'overlay' || /\p{L}/u.test(text))
      return text !== now.name && (standsOut || !isHint) ? unsure(`${quote(text)} stands beside it`) : undefined
    }
    if (kind === 'tint' && isNew && wasSeen) return sure(undefined)
    if (kind === 'frame') return isNew ? unsure('a frame has appeared around it') : undefined
    const isColoured = kind === 'tint' || kind === 'red' || (kind === 'colour' && isNew)
    return isColoured ? unsure('it is marked in colour') : undefined
  })
}

/** A summary of errors, or a status line, may be anywhere. */
function byNews(before: Element, now: Element): Refusal | undefined {
  const textsAround = (field: Element): Element[] =>
    descendants(ancestors(field).at(-1) ?? field).filter(({ role, name }) => role === 'text' && name)
  const known = new Set(textsAround(before).map(({ name }) => name))
  const news = textsAround(now).find(
    ({ name = '', signs }) => !known.has(name) && (signs !== undefined || tellsBadNews(name, now)),
  )
  return news && unsure(`the window now says ${quote(news.name ?? '')}`)
}

function withoutValue(text: string, { value }: Element): string {
  return value ? text.replaceAll(value, '') : text
}

/** The value itself may be any text, such as "Login failed". */
function tellsBadNews(text: string, field: Element): boolean {
  return isBadNews(fold(withoutValue(text, field)))
}

/** A counter, a total or a preview of the value keeps its words. */
function isReworded(old: string, before: Element, text: string, now: Element): boolean {
  const wordsOf = (said: string, field: Element): string => withoutValue(said, field).replace(/\P{L}/gu, '')
  return old !== text && wordsOf(old, before) !== wordsOf(text, now)
}
