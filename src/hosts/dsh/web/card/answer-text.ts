// Reads an answer by the rules in docs/calls.md. That is all there is of a call in code mode, or in a session from before
// facts were stored. Text from the screen is always quoted and never starts a line, so it cannot pass for any of this.

import type { Effect } from './facts.ts'

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`
const WINDOW = String.raw`(?:window|dialog) (-?\d+) (${QUOTED})`
const pattern = (source: string, flags?: string): RegExp => new RegExp(source, flags)

const ANY_QUOTED = pattern(QUOTED, 'g')
const ELEMENT = pattern(String.raw`\[\d+\] \w+ (${QUOTED})`)
const ELEMENT_LINE = pattern(
  String.raw`^(?:[~+] | +)\[\d+\] (\w+)(?: (${QUOTED}))?(?: (?:value|text|starts)=(${QUOTED}))?`,
)
const HEADING = pattern(String.raw`^(?:[~+]|now) (?:window|dialog|tab) -?\d+ (${QUOTED})`)
const NEW_DIALOG = pattern(String.raw`^\+ dialog \S+ (${QUOTED})`)
const DIALOG_ARRANGED = pattern(
  String.raw`^ok (?:activate|minimize|maximize|restore|move|close) dialog -?\d+ (${QUOTED})`,
)
const CLOSED = pattern(`^- ${WINDOW}`)
const MATCHED = pattern(`^matched (${QUOTED})`)
const WINDOW_LINE = pattern(`^(?:[~+] |now |in )?${WINDOW}`)
const TAB_LINE = pattern(String.raw`^(?:[~+] |now )?tab \d+ ${QUOTED} (${QUOTED})`)

function unquote(quoted: string | undefined): string | undefined {
  try {
    return quoted === undefined ? undefined : JSON.parse(quoted) || undefined
  } catch {
    return undefined
  }
}

/** The tool's own words in a line. What is quoted is blanked, and keeps its length. */
export function ownWords(line: string): string {
  return line.replace(ANY_QUOTED, (quoted) => `"${'_'.repeat(quoted.length - 2)}"`)
}

export function firstQuotedIn(line: string): string {
  return unquote(line.match(ANY_QUOTED)?.[0]) ?? ''
}

/** The name of the first element that a line mentions. */
export function elementIn(line: string): string | undefined {
  const at = ownWords(line).search(/\[\d+\] /)
  const match = at < 0 ? null : ELEMENT.exec(line.slice(at))
  return match?.index === 0 ? unquote(match[1]) : undefined
}

export interface Receipt {
  readonly action: string
  readonly element: string | undefined
  readonly effect: Effect | undefined
}

export function readReceipt(line: string): Receipt | undefined {
  const action = /^ok (\w+)/.exec(line)?.[1]
  const effect = / effect=(confirmed|changed|none|unknown)(?: focus_changed)?$/.exec(line)?.[1] as Effect | undefined
  const element = elementIn(line) ?? unquote(DIALOG_ARRANGED.exec(line)?.[1])
  return action === undefined ? undefined : { action, element, effect }
}

export interface Failure {
  /** Absent where the failure is DSH's own. */
  readonly code: string | undefined
  /** What happened, without the advice to the model. */
  readonly message: string
  readonly mayBeSent: boolean
}

export function readFailure(line: string): Failure {
  const [, code, message, dispatch] = /^([A-Z_]+): (.*?)(?: \(dispatch=(\w+)\))?\. Next: /.exec(ownWords(line)) ?? []
  if (code === undefined || message === undefined) return { code: undefined, message: line, mayBeSent: false }
  const start = code.length + 2
  return {
    code,
    message: line.slice(start, start + message.length),
    mayBeSent: dispatch !== undefined && dispatch !== 'not_sent',
  }
}

export interface Shown {
  readonly text: string
  readonly checked?: boolean | undefined
}

/** What an answer says is new on the screen. Clocks, and changes that came late, are not the call's doing. */
export interface News {
  readonly shown: readonly Shown[]
  /** The title and the texts of a dialog that opened. */
  readonly dialog: readonly string[]
  readonly closed: string | undefined
}

export function readNews(lines: readonly string[]): News {
  const captured = (regex: RegExp, group = 1): string[] =>
    lines.flatMap((line) => unquote(regex.exec(line)?.[group]) ?? [])
  const [matched, headings] = [captured(MATCHED).slice(-1), captured(HEADING)]
  const changed = lastOfEach(lines.filter((line) => /^[~+] /.test(line) && !line.endsWith('(changes by itself)')))
  const texts = changed.flatMap(textIn)
  const plain = (text: string): Shown => ({ text })
  const shown = matched.length > 0 ? matched.map(plain) : [...[...texts, ...headings].map(plain), ...statesIn(changed)]
  return { shown, dialog: dialogIn(lines), closed: captured(CLOSED, 2).at(-1) }
}

/** An element is listed again when its value has been put back. */
function lastOfEach(lines: readonly string[]): string[] {
  return [...new Map(lines.map((line) => [/^. \[(\d+)\]/.exec(line)?.[1] ?? line, line])).values()]
}

function textIn(line: string): string[] {
  const [, role, name, value] = ELEMENT_LINE.exec(line) ?? []
  const text = role === 'text' || role === 'heading' ? (unquote(value) ?? unquote(name)) : undefined
  return text === undefined ? [] : [text]
}

/** A line may be listed only because the focus came or went. */
function statesIn(lines: readonly string[]): Shown[] {
  const news = lines.filter((line) => !line.endsWith('(no longer focused)'))
  const unfocused = news.filter((line) => !/ focused\b/.test(ownWords(line))).flatMap(stateIn)
  return unfocused.length > 0 ? unfocused : news.flatMap(stateIn)
}

function stateIn(line: string): Shown[] {
  const [, role, quotedName, quotedValue] = ELEMENT_LINE.exec(line) ?? []
  const [name, value, words] = [unquote(quotedName), unquote(quotedValue), ownWords(line)]
  if (role === 'text' || role === 'heading') return []
  if (value !== undefined) return [{ text: name === undefined ? value : `${name}: ${value}` }]
  if (name === undefined || !/\bchecked\b/.test(words)) return []
  return [{ text: name, checked: !/\(no longer [^)]*checked/.test(words) }]
}

function dialogIn(lines: readonly string[]): string[] {
  const start = lines.findLastIndex((line) => line.startsWith('+ dialog '))
  if (start < 0) return []
  const rest = lines.slice(start + 1)
  const end = rest.findIndex((line) => !line.startsWith(' '))
  const title = unquote(NEW_DIALOG.exec(lines[start] ?? '')?.[1])
  return [
    ...(title === undefined ? [] : [title]),
    ...(end < 0 ? rest : rest.slice(0, end)).flatMap(textIn).filter(isNoLabel),
  ]
}

function isNoLabel(text: string): boolean {
  return !/[:：]$/.test(text)
}

/** The window that a line is the heading of. */
export function windowIn(line: string): { id: number; title: string } | undefined {
  const [, id, quoted] = WINDOW_LINE.exec(line) ?? []
  const title = unquote(quoted)
  return title === undefined ? undefined : { id: Number(id), title }
}

/** The window that a receipt names as its subject. */
export function windowActedOn(receipt: string): string | undefined {
  const at = ownWords(receipt).search(/\bwindow -?\d+ "/)
  return at < 0 ? undefined : windowIn(receipt.slice(at))?.title
}

/** The site of the tab that a line is the heading of. */
export function siteIn(line: string): string | undefined {
  return siteOf(unquote(TAB_LINE.exec(line)?.[1]) ?? '')
}

function siteOf(address: string): string | undefined {
  return /^https?:\/\/(?:[^/@]*@)?([^/?#]+)/i.exec(address)?.[1]
}
