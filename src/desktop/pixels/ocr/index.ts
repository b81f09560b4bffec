import * as z from 'zod'
import { ToolError } from '../../../core/errors.ts'
import type { Look } from '../../../helper/methods.ts'
import type { EncodeRequest, Frame } from '../../../helper/pixel-protocol.ts'
import type { Box } from '../../../helper/protocol.ts'
import { howToAddOcr, isLanguageTag, tagOf } from './languages.ts'
import { type OcrLine, toLines } from './lines.ts'
import { Tesseract } from './tesseract.ts'

export type { OcrLine }

export const ocrConfig = {
  ocrLanguage: z
    .string()
    .refine(isLanguageTag, 'must be a language tag, such as "zh-Hans"')
    .optional()
    .describe('The language that OCR reads, as a BCP-47 tag such as "zh-Hans".'),
  tesseractPath: z
    .string()
    .min(1)
    .optional()
    .describe('The tesseract program, used where Windows has no OCR. Default: the one on PATH.'),
}

export type OcrConfig = z.output<z.ZodObject<typeof ocrConfig>>

export interface OcrReading {
  readonly engine: string
  readonly language: string
  /** In reading order. */
  readonly lines: OcrLine[]
}

export interface OcrOptions {
  readonly region?: Box | undefined
  readonly signal?: AbortSignal | undefined
  /** Replaces the enlargement that the area's size suggests. */
  readonly scale?: number | undefined
}

/** More than this makes tesseract worse at Chinese. */
const MAX_SCALE = 2
/** Enlarging stops here, which bounds the time. A frame that large is mostly of a high DPI, and its text large already. */
const ENLARGED_PIXELS = 9_000_000
const MAX_PIXELS = 36_000_000
const MAX_SIDE = 30_000

/** Reads text from pixels, with the OCR of Windows or else with tesseract. */
export class Ocr {
  private readonly tesseract: Tesseract

  constructor(private readonly config: OcrConfig) {
    this.tesseract = new Tesseract(config.tesseractPath ?? 'tesseract', config.ocrLanguage)
  }

  async read(ask: Look, frame: Frame, options: OcrOptions = {}): Promise<OcrReading> {
    const { region, signal, scale = enlargement(region ?? frame.bounds) } = options
    const source = { frame: frame.frame, region, scale }
    const language = this.config.ocrLanguage
    let withoutWindows: string
    try {
      const found = await ask('recognize', { ...source, language })
      return { engine: 'windows', language: found.language, lines: toLines(found.lines.flat()) }
    } catch (error) {
      if (!isUnavailable(error)) throw error
      withoutWindows = error.message
    }
    try {
      return await this.readWithTesseract(ask, source, signal)
    } catch (error) {
      if (!isUnavailable(error)) throw error
      const next = howToAddOcr(process.platform, language)
      throw new ToolError('OCR_UNAVAILABLE', `${withoutWindows}, and ${error.message}`, { next })
    }
  }

  private async readWithTesseract(
    ask: Look,
    source: Pick<EncodeRequest, 'frame' | 'region' | 'scale'>,
    signal: AbortSignal | undefined,
  ): Promise<OcrReading> {
    const languages = await this.tesseract.languages(signal)
    const request = { ...source, maxPixels: MAX_PIXELS, maxSide: MAX_SIDE, format: 'png', textOnly: true } as const
    const words = await this.tesseract.read((stretch) => ask('encode', { ...request, stretch }), signal)
    return { engine: 'tesseract', language: languages.map(tagOf).join('+'), lines: toLines(words) }
  }
}

function enlargement({ width, height }: Box): number {
  return Math.max(1, Math.min(MAX_SCALE, Math.sqrt(ENLARGED_PIXELS / (width * height))))
}

function isUnavailable(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && error.code === 'OCR_UNAVAILABLE'
}
