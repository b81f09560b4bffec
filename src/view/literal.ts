// Text from a table inside a target. Two invisible marks keep it from being read as a path, wildcard, id, role or address.

const [OPEN, CLOSE] = ['\u2062', '\u2063']

/** Matches a marked part whole. */
const LITERAL = new RegExp(`${OPEN}[^${CLOSE}]*${CLOSE}`, 'g')

export function literal(text: string): string {
  return OPEN + unmarked(text) + CLOSE
}

export function unmarked(text: string): string {
  return text.replaceAll(OPEN, '').replaceAll(CLOSE, '')
}

/** The same length, with nothing left in the marked parts that could be syntax. */
export function masked(text: string): string {
  return text.replace(LITERAL, (part) => '_'.repeat(part.length))
}
