import { distance } from 'fastest-levenshtein'
import { masked, unmarked } from './literal.ts'

const SHORTCUT = /\s\(?(?:(?:ctrl|alt|shift|win)\s?\+\s?){1,4}\S+$|\t.*$/s
/** The ends of "Report (2)" and "Plan (B)" are no access keys, and tell them from "Report" and "Plan". */
const ACCESS_KEY = /(?:\(&[a-z0-9]|(?<![\p{Script=Latin}\p{Script=Cyrillic}\p{N}] )\([a-z])\)(?=[\s:.]*$)/u
/** A short Chinese caption is often spread over its button. */
const SPACED_OUT = /(?<=\p{Script=Han}) (?=\p{Script=Han})/gu
const SPACED_SCRIPT = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u

/** Without letter case and full-width forms. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase()
}

/** A caption as a person would say it: no `&`, shortcut hint, access key, or closing `:` or `...`. */
export function normalName(name: string): string {
  const plain = fold(name)
    .replace(/\p{Cf}/gu, '')
    .trim()
  const bare = plain
    .replace(SHORTCUT, '')
    .replace(ACCESS_KEY, '')
    .replaceAll('&', '')
    .replace(/\s+/g, ' ')
    .replace(SPACED_OUT, '')
    .replace(/ ?(?::|\.{3}) ?$/, '')
    .trim()
  return bare || plain
}

/** Either may leave its access key out. But "Figure 1(a)" is not "Figure 1(b)". */
export function differInKey(one: string, other: string): boolean {
  const keyOf = (name: string): string | undefined => ACCESS_KEY.exec(fold(name).replace(SHORTCUT, ''))?.[0].at(-2)
  const [first, second] = [keyOf(one), keyOf(other)]
  return first !== undefined && second !== undefined && first !== second
}

/** Whether the part is in the name without splitting a word or number: "item 1" is not in "item 10". */
export function holdsWords(name: string, part: string): boolean {
  const splits = (at: number): boolean => SPACED_SCRIPT.test(name[at - 1] ?? '') && SPACED_SCRIPT.test(name[at] ?? '')
  for (let at = name.indexOf(part); at >= 0 && part; at = name.indexOf(part, at + 1)) {
    if (!splits(at) && !splits(at + part.length)) return true
  }
  return false
}

/**
 * The tests for a name, from the strictest down. Each takes a normal name. A name must be whole, unless it ends or starts
 * with `*`; a caption that really ends in `*` comes first.
 */
export function nameTests(wanted: string): { whole(name: string): boolean; parts: ((name: string) => boolean)[] } {
  const name = normalName(wanted)
  const whole = (candidate: string): boolean => candidate === name
  const syntax = normalName(masked(wanted))
  const [leads, trails] = [syntax.startsWith('*'), syntax.endsWith('*')]
  const part = normalName(name.slice(leads ? 1 : 0, trails ? -1 : undefined))
  if (!(leads || trails) || part === '') return { whole, parts: [] }
  const starts = (candidate: string): boolean => candidate.startsWith(part)
  const holds = (candidate: string): boolean => holdsWords(candidate, part)
  return {
    whole,
    parts: [(candidate) => starts(candidate) && holds(candidate), holds, (candidate) => candidate.includes(part)],
  }
}

/** A row's text may be several lines, such as a name, a message and a time. Each of them names the row. */
export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
    .map(normalName)
}

/** The items that a name means. More than one means that it is ambiguous. */
export function byName<Item>(items: readonly Item[], wanted: string, nameOf: (item: Item) => string): Item[] {
  const { whole, parts } = nameTests(wanted)
  const tiers: ((candidate: string) => boolean)[] = [
    (candidate) => candidate === unmarked(wanted),
    (candidate) => whole(normalName(candidate)) && !differInKey(candidate, wanted),
    (candidate) => linesOf(candidate).some(whole) && !differInKey(candidate, wanted),
    ...parts.map((test) => (candidate: string) => test(normalName(candidate))),
  ]
  return tiers.map((test) => items.filter((item) => test(nameOf(item)))).find((found) => found.length > 0) ?? []
}

export function nearest<Item>(
  items: readonly Item[],
  wanted: string,
  nameOf: (item: Item) => string,
  count = 5,
): Item[] {
  const name = normalName(wanted)
  const unlike = (candidate: string): number =>
    distance(candidate, name) / Math.max(candidate.length, name.length) - (candidate.includes(name) ? 1 : 0)
  return items
    .filter((item) => nameOf(item) !== '')
    .map((item) => ({ item, score: unlike(normalName(nameOf(item))) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ item }) => item)
}

/** Whether one name could be a slip for the other. An agent may act on such a guess, so a wild one is not offered. */
export function resembles(candidate: string, wanted: string): boolean {
  const [known, name] = [normalName(candidate), normalName(wanted)]
  const slips = Math.min(Math.max(2, name.length / 3), name.length - 1)
  return distance(known, name) <= slips || known.includes(name) || holdsWords(name, known)
}
