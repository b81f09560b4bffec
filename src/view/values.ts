export function unixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

export function windowsLines(text: string): string {
  return text.replace(/\r\n|[\r\n]/g, '\r\n')
}

/** Whether a field holds what was asked. Unless `literal`, it may show the same number or date in its own format. */
export function sameValue(actual: string, wanted: string, literal: boolean): boolean {
  if (unixLines(actual) === unixLines(wanted)) return true
  // A rich text box ends its text with a paragraph mark.
  if (actual.endsWith('\r') && unixLines(actual.slice(0, -1)) === unixLines(wanted)) return true
  return !literal && (sameNumber(actual, wanted) || sameDate(actual, wanted))
}

function sameNumber(actual: string, wanted: string): boolean {
  const digits = actual.replace(/[\s']/g, '')
  // "1.000" is one in English and a thousand in German, but "1.00" and "0.125" can only be fractions.
  const readings = [
    /^[+-]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?$/.test(digits) && digits.replaceAll(',', ''),
    /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?$/.test(digits) && digits.replaceAll('.', '').replace(',', '.'),
    /\de[+-]?\d+$/i.test(digits) && digits,
  ]
  return wanted.trim() !== '' && readings.some((reading) => reading && Number(reading) === Number(wanted))
}

function sameDate(actual: string, wanted: string): boolean {
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(wanted) ?? []).map(Number)
  // With a month's name in it, the numbers alone say nothing.
  const parts = /\p{Script=Latin}/u.test(actual) ? '' : (actual.match(/\d+/g) ?? []).map(Number).join()
  return (
    year !== undefined &&
    [
      [year, month, day],
      [month, day, year],
      [day, month, year],
    ].some((order) => order.join() === parts)
  )
}
