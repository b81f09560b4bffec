import { exactlyOne, limits } from '../../core/action.ts'
import { cited, phrase } from '../../core/consent/wording.ts'
import { invalid, ToolError } from '../../core/errors.ts'
import { parseKeys, pastes, switchesWindow } from '../../core/keys.ts'
import { CLIPBOARD } from '../../core/policy.ts'
import type { Element } from '../../view/element.ts'
import { can, holdsFocus, is, isEditedInPlace, takesText } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { plural, quote } from '../../view/quote.ts'
import { garbledLine, hasLostLetters, insertionOf, isFormattingOf, unixLines, windowsLines } from '../../view/values.ts'
import type { Plan } from '../actor.ts'
import { actingFields, optionalPlace, placeFields } from '../call/fields.ts'
import { existingPath } from '../call/paths.ts'
import { appAndWindow, requireFitField, secretFor } from '../permit.ts'
import type { Place, Scene } from '../read/scene.ts'
import { focusedIn, isDrawn } from '../read/scene.ts'
import type { Intent } from '../routes/route.ts'
import type { ScreenText } from '../verify/screen-text.ts'
import type { ReadBack } from '../verify/verifier.ts'
import { readBackOf } from '../verify/verifier.ts'
import type { Uses } from './action.ts'
import { defineAction } from './action.ts'
import { requireOwnTab } from './own-tab.ts'

const MAX_TYPED_CHARS = 10_000
/** Longer text wraps or scrolls, and OCR cannot follow it. */
const MAX_DRAWN_CHARS = 80
const QUOTED_CHARS = 200
const LEAD_CHARS = 30

export const type = defineAction({
  name: 'type',
  summary: 'Types text at the caret, a new line as Enter and a tab as Tab; an element is focused first.',
  changes: true,
  takesInput: true,
  optional: [...placeFields, ...actingFields, 'text', 'secret'],
  check(args) {
    optionalPlace(args)
    const { text = '' } = args
    if (args.secret === undefined && args.text === '') throw invalid('text', 'it is empty')
    exactlyOne({ ...args, text: text || undefined }, 'text', 'secret')
    if (text.length > MAX_TYPED_CHARS)
      throw invalid('text', `the limit is ${MAX_TYPED_CHARS} characters; use paste or set_value`)
    if (/[^\P{Cc}\r\n\t]/u.test(text)) throw invalid('text', 'it holds a control character; use key for keys')
  },
  run(context, args) {
    const { text = '', secret } = args
    const plan = async (place: Place): Promise<Plan> => {
      await requireOwnTab(context, place)
      return secret === undefined
        ? insertionPlan(context, place, { kind: 'type', text }, text)
        : secretPlan(context, place, secret)
    }
    return context.actor.act(args, { verb: 'type', pixels: true, suits: takesText, resumes: true, plan })
  },
})

export const paste = defineAction({
  name: 'paste',
  summary: "Pastes text literally, or a file, and gives the user's clipboard back.",
  changes: true,
  takesInput: true,
  optional: [...placeFields, ...actingFields, 'text', 'file'],
  check(args) {
    optionalPlace(args)
    exactlyOne({ ...args, text: args.text || undefined }, 'text', 'file')
    if (args.text?.includes('\0')) throw invalid('text', 'the clipboard cannot hold a NUL character')
  },
  async run(context, args) {
    const { actor, files, permission, runtime } = context
    const text = args.text || undefined
    const content =
      args.file === undefined
        ? { text: text && windowsLines(text) }
        : { files: [existingPath(files, runtime, args.file)] }
    return actor.act(args, {
      verb: 'paste',
      pixels: true,
      suits: takesText,
      resumes: true,
      async plan(place) {
        await requireOwnTab(context, place)
        // A file can hold anything, so each one is shown to the user.
        for (const file of content.files ?? []) {
          const purpose = phrase('toPasteFile', { file: cited(file), app: appAndWindow(place.scene.window) })
          await permission.requireOnce(purpose, 'paste the file themselves')
        }
        return insertionPlan(context, place, { kind: 'paste', content }, text)
      },
    })
  },
})

export const key = defineAction({
  name: 'key',
  summary: 'Presses chords such as `ctrl+s`, `repeat` times, each held for `hold_ms`.',
  changes: true,
  takesInput: true,
  required: ['key'],
  optional: [...placeFields, ...actingFields, 'repeat', 'hold_ms'],
  check(args) {
    optionalPlace(args)
    const chords = parseKeys(args.key)
    // The rest could reach the other window before it is seen to be in front.
    if (chords.length > 1 && chords.slice(0, args.repeat ? undefined : -1).some(switchesWindow)) {
      throw invalid('key', 'a shortcut that switches windows, such as one with the Windows key, must end the call')
    }
    const presses = chords.length * (args.repeat ?? 1)
    if (presses * (args.hold_ms ?? 0) > limits.waitMs)
      throw invalid('hold_ms', `all presses together may take ${limits.waitMs} ms at most`)
  },
  async run(context, args) {
    const { actor, permission } = context
    const { repeat = 1, hold_ms: holdMs = 0 } = args
    const chords = parseKeys(args.key)
    if (chords.some(pastes)) await permission.require(CLIPBOARD)
    return actor.act(args, {
      verb: 'key',
      resumes: true,
      pixels: true,
      async plan(place) {
        await requireOwnTab(context, place, repeat > 1 ? [...chords, ...chords] : chords)
        return { intent: { kind: 'keys', chords, repeat, holdMs }, signs: ['focus'], blind: true }
      },
    })
  },
})

function secretPlan(
  { reader, screenText, secrets, memory, camera }: Uses<'reader' | 'screenText' | 'secrets' | 'memory' | 'camera'>,
  place: Place,
  name: string,
): Plan {
  const secret = secretFor(secrets, name, place.scene.window)
  if (place.element) requireFitField(secret, place.element)
  const plan = insertionPlan(
    { reader, screenText },
    place,
    { kind: 'typeSecret', text: secret.value },
    secret.placeholder,
  )
  return {
    ...plan,
    async onReady(ready) {
      const readBack = await plan.onReady?.(ready)
      const field = focusedIn(await reader.reread(ready.scene))
      requireFitField(secret, field)
      if (field) memory.secretFields.set(field.index, secret.placeholder)
      if (!field || !takesText(field)) await camera.watchSecretEntry(ready)
      return readBack
    },
  }
}

/** Confirmed when the focused field has gained just this text. Text that arrived otherwise is a failure. */
function insertionPlan(
  { reader, screenText }: Uses<'reader' | 'screenText'>,
  { element }: Place,
  intent: Intent,
  text: string | undefined,
): Plan {
  if (element && is(element, 'readonly') && element.role === 'edit')
    throw new ToolError('NOT_SETTABLE', `${label(element)} is read-only`)
  const contentOf = async (field: Element): Promise<string> => unixLines((await reader.wholeValue(field)) ?? '')
  return {
    intent,
    async onReady({ point, scene }) {
      const field = point ? undefined : focusedIn(scene)
      if (text === undefined || (field && isEditedInPlace(field))) return undefined
      if (!field || !can(field, 'value', 'text'))
        return isDrawn(scene) && intent.kind === 'type' ? drawnReadBack(screenText, scene, text) : undefined
      // Enter and Tab may take the rest of the text elsewhere, or have the app indent it or clear the field.
      const travels = intent.kind === 'type' && /[\r\n\t]/.test(text)
      if (is(field, 'password'))
        return travels || !('text' in intent) ? undefined : passwordReadBack(field, intent.text.length)
      const before = await contentOf(field)
      let after = before
      const holds = async (now: Element): Promise<boolean | undefined> => {
        after = await contentOf(now)
        const insertion = insertionOf(before, unixLines(text), after)
        // The text may have replaced a selection that was the same.
        if (insertion === 'whole') return after === before ? undefined : true
        if (!/[\p{L}\p{N}]/u.test(before) && isFormattingOf(after, text)) return true
        if (
          travels &&
          field.multiline &&
          after !== before &&
          !text.includes('\t') &&
          hasLostLetters(unixLines(text), after)
        )
          return false
        // A field that is full may hand the focus on, as the parts of an IP address do.
        const movedOn = !holdsFocus(now) && after !== '' && text.startsWith(after)
        return travels || movedOn || insertion === 'completed' ? undefined : false
      }
      return readBackOf(field, holds, (now) => `the text arrived wrong: ${label(now)} ${changeIn(before, after)}`)
    },
    signs: ['focus'],
    blind: true,
  }
}

/** A long document is quoted from just before where it has changed. */
function changeIn(before: string, after: string): string {
  if (after.length <= QUOTED_CHARS) return `holds ${quote(after, QUOTED_CHARS)}`
  if (after === before) return 'is as it was'
  let same = 0
  while (before[same] === after[same]) same++
  return `now reads ${quote(after.slice(Math.max(0, same - LEAD_CHARS)), QUOTED_CHARS)} there`
}

/** OCR can show that the text arrived wrong, but is too inexact to confirm it. */
async function drawnReadBack(screenText: ScreenText, scene: Scene, typed: string): Promise<ReadBack | undefined> {
  const text = typed.trim()
  if (text.length > MAX_DRAWN_CHARS || /[\r\n\t]/.test(text)) return undefined
  const before = await screenText.drawnText(scene, undefined)
  if (before === undefined) return undefined
  let garbled: string | undefined
  return {
    async holds({ scenes }) {
      const now = scenes.find(({ window }) => window.id === scene.window.id)
      garbled = now && garbledLine(text, before, (await screenText.drawnText(now, undefined)) ?? '')
      return garbled === undefined ? undefined : false
    },
    complaint: () => `the text arrived wrong: OCR reads ${quote(garbled ?? '')}`,
  }
}

/** Only its length can be read. The text may have replaced a selection, so any length from its own up may be right. */
function passwordReadBack(field: Element, length: number): ReadBack {
  const before = field.passwordLength ?? 0
  return readBackOf(
    field,
    ({ passwordLength: now }) =>
      now === before + length ? true : now !== undefined && now < length ? false : undefined,
    (now) => `it holds ${plural(now.passwordLength ?? 0, 'character')}`,
  )
}
