import { cancellation, ToolError } from '../../../core/errors.ts'
import { loadExeca } from '../../../helper/load-execa.ts'
import type { Encoded, Word } from '../../../helper/pixel-protocol.ts'
import { regionToScreen } from '../../../view/geometry.ts'
import { chooseLanguages } from './languages.ts'
import { around } from './lines.ts'

const DEADLINE_MS = 30_000
/** Out of 100. Icons and textures come out as words below this. */
const MIN_CONFIDENCE = 30
/** An icon that stands alone may pass for a short word up to this, and a word of less may have gained a full stop. */
const DOUBTFUL = 65
const SHORT_WORD = /^(?:[^\d\p{sc=Han}]{1,3}|\p{sc=Han})$/u
const FALSE_SPACE = 80
/** These are in no dictionary, and often score 0 although they are right. */
const FILE_NAME = /^[\w@-]+(?:\.[\w-]+)*\.[a-z]{2,4}$/i
/** Page segmentation modes. A strip has too few letters for the search for scattered text to judge their size. */
const SCATTERED = '11'
const ONE_BLOCK = '6'
const STRIP_HEIGHT = 64
const WORD_LEVEL = '5'
const HAN = /\p{sc=Han}/u

/** The `tesseract` program. */
export class Tesseract {
  private chosen: string[] = []

  constructor(
    private readonly path: string,
    private readonly language: string | undefined,
  ) {}

  /** A failure is not remembered, so what the user then installs is found. */
  async languages(signal?: AbortSignal): Promise<string[]> {
    if (this.chosen.length > 0) return this.chosen
    const installed = (await this.run(['--list-langs'], Buffer.alloc(0), signal)).split(/\r?\n/).slice(1)
    this.chosen = chooseLanguages(installed, this.language)
    if (this.chosen.length > 0) return this.chosen
    const has = installed.join(', ') || 'none'
    throw new ToolError('OCR_UNAVAILABLE', `tesseract lacks ${this.language ?? 'a language'} (it has: ${has})`)
  }

  async read(picture: Encoded, signal?: AbortSignal): Promise<Word[]> {
    const languages = (await this.languages(signal)).join('+')
    const layout = picture.bounds.height <= STRIP_HEIGHT ? ONE_BLOCK : SCATTERED
    // The setting, unlike the `tsv` preset, needs no file beside the languages.
    const options = ['-l', languages, '--psm', layout, '--dpi', '300', '-c', 'tessedit_create_tsv=1']
    return parseTsv(
      await this.run(['stdin', 'stdout', ...options], Buffer.from(picture.base64, 'base64'), signal),
      picture,
    )
  }

  private async run(args: string[], input: Buffer, signal: AbortSignal | undefined): Promise<string> {
    const execa = await loadExeca()
    const result = await execa(this.path, args, {
      input,
      // Its threads spin while they wait, which is slower than one thread on a busy PC.
      env: { OMP_THREAD_LIMIT: '1' },
      timeout: DEADLINE_MS,
      reject: false,
      ...(signal && { cancelSignal: signal }),
    })
    if (signal?.aborted) throw cancellation(signal)
    if (result.timedOut) {
      throw new ToolError('TIMEOUT', `tesseract took over ${DEADLINE_MS / 1000} s`, { next: 'read a smaller region' })
    }
    if (!result.failed) return result.stdout
    const reason = result.code ?? (result.stderr.trim().split('\n').at(-1) || `exit code ${result.exitCode}`)
    throw new ToolError('OCR_UNAVAILABLE', `${this.path} does not run (${reason})`)
  }
}

interface Found extends Word {
  readonly line: string
  readonly confidence: number
}

/** The words of tesseract's table, in screen pixels. */
export function parseTsv(tsv: string, picture: Encoded): Word[] {
  const found = withoutFalseSpaces(
    tsv.split(/\r?\n/).flatMap((row) => {
      const cells = row.split('\t')
      const [x = 0, y = 0, width = 0, height = 0, confidence = 0] = cells.slice(6, 11).map(Number)
      const text = cells[11]?.trim()
      if (cells[0] !== WORD_LEVEL || !text) return []
      const bounds = regionToScreen(picture, { x, y, width, height })
      return [{ text, bounds, confidence, line: cells.slice(1, 5).join() }]
    }),
  )
  const isSure = ({ confidence, text }: Found): boolean => confidence >= MIN_CONFIDENCE || FILE_NAME.test(text)
  // Chinese words often score 0 although they are right, and leaving one out would cut its line in two.
  const chineseLines = new Set(found.filter((word) => isSure(word) && HAN.test(word.text)).map(({ line }) => line))
  const isIcon = (word: Found): boolean =>
    word.confidence < DOUBTFUL &&
    SHORT_WORD.test(word.text) &&
    !found.some((other) => other !== word && other.line === word.line)
  return found
    .filter((word) => (isSure(word) || (HAN.test(word.text) && chineseLines.has(word.line))) && !isIcon(word))
    .map(({ text, bounds, confidence }) => ({
      text: confidence < DOUBTFUL ? text.replace(/(?<=\p{L})\.$/u, '') : text,
      bounds,
    }))
}

/** Tesseract expects a space beside a full stop. Where it doubts one, the words on both sides get that doubt as their score. */
function withoutFalseSpaces(words: readonly Found[]): Found[] {
  const joined: Found[] = []
  for (const word of words) {
    const last = joined.at(-1)
    const isDoubted = last?.confidence === word.confidence && word.confidence < FALSE_SPACE
    const isGlued =
      last?.line === word.line &&
      (isDoubted
        ? /[._@]$/.test(last.text) || /^[._@]/.test(word.text)
        : /^[._]\w/.test(word.text) && word.bounds.x - last.bounds.x - last.bounds.width < 0.4 * last.bounds.height)
    if (isGlued) joined.splice(-1, 1, { ...last, text: last.text + word.text, bounds: around([last, word]) })
    else joined.push(word)
  }
  return joined
}
