import { strToU8, zipSync } from 'fflate'

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

interface Options {
  /** A cell's `s` is a position in this list, from 1. A number is a built-in format. */
  readonly formats?: readonly (string | number)[]
  readonly strings?: readonly string[]
  /** Goes into workbook.xml. */
  readonly settings?: string
  readonly hidden?: string
}

/** An XLSX file, from the XML of each sheet. */
export function workbook(sheets: Record<string, string>, options: Options = {}): Buffer {
  const { formats = [], strings = [], settings = '', hidden } = options
  const names = Object.keys(sheets)
  const relations = (list: string[][]) =>
    `<Relationships>${list.map(([kind, target], at) => `<Relationship Id="r${at}" Type="${RELATION}/${kind}" Target="${target}"/>`).join('')}</Relationships>`
  const tabs = names.map(
    (name, at) => `<sheet name="${name}" r:id="r${at}"${name === hidden ? ' state="hidden"' : ''}/>`,
  )
  const codes = formats.map((code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>` : '',
  )
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'string' ? 164 + at : code}"/>`)
  const parts = {
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}">${settings}<sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...names.map((_, at) => ['worksheet', `/xl/${at}.xml`]),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'strings.xml'],
    ]),
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<sst>${strings.map((text) => `<si>${text}</si>`).join('')}</sst>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/${at}.xml`, `<worksheet>${sheets[name]}</worksheet>`])),
  }
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))))
}

/** A cell is its XML, or plain text. */
export function sheet(...rows: string[][]): string {
  const cell = (text: string) => (text.startsWith('<c') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`)
  return `<sheetData>${rows.map((cells, at) => `<row r="${at + 1}">${cells.map(cell).join('')}</row>`).join('')}</sheetData>`
}

/** Makes the archive's directory give this size for its last part. */
export function claimingSize(archive: Buffer, bytes: number): Buffer {
  archive.writeUInt32LE(bytes, archive.lastIndexOf('PK\x01\x02') + 24)
  return archive
}
