// What has just worked in a conversation, in a form that will hold on another day. Both tools write it, and a routine is saved from it.

import { normalName } from '../view/names.ts'
import { quote } from '../view/quote.ts'
import { parseKeys, pastes } from './keys.ts'

const MAX_ENTRIES = 200
const MAX_PASSWORDS = 200
const PASSWORD_CAPTION = /(?:^|[\s:>#_])(?:pass ?(?:word|phrase|code)|pwd|pin)$|(?:密码|密碼|口令)$/

export type Step = Readonly<Record<string, unknown>>

/** A step that will hold after a restart, or why it will not. `window` is set where the next step there need not name it again. */
export type Durable = { readonly step: Step; readonly window?: number | undefined } | { readonly problem: string }

export type Entry = Durable & {
  /** Names the step in an answer. It never holds what was entered. */
  readonly what: string
  /** A `look` changes nothing. What `failed` was sent, but did not end well. */
  readonly kind: 'change' | 'look' | 'failed'
}

/** The exe that each `app` of a routine stood for. */
export type Programs = Readonly<Record<string, string>>

/** Holds a running routine to its programs. `chosen` is an app that the run itself names. */
export interface Pinned {
  readonly programs: Programs
  readonly chosen: string | undefined
}

/** The parts of either tool's call that can put text into a field. */
export interface Entering {
  readonly text?: string | undefined
  readonly value?: string | undefined
  readonly key?: string | undefined
  readonly secret?: string | undefined
}

export const PASSWORD_PROBLEM =
  'it may enter a password, which is never stored; name the field, and give a password as secret'

export class Trail {
  entries: Entry[] = []
  /** The run over rows that the entries are from, with what it asked of each row. */
  run: { readonly expect?: string | undefined; readonly background?: boolean | undefined } | undefined
  readonly programs = new Map<string, string>()
  pinned: Pinned | undefined
  /** While a run goes on, whose single steps are not worth keeping. */
  isMuted = false
  private isClosed = false
  private passwords: string[] = []

  add(entry: Entry): void {
    if (this.isMuted || (this.isClosed && entry.kind === 'look')) return
    if (this.isClosed) this.restart([], undefined)
    this.entries = [...this.entries, entry].slice(-MAX_ENTRIES)
  }

  /** Gives the last step this `expect`, if it can take one. */
  expectOfLast(expect: string): boolean {
    const last = this.entries.at(-1)
    if (this.isMuted || this.isClosed || last?.kind !== 'change' || !('step' in last)) return false
    if ('expect' in last.step || last.step.optional || last.step.tool || last.step.action === 'clipboard') return false
    this.entries = this.entries.with(-1, { ...last, step: { ...last.step, expect } })
    return true
  }

  restart(entries: Entry[], run: Trail['run']): void {
    this.entries = entries
    this.run = run
    this.isClosed = false
  }

  /** The entries stay until the next change, which begins another piece of work. */
  close(): void {
    this.isClosed = true
  }

  async muted<Result>(pinned: Pinned | undefined, work: () => Promise<Result>): Promise<Result> {
    this.isMuted = true
    this.pinned = pinned
    try {
      return await work()
    } finally {
      this.isMuted = false
      this.pinned = undefined
    }
  }

  notePassword({ text, value }: Entering): void {
    const entered = (text ?? value)?.trim()
    if (entered) this.passwords = [...this.passwords, entered].slice(-MAX_PASSWORDS)
  }

  /** Whether a password field has been given this text, whatever field a step now names. */
  isPassword({ text, value }: { text?: unknown; value?: unknown }): boolean {
    return this.passwords.includes(String(text ?? value ?? '').trim())
  }
}

/** Whether a call that goes to a field holds text of its own for it. A cell of a row is not in the call. */
export function holdsText(action: string, { text, value, key, secret }: Entering): boolean {
  if (key !== undefined) return spells(key)
  const entered = secret === undefined && ['type', 'paste', 'set_value'].includes(action) ? (text ?? value ?? '') : ''
  return entered.replace(/\$\{[^}]+\}/g, '').trim() !== ''
}

/** Keys that write characters, or paste what an earlier step may have copied. */
function spells(key: string): boolean {
  const isKey = (vk: number, ...ranges: [number, number][]): boolean =>
    ranges.some(([low, high]) => vk >= low && vk <= high)
  return parseKeys(key).some(
    (chord) =>
      pastes(chord) ||
      (!chord.some((part) => 'vk' in part && isKey(part.vk, [17, 18], [91, 92], [163, 163])) &&
        chord.some((part) => !('vk' in part) || isKey(part.vk, [48, 90], [96, 111]))),
  )
}

/** A field that is only drawn, shows its password or is not on screen has no state that tells. */
export function namesPassword(caption: string | undefined): boolean {
  return PASSWORD_CAPTION.test(normalName(caption ?? ''))
}

export function stepName(action: string, target: unknown): string {
  return typeof target === 'string' ? `${action} ${quote(target, 60)}` : action
}
