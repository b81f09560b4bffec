import { isDeepStrictEqual } from 'node:util'
import type { Timer } from '../../core/clock.ts'
import type { Frame } from '../../helper/pixel-protocol.ts'
import type { Box } from '../../helper/protocol.ts'
import type { Caret, FieldInk } from '../../view/field-ink.ts'
import { caretBetween, extentOf, inkOf, withoutCaret } from '../../view/field-ink.ts'
import type { Scene } from '../read/scene.ts'
import type { Camera } from './camera.ts'
import type { DrawnReader } from './drawn-reader.ts'
import { around } from './ocr/lines.ts'

/** Longer than a caret stays on, or off. */
const BLINK_MS = 1300
const LOOK_MS = 60
/** Each enlargement makes other mistakes. */
const SCALES = [2, 3, 4]
/** How far OCR's box around a word may fall short of its ink. */
const SLACK = 4

export interface FieldReading {
  readonly text: string
  /** No ink lies before or after the words, so OCR has left nothing out there. */
  readonly complete: boolean
}

interface Picture {
  readonly frame: Frame
  readonly ink: FieldInk
}

/** Looks at one drawn text field: for its caret, its ink and its text. */
export class FieldWatch {
  private last: { readonly ink: FieldInk; readonly readings: FieldReading[] } | undefined

  constructor(
    private readonly camera: Camera,
    private readonly drawn: DrawnReader,
    private readonly timer: Timer,
    private readonly scene: Scene,
    readonly bounds: Box,
  ) {}

  async ink(): Promise<FieldInk> {
    return (await this.picture()).ink
  }

  /** Waits for a caret to blink in the field, or to have come or moved since an `earlier` picture. */
  async caret(earlier: FieldInk | undefined): Promise<Caret | undefined> {
    const seen = earlier ? [earlier] : []
    const look = async (): Promise<Caret | undefined> => {
      const now = await this.ink()
      const caret = seen.map((before) => caretBetween(before, now)).find(Boolean)
      if (!isDeepStrictEqual(seen.at(-1), now)) seen.push(now)
      return caret
    }
    return this.timer.poll(BLINK_MS, look, LOOK_MS)
  }

  /** The first reading that passes, or else the first of all. The same ink is read once. */
  async read(caret: Caret, passes: (reading: FieldReading) => boolean): Promise<FieldReading> {
    const { frame, ink: all } = await this.pictureWithout(caret)
    const ink = withoutCaret(all, caret)
    if (!extentOf(ink)) return { text: '', complete: true }
    const readings = isDeepStrictEqual(this.last?.ink, ink) ? (this.last?.readings ?? []) : []
    this.last = { ink, readings }
    for (const [position, scale] of SCALES.entries()) {
      const reading = readings[position] ?? (await this.recognise(frame, ink, scale))
      readings[position] = reading
      if (passes(reading)) return reading
    }
    return readings[0] as FieldReading
  }

  private async recognise(frame: Frame, ink: FieldInk, scale: number): Promise<FieldReading> {
    const { bounds } = this
    const lines = await this.drawn.closeUp(frame, { region: bounds, scale })
    if (lines.length === 0) return { text: '', complete: false }
    const { start = 0, end = 0 } = extentOf(ink) ?? {}
    const words = around(lines)
    const left = words.x - bounds.x
    return {
      text: lines.map(({ text }) => text).join(' '),
      complete: left - start <= SLACK && end - (left + words.width) <= SLACK,
    }
  }

  /** OCR would take the caret for a letter. One that does not blink has to stay. */
  private async pictureWithout(caret: Caret): Promise<Picture> {
    const look = async (): Promise<Picture | undefined> => {
      const picture = await this.picture()
      return isDeepStrictEqual(withoutCaret(picture.ink, caret), picture.ink) ? picture : undefined
    }
    return (await this.timer.poll(BLINK_MS, look, LOOK_MS)) ?? this.picture()
  }

  private async picture(): Promise<Picture> {
    const frame = await this.camera.grab(this.scene, false)
    return { frame, ink: inkOf(await this.camera.pixels(frame, this.bounds)) }
  }
}
