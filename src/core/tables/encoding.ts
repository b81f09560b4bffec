import { isUtf8 } from 'node:buffer'
import { analyse } from 'chardet'
import iconv from 'iconv-lite'
import { TableFault } from './table.ts'

const SAMPLE_BYTES = 65_536
const SAVE_AS = 'save it as "CSV UTF-8" or as XLSX'
/** chardet's confidence runs to 100, and stays below this for a few words. */
const SURE = 50
const WESTERN = /^(ISO-8859-1|windows-1252)$/
const MULTI_BYTE = /^(GB18030|Big5|Shift_JIS|EUC-..)$/

/** The text of a file that does not say how it is encoded. */
export function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes)
  const text = strictly(bytes, encoding)
  if (text === undefined) throw new TableFault(`is not valid ${encoding} throughout; ${SAVE_AS}`)
  if (text.includes('\0')) throw new TableFault('holds a NUL character, so it is no text file')
  return text
}

function strictly(bytes: Buffer, encoding: string): string | undefined {
  try {
    return iconv.decode(bytes, encoding as 'utf8', { fatal: true })
  } catch {
    return undefined
  }
}

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 4)
  if (/^(fffe|feff)/.test(mark)) return mark.startsWith('fffe') ? 'UTF-16LE' : 'UTF-16BE'
  // Without a mark, the zero halves of its separators and line breaks give UTF-16 away.
  const zeros = (half: number): number => bytes.subarray(0, 200).filter((byte, at) => !byte && at % 2 === half).length
  if (zeros(0) + zeros(1) > 2) return zeros(1) > zeros(0) ? 'UTF-16LE' : 'UTF-16BE'
  return mark.startsWith('efbbbf') || isUtf8(bytes) ? 'UTF-8' : codePageOf(sampleOf(bytes))
}

/** The lines from the first that is not plain ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  const start =
    bytes.lastIndexOf(
      '\n',
      bytes.findIndex((byte) => byte > 0x7f),
    ) + 1
  const end = bytes.indexOf('\n', start + SAMPLE_BYTES)
  return bytes.subarray(start, end < 0 ? start + 16 * SAMPLE_BYTES : end)
}

/** chardet goes by the statistics of prose. A short table of names has none, so it must also look like what it is read as. */
function codePageOf(sample: Buffer): string {
  const guesses = analyse(sample).filter(({ name }) => strictly(sample, name) !== undefined)
  const [best, second] = guesses
  const isSure = best && best.confidence >= SURE && best.confidence > (second?.confidence ?? 0)
  if (isSure && MULTI_BYTE.test(best.name)) return best.name

  const western = strictly(sample, 'windows-1252')
  const westernConfidence = guesses.find(({ name }) => WESTERN.test(name))?.confidence ?? 0
  const isOther = best && best.confidence > 2 * westernConfidence + 10 && strictly(sample, best.name) !== western
  const fits = [
    ...(looksChinese(sample) ? ['GB18030'] : []),
    ...(western !== undefined && looksWestern(western) && !isOther ? ['windows-1252'] : []),
  ]
  if (fits.length === 1 && fits[0]) return fits[0]
  const doubt = fits.length > 1 ? 'could be in GBK or in Windows-1252' : 'is not in UTF-8, UTF-16, GBK or Windows-1252'
  throw new TableFault(`${doubt}, so its letters would be a guess; ${SAVE_AS}`)
}

/** At least half of its characters are GB 2312's punctuation or its 3,755 common ones. */
function looksChinese(sample: Buffer): boolean {
  const text = strictly(sample, 'gb18030') ?? ''
  const characters = text.match(/\P{ASCII}/gu) ?? []
  // One that stands inside a Latin word is two accented letters.
  const common = (text.replace(/(?<=[a-z])\P{ASCII}(?=[a-z])/gu, '').match(/\P{ASCII}/gu) ?? []).filter((character) => {
    const [lead = 0, trail = 0] = iconv.encode(character, 'gb18030')
    return trail >= 0xa1 && (lead === 0xa1 || lead === 0xa3 || (lead >= 0xb0 && lead <= 0xd7))
  })
  return common.length > 0 && common.length >= characters.length / 2
}

/** Accented letters stand alone or among plain ones. Symbols inside a word, or pairs such as Ã¼, are another encoding's. */
function looksWestern(text: string): boolean {
  if (/[a-z][³¹¿¥£¯¾¼±¶]\p{L}|[ÂÃ][\u00a0-\u00bf]|â€/u.test(text)) return false
  return [...text.matchAll(/\P{ASCII}{2,}/gu)].every(({ 0: run, index }) => {
    const letters = run.match(/\p{L}/gu)?.length ?? 0
    const isInWord = /[a-z]/i.test(`${text[index - 1] ?? ''}${text[index + run.length] ?? ''}`)
    return isInWord ? letters <= 3 : letters <= 1 && /[\u00a0€°“”„«»–—…]/.test(run)
  })
}
