// Which app a call worked in. Where its facts do not say, its text or an earlier call may. In doubt, none is named.

import { siteIn, windowActedOn, windowIn } from './answer-text.ts'
import type { Call } from './call.ts'
import { isPlaceless } from './deed.ts'
import type { Place } from './facts.ts'

/** `earlier` are the same tool's calls before it, in order. */
export function placeOf(call: Call, earlier: readonly Call[]): Place | undefined {
  const known = call.place ?? call.steps.findLast(({ place }) => place)?.place
  if (known) return known
  const { app, pid, window_id, element_index, ref, url } = call.args
  const name = nameInAnswer(call) ?? titleOf(Number(window_id), [...earlier, call]) ?? app
  if (typeof name === 'string') return { name }
  if (url !== undefined || pid !== undefined || window_id !== undefined || call.action === 'launch') return undefined

  const index = element_index ?? ref
  const position = earlier.findLastIndex((other) => (index === undefined ? tookPlace(other) : lists(other, index)))
  const source = earlier[position]
  if (source === undefined || (index === undefined && lostPlace(source))) return undefined
  const site = source.answer.flatMap((line) => siteIn(line) ?? []).at(-1)
  return site === undefined ? placeOf(source, earlier.slice(0, position)) : { name: site }
}

/** A view starts with its window or tab. After an action, a heading may be that of where the action led. */
function nameInAnswer({ action, answer, failure }: Call): string | undefined {
  if (failure || action === 'windows' || action === 'tabs') return undefined
  const [first = ''] = answer
  const headings = action === 'launch' || action === 'navigate' ? answer : [first]
  const named = headings.flatMap((line) => windowIn(line)?.title ?? siteIn(line) ?? [])
  return named[0] ?? (first.startsWith('ok ') ? windowActedOn(first) : undefined)
}

function titleOf(id: number, calls: readonly Call[]): string | undefined {
  if (Number.isNaN(id)) return undefined
  for (const { answer } of calls.toReversed()) {
    const window = answer.map(windowIn).find((other) => other?.id === id)
    if (window) return window.title
  }
  return undefined
}

function lists({ answer }: Call, index: unknown): boolean {
  return answer.some((line) => line.replace(/^(?:[~+] | +)/, '').startsWith(`[${index}] `))
}

function tookPlace(call: Call): boolean {
  return !isPlaceless(call) && call.args.app !== 'screen'
}

/** After these, the window that the next call goes to cannot be told from the text. */
function lostPlace({ action, args, answer, failure, request }: Call): boolean {
  const namesWindow = (args.app ?? args.pid ?? args.window_id ?? args.url) !== undefined
  const wanders = action === 'routine' || (action === 'batch' && /"steps".*"(app|pid|window_id|url)"/s.test(request))
  const isUnheaded = !answer.some(siteIn)
  return (
    (failure !== undefined && namesWindow) ||
    args.op === 'minimize' ||
    (wanders && isUnheaded) ||
    answer.some((line) => line.startsWith('- window '))
  )
}
