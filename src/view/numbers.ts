// Numbers as people and apps write them, in any locale.

export type DecimalSign = '.' | ','

const GROUPED: Record<DecimalSign, RegExp> = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?$/,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/,
}

/** Without the spaces and apostrophes that group digits, and without a currency sign. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s'’\p{Sc}]/gu, '')
    .replace('−', '-')
}

/** Undefined if the text is no number with that decimal sign. */
export function readNumber(text: string, sign: DecimalSign): number | undefined {
  const digits = bare(text)
  if (/^[+-]?\d+([.,]\d+)?e[+-]?\d+$/i.test(digits)) return Number(digits.replace(',', '.'))
  if (!/\d/.test(digits) || !GROUPED[sign].test(digits)) return undefined
  return Number(digits.replaceAll(sign === '.' ? ',' : '.', '').replace(',', '.'))
}

/** Every value that the text could have. `1,250` has two. */
export function readingsOf(text: string): number[] {
  return [...new Set([readNumber(text, '.'), readNumber(text, ',')].filter((number) => number !== undefined))]
}

/** The decimal sign that these numbers show, if any of them does. */
export function decimalSignOf(shown: readonly string[]): DecimalSign | undefined {
  for (const text of shown) {
    const [point, comma] = [readNumber(text, '.'), readNumber(text, ',')]
    if ((point === undefined) !== (comma === undefined)) return point === undefined ? ',' : '.'
  }
  return undefined
}

/** A number as the agent gave it. A point is a decimal point, as in JSON; a comma is refused where it could be either. */
export function parseNumber(text: string): number | 'ambiguous' | undefined {
  const readings = readingsOf(text)
  return readings.length > 1 && text.includes(',') ? 'ambiguous' : readings[0]
}

/** For typing into an app. Three decimals get a fourth, so that an app with the other sign cannot show them alike. */
export function writeNumber(number: number, sign: DecimalSign): string {
  const text = number.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 })
  return text.replace(/^(-?[1-9]\d{0,2}\.\d{3})$/, (decimals) => `${decimals}0`).replace('.', sign)
}
