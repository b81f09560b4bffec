// A date picker that is a text box with a calendar, as WPF's is.

import { invalid } from '../../core/errors.ts'
import type { Element } from '../../view/element.ts'
import { label } from '../../view/lines.ts'
import { quote } from '../../view/quote.ts'
import type { Plan } from '../actor.ts'
import { momentFor } from './date-value.ts'
import { takenValue } from './taken-value.ts'

/** It reads 2025-03-31 in any locale, and shows the date in its own. An empty value clears it. */
export function typedDatePlan(picker: Element, value: string): Plan {
  const { date = '', time } = value.trim() === '' ? {} : momentFor(picker, value, 'a date such as 2025-03-31')
  if (time) throw invalid('value', `${label(picker)} takes a date such as 2025-03-31, not ${quote(value, 40)}`)
  const [, month, day] = date.split('-')
  const holds = ({ pickedDate = '' }: Element): boolean | undefined => {
    if (partsOf(pickedDate) !== partsOf(date)) return false
    // A date that was refused leaves the old one, which may be the same but for the order of day and month.
    return pickedDate === picker.pickedDate && month !== day && Number(day) <= 12 ? undefined : true
  }
  const holdsNow = (now: Element): string => `it holds ${quote(now.value ?? '')}`
  return {
    intent: { kind: 'setText', text: date },
    readBack: takenValue(picker, holds, holdsNow),
    undo: {
      intent: { kind: 'setText', text: picker.value ?? '' },
      readBack: takenValue(picker, (now) => now.pickedDate === picker.pickedDate, holdsNow),
    },
  }
}

/** Year, month and day in no particular order, with the year in two digits. */
function partsOf(date: string): string {
  const numbers = (date.match(/\d+/g) ?? []).slice(0, 3).map((digits) => Number(digits) % 100)
  return numbers.sort((a, b) => a - b).join()
}
