import { cancellation, ToolError } from '../../../core/errors.ts'
import { loadExeca } from '../../../helper/load-execa.ts'
import type { Encoded, Word } from '../../../helper/pixel-protocol.ts'
import { regionToScreen } from '../../../view/geometry.ts'
import { chooseLanguages } from './languages.ts'
import type { Scored } from './scores.ts'
import { credible, isDoubtful, surerOf, withoutFalseSpaces } from './scores.ts'

const DEADLINE_MS = 30_000
const STRETCH = 1.5
/** Page segmentation modes. A strip has too few letters for the search for scattered text to judge their size. */
const SCATTERED = '11'
const ONE_BLOCK = '6'
const STRIP_HEIGHT = 64
const WORD_LEVEL = '5'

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

  /** Small Latin letters stand too close for it, so doubtful words are read again, widened. That would spoil Chinese. */
  async read(picture: (stretch?: number) => Promise<Encoded>, signal?: AbortSignal): Promise<Word[]> {
    const languages = await this.languages(signal)
    const latin = languages.filter((name) => !name.startsWith('chi_'))
    const plain = await picture()
    const words = await this.readOnce(
      plain,
      languages,
      plain.bounds.height <= STRIP_HEIGHT ? ONE_BLOCK : SCATTERED,
      signal,
    )
    if (latin.length === 0 || !words.some(isDoubtful)) return credible(words)
    // The search for scattered text may have taken in part of the row above, which reading by rows does not.
    return credible(surerOf(words, await this.readOnce(await picture(STRETCH), latin, ONE_BLOCK, signal)))
  }

  private async readOnce(
    picture: Encoded,
    languages: string[],
    layout: string,
    signal?: AbortSignal,
  ): Promise<Scored[]> {
    // The setting, unlike the `tsv` preset, needs no file beside the languages.
    const options = ['-l', languages.join('+'), '--psm', layout, '--dpi', '300', '-c', 'tessedit_create_tsv=1']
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

/** The words of tesseract's table, in screen pixels. */
export function parseTsv(tsv: string, picture: Encoded): Scored[] {
  const words = tsv.split(/\r?\n/).flatMap((row) => {
    const cells = row.split('\t')
    const [x = 0, y = 0, width = 0, height = 0, confidence = 0] = cells.slice(6, 11).map(Number)
    const text = cells[11]?.trim()
    if (cells[0] !== WORD_LEVEL || !text) return []
    const bounds = regionToScreen(picture, { x, y, width, height })
    return [{ text, bounds, confidence, line: cells.slice(1, 5).join() }]
  })
  return withoutFalseSpaces(words)
}
