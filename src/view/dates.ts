// Dates and times as people write them. What could mean two days is never guessed.

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl']
const TIME = /(?:^|[\s,t]|(?<=日))(上午|下午)?\s*(\d\d?):(\d\d)(?::(\d\d)(?:\.0+)?)?\s*(?:([ap])\.?m\.?)?$/
const FILLERS = ['st', 'nd', 'rd', 'th', 'er', 'of', 'de', 'the', 'den', 'at']

export interface Moment {
  /** As in 2025-03-31. */
  readonly date?: string
  /** As in 14:30 or 14:30:15. */
  readonly time?: string
}

/** One reading, two where day and month could change places, or none. A year needs its four digits. */
export function momentsIn(written: string): Moment[] {
  const text = written.normalize('NFKC').toLowerCase().trim()
  const clock = TIME.exec(text)
  const time = clock ? timeOf(clock) : undefined
  const day = text.slice(0, clock?.index).trim()
  if (clock && !time) return []
  if (day === '') return time ? [{ time }] : []
  return [...new Set(datesIn(day))].map((date) => ({ date, ...(time && { time }) }))
}

function timeOf([, chinese, hours, minutes = '', seconds, half]: RegExpExecArray): string | undefined {
  const isTwelveHour = chinese !== undefined || half !== undefined
  if (Number(hours) > (isTwelveHour ? 12 : 23) || Number(minutes) > 59 || Number(seconds ?? 0) > 59) return undefined
  const hour = isTwelveHour ? (Number(hours) % 12) + (half === 'p' || chinese === '下午' ? 12 : 0) : Number(hours)
  return [twoDigits(hour), minutes, ...(seconds ? [seconds] : [])].join(':')
}

function datesIn(text: string): string[] {
  const plain = text.replace(/(星期|周)[一二三四五六日天]/, '').replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
  if (/[^\p{L}\d\s.,/-]/u.test(plain)) return []
  const numbers = plain.match(/\d+/g) ?? []
  const [year, ...otherYears] = numbers.filter(({ length }) => length === 4)
  const rest = numbers.filter(({ length }) => length <= 2).map(Number)
  if (!year || otherYears.length > 0 || rest.length !== numbers.length - 1) return []
  const words = (plain.match(/\p{L}+/gu) ?? []).filter((word) => !FILLERS.includes(word) && !/^[年月日号]$/.test(word))
  const { months, weekdays } = names()
  // The Spanish "mar" is both.
  const named = words.filter((word) => months.has(word) || !weekdays.has(word)).map((word) => months.get(word))
  const [first = 0, second = 0] = rest
  if (named.length > 0) return named.length === 1 && rest.length === 1 ? real(year, named[0] ?? 0, first) : []
  if (rest.length !== 2 || numbers[1] === year) return []
  return numbers[0] === year ? real(year, first, second) : [...real(year, second, first), ...real(year, first, second)]
}

/** Date rolls February 30 over into March, so only a real date survives the trip. */
function real(year: string, month: number, day: number): string[] {
  const date = `${year}-${twoDigits(month)}-${twoDigits(day)}`
  return new Date(`${date}T00:00Z`).toJSON()?.startsWith(date) ? [date] : []
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0')
}

let known: { months: Map<string, number>; weekdays: Set<string> } | undefined

function names(): NonNullable<typeof known> {
  if (known) return known
  known = { months: new Map([['sept', 9]]), weekdays: new Set() }
  for (const language of LANGUAGES)
    for (const length of ['long', 'short'] as const) {
      const month = new Intl.DateTimeFormat(language, { month: length })
      const weekday = new Intl.DateTimeFormat(language, { weekday: length })
      const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? []
      for (let at = 1; at <= 12; at++) {
        for (const word of wordsOf(month.format(new Date(2025, at - 1, 15)))) known.months.set(word, at)
        for (const word of wordsOf(weekday.format(new Date(2025, 0, at)))) known.weekdays.add(word)
      }
    }
  return known
}
