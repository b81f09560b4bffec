// `set_value` for a text field that is only drawn.

import { isDeepStrictEqual } from 'node:util'
import { callStep, invalid, ToolError, unless } from '../../core/errors.ts'
import { parseKeys } from '../../core/keys.ts'
import type { Box } from '../../helper/protocol.ts'
import type { Caret, FieldInk } from '../../view/field-ink.ts'
import { caretBetween, extentOf, maskLength, withoutCaret } from '../../view/field-ink.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import { isEndOf, likenessOf, showsPart } from '../../view/read-back.ts'
import { windowsLines } from '../../view/values.ts'
import type { Plan } from '../actor.ts'
import type { FieldReading } from '../pixels/field-watch.ts'
import { FieldWatch } from '../pixels/field-watch.ts'
import type { Found } from '../read/scene.ts'
import { chords } from '../routes/route.ts'
import type { ReadBack } from '../verify/verifier.ts'
import type { Uses } from './action.ts'

/** Each fieldful of a longer text takes a reading by OCR. */
const MAX_CHARS = 300
const BREAK = /[\r\n\t]/
const KEYS_MS = 600
const TYPING_MS = 3000
const BACKSPACES = 20
/** At the most, in heights of the caret. */
const LETTER_WIDTH = 0.6
/** Neighbouring parts of a long text overlap by this many letters, so that nothing can hide between them. */
const OVERLAP = 2

type Parts = Uses<'camera' | 'drawn' | 'sender' | 'timer'>

/** No key is sent until a caret shows in the field. The text is typed while getting ready, and the intent is to leave. */
export async function drawnValuePlan(parts: Parts, found: Found, text: string, secret?: string): Promise<Plan> {
  const { element } = found
  if (secret !== undefined) {
    throw new ToolError('NOT_SETTABLE', `${label(element)} is only drawn, and a secret cannot be read back from it`, {
      next: callStep({ action: 'type', element_index: element.index, secret }),
    })
  }
  if (text.length > MAX_CHARS)
    throw invalid('value', `a drawn field is read back up to ${MAX_CHARS} characters; use paste`)
  if (BREAK.test(text) && !element.multiline) throw invalid('value', `${label(element)} takes one line`)
  const unfocused = await unless(['SCREENSHOT_UNAVAILABLE', 'INVALID_ARGUMENT'], watchOf(parts, found).ink())
  let wasEmpty = Boolean(unfocused && (!extentOf(unfocused) || caretBetween([], unfocused)))
  return {
    // A field in a covered window may be seen only once it is in front.
    ...entryPlan(parts, found, text, unfocused, (ink) => {
      wasEmpty ||= !extentOf(ink)
    }),
    // Earlier text is known only by OCR, and a misreading must not be typed as if it were the user's.
    get undo() {
      return wasEmpty && !element.value ? entryPlan(parts, found, '') : undefined
    },
  }
}

function entryPlan(
  parts: Parts,
  { element }: Found,
  text: string,
  unfocused?: FieldInk,
  onEarlierText?: (ink: FieldInk) => void,
): Plan {
  return {
    // A field of several lines may take the Tab as text.
    intent: { kind: 'keys', chords: parseKeys(element.multiline ? 'End' : 'Tab'), repeat: 1, holdMs: 0 },
    leaves: true,
    blind: true,
    async onReady(place) {
      const field = await Entry.begin(parts, { ...place, element: place.element ?? element }, unfocused)
      const earlier = await field.text()
      onEarlierText?.(earlier)
      return field.replace(earlier, text)
    },
  }
}

function watchOf({ camera, drawn, timer }: Parts, { scene, element }: Found): FieldWatch {
  return new FieldWatch(camera, drawn, timer, scene, element.bounds as Box)
}

/** The typing of one value into a field that has shown its caret. */
class Entry {
  private constructor(
    private readonly parts: Parts,
    private readonly place: Found,
    private readonly watch: FieldWatch,
    private readonly caret: Caret,
  ) {}

  /** For when the field has just been clicked. */
  static async begin(parts: Parts, place: Found, unfocused: FieldInk | undefined): Promise<Entry> {
    const watch = watchOf(parts, place)
    const caret = (await watch.caret(unfocused)) ?? (await Entry.steadyCaret(parts, place, watch))
    if (caret) return new Entry(parts, place, watch, caret)
    throw new ToolError(
      'NOT_SETTABLE',
      `${label(place.element)} was clicked but shows no caret, so nothing was typed`,
      {
        next: 'it may be read-only, disabled or a drop-down; observe what the click did',
      },
    )
  }

  /** A caret that does not blink is all the ink of an empty field, or moves with a click. So does one that a selection hid. */
  private static async steadyCaret({ sender }: Parts, place: Found, watch: FieldWatch): Promise<Caret | undefined> {
    const ink = await watch.ink()
    const alone = caretBetween([], ink)
    if (!place.element.value) return alone
    const { x, y, height } = watch.bounds
    await sender.click({ ...place, point: { x: x + 1, y: y + Math.floor(height / 2) } })
    return watch.caret(ink)
  }

  async replace(earlier: FieldInk, text: string): Promise<ReadBack> {
    const { sender } = this.parts
    await this.clear(earlier)
    // As keys, a new line or tab could submit the form or leave the field.
    if (BREAK.test(text)) await sender.perform(this.place, { kind: 'paste', content: { text: windowsLines(text) } })
    else if (text !== '') await sender.perform(this.place, { kind: 'type', text })
    return this.readBack(text, await this.scrollThrough(text))
  }

  private press(keys: string, times = 1): Promise<void> {
    return this.parts.sender.press(this.place, chords(keys, times))
  }

  async text(): Promise<FieldInk> {
    return withoutCaret(await this.watch.ink(), this.caret)
  }

  /** A field that knows no selection loses just one letter to the first BackSpace. A placeholder stays whatever is pressed. */
  private async clear(earlier: FieldInk): Promise<void> {
    let ink = earlier
    for (let round = 0; extentOf(ink) && round <= MAX_CHARS / BACKSPACES; round++) {
      if (round > 0) await this.press('BackSpace', BACKSPACES)
      else await this.press(this.place.element.multiline ? 'ctrl+a BackSpace' : 'End shift+Home BackSpace')
      const before = ink
      await this.parts.timer.poll(KEYS_MS, async () => {
        ink = await this.text()
        return extentOf(ink) ? undefined : true
      })
      if (isDeepStrictEqual(ink, before)) return
    }
  }

  /** Whether the text is longer than its field, and was seen to be right from its end and then from its start on. */
  private async scrollThrough(text: string): Promise<boolean> {
    const letters = [...text]
    const width = (letters.length + (text.match(/\p{sc=Han}/gu)?.length ?? 0)) * LETTER_WIDTH * this.caret.height
    if (this.place.element.multiline || width < this.watch.bounds.width) return false
    const isWhole = ({ text: seen }: FieldReading): boolean => likenessOf(seen, text) !== 'other'
    const end = await this.until((reading) => isWhole(reading) || this.showsEnd(reading.text, text))
    if (!end || isWhole(end)) return false

    // A field keeps its caret in view, but may scroll by half its width at a time.
    const step = Math.max(1, Math.floor(end.text.length / 2) - OVERLAP)
    await this.press('Home')
    // A Tk field that gets the next key before it has been painted scrolls to the second letter.
    if (!(await this.until(({ text: seen }) => showsPart(seen, letters.slice(0, step).join(''), 'start')))) return false
    for (let start = 0; start < letters.length; start += step) {
      const part = letters.slice(Math.max(0, start - OVERLAP), start + step).join('')
      await this.press('Right', step + (start === 0 ? 1 : 0))
      if (!(await this.until(({ text: seen }) => showsPart(seen, part, 'middle')))) return false
    }
    return true
  }

  private showsEnd(seen: string, text: string): boolean {
    return isEndOf(seen, text) && showsPart(seen, text.slice(-OVERLAP - 1), 'end')
  }

  private until(passes: (reading: FieldReading) => boolean): Promise<FieldReading | undefined> {
    return this.parts.timer.poll(TYPING_MS, async () => {
      const reading = await this.watch.read(this.caret, passes)
      return passes(reading) ? reading : undefined
    })
  }

  private readBack(text: string, wasScrolledThrough: boolean): ReadBack {
    const { element, scene } = this.place
    const isRight = (reading: FieldReading): boolean =>
      wasScrolledThrough ? isEndOf(reading.text, text) : reading.complete && likenessOf(reading.text, text) === 'same'
    let seen = ''
    return {
      holds: async ({ scenes }) => {
        if (!scenes.some(({ window }) => window.id === scene.window.id)) return undefined
        if (text.length > 2 && maskLength(await this.text()) === [...text].length) return undefined
        let isAlike = false
        const reading = await this.watch.read(this.caret, (one) => {
          isAlike ||= one.complete && likenessOf(one.text, text) === 'alike'
          return isRight(one)
        })
        seen = reading.text
        return isRight(reading) || (isAlike ? undefined : false)
      },
      complaint: () =>
        `OCR reads ${quote(seen)} in it${element.value ? `, and read ${quote(element.value)} before` : ''}; the app has cut, changed or refused the value, unless that is a misreading`,
    }
  }
}
