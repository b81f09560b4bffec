// A status line that says "Saved" after every row proves nothing, so the form itself must show that the row went in.

import { says } from '../../view/mentions.ts'
import { fold } from '../../view/names.ts'
import { isBadNews } from '../../view/wording.ts'
import type { Browsing } from '../scene/browsing.ts'
import { focusOf, type Scene } from '../scene/scene.ts'

/** Undefined where nothing was typed, and any change may be the row's. */
export function showsRowTaken({ entries }: Browsing, before: Scene, after: Scene): boolean | undefined {
  const isNewPage = before.main.document !== after.main.document
  const said = new Set(before.items.map(({ node }) => node.name))
  const news = after.items.flatMap(({ node }) =>
    /^(text|heading|alert|link)$/.test(node.role) && !said.has(node.name) ? node.name : [],
  )
  // The step that is judged may itself have typed into the field that has the focus.
  const typed = before.items.filter(
    ({ ref, node }) => entries.get(ref)?.trim() && (node.value !== '' || ref === focusOf(before)?.ref),
  )
  const complaints = news.filter(
    (text) => isBadNews(fold(text)) && !typed.some(({ ref }) => isBadNews(fold(entries.get(ref) ?? ''))),
  )
  if (complaints.length > 0) return false
  if (typed.length === 0) return undefined
  const isEmptied = (ref: number): boolean => !after.items.find((item) => item.ref === ref)?.node.value
  const emptied = typed.filter(({ ref }) => isEmptied(ref)).length
  const shown = after.items.filter(({ node }) => node.value !== '').map(({ node }) => node.value)
  // A server that refuses a form sends it back filled in.
  if (isNewPage) return !typed.every(({ ref }) => shown.includes(entries.get(ref) ?? ''))
  const hasGrown =
    after.items.length > before.items.length &&
    news.some((text) => typed.some(({ ref }) => says(text, entries.get(ref) ?? '')))
  // A page may empty only the field that it refuses.
  return emptied === typed.length || emptied > 1 || (emptied === 1 && news.length === 0) || hasGrown
}
