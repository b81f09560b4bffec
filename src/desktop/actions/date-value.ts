import { invalid } from '../../core/errors.ts'
import type { Moment } from '../../view/dates.ts'
import { momentsIn } from '../../view/dates.ts'
import type { Element } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'

/** The one date or time that a value means. `takes` says what the picker accepts, with examples. */
export function momentFor(picker: Element, value: string, takes: string): Moment {
  const [moment, other] = momentsIn(value)
  if (!moment) throw invalid('value', `${label(picker)} takes ${takes}, not ${quote(value, 40)}`)
  if (other)
    throw invalid('value', `${quote(value, 40)} could be ${moment.date} or ${other.date}; write it as one of these`)
  // Databases write midnight after a plain date.
  const isPlainDate = moment.date && /^00:00(:00)?$/.test(moment.time ?? '') && !/\d:\d\d/.test(picker.value ?? '')
  return isPlainDate ? { date: moment.date } : moment
}
