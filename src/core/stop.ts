// The two stops: the agent's own, for one conversation, and the user's stop key, for all of them.

import * as z from 'zod'
import type { KeySpec, StopChords } from '../helper/protocol.ts'
import { quote } from '../view/quote.ts'
import type { Outcome } from './answer.ts'
import { callStep, ToolError } from './errors.ts'
import { parseKeys } from './keys.ts'

export class Stop {
  /** Why the agent stopped itself, until it resumes. */
  reason: string | undefined

  constructor(private readonly keys: Pick<StopKeys, 'resumeKey'>) {}

  /** Refuses while the agent's own stop holds. The user's is kept by the helper. */
  requireNone(): void {
    if (this.reason === undefined) return
    throw new ToolError('STOPPED', `you stopped this conversation's actions: ${quote(this.reason)}`, {
      next: `${callStep({ action: 'stop', resume: true })}, then repeat`,
    })
  }

  byUser(): ToolError {
    return new ToolError('STOPPED', 'the user pressed the stop key', {
      next: `tell the user where things stand, and that pressing ${this.keys.resumeKey} lets you act again; only they can lift this stop`,
    })
  }

  /** The `stop` action of either tool. */
  set({ resume, reason }: { resume?: boolean | undefined; reason?: string | undefined }): Outcome {
    this.reason = resume ? undefined : (reason ?? 'no reason given')
    return {
      lines: [
        resume ? 'ok resumed' : 'ok stopped; reading still works, and stop with resume:true allows actions again',
      ],
    }
  }
}

const [SHIFT, CTRL, ALT, WIN] = [16, 17, 18, 91]
const MODIFIERS: ReadonlySet<number> = new Set([SHIFT, CTRL, ALT, WIN, 92, 161, 163, 165])
const [PAUSE, DELETE, SCROLL_LOCK, F1, F24] = [19, 46, 145, 112, 135]
/** Windows acts on these whatever a hook says: Ctrl+Alt+Del and Win+L. */
const RESERVED = [
  [CTRL, ALT, DELETE],
  [WIN, 76],
]

/** The virtual keys of a stop or resume key, modifiers first. Throws if it cannot serve as one. */
export function stopChord(chords: readonly (readonly KeySpec[])[]): number[] {
  if (chords.length !== 1) throw new Error('it must be one chord, such as ctrl+alt+q')
  const all = chords.flat().map((key) => {
    if ('vk' in key) return key.vk
    throw new Error('punctuation moves with the keyboard layout; use a letter, a digit or a named key')
  })
  const modifiers = all.filter((vk) => MODIFIERS.has(vk))
  const [key, ...others] = all.filter((vk) => !MODIFIERS.has(vk))
  if (key === undefined || others.length > 0) throw new Error('it needs exactly one key besides its modifiers')
  const standsAlone = key === PAUSE || key === SCROLL_LOCK || (key >= F1 && key <= F24)
  if (!standsAlone && modifiers.every((vk) => vk === SHIFT || vk === 161))
    throw new Error('ordinary typing would press it; add ctrl, alt or win')
  if (RESERVED.some((chord) => chord.every((vk) => all.includes(vk)))) throw new Error('Windows reserves it')
  return [...modifiers, key]
}

export interface StopKeys {
  readonly stopKey: string
  readonly resumeKey: string
}

const chord = z.string().superRefine((text, context) => {
  try {
    stopChord(parseKeys(text))
  } catch (error) {
    context.addIssue({ code: 'custom', message: (error as Error).message })
  }
})

export const stopConfig = {
  stopKey: chord.default('ctrl+alt+q').describe('Halts every conversation, and refuses actions until `resumeKey`.'),
  resumeKey: chord.default('ctrl+alt+shift+r').describe("Lifts the user's stop. It must end in another key."),
}

export function chordsOf({ stopKey, resumeKey }: StopKeys): StopChords {
  return { stop: stopChord(parseKeys(stopKey)), resume: stopChord(parseKeys(resumeKey)) }
}

/** Someone who hammers the stop key must not hit the resume key by a slip of one finger. */
export function checkKeysDiffer(keys: StopKeys, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return
  const { stop, resume } = chordsOf(keys)
  if (stop.at(-1) !== resume.at(-1)) return
  context.addIssue({ code: 'custom', path: ['resumeKey'], message: 'it must end in another key than stopKey' })
}
