// A field may show a number in a form that it does not take back, or rewrite it while it is being typed.

import { parseNumber, readingsOf, writeNumber } from './numbers.ts'

const PERCENT = '%'
const WITH_UNIT = /^(?<before>%|[A-Z]{3})?\s*(?<digits>[-+−]?\d(?:[\d.,\s'’]*\d)?)\s*(?<after>[%°\p{L}][^\d\s]{0,7})?$/u

/** As in "25 %", "12 kg" or "EUR 9.50". The unit of a bare number is empty. */
interface Quantity {
  readonly digits: string
  readonly unit: string
}

function quantityOf(text: string): Quantity | undefined {
  const { before = '', digits, after = '' } = WITH_UNIT.exec(text.trim())?.groups ?? {}
  return digits && readingsOf(digits).length > 0 ? { digits, unit: before + after } : undefined
}

/** Whether a field shows the wanted number with its own unit, which is the one that it had `before` unless it was empty. */
export function showsWithUnit(actual: string, wanted: string, before: string): boolean {
  const [shown, asked] = [quantityOf(actual), quantityOf(wanted)]
  if (!shown?.unit || !asked || /^0\d/.test(asked.digits)) return false
  const unit = asked.unit || (before.trim() === '' ? shown.unit : quantityOf(before)?.unit)
  return shown.unit === unit && readingsOf(shown.digits).some((number) => number === parseNumber(asked.digits))
}

/** Whether a bare fraction such as 0.25 is shown as 25%. */
export function showsAsPercent(actual: string, wanted: string): boolean {
  const [shown, number] = [quantityOf(actual), parseNumber(wanted)]
  if (shown?.unit !== PERCENT || typeof number !== 'number' || number === 0 || Math.abs(number) >= 1) return false
  return readingsOf(shown.digits).some((percent) => hundredth(percent) === number)
}

/** What may have to be entered for a field to show this quantity, where it has shown `samples`. */
export function unitSpellings(wanted: string, samples: readonly string[]): string[] {
  const asked = quantityOf(wanted)
  const unit = samples.map((sample) => quantityOf(sample)?.unit).find(Boolean)
  if (!asked || !unit || (asked.unit && asked.unit !== unit)) return []
  const number = parseNumber(asked.digits)
  const fraction = unit === PERCENT && typeof number === 'number' ? hundredth(number) : undefined
  const [point, comma] = fraction === undefined ? [] : [writeNumber(fraction, '.'), writeNumber(fraction, ',')]
  return [...new Set([point, asked.digits, comma])].flatMap((text) => (text && text !== wanted ? text : []))
}

/** Whether a field has put digits or signs into a typed number or date, or moved them. A key filter only leaves some out. */
export function isScrambled(actual: string, typed: string): boolean {
  if (!/\d/.test(typed) || /\p{L}/u.test(typed)) return false
  let at = 0
  for (const character of actual) {
    at = typed.indexOf(character, at) + 1
    if (at === 0) return true
  }
  return false
}

/** Whether a plain decimal number has come out without its decimal sign. */
export function hasLostPoint(actual: string, typed: string): boolean {
  return (
    /^-?\d+[.,]\d+$/.test(typed) &&
    /^-?\d+$/.test(actual) &&
    Math.abs(Number(actual)) === Number(typed.replace(/\D/g, ''))
  )
}

/** Dividing would turn 0.7 into 0.006999999999999999. */
function hundredth(number: number): number {
  return Number((number / 100).toPrecision(15))
}
