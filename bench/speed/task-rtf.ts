/** The text of a plain RTF file, without its line breaks, and with what is bold between asterisks. */
export function boldWords(rtf: string): string {
  const body = rtf.replace(/\{\\(?:fonttbl|colortbl|\*)(?:[^{}]|\{[^{}]*\})*\}/g, '')
  const groups = [false]
  let text = ''
  for (const [token, word, number] of body.matchAll(/\\([a-z]+)(-?\d+)? ?|[^\r\n\0]/g)) {
    if (token === '{') groups.push(groups.at(-1) ?? false)
    else if (token === '}') groups.pop()
    else if (word === 'b' || word === 'plain') groups.splice(-1, 1, word === 'b' && number !== '0')
    else if (!word) text += groups.at(-1) ? `*${token}*` : token
  }
  return text.replaceAll('**', '')
}
