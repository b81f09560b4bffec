import { Parser } from 'saxen'
import yauzl from 'yauzl'
import { TableFault, tableLimits, tooLarge } from '../table.ts'

const MAX_PARTS = 20_000
/** A cell holds 32,767 characters at most, so no workbook has this much between two tags. */
const MAX_CHARS_WITHOUT_TAG = 2_000_000

/** Names come without their namespace's prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: () => Readonly<Record<string, string>>): void
  text?(text: string): void
  close?(name: string): void
}

/** The XML parts of a workbook. They are read as streams, which end if a part outgrows its stated size. */
export class Archive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly parts: ReadonlyMap<string, yauzl.Entry>,
  ) {}

  static async of(bytes: Buffer): Promise<Archive> {
    const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true })
    if (zip.entryCount > MAX_PARTS) throw new Error('it has too many parts')
    const parts = new Map<string, yauzl.Entry>()
    let size = 0
    for await (const entry of zip.eachEntry()) {
      parts.set(entry.fileName.toLowerCase(), entry)
      size += entry.uncompressedSize
    }
    if (size > tableLimits.unpackedBytes) throw tooLarge('unpackedBytes')
    return new Archive(zip, parts)
  }

  has(part: string): boolean {
    return this.parts.has(part.toLowerCase())
  }

  bytesOf(part: string): Promise<AsyncIterable<Buffer>> {
    const entry = this.parts.get(part.toLowerCase())
    if (!entry) throw new Error('one of its parts is missing')
    return this.zip.openReadStreamPromise(entry)
  }

  async visit(part: string, visitor: XmlVisitor): Promise<void> {
    let sinceTag = 0
    const parser = new Parser()
      .on('openTag', (name, attributes, decode) => {
        sinceTag = 0
        visitor.open?.(local(name), () => {
          const plain: Record<string, string> = {}
          for (const [key, value] of Object.entries(attributes())) plain[local(key)] = decode(value)
          return plain
        })
      })
      .on('text', (text, decode) => visitor.text?.(decode(text.replace(/\r\n?/g, '\n'))))
      .on('cdata', (text) => visitor.text?.(text))
      .on('closeTag', (name) => visitor.close?.(local(name)))
    const decoder = new TextDecoder('utf-8', { fatal: true })
    for await (const chunk of await this.bytesOf(part)) {
      sinceTag += chunk.length
      if (sinceTag > MAX_CHARS_WITHOUT_TAG) throw new TableFault('is padded far beyond what a workbook holds')
      parser.write(decoder.decode(chunk, { stream: true }))
    }
    parser.end()
  }
}

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}
