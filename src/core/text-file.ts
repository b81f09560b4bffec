import { readFile } from 'node:fs/promises'

const UTF16_BY_MARK: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' }

/** What a decoder leaves of bytes that are in another encoding. */
export function isMisdecoded(text: string): boolean {
  return text.includes('\ufffd') || text.includes('\0')
}

/** No encoding is guessed: a wrong guess would turn a denied app's name into one that denies nothing. */
export async function readTextFile(file: string): Promise<string> {
  const bytes = await readFile(file)
  const text = new TextDecoder(UTF16_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(bytes)
  if (!isMisdecoded(text)) return text
  const line = text.split(/\r\n?|\n/).findIndex(isMisdecoded) + 1
  throw new Error(
    `line ${line}: its encoding is not UTF-8, or UTF-16 with a BOM (it may be GBK or another ANSI code page); save it as UTF-8`,
  )
}
