// What a number in a cell shows, and what it means.

import { dateFromSerial, format, getFormatDateInfo, getFormatFromId, getFormatInfo, round } from 'numfmt'

const DAYS_FROM_1900_TO_1904 = 1462
const FIFTEEN_DIGITS = new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 15 })
const LAST_DAY = 2_958_465
/** These follow the settings of the PC that opens the file, so they are given in ISO form. */
const LOCAL_DATE_IDS: Readonly<Record<number, string>> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' }
/** The long date of Chinese and Japanese Excel, which the library gives with slashes. */
const EAST_ASIAN_IDS: Readonly<Record<number, string>> = { 31: 'yyyy"年"m"月"d"日"' }
const LOCAL_LONG_DATE = /^\[\$-(F800|x-sysdate)\]/i

export interface Shown {
  readonly text: string
  readonly plain?: string
  readonly fault?: string
}

export type NumberFormat = (value: number) => Shown

/** `code` is the workbook's own pattern for this id, if it has one. */
export function numberFormat(id: number, code: string | undefined, from1904: boolean): NumberFormat {
  // The ids that only East Asian versions have are taken as the Chinese one shows them.
  const stated =
    code ?? LOCAL_DATE_IDS[id] ?? EAST_ASIAN_IDS[id] ?? (getFormatFromId(id, id > 22 ? 'zh-CN' : 'en') || 'General')
  const pattern = LOCAL_LONG_DATE.test(stated) ? 'yyyy-mm-dd' : stated
  const { type, maxDecimals, scale } = getFormatInfo(pattern)
  if (type === 'general' || type === 'text') return (value) => ({ text: allDigits(value) })
  if (type === 'error')
    return (value) => ({ text: allDigits(value), fault: 'has a number format that is not understood' })
  const shown = (value: number): string => format(pattern, value, { nbsp: false, throws: false }).trim()
  const { seconds } = getFormatDateInfo(pattern)
  if (type === 'date' || type === 'datetime' || type === 'time')
    return (value) => {
      const serial = from1904 && type !== 'time' ? value + DAYS_FROM_1900_TO_1904 : value
      if (serial < 0 || serial >= LAST_DAY + 1) return { text: '####', fault: 'is formatted as a date, but holds none' }
      return { text: shown(serial), plain: isoOf(serial, type, seconds) }
    }
  const isAmount = scale === 1 && ['currency', 'grouped', 'number'].includes(type)
  return (value) => ({ text: shown(value), ...(isAmount && { plain: allDigits(round(value, maxDecimals)) }) })
}

/** Excel keeps 15 digits. It shortens a long number to 4.00638E+12 only for want of room, and nobody means that. */
function allDigits(value: number): string {
  return FIFTEEN_DIGITS.format(value)
}

function isoOf(serial: number, type: 'date' | 'datetime' | 'time', withSeconds: boolean): string | undefined {
  const [year, month, day, ...clock] = dateFromSerial(serial).map((part) => String(part).padStart(2, '0'))
  const [date, time] = [`${year}-${month}-${day}`, clock.slice(0, withSeconds ? 3 : 2).join(':')]
  return { date, datetime: `${date} ${time}`, time: serial < 1 ? time : undefined }[type]
}
